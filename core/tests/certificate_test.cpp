// Certificates under the sanitizers: sound ones, damaged ones, and a search with an unsound bound.
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <random>
#include <set>

#include "../certificate/writer.hpp"
#include "../kernels/choice.hpp"

using namespace sieve;

#define CHECK(condition) \
  ((condition) ? void() : (std::printf("line %d: %s\n", __LINE__, #condition), std::exit(1)))

namespace {

constexpr size_t kMemory = 1 << 26;
std::mt19937 dice(1);

// Takes every guess to cost two more than its score shows, and so passes over some of the best.
class Overstating : public Choice {
  bool complete() const override { return false; }  // Or the search would assert that it is.
  Tries tries(Worker& worker, Node& node, Cost budget) const override {
    Tries tries = Choice::tries(worker, node, budget);
    for (Tries::Try& one : tries.listed) one.floor += 2;
    return tries;
  }
};

Cost lowest_total(Search& search, Control& control) {
  search.rank(search.openers(control), 1, kNoTree, control);
  const auto leaders = search.leaders(1);
  return leaders.empty() ? kNoTree : leaders[0].bound.cost;
}

// What the text proves, or 0.
Cost proved_by(const std::string& text, const checker::Game& game) try {
  checker::Checker checker(game, kMemory);
  checker.read(text);
  return checker.check(0, checker.close()) ? 0 : checker.bound();
} catch (const checker::Malformed&) {
  return 0;
}

// Returns whether the unsound search went wrong.
bool certify_a_game(int mode, int left) {
  std::set<std::vector<Letter>> distinct;
  for (std::vector<Letter> word(3); distinct.size() < 100; distinct.insert(word))
    for (Letter& letter : word) letter = 1 + dice() % 16;
  Words words{*runnable_kernels()[0], 3, {}};
  for (const auto& word : distinct)
    words.letters.insert(words.letters.end(), word.begin(), word.end());
  Ids all(distinct.size());
  std::iota(all.begin(), all.end(), 0);
  const Ids answers(all.begin(), all.begin() + 80);
  const checker::Game game{3,  words.letters, checker::Mode(mode), {answers, left, {}}, all,
                           {}, false};

  Control control(3, 1e9);
  Root root(Position{words, Mode(mode), answers, all}, kMemory);
  Search sound(root, left, Objective::Kind::kTotal, std::make_unique<Choice>(), kMemory);
  const Cost best = lowest_total(sound, control);
  const std::string text = write_certificate(game, best, sound, kMemory, control);
  CHECK(proved_by(text, game) == best);
  for (int i = 0; i < 10; ++i) {
    std::string damaged = text;
    damaged[i < 3 ? 6 + i : dice() % text.size()] = "0123456789 \n"[dice() % 12];
    CHECK(proved_by(damaged, game) <= best);
    CHECK(proved_by(text.substr(0, dice() % text.size()), game) <= best);
  }

  Search unsound(root, left, Objective::Kind::kTotal, std::make_unique<Overstating>(), kMemory);
  const Cost claimed = lowest_total(unsound, control);
  if (claimed == best) return false;
  try {
    write_certificate(game, claimed, unsound, kMemory, control);
  } catch (const Disproved&) {
    return true;
  }
  CHECK(!"a false total was certified");
  return false;
}

}  // namespace

int main() {
  int caught = 0;
  for (int game = 0; game < 12; ++game) caught += certify_a_game(game % 3, 5 + game % 4);
  CHECK(caught > 0);
  std::printf("certificates: passed, and caught %d unsound searches\n", caught);
}
