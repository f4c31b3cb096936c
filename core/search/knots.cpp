#include "knots.hpp"

#include <cstring>

#include "../system.hpp"

namespace sieve {
namespace {

constexpr size_t kLine = 8;  // Blocks of guesses whose bits fill a cache line.
constexpr size_t kLineGuesses = kLine * kBlock;
constexpr uint64_t kEachByte = 0x0101010101010101;
constexpr size_t kFirstPage = 16 << 10, kLargestPage = 4 << 20;

size_t whole_lines(size_t blocks) { return (blocks + kLine - 1) / kLine * kLine; }

// Eight bits as eight bytes, lowest first.
uint64_t spread(uint8_t bits) {
  return (((bits * kEachByte) & 0x8040201008040201) + 0x7f * kEachByte) >> 7 & kEachByte;
}

uint8_t least_of(const uint8_t* bytes, size_t count) {
  uint8_t least = UINT8_MAX;
  for (size_t i = 0; i < count; ++i) least = std::min(least, bytes[i]);
  return least;
}

// A bit for each guess of a line.
struct alignas(64) Line {
  using Part = uint64_t __attribute__((vector_size(16)));
  static constexpr size_t kParts = kLine * sizeof(Lanes) / sizeof(Part);
  Part parts[kParts];

  uint8_t byte(size_t i) const { return reinterpret_cast<const uint8_t*>(parts)[i]; }
};

// A counter for each guess of a line, stored a bit plane at a time, which stops at a target.
class Counters {
 public:
  // The guesses that have reached the target already are not counted.
  Counters(const uint8_t* known, int target)
      : planes_(32 - __builtin_clz(target)), start_((1 << planes_) - target) {
    for (int plane = 0; plane < planes_; ++plane)
      std::memset(&bits_[plane], start_ >> plane & 1 ? 0xff : 0, sizeof(Line));
    Lanes open[kLine] = {};
    for (size_t first = 0; first < kLineGuesses; first += 8) {  // Eight bytes at once.
      uint64_t bytes;
      std::memcpy(&bytes, known + first, 8);
      const uint64_t below = ~(bytes + (128 - target) * kEachByte) & 0x80 * kEachByte;
      open[first / kBlock] |= (below >> 7) * 0x0102040810204080 >> 56 << first % kBlock;
    }
    std::memcpy(&short_, open, sizeof(Line));
  }

  // The guesses that are short of the target.
  const Line& open() const { return short_; }
  bool all_reached() const {
    Line::Part any{};
    for (const Line::Part part : short_.parts) any |= part;
    return !(any[0] | any[1]);
  }

  void add(const Line& guesses, int amount) {
    for (int bit = 0; amount >> bit; ++bit) {
      if (!(amount >> bit & 1)) continue;
      Line carry = guesses;
      for (int plane = bit; plane < planes_; ++plane)
        for (size_t i = 0; i < Line::kParts; ++i) {
          const Line::Part before = bits_[plane].parts[i];
          bits_[plane].parts[i] = before ^ carry.parts[i];
          carry.parts[i] &= before;
        }
      for (size_t i = 0; i < Line::kParts; ++i) short_.parts[i] &= ~carry.parts[i];
    }
  }

  // Raises each guess's byte to its count, or to the target if it has reached that.
  void write(uint8_t* known) const {
    uint8_t counts[kLineGuesses];
    for (size_t i = 0; i < sizeof(Line); ++i) {
      uint64_t bytes = 0;
      for (int plane = 0; plane < planes_; ++plane) bytes |= spread(bits_[plane].byte(i)) << plane;
      const uint64_t open = spread(short_.byte(i));
      bytes = ((bytes & open * 0xff) | (kEachByte ^ open) << planes_) - start_ * kEachByte;
      std::memcpy(counts + 8 * i, &bytes, 8);
    }
    for (size_t i = 0; i < kLineGuesses; ++i) known[i] = std::max(known[i], counts[i]);
  }

