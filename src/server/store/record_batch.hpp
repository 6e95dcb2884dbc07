// Reads many records at once, changes them in memory, and saves them with their scores.
#pragma once

#include <map>
#include <set>

#include "server/store/records.hpp"

namespace coil::server {

struct RecordKey {
  AccountId account = 0;
  Period period = kAllTime;

  friend auto operator<=>(const RecordKey&, const RecordKey&) = default;
};

// To save changes, use it in a transaction that has locked the accounts, or has created them.
class RecordBatch {
 public:
  // The other methods take only these keys. A record that is not stored starts at zero.
  RecordBatch(Sql& sql, const std::set<RecordKey>& keys);

  const Record& at(RecordKey key) const { return records_.at(key); }
  void add(RecordKey key, const Record& added);
  // Takes a game that ended without a death out of the totals. The best size stays, because the
  // snake did reach that size.
  void take_back(RecordKey key, const room::Result& result);
  void save() const;

 private:
  Sql& sql_;
  std::map<RecordKey, Record> records_;
  std::set<RecordKey> changed_;
  std::map<std::pair<RecordKey, Measure>, std::int64_t> scores_;
};

}  // namespace coil::server
