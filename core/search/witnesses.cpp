#include "witnesses.hpp"

#include <cstring>

#include "worker.hpp"

namespace sieve {
namespace {

// These steer the search, and cannot change its results.
constexpr size_t kLeastNode = 25;
constexpr size_t kLeastGroup = 8, kMostGroups = 25;  // A large group has this, and this share.
constexpr size_t kLeastPart = 5;
constexpr size_t kMostWitnesses = 1024;
constexpr size_t kMostCutBits = 1 << 24;  // Only very large alphabets need more.
constexpr double kHope = 1.5;             // How far scans may well beat their forecast.

Pattern pattern_of(const Words& words, Id guess, Id answer) {
  alignas(64) Letter letters[kMaxLength * kBlock];
  for (int place = 0; place < words.length; ++place)
    std::fill_n(letters + place * kBlock, kBlock, words[answer][place]);
  Pattern patterns[kBlock];
  words.kernel.score(words[guess], words.length, letters, 1, patterns);
  return patterns[0];
}

}  // namespace

// With no tree to beat, only a group with no tree can rule a guess out.
bool Witnesses::serve(const Worker& worker, const Node& node, Cost budget) {
  const size_t n = node.words.size;
  return (n >= kLeastNode || worker.root.eager) && !worker.objective.plays_on() &&
         worker.choice.complete() && (node.left == 3 || (node.left > 3 && budget < kNoTree)) &&
         node.table->tiles.alphabet() * worker.words.length * n <= kMostCutBits;
}

Witnesses::Witnesses(Worker& worker, const Node& node)
    : worker_(worker),
      node_(node),
      width_(blocks_for(node.words.size)),
      least_(worker.root.eager ? 3 : std::max(kLeastGroup, node.words.size / kMostGroups)),
      layers_(worker.objective.layers_of(node.words)),
      cuts_(worker.words, node.table->tiles.alphabet(), node.words),
      groups_(2 * (node.words.size / least_ + 2) * (1 + width_)),
      rows_(node.words.size * layers_.count) {
  const Weights& weights = worker.objective.weights;
  for (size_t layer = 0; layer < layers_.count; ++layer) {
    const size_t size = layers_.layers[layer].size;
    const Weight top = weights[node.words[layers_.below(layer)]],
                 last = weights[node.words[size - 1]];
    ranges_[layer] = {top, last - weights.drop_after(node.words, size), top == last};
  }
}

Cost Witnesses::bound(Id guess, Cost floor, Cost budget) {
  worker_.control->check();
  missing_ = budget - floor;
  find_parts(guess);
  for (size_t i = 0; i < parts_.size() && missing_ > 0; ++i) consult(parts_[i]);
  for (Part* part; missing_ > 0 && (part = most_promising());) scan(*part, guess);
  worker_.counters.witnessed += missing_ <= 0;
  return std::min(budget - missing_, kNoTree);
}

// Two words show the same pattern just if they lie on the same side of each of the guess's cuts.
void Witnesses::find_parts(Id guess) {
  const uint32_t n = node_.words.size;
  uint32_t whole[2 * kMaxLength];
  size_t wholes = 0, splitting = 0;
  const Lanes* cuts[2 * kMaxLength];
  cuts_.for_each_of(guess, [&](uint32_t cut) {
    own_cuts_[splitting] = whole[wholes] = cut, cuts[splitting] = cuts_.bits(cut);
    wholes += cuts_.size(cut) == n, splitting += cuts_.size(cut) - 1 < n - 1;
  });
  splitting_ = splitting, own_count_ = splitting + wholes;
  if (worker_.mode == Mode::kHard) std::copy_n(whole, wholes, own_cuts_ + splitting);

  PartHead head{n, 0};
  std::memcpy(&groups_[0], &head, sizeof head);
  std::fill_n(&groups_[1], width_, ~Lanes{});
  groups_[width_] >>= width_ * kBlock - n;
  const size_t count = worker_.words.kernel.large_parts(cuts, splitting, width_, least_,
                                                        &groups_[0], &groups_[groups_.size() / 2]);
  parts_.clear(), rows_used_ = 0;
  for (size_t group = 0; group < count; ++group) {
    const Lanes* bits = &groups_[group * (1 + width_) + 1];
    std::memcpy(&head, bits - 1, sizeof head);
    for (uint32_t layer = 0, size = head.size; layer < layers_.count; ++layer) {
      if (layer > 0) {
        const size_t end = layers_.layers[layer].size;
        size = count_of(bits[end / kBlock] & ((Lanes{1} << end % kBlock) - 1));
        for (size_t i = 0; i < end / kBlock; ++i) size += count_of(bits[i]);
        if (size < std::min<size_t>(kLeastPart, least_)) break;
      }
      parts_.push_back({bits, head.inside, layer, size, size + 1});
    }
  }
  const auto weight = [&](const Part& part) {
    return part.size * (ranges_[part.layer].top - ranges_[part.layer].bottom);
  };
  for (size_t i = 1; i < parts_.size(); ++i)  // Heaviest first.
    for (size_t j = i; j > 0 && weight(parts_[j]) > weight(parts_[j - 1]); --j)
      std::swap(parts_[j], parts_[j - 1]);
}

void Witnesses::list_rows(Part& part) {
  uint32_t *row = part.rows = &rows_[rows_used_], *const end = row + part.size;
  rows_used_ += part.size;
  for (size_t i = 0; row < end; ++i)
    for (Lanes lanes = part.bits[i]; lanes && row < end; lanes &= lanes - 1)
      *row++ = Overlaps::kFirstRow + i * kBlock + __builtin_ctzll(lanes);
}

// Hard mode demands that later guesses lie within the same cuts as the group.
size_t Witnesses::list_demands(const Part& part, uint32_t* rows) const {
  if (worker_.mode != Mode::kHard) return 0;
  size_t count = 0;
  for (size_t i = 0; i < own_count_; ++i) {
    rows[count] = Overlaps::kFirstRow + node_.words.size + own_cuts_[i];
    count += i >= splitting_ || part.inside >> i & 1;
  }
  return count;
}

// A part's k-th word adds one to the excess of every prefix that holds it, once the best score is
// at most k. This is the sum of the drops in weight after those prefixes of the layer.
Weight Witnesses::weight_in_layer(const Part& part, size_t k) const {
  const Range& range = ranges_[part.layer];
  const Id word = node_.words[part.rows[k - 1] - Overlaps::kFirstRow];
  return std::min(worker_.objective.weights[word], range.top) - range.bottom;
}

// With two guesses left for it, a part's score is its groups alone, and shows only whether it has a
// tree.
void Witnesses::lower(Part& part, uint32_t best_score) {
  if (best_score >= part.best_score) return;
  if (node_.left == 3)
    missing_ = best_score < part.size ? -kNoTree : missing_;
  else if (const Range& range = ranges_[part.layer]; range.is_even)
    missing_ -= (part.best_score - best_score) * (range.top - range.bottom);
  else
    for (size_t k = best_score; k < part.best_score; ++k) missing_ -= weight_in_layer(part, k);
  part.best_score = best_score;
}

// The highest best score that would rule the guess out, or 0 if none would.
uint32_t Witnesses::score_that_ends(const Part& part) const {
  if (node_.left == 3) return part.size - 1;
  int64_t score = part.best_score;
  if (const Range& range = ranges_[part.layer]; range.is_even)
    score -= 1 + (missing_ - 1) / (range.top - range.bottom);
  else
    for (Cost missing = missing_; missing > 0 && --score > 0;)
      missing -= weight_in_layer(part, score);
  return std::max<int64_t>(score, 0);
}

void Witnesses::consult(Part& part) {
  list_rows(part);
  lower(part, node_.best_score);
  if (missing_ <= 0 || !count_) return;
  uint32_t demands[2 * kMaxLength + 1];
  const size_t blocks = blocks_for(count_);
  const uint32_t excess = worker_.words.kernel.best_overlap(
      {overlaps_.data(), overlaps_.size() / blocks, blocks}, part.rows, part.size, demands,
      list_demands(part, demands), std::min<uint32_t>(part.size + 1 - score_that_ends(part), 255));
  lower(part, part.size + 1 - excess);
}

// None, if scans of all the parts look unlikely to be enough. A trial must then decide.
Witnesses::Part* Witnesses::most_promising() {
  Part* best = nullptr;
  double most = 0, sum = 0;
  for (Part& part : parts_) {
    const double excess = part.best_score - worker_.forecast.best_score(part.size);
    if (part.scanned || excess <= 0) continue;
    const double gain = excess * weight_in_layer(part, part.size - size_t(excess / 2));
    sum += node_.left == 3 && excess >= 1.5 ? kNoTree : gain;
    if (gain > most) most = gain, best = &part;
  }
  return sum * kHope >= missing_ ? best : nullptr;
}

// The scan goes as low as the part is likely to allow, even if less would do for this guess, since
// it then makes a better witness.
void Witnesses::scan(Part& part, Id guess) {
  part.scanned = true;
  Ids set(part.size);
  for (size_t i = 0; i < set.size(); ++i) set[i] = node_.words[part.rows[i] - Overlaps::kFirstRow];
  const Pattern pattern =
      worker_.mode == Mode::kNormal ? 0 : pattern_of(worker_.words, guess, set[0]);
  const uint32_t enough = score_that_ends(part);
  const uint32_t floor = std::clamp<uint32_t>(
      std::min<double>(enough, worker_.forecast.best_score(part.size)), 1, part.size - 1);
  lower(part, best_score_of({&node_, guess, pattern, set, node_.left - 1}, floor, enough));
  if (part.best_score < std::min<uint32_t>(part.size, kManyGroups) && count_ < kMostWitnesses &&
      worker_.mode != Mode::kUltra)
    add_witness(part);
}

// A part goes in the cache as a group would, with just its first layer scanned.
uint32_t Witnesses::best_score_of(Group group, uint32_t floor, uint32_t enough) {
  Trial unused;
  worker_.look_up(unused, group);
  if ((group.scanned && group.best_scores.knows(0)) ||
      group.best_scores[0] <= std::max(floor, enough))
    return group.best_scores[0];

  Layers layers = worker_.objective.layers_of(group.words);
  for (auto& layer : layers) layer.reached = false;
  worker_.scan_layer(group, layers.layers[0], floor);
  const auto [size, best_score, reached] = layers.layers[0];
  worker_.forecast.learn(size, reached ? best_score : 0.92 * best_score);
  worker_.record_scans(unused, group, layers);
  return best_score < size ? best_score : size + 1;  // A scan stops at the size.
}

void Witnesses::add_witness(const Part& part) {
  const size_t cuts = worker_.mode == Mode::kHard ? cuts_.count() : 0;
  const size_t block_bytes = (Overlaps::kFirstRow + node_.words.size + cuts) * kBlock;
  if (count_ % kBlock == 0) {
    overlaps_.resize(overlaps_.size() + block_bytes);
    std::memset(&overlaps_[count_ / kBlock * block_bytes + Overlaps::kScoreRow * kBlock],
                kManyGroups, kBlock);
  }
  uint8_t* column = &overlaps_[count_ / kBlock * block_bytes + count_ % kBlock];
  ++count_;
  uint32_t demands[2 * kMaxLength + 1];
  const size_t count = list_demands(part, demands);
  column[Overlaps::kScoreRow * kBlock] = part.best_score;
  column[Overlaps::kDemandsRow * kBlock] = count;
  for (size_t i = 0; i < count; ++i) column[demands[i] * kBlock] = 1;
  for (size_t i = 0; i < part.size; ++i) column[part.rows[i] * kBlock] = 1;
}

}  // namespace sieve
