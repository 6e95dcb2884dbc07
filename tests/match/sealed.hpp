// Lets a test change a snapshot without the change showing as damage.
#pragma once

#include "engine/bit_stream.hpp"
#include "match/match.hpp"

namespace coil::match {

// Replaces the last eight bytes by the hash of the others.
inline Snapshot resealed(Snapshot bytes) {
  bytes.resize(std::max<std::size_t>(bytes.size(), 8) - 8);
  engine::BitWriter trailer;
  trailer.bits64(engine::hash_bytes(engine::Bytes(bytes)));
  bytes.insert(bytes.end(), trailer.bytes().begin(), trailer.bytes().end());
  return bytes;
}

}  // namespace coil::match
