// Writes a table as CSV that spreadsheets open with every text as it was typed.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace coil::server {

class CsvWriter {
 public:
  explicit CsvWriter(char separator) : separator_(separator) {}

  // A text that a spreadsheet would take for a formula, a number or a date gets a zero-width space
  // in front. Quotes alone do not stop that, and an apostrophe would show.
  CsvWriter& text(std::string_view value);
  CsvWriter& number(std::int64_t value) { return cell(std::to_string(value)); }
  // For the program's own words and times, which need no quotes.
  CsvWriter& cell(std::string_view value);
  void end_row();

  const std::string& csv() const { return csv_; }

 private:
  char separator_;
  // Without the byte order mark, Excel does not read the file as UTF-8.
  std::string csv_ = "\xEF\xBB\xBF";
  bool row_has_cell_ = false;
};

}  // namespace coil::server
