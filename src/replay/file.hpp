// The .coil file: a replay, and after it the gzipped module that can play it.
//
// Every release reads this layout, and so do the modules in files that exist. It never changes.
// What may change is inside Part::data, which only a build with the same playback_id() can read.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/transport.hpp"

namespace coil::replay {

inline constexpr std::size_t kMaxFileBytes = 64 << 20;
inline constexpr std::size_t kMaxModuleBytes = 8 << 20;  // unpacked

// Names are kept apart from the game, so that one can be taken out of a replay of any version.
struct Name {
  std::string text;
  std::int64_t account = 0;  // never in a file
};

// Up to ten seconds of a game.
struct Part {
  std::vector<Name> names;
  std::string data;  // an encoded Block
};

struct Header {
  std::uint32_t playback = 0;
  // The ticks that are shown. A clip needs those before them to reach its start.
  std::uint32_t first_tick = 0;
  std::uint32_t last_tick = UINT32_MAX;
  std::uint32_t subject = 0;     // the player whom the camera follows at first, if any
  std::int64_t recorded_at = 0;  // seconds since 1970, or 0
  std::string title;
};

struct Replay {
  Header header;
  std::vector<Part> parts;
};

enum class Fault : std::uint8_t {
  kNotAReplay,
  kTooLarge,
  kCut,
  kDamaged,
  kNewerFormat,
  kOtherPlayback,
  kDiverges,
};

// A word such as "not_a_replay", by which the page and a stored module name it.
std::string_view key_of(Fault fault);

// The file without its module, which the caller appends.
std::string write_file(const Replay& replay);

struct File {
  Replay replay;
  engine::Bytes module;  // a view of the bytes that were read
};

std::variant<File, Fault> read_file(engine::Bytes bytes);

inline engine::Bytes bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::string text_of(engine::Bytes bytes) {
  return {bytes.begin(), bytes.end()};
}

}  // namespace coil::replay
