autoidx 11
attribute \cells_not_processed 1
attribute \src "design.v:1.1-8.10"
module \top
  attribute \src "design.v:3.3-5.6"
  wire width 4 $0\q[3:0]
  attribute \src "design.v:4.17-4.18"
  wire width 4 $memrd$\m$design.v:4$3_DATA
  attribute \src "design.v:1.42-1.43"
  wire width 4 input 2 signed \a
  attribute \src "design.v:1.18-1.21"
  wire input 1 \clk
  attribute \init 4'0101
  attribute \src "design.v:1.62-1.63"
  wire width 4 output 3 \q
  attribute \src "design.v:1.85-1.86"
  wire width 6 output 4 \y
  attribute \src "design.v:2.13-2.14"
  memory width 4 size 2 offset 2 \m
  attribute \src "design.v:7.23-7.32"
  cell $add $add$design.v:7$5
    parameter \A_SIGNED 1
    parameter \A_WIDTH 4
    parameter \B_SIGNED 1
    parameter \B_WIDTH 4
    parameter \Y_WIDTH 4
    connect \A \a
    connect \B 4'0001
    connect \Y \y [3:0]
  end
  attribute \src "design.v:6.11-6.19"
  cell $meminit_v2 $meminit$\m$design.v:6$6
    parameter \ABITS 32
    parameter \MEMID "\\m"
    parameter \PRIORITY 6
    parameter \WIDTH 4
    parameter \WORDS 1
    connect \ADDR 2
    connect \DATA 4'0111
    connect \EN 4'1111
  end
  attribute \src "design.v:4.17-4.18"
  cell $memrd $memrd$\m$design.v:4$3
    parameter \ABITS 2
    parameter \CLK_ENABLE 0
    parameter \CLK_POLARITY 0
    parameter \MEMID "\\m"
    parameter \TRANSPARENT 0
    parameter \WIDTH 4
    connect \ADDR \a [2:1]
    connect \CLK 1'x
    connect \DATA $memrd$\m$design.v:4$3_DATA
    connect \EN 1'x
  end
  attribute \src "design.v:3.3-5.6"
  cell $dff $procdff$10
    parameter \CLK_POLARITY 1'1
    parameter \WIDTH 4
    connect \CLK \clk
    connect \D $0\q[3:0]
    connect \Q \q
  end
  attribute \src "design.v:4.10-4.36"
  cell $mux $ternary$design.v:4$4
    parameter \WIDTH 4
    connect \A 4'x1x0
    connect \B $memrd$\m$design.v:4$3_DATA
    connect \S \a [0]
    connect \Y $0\q[3:0]
  end
  connect \y [5:4] \q [3:2]
end
