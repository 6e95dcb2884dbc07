// `coil backup`, `coil restore` and `coil import`: the commands that take a file.
#pragma once

namespace CLI {
class App;
}

namespace coil::cli {

void add_data_commands(CLI::App& app);

}  // namespace coil::cli
