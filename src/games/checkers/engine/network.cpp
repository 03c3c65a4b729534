#include "games/checkers/engine/network.hpp"

#include <algorithm>
#include <cstring>
#include <span>

#include "games/checkers/engine/sealed_file.hpp"
#include "support/embedded_file.hpp"
#include "support/error.hpp"
#include "support/files/files.hpp"

namespace gamechip {
std::span<const EmbeddedFile> checkers_network_files();
}

namespace gamechip::checkers {
namespace {

constexpr SealedFormat kNetworkFormat{"network", 1};

/// Calls `visit` with each array, in the order of the file, and the largest number allowed in it.
void for_each_array(auto& network, const auto& visit) {
  for (auto& row : network.weights) visit(row, kLargestSumWeight);
  visit(network.biases, kLargestSumWeight);
  const auto visit_layer = [&](auto& layer) {
    visit(layer.weights, kLargestWeight);
    visit(layer.biases, kLargestBias);
  };
  for (auto& head : network.heads) {
    visit_layer(head.narrow);
    visit_layer(head.wide);
    visit_layer(head.last);
  }
}

}  // namespace

std::string serialize(const Network& network) {
  std::string contents;
  for_each_array(network, [&](const auto& numbers, int /*largest*/) {
    contents.append(reinterpret_cast<const char*>(numbers.data()), sizeof numbers);
  });
  return kNetworkFormat.seal(contents);
}

std::shared_ptr<const Network> parse_network(std::string_view bytes, std::string_view name) {
  std::string_view rest = kNetworkFormat.open(bytes, name);
  auto network = std::make_shared<Network>();
  for_each_array(*network, [&](auto& numbers, int largest) {
    if (rest.size() < sizeof numbers) throw InputError("{}: the network has too few weights", name);
    std::memcpy(numbers.data(), rest.data(), sizeof numbers);
    rest.remove_prefix(sizeof numbers);
    const auto [least, most] = std::ranges::minmax(numbers);
    if (least < -largest || most > largest) {
      throw InputError("{}: the network has a weight that is out of range", name);
    }
  });
  if (!rest.empty()) throw InputError("{}: the network has too many weights", name);
  return network;
}

std::shared_ptr<const Network> read_network(const std::filesystem::path& path) {
  constexpr std::uint64_t kLargestFile = 5 << 20;
  return parse_network(read_bytes(path, kLargestFile), path.string());
}

std::shared_ptr<const Network> built_in_network() {
  static const auto network =
      parse_network(checkers_network_files().front().bytes, "the built-in network");
  return network;
}

}  // namespace gamechip::checkers
