#include "server/cluster/directory.hpp"

#include <algorithm>
#include <tuple>

namespace coil::server {
namespace {

// Returns an index into `rooms`, or rooms.size() if no public room has a free seat.
std::size_t fullest_with_a_seat(const std::vector<RoomSummary>& rooms, match::ModeIndex mode) {
  std::size_t best = rooms.size();
  for (std::size_t i = 0; i < rooms.size(); ++i) {
    const RoomSummary& room = rooms[i];
    if (room.is_private || room.overloaded || room.taken >= room.seats ||
        room.plan.mode_index() != mode)
      continue;
    if (best == rooms.size() || room.taken > rooms[best].taken) best = i;
  }
  return best;
}

// The lowest rank wins. All nodes rank alike, so the first two players meet whichever node they
// ask.
auto rank_for_player(const NodeEntry& node, match::ModeIndex mode) {
  const std::size_t room = fullest_with_a_seat(node.rooms, mode);
  const bool has_seat = room < node.rooms.size();
  return std::tuple(node.draining, !has_seat && !node.has_space,
                    has_seat ? -node.rooms[room].taken : 0, node.people(), node.name);
}

}  // namespace

bool NodeEntry::has_seat(match::ModeIndex mode) const {
  return fullest_with_a_seat(rooms, mode) < rooms.size();
}

int NodeEntry::people() const {
  int sum = 0;
  for (const RoomSummary& room : rooms) {
    sum += room.taken;
  }
  return sum;
}

void Directory::update(NodeEntry entry, Clock::time_point now) {
  const std::lock_guard lock(mutex_);
  std::erase_if(nodes_,
                [&](const auto& node) { return node.second.expires_at + 10 * kLifetime < now; });
  KnownNode& known = nodes_[entry.name];
  if (entry.serial > known.entry.serial) known = {std::move(entry), now + kLifetime};
}

void Directory::mark_unresponsive(const std::string& node) {
  const std::lock_guard lock(mutex_);
  if (nodes_.contains(node)) nodes_[node].unresponsive = true;
}

bool Directory::has_unresponsive(Clock::time_point now) const {
  const std::lock_guard lock(mutex_);
  return std::ranges::any_of(nodes_, [&](const auto& node) {
    return node.second.unresponsive && node.second.expires_at > now;
  });
}

std::vector<NodeEntry> Directory::nodes(Clock::time_point now) const {
  const std::lock_guard lock(mutex_);
  std::vector<NodeEntry> alive;
  for (const auto& [name, known] : nodes_) {
    if (known.is_live(now)) alive.push_back(known.entry);
  }
  return alive;
}

std::vector<std::string> Directory::names(Clock::time_point now) const {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> alive;
  for (const auto& [name, known] : nodes_) {
    if (known.is_live(now)) alive.push_back(name);
  }
  return alive;
}

// While a room moves, two nodes list it.
std::optional<RoomSummary> Directory::find(std::string_view room_name,
                                           Clock::time_point now) const {
  const std::lock_guard lock(mutex_);
  std::optional<RoomSummary> found;
  for (const auto& [name, known] : nodes_) {
    const auto room = std::ranges::find_if(
        known.entry.rooms, [&](const RoomSummary& one) { return one.is_named(room_name); });
    if (known.expires_at <= now || room == known.entry.rooms.end()) continue;
    if (!found || !known.entry.draining) found = *room;
  }
  return found;
}

std::string Directory::place_player(const NodeEntry& own, match::ModeIndex mode,
                                    Clock::time_point now) {
  const std::lock_guard lock(mutex_);
  NodeEntry* best = nullptr;
  for (auto& [name, known] : nodes_) {
    if (known.is_live(now) &&
        rank_for_player(known.entry, mode) < rank_for_player(best != nullptr ? *best : own, mode)) {
      best = &known.entry;
    }
  }
  if (best == nullptr) return own.name;
  // Counts the seat now, so that a burst of players does not overfill a room between two updates.
  const std::size_t room = fullest_with_a_seat(best->rooms, mode);
  if (room < best->rooms.size()) ++best->rooms[room].taken;
  return best->name;
}

std::vector<std::string> Directory::migration_targets(Clock::time_point now) const {
  std::vector<NodeEntry> alive = nodes(now);
  std::ranges::stable_sort(alive, {}, &NodeEntry::people);
  std::vector<std::string> targets;
  for (const NodeEntry& node : alive) {
    if (!node.draining) targets.push_back(node.name);
  }
  return targets;
}

}  // namespace coil::server
