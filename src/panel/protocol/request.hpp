// A request of the page and its answer, whether or not they travel by HTTP.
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

}  // namespace gamechip::panel
