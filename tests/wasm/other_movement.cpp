// The linker sends the calls of these two functions here, in the other build only.
#include "arena/snake.hpp"

namespace coil::arena {

std::int32_t usual_step(Snake& snake, Body& body, const Rules& rules) asm(
    "__real__ZN4coil5arena4stepERNS0_5SnakeERNS0_4BodyERKNS0_5RulesE");
std::int32_t faster_step(Snake& snake, Body& body, const Rules& rules) asm(
    "__wrap__ZN4coil5arena4stepERNS0_5SnakeERNS0_4BodyERKNS0_5RulesE");
std::uint32_t other_simulation_id() asm("__wrap__ZN4coil5arena13simulation_idEv");

std::int32_t faster_step(Snake& snake, Body& body, const Rules& rules) {
  Rules faster = rules;
  faster.speed_small *= 1.5F;
  return usual_step(snake, body, faster);
}

std::uint32_t other_simulation_id() {
  return 1;
}

}  // namespace coil::arena
