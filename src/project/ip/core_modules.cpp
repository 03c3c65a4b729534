#include "project/ip/core_modules.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

#include "project/ip/contents.hpp"
#include "project/ip/named_files.hpp"
#include "project/ip/wrapper.hpp"
#include "support/text/text.hpp"

namespace gamechip::project::ip {
namespace {

std::size_t address_bits(std::size_t depth) {
  return std::max<std::size_t>(std::bit_width(depth - 1), 1);
}

class CoreWriter {
 public:
  CoreWriter(const Core& core, const std::string& name, const hdl::Sources& sources)
      : core_(core), sources_(sources), made_{.model = {name}} {}

  std::optional<CoreModule> write() && {
    std::optional<Wrapper> wrapper;
    if (core_.type == "clk_wiz") wrapper = clocking_wizard();
    if (core_.type == "blk_mem_gen") wrapper = block_memory();
    if (core_.type == "dist_mem_gen") wrapper = distributed_memory();
    if (core_.type == "fifo_generator") wrapper = fifo();
    if (core_.type == "ila") wrapper = logic_analyser();
    if (!wrapper) return std::nullopt;
    made_.model.verilog = wrapper->verilog(made_.model.name);
    return std::move(made_);
  }

 private:
  Wrapper clocking_wizard() {
    for (const char* feature : {"use_dyn_phase_shift", "use_dyn_reconfig", "use_inclk_switchover",
                                "use_spread_spectrum", "use_clock_sequencing", "use_status",
                                "use_inclk_stopped", "use_clkfb_stopped", "use_freeze"})
      core_.require(feature, {"false"});
    core_.require("feedback_source", {"fdbk_auto"});
    core_.require("prim_source", {"single_ended_clock_capable_pin", "global_buffer", "no_buffer"});

    Wrapper wrapper("gamechip_clk_wiz");
    const auto port = [&](const char* direction, const char* setting) {
      std::string name = core_.identifier(setting);
      wrapper.declare(direction, name);
      return name;
    };
    if (core_.is_from_ise) wrapper.connect("refclk", port("input", "primary_port"));
    add_clock_outputs(wrapper);
    if (core_.flag("use_reset")) {
      const char* inversion = core_.choice("reset_type") == "active_low" ? "!" : "";
      wrapper.connect("reset", inversion + port("input", "reset_port"));
    }
    if (core_.flag("use_power_down"))
      wrapper.connect("power_down", port("input", "power_down_port"));
    if (core_.flag("use_locked")) wrapper.connect("locked", port("output", "locked_port"));
    if (core_.flag("use_clk_valid")) wrapper.connect("valid", port("output", "clk_valid_port"));
    if (!core_.is_from_ise) wrapper.connect("refclk", port("input", "primary_port"));
    return wrapper;
  }

