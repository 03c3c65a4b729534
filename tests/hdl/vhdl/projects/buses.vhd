-- Pins that go both ways, through components and from a register, and a bus inside the design.
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity open_drain is
  port (pin : inout std_logic; low : in std_logic; level : out std_logic);
end;

architecture rtl of open_drain is
begin
  pin <= '0' when low = '1' else 'Z';
  level <= to_x01(pin);
end;

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity scanner is
  port (clk, step : in std_logic; pins : inout std_logic_vector(0 to 1);
        seen : out std_logic; count : inout unsigned(3 downto 0) := "0010");
end;

architecture rtl of scanner is
  signal driven : std_logic := 'Z';
begin
  process (clk) begin
    if rising_edge(clk) then
      count <= count + 1;
      if step = '1' then
        if count(1) = '1' then driven <= 'Z'; else driven <= count(2); end if;
      end if;
    end if;
  end process;
  pins <= driven & 'Z';
  seen <= to_x01(pins(1));
end;

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity source is
  port (enable : in std_logic; value : in std_logic_vector(3 downto 0);
        line : out std_logic_vector(3 downto 0));
end;

architecture rtl of source is
begin
  line <= value when enable = '1' else (others => 'Z');
end;

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity dut is
  port (clk : in std_logic; r : in std_logic_vector(31 downto 0);
        y : out std_logic_vector(63 downto 0) := (others => '0');
        io : inout std_logic_vector(7 to 10));
end;

architecture rtl of dut is
  component open_drain
    port (pin : inout std_logic; low : in std_logic; level : out std_logic);
  end component;
  signal line : std_logic_vector(3 downto 0);
  signal count : unsigned(3 downto 0);
  signal choice : natural range 0 to 3;
begin
  one : open_drain port map (io(10), r(0), y(0));
  two : open_drain port map (pin => io(10), low => r(1), level => y(1));
  keys : entity work.scanner port map (clk, r(8), io(8 to 9), y(2), count);

  process (r) begin
    case r(3 downto 2) is
      when "01" => io(7) <= '1';
      when "10" => io(7) <= r(9);
      when others => io(7) <= 'Z';
    end case;
  end process;

  choice <= to_integer(unsigned(r(5 downto 4)));
  first : entity work.source port map (r(4) nor r(5), r(15 downto 12), line);
  line <= r(19 downto 16) when choice = 1 else "ZZZZ";
  more : for i in 2 to 3 generate
    line <= r(4 * i + 15 downto 4 * i + 12) when choice = i else (others => 'Z');
  end generate;

  y(6 downto 3) <= to_x01(io) when rising_edge(clk);
  y(14 downto 7) <= line & std_logic_vector(count);
end;
