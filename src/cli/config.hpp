// `coil config`: shows, checks and unsets settings, and writes their reference page.
#pragma once

namespace CLI {
class App;
}

namespace coil::cli {

void add_config_command(CLI::App& app);

}  // namespace coil::cli
