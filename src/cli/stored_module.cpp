#include "cli/stored_module.hpp"

#include <algorithm>
#include <future>
#include <optional>
#include <thread>

#include <boost/json/parse.hpp>
#define ZLIB_CONST
#include <zlib.h>

#include "cli/interpreter/wasm_instance.hpp"

namespace coil::cli {
namespace {

using replay::Fault;

// The interpreter cannot be interrupted, so this ends the program if it is not destroyed in time.
class Deadline {
 public:
  explicit Deadline(std::chrono::seconds limit)
      : watchdog_([limit, met = met_.get_future()] {
          if (met.wait_for(limit) == std::future_status::ready) return;
          std::fputs("coil: Cannot play the replay: its module does not end.\n", stderr);
          std::_Exit(1);
        }) {}
  ~Deadline() { met_.set_value(); }

 private:
  std::promise<void> met_;
  std::jthread watchdog_;
};

// src/wasm/replay_exports.cpp describes the functions.
boost::json::object ask(WasmInstance& instance, std::string_view function) {
  const std::uint32_t size = instance.call(function);
  return boost::json::parse({instance.memory(instance.call("replay_output"), size), size})
      .as_object();
}

}  // namespace

std::variant<std::string, Fault> unpack_module(engine::Bytes gzipped) {
  constexpr int kGzipWindow = 16 + MAX_WBITS;
  std::string module(replay::kMaxModuleBytes, '\0');
  z_stream stream{.next_in = gzipped.data(),
                  .avail_in = static_cast<uInt>(gzipped.size()),
                  .next_out = reinterpret_cast<Bytef*>(module.data()),
                  .avail_out = static_cast<uInt>(module.size())};
  inflateInit2(&stream, kGzipWindow);
  const int status = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  if (status == Z_BUF_ERROR && stream.avail_in == 0) return Fault::kCut;
  if (status != Z_STREAM_END || stream.avail_in > 0) return Fault::kDamaged;
  module.resize(stream.total_out);
  return module;
}

std::variant<ReplayEnd, Fault> play_with_module(std::string_view module, std::string_view file,
                                                std::size_t parts) try {
  using std::chrono::seconds;
  // Both are several times what the interpreter needs, even for a room of a thousand.
  std::optional<Deadline> deadline(seconds(5 + file.size() / 200'000));
  WasmInstance instance(module);
  instance.call("_initialize");
  const std::uint32_t input =
      instance.call("replay_input", {static_cast<std::uint32_t>(file.size())});
  std::ranges::copy(file, instance.memory(input, file.size()));
  if (ask(instance, "replay_open").contains("fault")) return Fault::kDamaged;
  deadline.emplace(seconds(5 + parts * 5 + file.size() / 2000));
  const boost::json::object end = ask(instance, "replay_check");
  if (const auto* fault = end.if_contains("fault"))
    return fault->as_string() == key_of(Fault::kDiverges) ? Fault::kDiverges : Fault::kDamaged;
  return ReplayEnd{end.at("ticks").to_number<std::uint32_t>(),
                   std::stoull(std::string(end.at("hash").as_string()))};
} catch (const std::exception&) {
  return Fault::kDamaged;
}

}  // namespace coil::cli