  /// A .xco does not say which of its several sets of dividers is the one in use.
  void add_clock_outputs(Wrapper& wrapper) {
    constexpr int kMostOutputs = 7;
    std::vector<std::string> ports;
    std::vector<std::string> ratios;
    std::vector<std::string> phases;
    std::vector<std::string> duties;
    for (int n = 1; n <= kMostOutputs; ++n) {
      if (n > 1 && !core_.flag(fmt::format("clkout{}_used", n))) continue;
      core_.require(fmt::format("clkout{}_drives", n), {"bufg", "bufh", "no_buffer"});
      ports.push_back(core_.identifier(fmt::format("clk_out{}_port", n)));
      wrapper.declare("output", ports.back());
      const auto requested = [&](const char* what) {
        return core_.real(fmt::format("clkout{}_requested_{}", n, what));
      };
      const auto actual = [&](const char* what) {
        return core_.real(fmt::format("mmcm_clkout{}_{}", n - 1, what));
      };
      const bool is_exact = !core_.is_from_ise;
      ratios.push_back(
          is_exact ? fmt::format("{}, {} * {}", core_.real("mmcm_clkfbout_mult_f"),
                                 core_.real("mmcm_divclk_divide"),
                                 actual(n == 1 ? "divide_f" : "divide"))
                   : fmt::format("{}, {}", requested("out_freq"), core_.real("prim_in_freq")));
      phases.push_back(is_exact ? actual("phase") : requested("phase"));
      duties.push_back(is_exact ? actual("duty_cycle") : requested("duty_cycle") + " / 100");
    }
    wrapper.parameter("OUTPUTS", ports.size());
    wrapper.parameter("RATIOS", fmt::format("'{{{}}}", fmt::join(ratios, ", ")));
    wrapper.parameter("PHASES", fmt::format("'{{{}}}", fmt::join(phases, ", ")));
    wrapper.parameter("DUTIES", fmt::format("'{{{}}}", fmt::join(duties, ", ")));
    wrapper.connect("clocks", fmt::format("{{{}}}", fmt::join(ports.rbegin(), ports.rend(), ", ")));
    if (!core_.is_from_ise) return;
    made_.warnings.push_back(
        {"project",
         {core_.file},
         "the wizard's generated source is missing, so its clocks have the frequencies that were "
         "asked for, which the FPGA may only come near",
         fmt::format("add {0}.v or {0}.vhd to the project", made_.model.name),
         hdl::Problem::Severity::kWarning});
  }

  Wrapper block_memory() {
    core_.require("interface_type", {"native"});
    core_.require("ecctype", {"no_ecc"});
    core_.require("use_bram_block", {"stand_alone"});
    core_.require("reset_type", {"sync"});
    for (const char* feature : {"enable_32bit_address", "en_sleep_pin"})
      core_.require(feature, {"false"});
    core_.require("memory_type", {"single_port_ram", "single_port_rom", "simple_dual_port_ram",
                                  "true_dual_port_ram", "dual_port_rom"});
    const std::string type = core_.choice("memory_type");
    const bool is_ram = type.ends_with("ram");
    const bool is_simple = type == "simple_dual_port_ram";
    const std::size_t width = core_.count("write_width_a");
    const std::size_t depth = core_.count("write_depth_a");

    Wrapper wrapper("gamechip_blk_mem_gen");
    wrapper.parameter("WORDS", depth);
    add_block_port(wrapper, 'a', {.writes = is_ram, .reads = !is_simple}, width * depth);
    if (!type.starts_with("single"))
      add_block_port(wrapper, 'b', {.writes = is_ram && !is_simple, .reads = true}, width * depth);
    for (const char* busy : {"rsta_busy", "rstb_busy"})
      wrapper.output(core_.flag("en_safety_ckt"), busy);

    const bool is_filled = core_.flag("fill_remaining_memory_locations");
    load(wrapper, filled(width, depth, is_filled ? "remaining_memory_locations" : "", 16),
         core_.flag("load_init_file") ? core_.text("coe_file") : "");
    return wrapper;
  }

  struct Access {
    bool writes = false;
    bool reads = false;
  };

