// Prints rtl/checkers/checkers_weights_pkg.sv; see docs/checkers/search.md.

#include <iostream>

#include "games/checkers/chip_trainer/weights.hpp"

int main() {
  namespace chip = gamechip::checkers::chip_trainer;
  std::cout << chip::package_of(chip::train({}));
}
