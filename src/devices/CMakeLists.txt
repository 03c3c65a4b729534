# The display's driver alone, for its test.
gamechip_circuit(lcd_driver_slow TOP lcd_driver FOLDER common PARAMETERS CLK_HZ=16000)
gamechip_circuit(lcd_driver_fast TOP lcd_driver FOLDER common
                 PARAMETERS CLK_HZ=100000000 BUS_WIDTH=8)

gamechip_library(FOLDERS ps2 serial video DEPENDS sim
                 TEST_DEPENDS circuit_lcd_driver_slow circuit_lcd_driver_fast HOT)
add_subdirectory(photograph)