  void add_block_port(Wrapper& wrapper, char port, Access access, std::size_t bits) const {
    // The names of a port's settings, pins and parameters have its letter in them.
    const auto of = [&](std::string_view pattern) {
      return fmt::format(fmt::runtime(pattern), port);
    };
    const auto parameter = [&](std::string_view name) { return to_upper(of(name)); };
    const std::size_t width =
        core_.count(of(access.writes || port == 'a' ? "write_width_{}" : "read_width_{}"));
    if (access.reads) core_.require(of("read_width_{}"), {std::to_string(width)});
    core_.require(of("operating_mode_{}"), {"write_first", "read_first", "no_change"});
    core_.require("pipeline_stages", {"0", "1", "2", "3"});
    const std::size_t lanes = access.writes && core_.flag("use_byte_write_enable")
                                  ? std::max<std::size_t>(width / core_.count("byte_size"), 1)
                                  : 1;
    const bool has_core_register = core_.flag(of("register_port{}_output_of_memory_core"));
    const std::size_t registers =
        (core_.flag(of("register_port{}_output_of_memory_primitives")) ? 1 : 0) +
        (has_core_register ? 1 + parse_unsigned(core_.text("pipeline_stages")).value_or(0) : 0);
    const bool has_last_enable = access.reads && core_.flag(of("use_regce{}_pin"));
    const std::size_t address_width = address_bits(std::max<std::size_t>(bits / width, 1));

    wrapper.parameter(parameter("width_{}"), width);
    wrapper.parameter(parameter("address_bits_{}"), address_width);
    wrapper.parameter(parameter("lanes_{}"), lanes);
    wrapper.parameter(parameter("writes_{}"), access.writes);
    wrapper.text_parameter(parameter("mode_{}"), core_.choice(of("operating_mode_{}")));
    wrapper.parameter(parameter("registers_{}"), registers);
    wrapper.parameter(parameter("has_regce_{}"), has_last_enable);
    wrapper.parameter(parameter("reset_first_{}"), core_.choice(of("reset_priority_{}")) == "sr");
    wrapper.parameter(parameter("reset_latch_{}"), core_.flag(of("reset_memory_latch_{}")));
    wrapper.parameter(parameter("reset_value_{}"), literal(width, of("output_reset_value_{}")));

    wrapper.input(true, of("clk{}"));
    wrapper.input(access.reads && core_.flag(of("use_rst{}_pin")), of("rst{}"));
    wrapper.input(core_.choice(of("enable_{}")).starts_with("use_"), of("en{}"));
    wrapper.input(has_last_enable, of("regce{}"));
    wrapper.input(access.writes, of("we{}"), lanes);
    wrapper.input(true, of("addr{}"), address_width);
    wrapper.input(access.writes, of("din{}"), width);
    wrapper.output(access.reads, of("dout{}"), width);
  }

  Wrapper distributed_memory() {
    core_.require("memory_type",
                  {"rom", "single_port_ram", "dual_port_ram", "simple_dual_port_ram"});
    core_.require("pipeline_stages", {"0"});
    core_.require("ce_overrides", {"ce_overrides_sync_controls"});
    core_.require("default_data_radix", {"2", "10", "16"});
    const std::string type = core_.choice("memory_type");
    const bool is_ram = type != "rom";
    const bool is_simple = type == "simple_dual_port_ram";
    const bool is_dual = is_simple || type == "dual_port_ram";
    const std::string second = is_simple ? "simple_dual_port" : "dual_port";
    const std::string reset = is_simple ? "reset_qsdpo" : "reset_qdpo";
    const bool registers_inputs = core_.choice("input_options") == "registered";
    const bool registers_dpra = is_dual && core_.choice(second + "_address") == "registered";
    const bool has_direct = core_.choice("output_options") != "registered";
    const bool has_registered = !has_direct || core_.choice("output_options") == "both";
    const bool has_qspo = has_registered && !is_simple;
    const bool has_qdpo = has_registered && is_dual;
    const bool has_qdpo_clk = (has_qdpo || registers_dpra) && !core_.flag("common_output_clk");
    const bool shares_enable = core_.flag("common_output_ce");
    const std::size_t width = core_.count("data_width");
    const std::size_t depth = core_.count("depth");

    Wrapper wrapper("gamechip_dist_mem_gen");
    wrapper.parameter("WIDTH", width);
    wrapper.parameter("WORDS", depth);
    wrapper.parameter("WRITES", is_ram);
    wrapper.parameter("REGISTERS_INPUTS", registers_inputs);
    wrapper.parameter("REGISTERS_DPRA", registers_dpra);
    wrapper.parameter("QUALIFIES_WE", core_.flag("qualify_we_with_i_ce"));
    wrapper.parameter("SHARES_CLOCK", !has_qdpo_clk);
    wrapper.parameter("SHARES_ENABLE", shares_enable);
    wrapper.input(true, "a", address_bits(depth));
    wrapper.input(is_ram, "d", width);
    wrapper.input(is_dual, "dpra", address_bits(depth));
    wrapper.input(is_ram || registers_inputs || has_registered, "clk");
    wrapper.input(is_ram, "we");
    wrapper.input(registers_inputs && core_.flag("input_clock_enable"), "i_ce");
    wrapper.input(has_qspo && core_.flag("single_port_output_clock_enable"), "qspo_ce");
    wrapper.input(is_dual && !shares_enable && core_.flag(second + "_output_clock_enable"),
                  "qdpo_ce");
    wrapper.input(has_qdpo_clk, "qdpo_clk");
    wrapper.input(has_qspo && core_.flag("reset_qspo"), "qspo_rst");
    wrapper.input(has_qdpo && core_.flag(reset), "qdpo_rst");
    wrapper.input(has_qspo && core_.flag("sync_reset_qspo"), "qspo_srst");
    wrapper.input(has_qdpo && core_.flag("sync_" + reset), "qdpo_srst");
    wrapper.output(has_direct && !is_simple, "spo", width);
    wrapper.output(has_direct && is_dual, "dpo", width);
    wrapper.output(has_qspo, "qspo", width);
    wrapper.output(has_qdpo, "qdpo", width);

    const auto radix = parse_unsigned(core_.text("default_data_radix")).value_or(16);
    const std::string_view file = core_.text("coefficient_file");
    load(wrapper, filled(width, depth, "default_data", static_cast<unsigned>(radix)),
         file == "no_coe_file_loaded" ? "" : file);
    return wrapper;
  }

