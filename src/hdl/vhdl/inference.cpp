#include "hdl/vhdl/inference.hpp"

#include "hdl/vhdl/buses.hpp"
#include "hdl/vhdl/memories.hpp"
#include "hdl/vhdl/registers.hpp"

namespace gamechip::hdl::vhdl {

void infer_hardware(Module& module, bool is_project) {
  merge_equal_slices(module);
  NetlistEditor editor(module);
  gather_drivers(editor);
  fill_unassigned_bits(editor);
  read_tables_directly(editor);
  if (is_project) {
    infer_memories(editor);
    Buses buses(editor);
    infer_registers(editor);
    buses.connect();
  } else {
    infer_registers(editor);
  }
  bypass_unnamed_signals(module);
  remove_unused_gates(module);
}

}  // namespace gamechip::hdl::vhdl
