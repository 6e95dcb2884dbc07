// Reads the members of a JSON object that someone else wrote. A bad one throws a Refusal.
#pragma once

#include <span>

#include <boost/json/value.hpp>

#include "server/base/refusal.hpp"

namespace coil::server {

std::int64_t read_number(const boost::json::value& value, std::string_view name, std::int64_t min,
                         std::int64_t max);
// Returns the value's index in `choices`.
int read_choice(const boost::json::value& value, std::string_view name,
                std::span<const std::string_view> choices);

// A member that is left out is the same as one that is null: no text, or false.
class Fields {
 public:
  explicit Fields(boost::json::object object) : object_(std::move(object)) {}
  static Fields parse(std::string_view text, std::string_view what = "The body");

  const boost::json::value& operator[](std::string_view name) const;
  const boost::json::object& all() const { return object_; }
  bool has(std::string_view name) const { return !(*this)[name].is_null(); }

  std::string text(std::string_view name) const;
  bool flag(std::string_view name) const;
  int number(std::string_view name, int min, int max, int otherwise) const {
    return has(name) ? static_cast<int>(read_number((*this)[name], name, min, max)) : otherwise;
  }
  template <class Choice>
  Choice choice(std::string_view name, std::span<const std::string_view> choices,
                Choice otherwise) const {
    return has(name) ? static_cast<Choice>(read_choice((*this)[name], name, choices)) : otherwise;
  }

 private:
  boost::json::object object_;
};

}  // namespace coil::server
