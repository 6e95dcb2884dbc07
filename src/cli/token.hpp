// `coil token`: manages API tokens from the shell, whether or not the server is running.
#pragma once

namespace CLI {
class App;
}

namespace coil::cli {

void add_token_command(CLI::App& app);

}  // namespace coil::cli
