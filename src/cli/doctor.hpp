// `coil doctor`: checks a set-up, and says what to change.
#pragma once

namespace CLI {
class App;
}

namespace coil::cli {

void add_doctor_command(CLI::App& app);

}  // namespace coil::cli
