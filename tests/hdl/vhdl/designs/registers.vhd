-- Registers of every kind, and how each starts.
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity dut is
  port (clk : in std_logic;
        a, b : in std_logic_vector(3 downto 0);
        r : in std_logic_vector(31 downto 0);
        y : out std_logic_vector(159 downto 0));
end;

architecture test of dut is
  subtype digit is integer range 1 to 9;
  type digits is array (0 to 1) of digit;
  type pair is record
    count : integer range 5 downto -2;
    flag : boolean;
  end record;
  signal d : digit;
  signal down : natural range 6 downto 0;
  signal whole : integer;
  signal ds : digits;
  signal p : pair;
  signal wide : unsigned(69 downto 0) := 70x"25A5A5A5A5FFFFFFF0";
  signal cleared, held, summed, waited : unsigned(3 downto 0) := "1010";
  signal half : std_logic_vector(3 downto 0) := "1101";
  signal fixed : std_logic_vector(1 downto 0) := "10";
  signal reset : std_logic := '0';
  function bits(n : integer) return std_logic_vector is
  begin
    return std_logic_vector(to_signed(n, 5));
  end;
begin
  process (clk)
    variable v : integer range 3 to 12;
  begin
    if rising_edge(clk) then
      if a(0) = '1' then d <= d mod 9 + 1; end if;
      down <= (down + 3) mod 7;
      whole <= whole + to_integer(unsigned(b));
      ds <= (d, ds(0));
      p <= (count => p.count / 2 + 1, flag => not p.flag);
      wide <= wide + unsigned(r);
      half(1 downto 0) <= a(1 downto 0);
      if v = 12 then v := 3; else v := v + 1; end if;
      y(4 downto 0) <= bits(v);
    end if;
  end process;

  reset <= r(3) and r(4) and r(5) when rising_edge(clk);
  process (clk, reset)
  begin
    if reset = '1' then
      cleared <= "0110";
    elsif rising_edge(clk) and b(1) = '1' then
      cleared <= cleared + 1;
    end if;
  end process;

  held <= unsigned(a) when rising_edge(clk) and b(0) = '1';
  summed <= summed + unsigned(a) when rising_edge(clk);
  process
  begin
    wait until rising_edge(clk);
    waited <= waited xor unsigned(b);
  end process;

  y(29 downto 5) <= bits(d) & bits(down) & bits(ds(0)) & bits(ds(1)) & bits(p.count);
  y(30) <= '1' when p.flag else '0';
  y(62 downto 31) <= std_logic_vector(to_signed(whole, 32));
  y(132 downto 63) <= std_logic_vector(wide);
  y(148 downto 133) <= std_logic_vector(cleared & held & summed & waited);
  y(159 downto 149) <= half & fixed & "00000";
end;
