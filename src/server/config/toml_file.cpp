#include "server/config/toml_file.hpp"

#include <sstream>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "server/base/files.hpp"
#include "server/base/start_error.hpp"
#include "server/base/text.hpp"
#include "server/config/table.hpp"

namespace coil::server {
namespace {

std::string read_text(const std::string& path) {
  std::string text = read_text_file(path, "settings file", kMaxSettingsFileBytes);
  // This bounds how deep a dotted key can nest, which toml++ does not.
  for (const std::string_view line : split(text, "\n")) {
    if (line.size() > kMaxSettingsLineBytes) {
      throw StartError(
          fmt::format("{}: a line may hold at most {} bytes.", path, kMaxSettingsLineBytes));
    }
  }
  return text;
}

// The value as it would be typed after --set, so that every source is checked by the same code.
std::string text_of(const toml::node& node) {
  if (const auto* string = node.as_string()) return string->get();
  if (const auto* whole = node.as_integer()) return fmt::to_string(whole->get());
  if (const auto* number = node.as_floating_point()) return fmt::to_string(number->get());
  if (const auto* list = node.as_array()) {
    std::vector<std::string> items;
    for (const toml::node& item : *list) {
      items.push_back(text_of(item));
    }
    return fmt::to_string(fmt::join(items, ", "));
  }
  std::ostringstream text;
  text << toml::node_view(node);
  return text.str();
}

void collect(const toml::table& table, const std::string& section, const std::string& path,
             std::vector<Assignment>& assignments) {
  for (const auto& [name, node] : table) {
    const std::string key = section + std::string(name.str());
    if (node.is_table() && section.empty() && find_setting(key) == nullptr) {
      collect(*node.as_table(), key + '.', path, assignments);
    } else {
      assignments.push_back(
          {key, text_of(node), fmt::format("{}:{}", path, name.source().begin.line)});
    }
  }
}

}  // namespace

std::vector<Assignment> read_toml_file(const std::string& path) {
  std::vector<Assignment> assignments;
  try {
    collect(toml::parse(read_text(path)), "", path, assignments);
  } catch (const toml::parse_error& error) {
    throw StartError(fmt::format("{}:{}: this is not valid TOML. {}.", path,
                                 error.source().begin.line, error.description()));
  }
  return assignments;
}

}  // namespace coil::server
