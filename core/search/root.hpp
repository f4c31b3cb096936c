// What every search of one position starts from, whatever its limit, objective and choice.
#pragma once

#include "../control.hpp"
#include "../position.hpp"
#include "cover.hpp"
#include "dominance.hpp"
#include "likeness.hpp"
#include "table.hpp"

namespace sieve {

// With no more candidates than this, the table fits the near cache and needs no planning.
constexpr size_t kFewCandidates = 128;

struct Root {
  Root(Position, size_t memory);

  // Fills in the rest, once. It may be called again after a stop.
  void prepare(Control&);
  // Fills in `guesses` for one word, which need not be among the position's.
  void rate(Id guess, Splitter&);

  const Position position;
  const Columns candidate_letters, guess_letters;
  const Dominance dominance;
  const Likeness likeness;
  Covers covers{position};
  const size_t screening_bytes;      // The share of the memory that goes to screening,
  const size_t table_bytes;          // the one that goes to tables,
  std::atomic<int64_t> spare_bytes;  // and what is left of that.

  bool eager = false;  // For tests, whose games are too small for the dearer shortcuts to pay.

  struct Guess {
    uint64_t tie_rank;
    uint32_t score;  // Zero until it is rated.
    Id stand_in;
  };
  std::vector<Guess> guesses;  // By word.
  Ids useful;                  // Those that split the candidates or may win, highest score first.
  Ids left_out;                // Those of them that the table holds a stand-in for.
  size_t best_score = 1, most_branches = 1;
  std::unique_ptr<Table> table;
  std::atomic<bool> ready{false};
};

}  // namespace sieve
