// Values that each get an id when they are added, such as a host's connections.
#pragma once

#include <utility>

#include "engine/components.hpp"

namespace coil::engine {

template <class T>
class Table : Components<T> {
  using Rows = Components<T>;

 public:
  Id add(T value) {
    const Id id = pool_.create();
    Rows::add(id, std::move(value));
    return id;
  }

  // A stale id is ignored.
  void remove(Id id) {
    Rows::remove(id);
    pool_.destroy(id);
  }

  // Calls visit(id, value) for each. `visit` may remove the one that it is given.
  template <class Visit>
  void each_removable(Visit&& visit) {
    // Backwards, because a removal moves the last row into the gap.
    for (std::size_t row = size(); row-- > 0;) {
      visit(ids()[row], rows()[row]);
    }
  }

  using Rows::find;
  using Rows::has;
  using Rows::ids;
  using Rows::rows;
  using Rows::size;
  using Rows::operator[];

 private:
  Entities pool_;
};

}  // namespace coil::engine
