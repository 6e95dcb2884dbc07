#include "room/access.hpp"

#include <algorithm>
#include <utility>

namespace coil::room {
namespace {

constexpr std::size_t kMaxKicks = 1024;
constexpr std::size_t kMaxDismissals = 256;
constexpr std::size_t kMaxAdmitted = 4096;
constexpr std::size_t kMaxCoHosts = 64;

bool lists(const std::deque<match::Identity>& list, const match::Identity& person) {
  return std::ranges::any_of(list, [&](const auto& one) { return one.is_same_person(person); });
}

void add_to(std::deque<match::Identity>& list, const match::Identity& person, std::size_t most) {
  if (list.size() >= most) list.pop_front();
  list.push_back(person);
}

}  // namespace

void Access::add_kick(const match::Identity& person, bool by_stand_in) {
  add_to(by_stand_in ? kicked_by_stand_ins : kicked, person, kMaxKicks);
  set_co_host(person, false);
  // Or the account's other browsers would pass a lock, once logged out.
  if (!by_stand_in) std::erase_if(admitted, [&](const auto& one) { return one.overlaps(person); });
}

void Access::add_admitted(const match::Identity& person) {
  if (std::ranges::count(admitted, person) == 0) add_to(admitted, person, kMaxAdmitted);
}

bool Access::is_admitted(const match::Identity& person) const {
  return lists(admitted, person);
}

void Access::set_co_host(const match::Identity& person, bool co_host) {
  std::erase_if(co_hosts, [&](const auto& one) { return one.is_same_person(person); });
  if (co_host) add_to(co_hosts, person, kMaxCoHosts);
}

bool Access::is_co_host(const match::Identity& person) const {
  return lists(co_hosts, person);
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
