// Words as numbers: the list of legal guesses, sets of them, and their letters laid out for
// vectors.
#pragma once

#include <algorithm>
#include <new>
#include <vector>

#include "kernels/kernel.hpp"

namespace sieve {

using Id = uint32_t;  // A word's place in the guess list, which is in code-point order.
using Ids = std::vector<Id>;

// Words that something else owns.
struct Span {
  const Id* data = nullptr;
  size_t size = 0;

  Span() = default;
  Span(const Id* data, size_t size) : data(data), size(size) {}
  Span(const Ids& ids) : data(ids.data()), size(ids.size()) {}
  const Id* begin() const { return data; }
  const Id* end() const { return data + size; }
  Id operator[](size_t i) const { return data[i]; }
  bool contains(Id word) const { return std::find(begin(), end(), word) != end(); }
};

// Storage that starts on a cache line, so that no vector load or store straddles two.
template <class T>
struct OnCacheLines : std::allocator<T> {
  template <class U>
  struct rebind {
    using other = OnCacheLines<U>;
  };
  T* allocate(size_t count) {
    return static_cast<T*>(operator new(count * sizeof(T), std::align_val_t{64}));
  }
  void deallocate(T* data, size_t) { operator delete(data, std::align_val_t{64}); }
};
template <class T>
using Aligned = std::vector<T, OnCacheLines<T>>;

// Without the instruction, which the oldest x86 lacks, the built-in function is a slow call.
inline int count_of(Lanes lanes) {
  lanes -= lanes >> 1 & 0x5555555555555555;
  lanes = (lanes & 0x3333333333333333) + (lanes >> 2 & 0x3333333333333333);
  return ((lanes + (lanes >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}

inline size_t blocks_for(size_t words) { return (words + kBlock - 1) / kBlock; }

// The places of `letter` in a word, a bit each.
inline uint16_t places_of(const Letter* word, int length, Letter letter) {
  uint16_t places = 0;
  for (int i = 0; i < length; ++i) places |= (word[i] == letter) << i;
  return places;
}

struct Words {
  const Kernel& kernel;
  int length;
  std::vector<Letter> letters;  // Word after word.

  size_t size() const { return letters.size() / length; }
  const Letter* operator[](Id word) const { return &letters[size_t{word} * length]; }
  size_t alphabet() const { return *std::max_element(letters.begin(), letters.end()) + 1; }
  Pattern winning_pattern() const {
    Pattern all_green = 0;
    for (int i = 0; i < length; ++i) all_green = 3 * all_green + 2;
    return all_green;
  }
};

// The letters of some words in blocks of 64: all first letters, then all second letters, and so on.
struct Columns {
  Aligned<Letter> letters;
  size_t size = 0;

  Columns() = default;
  Columns(const Words& words, Span set) { assign(words, set); }
  void assign(const Words& words, Span set) {
    size = set.size;
    letters.assign(blocks_for(size) * kBlock * words.length, 0);
    for (size_t i = 0; i < size; ++i) {
      Letter* column = &letters[i / kBlock * kBlock * words.length + i % kBlock];
      for (int place = 0; place < words.length; ++place)
        column[place * kBlock] = words[set[i]][place];
    }
  }
};

}  // namespace sieve
