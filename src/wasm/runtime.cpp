// Replaces the parts of the C and C++ libraries that would print or ask the host for entropy, so
// that the module imports nothing.
#include <cstdint>
#include <version>

extern "C" {

std::uintptr_t __stack_chk_guard = 0x0c011c01;

[[noreturn]] void __stack_chk_fail() {
  __builtin_trap();
}

[[noreturn]] void abort_message(const char* /*format*/, ...) {
  __builtin_trap();
}
}

_LIBCPP_BEGIN_NAMESPACE_STD

[[noreturn]] void __libcpp_verbose_abort(const char* /*format*/, ...) {
  __builtin_trap();
}

_LIBCPP_END_NAMESPACE_STD
