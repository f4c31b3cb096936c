// What hard and ultra mode ask of later guesses.
#pragma once

#include "words.hpp"

namespace sieve {

enum class Mode { kNormal, kHard, kUltra };

// Hard mode keeps the greens and the revealed letters. Ultra mode also keeps a letter out of a
// place where it was not green, and allows no more copies of one that has shown grey.
inline Demands demands_of(Mode mode, const Letter* guess, int length, Pattern pattern) {
  Demands demands;
  int colours[kMaxLength];
  for (int i = 0; i < length; ++i, pattern /= 3) colours[i] = pattern % 3;
  for (int i = 0; i < length; ++i) {
    if (colours[i] == 2 || mode == Mode::kUltra)
      demands.places[demands.place_count++] = {i, guess[i], colours[i] == 2};
    if (std::find(guess, guess + i, guess[i]) != guess + i) continue;
    uint16_t shown = 0;
    bool yellow = false, capped = false;
    for (int j = i; j < length; ++j) {
      if (guess[j] != guess[i]) continue;
      shown += colours[j] > 0;
      yellow |= colours[j] == 1;
      capped |= colours[j] == 0 && mode == Mode::kUltra;
    }
    if (yellow || capped)
      demands.counts[demands.count_count++] = {guess[i], shown,
                                               capped ? shown : uint16_t{kMaxLength}};
  }
  return demands;
}

// Hard mode's demands as bits, spelt out on `fit`, a word that meets them: the places that must be
// kept, and the first copies of each letter that must be used. The bits of several clues, ORed
// together, are equal for equal demands only.
inline uint32_t hard_mode_bits(const Letter* guess, int length, Pattern pattern,
                               const Letter* fit) {
  uint32_t kept = 0, used = 0;
  for (int i = 0; pattern; ++i, pattern /= 3) {
    if (pattern % 3 == 0) continue;
    kept |= uint32_t{pattern % 3 == 2} << i;
    int copy = 0;
    while (copy < length && (fit[copy] != guess[i] || used >> copy & 1)) ++copy;
    used |= 1u << copy;
  }
  return kept << 16 | used;
}

// A list of guesses, and which of them the clues so far allow.
using Allowed = std::vector<Lanes>;

inline Allowed all_of(size_t guesses) {
  Allowed allowed(blocks_for(guesses), ~Lanes{});
  if (guesses % kBlock) allowed.back() >>= kBlock - guesses % kBlock;
  return allowed;
}

inline void restrict_by_clue(const Words& words, Mode mode, Id guess, Pattern pattern,
                             const Columns& guesses, Allowed& allowed) {
  if (mode == Mode::kNormal) return;
  words.kernel.restrict(demands_of(mode, words[guess], words.length, pattern), words.length,
                        guesses.letters.data(), allowed.size(), allowed.data());
}

template <class Visit>
void for_each_lane(const Allowed& allowed, Visit visit) {
  for (size_t block = 0; block < allowed.size(); ++block)
    for (Lanes lanes = allowed[block]; lanes; lanes &= lanes - 1)
      visit(block * kBlock + __builtin_ctzll(lanes));
}

inline Ids allowed_among(Span guesses, const Allowed& allowed) {
  Ids kept;
  kept.reserve(guesses.size);
  for_each_lane(allowed, [&](size_t lane) { kept.push_back(guesses[lane]); });
  return kept;
}

}  // namespace sieve
