#include "server/config/nearest_key.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "server/base/text.hpp"
#include "server/config/table.hpp"

namespace coil::server {
namespace {

constexpr std::size_t kMaxComparedBytes = 100;
constexpr int kMaxCloseEdits = 4;

bool alike(char one, char other) {
  const auto separates = [](char letter) {
    return letter == '.' || letter == '-' || letter == '_';
  };
  return one == other || (separates(one) && separates(other));
}

int edit_distance(std::string_view from, std::string_view to) {
  std::vector<int> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    int diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const int changed = diagonal + (alike(letter, to[i - 1]) ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({changed, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

std::string_view without_section(std::string_view key) {
  return key.substr(key.rfind('.') + 1);
}

}  // namespace

// One edit for every four letters, so that a short name does not match just any other.
bool NearestKey::is_close() const {
  return std::cmp_less_equal(edits, 1 + without_section(key).size() / 4) && edits <= kMaxCloseEdits;
}

NearestKey nearest_key(std::string_view wrong) {
  const std::string typed = lower_case(wrong.substr(0, kMaxComparedBytes));
  NearestKey nearest{.edits = std::numeric_limits<int>::max()};
  for (const Setting& setting : settings_table()) {
    const int edits =
        std::min(edit_distance(typed, setting.key),
                 1 + edit_distance(without_section(typed), without_section(setting.key)));
    if (edits < nearest.edits) nearest = {setting.key, edits};
  }
  return nearest;
}

}  // namespace coil::server
