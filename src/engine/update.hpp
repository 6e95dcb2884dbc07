// The message that brings a viewer's copy of a registry up to date.
#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "engine/packet.hpp"
#include "engine/registry.hpp"

namespace coil::engine {

// A viewer refuses a deeper tree.
inline constexpr int kMaxTreeDepth = 32;

template <class Registry>
struct Record;

// One entity, whole. Sending only the component that was edited would not do: a viewer has by then
// computed the others from its old value.
template <class... Parts>
struct Record<Registry<Parts...>> {
  static Record of(const Registry<Parts...>& registry, Id id) {
    const auto copy = []<class Part>(const Part* part) -> std::optional<Part> {
      if (Replicated<Part> && part != nullptr) return *part;
      return std::nullopt;
    };
    return {id, registry.parent(id), {copy(registry.template find<Parts>(id))...}};
  }

  Id id;
  Id parent;
  std::tuple<std::optional<Parts>...> parts;
};

template <class Stream, class... Parts>
bool serialize(Stream& stream, Record<Registry<Parts...>>& record) {
  const auto field = [&]<class Part>(std::optional<Part>& part) {
    if constexpr (Replicated<Part>) return serialize_optional(stream, part);
    return true;
  };
  return serialize(stream, record.id) && record.id && serialize(stream, record.parent) &&
         (field(std::get<std::optional<Parts>>(record.parts)) && ...);
}

template <class Registry>
struct Update {
  bool empty() const { return gone.empty() && records.empty(); }

  std::vector<Id> gone;                   // each with all below it; before the records
  std::vector<Record<Registry>> records;  // new and changed alike, parents first
};

template <class Stream, class Registry>
bool serialize(Stream& stream, Update<Registry>& update) {
  return serialize_list(stream, update.gone, kMaxEntities) &&
         serialize_list(stream, update.records, kMaxEntities);
}

}  // namespace coil::engine
