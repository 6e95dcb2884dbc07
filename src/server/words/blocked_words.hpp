// The words that a host keeps out of names and chat.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace coil::server {

// An entry matches a whole word or phrase, in any case and through lookalike letters, so that
// "ass" leaves "class" alone. A * at either end lets the word go on there. In scripts that put no
// spaces between words, it matches anywhere.
class BlockedWords {
 public:
  static constexpr std::size_t kMaxFileBytes = 256 * 1024;

  // Entries are separated by commas or lines.
  explicit BlockedWords(std::string_view list);

  bool found_in(std::string_view text) const;

 private:
  struct Entry {
    std::string folded;
    std::string skeleton;
    bool open_start;
    bool open_end;
  };

  std::vector<Entry> entries_;
};

}  // namespace coil::server
