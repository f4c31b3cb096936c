// The checker of certificates. It uses nothing from the rest of the core, so that a fault in the
// search cannot vouch for itself. docs/certificates.md gives the format and the same five rules.
//
// The cost of a position is the lowest total of any tree for it. A claim says that a position costs
// at least some bound. It holds if every allowed guess there costs that much, where a guess costs
// one for each word and then the cost of each group that it leaves. A group is bounded by its size
// or by another claim. That claim has fewer words, so no claim can rest on itself: if each holds
// given the others, then by induction on the number of words all are true.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace checker {

using Letter = uint16_t;
using Word = uint32_t;     // Its place in the guess list.
using Pattern = uint32_t;  // Base 3, first tile lowest: 0 grey, 1 yellow, 2 green.
using Cost = int64_t;
using Words = std::vector<Word>;

constexpr Cost kNoTree = Cost{1} << 40;  // Above every total; a sum of many does not overflow.
constexpr size_t kBatch = 1024;          // Claims that are sieved at once.

enum class Mode { kNormal, kHard, kUltra };

// {letter, places, least, most}: a guess must have so many copies of the letter in those places.
using Demand = std::array<uint16_t, 4>;

struct Position {
  Words words;                  // The candidates, in rising order.
  int64_t left = 0;             // Guesses before the limit.
  std::vector<Demand> demands;  // In rising order.

  bool operator==(const Position&) const;
  size_t bytes() const;  // Roughly, as the key of a map.
};

struct Hash {
  size_t operator()(const Position&) const;
};

struct Game {
  int length;                   // At most 15.
  std::vector<Letter> letters;  // Of the guess list, word after word.
  Mode mode;
  Position start;
  Words guesses;  // Those that a tree may choose at the start.
  Words opening;  // Played first, whatever the colours.
  bool has_avx2;
};

struct Claim {
  const Position* position;
  Cost bound;
};

// The highest bound that is claimed for a position, or 0.
using Claimed = std::function<Cost(const Position&)>;

Cost by_size(size_t words, int64_t left);

// Puts like claims side by side, since a batch is sieved sooner if it has few words in all.
std::vector<size_t> order_by_likeness(const Game&, const std::vector<Claim>&);

// Plays guesses on a set of words. Each thread needs its own.
class Player {
 public:
  struct Group {
    Pattern pattern;
    Position position;
    Cost bound;
  };

  // `keep_going` is called now and then, and may throw.
  Player(const Game&, std::function<void()> keep_going);

  // For each of up to kBatch claims, the allowed guesses that its bound does not rule out by score.
  std::vector<Words> sieve(const Claim* claims, size_t count);

  // The calls below are about this position, which must outlive them.
  void enter(const Position&);
  // The positions that a guess leaves, but for the one in which it has won.
  std::vector<Group> groups_of(Word guess);
  // A bound on the cost of starting with `guess`. It stops looking for claims at `enough`.
  Cost cost_of(Word guess, Cost enough, const Claimed&);

 private:
  std::vector<Words> sieve_plainly(const Claim*, size_t count);
  std::vector<Words> sieve_widely(const Claim*, size_t count);
  void colour(Word guess);
  void colour_widely(Word guess);
  void lay_out(const Words&);
  void number();
  void split(Word guess);
  void fill(Word guess, uint32_t group, Position&) const;

  const Game& game_;
  const std::function<void()> keep_going_;
  Pattern winning_ = 0;
  const Position* at_ = nullptr;
  size_t count_ = 0;               // Of the words laid out,
  std::vector<Letter> columns_;    // their letters,
  std::vector<Pattern> shown_;     // and the pattern that the last guess got from each.
  std::vector<uint32_t> group_;    // Of each word.
  std::vector<Pattern> patterns_;  // Of each group.
  std::vector<uint32_t> sizes_, starts_, large_;
  std::vector<uint32_t> numbers_;  // By pattern. All zero between guesses.
  Words arranged_;
  Position scratch_;
};

struct Malformed : std::runtime_error {
  using std::runtime_error::runtime_error;
};
struct TooLarge : std::exception {};
struct Stopped : std::exception {};

class Checker {
 public:
  Checker(Game, uint64_t memory);

  // Takes the next whole lines of a certificate's body.
  void read(std::string_view lines);
  // After the last line. Gives the number of claims, each of which must then be checked.
  size_t close();
  // The line of a claim in [first, last) that does not hold, and a guess that it fails to rule out.
  // Several threads may call it at once.
  std::optional<std::pair<size_t, Word>> check(size_t first, size_t last) const;
  // If every claim holds, no tree that starts with the opening costs less than this.
  Cost bound() const;
  void stop() { stopped_ = true; }

 private:
  struct Entry {
    Cost bound;
    uint64_t line;
  };
  struct Step {
    Position position;
    std::optional<Word> guess;  // The last one played there,
    std::vector<Player::Group> groups;
  };

  void add(uint64_t depth, uint64_t guess, uint64_t pattern, Cost bound);
  Cost claimed(const Position&) const;
  Player player() const;

  const Game game_;
  uint64_t memory_, line_ = 1;
  std::atomic<bool> stopped_{false};
  std::vector<Step> path_;
  Player reader_;
  std::unordered_map<Position, Entry, Hash> entries_;
  std::vector<Claim> claims_;
};

}  // namespace checker
