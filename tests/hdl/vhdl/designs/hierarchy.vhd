-- Packages, generics, records, components and generate statements.
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

package parts is
  type request is record
    value : signed(3 downto 0);
    weight : integer range -2 to 5;
  end record;
  function saturated(n : unsigned) return unsigned;
  procedure order(x, z : inout unsigned);
end;

package body parts is
  function saturated(n : unsigned) return unsigned is
  begin
    if n < 20 then return n; end if;  -- 20 has more bits than n may have.
    return to_unsigned(19, n'length);
  end;
  procedure order(x, z : inout unsigned) is
    variable t : unsigned(x'range);
  begin
    if x > z then t := x; x := z; z := t; end if;
  end;
end;

library ieee;
use ieee.std_logic_1164.all;

entity adder is
  generic (width : positive := 2);
  port (x, z : in std_logic_vector(0 to width - 1);
        carry_in : in std_logic := '1';
        sum : buffer std_logic_vector(0 to width - 1);
        odd : inout std_logic);
end;

architecture ripple of adder is
  signal carry : std_logic_vector(0 to width);
begin
  carry(width) <= carry_in;
  stage : for i in 0 to width - 1 generate
    signal half : std_logic;
  begin
    half <= x(i) xor z(i);
    sum(i) <= half xor carry(i + 1);
    carry(i) <= x(i) when half = '0' else carry(i + 1);
  end generate;
  odd <= sum(width - 1);
end;

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.parts.all;

entity scale is
  port (clk : in std_logic; given : in request; product : out integer range -40 to 40;
        count : out integer range 2 to 5);
end;

architecture test of scale is
begin
  product <= to_integer(given.value) * given.weight;
  count <= count mod 4 + 2 when rising_edge(clk);
end;

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.parts.all;

entity dut is
  port (clk : in std_logic;
        a, b : in std_logic_vector(3 downto 0);
        r : in std_logic_vector(31 downto 0);
        y : out std_logic_vector(47 downto 0));
end;

architecture test of dut is
  component adder
    generic (width : positive);
    port (x, z : in std_logic_vector(0 to width - 1);
          carry_in : in std_logic := '1';
          sum : buffer std_logic_vector(0 to width - 1);
          odd : inout std_logic);
  end component;
  signal asked : request := ("0000", 0);
  signal product : integer range -40 to 40 := 0;
  signal count : integer range 2 to 5;
  alias low : std_logic_vector(0 to 3) is r(3 downto 0);
begin
  small : adder generic map (4) port map (x => a, z => b, sum => y(3 downto 0), odd => y(4));
  large : entity work.adder
    generic map (width => 8)
    port map (x(0 to 3) => a, x(4 to 7) => "0110", z => r(7 downto 0), carry_in => b(0),
              sum => y(12 downto 5), odd => open);

  asked <= (signed(a), to_integer(unsigned(b(2 downto 0))) - 2);
  scaler : entity work.scale port map (clk, asked, product, count);
  y(23 downto 13) <= std_logic_vector(to_signed(product, 8)) & std_logic_vector(to_unsigned(count, 3));
  y(32 downto 24) <= std_logic_vector(saturated(unsigned(a)) & saturated(unsigned(r(4 downto 0))));

  process (a, b)
    variable x, z : unsigned(3 downto 0);
  begin
    x := unsigned(a);
    z := unsigned(b);
    order(x, z);
    y(40 downto 33) <= std_logic_vector(x & z);
  end process;

  y(47 downto 44) <= a when r(8) = '1' else (others => 'Z');
  y(43 downto 41) <= low(0) & low(2 to 3);
end;
