// Entities in trees, and their components. It is a plain value: copy it to keep a moment.
#pragma once

#include <cstdint>
#include <span>
#include <tuple>
#include <utility>

#include "engine/bit_stream.hpp"
#include "engine/components.hpp"

namespace coil::engine {

// A component that has a serialize() function is sent to those who see its entity.
template <class Part>
concept Replicated = requires(BitWriter& writer, Part& part) { serialize(writer, part); };

// A component may have any of three steps, which run wherever its entity is made or ends:
//
//   static void init(auto& registry, Id id);       // it has just been added
//   static void late_init(auto& registry, Id id);  // all that was made with it is in place
//   static void destroy(auto& registry, Id id);    // it is about to go; its tree is still whole
//
// A step may change components, but neither makes nor destroys entities.
template <class... Parts>
class Registry {
 public:
  // What a factory is given. A factory is any function of a Builder.
  class Builder {
   public:
    Id id() const { return id_; }

    template <class Part>
    Builder& with(Part part) {
      registry_.attach(id_, std::move(part));
      registry_.template init<Part>(id_);
      return *this;
    }

    template <class Factory>
    Builder& child(Factory&& factory) {
      registry_.build(factory, id_);
      return *this;
    }

   private:
    friend class Registry;
    Builder(Registry& registry, Id id) : registry_(registry), id_(id) {}

    Registry& registry_;
    Id id_;
  };

  void reserve(std::size_t capacity) {
    ids_.reserve(capacity);
    nodes_.reserve(capacity);
    (unsent<Parts>().reserve(capacity), ...);
  }

  // The parent, if there is one, must be alive, and stays the parent for life.
  template <class Factory>
  Id spawn(Factory&& factory, Id parent = {}) {
    const Id root = build(factory, parent);
    each_in_tree(root, [&](Id id) { (late_init<Parts>(id), ...); });
    return root;
  }

  // With all below it. A stale id is ignored.
  void destroy(Id root) {
    if (!alive(root)) return;
    each_in_tree(root, [&](Id id) { (end<Parts>(id), ...); });
    if (const Id above = parent(root)) {
      Id* link = &nodes_[above].first_child;
      while (*link != root)
        link = &nodes_[*link].next_sibling;
      *link = nodes_[root].next_sibling;
    }
    erase(root);
  }

  // For an entity that lacks it.
  template <class Part>
  void add(Id id, Part part) {
    Builder(*this, id).with(std::move(part));
    late_init<Part>(id);
  }

  template <class Part>
  void remove(Id id) {
    end<Part>(id);
    unsent<Part>().remove(id);
    if (Replicated<Part> && alive(id)) ++nodes_[id].revision;
  }

  // Its viewers get the entity again, as it is at the end of the tick.
  template <class Part>
  Part& edit(Id id) {
    if constexpr (Replicated<Part>) ++nodes_[id].revision;
    return unsent<Part>()[id];
  }

  // For a system that viewers run too, so that what it changes needs no sending.
  template <class Part>
  Components<Part>& unsent() {
    return std::get<Components<Part>>(parts_);
  }

  template <class Part>
  const Components<Part>& all() const {
    return std::get<Components<Part>>(parts_);
  }
  template <class Part>
  const Part& get(Id id) const {
    return all<Part>()[id];
  }
  template <class Part>
  const Part* find(Id id) const {
    return all<Part>().find(id);
  }

  bool alive(Id id) const { return nodes_.has(id); }
  std::span<const Id> ids() const { return nodes_.ids(); }
  // Null for a root.
  Id parent(Id id) const { return nodes_[id].parent; }
  // Goes up when a replicated component is edited, added or removed, and when a child is born.
  std::uint32_t revision(Id id) const { return nodes_[id].revision; }

  // Oldest first.
  template <class Visit>
  void each_child(Id id, Visit&& visit) const {
    for (Id child = nodes_[id].first_child; child; child = nodes_[child].next_sibling) {
      visit(child);
    }
  }

  // A parent comes before its children.
  template <class Visit>
  void each_in_tree(Id root, Visit&& visit) const {
    visit(root);
    each_child(root, [&](Id child) { each_in_tree(child, visit); });
  }

  // The oldest child of `id` that has the component, or null.
  template <class Part>
  Id child_with(Id id) const {
    Id child = nodes_[id].first_child;
    while (child && !all<Part>().has(child))
      child = nodes_[child].next_sibling;
    return child;
  }

 private:
  template <class>
  friend class Mirror;

  struct Node {
    Id parent;
    Id first_child;
    Id next_sibling;
    std::uint32_t revision = 0;
  };

  template <class Factory>
  Id build(Factory& factory, Id parent) {
    Builder builder(*this, ids_.create());
    adopt(builder.id(), parent);
    factory(builder);
    return builder.id();
  }

  void adopt(Id id, Id parent) {
    nodes_.add(id, {.parent = parent});
    if (!parent) return;
    ++nodes_[parent].revision;
    Id* link = &nodes_[parent].first_child;
    while (*link)
      link = &nodes_[*link].next_sibling;
    *link = id;
  }

  template <class Part>
  void attach(Id id, Part part) {
    unsent<Part>().add(id, std::move(part));
    if constexpr (Replicated<Part>) ++nodes_[id].revision;
  }

  void erase(Id id) {
    for (Id child = nodes_[id].first_child; child;) {
      erase(std::exchange(child, nodes_[child].next_sibling));
    }
    (unsent<Parts>().remove(id), ...);
    nodes_.remove(id);
    ids_.destroy(id);
  }

  template <class Part>
  void init(Id id) {
    if constexpr (requires { Part::init(*this, id); }) Part::init(*this, id);
  }
  template <class Part>
  void late_init(Id id) {
    if constexpr (requires { Part::late_init(*this, id); }) {
      if (all<Part>().has(id)) Part::late_init(*this, id);
    }
  }
  template <class Part>
  void end(Id id) {
    if constexpr (requires { Part::destroy(*this, id); }) {
      if (all<Part>().has(id)) Part::destroy(*this, id);
    }
  }

  Entities ids_;
  Components<Node> nodes_;
  std::tuple<Components<Parts>...> parts_;
};

}  // namespace coil::engine
