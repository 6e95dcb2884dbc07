// The `coil` program: one subcommand for each job.
#include <csignal>
#include <cstdio>

#include <CLI/CLI.hpp>

#include "cli/bench.hpp"
#include "cli/config.hpp"
#include "cli/data.hpp"
#include "cli/doctor.hpp"
#include "cli/load.hpp"
#include "cli/replay.hpp"
#include "cli/serve.hpp"
#include "cli/token.hpp"
#include "cli/user.hpp"
#include "server/base/log.hpp"

int main(int argc, char** argv) {
  std::signal(SIGXFSZ, SIG_IGN);  // so that a limit on file sizes is an error like a full disk
  CLI::App app("Coil, a multiplayer snake arena.", "coil");
  app.set_version_flag("--version", "coil " COIL_VERSION);
  app.require_subcommand(0, 1);
  app.footer(
      "To start:\n"
      "  coil serve                  play on this machine, at http://127.0.0.1:8080/\n"
      "  coil serve --host 0.0.0.0   let others on the network join\n"
      "  coil serve --domain NAME    a public site, with HTTPS\n"
      "  coil serve --help           every setting");
  coil::cli::add_serve_command(app);
  coil::cli::add_user_command(app);
  coil::cli::add_token_command(app);
  coil::cli::add_config_command(app);
  coil::cli::add_doctor_command(app);
  coil::cli::add_data_commands(app);
  coil::cli::add_replay_command(app);
  coil::cli::add_load_command(app);
  coil::cli::add_bench_command(app);

  int status = 0;
  try {
    app.parse(argc, argv);
    if (app.get_subcommands().empty()) std::fputs(app.help().c_str(), stdout);
  } catch (const CLI::ParseError& error) {
    status = app.exit(error) == 0 ? 0 : 2;
  } catch (const std::exception& error) {
    coil::server::print_error(std::string("coil: ") + error.what() + '\n');
    status = 1;
  }
  coil::server::flush_output();
  return status;
}
