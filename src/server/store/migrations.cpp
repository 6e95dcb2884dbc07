#include "server/store/migrations.hpp"

#include <array>

namespace coil::server {
namespace {

// Ids are random, times are seconds since 1970, and secrets are stored only as hashes.
constexpr std::string_view kAccountsAndRecords = R"(
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

CREATE TABLE accounts (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  folded_name TEXT NOT NULL UNIQUE,
  password_hash TEXT NOT NULL,
  recovery_hash TEXT NOT NULL,
  skin TEXT NOT NULL,
  hides_status INTEGER NOT NULL,
  admin INTEGER NOT NULL,
  suspended_until INTEGER NOT NULL,
  suspension_reason TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  seen_at INTEGER NOT NULL
) STRICT;

CREATE TABLE likenesses (
  likeness TEXT PRIMARY KEY,
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX likenesses_by_account ON likenesses (account);

CREATE TABLE logins (
  token_hash TEXT PRIMARY KEY,
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  created_at INTEGER NOT NULL,
  used_at INTEGER NOT NULL,
  address TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX logins_by_account ON logins (account, used_at);
CREATE INDEX logins_by_use ON logins (used_at);
CREATE INDEX logins_with_address ON logins (created_at) WHERE address <> '';

CREATE TABLE known_browsers (
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  browser TEXT NOT NULL,
  used_at INTEGER NOT NULL,
  PRIMARY KEY (account, browser)
) STRICT, WITHOUT ROWID;
CREATE INDEX known_browsers_by_use ON known_browsers (used_at);

-- It outlives the account, so that importing again does not bring back one that was deleted.
CREATE TABLE imports (source_hash TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE games (
  id INTEGER PRIMARY KEY,
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  ended_at INTEGER NOT NULL,
  size INTEGER NOT NULL,
  kills INTEGER NOT NULL,
  seconds INTEGER NOT NULL,
  died INTEGER NOT NULL
) STRICT;
CREATE INDEX games_by_account ON games (account, ended_at);
CREATE INDEX games_by_age ON games (ended_at);

CREATE TABLE records (
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  period INTEGER NOT NULL,
  games INTEGER NOT NULL,
  kills INTEGER NOT NULL,
  deaths INTEGER NOT NULL,
  best_size INTEGER NOT NULL,
  total_size INTEGER NOT NULL,
  seconds INTEGER NOT NULL,
  PRIMARY KEY (account, period)
) STRICT, WITHOUT ROWID;
CREATE INDEX records_by_period ON records (period) WHERE period > 0;

-- A score is never updated, only deleted and inserted, so two triggers keep score_counts true.
CREATE TABLE scores (
  account INTEGER NOT NULL,
  period INTEGER NOT NULL,
  measure INTEGER NOT NULL,
  score INTEGER NOT NULL,
  PRIMARY KEY (account, period, measure),
  FOREIGN KEY (account, period) REFERENCES records ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_in_order ON scores (period, measure, score DESC);

-- How many have each score (width 1), and a score in each run of 1024. A rank is a short sum of
-- these, however many accounts there are.
CREATE TABLE score_counts (
  period INTEGER NOT NULL,
  measure INTEGER NOT NULL,
  width INTEGER NOT NULL,
  bucket INTEGER NOT NULL,
  holders INTEGER NOT NULL,
  PRIMARY KEY (period, measure, width, bucket)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER count_score AFTER INSERT ON scores BEGIN
  INSERT INTO score_counts VALUES
    (new.period, new.measure, 1, new.score, 1), (new.period, new.measure, 1024, new.score / 1024, 1)
  ON CONFLICT DO UPDATE SET holders = holders + 1;
END;

CREATE TRIGGER uncount_score AFTER DELETE ON scores BEGIN
  UPDATE score_counts SET holders = holders - 1
  WHERE period = old.period AND measure = old.measure AND width = 1 AND bucket = old.score;
  UPDATE score_counts SET holders = holders - 1
  WHERE period = old.period AND measure = old.measure AND width = 1024
    AND bucket = old.score / 1024;
END;
)";

constexpr std::string_view kAdministration = R"(
CREATE INDEX admins ON accounts (id) WHERE admin = 1;

CREATE TABLE edits (setting TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

CREATE TABLE audit (
  id INTEGER PRIMARY KEY,  -- in order
  actor TEXT NOT NULL,
  action TEXT NOT NULL,
  subject TEXT NOT NULL,
  detail TEXT NOT NULL,
  at INTEGER NOT NULL
) STRICT;
CREATE INDEX audit_by_age ON audit (at);

CREATE TABLE sanctions (
  id INTEGER PRIMARY KEY,
  kind INTEGER NOT NULL,
  target TEXT NOT NULL,
  name TEXT NOT NULL,
  reason TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  until INTEGER NOT NULL,
  UNIQUE (target, kind)
) STRICT;

CREATE TABLE reports (
  id INTEGER PRIMARY KEY,
  created_at INTEGER NOT NULL,
  reporter TEXT NOT NULL,
  reporter_name TEXT NOT NULL,
  target TEXT NOT NULL,
  target_name TEXT NOT NULL,
  address TEXT NOT NULL,
  room TEXT NOT NULL,
  reason TEXT NOT NULL,
  chat TEXT NOT NULL
) STRICT;
)";

}  // namespace

Migrations sqlite_migrations() {
  static constexpr std::array kSteps{kAccountsAndRecords, kAdministration, kSanctionIndexes};
  return kSteps;
}

}  // namespace coil::server
