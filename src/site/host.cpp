#include "site/host.hpp"

// In host.js. The first call gives the size of the answer, and the second copies it.
extern "C" {
std::size_t host_ask(const char* service, std::size_t service_size, const char* name,
                     std::size_t name_size, const char* bytes, std::size_t size);
void host_copy_answer(char* to);
}

namespace gamechip::site {

std::string ask_host(std::string_view service, std::string_view name, std::string_view bytes) {
  std::string answer(host_ask(service.data(), service.size(), name.data(), name.size(),
                              bytes.data(), bytes.size()),
                     '\0');
  host_copy_answer(answer.data());
  return answer;
}

}  // namespace gamechip::site
