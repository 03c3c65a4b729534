-- Constants that meet assignments to a part of the same object, by way of aliases and procedures.
library ieee;
use ieee.std_logic_1164.all;

entity dut is
  port (clk : in std_logic; a, b : in std_logic_vector(3 downto 0);
        r : in std_logic_vector(31 downto 0); y : out std_logic_vector(47 downto 0));
end;

architecture rtl of dut is
  subtype nibble is std_logic_vector(3 downto 0);

  procedure set_top(signal s : out nibble; x : in std_logic) is
  begin
    s(3) <= x;
  end;

  procedure preset(signal s : out nibble) is
  begin
    s <= "0001";
  end;

  procedure mark(v : inout nibble; x : in std_logic) is
  begin
    if x = '1' then
      v(3) := '1';
    end if;
  end;

  procedure load(v : out nibble) is
  begin
    v := "0011";
  end;

  procedure copy(o : out std_logic; x : in std_logic) is
  begin
    o := x;
  end;

  signal s1, s2, s3, s4, s5 : nibble;
  alias top : std_logic is s1(3);
  alias whole : nibble is s2;
begin
  process (all)
    procedure touch is
    begin
      s5(3) <= b(1);
    end;
  begin
    s1 <= "0001";
    whole <= "0111";
    s3 <= "0001";
    preset(s4);
    s5 <= "0001";
    if a(0) = '1' then
      top <= b(0);
      s2(3) <= b(1);
      set_top(s3, b(2));
      s4(3) <= b(3);
      touch;
    end if;
  end process;
  y(19 downto 0) <= s1 & s2 & s3 & s4 & s5;

  process (all)
    variable v1, v2, v3, v4, v5, v6, v7 : nibble;
    alias high : std_logic_vector(1 downto 0) is v1(3 downto 2);
    procedure touch is
    begin
      v5(3) := b(1);
    end;
    procedure fill is
    begin
      v6 := "0001";
    end;
  begin
    v1 := "0001";
    v2 := "0001";
    mark(v2, a(1));
    load(v3);
    v4 := "0001";
    v5 := "0001";
    fill;
    v7 := "0001";
    if a(0) = '1' then
      high := b(1 downto 0);
      v3(3) := b(2);
      copy(v4(3), b(3));
      touch;
      v6(3) := b(0);
      mark(v7, b(0));
    end if;
    y(47 downto 20) <= v1 & v2 & v3 & v4 & v5 & v6 & v7;
  end process;
end;
