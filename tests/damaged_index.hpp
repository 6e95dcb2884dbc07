// Damage that SQLite's quick check does not find.
#pragma once

#include <string>

namespace coil {

// `database` is a file's bytes, with one account, Adelheid. Its folded name is changed in an index,
// but not in the table.
inline std::string with_damaged_index(std::string database) {
  constexpr std::size_t kPageBytes = 4096;
  constexpr char kIndexLeaf = 10;
  std::size_t place = database.find("adelheid");
  while (database.at(place - place % kPageBytes) != kIndexLeaf) {
    place = database.find("adelheid", place + 1);
  }
  database[place] = 'e';
  return database;
}

}  // namespace coil
