#include "batch.hpp"

#include <numeric>

namespace sieve::absurdle {
namespace {

using Bytes = uint8_t __attribute__((vector_size(16)));  // Which every processor has.
constexpr size_t kVectors = kBlock / sizeof(Bytes);

Lanes lanes_of(const Bytes (&masks)[kVectors]) {
  using Halves = uint64_t __attribute__((vector_size(16)));
  const Halves any = Halves(masks[0] | masks[1] | masks[2] | masks[3]);
  Lanes lanes = 0;
  for (size_t half = 0; (any[0] | any[1]) && half < 2 * kVectors; ++half) {
    const uint64_t bits = Halves(masks[half / 2])[half % 2] & 0x8040201008040201;
    lanes |= (bits * 0x0101010101010101 >> 56) << 8 * half;
  }
  return lanes;
}

}  // namespace

// How many words each subset of a tile has in one group. 255 stands for that or more.
struct Batch::Sizes {
  Bytes of[kVectors];
};

Batch::Batch(const Position& position, Span set, const std::vector<Span>& subsets,
             std::optional<Id> target)
    : position_(position),
      set_(set),
      letters_(position.words, set),
      subsets_(subsets.size()),
      tiles_(all_of(subsets_)),
      rows_(set.size),
      holders_(tiles_.size() * set.size),
      ones_(holders_.size() * kBlock) {
  std::iota(rows_.begin(), rows_.end(), 0);
  if (target) target_row_ = std::find(set.begin(), set.end(), *target) - set.begin();
  for (size_t i = 0; i < subsets_; ++i) {
    size_t row = 0;
    for (Id word : subsets[i]) {
      while (set[row] != word) ++row;
      const size_t at = i / kBlock * set.size + row;
      holders_[at] |= Lanes{1} << i % kBlock;
      ones_[at * kBlock + i % kBlock] = 1;
    }
  }
}

std::vector<Allowed> Batch::hopeful(const Allowed& tries, Endings& endings,
                                    std::vector<Endings::Scratch>& scratch, Control& control,
                                    int thread) const {
  std::vector<Allowed> found(subsets_, Allowed(tries.size()));
  control.share(tries.size(), thread, [&](size_t block, int taker) {
    std::vector<std::pair<size_t, Split>> splits;
    for_each_lane({tries[block]}, [&](size_t lane) {
      const Id guess = position_.guesses[block * kBlock + lane];
      splits.emplace_back(lane, split_by(guess, scratch[taker].split));
    });
    std::vector<Sizes> sizes;
    for (size_t tile = 0; tile < tiles_.size(); ++tile)  // Outermost, to stay in the near cache.
      for (const auto& [lane, split] : splits) {
        control.check();
        Lanes lanes = hopeful_in(tile, split, sizes, endings, scratch[taker]);
        for (; lanes; lanes &= lanes - 1)
          found[tile * kBlock + __builtin_ctzll(lanes)][block] |= Lanes{1} << lane;
      }
  });
  return found;
}

Span Batch::Split::operator[](size_t group) const {
  const Id start = group ? ends[group - 1] : 0;
  return {&rows[start], ends[group] - start};
}

Batch::Split Batch::split_by(Id guess, Splitter& splitter) const {
  splitter.number(guess, letters_);
  Split split{Ids(set_.size), Ids(splitter.groups()), 0, splitter.groups()};
  if (target_row_) split.first = splitter.group_of(*target_row_), split.last = split.first + 1;
  const uint32_t* starts = splitter.arrange(rows_, split.rows.data());
  for (size_t group = 0; group < splitter.groups(); ++group)
    split.ends[group] = starts[group] + splitter.size(group);
  return split;
}

inline Batch::Sizes Batch::sizes_in(size_t tile, Span rows) const {
  const Bytes* ones = reinterpret_cast<const Bytes*>(&ones_[tile * set_.size * kBlock]);
  Sizes sizes{};
  for (size_t first = 0; first < rows.size; first += UINT8_MAX) {
    Sizes part{};
    for (size_t i = first; i < std::min<size_t>(first + UINT8_MAX, rows.size); ++i)
      for (size_t v = 0; v < kVectors; ++v) part.of[v] += ones[rows[i] * kVectors + v];
    for (size_t v = 0; v < kVectors; ++v)
      sizes.of[v] += part.of[v] < ~sizes.of[v] ? part.of[v] : ~sizes.of[v];
  }
  return sizes;
}

// The host keeps one of a subset's largest groups, so one of those must be separable.
Lanes Batch::hopeful_in(size_t tile, const Split& split, std::vector<Sizes>& sizes,
                        Endings& endings, Endings::Scratch& scratch) const {
  sizes.resize(split.ends.size());
  Sizes largest{};
  for (size_t group = 0; group < sizes.size(); ++group) {
    const Sizes own = sizes[group] = sizes_in(tile, split[group]);
    for (size_t v = 0; v < kVectors; ++v)
      largest.of[v] = own.of[v] > largest.of[v] ? own.of[v] : largest.of[v];
  }
  const uint8_t most = std::min<size_t>(endings.most_groups(), UINT8_MAX);
  Bytes masks[kVectors];
  for (size_t v = 0; v < kVectors; ++v) masks[v] = Bytes(largest.of[v] <= most);
  const Lanes small = lanes_of(masks) & tiles_[tile];

  Lanes found = 0;
  for (size_t group = split.first; small && group < split.last; ++group) {
    for (size_t v = 0; v < kVectors; ++v) masks[v] = Bytes(sizes[group].of[v] == largest.of[v]);
    if (const Lanes lanes = lanes_of(masks) & small & ~found)
      found |= separable_in(tile, split[group], lanes, endings, scratch);
  }
  return found;
}

// Of `lanes`, those whose words among `rows` can be told apart. It tries the first few, then more
// and more, since any that cannot be refute every subset that holds them all.
Lanes Batch::separable_in(size_t tile, Span rows, Lanes lanes, Endings& endings,
                          Endings::Scratch& scratch) const {
  const Lanes* holders = &holders_[tile * set_.size];
  Ids taken(rows.size), words(rows.size);
  Lanes found = 0;
  while (lanes) {
    const int lane = __builtin_ctzll(lanes);
    Lanes sharing = lanes;
    size_t read = 0, count = 0;
    for (size_t most = endings.telling();; most += most / 4 + 1) {
      const size_t before = count;
      for (; read < rows.size && count < most; ++read)
        taken[count] = rows[read], count += holders[rows[read]] >> lane & 1;
      if (count == before) {
        found |= sharing = Lanes{1} << lane;
        break;
      }
      for (size_t i = before; i < count; ++i)
        sharing &= holders[taken[i]], words[i] = set_[taken[i]];
      if (!endings.separable({words.data(), count}, scratch)) break;
    }
    lanes &= ~sharing;
  }
  return found;
}

}  // namespace sieve::absurdle
