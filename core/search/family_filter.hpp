// Rules out a guess that leaves some family, such as -ILLS, too few guesses to be told apart.
#pragma once

#include <map>
#include <memory>

#include "../position.hpp"

namespace sieve {

// Every family among the candidates. A word is in up to one for each of its places.
struct FamilyIndex {
  static constexpr size_t kMostWords = 32;  // Any more are left out of their family.

  explicit FamilyIndex(const Position&);

  struct Family {
    int blank;  // The place in which its words differ.
    Ids words;
  };
  struct Membership {
    uint32_t family, bit;  // The word's bit is zero where it is in no family.
  };

  const Position& position;
  std::vector<Family> families;
  std::vector<Membership> memberships;  // By word and place.
  // A tile's kind is its letter, and how many earlier tiles of its word have that letter too.
  std::vector<uint32_t> kinds;                          // By word and place.
  std::vector<std::pair<Letter, int>> letter_and_copy;  // By kind.
};

// A guess shows the same colours for all the words of a family, but for those whose own letter it
// tests. The untested words stay together, and in hard and ultra mode all that they have shown is
// then demanded of the later guesses. So a tree needs a sequence of guesses, each meeting the
// demands of the one before, that tests all but one word in time.
//
// It fills in its tables as it goes, so each thread needs its own.
class FamilyFilter {
 public:
  // Some words of one family, a bit each.
  struct Part {
    uint32_t family, words;
  };

  FamilyFilter(const FamilyIndex&, size_t bytes);

  // The families of which `set` holds at least `smallest` words, largest first.
  std::vector<Part> parts_of(Span set, size_t smallest);

  // False only if some part cannot be won with `left` guesses after this one. That part is moved to
  // the front, since it is likely to rule out the next guess too.
  bool passes(std::vector<Part>&, Id guess, int left);

 private:
  // What a guess does to a family. `shown` has a bit for each of the shared letters that it has in
  // place, and one for each that it has at all. Those are what it reveals, and what makes it legal.
  struct Move {
    uint32_t tested, shown;
    bool covers(Move other) const { return !(other.tested & ~tested) && !(shown & ~other.shown); }
  };
  struct Tables {
    std::vector<Move> by_kind;
    std::vector<uint32_t> at_blank;                // By kind: the word that has this letter.
    std::vector<Move> moves;                       // Every distinct one, strongest first.
    std::map<uint32_t, std::vector<Move>> useful;  // By demands: those that no other covers.
  };
  struct Known {
    uint32_t family, words, demands;
    uint8_t left = 0;
    bool winnable;
  };

  Tables& tables_of(uint32_t family);
  Move move_of(uint32_t family, const Tables&, Id guess) const;
  const std::vector<Move>& useful_moves(uint32_t family, uint32_t demands);
  bool is_winnable(uint32_t family, uint32_t words, uint32_t demands, int left);
  bool some_move_wins(uint32_t family, uint32_t words, uint32_t demands, int left);

  const FamilyIndex& index_;
  const Words& words_;
  const size_t most_bytes_;
  size_t bytes_ = 0;  // Of the tables.
  std::vector<std::unique_ptr<Tables>> tables_;
  std::vector<Known> known_;       // A newer answer takes the place of an older.
  std::vector<uint32_t> present_;  // By family. Zero between calls.
  int64_t steps_ = 0;
};

}  // namespace sieve
