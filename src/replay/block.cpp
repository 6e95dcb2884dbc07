#include "replay/block.hpp"

#include "arena/version.hpp"
#include "engine/packet.hpp"
#include "match/mode.hpp"

namespace coil::replay {

// These are in the namespace of their types, which is where the list templates look for them.
template <class Stream>
bool serialize(Stream& stream, KillMark& kill) {
  return stream.varint(kill.tick, UINT32_MAX, 7) && stream.signed_varint(kill.killer, INT32_MAX) &&
         stream.signed_varint(kill.victim, INT32_MAX) && stream.varint(kill.names, INT32_MAX);
}

template <class Stream>
bool serialize(Stream& stream, Block& block) {
  constexpr std::uint32_t kMaxTicks = 1 << 12;
  constexpr std::uint32_t kMaxKills = 1 << 16;
  return stream.varint(block.ticks, kMaxTicks) && stream.text(block.keyframe, kMaxFileBytes) &&
         stream.flag(block.jumps) && stream.text(block.commands, kMaxFileBytes) &&
         engine::serialize_list(stream, block.kills, kMaxKills) && stream.bits64(block.hash);
}

std::uint32_t playback_id() {
  // Raise it when the layout of a block, or of a command in it, changes.
  constexpr std::uint32_t kBlockVersion = 1;
  std::uint32_t id = engine::hash_of(kBlockVersion, arena::simulation_id());
  // Commands hold modes and the parts of skins as places in these lists.
  for (const std::string_view mode : match::kModeKeys) {
    id = engine::hash_of(id, engine::hash_bytes(std::span(mode)));
  }
  for (const match::SkinPart& part : match::kSkinParts) {
    id = engine::hash_of(id, part.choices.size());
  }
  return id;
}

Part to_part(const Block& block) {
  engine::BitWriter writer;
  return {block.names, text_of(engine::encode(block, writer))};
}

std::optional<Block> to_block(Part part) {
  Block block{.names = std::move(part.names)};
  const auto fits = [&](const KillMark& kill) {
    return kill.tick <= block.ticks && kill.names + 1 < block.names.size();
  };
  if (!engine::decode(bytes_of(part.data), block) || !std::ranges::all_of(block.kills, fits) ||
      (block.jumps && block.keyframe.empty())) {
    return std::nullopt;
  }
  return block;
}

}  // namespace coil::replay
