-- RAMs in the forms of the vendors' templates, and a ROM that is read from a file.
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use std.textio.all;

entity dut is
  port (clk : in std_logic; r : in std_logic_vector(31 downto 0);
        y : out std_logic_vector(63 downto 0) := (others => '0'));
end;

architecture rtl of dut is
  type bytes is array (natural range <>) of std_logic_vector(7 downto 0);
  type grid is array (0 to 11, 0 to 15) of std_logic_vector(1 downto 0);
  type words is array (127 downto 0) of std_logic_vector(15 downto 0);

  function squares return bytes is
    variable result : bytes(0 to 99);
  begin
    for i in result'range loop result(i) := std_logic_vector(to_unsigned(i * i mod 251, 8)); end loop;
    return result;
  end;

  impure function read_words(name : string) return bytes is
    file source : text open read_mode is name;
    variable row : line;
    variable bits : bit_vector(3 downto 0);
    variable digit : std_logic_vector(3 downto 0);
    variable result : bytes(0 to 127);
  begin
    for i in result'range loop
      readline(source, row);
      read(row, bits);
      hread(row, digit);
      result(i) := to_stdlogicvector(bits) & digit;
    end loop;
    return result;
  end;

  function number(bits : std_logic_vector) return natural is
  begin
    return to_integer(unsigned(bits));
  end;

  signal simple : bytes(0 to 99) := squares;
  signal board : grid := (others => (others => "01"));
  signal halves : words := (others => x"0000");
  signal rom : bytes(0 to 127) := read_words("words.txt");
  shared variable both : bytes(127 downto 0) := (others => x"5A");
  signal a, b : natural range 0 to 127 := 0;
begin
  a <= number(r(14 downto 8));
  b <= number(r(21 downto 15));

  process (clk) begin
    if rising_edge(clk) then
      if r(0) = '1' and a < 100 then simple(a) <= r(31 downto 24); end if;
      y(7 downto 0) <= simple(b mod 100);
      case r(2 downto 1) is
        when "00" => board(a mod 12, b mod 16) <= r(23 downto 22);
        when "01" => board(3, a mod 16) <= "11";
        when others => null;
      end case;
      if r(3) = '1' then halves(a)(7 downto 0) <= r(29 downto 22); end if;
      if r(4) = '1' then halves(a)(15 downto 8) <= r(31 downto 24); end if;
    end if;
  end process;
  y(33 downto 8) <= board(b mod 12, a mod 16) & halves(b) & rom(a);

  write_first : process (clk) begin
    if rising_edge(clk) then
      if r(5) = '1' then both(a) := r(29 downto 22); end if;
      y(41 downto 34) <= both(a);
    end if;
  end process;

  read_first : process (clk) begin
    if falling_edge(clk) then
      y(49 downto 42) <= both(b);
      if r(6) = '1' then both(b) := r(31 downto 24); end if;
    end if;
  end process;

  process (clk)
    variable own : bytes(0 to 127) := (others => x"00");
  begin
    if rising_edge(clk) then
      own(a) := std_logic_vector(unsigned(own(a)) + 1);
      y(57 downto 50) <= own(b);
    end if;
  end process;
end;
