// The limit on open files, of which each connection is one.
#pragma once

#include <cstddef>

#include <sys/resource.h>

namespace coil::net {

// Raises it as far as any process may, and returns it. The usual 1,024 is only a starting value.
inline std::size_t raise_open_file_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{limit.rlim_max, limit.rlim_max};
  return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

}  // namespace coil::net
