// `coil load`: plays against a server with many real WebSocket players, and reports how it went.
#pragma once

namespace CLI {
class App;
}

namespace coil::cli {

void add_load_command(CLI::App& app);

}  // namespace coil::cli
