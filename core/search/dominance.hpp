// Finds the guesses that a search of one set can do without.
#pragma once

#include "../modes.hpp"

namespace sieve {

// A guess is a few features, each a letter with the places where the guess has it. The tiles of a
// feature depend only on where the answer has that letter, so each feature splits a set in a way of
// its own, and the guess makes all its features' cuts at once.
//
// Normal mode: if, for each feature of g, h has one that cuts at least as finely, then h's groups
// lie within g's, on the set and on every subset. Any tree for a group serves its parts, so h is at
// least as good as g unless g can win at once.
//
// Hard mode: a finer cut may forbid later guesses, so only twins are dropped. Two features of a
// letter are twins if, for every candidate, they show the same greens and as many yellows; a letter
// that no candidate holds is ignored. Twins cut alike, demand alike, and meet the same demands.
//
// Ultra mode: even greys forbid guesses, so every guess stays.
class Dominance {
 public:
  Dominance(const Words&, Mode);

  // For each guess, one that is kept and is at least as good on `set`: itself, if it is kept.
  Ids stand_ins(Span set, Span guesses) const;

 private:
  struct Feature {
    Letter letter;
    uint16_t places;
  };
  struct Cuts;
  Cuts cuts_on(Span set) const;

  const Words& words_;
  const Mode mode_;
  std::vector<Feature> features_;  // By letter. Empty where dominance is not used.
  std::vector<uint16_t>
      features_of_;  // `length` to a word; feature 0 fills in for a repeated letter.
};

}  // namespace sieve
