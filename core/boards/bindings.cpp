// The Python face of several boards.
#include <nanobind/nanobind.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "adviser.hpp"

namespace nb = nanobind;
using namespace sieve;
using namespace sieve::boards;

namespace {

auto rows_of(const Ratings& ratings) {
  std::vector<std::tuple<Id, double, double>> rows;
  for (const auto& [guess, outlook] : ratings.rated)
    rows.emplace_back(guess, outlook.loss, outlook.misses);
  return std::pair(rows, ratings.exact);
}

}  // namespace

void bind_boards(nb::module_& module) {
  using Unlocked = nb::call_guard<nb::gil_scoped_release>;
  nb::class_<Adviser>(module, "Adviser")
      .def(
          "__init__",
          [](Adviser* self, const Words& words, std::vector<Ids> open, int spare,
             const Ids& candidates, const std::vector<Weight>& beside_candidates, Ids guesses,
             size_t memory) {
            const Weights weights(words.size(), candidates, beside_candidates);
            for (Ids& set : open) weights.sort(set);
            new (self) Adviser({words, Mode::kNormal, candidates, std::move(guesses), weights},
                               {std::move(open), spare}, memory);
          },
          nb::keep_alive<1, 2>())
      .def(
          "advise",
          [](Adviser& adviser, size_t top, Control& control) {
            return rows_of(adviser.advise(top, control));
          },
          Unlocked())
      .def(
          "rate",
          [](Adviser& adviser, const Ids& guesses, Control& control) {
            return rows_of(adviser.rate(guesses, control));
          },
          Unlocked())
      .def("play", &Adviser::play, Unlocked());
}
