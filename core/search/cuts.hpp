// Some words as bit sets, one for each question that a tile can ask of them.
#pragma once

#include "../modes.hpp"

namespace sieve {

// A cut is the words that hold a letter in some place, or that hold at least so many copies of it.
// A word of L letters lies within 2L cuts. Two answers show the same pattern for a guess just if
// they lie on the same side of each of the guess's own cuts.
class Cuts {
 public:
  Cuts(const Words&, size_t alphabet, Span set);

  // Those that hold some of the words are numbered from 1. Number 0 stands for every other.
  size_t count() const { return sizes_.size(); }
  uint32_t size(uint32_t cut) const { return sizes_[cut]; }
  const Lanes* bits(uint32_t cut) const { return &bits_[cut * width_]; }

  // Calls `visit` with the number of each cut that a word lies within.
  template <class Visit>
  void for_each_of(Id word, Visit visit) const {
    for_each_index(word, [&](size_t index) { visit(numbers_[index]); });
  }

  // Clears from `allowed` the words that do not meet the demands.
  void restrict(const Demands&, Allowed& allowed) const;

 private:
  size_t in_place(Letter letter, int place) const { return 2 * letter * words_.length + place; }
  size_t with_copies(Letter letter, int copies) const {
    return in_place(letter, words_.length + copies - 1);
  }

  template <class Visit>
  void for_each_index(Id word, Visit visit) const {
    const Letter* letters = words_[word];
    const int length = words_.length;
    for (int place = 0; place < length; ++place) {
      int copies = 1;
      for (int earlier = 0; earlier < place; ++earlier)
        copies += letters[earlier] == letters[place];
      visit(with_copies(letters[place], copies));
    }
    for (int place = 0; place < length; ++place) visit(in_place(letters[place], place));
  }

  const Words& words_;
  const size_t width_;
  std::vector<uint32_t> numbers_, sizes_;
  std::vector<Lanes> bits_;
};

}  // namespace sieve
