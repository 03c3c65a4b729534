-- Constants that meet assignments to a part of the same object, and functions in a port map.
library ieee;
use ieee.std_logic_1164.all;

entity pass is
  port (i : in std_logic_vector(3 downto 0); n : in natural; o : out std_logic_vector(3 downto 0));
end;

architecture rtl of pass is
begin
  o <= i when n < 9 else not i;
end;

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity dut is
  port (clk : in std_logic; a, b : in std_logic_vector(3 downto 0);
        r : in std_logic_vector(31 downto 0); y : out std_logic_vector(39 downto 0));
end;

architecture rtl of dut is
  subtype nibble is std_logic_vector(3 downto 0);
  type pair is record
    low, high : nibble;
  end record;
  type grid is array (0 to 1, 0 to 1) of nibble;

  function marked(v : nibble) return nibble is
    variable result : nibble := "0011";
  begin
    if v(0) = '1' then
      result(3) := v(1);
    else
      result := "1101";
    end if;
    return result;
  end;

  function reversed(v : nibble) return nibble is
  begin
    return v(0) & v(1) & v(2) & v(3);
  end;

  constant seed : nibble := marked("0001");
  signal shifter, counter : nibble := "0000";
  signal flags, chosen : nibble;
  signal both : pair;
  signal ub : unsigned(3 downto 0);
  signal reset : std_logic := '0';
begin
  process (clk)
  begin
    if rising_edge(clk) then
      if r(2 downto 0) = "000" then
        shifter <= "0001";
      else
        shifter(3 downto 1) <= shifter(2 downto 0);
        shifter(0) <= shifter(3) xor shifter(2);
      end if;
    end if;
  end process;

  process (clk, reset)
  begin
    if reset = '1' then
      counter <= seed;
    elsif rising_edge(clk) then
      counter(2 downto 0) <= a(2 downto 0);
      counter(3) <= counter(0);
    end if;
  end process;

  process (all)
    variable v : nibble;
    variable cells : grid;
  begin
    flags <= "0000";
    both <= (low => "0001", high => "0111");
    v := x"C";
    cells := (("0001", "0010"), ("0100", "1110"));
    case a(1 downto 0) is
      when "00" => flags <= "0111";
      when "01" => flags(3) <= '1'; v(0) := b(0);
      when "10" => both.low(2) <= b(1); cells(1, 1)(0) := b(2);
      when others => v := "0001";
    end case;
    chosen <= v xor cells(1, 1);
  end process;

  ub <= unsigned(b);
  named : entity work.pass port map (i => reversed(a), n => to_integer(ub), o => y(3 downto 0));
  positional : entity work.pass port map (marked(b), 3, y(7 downto 4));
  y(39 downto 8) <= shifter & counter & flags & chosen & both.low & both.high & marked(a) & seed;
end;
