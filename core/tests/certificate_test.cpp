// Certificates under the sanitizers: the sieve, damaged claims, and a search with an unsound bound.
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <random>
#include <set>

#include "../certificate/writer.hpp"
#include "../kernels/choice.hpp"
#include "../system.hpp"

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

bool allows(const checker::Game& game, const checker::Position& at, Id guess) {
  return std::all_of(at.demands.begin(), at.demands.end(), [&](const checker::Demand& demand) {
    int copies = 0;
    for (int i = 0; i < game.length; ++i)
      copies += demand[1] >> i & 1 && game.letters[guess * game.length + i] == demand[0];
    return demand[2] <= copies && copies <= demand[3];
  });
}

// A whole batch, with bounds on both sides of the scores.
void the_sieve_keeps_just_the_guesses_that_sizes_leave_open(const checker::Game& game) {
  checker::Player player(game, [] {});
  std::deque<checker::Position> positions{game.start};
  player.enter(game.start);
  while (positions.size() < checker::kBatch)
    for (const auto& group : player.groups_of(dice() % game.guesses.size()))
      positions.push_back(group.position);
  std::vector<checker::Claim> claims;
  for (const checker::Position& at : positions)
    claims.push_back({&at, Cost(2 * at.words.size() + dice() % at.words.size()) - 1});
  const std::vector<Ids> kept = player.sieve(claims.data(), checker::kBatch);
  for (size_t c = 0; c < checker::kBatch; ++c) {
    const auto [at, bound] = claims[c];
    player.enter(*at);
    Ids open;
    for (Id guess : game.guesses)
      if (allows(game, *at, guess) && player.cost_of(guess, bound, [](auto&) { return 0; }) < bound)
        open.push_back(guess);
    CHECK(kept[c] == open);
  }
}

// Returns whether the unsound search went wrong.
bool certify_a_game(int mode, int left, bool wide) {
  std::set<std::vector<Letter>> distinct;
  for (std::vector<Letter> word(3); distinct.size() < 100; distinct.insert(word))
    for (Letter& letter : word) letter = 1 + dice() % 16;
  Words words{*runnable_kernels()[0], 3, {}};
  for (const auto& word : distinct)
    words.letters.insert(words.letters.end(), word.begin(), word.end());
  Ids all(distinct.size());
  std::iota(all.begin(), all.end(), 0);
  const Ids answers(all.begin(), all.begin() + 80);
  const checker::Game game{3,
                           words.letters,
                           checker::Mode(mode),
                           {answers, left, {}},
                           all,
                           {},
                           wide && wide_vectors().avx2};
  the_sieve_keeps_just_the_guesses_that_sizes_leave_open(game);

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
  for (int game = 0; game < 6; ++game) caught += certify_a_game(game % 3, 5 + game % 4, game % 2);
  CHECK(caught > 0);
  std::printf("certificates: passed, and caught %d unsound searches\n", caught);
}
