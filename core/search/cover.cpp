#include "cover.hpp"

namespace sieve {
namespace {

constexpr size_t kMostKnown = 1 << 12, kMostCovers = 1 << 10;
constexpr int64_t kMostSteps = 1 << 24;  // After this many, a cover is taken to exist.

// Whether `picks` of the tests cover all but `spare` of `todo`.
bool covers(const std::vector<Lanes>& tests, Lanes todo, int picks, int spare, int64_t& steps) {
  const int needed = count_of(todo) - spare;
  if (needed <= 0 || (steps -= tests.size()) < 0) return true;
  int most = 0;
  for (Lanes test : tests) most = std::max(most, count_of(test & todo));
  if (most * picks < needed || most >= needed) return most * picks >= needed;

  std::vector<Lanes> useful;
  int testers[kBlock] = {};
  for (Lanes test : tests) {
    if (count_of(test &= todo) < std::max(needed - most * (picks - 1), 1)) continue;
    useful.push_back(test);
    for (; test; test &= test - 1) ++testers[__builtin_ctzll(test)];
  }
  std::sort(useful.begin(), useful.end(),
            [](Lanes a, Lanes b) { return std::pair(count_of(a), a) > std::pair(count_of(b), b); });
  useful.erase(std::unique(useful.begin(), useful.end()), useful.end());

  // The word that fewest guesses test is either tested by one of them, or spared.
  int rarest = __builtin_ctzll(todo);
  for (Lanes rest = todo; rest; rest &= rest - 1)
    if (testers[__builtin_ctzll(rest)] < testers[rarest]) rarest = __builtin_ctzll(rest);
  for (Lanes test : useful)
    if (test >> rarest & 1 && covers(useful, todo & ~test, picks - 1, spare, steps)) return true;
  return spare > 0 && covers(useful, todo & ~(Lanes{1} << rarest), picks, spare - 1, steps);
}

}  // namespace

Frame frame_of(const Words& words, Span family) {
  Frame frame(words[family[0]], words[family[0]] + words.length);
  *std::mismatch(frame.begin(), frame.end(), words[family[1]]).first = 0;
  return frame;
}

Cover::Cover(const Words& words, const Frame& frame, Span set, Span guesses) {
  const auto fits = [](Letter framed, Letter letter) { return !framed || framed == letter; };
  for (Id word : set)
    if (words_.size() < kBlock - 1 && std::equal(frame.begin(), frame.end(), words[word], fits))
      words_.push_back(word);
  // A guess tests a word if it has the word's own letter in the blank, or has more copies of that
  // letter than the frame does. Any other word shows the colours of the frame.
  const int length = words.length, blank = std::find(frame.begin(), frame.end(), 0) - frame.begin();
  struct Own {
    Lanes word = 0;
    int in_frame = 0;
  };
  std::vector<Own> owns(1);  // By letter, and then one for all the later letters.
  for (size_t i = 0; i < words_.size(); ++i) {
    const Letter letter = words[words_[i]][blank];
    owns.resize(std::max<size_t>(owns.size(), letter + 2));
    owns[letter] = {Lanes{1} << i, int(std::count(frame.begin(), frame.end(), letter))};
  }
  Lanes recent[256] = {};  // Most guesses repeat an earlier one's test.
  for (Id guess : guesses) {
    const Letter* letters = words[guess];
    Lanes test = 0;
    for (int place = 0; place < length; ++place) {
      const auto [word, in_frame] = owns[std::min<size_t>(letters[place], owns.size() - 1)];
      if (!in_frame || place == blank ||
          std::count(letters, letters + length, letters[place]) > in_frame)
        test |= word;
    }
    if (std::exchange(recent[test * 0x9e3779b97f4a7c15 >> 56], test) == test) continue;
    if (std::any_of(tests_.begin(), tests_.end(), [&](Lanes kept) { return !(test & ~kept); }))
      continue;
    tests_.erase(
        std::remove_if(tests_.begin(), tests_.end(), [&](Lanes kept) { return !(kept & ~test); }),
        tests_.end());
    tests_.push_back(test);
  }
}

size_t Cover::losses(Span part, int left) {
  Lanes todo = 0;
  for (size_t i = 0; i < words_.size(); ++i) todo |= Lanes{part.contains(words_[i])} << i;
  std::unique_lock lock(mutex_);
  if (const auto found = known_.find({todo, left}); found != known_.end()) return found->second;
  lock.unlock();
  size_t lost = 0;
  for (int64_t steps = kMostSteps; !covers(tests_, todo, left - 1, lost + 1, steps);) ++lost;
  lock.lock();
  if (known_.size() > kMostKnown) known_.clear();
  return known_[{todo, left}] = lost;
}

std::shared_ptr<Cover> Covers::of(const Frame& frame) {
  const std::lock_guard lock(mutex_);
  if (covers_.size() > kMostCovers) covers_.clear();
  std::shared_ptr<Cover>& cover = covers_[frame];
  if (!cover)
    cover =
        std::make_shared<Cover>(position_.words, frame, position_.candidates, position_.guesses);
  return cover;
}

}  // namespace sieve
