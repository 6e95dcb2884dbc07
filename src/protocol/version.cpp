#include "protocol/version.hpp"

#include "engine/hash.hpp"
#include "match/mode.hpp"

namespace coil::protocol {

std::uint32_t compatibility_id(std::uint32_t simulation) {
  std::uint32_t id = engine::hash_of(kWireVersion, simulation);
  for (const std::string_view mode : match::kModeKeys) {
    id = engine::hash_of(id, engine::hash_bytes(std::span(mode)));
  }
  return id;
}

}  // namespace coil::protocol
