#include "server/words/likeness.hpp"

#include <stdexcept>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>

namespace coil::server {
namespace {

using icu::UnicodeString;

void check_icu(UErrorCode status) {
  if (U_FAILURE(status)) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
}

UnicodeString normal_form(decltype(icu::Normalizer2::getNFKCInstance) form,
                          const UnicodeString& text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = form(status);
  check_icu(status);
  return normalizer->normalize(text, status);
}

UnicodeString fold(const UnicodeString& text) {
  return normal_form(icu::Normalizer2::getNFKCCasefoldInstance, text);
}

UnicodeString skeleton(const UnicodeString& text) {
  UErrorCode status = U_ZERO_ERROR;
  static const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
  UnicodeString result;
  uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, text, result, &status);
  check_icu(status);
  return result;
}

// Check marks too, which could pass for the mark of an account.
UnicodeString without_gaps(const UnicodeString& text) {
  constexpr std::u32string_view kIgnored = U"\u2800✓✔✅☑√🗸🗹";
  UnicodeString result;
  for (std::int32_t at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 code = text.char32At(at);
    if (!u_isUWhiteSpace(code) && kIgnored.find(code) == std::u32string_view::npos)
      result.append(code);
  }
  return result;
}

std::string to_utf8(const UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

}  // namespace

std::string folded(std::string_view text) {
  return to_utf8(fold(UnicodeString::fromUTF8(text)));
}

std::string skeleton_of(std::string_view text) {
  // Twice, as the skeleton of a digit may be a capital.
  return to_utf8(skeleton(fold(skeleton(fold(UnicodeString::fromUTF8(text))))));
}

std::array<std::string, 2> likenesses_of(std::string_view name) {
  const UnicodeString plain =
      without_gaps(normal_form(icu::Normalizer2::getNFKCInstance, UnicodeString::fromUTF8(name)));
  return {skeleton_of(to_utf8(plain)), skeleton_of(to_utf8(skeleton(plain)))};
}

std::string likeness_version() {
  UVersionInfo version;
  u_getUnicodeVersion(version);
  return std::to_string(version[0]) + '.' + std::to_string(version[1]);
}

}  // namespace coil::server
