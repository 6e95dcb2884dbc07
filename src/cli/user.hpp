// `coil user`: manages accounts from the shell, whether or not the server is running.
#pragma once

namespace CLI {
class App;
}

namespace coil::cli {

void add_user_command(CLI::App& app);

}  // namespace coil::cli
