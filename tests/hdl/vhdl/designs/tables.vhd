-- Tables whose ones all lie in their leftmost 32 bits, beside wide constants that are truly 0.
library ieee;
use ieee.std_logic_1164.all;

package tables is
  type bytes is array (natural range <>) of std_logic_vector(7 downto 0);
  constant open_range : bytes := (x"81", x"42", x"24", x"18", x"00", x"00", x"00", x"00");
end;

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.tables.all;

entity dut is
  port (clk : in std_logic; a, b : in std_logic_vector(3 downto 0);
        r : in std_logic_vector(31 downto 0); y : out std_logic_vector(63 downto 0));
end;

architecture rtl of dut is
  type numbers is array (0 to 15) of integer range 0 to 255;
  type grid is array (0 to 3, 0 to 3) of std_logic_vector(3 downto 0);

  function squares return numbers is
    variable result : numbers := (others => 0);
  begin
    for i in 0 to 3 loop
      result(i) := i * i + 1;
    end loop;
    return result;
  end;

  constant rom : bytes(0 to 15) := (x"12", x"34", x"56", x"78", others => x"00");
  constant nothing : bytes(0 to 15) := (others => x"00");
  constant computed : numbers := squares;
  constant cells : grid := (0 => (x"1", x"2", x"3", x"4"), others => (others => x"0"));
  constant mask : std_logic_vector(63 downto 0) := x"F0F0F0F000000000";
  constant zero : unsigned(63 downto 0) := to_unsigned(0, 64);
  signal wide : unsigned(63 downto 0) := (others => '0');
  signal i : natural range 0 to 15;
begin
  i <= to_integer(unsigned(a));
  y(7 downto 0) <= rom(i) or nothing(i);
  y(15 downto 8) <= open_range(i mod 8);
  y(23 downto 16) <= std_logic_vector(to_unsigned(computed(i), 8));
  y(27 downto 24) <= cells(i / 4, i mod 4);
  y(28) <= mask(to_integer(unsigned(r(5 downto 0))));
  y(29) <= '1' when wide = zero else '0';
  y(55 downto 30) <= std_logic_vector(wide(63 downto 38));

  process (all)
    constant local : bytes(0 to 11) := (1 => x"FF", others => x"00");
    variable v : std_logic_vector(7 downto 0);
  begin
    v := local(i mod 12);
    y(63 downto 56) <= v;
  end process;

  process (clk)
  begin
    if rising_edge(clk) then
      if b = "0000" then
        wide <= (others => '0');
      elsif b = "0001" then
        wide <= x"0000000000000000";
      elsif b = "0010" then
        wide <= (40 => '1', 3 => '1', others => '1');
      elsif b = "0011" then
        wide <= unsigned(rom(i)) & unsigned(r) & x"000000";
      else
        wide(63 downto 32) <= wide(31 downto 0);
        wide(31 downto 0) <= unsigned(r);
      end if;
    end if;
  end process;
end;
