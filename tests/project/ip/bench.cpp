#include "project/ip/bench.hpp"

#include "support/text/text.hpp"

namespace gamechip::test {

Bench::Values Bench::operator()(std::string_view signals) const {
  Values values;
  for (const std::string_view name : words_of(signals))
    values.push_back((*this)[std::string(name)]);
  return values;
}

hdl::Harness Bench::harness_for(const project::ip::Design& design) {
  using Role = hdl::Harness::Bus::Role;
  hdl::Harness harness{.oscillators = {{std::nullopt, 100'000'000}}, .pulled_up = design.pulled_up};
  for (const hdl::Netlist::Wire& port : design.netlist.wires) {
    if (port.direction == sim::Net::Direction::kInternal) continue;
    if (port.name == "clk") {
      harness.oscillators.front().pad = {"clk"};
      continue;
    }
    if (port.name.starts_with("unwired")) continue;
    const bool is_input = port.direction == sim::Net::Direction::kInput || port.is_inout;
    hdl::Harness::Bus bus{'@' + port.name, is_input ? Role::kIn : Role::kOut};
    for (std::size_t bit = 0; bit < port.bits.size(); ++bit)
      bus.lines.push_back({hdl::Harness::Pad{port.name, bit}});
    harness.buses.push_back(std::move(bus));
  }
  return harness;
}

hdl::SourceFile xco(const std::string& name, std::string_view type, std::string_view settings) {
  std::string text = fmt::format("SELECT Core xilinx.com:ip:{}:7.3\n", type);
  for (const std::string_view setting : words_of(settings))
    text += fmt::format("CSET {}\n", setting);
  return {name + ".xco", text};
}

hdl::SourceFile xci(const std::string& name, std::string_view type, std::string_view settings) {
  std::string values;
  for (const std::string_view setting : words_of(settings)) {
    const std::vector<std::string_view> parts = split(setting, '=');
    values += fmt::format(
        "<spirit:configurableElementValue spirit:referenceId=\"PARAM_VALUE.{}\">{}"
        "</spirit:configurableElementValue>\n",
        parts[0], parts[1]);
  }
  return {name + ".xci",
          fmt::format("<spirit:design><spirit:componentInstances><spirit:componentInstance>\n"
                      "<spirit:componentRef spirit:name=\"{}\"/>\n"
                      "<spirit:configurableElementValues>{}</spirit:configurableElementValues>\n"
                      "</spirit:componentInstance></spirit:componentInstances></spirit:design>\n",
                      type, values)};
}

}  // namespace gamechip::test
