// `coil bench`: measures the simulation, with no sockets.
#pragma once

namespace CLI {
class App;
}

namespace coil::cli {

void add_bench_command(CLI::App& app);

}  // namespace coil::cli
