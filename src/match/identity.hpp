// How a match tells one person from another.
#pragma once

#include <cstdint>

namespace coil::match {

using AccountId = std::int64_t;  // 0 for a guest

}  // namespace coil::match
