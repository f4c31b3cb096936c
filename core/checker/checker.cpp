#include "checker.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <map>
#include <numeric>
#include <string>
#include <utility>

// The two hot loops are compiled twice: plainly, and for processors with wider vectors.
#ifdef __x86_64__
#define WIDE [[gnu::target("avx2"), gnu::flatten]]
#else
#define WIDE
#endif

namespace checker {

// The rules.

// Rule 1, size. At most one word is won by the next guess, and each other needs a second.
Cost by_size(size_t words, int64_t left) {
  return left < (words > 1 ? 2 : 1) ? kNoTree : 2 * Cost(words) - 1;
}

// Rule 2, waste. A guess that leaves all the words in one group, and wins none, starts no best
// tree: the tree below it is allowed here too, and costs less.
constexpr Cost kWastedScore = 1;

// Rule 3, score. A guess's score is its number of groups, plus one if it may win. By rule 1 it
// costs at least 3n - score. With two guesses left, a score below n leaves two words for one guess.
// This gives the highest score that is ruled out. A claim that size settles rules out all.
static Cost harmless_score(const Claim& claim) {
  const Cost n = claim.position->words.size(), left = claim.position->left;
  if (claim.bound <= by_size(n, left)) return n + 1;
  return std::max({3 * n - claim.bound, left == 2 ? n - 1 : 0, kWastedScore});
}

// Rule 4, sameness. Positions with the same words, demands and guesses left cost the same. By rule
// 2 each guess of a best tree sheds a word, so for n words any limit of n or more is as good.
static int64_t turns(const Position& at) { return std::min<int64_t>(at.left, at.words.size()); }

bool Position::operator==(const Position& other) const {
  return words == other.words && demands == other.demands && turns(*this) == turns(other);
}

// Rule 5, groups. Every word pays for the guess. Then each group but the winning one is a position
// of its own, which costs at least what rule 1 or a claim says.
Cost Player::cost_of(Word guess, Cost enough, const Claimed& claimed) {
  split(guess);
  if (patterns_.size() == 1 && patterns_[0] != winning_) return kNoTree;  // Rule 2.
  Cost sum = count_;
  large_.clear();
  for (uint32_t group = 0; group < patterns_.size(); ++group) {
    if (patterns_[group] != winning_) sum += by_size(sizes_[group], at_->left - 1);
    if (sizes_[group] > 2) large_.push_back(group);  // For fewer words, rule 1 is exact.
  }
  std::sort(large_.begin(), large_.end(), [&](auto a, auto b) { return sizes_[a] > sizes_[b]; });
  for (size_t i = 0; i < large_.size() && sum < enough; ++i) {
    fill(guess, large_[i], scratch_);
    sum += std::max<Cost>(claimed(scratch_) - by_size(scratch_.words.size(), scratch_.left), 0);
  }
  return sum;
}

// The game.

// Hard mode keeps each green in its place, and asks for as many copies of a letter as were shown.
// Ultra mode also keeps a letter out of a place where it was not green, and allows no more copies
// of one that was grey.
static void add_demands(const Game& game, Word guess, Pattern pattern, std::vector<Demand>& to) {
  if (game.mode == Mode::kNormal) return;
  const Letter* letters = &game.letters[size_t{guess} * game.length];
  const bool ultra = game.mode == Mode::kUltra;
  const uint16_t anywhere = (1 << game.length) - 1, any = game.length;
  int colours[16];
  for (int i = 0; i < game.length; ++i, pattern /= 3) colours[i] = pattern % 3;
  for (int i = 0; i < game.length; ++i) {
    const uint16_t here = 1 << i, green = colours[i] == 2;
    uint16_t so_far = 0, shown = 0;
    for (int j = 0; j < game.length; ++j)
      if (letters[j] == letters[i] && colours[j] > 0) ++shown, so_far += j <= i;
    if (green || ultra) to.push_back({letters[i], here, green, green});
    if (colours[i] > 0) to.push_back({letters[i], anywhere, so_far, any});
    if (colours[i] == 0 && ultra) to.push_back({letters[i], anywhere, 0, shown});
  }
  std::sort(to.begin(), to.end());
  to.erase(std::unique(to.begin(), to.end()), to.end());
}

static bool meets(const Game& game, Word guess, const Demand& demand) {
  const auto [letter, places, least, most] = demand;
  int copies = 0;
  for (int i = 0; i < game.length; ++i)
    copies += (game.letters[size_t{guess} * game.length + i] == letter) & (places >> i);
  return least <= copies && copies <= most;
}

constexpr size_t kLanes = 32;  // Words are coloured so many at a time, in loops that vectorise.

void Player::lay_out(const Words& words) {
  count_ = words.size();
  const size_t padded = (count_ + kLanes - 1) / kLanes * kLanes, length = game_.length;
  columns_.resize(padded * length), shown_.resize(padded), group_.resize(count_);
  for (size_t i = 0; i < count_; ++i)
    for (size_t place = 0; place < length; ++place)
      columns_[(i / kLanes * length + place) * kLanes + i % kLanes] =
          game_.letters[words[i] * length + place];
}

// A tile that is not green is yellow if the answer has a copy of its letter to spare: one that no
// green matches, and that no earlier tile has taken.
void Player::colour(Word guess) {
  const int length = game_.length;
  const Letter* played = &game_.letters[size_t{guess} * length];
  for (size_t first = 0; first < count_; first += kLanes) {
    const Letter* answers = &columns_[first * length];
    Pattern patterns[kLanes] = {};
    for (int i = length - 1; i >= 0; --i) {
      const Letter letter = played[i];
      int16_t spare[kLanes] = {};
      for (int j = 0; j < length; ++j) {
        const Letter* held = answers + j * kLanes;
        if (played[j] != letter)
          for (size_t k = 0; k < kLanes; ++k) spare[k] += held[k] == letter;
        else if (j < i)
          for (size_t k = 0; k < kLanes; ++k) spare[k] -= held[k] != letter;
      }
      for (size_t k = 0; k < kLanes; ++k) {
        const uint16_t tile = answers[i * kLanes + k] == letter ? 2 : spare[k] > 0;
        patterns[k] = 3 * patterns[k] + tile;
      }
    }
    std::copy_n(patterns, kLanes, &shown_[first]);
  }
}

WIDE void Player::colour_widely(Word guess) { colour(guess); }

// Numbers the groups of the guess that was last coloured.
void Player::number() {
  patterns_.resize(count_ + 1);
  uint32_t groups = 0;
  for (size_t i = 0; i < count_; ++i) {  // With no branch, since none could be predicted.
    const Pattern pattern = patterns_[groups] = shown_[i];
    groups += !std::exchange(numbers_[pattern], 1);
  }
  patterns_.resize(groups);
  for (uint32_t group = 0; group < groups; ++group) numbers_[patterns_[group]] = group;
  for (size_t i = 0; i < count_; ++i) group_[i] = numbers_[shown_[i]];
  for (Pattern pattern : patterns_) numbers_[pattern] = 0;
}

void Player::split(Word guess) {
  keep_going_();
  game_.has_avx2 ? colour_widely(guess) : colour(guess);
  number();
  sizes_.assign(patterns_.size(), 0), starts_.resize(patterns_.size()), arranged_.resize(count_);
  for (uint32_t group : group_) ++sizes_[group];
  std::partial_sum(sizes_.begin(), sizes_.end(), starts_.begin());
  for (size_t i = count_; i-- > 0;) arranged_[--starts_[group_[i]]] = at_->words[i];
}

void Player::fill(Word guess, uint32_t group, Position& position) const {
  const Word* words = &arranged_[starts_[group]];
  position.words.assign(words, words + sizes_[group]);
  position.left = at_->left - 1;
  position.demands = at_->demands;
  add_demands(game_, guess, patterns_[group], position.demands);
}

Player::Player(const Game& game, std::function<void()> keep_going)
    : game_(game), keep_going_(std::move(keep_going)) {
  for (int i = 0; i < game.length; ++i) winning_ = 3 * winning_ + 2;
  numbers_.resize(winning_ + 1);
}

void Player::enter(const Position& position) { at_ = &position, lay_out(position.words); }

std::vector<Player::Group> Player::groups_of(Word guess) {
  split(guess);
  std::vector<Group> groups;
  for (uint32_t group = 0; group < patterns_.size(); ++group) {
    if (patterns_[group] == winning_) continue;
    groups.push_back({patterns_[group], {}, by_size(sizes_[group], at_->left - 1)});
    fill(guess, group, groups.back().position);
  }
  return groups;
}

// The sieve: rule 3 for a batch of claims at once, with a bit for each claim.

namespace {

struct alignas(64) Bits {
  using Part = uint64_t __attribute__((vector_size(32)));
  static constexpr size_t kParts = kBatch / 256;
  Part parts[kParts] = {};

