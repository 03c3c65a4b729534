// Empty shells of the FPGAs' own cells, as far as rtl/boards uses them. Both slang and Verilator
// need them to read a design; synthesis then puts Yosys's own cells in their place.
// verilator lint_off DECLFILENAME
// verilator lint_off UNDRIVEN
// verilator lint_off UNUSED

(* blackbox *)
module SB_GB (input USER_SIGNAL_TO_GLOBAL_BUFFER, output GLOBAL_BUFFER_OUTPUT);
endmodule

(* blackbox *)
module SB_PLL40_CORE #(parameter FEEDBACK_PATH, DIVR, DIVF, DIVQ, FILTER_RANGE)
    (input REFERENCECLK, RESETB, BYPASS, output PLLOUTCORE, LOCK);
endmodule

(* blackbox *)
module SB_PLL40_PAD #(parameter FEEDBACK_PATH, DIVR, DIVF, DIVQ, FILTER_RANGE)
    (input PACKAGEPIN, RESETB, BYPASS, output PLLOUTCORE, LOCK);
endmodule

(* blackbox *)
module BUFG (input I, output O);
endmodule

(* blackbox *)
module BUFGCE (input I, CE, output O);
endmodule

(* blackbox *)
module MMCME2_BASE
    #(parameter CLKIN1_PERIOD = 0, CLKFBOUT_MULT_F = 0, CLKOUT0_DIVIDE_F = 0, DIVCLK_DIVIDE = 0)
    (input CLKIN1, CLKFBIN, RST, PWRDWN, output CLKFBOUT, CLKOUT0, LOCKED);
endmodule

(* blackbox *)
module altpll #(parameter operation_mode, inclk0_input_frequency, clk0_multiply_by, clk0_divide_by)
    (input [1:0] inclk, output [5:0] clk, output locked);
endmodule

(* blackbox *)
module DCM_SP #(parameter CLKIN_PERIOD, CLK_FEEDBACK, CLKFX_MULTIPLY, CLKFX_DIVIDE)
    (input CLKIN, RST, PSEN, output CLKFX, LOCKED);
endmodule

(* blackbox *)
module rPLL #(parameter DEVICE, FCLKIN, IDIV_SEL, FBDIV_SEL, ODIV_SEL)
    (input CLKIN, CLKFB, RESET, RESET_P, output CLKOUT, LOCK);
endmodule
