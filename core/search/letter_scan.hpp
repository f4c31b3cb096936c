// A scan that rules out most guesses by the letters of the set, and scores only the rest.
#pragma once

#include "table.hpp"

namespace sieve {

// A tile cuts a set in three: the words that hold its letter in its place, those that hold it
// elsewhere, and the rest. Take the largest part to stay where it is. Each other part then adds at
// most one group for each group so far, and at most one for each of its own words. So from G = 1,
//
//     G <- G + min(G, one part's size) + min(G, the other's)
//
// over a guess's tiles gives a ceiling on its groups. Any order is sound, and falling sizes give
// the lowest. A tile whose letter came earlier cuts twice in two: by who holds the letter there,
// and by who holds that many copies. The second cut adds no more groups than either side has words.
//
// A guess whose ceiling is above the floor is hopeful, and so is each word of the set, which may
// score for winning. Only a few in a hundred are, so they are packed into whole vectors and scored
// from their letters. Where they lie close together, or the words are long, the table scores them.
class LetterScanner {
 public:
  explicit LetterScanner(const Words&);

  void start(const Table&, Span set, const Allowed&, uint8_t bonus);

  // As `Scanner::run`, over the whole table.
  template <class Visit>
  void run(const size_t& floor, size_t enough, Splitter& split, Visit visit) {
    const size_t blocks = table_->blocks();
    for (size_t first = 0, last; first < blocks && floor < enough; first = last) {
      last = find_hopefuls(first, floor);
      if (by_table(first, last)) {
        scanner.run(first, last, floor, enough, split, visit);
        continue;
      }
      const size_t count = score_hopefuls(first, last, floor);
      for (size_t i = 0; i < count && floor < enough; ++i)
        if (scored_[i].score > floor) visit(table_->guesses[scored_[i].column], scored_[i].score);
    }
  }

  Scanner scanner;  // For the hopefuls that the table scores.

 private:
  // How many words of the set hold one letter.
  struct Holders {
    uint32_t last_word, copies;  // While they are being counted.
    uint32_t with_copies[4];     // At least one, two and three, and a place to count the rest.
    uint32_t in_place[kMaxLength];
  };

  void count_parts();
  void spell();
  size_t find_hopefuls(size_t first, size_t floor);
  bool by_table(size_t first, size_t last) const;
  size_t score_hopefuls(size_t first, size_t last, size_t floor);

  const Words& words_;
  const Table* table_;
  Span set_;
  const Allowed* allowed_;
  Allowed hopeful_;
  std::vector<Holders> holders_;  // By letter. Zero between scans.
  std::vector<Letter> held_;
  TileParts parts_;
  Spelt spelt_;
  std::vector<uint8_t> places_;
  Aligned<uint8_t> digits_;
  Scored scored_[kFewHopefuls + kBlock];
};

}  // namespace sieve
