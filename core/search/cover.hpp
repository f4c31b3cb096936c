// How many games a family must lose, found without a search.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "../position.hpp"

namespace sieve {

// The letters of a family, such as -ILLS, with zero in the place where its words differ.
using Frame = std::vector<Letter>;
Frame frame_of(const Words&, Span family);

// A guess shows the same colours for all the words of a family, but for those whose own letter it
// tests. A player who keeps seeing those colours is left with the words that no guess has tested,
// and the last guess wins one of them. So the question is how many letters the other guesses can
// cover between them.
class Cover {
 public:
  // For the words of `set` that fit the frame, where no guess but `guesses` may be played.
  Cover(const Words&, const Frame&, Span set, Span guesses);

  // At least this many of `part` are lost with `left` guesses.
  size_t losses(Span part, int left);

 private:
  Ids words_;
  std::vector<Lanes> tests_;  // The words that each guess tests, but for those within another's.
  std::mutex mutex_;
  std::map<std::pair<Lanes, int>, size_t> known_;
};

// The covers of a position's families, over all its guesses.
class Covers {
 public:
  explicit Covers(const Position& position) : position_(position) {}

  std::shared_ptr<Cover> of(const Frame&);

 private:
  const Position& position_;
  std::mutex mutex_;
  std::map<Frame, std::shared_ptr<Cover>> covers_;
};

}  // namespace sieve