  Wrapper fifo() const {
    const std::size_t width = core_.count("input_data_width");
    const std::size_t depth = core_.count("input_depth");
    const bool falls_through = core_.choice("performance_options") == "first_word_fall_through";
    const bool has_two_clocks = core_.choice("fifo_implementation").starts_with("independent");
    const bool has_reset = core_.flag("reset_pin");
    const bool is_synchronous =
        !has_two_clocks && core_.choice("reset_type") == "synchronous_reset";
    core_.require("interface_type", {"native"});
    core_.require("output_data_width", {std::to_string(width)});
    core_.require("enable_ecc", {"false"});
    core_.require("enable_reset_synchronization", {"true"});
    if (!falls_through) core_.require("use_embedded_registers", {"false"});
    for (const char* sense :
         {"valid_sense", "overflow_sense", "underflow_sense", "write_acknowledge_sense"})
      core_.require(sense, {"active_high"});

    Wrapper wrapper("gamechip_fifo_generator");
    wrapper.parameter("WIDTH", width);
    wrapper.parameter("DEPTH", depth);
    wrapper.parameter("TWO_CLOCKS", has_two_clocks);
    wrapper.parameter("FALL_THROUGH", falls_through);
    wrapper.parameter("FULL_IN_RESET", core_.text("full_flags_reset_value") == "1");
    wrapper.parameter("RESET_VALUE", literal(width, "dout_reset_value"));
    wrapper.input(!has_two_clocks, "clk");
    wrapper.input(has_reset, is_synchronous ? "srst" : "rst");
    wrapper.input(has_two_clocks, "wr_clk");
    wrapper.input(has_two_clocks, "rd_clk");
    wrapper.input(true, "din", width);
    wrapper.input(true, "wr_en");
    wrapper.input(true, "rd_en");
    wrapper.output(true, "dout", width);
    wrapper.output(true, "full");
    wrapper.output(core_.flag("almost_full_flag"), "almost_full");
    wrapper.output(core_.flag("write_acknowledge_flag"), "wr_ack");
    wrapper.output(core_.flag("overflow_flag"), "overflow");
    wrapper.output(true, "empty");
    wrapper.output(core_.flag("almost_empty_flag"), "almost_empty");
    wrapper.output(core_.flag("valid_flag"), "valid");
    wrapper.output(core_.flag("underflow_flag"), "underflow");
    add_fifo_levels(wrapper);
    wrapper.output(has_reset && !core_.is_from_ise, "wr_rst_busy");
    wrapper.output(has_reset && !core_.is_from_ise, "rd_rst_busy");
    return wrapper;
  }

