// The few operations on ASCII text that settings and HTTP headers share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace coil::server {

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
// The trimmed items between any of the separators, without the empty ones.
std::vector<std::string_view> split(std::string_view list, std::string_view separators);
// Whether it is UTF-8, of at most so many code points, none of them a control character.
bool is_one_line(std::string_view text, int max_characters);
// Someone's text made safe for a terminal or a log: in quotes, escaped, and cut if it is long.
std::string in_quotes(std::string_view text);

}  // namespace coil::server
