// Writes an agent's view into a caller's array, in either form.
#pragma once

#include <cstddef>
#include <cstring>
#include <optional>

#include "agent/features.hpp"
#include "agent/picture.hpp"

namespace coil::python {

constexpr std::size_t bytes_of(agent::Form form) {
  return form == agent::Form::kFeatures ? sizeof(agent::Features) : sizeof(agent::Picture);
}

// `out` has bytes_of(form) bytes. With no view, they are all 0.
inline void write_observation(const std::optional<agent::View>& view, agent::Form form, void* out) {
  if (!view) {
    std::memset(out, 0, bytes_of(form));
  } else if (form == agent::Form::kFeatures) {
    write_features(*view, *static_cast<agent::Features*>(out));
  } else {
    write_picture(*view, *static_cast<agent::Picture*>(out));
  }
}

}  // namespace coil::python
