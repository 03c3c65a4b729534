-- Elements and slices that a signal chooses, in arrays of every direction and shape.
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity dut is
  port (clk : in std_logic;
        a, b : in std_logic_vector(3 downto 0);
        r : in std_logic_vector(31 downto 0);
        y : out std_logic_vector(143 downto 0));
end;

architecture test of dut is
  type rom_t is array (0 to 15) of std_logic_vector(4 downto 0);
  constant rom : rom_t := ("10001", "00111", 5x"1C", 5x"09", 5x"12", 5x"1F", others => "01010");
  type numbers is array (-3 to 4) of integer range -9 to 9;
  constant table : numbers := (4, -9, 0, 7, -1, 9, 2, -5);
  type ram_t is array (5 downto 1) of std_logic_vector(3 downto 0);
  signal ram : ram_t := (3 => "1001", others => "0110");
  type grid_t is array (0 to 2, 2 downto 0) of std_logic_vector(1 downto 0);
  signal grid : grid_t := (others => (others => "01"));
  type rows_t is array (0 to 2) of std_logic_vector(4 downto 0);
  signal rows : rows_t := (others => "00000");
  type cell is record
    value : unsigned(2 downto 0);
    taken : std_logic;
  end record;
  type cells_t is array (0 to 3) of cell;
  signal cells : cells_t := (others => ("101", '0'));
  signal up : std_logic_vector(3 to 18) := x"0000";
  signal word, lapped : std_logic_vector(15 downto 0) := x"C3A5";
  signal i, k : integer range 0 to 3 := 0;
  signal row, column : integer range 0 to 2 := 0;
  signal five : integer range 1 to 5 := 1;
begin
  i <= to_integer(unsigned(a(1 downto 0)));
  k <= to_integer(unsigned(b(1 downto 0)));
  row <= to_integer(unsigned(a)) mod 3;
  column <= to_integer(unsigned(b)) mod 3;
  five <= to_integer(unsigned(r(7 downto 0))) mod 5 + 1;
  up <= r(15 downto 0);

  process (clk)
  begin
    if rising_edge(clk) then
      if r(9) = '1' then ram(five) <= a; end if;
      if r(10) = '1' then ram(row + 1) <= b; end if;
      y(3 downto 0) <= ram(column + 2);
      grid(row, column) <= r(12 downto 11);
      rows(row)(five - 1) <= r(13);
      cells(i).value <= unsigned(b(2 downto 0));
      cells(k).taken <= r(14);
      word(4 * i + 3 downto 4 * i) <= b;
      lapped(k + 9 downto k + 5) <= r(20 downto 16);
    end if;
  end process;

  y(8 downto 4) <= rom(to_integer(unsigned(a)));
  y(13 downto 9) <= std_logic_vector(to_signed(table(to_integer(unsigned(b(2 downto 0))) - 3), 5));
  y(17 downto 14) <= ram(five);
  y(19 downto 18) <= grid(column, row);
  y(25 downto 20) <= rows(column) & rows(column)(i);
  y(29 downto 26) <= std_logic_vector(cells(k).value) & cells(i).taken;
  y(61 downto 30) <= word & lapped;
  y(62) <= up(to_integer(unsigned(a)) + 3);
  y(66 downto 63) <= up(4 * i + 3 to 4 * i + 6);
  y(70 downto 67) <= up(15 - 3 * i to 18 - 3 * i);
  y(74 downto 71) <= r(i + 23 downto i + 20);
  y(78 downto 75) <= r(31 - 8 * i downto 28 - 8 * i);
  y(81 downto 79) <= r(3 * five + 2 downto 3 * five);
  y(85 downto 82) <= r(to_integer(unsigned(a)) + 3 downto to_integer(unsigned(a)));

  process (all)
    variable neighbour : unsigned(1 downto 0);
  begin
    neighbour := unsigned(a(1 downto 0)) + 1;  -- It wraps around.
    y(89 downto 86) <= r(4 * to_integer(neighbour) + 3 downto 4 * to_integer(neighbour));
  end process;

  process (all)
    variable one_hot : std_logic_vector(0 to 15);
    variable copy : std_logic_vector(31 downto 0);
    variable square : grid_t;
  begin
    one_hot := (others => '0');
    one_hot(to_integer(unsigned(b))) := '1';
    copy := r;
    copy(29 - 6 * k downto 26 - 6 * k) := a;
    square := grid;
    square(1, row) := "11";
    y(137 downto 90) <= one_hot & copy;
    y(143 downto 138) <= square(1, 0) & square(column, 1) & square(1, 2);
  end process;

end;
