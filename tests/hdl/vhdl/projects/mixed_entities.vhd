library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity accumulator is
  generic (width : positive := 2; subtracts : boolean := false;
           start : std_logic_vector(3 downto 0) := "0001");
  port (sum : out std_logic_vector(width - 1 downto 0); clk : in std_logic;
        x : in std_logic_vector(width - 1 downto 0));
end;

architecture rtl of accumulator is
  signal total : unsigned(width - 1 downto 0) := resize(unsigned(start), width);
begin
  process (clk) begin
    if rising_edge(clk) then
      if subtracts then total <= total - unsigned(x); else total <= total + unsigned(x); end if;
    end if;
  end process;
  sum <= std_logic_vector(total);
end;

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity reverser is
  port (input : in std_logic_vector(1 to 4); result : out std_logic_vector(7 downto 4));
end;

architecture rtl of reverser is
begin
  result <= input(4) & input(3) & input(2) & input(1);
end;
