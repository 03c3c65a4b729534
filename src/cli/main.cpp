#include <unistd.h>

#include <iostream>

#include "cli/program.hpp"

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  const gamechip::Console console{std::cin, std::cout, std::cerr, isatty(STDERR_FILENO) != 0};
  return static_cast<int>(gamechip::cli::run_program({argv + 1, argv + argc}, console));
}
