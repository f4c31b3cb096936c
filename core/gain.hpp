// Information in fixed point, so that equal gains tie exactly on every processor.
#pragma once

#include "splitter.hpp"
#include "weights.hpp"

namespace sieve {

using Bits = int64_t;
constexpr int kFractionBits = 32;

// log2(x) by repeated squaring, in integers alone.
inline Bits fixed_log2(uint64_t x) {
  const int whole = 63 - __builtin_clzll(x);
  uint64_t mantissa = x << (62 - whole);  // In [1, 2), with 62 bits after the point.
  Bits log = whole;
  for (int bit = 0; bit < kFractionBits; ++bit) {
    mantissa = static_cast<uint64_t>(static_cast<__uint128_t>(mantissa) * mantissa >> 62);
    log = 2 * log + (mantissa >> 63);
    mantissa >>= mantissa >> 63;
  }
  return log;
}

// Each logarithm is the sum of those of its prime factors. Two splits of equal gain have equal
// products of size^size, so the same primes, so exactly the same sum here.
class Logs {
 public:
  explicit Logs(size_t most) : logs_(most + 1) {
    for (size_t prime = 2; prime <= most; ++prime) {
      if (logs_[prime]) continue;
      const Bits log = fixed_log2(prime);
      for (size_t power = prime; power <= most; power *= prime)
        for (size_t multiple = power; multiple <= most; multiple += power) logs_[multiple] += log;
    }
  }

  Bits operator[](size_t x) const { return logs_[x]; }

  // The bits that a split leaves unknown, summed over the candidates. Less is more gain.
  Bits unknown(const Splitter& split) const {
    Bits sum = 0;
    for (size_t group = 0; group < split.groups(); ++group)
      sum += split.size(group) * logs_[split.size(group)];
    return sum;
  }

 private:
  std::vector<Bits> logs_;
};

// The gain of a split where the words weigh differently.
class WeightedGain {
 public:
  WeightedGain(const Weights& weights, Span set)
      : weights_(weights), set_(set), whole_(weights.sum(set)) {}

  // After `Splitter::number`.
  Bits gain(const Splitter& split) {
    sums_.assign(split.groups(), 0);
    for (size_t i = 0; i < set_.size; ++i) sums_[split.group_of(i)] += weights_[set_[i]];
    __int128_t unknown = 0;
    for (int64_t sum : sums_) unknown += __int128_t(sum) * log2(sum);
    return log2(whole_) - Bits(unknown / whole_);
  }

 private:
  // Sums are too large for a table, so this draws straight lines between 4,096 points of an octave.
  static Bits log2(uint64_t x) {
    constexpr int kSteps = 12, kBetween = 20;
    static const std::vector<Bits> points = [] {
      std::vector<Bits> logs;
      for (uint64_t i = 1 << kSteps; i <= 2 << kSteps; ++i)
        logs.push_back(fixed_log2(i) - (Bits{kSteps} << kFractionBits));
      return logs;
    }();
    const int whole = 63 - __builtin_clzll(x);
    const uint64_t fraction = x << (63 - whole) << 1, step = fraction >> (64 - kSteps);
    const Bits along = fraction << kSteps >> (64 - kBetween);
    return (Bits{whole} << kFractionBits) + points[step] +
           ((points[step + 1] - points[step]) * along >> kBetween);
  }

  const Weights& weights_;
  Span set_;
  int64_t whole_;
  std::vector<int64_t> sums_;
};

}  // namespace sieve
