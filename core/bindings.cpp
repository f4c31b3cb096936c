// The Python face of the core: numbers in, numbers out, with the GIL released during all real work.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <cstring>

#include "kernels/choice.hpp"
#include "one_step.hpp"
#include "search/beam.hpp"
#include "search/search.hpp"
#include "search/shortlist.hpp"
#include "search/turns.hpp"

namespace nb = nanobind;
using namespace nb::literals;
using namespace sieve;

namespace {

using Unlocked = nb::call_guard<nb::gil_scoped_release>;

using Rows = std::vector<std::tuple<int64_t, Pattern, Id, bool>>;

Rows rows_of(const Tree& tree) {
  Rows rows;
  for (const auto& node : tree)
    rows.emplace_back(node.parent, node.pattern, node.guess, node.is_candidate);
  return rows;
}

auto counts_of(const Funnel& funnel) {
  return std::tuple(funnel.legality, funnel.prefilter, funnel.threshold, funnel.equivalence);
}

// A row for each guess, in the narrowest unsigned numbers that hold a pattern.
template <class Cell>
nb::object patterns_as(const Words& words, const Ids& guesses, const Ids& candidates) {
  Cell* cells = new Cell[guesses.size() * candidates.size()];
  const nb::capsule owner(cells, [](void* held) noexcept { delete[] static_cast<Cell*>(held); });
  {
    const nb::gil_scoped_release unlocked;
    const Columns letters(words, candidates);
    Aligned<Pattern> row(blocks_for(letters.size) * kBlock);
    for (size_t i = 0; i < guesses.size(); ++i) {
      words.kernel.score(words[guesses[i]], words.length, letters.letters.data(), letters.size,
                         row.data());
      std::copy_n(row.data(), letters.size, cells + i * letters.size);
    }
  }
  return nb::ndarray<nb::memview, Cell>(cells, {guesses.size(), candidates.size()}, owner).cast();
}

nb::object patterns_of(const Words& words, const Ids& guesses, const Ids& candidates) {
  if (words.winning_pattern() <= UINT8_MAX) return patterns_as<uint8_t>(words, guesses, candidates);
  if (words.winning_pattern() <= UINT16_MAX)
    return patterns_as<uint16_t>(words, guesses, candidates);
  return patterns_as<uint32_t>(words, guesses, candidates);
}

void bind_words(nb::module_& module) {
  module.def("kernels", [] {
    std::vector<std::string> names;
    for (const Kernel* kernel : runnable_kernels()) names.push_back(kernel->name);
    return names;
  });

  nb::class_<Words>(module, "Words")
      .def("__init__",
           [](Words* self, size_t kernel, int length, const nb::bytes& packed) {
             std::vector<Letter> letters(packed.size() / sizeof(Letter));
             std::memcpy(letters.data(), packed.c_str(), packed.size());
             new (self) Words{*runnable_kernels().at(kernel), length, std::move(letters)};
           })
      .def(
          "groups",
          [](const Words& words, const Ids& guesses, const Ids& candidates) {
            Splitter split(words);
            const Columns letters(words, candidates);
            std::vector<std::vector<std::pair<Pattern, uint32_t>>> splits;
            for (Id guess : guesses) {
              split.count(guess, letters);
              auto& groups = splits.emplace_back();
              for (size_t i = 0; i < split.groups(); ++i)
                groups.emplace_back(split.pattern(i), split.size(i));
            }
            return splits;
          },
          Unlocked())
      .def("patterns", patterns_of);

  nb::enum_<Mode>(module, "Mode")
      .value("normal", Mode::kNormal)
      .value("hard", Mode::kHard)
      .value("ultra", Mode::kUltra);

  nb::class_<Position>(module, "Position")
      .def(
          "__init__",
          [](Position* self, const Words& words, Mode mode, Ids candidates, Ids guesses,
             const std::vector<Weight>& beside_candidates, Ids opening) {
            const Weights weights(words.size(), candidates, beside_candidates);
            weights.sort(candidates);
            new (self) Position{words,
                                mode,
                                std::move(candidates),
                                std::move(guesses),
                                weights,
                                std::move(opening)};
          },
          "words"_a, "mode"_a, "candidates"_a, "guesses"_a, "weights"_a = std::vector<Weight>(),
          "opening"_a = Ids(), nb::keep_alive<1, 2>());
}

void bind_one_step(nb::module_& module) {
  nb::enum_<Rule>(module, "Rule")
      .value("entropy", Rule::kEntropy)
      .value("minimax", Rule::kMinimax)
      .value("frequency", Rule::kFrequency)
      .value("random", Rule::kRandom);
  module.def("one_step_ranking", one_step_ranking, Unlocked());
  module.def(
      "one_step_tree",
      [](const Position& position, Rule rule, uint64_t seed, std::optional<Id> opener,
         Control& control) {
        return rows_of(one_step_tree(position, rule, seed, opener, control));
      },
      "position"_a, "rule"_a, "seed"_a, "opener"_a.none(), "control"_a, Unlocked());
}

void bind_shortlist(nb::module_& module) {
  nb::class_<Shortlist>(module, "Shortlist")
      .def(
          "__init__",
          [](Shortlist* self, const std::vector<std::tuple<size_t, size_t, int>>& levels,
             bool legality, bool equivalence, bool cache, int alpha, int laplace,
             int position_weight, Ids answers) {
            new (self) Shortlist{{},    legality, equivalence,     cache,
                                 alpha, laplace,  position_weight, std::move(answers)};
            for (const auto& [by_letters, by_gain, share] : levels)
              self->levels.push_back({by_letters, by_gain, share});
          },
          "levels"_a, "legality"_a, "equivalence"_a, "cache"_a, "alpha"_a, "laplace"_a,
          "position_weight"_a, "answers"_a);

  nb::class_<Shortlister>(module, "Shortlister")
      .def(nb::init<const Position&, Shortlist>(), nb::keep_alive<1, 2>())
      .def(
          "funnels",
          [](const Shortlister& shortlister, const Position& position, int depth) {
            const auto& [words, mode, set, legal, weights, opening] = position;
            Splitter split(words);
            const Columns letters(words, set);
            Funnel in_turn;
            shortlister.shortlist(set, letters, legal, depth, split, &in_turn);
            return std::pair(counts_of(in_turn),
                             counts_of(shortlister.each_alone(set, letters, legal, depth, split)));
          },
          Unlocked());
}

void bind_search(nb::module_& module) {
  module.attr("NO_TREE") = kNoTree;
  module.attr("MOST_WEIGHT") = kMostWeight;
  nb::enum_<Objective::Kind>(module, "Objective")
      .value("total", Objective::Kind::kTotal)
      .value("losses", Objective::Kind::kLosses);
  nb::class_<Root>(module, "Root")
      .def(nb::init<Position, size_t>(), nb::keep_alive<1, 2>())
      .def("reserved_bytes",
           [](const Root& root) { return root.table_bytes + root.screening_bytes; })
      .def("used_bytes", [](const Root& root) { return root.table_bytes - root.spare_bytes; });
  nb::class_<Feasibility>(module, "Feasibility")
      .def(nb::init<const Root&, int, size_t>(), nb::keep_alive<1, 2>());
  nb::class_<Search>(module, "Search")
      .def(
          "__init__",
          [](Search* self, Root& root, std::optional<int> guesses_left, Objective::Kind objective,
             std::optional<Shortlist> shortlist, size_t cache_bytes) {
            std::unique_ptr<Choice> choice = std::make_unique<Choice>();
            if (shortlist) choice = std::make_unique<Shortlister>(root.position, *shortlist);
            new (self) Search(root, guesses_left.value_or(kNoLimit), objective, std::move(choice),
                              shortlist && !shortlist->cache ? 0 : cache_bytes);
          },
          "root"_a, "guesses_left"_a.none(), "objective"_a, "shortlist"_a.none(), "cache_bytes"_a,
          nb::keep_alive<1, 2>())
      .def_static(
          "beam",
          [](Root& root, std::optional<int> guesses_left, Objective::Kind objective, size_t width,
             Feasibility* feasibility, size_t cache_bytes) {
            return new Search(root, guesses_left.value_or(kNoLimit), objective,
                              std::make_unique<Beam>(width, feasibility), cache_bytes);
          },
          "root"_a, "guesses_left"_a.none(), "objective"_a, "width"_a, "feasibility"_a.none(),
          "cache_bytes"_a, nb::keep_alive<0, 1>(), nb::keep_alive<0, 5>())
      .def("seek_trees", &Search::seek_trees, Unlocked())
      .def(
          "grade_turns",
          [](Search& search, std::vector<std::pair<decltype(Turn::clues), Ids>> asked,
             const std::vector<bool>& is_familiar, Control& control) {
            std::vector<Turn> turns;
            for (auto& [clues, played] : asked) turns.push_back({clues, played});
            using Graded = std::optional<Grades::Graded>;
            std::vector<std::tuple<Graded, Graded, decltype(Grades::played)>> rows;
            for (auto& it : grade_turns(search, turns, is_familiar, control))
              rows.emplace_back(it.best, it.familiar, it.played);
            return rows;
          },
          Unlocked())
      .def("has_tree", &Search::has_tree)
      .def("openers", &Search::openers, Unlocked())
      .def("rank", &Search::rank, Unlocked())
      .def(
          "tree",
          [](Search& search, Id opener, Control& control) {
            return rows_of(search.tree(opener, control));
          },
          Unlocked())
      .def(
          "shorten",
          [](Search& search, const Rows& rows, Control& control) {
            Tree tree;
            for (const auto& [parent, pattern, guess, is_candidate] : rows)
              tree.push_back({parent, pattern, guess, is_candidate});
            return rows_of(search.shorten(tree, control));
          },
          Unlocked())
      .def("standing",
           [](const Search& search, Id opener) {
             const auto [cost, exact] = search.standing(opener);
             return std::pair(cost, exact);
           })
      .def("leaders",
           [](const Search& search, size_t top) {
             std::vector<std::pair<Id, Cost>> leaders;
             for (const auto& [guess, bound] : search.leaders(top))
               leaders.emplace_back(guess, bound.cost);
             return leaders;
           })
      .def("cached_bytes", &Search::cached_bytes)
      .def("lower_bound", &Search::lower_bound)
      .def("counters", [](const Search& search) {
        const Counters did = search.counters();
        return std::tuple(did.nodes, did.trials, did.scans, did.lookups, did.hits);
      });
}

}  // namespace

void bind_absurdle(nb::module_&);
void bind_boards(nb::module_&);
void bind_certificates(nb::module_&);

NB_MODULE(_core, module) {
  nb::set_leak_warnings(false);  // Searches are kept warm until the process ends.
  nb::exception<Stopped>(module, "Stopped");
  nb::class_<Control>(module, "Control")
      .def(nb::init<int, double, std::function<void(size_t, size_t)>>());
  bind_words(module);
  bind_one_step(module);
  bind_shortlist(module);
  bind_search(module);
  bind_absurdle(module);
  bind_boards(module);
  bind_certificates(module);
}
