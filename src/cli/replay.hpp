// `coil replay`: what can be done with a .coil file.
#pragma once

#include <CLI/App.hpp>

namespace coil::cli {

void add_replay_command(CLI::App& app);

}  // namespace coil::cli
