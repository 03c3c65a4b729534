## Clock
set_property -dict { PACKAGE_PIN W5 IOSTANDARD LVCMOS33 } [get_ports clk]; #Sch=clk[0]
create_clock -add -name sys_clk_pin -period 10.00 -waveform {0 5} [get_ports clk]
foreach {i pin} {0 U16 1 E19} {
  set_property PACKAGE_PIN $pin [get_ports led[$i]]
}
set_property PULLUP true [get_ports {led[*]}]
