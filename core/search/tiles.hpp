// The letters of a table's guesses, laid out for a scan by letters.
#pragma once

#include "likeness.hpp"

namespace sieve {

class Tiles {
 public:
  Tiles(const Words&, Span candidates, Span guesses);

  size_t alphabet() const { return likeness_.alphabet(); }
  // The letters that are commonest among the candidates have tiles of their own.
  uint8_t of(Letter letter, bool is_later) const {
    const size_t rank = likeness_.rank(letter);
    return is_later ? kFirstTiles + std::min(rank, kLaterTiles - 1)
                    : std::min(rank, kFirstTiles - 1);
  }
  // Laid out as the letters of `Columns` are.
  const uint8_t* blocks() const { return tiles_.data(); }
  // Those that the guesses have, after one with no places. There are none if the words are long, or
  // if there would be too many to spell for every scan.
  const std::vector<Feature>& features() const { return features_; }
  // As `Spelt::guesses`.
  const uint16_t* feature_numbers() const { return feature_numbers_.data(); }

 private:
  Likeness likeness_;
  Aligned<uint8_t> tiles_;
  std::vector<Feature> features_;
  std::vector<uint16_t> feature_numbers_;
};

}  // namespace sieve
