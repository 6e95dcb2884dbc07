// `coil serve`: runs the server until it is told to stop.
#pragma once

namespace CLI {
class App;
}

namespace coil::cli {

void add_serve_command(CLI::App& app);

}  // namespace coil::cli
