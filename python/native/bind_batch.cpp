// EpisodeBatch for Python. Its long calls release the GIL.
#include <mutex>
#include <tuple>

#include <nanobind/stl/array.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include "arguments.hpp"
#include "bindings.hpp"
#include "episode_batch.hpp"
#include "observation.hpp"

namespace coil::python {
namespace {

using nb::literals::operator""_a;
using Names = std::vector<std::string>;

// Python's threads take turns at it.
class SharedBatch {
 public:
  SharedBatch(const Game& game, const Names& agents, int matches, const std::string& form,
              const std::array<float, 4>& weights, int threads)
      : batch_(checked_options(game, agents), matches,
               static_cast<agent::Form>(checked_choice("observation", form, agent::kForms)),
               {weights[0], weights[1], weights[2], weights[3]}, threads) {}

  int threads() const { return batch_.threads(); }

  void reset(const std::vector<std::optional<std::uint64_t>>& seeds, const Array& observations,
             const Array& stats) {
    const Outputs outputs = outputs_of(observations, stats);
    without_gil([&] { batch_.reset(seeds, outputs); });
  }

  void step(const Array& actions, const Array& observations, const Array& stats,
            const Array& rewards, const Array& terminated, const Array& truncated) {
    const std::size_t rows = batch_.rows();
    const std::span<const float> numbers(data_of<float>(actions, 2 * rows), 2 * rows);
    Outputs outputs = outputs_of(observations, stats);
    outputs.rewards = data_of<float>(rewards, rows);
    outputs.terminated = data_of<bool>(terminated, rows);
    outputs.truncated = data_of<bool>(truncated, rows);
    without_gil([&] { batch_.step(numbers, outputs); });
  }

  // Whatever the batch's own form is.
  void picture(std::size_t match, std::size_t agent, const Array& out) {
    check_agent(agent);
    auto* picture = data_of<agent::Picture>(out, 1);
    without_gil([&] {
      write_observation(batch_.episode(match).view(agent), agent::Form::kPicture, picture);
    });
  }

  void forfeit(std::size_t match, std::size_t agent) {
    check_agent(agent);
    without_gil([&] { batch_.episode(match).forfeit(agent); });
  }

  bool is_over(std::size_t match) {
    return without_gil([&] { return batch_.episode(match).is_over(); });
  }
  std::uint64_t seed(std::size_t match) {
    return without_gil([&] { return batch_.episode(match).seed(); });
  }
  std::uint64_t hash(std::size_t match) {
    return without_gil([&] { return batch_.episode(match).match().hash(); });
  }

  // The fields of Python's Result.
  auto results(std::size_t match) {
    const agent::EpisodeOptions& options = batch_.options();
    std::vector<std::tuple<std::string, int, int, int, int, int, int, double>> rows;
    without_gil([&] {
      for (const agent::Progress& progress : batch_.episode(match).progress()) {
        const match::Score& score = progress.score;
        rows.emplace_back(options.name_of(rows.size()), score.place, score.team, score.points,
                          score.kills, score.deaths, score.best_mass, progress.mean_mass());
      }
    });
    return rows;
  }

  nb::bytes replay(std::size_t match, std::size_t player) {
    check_range("follow", static_cast<double>(player), 0, last_of(batch_.options().players()));
    const std::string file =
        without_gil([&] { return write_file(batch_.episode(match).to_replay(player)); });
    return nb::bytes(file.data(), file.size());
  }

 private:
  static double last_of(std::size_t count) { return static_cast<double>(count) - 1; }
  void check_agent(std::size_t agent) const {
    check_range("agent", static_cast<double>(agent), 0, last_of(batch_.options().agents.size()));
  }

  template <class Work>
  std::invoke_result_t<Work> without_gil(const Work& work) {
    const nb::gil_scoped_release released;
    const std::lock_guard lock(mutex_);
    return work();
  }

  Outputs outputs_of(const Array& observations, const Array& stats) const {
    return {data_of<std::byte>(observations, batch_.rows() * bytes_of(batch_.form())),
            data_of<Stats>(stats, batch_.rows())};
  }

  EpisodeBatch batch_;
  std::mutex mutex_;
};

}  // namespace

void bind_batch(nb::module_& module) {
  nb::class_<Game>(module, "Game")
      .def(nb::init<std::string, std::optional<int>, int, double, std::string,
                    std::map<std::string, RuleValue>, Names>(),
           "mode"_a, "teams"_a.none(), "seconds"_a, "step_seconds"_a, "preset"_a, "rules"_a,
           "bots"_a);
  nb::class_<SharedBatch>(module, "Batch")
      .def(nb::init<const Game&, const Names&, int, const std::string&, const std::array<float, 4>&,
                    int>())
      .def_prop_ro("threads", &SharedBatch::threads)
      .def("reset", &SharedBatch::reset)
      .def("step", &SharedBatch::step)
      .def("picture", &SharedBatch::picture)
      .def("forfeit", &SharedBatch::forfeit)
      .def("is_over", &SharedBatch::is_over)
      .def("seed", &SharedBatch::seed)
      .def("hash", &SharedBatch::hash)
      .def("results", &SharedBatch::results)
      .def("replay", &SharedBatch::replay);
}

}  // namespace coil::python
