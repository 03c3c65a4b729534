// What passes between the page and the program, whether or not it travels by HTTP.
#pragma once

#include <map>
#include <string>

namespace gamechip::panel {

struct Request {
  std::string method;
  std::string path;
  std::map<std::string, std::string> query;  ///< Decoded.
  std::string body;

  /// A value of the query; empty if it is absent.
  std::string parameter(const std::string& name) const {
    const auto found = query.find(name);
    return found == query.end() ? "" : found->second;
  }
};

struct Response {
  int status = 200;
  std::string type = "application/json";
  std::string body = "{}";
  std::string download_as;
};

/// What the program tells the page unasked.
struct Message {
  std::string bytes;
  bool is_binary = false;  ///< Otherwise it is JSON.
};

}  // namespace gamechip::panel
