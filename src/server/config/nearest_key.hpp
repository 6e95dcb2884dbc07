// Guesses which setting a wrong key was meant to be.
#pragma once

#include <string_view>

namespace coil::server {

struct NearestKey {
  // Whether it is worth suggesting.
  bool is_close() const;

  std::string_view key;
  int edits;  // letters to add, drop or change; a wrong or missing section counts as one
};

// Case does not matter, and ".", "-" and "_" count as the same.
NearestKey nearest_key(std::string_view wrong);

}  // namespace coil::server
