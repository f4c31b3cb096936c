// One thread of a search, and what it knows of a guess's groups without searching them: by size,
// from the cache, or by a scan.
#pragma once

#include <deque>

#include "cache.hpp"
#include "choice.hpp"
#include "forecast.hpp"
#include "knots.hpp"
#include "letter_scan.hpp"
#include "root.hpp"

namespace sieve {

struct Counters {
  uint64_t nodes = 0;      // Positions whose guesses were searched.
  uint64_t trials = 0;     // Guesses tried at them.
  uint64_t scans = 0;      // Sets scanned for their best score.
  uint64_t tables = 0;     // Narrowed tables built.
  uint64_t knotted = 0;    // Bounds that knots raised.
  uint64_t witnessed = 0;  // Guesses that witnesses ruled out.
  uint64_t lookups = 0;    // In the cache,
  uint64_t hits = 0;       // and how many found their set.
};

class Worker {
 public:
  Worker(Root& root, const Objective& objective, const Choice& choice, Cache& cache, Knots& knots,
         std::deque<Worker>& crew)
      : root(root),
        words(root.position.words),
        mode(root.position.mode),
        objective(objective),
        choice(choice),
        cache(cache),
        knots(knots),
        crew(crew),
        thread(crew.size()),
        split(words),
        letter_scanner_(words) {}

  // Works out what the trials at a node have in common. It comes after any scan of the node.
  void prepare(Node& node) const { find_families(node), bound_sizes(node); }
  // Its two halves. The first needs no scan.
  void find_families(Node&) const;
  void bound_sizes(Node&) const;

  // Splits the node into `trial`. Returns false if the sizes of the groups alone reach the budget.
  bool open(const Node&, Id guess, Cost budget, Trial&);
  // The same, for one of several nodes in a trial that has been started.
  bool add(const Node&, Id guess, Cost budget, Trial&);
  // Every group of a guess but the winning one, largest first; `arranged` holds their words.
  std::vector<Group> all_groups(const Node&, Id guess, Ids& arranged);

  // The pattern that a guess shows for most of a family, and in `part` those words, if they are
  // still of a risky number.
  std::optional<Pattern> largest_part(const Node&, Id guess, const Family&, Ids& part);

  // The sum of `Objective::by_size` over the groups into which `set` was last split.
  Cost by_sizes(Span set, const std::vector<Bound>& by_size);

  // Looks for a group's cost without a scan: in the cache, or for a tiny one among its own words.
  void look_up(Trial&, Group&);
  // Finds the best score on one layer of a group, if that is above `floor`.
  void scan_layer(const Group&, Layers::Layer&, size_t floor);
  // Takes in the best scores that scans of a group's layers found.
  void record_scans(Trial&, Group&, Layers);
  // Looks a group up, and scans it if that was not enough. The scan may stop short once it has
  // shown that the trial reaches the budget.
  void bound(Trial&, Group&, Cost budget = kNoTree);

  // The best score of an allowed guess on `set`, or `floor` if that is more. It stops at n.
  size_t scan(Span set, const Table&, const Allowed&, size_t floor, uint8_t bonus);

  // Calls `visit(guess, score)` for each allowed guess that scores above `floor` on `set`, in the
  // table's order. The visitor may raise `floor`; the scan ends once it reaches `enough`.
  template <class Visit>
  void scan(Span set, const Table& table, const Allowed& allowed, const size_t& floor,
            size_t enough, uint8_t bonus, Visit visit) {
    control->check();
    work += set.size * table.blocks();
    if (table.stored() && set.size < kLeastByLetters) {
      scanner.start(words, table, set, allowed, bonus);
      return scanner.run(0, table.blocks(), floor, enough, split, visit);
    }
    letter_scanner_.scanner.control = control;
    letter_scanner_.start(table, set, allowed, bonus);
    letter_scanner_.run(floor, enough, split, visit);
  }

  const Cache::Key& key_of(const Group&);

  // What all the threads have in common.
  Root& root;
  const Words& words;
  const Mode mode;
  const Objective& objective;
  const Choice& choice;
  Cache& cache;
  Knots& knots;
  std::deque<Worker>& crew;
  Control* control = nullptr;

  const int thread;  // This worker's place in the crew.
  Splitter split;
  Scanner scanner;
  Forecast forecast;  // Of the sets that witnesses scan.
  Counters counters;
  uint64_t work = 0;  // Rows times blocks scanned: a clock that is the same on every run.

 private:
  static constexpr size_t kLeastByLetters = 7;  // A smaller set is quicker to scan in the table.

  void make_groups(const Node&, Id guess, size_t smallest, Id* arranged, std::vector<Group>&);
  std::optional<Bound> by_own_words(const Group&);
  size_t best_candidate_score(Span set, int left);

  LetterScanner letter_scanner_;
  Cache::Key key_;
  std::vector<uint64_t> order_;
  std::vector<uint32_t> seen_;
  Columns letters_;
};

}  // namespace sieve
