#include "replay/block_reader.hpp"

#include "replay/command_codec.hpp"

namespace coil::replay {

std::optional<match::Match> BlockReader::read_keyframe() const {
  std::size_t next = 0;
  const auto name = [&](match::Identity& /*pseudonym*/, std::string& blank) {
    blank = name_at(next++);
  };
  auto read = match::Match::restore(bytes_of(block_->keyframe), name);
  auto* match = std::get_if<match::Match>(&read);
  if (match == nullptr || next > block_->names.size()) return std::nullopt;
  return std::move(*match);
}

bool BlockReader::read_commands(const arena::World& world, std::vector<match::Command>& commands) {
  // Far more than a room can send. A command takes a few bits of a file, and far more memory.
  constexpr std::size_t kMaxCommands = 1 << 18;
  commands.clear();
  ++ticks_read_;
  for (bool more = false; commands_.flag(more) && more;) {
    match::Command& command = commands.emplace_back();
    if (commands.size() > kMaxCommands || !CommandCodec(commands_).serialize(command)) return false;
    auto* join = std::get_if<match::Join>(&command);
    auto* update = std::get_if<match::UpdatePlayer>(&command);
    if (join != nullptr && !read_name(join->profile)) return false;
    if (update != nullptr && !read_name(update->profile)) return false;
  }

  bool steers = false;
  if (!commands_.flag(steers)) return false;
  const auto read_steer = [&](engine::Id snake) {
    std::optional<arena::Steer> steer;
    if (!world.bots.has(snake) && !steering_.serialize(commands_, world, snake, steer))
      return false;
    if (steer) commands.emplace_back(match::SteerSnake{snake, *steer});
    return true;
  };
  return !steers || std::ranges::all_of(world.snakes.ids(), read_steer);
}

bool BlockReader::read_name(match::Profile& profile) {
  std::size_t place = 0;
  if (!commands_.varint(place) || place >= block_->names.size()) return false;
  profile.name = name_at(place);
  return true;
}

// A name has been outside the block, so it may no longer fit the wire.
std::string BlockReader::name_at(std::size_t place) const {
  if (place >= block_->names.size()) return {};
  return sendable(match::Profile{block_->names[place].text}).name;
}

}  // namespace coil::replay