  void add_fifo_levels(Wrapper& wrapper) const {
    wrapper.parameter("EXTRA_COUNT_BIT", core_.flag("use_extra_logic"));
    for (const auto& [setting, pin] : {std::pair{"data_count", "data_count"},
                                       {"read_data_count", "rd_data_count"},
                                       {"write_data_count", "wr_data_count"}}) {
      if (!core_.flag(setting)) continue;
      const std::size_t width = core_.count(fmt::format("{}_width", setting));
      wrapper.parameter(to_upper(pin) + "_BITS", width);
      wrapper.output(true, pin, width);
    }
    for (const std::string flag : {"full", "empty"}) {
      const std::string setting = fmt::format("programmable_{}_type", flag);
      const std::string constant = fmt::format("single_programmable_{}_threshold_constant", flag);
      core_.require(setting, {fmt::format("no_programmable_{}_threshold", flag), constant});
      if (core_.choice(setting) != constant) continue;
      wrapper.parameter(to_upper(flag) + "_THRESHOLD",
                        core_.count(flag + "_threshold_assert_value"));
      wrapper.output(true, "prog_" + flag);
    }
  }

  /// It only watches signals, so a module with its inputs is a whole model.
  Wrapper logic_analyser() const {
    core_.require("c_monitor_type", {"native"});
    for (const char* feature : {"c_trigin_en", "c_trigout_en"}) core_.require(feature, {"false"});
    Wrapper wrapper("");
    wrapper.input(true, "clk");
    for (std::size_t i = 0; i < core_.count("c_num_of_probes"); ++i)
      wrapper.input(true, fmt::format("probe{}", i),
                    core_.count(fmt::format("c_probe{}_width", i)));
    return wrapper;
  }

  /// A memory with a setting's value in each word, or with zeros if there is no such setting.
  Contents filled(std::size_t width, std::size_t depth, std::string_view setting,
                  unsigned radix) const {
    Contents contents(width, depth, {core_.file});
    if (core_.text(setting).empty()) return contents;
    const std::string word = contents.word(core_.text(setting), radix);
    if (word.empty()) throw core_.bad_setting(setting);
    for (std::size_t address = 0; address < depth; ++address) contents.set(address, word);
    return contents;
  }

  std::string literal(std::size_t width, std::string_view setting) const {
    return fmt::format("{}'h{}", width, trim(filled(width, 1, setting, 16).text()));
  }

  /// A project often lacks the .coe, which stays where its author made it, and still has the .mif.
  void load(Wrapper& wrapper, Contents contents, std::string_view coe) {
    if (!coe.empty()) {
      if (const hdl::SourceFile* file = find_named_file(sources_, coe, core_.file)) {
        read_coe(*file, contents);
      } else if (const hdl::SourceFile* copy =
                     find_named_file(sources_, made_.model.name + ".mif", core_.file)) {
        read_binary_words(*copy, contents);
      } else {
        throw hdl::DesignError(hdl::Problem{
            "missing",
            {core_.file},
            fmt::format("this memory's contents, {}, are not among the project's files",
                        quote(base_name(coe))),
            "copy that file into the project's folder"});
      }
    }
    if (contents.text().find_first_not_of("0\n") == std::string::npos) return;
    made_.contents = {fmt::format("{}.mem", source_of(made_.model).name), contents.text(), true};
    wrapper.text_parameter("FILE", base_name(made_.contents->name));
  }

  const Core& core_;
  const hdl::Sources& sources_;
  CoreModule made_;
};

}  // namespace

std::optional<CoreModule> write_module(const Core& core, const std::string& name,
                                       const hdl::Sources& sources) {
  return CoreWriter(core, name, sources).write();
}

}  // namespace gamechip::project::ip
