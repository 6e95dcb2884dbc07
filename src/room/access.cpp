#include "room/access.hpp"

#include <algorithm>
#include <utility>

namespace coil::room {
namespace {

constexpr std::size_t kMaxKicks = 1024;
constexpr std::size_t kMaxDismissals = 256;

}  // namespace

void Access::add_kick(const match::Identity& person, bool by_stand_in) {
  std::deque<match::Identity>& list = by_stand_in ? kicked_by_stand_ins : kicked;
  if (list.size() >= kMaxKicks) list.pop_front();
  list.push_back(person);
}

bool Access::is_kicked(const match::Identity& person) const {
  const auto overlaps = [&](const match::Identity& listed) { return listed.overlaps(person); };
  return std::ranges::any_of(kicked, overlaps) ||
         std::ranges::any_of(kicked_by_stand_ins, overlaps);
}

void Access::add_dismissal(Dismissed entry) {
  if (dismissed.size() >= kMaxDismissals) dismissed.pop_front();
  dismissed.push_back(std::move(entry));
}

const Dismissed* Access::dismissal_of(const std::string& token) const {
  const auto found = std::ranges::find(dismissed, token, &Dismissed::token);
  return found == dismissed.end() ? nullptr : &*found;
}

}  // namespace coil::room
