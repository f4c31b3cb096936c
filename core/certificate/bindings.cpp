// The Python face of the writer and the checker of certificates.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include "writer.hpp"

namespace nb = nanobind;

void bind_certificates(nb::module_& module) {
  using namespace checker;
  using Unlocked = nb::call_guard<nb::gil_scoped_release>;

  nb::exception<Malformed>(module, "Malformed");
  nb::exception<TooLarge>(module, "TooLarge");
  nb::exception<sieve::Disproved>(module, "Disproved");

  nb::class_<Game>(module, "PlainGame")
      .def("__init__", [](Game* self, int length, std::vector<Letter> letters, int mode,
                          Words candidates, int64_t left, Words guesses, Words opening, bool avx2) {
        new (self) Game{length,
                        std::move(letters),
                        Mode(mode),
                        {std::move(candidates), left, {}},
                        std::move(guesses),
                        std::move(opening),
                        avx2};
      });

  nb::class_<Checker>(module, "Checker")
      .def(nb::init<Game, uint64_t>())
      .def_ro_static("BATCH", &kBatch)
      .def("read",
           [](Checker& self, const nb::bytes& lines) { self.read({lines.c_str(), lines.size()}); })
      .def("close", &Checker::close, Unlocked())
      .def("check", &Checker::check, Unlocked())
      .def(
          "bound", [](Checker& self) { return sieve::for_search(self.bound()); }, Unlocked())
      .def("stop", &Checker::stop);

  module.def("write_certificate", [](const Game& game, Cost total, sieve::Search& search,
                                     uint64_t memory, sieve::Control& control) {
    std::string body;
    {
      const nb::gil_scoped_release unlocked;
      body = sieve::write_certificate(game, total, search, memory, control);
    }
    return nb::bytes(body.data(), body.size());
  });
}
