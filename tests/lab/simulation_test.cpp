// The compiled netlist against two others' opinions: Yosys's evaluator and Verilator.

#include <map>

#include "arena/any_game.hpp"
#include "hdl/native/confined_circuit.hpp"
#include "hdl/netlist/graph.hpp"
#include "lab/designs.hpp"
#include "machines/registry/registry.hpp"
#include "testing/files.hpp"

namespace gamechip::lab::test {
namespace {

struct Widths {
  int a;
  int b;
  int y;
};

/// The parameters and inputs of a cell. A choice has no sign, and is the same for both.
std::string pins_of(const Operator& op, Widths widths, int sign) {
  const auto [a, b, y] = widths;
  if (op.shape == Operator::Shape::kChoice) {
    const int ways = op.type == "$mux" ? 1 : 2;
    return fmt::format(
        "parameter \\WIDTH {}\n{}connect \\A \\a [{}:0]\nconnect \\B \\b [{}:0]\nconnect \\S \\s "
        "[{}:0]\n",
        y, ways == 1 ? "" : "parameter \\S_WIDTH 2\n", y - 1, ways * y - 1, ways - 1);
  }
  std::string pins = fmt::format(
      "parameter \\Y_WIDTH {}\nparameter \\A_WIDTH {}\nparameter \\A_SIGNED {}\nconnect \\A \\a "
      "[{}:0]\n",
      y, a, op.type == "$shiftx" ? 0 : sign, a - 1);
  if (op.type == "$pos" || op.type == "$neg" || op.type.ends_with("not") ||
      op.type.starts_with("$reduce_"))
    return pins;
  return pins +
         fmt::format("parameter \\B_WIDTH {}\nparameter \\B_SIGNED {}\nconnect \\B \\b [{}:0]\n", b,
                     op.shape == Operator::Shape::kShift ? 0 : sign, b - 1);
}

/// A module in which `y0`, `y1` and so on come from each operator, at each of the widths.
std::string every_operator(std::initializer_list<Widths> all_widths,
                           std::vector<std::string>& cells) {
  std::string text =
      "attribute \\top 1\nmodule \\m\nwire width 140 input 1 \\a\nwire width 140 input 2 \\b\nwire "
      "width 2 input 3 "
      "\\s\n";
  for (const Operator& op : all_operators()) {
    if (op.shape == Operator::Shape::kRead) continue;
    for (const Widths widths : all_widths) {
      for (const int sign : {0, 1}) {
        const std::size_t number = cells.size();
        cells.push_back(
            fmt::format("cell {} \\c{}\n{}", op.type, number, pins_of(op, widths, sign)));
        text += fmt::format("wire width {0} output {1} \\y{2}\n{3}connect \\Y \\y{2}\nend\n",
                            widths.y, number + 4, number, cells.back());
      }
    }
  }
  return text + "end\n";
}

/// Highest bit first, as Yosys writes them.
std::string digits_of(const sim::Circuit& circuit, const std::string& net) {
  std::string digits;
  for (int bit = circuit.nets().at(net).width - 1; bit >= 0; --bit) {
    digits += circuit.signal(fmt::format("{}[{}]", net, bit)).high() ? '1' : '0';
  }
  return digits;
}

void set_at_random(const sim::Circuit& circuit, const std::string& net, Random& random) {
  const auto style = random.below(6);  // Zeros, ones, small numbers of either sign, or anything.
  for (int bit = 0; bit < 140; ++bit) {
    const bool is_free = style >= 4 || (style >= 2 && bit < 6);
    circuit.signal(fmt::format("{}[{}]", net, bit))
        .set(is_free ? random.below(2) == 1 : style % 2 == 1);
  }
}

/// From "Eval result: \y3 = 4'10x0.", with 0 for x.
std::string value_in(std::string_view line) {
  const std::string_view value = line.substr(line.find("= ") + 2);
  const std::size_t mark = value.find('\'');
  std::string digits(value.substr(mark + 1, value.size() - mark - 2));
  digits.insert(0, parse_unsigned(value.substr(0, mark)).value_or(0) - digits.size(), '0');
  std::ranges::replace(digits, 'x', '0');
  return digits;
}

TEST(LabSimulation, EveryOperatorAgreesWithYosys) {
  std::vector<std::string> cells;
  const std::string text =
      every_operator({{5, 3, 9}, {7, 9, 4}, {64, 64, 64}, {130, 8, 70}, {66, 131, 69}}, cells);
  const JobRunner runner{.cache = {}, .cpu_seconds = 300};
  const Job conversion{
      tool::kYosys, {"-p", "read_rtlil m.il; write_json m.json"}, {{"m.il", text}}, {"m.json"}};
  JobResult converted = runner.run(conversion, conversion);
  Netlist netlist = make_netlist(read_module(converted.outputs["m.json"], {}));
  ASSERT_TRUE(sort_cells(netlist).empty());
  ConfinedCircuit circuit(std::make_shared<Program>(build_program(netlist, runner)), {});

  Random random(6);
  std::string script = "read_rtlil m.il\n";
  std::vector<std::map<std::string, std::string>> ours(40);
  for (auto& values : ours) {
    set_at_random(circuit, "a", random);
    set_at_random(circuit, "b", random);
    circuit.signal("s").write(random.below(3));
    circuit.settle();
    for (const auto& [name, net] : circuit.nets()) values[name] = digits_of(circuit, name);
    script += fmt::format("eval -set a 140'b{} -set b 140'b{} -set s 2'b{}\n", values["a"],
                          values["b"], values["s"]);
  }

  const Job evaluation{tool::kYosys, {"-s", "script"}, {{"m.il", text}, {"script", script}}};
  const JobResult yosys = runner.run(evaluation, evaluation);
  std::size_t compared = 0;
  for (const std::string_view line : split(yosys.log, '\n')) {
    if (!line.starts_with("Eval result: \\y")) continue;
    const std::string name(split(line, ' ')[2].substr(1));
    auto& values = ours[compared++ / cells.size()];
    ASSERT_EQ(values[name], value_in(line))
        << cells[std::stoul(name.substr(1))] << values["a"] << '\n'
        << values["b"];
  }
  EXPECT_EQ(compared, ours.size() * cells.size()) << yosys.log.substr(0, 2000);
}

/// The moves of some games against `random`, in both seats.
std::vector<std::string> moves_of(const AnyGame& game, AnyPlayer& player, std::uint64_t games) {
  const auto opponent = game.player(PlayerSpec("random"));
  std::vector<Record> records;
  for (std::uint64_t i = 0; i < games; ++i) {
    const GameStart start{.deal = i, .seeds = {i, i}, .keep_record = true};
    const GameEnd end = i % 2 == 0 ? game.play(player, *opponent, start, records)
                                   : game.play(*opponent, player, start, records);
    EXPECT_EQ(end.termination, Termination::kRules);
  }
  std::vector<std::string> moves;
  for (const Record& record : records)
    moves.insert(moves.end(), record.moves.begin(), record.moves.end());
  return moves;
}

void expect_same_games(const std::string& game_name, const std::string& name, std::uint64_t games) {
  const Machine& machine = find_machine(game_name);
  const CircuitMaker make =
      compile(import(read_path(gamechip::test::source_path("rtl/" + game_name)),
                     {.machine = &machine, .top = game_name + '_' + name}));
  const auto expected =
      moves_of(machine.game(), *machine.game().player(PlayerSpec("chip:" + name)), games);
  for (const int period : {1, 3}) {
    const auto player = machine.socket()->player(make(), {.clocks_per_tick = period});
    EXPECT_EQ(moves_of(machine.game(), *player, games), expected) << name << ", tick " << period;
  }

  // In one batch, and a clock at a time, it takes the same number of clocks.
  ClockAccount batched;
  ClockAccount stepped;
  std::uint64_t seen = 0;
  moves_of(machine.game(),
           *machine.socket()->player(make(), {.clocks_per_tick = 2, .account = &batched}), 1);
  moves_of(machine.game(),
           *machine.socket()->player(make(), {.clocks_per_tick = 2,
                                              .account = &stepped,
                                              .observer = [&](const sim::Circuit&) { ++seen; }}),
           1);
  EXPECT_EQ(batched.spent, seen);
  EXPECT_EQ(stepped.spent, seen);
}

TEST(LabSimulation, PlaysPpmAsVerilatorDoes) {
  expect_same_games("ppm", "greedy", 30);
  expect_same_games("ppm", "course", 30);
}
TEST(LabSimulation, PlaysNimAsVerilatorDoes) { expect_same_games("nim", "best", 60); }
TEST(LabSimulation, PlaysTicTacToeAsVerilatorDoes) { expect_same_games("tictactoe", "best", 200); }
TEST(LabSimulationSlow, PlaysLookaheadAsVerilatorDoes) {
  expect_same_games("ppm", "lookahead", 40);
}

TEST(LabSimulation, HasRegistersResetsAndMemories) {
  const Design design = import({{"p.sv", player_around(R"(
    reg [3:0] count = 9, unused = 0;
    reg [2:0] wraps = 0;
    always @(posedge clk, posedge clear) if (clear) count <= 2; else count <= count + 1;
    wire full = wraps == 3;
    always @(posedge clk, posedge full) if (full) wraps <= 0; else wraps <= wraps + 1;
    always @(posedge clk) unused <= unused + 2;
    reg [71:0] ram [2:5];
    initial ram[3] = 72'hAB_0000_0000_0000_00CD;
    always @(posedge clk) begin ram[mine][71:64] <= 1; if (tick) ram[mine][67:60] <= theirs; end
    wire [71:0] word = ram[mine];
    always @* choice = count ^ wraps ^ word[71:68];)")}});
  std::vector<std::string> registers;
  registers.reserve(design.registers.size());
  for (const Register& each : design.registers) registers.push_back(each.net);
  EXPECT_THAT(registers,
              testing::ElementsAre("count", "wraps", "ram[2]", "ram[3]", "ram[4]", "ram[5]"));

  const auto circuit = compile(design)();
  const auto set = [&](const char* net, std::uint64_t value) {
    circuit->signal(net).write(value);
    circuit->settle();
  };
  const auto read = [&](const char* net) { return circuit->signal(net).read(); };
  EXPECT_EQ(read("count"), 9);
  set("clear", 1);
  EXPECT_EQ(read("count"), 2);
  circuit->clock();
  set("clear", 0);
  for (int i = 0; i < 6; ++i) circuit->clock();
  EXPECT_EQ(read("count"), 8);
  EXPECT_EQ(read("wraps"), 1);
  EXPECT_EQ(read("unused"), 14);
  set("count", 5);
  circuit->clock();
  EXPECT_EQ(read("count"), 6);

  set("mine", 3);
  EXPECT_EQ(read("word[71:56]"), 0xAB00);
  set("tick", 1);
  set("theirs", 0xEF);
  circuit->clock();
  EXPECT_EQ(read("word[71:56]"), 0x0EF0);
  EXPECT_EQ(read("ram[3][7:0]"), 0xCD);
  set("mine", 6);
  EXPECT_EQ(read("word[71:56]"), 0);
}

TEST(LabSimulation, TakesEverydaySystemVerilog) {
  const std::string package = R"(package defs;
    localparam int CELLS = 9, HIDDEN = 1;
    typedef enum logic [1:0] {IDLE, BUSY = 2} state_t;
    function automatic [3:0] twice(input [3:0] found); 
      case (found)
        0, 1: return 0;
        default: if (found > 7) begin return 15; end else return 2 * found;
      endcase
    endfunction
  endpackage)";
  const Design design = import({{"p.sv", player_around(R"(
    import defs::*;
    localparam HIDDEN = 5;
    state_t state;
    assign state = state_t'(theirs + 1);
    wire [3:0] doubled = twice(HIDDEN);
    wire [7:0] wide = defs::state_t'(-1) + (int'(mine) - 600 < 0);
    integer i;
    logic [3:0] found;
    always_comb begin
      found = 0;
      unique if (state == BUSY) for (i = 1; i <= CELLS; i++) found += mine[i];
      if (tick) assert (found < 9); else found += 8;
      sane: assert (found < 9) $display("good"); else begin $error("bad"); end
    end
    assert property (@(posedge clk) disable iff (clear) my_turn |=> played) else $fatal;
    always_comb unique case (1'b1)
      mine[1]: choice = 1;
      mine[2]: choice = 2;
      default: choice = found;
    endcase)")},
                                {"defs.sv", package}});
  EXPECT_THAT(design.warnings, testing::IsEmpty());

  const auto circuit = compile(design)();
  circuit->signal("mine").write(0b100000011);
  circuit->signal("theirs").write(5);
  circuit->settle();
  const auto read = [&](const char* net) { return circuit->signal(net).read(); };
  EXPECT_EQ(read("state"), 2);
  EXPECT_EQ(read("doubled"), 10);
  EXPECT_EQ(read("wide"), 4);
  EXPECT_EQ(read("found"), 3 + 8);
  EXPECT_EQ(read("choice"), 1);
}

TEST(LabSynthesis, CountsCellsAndWritesVerilog) {
  const Design design =
      import({{"p.v", player_around("reg [7:0] unused; always @(posedge clk) begin unused <= "
                                    "unused + 1; choice <= mine[4:1] ^ theirs[4:1]; end")}});
  Problems warnings;
  const Size size = measure(design, warnings).value_or(Size{});
  EXPECT_EQ(size.luts, 4);
  EXPECT_EQ(size.flip_flops, 4);
  EXPECT_EQ(import({{"flat.v", to_verilog(design, "flat")}}, {.top = "flat"}).fingerprint,
            design.fingerprint);
}

}  // namespace
}  // namespace gamechip::lab::test
