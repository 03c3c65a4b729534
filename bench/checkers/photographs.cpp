// The share of squares that are read rightly in real photographs, with no help from the rules.
//
//   bench_checkers_photographs bench/checkers/photographs.tsv FOLDER_OF_PHOTOGRAPHS
//
// No photograph has a first picture to go with it. So each square is read with the colours that are
// learned from the other 31 squares of its photograph.
#include <fmt/core.h>

#include "devices/photograph/photograph.hpp"
#include "machines/checkers/camera/camera_block.hpp"
#include "machines/checkers/camera/palette.hpp"
#include "support/files/files.hpp"
#include "support/text/text.hpp"

namespace {

using namespace gamechip;
using namespace gamechip::checkers;

int squares_read(const devices::Photograph& photograph, const Corners& corners,
                 std::string_view labels) {
  const SampleList list(Perspective(shrunk(corners, photograph.scale)), photograph.picture.width,
                        photograph.picture.height);
  const Patches patches = list.patches(CameraBlock().measure(list, photograph.picture));
  Arrangement arrangement{};
  for (int cell = 0; cell < kCells; ++cell)
    arrangement[cell] = static_cast<Holds>(std::string_view(".ab").find(labels.at(cell / 2)));

  int right = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    if (!is_playing(cell)) continue;
    const Palette palette(patches, arrangement, cell);
    if (palette.read(palette.light(patches), cell).best() == arrangement[cell]) ++right;
  }
  return right;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return fmt::print(stderr, "usage: {} LABELS FOLDER\n", argv[0]), 2;
  const std::string table = read_text(argv[1], 1 << 20);
  int right = 0;
  int all = 0;
  for (const std::string_view line : split(table, '\n')) {
    const std::vector<std::string_view> fields = split(line, '\t');
    if (fields.size() != 4 || fields[0] == "file") continue;
    const int read =
        squares_read(devices::read_photograph(std::filesystem::path(argv[2]) / fields[0]),
                     parse_corners(fields[2]), fields[3]);
    fmt::print("{:8} {:8} {} of {}\n", fields[0], fields[1], read, kSquares);
    right += read;
    all += kSquares;
  }
  fmt::print("{} of {} squares, {:.1f}%, against model-labelled squares\n", right, all,
             100.0 * right / all);
}
