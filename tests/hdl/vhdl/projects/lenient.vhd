-- What GHDL refuses and Vivado or Quartus builds. lenient_reference.vhd is the standard form.
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity dut is
  port (clk : in std_logic; r : in std_logic_vector(31 downto 0);
        y : out std_logic_vector(63 downto 0) := (others => '0'));
end;

architecture rtl of dut is
  type point is record
    x, z : integer range -1 to 6;
  end record;
  signal head : point;
  signal tail : point;
  signal chosen : std_logic_vector(1 downto 0) := "00";
  signal sampled : std_logic_vector(3 downto 0) := r(3 downto 0);
begin
  y(3 downto 0) <= sampled;
  sampled <= r(7 downto 4) when rising_edge(clk) and r(8) = '1';
  with r(9) select y(5 downto 4) <=
    r(11 downto 10) when '0',
    r(13 downto 12) when '1';

  process (clk) begin
    if rising_edge(clk) then case r(15 downto 14) is
      when "00" => chosen <= r(17 downto 16);
      when "01" => head.x <= to_integer(unsigned(r(19 downto 18)));
      when "10" => tail <= head;
    end case; end if;
  end process;
  y(11 downto 6) <= chosen & std_logic_vector(to_signed(tail.x + tail.z, 4));

  process
    variable noise : std_logic_vector(3 downto 0) := "0001";
  begin
    noise := noise(2 downto 0) & (noise(3) xor noise(2));
    y(15 downto 12) <= noise;
    wait until (clk = '0');
  end process;
end;
