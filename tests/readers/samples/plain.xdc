# An open { in a comment
set pin W5; set name clk
set_property -dict { PACKAGE_PIN V17  PULLUP true } [get_ports { sw[0] }]; #Sch=sw[0]
set_property PACKAGE_PIN ${pin} [get_ports $name]  # no semicolon
set_property package_pin "E19" [get_ports led[1]]
set_property -dict [list PACKAGE_PIN U16] [get_ports led\[0\]]
set_property PACKAGE_PIN $unknown [get_ports lost]
set_property PACKAGE_PIN U19 [get_ports {led[2]}]
