#include "server/base/csv.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "server/base/text.hpp"

namespace coil::server {
namespace {

constexpr std::string_view kZeroWidthSpace = "\u200B";

bool starts_formula(std::string_view text) {
  constexpr std::array kSigns{"=", "+", "-", "@", "\uFF1D", "\uFF0B", "\uFF0D", "\uFF20"};
  text.remove_prefix(std::min(text.find_first_not_of(" \""), text.size()));
  return std::ranges::any_of(kSigns, [&](const char* sign) { return text.starts_with(sign); });
}

// Such as "007", "١٢٣", "€5", "1-2", "(5)", "#N/A", "May 4" and "true".
bool may_be_converted(std::string_view text) {
  constexpr std::array kMonths{"jan", "feb", "mar", "apr", "may", "jun",
                               "jul", "aug", "sep", "oct", "nov", "dec"};
  const std::string lower = lower_case(text);
  if (lower.empty()) return false;
  const UChar32 first = icu::UnicodeString::fromUTF8(text).char32At(0);
  const bool starts_with_word =
      first < 0x80 ? u_isalpha(first) != 0
                   : u_isdigit(first) == 0 && u_charType(first) != U_CURRENCY_SYMBOL;
  const bool has_digit = lower.find_first_of("0123456789") != std::string::npos;
  const auto starts_it = [&](const char* month) { return lower.starts_with(month); };
  return !starts_with_word || starts_formula(text) || lower == "true" || lower == "false" ||
         (has_digit && std::ranges::any_of(kMonths, starts_it));
}

}  // namespace

CsvWriter& CsvWriter::text(std::string_view value) {
  std::string quoted = "\"";
  if (may_be_converted(value)) quoted += kZeroWidthSpace;
  for (std::size_t i = 0; i < value.size(); ++i) {
    quoted.append(value[i] == '"' ? 2 : 1, value[i]);
    // A spreadsheet that expects the other separator would start a cell here.
    const bool may_split = value[i] == ',' || value[i] == ';';
    if (may_split && starts_formula(value.substr(i + 1))) quoted += kZeroWidthSpace;
  }
  return cell(quoted + '"');
}

CsvWriter& CsvWriter::cell(std::string_view value) {
  if (std::exchange(row_has_cell_, true)) csv_ += separator_;
  csv_ += value;
  return *this;
}

void CsvWriter::end_row() {
  csv_ += "\r\n";
  row_has_cell_ = false;
}

}  // namespace coil::server
