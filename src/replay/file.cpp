#include "replay/file.hpp"

#include <array>

#include "engine/hash.hpp"
#include "engine/packet.hpp"

namespace coil::replay {

// These are in the namespace of their types, which is where the list templates look for them.
template <class Stream>
bool serialize(Stream& stream, Name& name) {
  constexpr std::uint32_t kMaxNameBytes = 1024;
  return stream.text(name.text, kMaxNameBytes);
}

template <class Stream>
bool serialize(Stream& stream, Part& part) {
  constexpr std::uint32_t kMaxNames = 1 << 18;
  return engine::serialize_list(stream, part.names, kMaxNames) &&
         stream.text(part.data, kMaxFileBytes);
}

template <class Stream>
bool serialize(Stream& stream, Replay& replay) {
  constexpr std::uint32_t kMaxTitleBytes = 1024;
  constexpr std::uint32_t kMaxParts = 1 << 15;
  Header& header = replay.header;
  // A name takes four bits of a file at least, and far more memory.
  std::size_t names_left = std::size_t{1} << 21;
  const auto part = [&](Part& one) {
    if (!serialize(stream, one) || one.names.size() > names_left) return false;
    names_left -= one.names.size();
    return true;
  };
  return stream.bits(header.playback, 32) && stream.bits(header.first_tick, 32) &&
         stream.bits(header.last_tick, 32) && stream.bits(header.subject, 32) &&
         stream.bits64(header.recorded_at) && stream.text(header.title, kMaxTitleBytes) &&
         stream.length(replay.parts, kMaxParts) && std::ranges::all_of(replay.parts, part);
}

namespace {

constexpr std::string_view kSignature = "COILPLAY";
constexpr std::uint32_t kFormat = 1;

// It comes after the signature, and before the replay.
struct Envelope {
  static constexpr std::size_t kBytes = 16;

  std::uint32_t format = kFormat;
  std::uint32_t size = 0;
  std::uint64_t hash = 0;
};

template <class Stream>
bool serialize(Stream& stream, Envelope& envelope) {
  return stream.bits(envelope.format, 32) && stream.bits(envelope.size, 32) &&
         stream.bits64(envelope.hash);
}

}  // namespace

std::string_view key_of(Fault fault) {
  constexpr auto kKeys =
      std::to_array<std::string_view>({"not_a_replay", "too_large", "cut", "damaged",
                                       "newer_format", "other_playback", "diverges"});
  return kKeys[static_cast<std::size_t>(fault)];
}

std::string write_file(const Replay& replay) {
  engine::BitWriter body_writer;
  engine::BitWriter envelope_writer;
  const engine::Bytes body = engine::encode(replay, body_writer);
  const Envelope envelope{.size = static_cast<std::uint32_t>(body.size()),
                          .hash = engine::hash_bytes(body)};
  return std::string(kSignature) + text_of(engine::encode(envelope, envelope_writer)) +
         text_of(body);
}

std::variant<File, Fault> read_file(engine::Bytes bytes) {
  if (bytes.size() > kMaxFileBytes) return Fault::kTooLarge;
  const std::size_t signed_bytes = std::min(bytes.size(), kSignature.size());
  if (bytes.empty() || !kSignature.starts_with(text_of(bytes.first(signed_bytes))))
    return Fault::kNotAReplay;
  bytes = bytes.subspan(signed_bytes);

  Envelope envelope;
  engine::BitReader in(bytes);
  if (!serialize(in, envelope)) return Fault::kCut;
  if (envelope.format != kFormat) return Fault::kNewerFormat;
  bytes = bytes.subspan(Envelope::kBytes);
  if (bytes.size() < envelope.size) return Fault::kCut;

  const engine::Bytes body = bytes.first(envelope.size);
  File file{.module = bytes.subspan(envelope.size)};
  if (engine::hash_bytes(body) != envelope.hash || !engine::decode(body, file.replay))
    return Fault::kDamaged;
  return file;
}

}  // namespace coil::replay
