#include "server/words/generated_names.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "server/base/secrets.hpp"
#include "server/base/text.hpp"

namespace coil::server {
namespace {

constexpr auto kQualities = std::to_array<std::string_view>(
    {"Amber",  "Brave", "Bright", "Calm",   "Clever", "Cosmic", "Daring", "Eager",
     "Gentle", "Happy", "Jolly",  "Kind",   "Lucky",  "Merry",  "Mighty", "Nimble",
     "Polar",  "Proud", "Quick",  "Silver", "Sunny",  "Swift",  "Tidy",   "Wise"});
constexpr auto kCreatures = std::to_array<std::string_view>(
    {"Adder", "Badger", "Boa",    "Cobra",  "Comet", "Dolphin", "Dragon", "Falcon",
     "Gecko", "Heron",  "Koala",  "Lemur",  "Lynx",  "Mamba",   "Newt",   "Otter",
     "Owl",   "Panda",  "Puffin", "Python", "Robin", "Tiger",   "Turtle", "Viper"});
// No three-digit number made of these digits has a rude meaning.
constexpr std::string_view kNameDigits = "2357";

auto pick(const auto& choices) {
  return choices[random_number() % choices.size()];
}

}  // namespace

std::string generate_name() {
  return fmt::format("{} {} {}{}{}", pick(kQualities), pick(kCreatures), pick(kNameDigits),
                     pick(kNameDigits), pick(kNameDigits));
}

bool is_generated_name(std::string_view name) {
  const std::vector<std::string_view> words = split(name, " ");
  return words.size() == 3 && std::ranges::count(kQualities, words[0]) > 0 &&
         std::ranges::count(kCreatures, words[1]) > 0 && words[2].size() == 3 &&
         words[2].find_first_not_of(kNameDigits) == std::string_view::npos;
}

}  // namespace coil::server
