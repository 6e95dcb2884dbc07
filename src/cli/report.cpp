#include "cli/report.hpp"

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

namespace coil::cli {
namespace {

// Boost.JSON would write 0.25 as 2.5E-1.
std::string json_of(const boost::json::value& value) {
  if (value.is_double()) return fmt::format("{:.3f}", value.get_double());
  if (!value.is_object()) return serialize(value);
  std::vector<std::string> members;
  for (const auto& [key, member] : value.get_object()) {
    members.push_back(boost::json::serialize(key) + ':' + json_of(member));
  }
  return fmt::format("{{{}}}", fmt::join(members, ","));
}

void print_lines(const boost::json::object& report, int indent) {
  for (const auto& [key, value] : report) {
    const std::string label = std::string(indent, ' ').append(key);
    if (value.is_object()) {
      fmt::print("{}\n", label);
      print_lines(value.get_object(), indent + 2);
    } else {
      fmt::print("{:<28}{}\n", label,
                 value.is_string() ? value.get_string().c_str() : json_of(value));
    }
  }
}

}  // namespace

void print_report(const boost::json::object& report, bool json) {
  if (json) {
    fmt::print("{}\n", json_of(report));
  } else {
    print_lines(report, 0);
  }
}

}  // namespace coil::cli
