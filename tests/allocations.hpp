// Counts this process's allocations, in any build. Only one source of a program may include it.
#pragma once

#include <cstddef>

namespace coil::testing {
inline std::size_t allocations = 0;
}

#if defined(__has_feature)
#if __has_feature(address_sanitizer) && !defined(__SANITIZE_ADDRESS__)
#define __SANITIZE_ADDRESS__
#endif
#endif

#ifdef __SANITIZE_ADDRESS__
// AddressSanitizer has its own allocator, which calls this for each block.
extern "C" void __sanitizer_malloc_hook(const volatile void* /*block*/, std::size_t /*size*/) {
  ++coil::testing::allocations;
}
#else
// These take the place of the two functions of glibc that operator new calls.
extern "C" void* __libc_malloc(std::size_t size);
extern "C" void* __libc_memalign(std::size_t alignment, std::size_t size);

extern "C" void* malloc(std::size_t size) noexcept {
  ++coil::testing::allocations;
  return __libc_malloc(size);
}

extern "C" void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
  ++coil::testing::allocations;
  return __libc_memalign(alignment, size);
}
#endif
