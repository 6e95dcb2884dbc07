#include "protocol/version.hpp"

#include "arena/version.hpp"
#include "engine/hash.hpp"

namespace coil::protocol {

std::uint32_t compatibility_id() {
  return engine::hash_of(kWireVersion, arena::simulation_id());
}

}  // namespace coil::protocol
