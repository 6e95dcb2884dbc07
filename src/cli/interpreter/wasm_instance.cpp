#include "cli/interpreter/wasm_instance.hpp"

#include <algorithm>
#include <stdexcept>

#include <wabt/binary-reader.h>
#include <wabt/interp/binary-reader-interp.h>
#include <wabt/interp/interp.h>

namespace coil::cli {
namespace {

namespace interp = wabt::interp;

void require(bool holds) {
  if (!holds) throw std::runtime_error("the module is damaged");
}

}  // namespace

struct WasmInstance::Parts {
  interp::Store store;
  interp::Module::Ptr module;
  interp::Instance::Ptr instance;
  interp::Memory::Ptr memory;
};

WasmInstance::WasmInstance(std::string_view module) : parts_(std::make_unique<Parts>()) {
  constexpr std::uint64_t kMaxPages = 1 << 14;  // of 64 KiB
  wabt::Errors errors;
  interp::ModuleDesc code;
  require(Succeeded(
      interp::ReadBinaryInterp("module", module.data(), module.size(), {}, &errors, &code)));
  require(code.imports.empty() && code.memories.size() == 1 &&
          code.memories[0].type.limits.initial <= kMaxPages);
  code.memories[0].type.limits.max = kMaxPages;
  constexpr std::uint64_t kMaxTableRows = 1 << 16;
  require(code.tables.size() <= 1);
  for (interp::TableDesc& table : code.tables) {
    require(table.type.limits.initial <= kMaxTableRows);
    table.type.limits.max = kMaxTableRows;
  }

  interp::Trap::Ptr trap;
  parts_->module = interp::Module::New(parts_->store, code);
  parts_->instance = interp::Instance::Instantiate(parts_->store, parts_->module.ref(), {}, &trap);
  require(!parts_->instance.empty());
  parts_->memory = parts_->store.UnsafeGet<interp::Memory>(parts_->instance->memories().at(0));
}

WasmInstance::~WasmInstance() = default;

std::uint32_t WasmInstance::call(std::string_view name,
                                 const std::vector<std::uint32_t>& arguments) {
  const auto& exports = parts_->module->desc().exports;
  const auto found = std::find_if(exports.begin(), exports.end(),
                                  [&](const auto& one) { return one.type.name == name; });
  require(found != exports.end());
  interp::Func::Ptr function;
  require(Succeeded(
      parts_->store.Get(parts_->instance->exports()[found - exports.begin()], &function)));
  require(function->type().params == interp::ValueTypes(arguments.size(), interp::ValueType::I32));

  interp::Values values;
  for (const std::uint32_t argument : arguments) {
    values.push_back(interp::Value::Make(argument));
  }
  interp::Values results;
  interp::Trap::Ptr trap;
  require(Succeeded(function->Call(parts_->store, values, results, &trap)));
  return results.empty() ? 0 : results[0].Get<std::uint32_t>();
}

char* WasmInstance::memory(std::uint32_t address, std::size_t size) {
  require(parts_->memory->IsValidAccess(address, 0, size));
  return reinterpret_cast<char*>(parts_->memory->UnsafeData()) + address;
}

}  // namespace coil::cli
