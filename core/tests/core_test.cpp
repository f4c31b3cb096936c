// The core against plain rules and brute force, with no Python, so that it can run under the
// sanitizers and under emulation. The argument is the number of games to search.
#include <cstdio>
#include <cstdlib>
#include <map>
#include <numeric>
#include <random>
#include <set>

#include "../kernels/choice.hpp"
#include "../one_step.hpp"
#include "../search/beam.hpp"
#include "../search/forest.hpp"
#include "../search/search.hpp"
#include "../search/shortlist.hpp"
#include "../search/witnesses.hpp"

using namespace sieve;

#define CHECK(condition) \
  ((condition) ? void() : (std::printf("line %d: %s\n", __LINE__, #condition), std::exit(1)))

namespace {

std::mt19937 dice(1);
size_t below(size_t limit) { return dice() % limit; }

std::vector<int> plain_colours(const Words& words, Id guess, Id answer) {
  const Letter *played = words[guess], *hidden = words[answer];
  std::vector<int> colours(words.length);
  std::vector<Letter> spare;
  for (int i = 0; i < words.length; ++i)
    if (played[i] == hidden[i])
      colours[i] = 2;
    else
      spare.push_back(hidden[i]);
  for (int i = 0; i < words.length; ++i) {
    const auto copy = std::find(spare.begin(), spare.end(), played[i]);
    if (!colours[i] && copy != spare.end()) colours[i] = 1, spare.erase(copy);
  }
  return colours;
}

Pattern plain_pattern(const Words& words, Id guess, Id answer) {
  const std::vector<int> colours = plain_colours(words, guess, answer);
  return std::accumulate(colours.rbegin(), colours.rend(), 0,
                         [](int sum, int c) { return 3 * sum + c; });
}

bool plain_allows(const Words& words, Mode mode, Id guess, Id answer, Id next) {
  const std::vector<int> colours = plain_colours(words, guess, answer);
  if (mode != Mode::kHard)
    return mode == Mode::kNormal || plain_colours(words, guess, next) == colours;
  std::vector<Letter> spare(words[next], words[next] + words.length);
  for (int i = 0; i < words.length; ++i) {
    if (!colours[i]) continue;
    const auto copy = std::find(spare.begin(), spare.end(), words[guess][i]);
    if (copy == spare.end() || (colours[i] == 2 && words[next][i] != words[guess][i])) return false;
    spare.erase(copy);
  }
  return true;
}

Words random_words(const Kernel& kernel, int length, size_t alphabet, size_t tries) {
  std::set<std::vector<Letter>> distinct;
  for (std::vector<Letter> word(length); tries--; distinct.insert(word))
    for (Letter& letter : word) letter = 1 + below(alphabet);
  Words words{kernel, length, {}};
  for (const auto& word : distinct)
    words.letters.insert(words.letters.end(), word.begin(), word.end());
  return words;
}

Ids every(const Words& words) {
  Ids ids(words.size());
  std::iota(ids.begin(), ids.end(), 0);
  return ids;
}

Ids some(Ids ids, size_t count) {
  std::shuffle(ids.begin(), ids.end(), dice);
  ids.resize(std::min(count, ids.size()));
  std::sort(ids.begin(), ids.end());
  return ids;
}

void scoring_and_modes_equal_the_plain_rules(const Kernel& kernel) {
  for (int length = 2; length <= kMaxLength; ++length)
    for (size_t alphabet : {2, 5, 26, 60000}) {
      const Words words = random_words(kernel, length, alphabet, 100);
      const Columns all(words, every(words));
      Splitter split(words);
      for (Id guess : some(every(words), 6)) {
        split.number(guess, all);
        for (Id answer : every(words))
          CHECK(split.pattern(split.group_of(answer)) == plain_pattern(words, guess, answer));
        for (Mode mode : {Mode::kHard, Mode::kUltra}) {
          const Id answer = below(words.size());
          Allowed allowed = all_of(words.size());
          restrict_by_clue(words, mode, guess, plain_pattern(words, guess, answer), all, allowed);
          const Ids kept = allowed_among(every(words), allowed);
          if (alphabet <= 26 || length == 2) {
            std::atomic<int64_t> no_memory{-1};
            Allowed in_table = all_of(words.size());
            Table(words, mode, Ids{answer}, every(words), no_memory)
                .restrict(
                    words,
                    demands_of(mode, words[guess], length, plain_pattern(words, guess, answer)),
                    in_table);
            CHECK(in_table == allowed);
          }
          for (Id next : every(words))
            CHECK(Span(kept).contains(next) == plain_allows(words, mode, guess, answer, next));
        }
      }
    }
}

// The kernels write whole blocks, which the address sanitizer would see overrun the scratch.
void one_splitter_takes_sets_of_every_size(const Kernel& kernel) {
  const Words words = random_words(kernel, 5, 9, 300);
  const Ids all = every(words);
  Splitter split(words);
  for (size_t n = 1; n <= 200; ++n) {
    split.count(0, Columns(words, {all.data(), n}));
    size_t counted = 0;
    for (size_t group = 0; group < split.groups(); ++group) counted += split.size(group);
    CHECK(counted == n);
  }
}

// The long words give more patterns than a table can number, the small alphabets repeat letters,
// and the large ones have letters that share a tile. Sets of neighbours have the lowest ceilings.
void scans_find_exactly_the_guesses_above_the_floor(const Kernel& kernel) {
  for (const auto& [length, alphabet] :
       {std::pair(3, 12), {5, 4}, {5, 9}, {4, 45}, {2, 3000}, {6, 9}, {12, 5}}) {
    const Words words = random_words(kernel, length, alphabet, 700);
    const Ids answers = every(words), guesses = some(answers, length > 5 ? 100 : 400);
    std::atomic<int64_t> spare{1 << 24}, no_memory{0};
    Table stored(words, Mode::kNormal, answers, guesses, spare);
    const Table unstored(words, Mode::kNormal, answers, guesses, no_memory);
    Splitter split(words);
    for (size_t block = 0; block < stored.blocks(); ++block)
      stored.fill(block, Columns(words, answers), split);
    Scanner scanner;
    LetterScanner by_letters(words);
    for (size_t size = 2; size < 700; size += size < 17 ? 1 : size * 6 / 7) {
      const size_t reach = std::min(below(2) ? 2 * size : SIZE_MAX, answers.size());
      const Ids set = some(Ids(answers.begin(), answers.begin() + reach), size);
      const Columns letters(words, set);
      const uint8_t bonus = below(2);
      Allowed allowed = all_of(guesses.size());
      for (Lanes& lanes : allowed) lanes &= below(5) ? ~(Lanes{dice()} << below(33)) : 0;
      allowed[0] |= 1;

      using Found = std::vector<std::pair<Id, size_t>>;
      Found scores, expected, found;
      for (Id guess : allowed_among(guesses, allowed)) {
        split.count(guess, letters);
        scores.emplace_back(guess, split.groups() + bonus * split.is_candidate());
      }
      size_t floor = 0;
      for (size_t draws = 1 << below(6); draws--;)
        floor = std::max(floor, scores[below(scores.size())].second - 1);
      for (const auto& [guess, score] : scores)
        if (score > floor) expected.emplace_back(guess, score);
      const auto keep = [&](Id guess, size_t score) { found.emplace_back(guess, score); };
      scanner.start(words, stored, set, allowed, bonus);
      scanner.run(0, stored.blocks(), floor, SIZE_MAX, split, keep);
      CHECK(std::exchange(found, {}) == expected);
      for (const Table* table : {&std::as_const(stored), &unstored}) {
        by_letters.start(*table, set, allowed, bonus);
        by_letters.run(floor, SIZE_MAX, split, keep);
        CHECK(std::exchange(found, {}) == expected);
      }
    }
  }
}

// Each set is the one before with a few words changed. Some have more words than a step holds.
void a_forest_clears_no_set_on_which_a_guess_beats_the_floor(const Kernel& kernel) {
  size_t cleared = 0;
  for (const auto& [length, alphabet] : {std::pair(3, 12), {5, 7}, {6, 9}}) {
    const Words words = random_words(kernel, length, alphabet, 700);
    const Ids answers = every(words), guesses = some(answers, kBlock);
    std::atomic<int64_t> spare{1 << 24};
    Table table(words, Mode::kNormal, answers, guesses, spare);
    Splitter split(words);
    table.fill(0, Columns(words, answers), split);
    for (size_t size : {12, 40, 150, 520}) {
      std::vector<Ids> sets{some(answers, size)};
      while (sets.size() < 20) {
        const Ids kept = some(sets.back(), size - below(size / 3)), added = some(answers, below(9));
        Ids& next = sets.emplace_back();
        std::set_union(kept.begin(), kept.end(), added.begin(), added.end(),
                       std::back_inserter(next));
      }
      const Lanes allowed = Lanes{dice()} << 32 | dice();
      std::vector<size_t> best(sets.size()), floors;
      for (size_t i = 0; i < sets.size(); ++i) {
        for (Id guess : allowed_among(guesses, {allowed}))
          split.count(guess, Columns(words, sets[i])), best[i] = std::max(best[i], split.score());
        floors.push_back(std::min(best[i] - below(2), sets[i].size() - 1));
      }
      Forest forest(words, table, {sets.begin(), sets.end()}, answers, 1);
      forest.set_floors(floors);
      const Span suspects = forest.suspects(0, allowed, table.ceilings());
      for (size_t i = 0; i < sets.size(); ++i) {
        CHECK(suspects.contains(i) || best[i] <= floors[i]);
        CHECK(length > 5 || !suspects.contains(i) || best[i] > floors[i]);
      }
      cleared += sets.size() - suspects.size;
    }
  }
  CHECK(cleared > 0);
}

using Kind = Objective::Kind;

// Every guess at every position. Its one shortcut is to stop at a cost that nothing can beat.
class BruteForce {
 public:
  BruteForce(const Position& position, Kind kind)
      : position_(position), words_(position.words), losses_(kind == Kind::kLosses) {
    for (Id answer : position.candidates)
      for (Id guess : every(words_))
        patterns_[answer].push_back(plain_pattern(words_, guess, answer));
  }

  // Of playing `fixed` whatever the colours, and then as well as can be.
  Cost of_guesses(Span fixed, const Ids& set, const Ids& allowed, int left) {
    if (left <= 0) return losses_ ? position_.weights.sum(set) : kNoTree;
    if (!fixed.size) return of_set(set, allowed, left);
    std::map<Pattern, Ids> groups;
    for (Id answer : set)
      if (answer != fixed[0]) groups[patterns_[answer][fixed[0]]].push_back(answer);
    Cost cost = losses_ ? 0 : position_.weights.sum(set);
    for (const auto& [pattern, group] : groups) {
      Ids still;
      if (position_.mode != Mode::kNormal)
        for (Id next : group.size() > 2 && left > 2 ? allowed : group)
          if (plain_allows(words_, position_.mode, fixed[0], group[0], next)) still.push_back(next);
      cost = plus(cost, of_guesses({fixed.data + 1, fixed.size - 1}, group,
                                   position_.mode == Mode::kNormal ? allowed : still, left - 1));
    }
    return cost;
  }

 private:
  Cost of_set(const Ids& set, const Ids& allowed, int left) {
    if (left == 1 && losses_) return position_.weights.sum(set) - position_.weights[set[0]];
    const Cost least = losses_ ? 0 : 2 * position_.weights.sum(set) - position_.weights[set[0]];
    const auto [entry, is_new] =
        known_.try_emplace({set, position_.mode == Mode::kNormal ? Ids() : allowed, left}, kNoTree);
    for (const Ids* pool : {&set, left > 1 && set.size() > 2 ? &allowed : &set})
      for (size_t i = 0; is_new && i < pool->size() && entry->second > least; ++i) {
        const Id guess = (*pool)[i];
        const auto differs = [&](Id word) {
          return patterns_[word][guess] != patterns_[set[0]][guess];
        };
        if (pool == &set || std::any_of(set.begin(), set.end(), differs))
          entry->second = std::min(entry->second, of_guesses({&guess, 1}, set, allowed, left));
      }
    return entry->second;
  }

  const Position& position_;
  const Words& words_;
  const bool losses_;
  std::map<Id, std::vector<Pattern>> patterns_;
  std::map<std::tuple<Ids, Ids, int>, Cost> known_;
};

// Plays each game through the tree.
Cost cost_of(const Tree& tree, const Position& position, Kind kind = Kind::kTotal,
             int left = kNoLimit) {
  Cost cost = 0;
  for (Id answer : position.candidates) {
    int turns = 1;
    for (int64_t at = 0; tree[at].guess != answer; ++turns) {
      const Pattern shown = plain_pattern(position.words, tree[at].guess, answer);
      at = std::find_if(
               tree.begin(), tree.end(),
               [&](const TreeNode& node) { return node.parent == at && node.pattern == shown; }) -
           tree.begin();
      CHECK(size_t(at) < tree.size());
    }
    cost += position.weights[answer] * (kind == Kind::kTotal ? turns : turns > left);
  }
  return cost;
}

// Even, or in a few classes, or all different, up to the most that the core takes.
void weigh_at_random(Position& position) {
  std::vector<Weight> weights;
  const Weight heaviest = kMostWeight / position.candidates.size();
  if (const size_t spread = below(6))
    for (size_t i = 0; i < position.candidates.size(); ++i)
      weights.push_back(spread == 1   ? 1 + 9 * below(2)
                        : spread == 2 ? 1 + below(6)
                        : spread == 3 ? 65535 / (1 + below(999))
                        : spread == 4 ? heaviest - below(3)
                                      : (heaviest >> below(43)) | 1);
  position.weights = Weights(position.words.size(), position.candidates, weights);
  position.weights.sort(position.candidates);
}

// The candidates start alike, which makes the bounds weak and the search deep. Some words are not
// to be chosen, though they may open.
Position random_position(const Words& words, int game, size_t candidates = 15) {
  const Ids all = every(words);
  Position position{words,
                    Mode(game % 3),
                    some(Ids(all.begin(), all.begin() + candidates * 8 / 5), candidates),
                    {}};
  weigh_at_random(position);
  for (Id word : all)
    if (Span(position.candidates).contains(word) || below(8)) position.guesses.push_back(word);
  if (position.mode == Mode::kNormal) position.opening = some(all, below(3));
  return position;
}

void the_search_equals_brute_force(const Kernel& kernel, int games) {
  uint64_t narrowed = 0, witnessed = 0;
  for (int game = 0; game < games; ++game) {
    const bool large = game % 20 == 0;  // Its words split poorly, which leaves large groups.
    const Words words = large ? random_words(kernel, 3, 24 + below(6), 60)
                              : random_words(kernel, 3 + game % 2, 6 + below(10), 90);
    const Position position = random_position(words, game, large ? 28 : 15);
    const Kind kind = large || below(3) ? Kind::kTotal : Kind::kLosses;
    const int left =
        kind == Kind::kLosses ? 1 + below(5) : position.opening.size() + (large ? 5 : 3 + below(4));
    const Ids openers = some(every(words), large ? 2 : 4);
    BruteForce brute(position, kind);
    std::vector<Cost> expected;
    for (Id opener : openers) {
      Ids fixed = position.opening;
      fixed.push_back(opener);
      expected.push_back(brute.of_guesses(fixed, position.candidates, position.guesses, left));
    }

    for (const auto& [threads, memory] : {std::pair(0, 1 << 24), {3, 1 << 24}, {2, 1 << 11}}) {
      Root root(position, memory);
      root.eager = game % 2 || threads != 3;
      Search search(root, left, kind, std::make_unique<Choice>(), std::max(memory, 1 << 16));
      for (double seconds = 1e-4;; seconds *= 2) try {  // Stops must leave nothing false behind.
          Control control(threads, seconds);
          search.rank(openers, 1, kNoTree, control);
          break;
        } catch (const Stopped&) {
        }
      Control control(threads, 1e9);
      for (size_t i = 0; i < openers.size(); ++i)
        CHECK(search.standing(openers[i]).cost <= expected[i]);
      search.rank(openers, openers.size(), kNoTree, control);
      Search shortener(root, left, Kind::kTotal, std::make_unique<Choice>(), 1 << 16);
      for (size_t i = 0; i < openers.size(); ++i) {
        CHECK(search.standing(openers[i]).cost == expected[i]);
        if (expected[i] == kNoTree) continue;
        const Tree best = search.tree(openers[i], control);
        CHECK(cost_of(best, position, kind, left) == expected[i]);
        const Tree draft = kind == Kind::kLosses
                               ? best
                               : one_step_tree(position, Rule::kEntropy, 0, openers[i], control);
        CHECK(cost_of(shortener.shorten(draft, control), position, kind, left) == expected[i]);
      }
      narrowed += search.counters().tables, witnessed += search.counters().witnessed;
    }
  }
  CHECK(narrowed > 0 && witnessed > 0);
}

// What each prefix of a group adds to a guess's cost, by the best score of any legal guess on it.
Cost by_plain_scores(const Position& position, const std::vector<std::vector<Pattern>>& patterns,
                     Id guess, const Ids& group, int left) {
  std::vector<size_t> best(group.size() + 1);
  for (Id next : position.guesses) {
    if (!plain_allows(position.words, position.mode, guess, group[0], next)) continue;
    std::vector<bool> seen(position.words.winning_pattern() + 1);
    for (size_t i = 0, score = 0; i < group.size(); ++i) {
      score += !seen[patterns[next][group[i]]] + (group[i] == next && left > 2);
      seen[patterns[next][group[i]]] = true, best[i + 1] = std::max(best[i + 1], score);
    }
  }
  if (left == 2 && best.back() < group.size()) return kNoTree;
  Cost cost = 0;
  for (size_t m = 1; m <= group.size(); ++m)
    cost += position.weights.drop_after(group, m) * (left == 2 ? 2 * m - 1 : 3 * m - best[m]);
  return cost;
}

// On nodes too large for brute force, some with more words than a byte counts.
void witnesses_show_no_more_than_the_best_scores_do(const Kernel& kernel, int games) {
  size_t ruled_out = 0;
  for (int game = 0; game < games; ++game) {
    const bool large = game % 7 == 6;
    const Words words =
        random_words(kernel, 3 + game / 3 % 4, large ? 60 : 9 + below(12), large ? 400 : 130);
    const Ids all = every(words);
    Position position{words, Mode(game % 3), some(all, all.size() - below(90)), all};
    weigh_at_random(position);
    std::vector<std::vector<Pattern>> patterns(all.size());
    Splitter split(words);
    const Columns letters(words, all);
    for (Id guess : all) {
      split.number(guess, letters);
      for (Id answer : all) patterns[guess].push_back(split.pattern(split.group_of(answer)));
    }
    const int left = below(4) ? 6 : 3;
    Control control(0, 1e9);
    Root root(position, 1 << 24);
    Search search(root, left, Kind::kTotal, std::make_unique<Choice>(), 1 << 20);
    search.consult(1, control, [&](size_t, Worker& worker, const Node& node) {
      Witnesses witnesses(worker, node);
      for (Id guess : some(all, large ? 12 : 40)) {
        std::map<Pattern, Ids> groups;
        for (Id answer : position.candidates)
          if (answer != guess) groups[patterns[guess][answer]].push_back(answer);
        Cost floor = position.weights.sum(position.candidates), plain = floor;
        for (const auto& [pattern, group] : groups) {
          floor += 2 * position.weights.sum(group) - position.weights[group[0]];
          plain = plus(plain, by_plain_scores(position, patterns, guess, group, left - 1));
        }
        for (Cost budget : {floor + 1 + (plain - floor) / 2, plus(plain, 1)}) {
          const Cost bound = witnesses.bound(guess, floor, budget);
          CHECK(bound <= plain);
          ruled_out += bound >= budget;
        }
      }
    });
  }
  CHECK(ruled_out > 5 * size_t(games));
}

// Openers that are refuted together, by witnesses and shared scans, against each one's exact cost.
void screening_bounds_no_opener_above_its_cost(const Kernel& kernel, int games) {
  uint64_t witnessed = 0;
  for (int game = 0; game < games; ++game) {
    const Words words = random_words(kernel, 4, 14 + below(6), 190);
    const Ids all = every(words);
    Position position{words, Mode(game % 3), some(all, kFewCandidates + 10), {}};
    weigh_at_random(position);
    for (Id word : all)
      if (Span(position.candidates).contains(word) || below(8)) position.guesses.push_back(word);
    Control control(game % 2 * 3, 1e9);
    Root root(position, 1 << 24);
    Search together(root, 6, Kind::kTotal, std::make_unique<Choice>(), 1 << 22);
    Search alone(root, 6, Kind::kTotal, std::make_unique<Choice>(), 1 << 22);
    together.rank(all, 1, kNoTree, control);
    for (Id opener : some(all, 25)) {
      alone.rank({opener}, 1, kNoTree, control);
      CHECK(together.standing(opener).cost <= alone.standing(opener).cost);
    }
    witnessed += together.counters().witnessed;
  }
  CHECK(witnessed > 0);
}

// With a cache too small to keep its costs, so that it must find each branch again.
void a_beam_finds_a_tree_wherever_there_is_one(const Kernel& kernel, int games) {
  for (int game = 0; game < games; ++game) {
    const Words words = random_words(kernel, 3 + game % 2, 6 + below(10), 90);
    const Position position = random_position(words, game);
    const Kind kind = below(2) ? Kind::kTotal : Kind::kLosses;
    const int left = 3 + below(3) + position.opening.size();
    const Ids opener = some(position.guesses, 1);
    Control control(2, 1e9);
    Root root(position, 1 << 24);
    Search exact(root, left, kind, std::make_unique<Choice>(), 1 << 20);
    Feasibility feasibility(root, control.threads, below(2) << 18);
    Search beam(root, left, kind,
                std::make_unique<Beam>(1 + below(3), kind == Kind::kTotal ? &feasibility : nullptr),
                below(2) << 16);
    for (Search* search : {&exact, &beam}) search->rank(opener, 1, kNoTree, control);
    const Cost least = exact.standing(opener[0]).cost;
    CHECK((beam.standing(opener[0]).cost == kNoTree) == (least == kNoTree));
    if (least == kNoTree) continue;
    const Tree tree = beam.tree(opener[0], control);
    CHECK(cost_of(tree, position, kind, left) >= least);
    CHECK(kind == Kind::kLosses || cost_of(tree, position, Kind::kLosses, left) == 0);
  }
}

// Families that share letters, some of them repeated, among a few other words.
Words random_families(const Kernel& kernel, int length, size_t alphabet) {
  std::set<std::vector<Letter>> distinct;
  for (size_t family = 0; family < 14; ++family) {
    std::vector<Letter> word(length);
    for (Letter& letter : word) letter = 1 + below(below(3) ? alphabet : 2);
    const size_t blank = below(length);
    for (size_t size = family < 2 ? 5 + below(12) : 1; size--; distinct.insert(word))
      word[blank] = 1 + below(alphabet);
  }
  Words words{kernel, length, {}};
  for (const auto& word : distinct)
    words.letters.insert(words.letters.end(), word.begin(), word.end());
  return words;
}

// A narrow search may not know, but is never wrong; a wide one always knows.
void the_search_for_any_tree_equals_brute_force(const Kernel& kernel, int games) {
  size_t with_tree = 0, filtered = 0, refuted = 0, unknown = 0;
  for (int game = 0; game < games; ++game) {
    const Words words = random_families(kernel, 3 + game % 2, 9 + below(8));
    const Ids all = every(words);
    Position position{words, Mode(game % 3), some(all, all.size() - below(8)), all};
    if (position.mode == Mode::kNormal) position.opening = some(all, below(2));
    const int left = 4 + below(2);
    BruteForce brute(position, Kind::kTotal);
    Control control(game % 2 * 2, 1e9);
    Root root(position, below(4) ? 1 << 24 : 1 << 11);
    Search search(root, left, Kind::kTotal, std::make_unique<Choice>(), 0);
    Feasibility feasibility(root, control.threads, below(4) ? 1 << 20 : 1 << 8);
    const FamilyIndex index(position);
    FamilyFilter filter(index, 1 << 16);
    auto families = filter.parts_of(position.candidates, 1);
    for (Id opener : some(all, 3)) {
      Ids fixed = position.opening;
      fixed.push_back(opener);
      const bool has_tree = brute.of_guesses(fixed, position.candidates, all, left) < kNoTree;
      const bool passes = filter.passes(families, fixed[0], left - 1);
      CHECK(passes || !has_tree);
      for (size_t width : {1, 1000}) {
        search.seek_trees({opener}, feasibility, width, control);
        const bool has_none = search.standing(opener).cost == kNoTree;
        CHECK(has_tree ? !has_none : !search.has_tree(opener));
        CHECK(width == 1 || has_none || search.has_tree(opener));
        unknown += !has_none && !search.has_tree(opener);
      }
      with_tree += has_tree, filtered += !passes, refuted += passes && !has_tree;
    }
  }
  CHECK(with_tree > 0 && filtered > 0 && refuted > 0 && unknown > 0);
}

// One large family, with guesses that are mostly outside it.
void a_cover_counts_the_games_that_a_family_loses(const Kernel& kernel, int games) {
  for (int game = 0; game < games; ++game) {
    Words words = random_words(kernel, 3, 13, 25);
    Ids family;
    for (Letter first = 1; first <= 14; ++first) {
      if (below(6)) family.push_back(words.size());
      words.letters.insert(words.letters.end(), {first, 14, Letter(game % 2 ? 1 : 15)});
    }
    const Position position{words, Mode(game % 3), family, every(words)};
    Cover cover(words, frame_of(words, family), family, position.guesses);
    BruteForce brute(position, Kind::kLosses);
    Root root(position, 1 << 24);
    for (int left = 2; left <= 4; ++left) {
      const Cost lost = brute.of_guesses({}, family, position.guesses, left);
      const Cost covered = cover.losses(family, left);
      CHECK(position.mode == Mode::kNormal ? covered == lost : covered <= lost);
      Control control(2, 1e9);
      Search search(root, left, Kind::kLosses, std::make_unique<Choice>(), 1 << 20);
      search.rank(search.openers(control), 1, kNoTree, control);
      CHECK(search.leaders(1).at(0).bound.cost == lost);
    }
  }
}

// The knots are made up, since the packing takes their word for what they lose.
void packed_knots_count_as_they_do_one_guess_at_a_time(const Kernel& kernel) {
  constexpr size_t kGuesses = 1100, kWords = 60;
  Ids set(kWords);
  std::iota(set.begin(), set.end(), 0);
  Knots library(1 << 20);
  for (int made = 0; made < 200; ++made) {
    Allowed whole = all_of(kGuesses);
    for (Lanes& lanes : whole)
      lanes &= (Lanes{dice()} << 32 | dice()) & (Lanes{dice()} << 32 | dice());
    library.add(some(set, 3 + below(5)), 1 + below(4), whole, 1);
  }
  set = some(set, kWords - 10);
  std::vector<Knot> knots;
  library.gather(set, 0, library.size(), knots);
  CHECK(0 < knots.size() && knots.size() < library.size());
  for (int target : {1, 2, 7, 12, 16, Losses::kMost}) {
    Losses losses(all_of(kGuesses), 0);
    const int counted_to = losses.pack(kernel, knots, set.size(), target);
    for (size_t guess = 0; guess < kGuesses; ++guess) {
      std::set<Id> used;
      int lost = 0;
      for (const Knot& knot : knots) {
        const auto is_used = [&](Id word) { return used.count(word); };
        const bool is_kept =
            knot.whole[guess / kLineGuesses].bytes[guess % kLineGuesses / 8] >> guess % 8 & 1;
        if (is_kept && std::none_of(knot.words, knot.words + knot.size, is_used))
          lost += knot.losses, used.insert(knot.words, knot.words + knot.size);
      }
      CHECK(std::min(lost, counted_to) <= losses[guess] && losses[guess] <= lost);
    }
  }
}

// Few guesses for the candidates, so that some openers win every game within four and some lose
// several. The library is shared by threads, and in some games it is soon full.
void knots_count_only_games_that_are_lost(const Kernel& kernel, int games) {
  uint64_t knotted = 0, with_tree = 0, losing_several = 0;
  for (int game = 0; game < games; ++game) {
    const Words words = random_words(kernel, 3, 10 + below(28), 56);
    const Ids all = every(words);
    Position position{words, game % 5 < 3 ? Mode::kNormal : Mode(game % 5 - 2),
                      some(all, 25 + below(25)), all};
    std::vector<Weight> weights(game % 4 == 3 ? position.candidates.size() : 0);
    for (Weight& weight : weights) weight = 1 + below(4);
    position.weights = Weights(words.size(), position.candidates, weights);
    position.weights.sort(position.candidates);
    const Kind kind = game % 3 ? Kind::kLosses : Kind::kTotal;
    BruteForce brute(position, kind);
    Control control(game % 2 * 2, 1e9);
    Root root(position, below(3) ? 1 << 24 : 1 << 11);
    root.eager = true;
    Search search(root, 4, kind, std::make_unique<Choice>(), below(4) ? 1 << 22 : 1 << 15);
    const Ids openers = some(all, 4);
    search.rank(openers, 1, kNoTree, control);
    std::vector<Cost> expected;
    for (Id opener : openers) {
      expected.push_back(brute.of_guesses({&opener, 1}, position.candidates, all, 4));
      CHECK(search.standing(opener).cost <= expected.back());
      with_tree += kind == Kind::kTotal && expected.back() < kNoTree;
      losing_several += kind == Kind::kLosses && expected.back() > 2;
    }
    search.rank(openers, openers.size(), kNoTree, control);
    for (size_t i = 0; i < openers.size(); ++i)
      CHECK(search.standing(openers[i]).cost == expected[i]);
    knotted += search.counters().knotted;
  }
  CHECK(knotted > 0 && with_tree > 0 && losing_several > 0);
}

void quick_strategies_ignore_the_thread_count(const Kernel& kernel) {
  const Words words = random_words(kernel, 4, 9, 400);
  const Position position{words, Mode::kHard, some(every(words), 150), every(words)};
  std::set<std::vector<Cost>> outcomes;
  for (int threads : {0, 1, 4}) {
    Control control(threads, 1e9);
    std::vector<Cost> totals;
    for (Rule rule : {Rule::kEntropy, Rule::kMinimax, Rule::kFrequency, Rule::kRandom})
      totals.push_back(cost_of(one_step_tree(position, rule, 42, {}, control), position));
    Root root(position, 1 << 24);
    Search search(
        root, kNoLimit, Objective::Kind::kTotal,
        std::make_unique<Shortlister>(
            position,
            Shortlist{{{50, 4, 700}}, true, true, true, 800, 4, 100, position.candidates}),
        1 << 20);
    search.rank(search.openers(control), 1, kNoTree, control);
    const auto [opener, bound] = search.leaders(1).at(0);
    CHECK(cost_of(search.tree(opener, control), position) == bound.cost);
    totals.push_back(bound.cost);
    outcomes.insert(totals);
  }
  CHECK(outcomes.size() == 1);
}

}  // namespace

int main(int count, char** arguments) {
  const int games = count > 1 ? std::atoi(arguments[1]) : 90;
  for (const Kernel* kernel : runnable_kernels()) {
    scoring_and_modes_equal_the_plain_rules(*kernel);
    one_splitter_takes_sets_of_every_size(*kernel);
    scans_find_exactly_the_guesses_above_the_floor(*kernel);
    a_forest_clears_no_set_on_which_a_guess_beats_the_floor(*kernel);
    witnesses_show_no_more_than_the_best_scores_do(*kernel, std::max(games / 10, 7));
    packed_knots_count_as_they_do_one_guess_at_a_time(*kernel);
    quick_strategies_ignore_the_thread_count(*kernel);
    std::printf("%s: ok\n", kernel->name);
  }
  dice.seed(2);  // The same games, however many kernels there were.
  the_search_equals_brute_force(*runnable_kernels()[0], games);
  screening_bounds_no_opener_above_its_cost(*runnable_kernels()[0], games / 10);
  a_beam_finds_a_tree_wherever_there_is_one(*runnable_kernels()[0], games);
  the_search_for_any_tree_equals_brute_force(*runnable_kernels()[0], 4 * games);
  a_cover_counts_the_games_that_a_family_loses(*runnable_kernels()[0], games / 3);
  knots_count_only_games_that_are_lost(*runnable_kernels()[0], games / 6);
  std::printf("search: ok on %d games\n", games);
}
