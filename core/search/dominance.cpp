#include "dominance.hpp"

#include "sorting.hpp"

namespace sieve {
namespace {

// Long words and large alphabets have more features than this, and few guesses that could go.
constexpr size_t kMostFeatures = 2048;

// The greens, and the number of yellows, of a letter guessed in some places and held in others.
uint32_t tiles_of(uint16_t guessed, uint16_t held) {
  const int yellows = std::min(count_of(guessed & ~held), count_of(held & ~guessed));
  return yellows << 16 | (guessed & held);
}

}  // namespace

Dominance::Dominance(const Words& words, Mode mode) : words_(words), mode_(mode) {
  const size_t length = words.length;
  if (mode == Mode::kUltra || (words.alphabet() << length) > (1 << 20)) return;
  const auto code_of = [&](size_t tile) -> size_t {
    const Letter letter = words.letters[tile];
    const uint16_t places = places_of(words[tile / length], length, letter);
    return size_t(__builtin_ctz(places)) == tile % length ? size_t{letter} << length | places : 0;
  };
  std::vector<uint32_t> codes(words.letters.size()), number(words.alphabet() << length);
  for (size_t tile = 0; tile < codes.size(); ++tile) number[codes[tile] = code_of(tile)] = 1;
  number[0] = 1;
  if (size_t(std::count(number.begin(), number.end(), 1)) > kMostFeatures) return;
  for (size_t code = 0; code < number.size(); ++code) {
    if (!number[code]) continue;
    number[code] = features_.size();
    features_.push_back({Letter(code >> length), uint16_t(code & ((1 << length) - 1))});
  }
  for (uint32_t code : codes) features_of_.push_back(number[code]);
}

struct Dominance::Cuts {
  std::vector<uint32_t> strength;             // Zero for a feature that does not matter on the set.
  std::vector<std::vector<uint16_t>> covers;  // The features that each one can stand in for.
};

Dominance::Cuts Dominance::cuts_on(Span set) const {
  std::vector<uint32_t> holders(features_.size());
  for (Id word : set)
    for (int i = 0; i < words_.length; ++i) ++holders[features_of_[word * words_.length + i]];

  Cuts cuts{std::vector<uint32_t>(features_.size()),
            std::vector<std::vector<uint16_t>>(features_.size())};
  std::vector<uint16_t> held, first_alike;
  for (size_t first = 1, last = 1; first < features_.size(); first = last) {
    held.clear();  // The ways in which the candidates hold this letter.
    size_t holding = 0;
    for (; last < features_.size() && features_[last].letter == features_[first].letter; ++last)
      if (holders[last]) held.push_back(features_[last].places), holding += holders[last];
    if (!holding) continue;
    if (mode_ == Mode::kHard) {
      for (size_t f = first; f < last; ++f) {
        cuts.strength[f] = 1;
        for (size_t twin = first; twin < last; ++twin)
          if (std::all_of(held.begin(), held.end(), [&](uint16_t way) {
                return tiles_of(features_[f].places, way) == tiles_of(features_[twin].places, way);
              }))
            cuts.covers[f].push_back(twin);
      }
      continue;
    }
    if (holding < set.size) held.push_back(0);

    const size_t ways = held.size();
    first_alike.resize((last - first) * ways);
    const auto alike = [&](size_t f) { return &first_alike[(f - first) * ways]; };
    for (size_t f = first; f < last; ++f)
      for (size_t way = 0; way < ways; ++way) {
        const uint16_t places = features_[f].places;
        size_t same = 0;
        while (tiles_of(places, held[same]) != tiles_of(places, held[way])) ++same;
        alike(f)[way] = same;
        cuts.strength[f] += same == way && way > 0;
      }
    for (size_t fine = first; fine < last; ++fine)
      for (size_t coarse = first; coarse < last; ++coarse) {
        size_t way = 0;
        while (way < ways && alike(coarse)[way] == alike(coarse)[alike(fine)[way]]) ++way;
        if (way == ways && cuts.strength[coarse]) cuts.covers[fine].push_back(coarse);
      }
  }
  return cuts;
}

Ids Dominance::stand_ins(Span set, Span guesses) const {
  Ids stand_ins(guesses.begin(), guesses.end());
  // On a large set few guesses go, and among very many it would take seconds to find that out.
  if (features_.empty() || (set.size > 1000 && guesses.size > 30000)) return stand_ins;
  const Cuts cuts = cuts_on(set);
  const int length = words_.length;
  const auto features = [&](Id guess) { return &features_of_[size_t{guess} * length]; };

  // Stronger guesses come first, so that a guess meets those that could stand in for it.
  std::vector<bool> is_candidate(words_.size());
  for (Id word : set) is_candidate[word] = true;
  std::vector<Ranked> order(guesses.size);
  for (uint32_t i = 0; i < guesses.size; ++i) {
    uint32_t strength = 0;
    for (int j = 0; j < length; ++j) strength += cuts.strength[features(guesses[i])[j]];
    order[i] = {i, 2 * strength + is_candidate[guesses[i]]};
  }
  sort_by_score(order);

  // Row f has a bit for each kept guess that covers feature f. A guess also needs one of the last
  // rows: in hard mode that for its number of features, so that only its equals cover it.
  Ids kept;
  const size_t width = blocks_for(guesses.size);
  std::vector<Lanes> covering((features_.size() + length + 1) * width);
  for (const auto [index, score] : order) {
    const Id guess = guesses[index];
    Lanes* rows[kMaxLength + 1];
    int count = 0;
    for (int j = 0; j < length; ++j)
      if (cuts.strength[features(guess)[j]]) rows[count++] = &covering[features(guess)[j] * width];
    rows[count] = &covering[(features_.size() + (mode_ == Mode::kHard ? count : 0)) * width];

    const size_t blocks = is_candidate[guess] ? 0 : blocks_for(kept.size());
    Lanes common = 0;
    size_t block = 0;
    for (; block < blocks && !common; ++block) {
      common = rows[count][block];
      for (int j = 0; j < count; ++j) common &= rows[j][block];
    }
    if (common) {
      stand_ins[index] = kept[(block - 1) * kBlock + __builtin_ctzll(common)];
      continue;
    }
    const Lanes bit = Lanes{1} << kept.size() % kBlock;
    rows[count][kept.size() / kBlock] |= bit;
    for (int j = 0; j < length; ++j)
      for (uint16_t f : cuts.covers[features(guess)[j]])
        covering[f * width + kept.size() / kBlock] |= bit;
    kept.push_back(guess);
  }
  return stand_ins;
}

}  // namespace sieve
