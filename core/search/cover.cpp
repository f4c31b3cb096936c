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
  // The lane after the words holds the frame itself, which shows the colours of an untested word.
  const size_t n = words_.size();
  Columns letters(words, words_);
  for (int i = 0; i < words.length; ++i) letters.letters[i * kBlock + n] = frame[i];
  for (Id guess : guesses) {
    alignas(64) Pattern shown[kBlock];
    words.kernel.score(words[guess], words.length, letters.letters.data(), n + 1, shown);
    Lanes test = 0;
    for (size_t i = 0; i < n; ++i) test |= Lanes{shown[i] != shown[n]} << i;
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
