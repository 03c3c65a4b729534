-- VHDL above Verilog above VHDL. mixed_reference.vhd says the same in VHDL alone.
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
library unisim;
use unisim.vcomponents.all;

entity dut is
  port (clk : in std_logic; r : in std_logic_vector(31 downto 0);
        y : out std_logic_vector(63 downto 0) := (others => '0'));
end;

architecture rtl of dut is
  component settings
    generic (step : integer := -3; ratio : real; mode : string := "SLOW"; invert : boolean := true;
             mask : std_logic_vector(63 downto 0));
    port (clk : in std_logic; q : out std_logic_vector(7 downto 0));
  end component;
  component table
    -- synopsys translate_off
    generic (init : bit_vector := x"0000");
    -- synopsys translate_on
    port (o : out std_logic; a : in std_logic_vector(3 downto 0));
  end component;
  attribute init : string;
  attribute init of by_attribute : label is "2812";
  signal number : unsigned(15 downto 0);
begin
  declared : settings
    generic map (ratio => 10.125, mask => x"8100000000000000")
    port map (clk, y(7 downto 0));
  by_attribute : table port map (o => y(8), a => r(11 downto 8));
  from_library : Gate
    generic map (INIT => x"6", ENABLED => true)
    port map (O => y(9), I => r(13 downto 12), CE => open, UNUSED => (others => '0'));
  direct : entity work.middle
    generic map (4)
    port map (clk, signed(r(19 downto 16)), number);
  y(25 downto 10) <= std_logic_vector(number);
end;
