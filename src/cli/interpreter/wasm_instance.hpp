// A WebAssembly module in an interpreter. It is given no imports, so it can reach nothing but its
// own memory, which is at most 1 GiB.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace coil::cli {

// Everything here throws std::runtime_error if the module is invalid, lacks what is asked for, or
// traps.
class WasmInstance {
 public:
  explicit WasmInstance(std::string_view module);
  ~WasmInstance();

  // Returns 0 for a function that has no result.
  std::uint32_t call(std::string_view name, const std::vector<std::uint32_t>& arguments = {});
  // It lasts until the next call.
  char* memory(std::uint32_t address, std::size_t size);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace coil::cli
