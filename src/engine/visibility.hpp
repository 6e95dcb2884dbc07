// What a camera is told about. Things enter at the inner box and leave only beyond the outer one,
// so whatever wavers on an edge is not sent again and again.
#pragma once

#include <algorithm>

#include "engine/chunks.hpp"

namespace coil::engine {

struct Sight {
  Box inner;
  Box outer;

  // The chunks to hold from now on, given those held so far.
  ChunkRange chunks(const ChunkRange& held) const {
    const ChunkRange must = ChunkRange::over(inner);
    if (held.empty()) return must;
    const ChunkRange may = ChunkRange::over(outer);
    return {ChunkRange{may.low, must.low}.clamp(held.low),
            ChunkRange{must.high, may.high}.clamp(held.high)};
  }
};

}  // namespace coil::engine
