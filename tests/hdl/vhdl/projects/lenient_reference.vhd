library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity dut is
  port (clk : in std_logic; r : in std_logic_vector(31 downto 0);
        y : out std_logic_vector(63 downto 0) := (others => '0'));
end;

architecture rtl of dut is
  signal head, tail : integer := -1;
  signal chosen : std_logic_vector(1 downto 0) := "00";
  signal noise : std_logic_vector(3 downto 0) := "0010";
begin
  y(3 downto 0) <= r(7 downto 4) when rising_edge(clk) and r(8) = '1';
  y(5 downto 4) <= r(13 downto 12) when r(9) = '1' else r(11 downto 10);

  chosen <= r(17 downto 16) when rising_edge(clk) and r(15 downto 14) = "00";
  head <= to_integer(unsigned(r(19 downto 18))) when rising_edge(clk) and r(15 downto 14) = "01";
  tail <= head when rising_edge(clk) and r(15 downto 14) = "10";
  y(11 downto 6) <= chosen & std_logic_vector(to_signed(tail - 1, 4));

  noise <= noise(2 downto 0) & (noise(3) xor noise(2)) when falling_edge(clk);
  y(15 downto 12) <= noise when falling_edge(clk);
end;
