library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity dut is
  port (clk : in std_logic; r : in std_logic_vector(31 downto 0);
        y : out std_logic_vector(63 downto 0) := (others => '0'));
end;

architecture rtl of dut is
  constant table : std_logic_vector(15 downto 0) := x"2812";
  signal count : unsigned(7 downto 0) := x"00";
begin
  count <= count + 78 when rising_edge(clk);
  y(7 downto 0) <= not std_logic_vector(count) xor x"81";
  y(8) <= table(to_integer(unsigned(r(11 downto 8))));
  y(9) <= r(13) xor r(12);
  wide : entity work.accumulator generic map (6, true, "0101")
    port map (y(15 downto 10), clk, "00" & r(19 downto 16));
  narrow : entity work.accumulator port map (y(17 downto 16), clk, r(17 downto 16));
  old_style : entity work.accumulator generic map (4) port map (y(21 downto 18), clk, r(19 downto 16));
  plain : entity work.reverser port map (r(19 downto 16), y(25 downto 22));
end;
