// The authority's half of replication: what one viewer has been told, and what it lacks.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "engine/update.hpp"

namespace coil::engine {

template <class Registry>
class Viewer {
 public:
  // Fills `update` so that the viewer then holds these trees, as they are now, and nothing else.
  void look(const Registry& registry, std::span<const Id> roots, Update<Registry>& update) {
    update.gone.clear();
    update.records.clear();
    seen_.clear();
    for (const Id root : roots) {
      registry.each_in_tree(root, [&](Id id) {
        seen_.push_back({id, registry.parent(id), registry.revision(id)});
        const Known* known = find(known_, id);
        if (known != nullptr && known->revision == registry.revision(id)) return;
        update.records.push_back(Record<Registry>::of(registry, id));
      });
    }
    std::ranges::sort(seen_, {}, index_of);
    for (const Known& known : known_) {
      const bool goes_with_parent = known.parent && find(seen_, known.parent) == nullptr;
      if (!goes_with_parent && find(seen_, known.id) == nullptr) update.gone.push_back(known.id);
    }
    known_.swap(seen_);
  }

  // Whether anything that it holds has changed or ended. Far cheaper than a look.
  bool outdated(const Registry& registry) const {
    return std::ranges::any_of(known_, [&](const Known& known) {
      return !registry.alive(known.id) || registry.revision(known.id) != known.revision;
    });
  }

  bool holds(Id id) const { return find(known_, id) != nullptr; }

 private:
  struct Known {
    Id id;
    Id parent;
    std::uint32_t revision;
  };

  static std::uint32_t index_of(const Known& known) { return known.id.index; }

  static const Known* find(const std::vector<Known>& list, Id id) {
    const auto found = std::ranges::lower_bound(list, id.index, {}, index_of);
    return found != list.end() && found->id == id ? &*found : nullptr;
  }

  std::vector<Known> known_;  // by index
  std::vector<Known> seen_;
};

}  // namespace coil::engine