  uint64_t sixty_four(size_t i) const { return parts[i / 4][i % 4]; }
  void set(size_t bit) { parts[bit / 256][bit / 64 % 4] |= uint64_t{1} << bit % 64; }
  void operator|=(const Bits& other) {
    for (size_t i = 0; i < kParts; ++i) parts[i] |= other.parts[i];
  }
  bool operator==(const Bits& other) const {
    return !std::memcmp(parts, other.parts, sizeof parts);
  }
};

// A binary counter for each claim, with a `Bits` for each digit. Each starts just so far below its
// overflow that a harmless score does not reach that.
struct Counters {
  std::vector<Bits> digits;
  Bits overflowed;

  void add(const Bits& ones) {
    Bits::Part carry[Bits::kParts];
    for (size_t i = 0; i < Bits::kParts; ++i) carry[i] = ones.parts[i];
    for (Bits& digit : digits)
      for (size_t i = 0; i < Bits::kParts; ++i) {
        const Bits::Part before = digit.parts[i];
        digit.parts[i] = before ^ carry[i];
        carry[i] &= before;
      }
    for (size_t i = 0; i < Bits::kParts; ++i) overflowed.parts[i] |= carry[i];
  }
};

}  // namespace

std::vector<Words> Player::sieve_plainly(const Claim* claims, size_t count) {
  std::map<Word, Bits> holders;      // The claims that have each word,
  std::map<Demand, Bits> demanders;  // and each demand.
  Bits all;
  Counters start, scores;
  for (size_t c = 0; c < count; ++c) {
    all.set(c);
    for (Word word : claims[c].position->words) holders[word].set(c);
    for (const Demand& demand : claims[c].position->demands) demanders[demand].set(c);
    while (harmless_score(claims[c]) >> start.digits.size()) start.digits.emplace_back();
  }
  for (size_t c = 0; c < count; ++c)
    for (size_t digit = 0; digit < start.digits.size(); ++digit)
      if (~harmless_score(claims[c]) >> digit & 1) start.digits[digit].set(c);
  Words words;
  std::vector<Bits> of_word, of_group(holders.size());
  for (const auto& [word, bits] : holders) words.push_back(word), of_word.push_back(bits);
  const std::vector<std::pair<Demand, Bits>> demands(demanders.begin(), demanders.end());
  lay_out(words);

  std::vector<Words> left_in(count);
  for (Word guess : game_.guesses) {
    keep_going_();
    Bits forbidden;
    for (const auto& [demand, bits] : demands)
      if (!meets(game_, guess, demand)) forbidden |= bits;
    if (forbidden == all) continue;
    colour(guess), number();
    for (size_t i = 0; i < count_; ++i) of_group[group_[i]] |= of_word[i];
    scores = start;
    for (size_t group = 0; group < patterns_.size(); ++group) {
      scores.add(of_group[group]);
      if (patterns_[group] == winning_) scores.add(of_group[group]);
      of_group[group] = {};
    }
    for (size_t i = 0; i < kBatch / 64; ++i)
      for (auto bits = scores.overflowed.sixty_four(i) & ~forbidden.sixty_four(i); bits;
           bits &= bits - 1)
        left_in[64 * i + __builtin_ctzll(bits)].push_back(guess);
  }
  return left_in;
}

WIDE std::vector<Words> Player::sieve_widely(const Claim* claims, size_t count) {
  return sieve_plainly(claims, count);
}

std::vector<Words> Player::sieve(const Claim* claims, size_t count) {
  return game_.has_avx2 ? sieve_widely(claims, count) : sieve_plainly(claims, count);
}

// The certificate.

Checker::Checker(Game game, uint64_t memory)
    : game_(std::move(game)), memory_(memory), path_{{game_.start, {}, {}}}, reader_(player()) {}

Player Checker::player() const {
  return Player(game_, [this] {
    if (stopped_) throw Stopped{};
  });
}

void Checker::read(std::string_view lines) {
  for (const char *at = lines.data(), *end = at + lines.size(); at < end;) {
    ++line_;
    uint64_t numbers[4];
    for (int i = 0; i < 4; ++i) {
      const auto [next, error] = std::from_chars(at, end, numbers[i]);
      if (error != std::errc() || next == end || *next != (i < 3 ? ' ' : '\n'))
        throw Malformed("line " + std::to_string(line_) + " is not four whole numbers");
      at = next + 1;
    }
    add(numbers[0], numbers[1], numbers[2], std::min<uint64_t>(numbers[3], kNoTree));
  }
}

// A line names its position by a guess and a pattern from the last one that was a level higher.
void Checker::add(uint64_t depth, uint64_t guess, uint64_t pattern, Cost bound) {
  const auto nowhere = [&] {
    return Malformed("line " + std::to_string(line_) + " names no position");
  };
  if (depth > path_.size() || guess >= game_.letters.size() / game_.length) throw nowhere();
  path_.resize(std::max<size_t>(depth, 1));
  if (depth > 0) {
    Step& from = path_.back();
    if (from.guess != guess)
      reader_.enter(from.position), from.groups = reader_.groups_of(guess), from.guess = guess;
    const auto group = std::find_if(from.groups.begin(), from.groups.end(),
                                    [&](const auto& each) { return each.pattern == pattern; });
    if (group == from.groups.end()) throw nowhere();
    path_.push_back({group->position, {}, {}});
  }
  const Position& position = path_.back().position;
  if (position.bytes() > memory_) throw TooLarge{};
  memory_ -= position.bytes();
  Entry& entry = entries_[position];
  if (bound > entry.bound) entry = {bound, line_};
}

size_t Checker::close() {
  std::vector<Claim> claims;
  for (const auto& [position, entry] : entries_) claims.push_back({&position, entry.bound});
  claims_.clear();
  for (size_t i : order_by_likeness(game_, claims)) claims_.push_back(claims[i]);
  return claims_.size();
}

Cost Checker::claimed(const Position& position) const {
  const auto found = entries_.find(position);
  return found == entries_.end() ? 0 : found->second.bound;
}

std::optional<std::pair<size_t, Word>> Checker::check(size_t first, size_t last) const {
  Player player = this->player();
  const Claimed known = [this](const Position& position) { return claimed(position); };
  for (last = std::min(last, claims_.size()); first < last; first += kBatch) {
    const std::vector<Words> left_in =
        player.sieve(&claims_[first], std::min(kBatch, last - first));
    for (size_t c = 0; c < left_in.size(); ++c) {
      const auto [position, bound] = claims_[first + c];
      player.enter(*position);
      for (Word guess : left_in[c])
        if (player.cost_of(guess, bound, known) < bound)
          return std::pair(entries_.at(*position).line, guess);
    }
  }
  return {};
}

// Every word that is left pays for each guess of the opening. Then each position is on its own.
Cost Checker::bound() const {
  Player player = this->player();
  Cost sum = 0;
  std::vector<Position> positions{game_.start};
  for (Word guess : game_.opening)
    for (const Position& position : std::exchange(positions, {})) {
      if (position.left < 1) return kNoTree;
      sum += position.words.size();
      player.enter(position);
      for (const Player::Group& group : player.groups_of(guess))
        positions.push_back(group.position);
    }
  for (const Position& at : positions)
    sum = std::min(sum + std::max(by_size(at.words.size(), at.left), claimed(at)), kNoTree);
  return sum;
}

// What follows bears on speed and memory alone.

size_t Position::bytes() const {
  return 160 + sizeof(Word) * words.size() + sizeof(Demand) * demands.size();
}

size_t Hash::operator()(const Position& position) const {
  uint64_t hash = turns(position);
  const auto mix = [&](uint64_t number) { hash = (hash + number) * 0x9e3779b97f4a7c15; };
  for (Word word : position.words) mix(word);
  for (const auto [letter, places, least, most] : position.demands)
    mix(uint64_t{letter} << 32 | uint64_t{places} << 16 | least << 8 | most);
  return hash ^ hash >> 32;
}

// Claims are sorted by whether some word has, and some word lacks, each of the commonest letters.
std::vector<size_t> order_by_likeness(const Game& game, const std::vector<Claim>& claims) {
  const auto has = [&](Word word, Letter letter) {
    return meets(game, word, {letter, UINT16_MAX, 1, UINT16_MAX});
  };
  std::map<Letter, size_t> copies;
  for (Word word : game.start.words)
    for (int i = 0; i < game.length; ++i) ++copies[game.letters[size_t{word} * game.length + i]];
  std::multimap<size_t, Letter, std::greater<>> commonest;
  for (const auto [letter, count] : copies) commonest.emplace(count, letter);
  while (commonest.size() > 32) commonest.erase(--commonest.end());
  std::vector<uint64_t> traits(game.letters.size() / game.length), keys(claims.size());
  for (Word word : game.start.words)
    for (const auto [count, letter] : commonest)
      traits[word] = traits[word] << 2 | (has(word, letter) ? 2 : 1);
  for (size_t i = 0; i < claims.size(); ++i)
    for (Word word : claims[i].position->words) keys[i] |= traits[word];
  std::vector<size_t> order(claims.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](size_t a, size_t b) { return keys[a] < keys[b]; });
  return order;
}

}  // namespace checker
