// Games played to the end against drawn answers, by a rule that takes well under a microsecond.
#pragma once

#include "field.hpp"
#include "survey.hpp"

namespace sieve::boards {

class Playouts {
 public:
  Playouts(Field&, Survey&);

  // Draws the answers of that many new games.
  void deal(size_t games);
  // The mean of those games, each begun with `guess`.
  Outlook after(Id guess);

 private:
  struct Board {
    const Place* words;
    Place size, answer;
    Place* room;  // For its words once they are sifted.
  };
  struct Option {
    Id guess;
    double hit, cost;
  };

  uint64_t random() { return scrambled(state_++); }
  double fraction() { return (random() >> 11) * 0x1p-53; }
  void arrange(Id guess);
  Outlook finish(int spare);
  Option choose(int spare);
  Option judge(Id guess);
  const Cell* open_row(Id guess);
  bool play(Id guess);
  void keep(const Board&);

  Field& field_;
  Survey& survey_;
  const bool is_wide_;
  uint64_t state_;
  std::vector<const Lot*> lots_;  // Of each board.
  std::vector<Place> answers_;    // Game after game.

  // The first guess's groups, and the one that each place is in.
  std::vector<Place> arranged_;
  std::vector<std::pair<Place, Place>> group_of_;

  // The game in hand: the boards in doubt, and the answers that are known but not yet played.
  Board open_[kMostBoards];
  Place known_[kMostBoards];
  double weight_[kMostBoards];
  size_t open_count_ = 0, known_count_ = 0;

  std::vector<Place> room_, places_;
  std::vector<uint64_t> seen_;  // For each cell, the last count in which it showed.
  uint64_t counts_ = 0;
  Ids set_;
};

}  // namespace sieve::boards
