// The viewer's half of replication: applies an update to its copy, and tells a frontend.
//
// A frontend is any object. It is called for those of these that it has, for an entity:
//
//   void appeared(Id);  void changed(Id);  void went(Id);
//
// and for each replicated component, which must have ==:
//
//   void added(Id, const Part&);  void changed(Id, const Part&);  void removed(Id, const Part&);
//
// What goes is reported while it can still be read, and all else once the whole update is in place.
#pragma once

#include <array>
#include <vector>

#include "engine/update.hpp"

namespace coil::engine {

template <class Registry>
class Mirror;

template <class... Parts>
class Mirror<Registry<Parts...>> {
 public:
  using Copy = Registry<Parts...>;

  // False for an update that does not fit what is held: the copy is then of no more use. Entities
  // keep the authority's ids, so a component may name another entity.
  template <class Frontend>
  static bool apply(const Update<Copy>& update, Copy& copy, Frontend& frontend) {
    for (const Id root : update.gone) {
      if (!copy.alive(root)) return false;
      copy.each_in_tree(root, [&](Id id) {
        (tell_removed<Parts>(copy, id, frontend), ...);
        if constexpr (requires { frontend.went(id); }) frontend.went(id);
      });
      copy.destroy(root);
    }

    std::vector<News> all_news;
    for (const Record<Copy>& record : update.records) {
      const bool born = !copy.alive(record.id);
      if (born ? !has_place(copy, record) : copy.parent(record.id) != record.parent) return false;
      if (born) copy.adopt(record.id, record.parent);
      all_news.push_back({record.id, born, {take<Parts>(record, copy, frontend)...}});
    }
    for (const News& news : all_news) {
      std::size_t nth = 0;
      ((news.changes[nth++] == Change::kAdded ? copy.template late_init<Parts>(news.id) : void()),
       ...);
    }
    for (const News& news : all_news) {
      tell(news, copy, frontend);
    }
    return true;
  }

 private:
  enum class Change : std::uint8_t { kNone, kAdded, kEdited, kRemoved };

  struct News {
    Id id;
    bool born;
    std::array<Change, sizeof...(Parts)> changes;
  };

  static bool has_place(const Copy& copy, const Record<Copy>& record) {
    if (copy.nodes_.has_index(record.id.index)) return false;
    int depth = 1;
    for (Id above = record.parent; above; above = copy.parent(above)) {
      if (!copy.alive(above) || ++depth > kMaxTreeDepth) return false;
    }
    return true;
  }

  template <class Part, class Frontend>
  static Change take(const Record<Copy>& record, Copy& copy, Frontend& frontend) {
    if constexpr (Replicated<Part>) {
      const std::optional<Part>& fresh = std::get<std::optional<Part>>(record.parts);
      Part* held = copy.template unsent<Part>().find(record.id);
      if (fresh && held != nullptr) {
        // Through the codec, so that members which are not sent keep what the steps gave them.
        const Part was = *held;
        BitWriter bits;
        decode(encode(*fresh, bits), *held);
        return was == *held ? Change::kNone : Change::kEdited;
      }
      if (fresh) {
        copy.attach(record.id, *fresh);
        copy.template init<Part>(record.id);
        return Change::kAdded;
      }
      if (held != nullptr) {
        tell_removed<Part>(copy, record.id, frontend);
        copy.template remove<Part>(record.id);
        return Change::kRemoved;
      }
    }
    return Change::kNone;
  }

  template <class Frontend>
  static void tell(const News& news, const Copy& copy, Frontend& frontend) {
    if constexpr (requires { frontend.appeared(news.id); }) {
      if (news.born) frontend.appeared(news.id);
    }
    std::size_t nth = 0;
    (tell(news.id, copy.template find<Parts>(news.id), news.changes[nth++], frontend), ...);
    if constexpr (requires { frontend.changed(news.id); }) {
      if (!news.born && news.changes != decltype(news.changes){}) frontend.changed(news.id);
    }
  }

  template <class Part, class Frontend>
  static void tell(Id id, const Part* part, Change change, Frontend& frontend) {
    if (part == nullptr) return;
    if constexpr (requires { frontend.added(id, *part); }) {
      if (change == Change::kAdded) frontend.added(id, *part);
    }
    if constexpr (requires { frontend.changed(id, *part); }) {
      if (change == Change::kEdited) frontend.changed(id, *part);
    }
  }

  template <class Part, class Frontend>
  static void tell_removed(const Copy& copy, Id id, Frontend& frontend) {
    const Part* part = copy.template find<Part>(id);
    if constexpr (Replicated<Part> && requires { frontend.removed(id, *part); }) {
      if (part != nullptr) frontend.removed(id, *part);
    }
  }
};

}  // namespace coil::engine
