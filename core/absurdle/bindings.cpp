#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include "host.hpp"
#include "wins.hpp"

namespace nb = nanobind;
using namespace nb::literals;
using namespace sieve;
using absurdle::Wins;

void bind_absurdle(nb::module_& module) {
  module.def("host_reply", [](const Words& words, Id guess, const Ids& candidates) {
    Splitter split(words);
    split.count(guess, Columns(words, candidates));
    return split.pattern(absurdle::kept_group(split, words.length));
  });
  nb::class_<Wins>(module, "Wins")
      .def(nb::init<const Position&, std::optional<Id>, size_t>(), "position"_a, "target"_a.none(),
           "memory"_a, nb::keep_alive<1, 2>())
      .def("find", &Wins::find, nb::call_guard<nb::gil_scoped_release>())
      .def_ro("found", &Wins::found)
      .def_prop_ro("at_least", [](const Wins& wins) {
        return wins.at_least == kNoLimit ? std::nullopt : std::optional(wins.at_least);
      });
}
