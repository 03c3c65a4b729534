-- Every way to choose, with the defaults that GHDL's own Verilog loses.
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity dut is
  port (clk : in std_logic;
        a, b : in std_logic_vector(3 downto 0);
        r : in std_logic_vector(31 downto 0);
        y : out std_logic_vector(31 downto 0));
end;

architecture test of dut is
  type state_t is (idle, fetch, run, stall, done);
  signal state : state_t;
  signal j : integer range -8 to 7 := 0;
  signal reg, wire, input, output, module, \Odd Name\ : std_logic;  -- Verilog's keywords.
begin
  with a select y(3 downto 0) <= b when "0000" | "0011", "0101" when "1000", not b when others;

  j <= to_integer(signed(a));
  process (j, b)
  begin
    case j is
      when -8 to -5 => y(7 downto 4) <= b;
      when -1 | 2 => y(7 downto 4) <= "1001";
      when 6 downto 4 => y(7 downto 4) <= "0011";
      when others => y(7 downto 4) <= "1110";
    end case;
  end process;

  process (clk)
  begin
    if clk'event and clk = '1' then
      case state is
        when idle => if r(0) = '1' then state <= fetch; end if;
        when fetch | run => state <= state_t'val(state_t'pos(state) + 1);
        when stall => if r(1) = '1' then state <= done; else state <= run; end if;
        when others => state <= idle;
      end case;
    end if;
  end process;
  y(10 downto 8) <= std_logic_vector(to_unsigned(state_t'pos(state), 3));
  y(11) <= '1' when state > fetch else '0';

  process (all)
  begin
    case a is
      when "1---" => y(13 downto 12) <= "11";  -- It never matches.
      when "0001" => y(13 downto 12) <= "01";
      when others => y(13 downto 12) <= "10";
    end case;
    if a(0) then y(15 downto 14) <= b(1 downto 0); else y(15 downto 14) <= "-1"; end if;
  end process;

  process (a, b)
    variable first, count : integer range 0 to 7;
  begin
    first := 7;
    for k in a'range loop
      next when b(k) = '1';
      if a(k) = '1' then first := k; exit; end if;
    end loop;
    count := 0;
    for k in 0 to 3 loop
      if b(k) = '1' then count := count + 1; end if;
    end loop;
    y(21 downto 16) <= std_logic_vector(to_unsigned(first, 3) & to_unsigned(count, 3));
  end process;

  reg <= a(0); wire <= reg xor b(0); input <= not wire;
  output <= input nand a(1); module <= output after 1 ns; \Odd Name\ <= module;
  y(22) <= \Odd Name\;
  y(26 downto 23) <= a when b = "0001" else not a when b(3) = '1' else "0110";
  with r select y(31 downto 27) <= "10101" when x"9E3779B9", a & '1' when others;
end;
