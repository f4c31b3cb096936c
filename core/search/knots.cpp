#include "knots.hpp"

#include <cstring>

#include "../system.hpp"

namespace sieve {
namespace {

constexpr uint64_t kEachByte = 0x0101010101010101;
constexpr size_t kFirstPage = 16 << 10, kLargestPage = 4 << 20;

size_t lines_for(const Allowed& guesses) {
  return (guesses.size() * kBlock + kLineGuesses - 1) / kLineGuesses;
}

// Eight bits as eight bytes, lowest first.
uint64_t spread(uint8_t bits) {
  return (((bits * kEachByte) & 0x8040201008040201) + 0x7f * kEachByte) >> 7 & kEachByte;
}

uint8_t least_of(const uint8_t* bytes, size_t count) {
  uint8_t least = UINT8_MAX;
  for (size_t i = 0; i < count; ++i) least = std::min(least, bytes[i]);
  return least;
}

// Counters that overflow at a target, for the guesses of a line that are known to lose fewer games.
class Counters : public LineCounters {
 public:
  Counters(const uint8_t* known, int target) {
    plane_count = 32 - __builtin_clz(target), start_ = (1 << plane_count) - target;
    for (int plane = 0; plane < plane_count; ++plane)
      std::memset(&planes[plane], start_ >> plane & 1 ? 0xff : 0, sizeof(Line));
    for (size_t i = 0; i < sizeof(Line); ++i) {  // Eight guesses at once.
      uint64_t bytes;
      std::memcpy(&bytes, known + 8 * i, 8);
      const uint64_t below = ~(bytes + (128 - target) * kEachByte) >> 7 & kEachByte;
      open.bytes[i] = below * 0x0102040810204080 >> 56;
    }
  }

  // Raises each guess's byte to its count, or to the target if it has reached that.
  void write(uint8_t* known) const {
    uint8_t counts[kLineGuesses];
    for (size_t i = 0; i < sizeof(Line); ++i) {
      uint64_t bytes = 0;
      for (int plane = 0; plane < plane_count; ++plane)
        bytes |= spread(planes[plane].bytes[i]) << plane;
      const uint64_t is_open = spread(open.bytes[i]);
      bytes =
          ((bytes & is_open * 0xff) | (kEachByte ^ is_open) << plane_count) - start_ * kEachByte;
      std::memcpy(counts + 8 * i, &bytes, 8);
    }
    for (size_t i = 0; i < kLineGuesses; ++i) known[i] = std::max(known[i], counts[i]);
  }

 private:
  int start_;
};

}  // namespace

void Knots::Page::operator()(uint8_t* start) const { free_pages(start, bytes); }

// Pages double in size, so that a small search takes little.
Line* Knots::room_for(size_t lines) {
  const size_t needed = lines * sizeof(Line);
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
  return reinterpret_cast<Line*>(pages_.back().get() + free_in_page_);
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
  Line* kept = room_for(lines_for(whole));
  if (!kept) return void(is_full_ = true);
  kept[lines_for(whole) - 1] = {};
  std::memcpy(kept, whole.data(), whole.size() * sizeof(Lanes));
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
    : by_guess_(lines_for(guesses) * kLineGuesses, kMost) {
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
int Losses::pack(const Kernel& kernel, const std::vector<Knot>& knots, size_t words, int target) {
  constexpr int kSlack = 10;
  std::vector<Line> used(words);
  for (size_t line = 0; line * kLineGuesses < by_guess_.size(); ++line) {
    uint8_t* known = &by_guess_[line * kLineGuesses];
    if (least_of(known, kLineGuesses) >= target) continue;
    Counters counters(known, target);
    std::fill(used.begin(), used.end(), Line{});
    kernel.pack_knots(knots.data(), knots.size(), line, used.data(), counters);
    counters.write(known);
    target = std::min(target, least_of(known, kLineGuesses) + kSlack);
  }
  return target;
}

}  // namespace sieve
