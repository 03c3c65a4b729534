-- Tables that are large enough to become ROMs. The test adds choices to the `select`.
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity dut is
  port (clk : in std_logic; a, b : in std_logic_vector(3 downto 0);
        r : in std_logic_vector(31 downto 0); y : out std_logic_vector(31 downto 0));
end;

architecture rtl of dut is
  type numbers is array (16383 downto 0) of integer range -16 to 15;
  type grid is array (0 to 63, 1 to 32) of std_logic_vector(7 downto 0);
  type rows is array (0 to 31, 0 to 2) of natural range 0 to 7;

  function some_numbers return numbers is
    variable result : numbers;
  begin
    for i in result'range loop
      result(i) := i * i / 7 mod 31 - 16;
    end loop;
    return result;
  end;

  function some_grid return grid is
    variable result : grid;
  begin
    for i in 0 to 2047 loop
      result(i / 32, i mod 32 + 1) := std_logic_vector(to_unsigned(i * i / 5 mod 251, 8));
    end loop;
    return result;
  end;

  function some_rows return rows is
    variable result : rows;
  begin
    for i in 0 to 95 loop
      result(i / 3, i mod 3) := i * i / 3 mod 7;
    end loop;
    return result;
  end;

  function number(bits : std_logic_vector) return natural is
  begin
    return to_integer(unsigned(bits));
  end;

  constant long : numbers := some_numbers;
  constant cells : grid := some_grid;
  signal never_assigned : rows := some_rows;
  signal key : natural range 0 to 127;
begin
  y(4 downto 0) <= std_logic_vector(to_signed(long(number(r(13 downto 0))), 5));
  y(9 downto 5) <= std_logic_vector(to_signed(long(number(r(31 downto 18))), 5));
  y(17 downto 10) <= cells(number(r(5 downto 0)), number(r(10 downto 6)) + 1);
  y(27 downto 18) <=
    std_logic_vector(to_unsigned(never_assigned(number(r(4 downto 0)), number(a) mod 3), 10));

  key <= number(r(20 downto 14));
  with key select y(31 downto 28) <= x"F" when others;
end;
