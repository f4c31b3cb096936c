#include "tiles.hpp"

namespace sieve {

constexpr size_t kMostFeatures = 2048;

Tiles::Tiles(const Words& words, Span candidates, Span guesses)
    : likeness_(words, candidates), tiles_(blocks_for(guesses.size) * kBlock * words.length) {
  const int length = words.length;
  const bool is_short = length <= kShortLength && alphabet() < kMostFeatures;
  std::vector<uint32_t> numbers(is_short ? alphabet() << length : 0);  // By letter and places.
  if (is_short) features_.push_back({}), feature_numbers_.resize(guesses.size * kShortLength);
  for (size_t i = 0; i < guesses.size; ++i) {
    const Letter* guess = words[guesses[i]];
    for (int place = 0; place < length; ++place) {
      const Letter letter = guess[place];
      const uint16_t places = places_of(guess, length, letter);
      const bool is_later = __builtin_ctz(places) < place;
      tiles_[(i / kBlock * length + place) * kBlock + i % kBlock] = of(letter, is_later);
      if (!is_short) continue;
      uint32_t& number = numbers[letter << length | places];
      if (!number) number = features_.size(), features_.push_back({letter, uint8_t(places)});
      feature_numbers_[i * kShortLength + place] = !is_later * number * kRowUnit;
    }
  }
  if (features_.size() > kMostFeatures) features_ = {}, feature_numbers_ = {};
}

}  // namespace sieve
