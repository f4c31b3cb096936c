#include "cuts.hpp"

namespace sieve {

Cuts::Cuts(const Words& words, size_t alphabet, Span set)
    : words_(words), width_(blocks_for(set.size)), numbers_(2 * alphabet * words.length) {
  for (Id word : set) for_each_index(word, [&](size_t index) { ++numbers_[index]; });
  sizes_.push_back(0);
  for (uint32_t& number : numbers_)
    if (number) sizes_.push_back(number), number = sizes_.size() - 1;
  bits_.resize(count() * width_);
  for (size_t i = 0; i < set.size; ++i)
    for_each_of(set[i],
                [&](uint32_t cut) { bits_[cut * width_ + i / kBlock] |= Lanes{1} << i % kBlock; });
}

void Cuts::restrict(const Demands& demands, Allowed& allowed) const {
  const auto keep = [&](size_t index, bool inside) {
    const Lanes* __restrict cut = bits(numbers_[index]), flip = inside ? 0 : ~Lanes{};
    for (Lanes& lanes : allowed) lanes &= *cut++ ^ flip;
  };
  for (int i = 0; i < demands.place_count; ++i) {
    const auto& [place, letter, wanted] = demands.places[i];
    keep(in_place(letter, place), wanted);
  }
  for (int i = 0; i < demands.count_count; ++i) {
    const auto& [letter, least, most] = demands.counts[i];
    if (least > 0) keep(with_copies(letter, least), true);
    if (most < words_.length) keep(with_copies(letter, most + 1), false);
  }
}

}  // namespace sieve