 private:
  const int planes_, start_;  // A counter starts as far below an overflow as the target is.
  Line bits_[6], short_;
};

// A knot counts for the guesses that keep it whole, and for which none of its words has counted
// yet. So the knots that count for one guess are disjoint, and each lies within one of its groups.
void pack_line(const std::vector<Knot>& knots, size_t line, std::vector<Line>& used,
               Counters& counters) {
  constexpr size_t kAhead = 12;
  for (size_t k = 0; k < knots.size() && (k % 8 || !counters.all_reached()); ++k) {
    if (k + kAhead < knots.size()) __builtin_prefetch(knots[k + kAhead].whole + line * kLine);
    const Knot& knot = knots[k];
    Line counts;
    std::memcpy(&counts, knot.whole + line * kLine, sizeof(Line));
    for (size_t i = 0; i < Line::kParts; ++i) counts.parts[i] &= counters.open().parts[i];
    for (size_t word = 0; word < knot.size; ++word)
      for (size_t i = 0; i < Line::kParts; ++i) counts.parts[i] &= ~used[knot.words[word]].parts[i];
    const Line::Part any = counts.parts[0] | counts.parts[1] | counts.parts[2] | counts.parts[3];
    if (!(any[0] | any[1])) continue;
    for (size_t word = 0; word < knot.size; ++word)
      for (size_t i = 0; i < Line::kParts; ++i) used[knot.words[word]].parts[i] |= counts.parts[i];
    counters.add(counts, knot.losses);
  }
}

}  // namespace

void Knots::Page::operator()(uint8_t* start) const { free_pages(start, bytes); }

// Pages double in size, so that a small search takes little.
Lanes* Knots::room_for(size_t lanes) {
  const size_t needed = lanes * sizeof(Lanes);
  if (free_in_page_ < needed) {
    const size_t bytes = (std::clamp(used_bytes_, kFirstPage, kLargestPage) / needed + 1) * needed;
    const size_t with_knots = bytes + bytes / needed * 2 * sizeof(Knot);
    uint8_t* page = with_knots <= spare_bytes_ ? allocate_pages(bytes) : nullptr;
    if (!page) return nullptr;
    pages_.emplace_back(page, Page{bytes});
    spare_bytes_ -= with_knots, used_bytes_ += with_knots;
    free_in_page_ = bytes;
  }
  free_in_page_ -= needed;
  return reinterpret_cast<Lanes*>(pages_.back().get() + free_in_page_);
}

void Knots::add(Ids words, int losses, const Allowed& whole, size_t keepers) {
  std::sort(words.begin(), words.end());
  const std::unique_lock lock(mutex_);
  if (by_first_word_.size() <= words.back()) by_first_word_.resize(words.back() + 1);
  std::vector<Knot>& others = by_first_word_[words[0]];
  const auto is_same = [&](const Knot& other) {
    return std::equal(words.begin(), words.end(), other.words, other.words + other.size);
  };
  if (std::any_of(others.begin(), others.end(), is_same)) return;
  Lanes* kept = room_for(whole_lines(whole.size()));
  if (!kept) return void(is_full_ = true);
  std::fill(std::copy(whole.begin(), whole.end(), kept), kept + whole_lines(whole.size()), 0);
  Knot knot{kept,
            uint32_t(size_),
            uint16_t(std::min<size_t>(keepers, UINT16_MAX)),
            uint8_t(losses),
            uint8_t(words.size()),
            {}};
  std::copy(words.begin(), words.end(), knot.words);
  others.push_back(knot);
  ++size_;
}

void Knots::gather(Span set, size_t first, size_t last, std::vector<Knot>& found) const {
  constexpr Id kOutside = ~Id{0};
  const std::shared_lock lock(mutex_);
  std::vector<Id> places(by_first_word_.size(), kOutside);
  for (size_t i = 0; i < set.size; ++i)
    if (set[i] < places.size()) places[set[i]] = i;
  for (Id word : set) {
    if (word >= places.size()) continue;
    const std::vector<Knot>& knots = by_first_word_[word];
    const auto is_older = [&](const Knot& knot) { return knot.number < first; };
    for (auto knot = std::partition_point(knots.begin(), knots.end(), is_older);
         knot != knots.end() && knot->number < last; ++knot) {
      if ((places[knot->words[1]] | places[knot->words[2]] | places[knot->words[knot->size - 1]]) ==
          kOutside)
        continue;
      Knot copy = *knot;
      Id all = 0;
      for (size_t i = 0; i < copy.size; ++i) all |= copy.words[i] = places[copy.words[i]];
      if (all != kOutside) found.push_back(copy);
    }
  }
}

Losses::Losses(const Allowed& guesses, int known)
    : by_guess_(whole_lines(guesses.size()) * kBlock, kMost) {
  for (size_t block = 0; block < guesses.size(); ++block) {
    uint8_t* first = &by_guess_[block * kBlock];
    std::memset(first, known, kBlock);
    for (Lanes barred = ~guesses[block]; barred; barred &= barred - 1)
      first[__builtin_ctzll(barred)] = kMost;
  }
}

int Losses::least() const { return least_of(by_guess_.data(), by_guess_.size()); }

size_t Losses::count_below(int target) const {
  uint32_t count = 0;
  for (uint8_t losses : by_guess_) count += losses < uint8_t(target);
  return count;
}

std::vector<uint32_t> Losses::below(int target) const {
  std::vector<uint32_t> guesses;
  for (size_t guess = 0; guess < by_guess_.size(); ++guess)
    if (by_guess_[guess] < target) guesses.push_back(guess);
  return guesses;
}

// Only the least matters, so once a guess falls short, the later ones need only pass it by a few.
int Losses::pack(const std::vector<Knot>& knots, size_t words, int target) {
  constexpr int kSlack = 10;
  std::vector<Line> used(words);
  for (size_t line = 0; line * kLineGuesses < by_guess_.size(); ++line) {
    uint8_t* known = &by_guess_[line * kLineGuesses];
    Counters counters(known, target);
    if (counters.all_reached()) continue;
    std::fill(used.begin(), used.end(), Line{});
    pack_line(knots, line, used, counters);
    counters.write(known);
    target = std::min(target, least_of(known, kLineGuesses) + kSlack);
  }
  return target;
}

}  // namespace sieve
