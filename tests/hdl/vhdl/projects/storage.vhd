-- Latches, both edges, derived clocks, asynchronous controls, and edges among other conditions.
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity dut is
  port (clk : in std_logic; r : in std_logic_vector(31 downto 0);
        y : out std_logic_vector(63 downto 0) := (others => '0'));
end;

architecture rtl of dut is
  signal latch, read_early : std_logic_vector(3 downto 0) := "0110";
  signal bits : std_logic_vector(0 to 3) := "1000";
  signal count, falls, ripples, presses, loaded : unsigned(3 downto 0) := "0011";
  signal set_and_cleared : std_logic := '1';
begin
  y(3 downto 0) <= read_early;
  read_early <= r(11 downto 8) when r(0) = '1' and r(1) = '1';

  process (r) begin
    case r(3 downto 2) is
      when "00" => latch <= r(15 downto 12);
      when "01" => latch(2 downto 1) <= "10";
      when others => null;
    end case;
    if r(4) = '1' then bits(to_integer(unsigned(r(6 downto 5)))) <= r(7); end if;
  end process;
  y(11 downto 4) <= latch & bits;

  count <= count + 1 when rising_edge(clk);
  falls <= falls + count when falling_edge(clk);
  ripples <= ripples + 1 when count(2)'event and count(2) = '0';
  presses <= presses + 1 when rising_edge(r(0));
  y(27 downto 12) <= std_logic_vector(count & falls & ripples & presses);

  process (clk, r) begin
    if r(2 downto 1) = "11" then
      set_and_cleared <= '0';
      loaded(1 downto 0) <= "01";
    elsif r(4 downto 3) = "11" then
      set_and_cleared <= '1';
    elsif r(6 downto 5) = "11" then
      loaded <= unsigned(r(19 downto 16));
    elsif clk'event and clk = '1' then
      set_and_cleared <= r(20);
      loaded <= loaded + 1;
    end if;
  end process;
  y(32 downto 28) <= set_and_cleared & std_logic_vector(loaded);

  reset_last : process (clk, r) begin
    if rising_edge(clk) then y(36 downto 33) <= r(24 downto 21); end if;
    if r(7 downto 6) = "10" then y(34 downto 33) <= "10"; end if;
  end process;

  edge_inside : process (clk, r) begin
    if r(8) = '1' then
      if rising_edge(clk) then y(38 downto 37) <= r(10 downto 9); end if;
    else
      if clk'event and r(11) = '1' and clk = '1' then y(39) <= r(12); end if;
    end if;
  end process;

  event_apart : process (clk) begin
    if clk'event then
      if clk = '0' then y(41 downto 40) <= r(14 downto 13); end if;
    end if;
  end process;

  y(42) <= r(15) when not clk'stable and clk = '1' and clk'last_value = '0';
  y(43) <= r(16) when (rising_edge(clk) and r(17) = '1') or (r(18) = '1' and rising_edge(clk));

  two_clocks : process (clk, r(1))
    variable total : unsigned(3 downto 0) := "0101";
  begin
    if rising_edge(clk) then total := total + unsigned(r(21 downto 20)); end if;
    if falling_edge(r(1)) then y(44) <= not y(44); end if;
    y(48 downto 45) <= std_logic_vector(total);
  end process;

  process begin
    wait until clk = '1';
    y(50 downto 49) <= r(23 downto 22);
  end process;

  process begin
    wait on clk until clk = '0' and r(24) = '1';
    y(52 downto 51) <= r(26 downto 25);
  end process;

  process begin
    y(53) <= r(26) xor r(27);
    wait on r;
  end process;

  only_a_level : process (clk) begin
    if clk = '1' then y(55 downto 54) <= r(29 downto 28); end if;
  end process;

  y(63 downto 56) <= to_x01(r(15 downto 10)) & to_ux01(r(9)) & to_x01(bit'('1'));
end;
