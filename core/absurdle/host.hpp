// Absurdle's host, who picks no answer, and after each guess keeps as many candidates as it can.
#pragma once

#include "../splitter.hpp"

namespace sieve::absurdle {

// Of groups of one size, the host keeps the lowest: by greens, then yellows, then from the left.
inline uint64_t generosity(Pattern pattern, int length) {
  uint64_t tiles[3] = {}, from_left = 0;
  for (int place = 0; place < length; ++place, pattern /= 3) {
    ++tiles[pattern % 3];
    from_left = 3 * from_left + pattern % 3;
  }
  return tiles[2] << 40 | tiles[1] << 32 | from_left;
}

// The group of the last split that the host keeps.
inline size_t kept_group(const Splitter& split, int length) {
  const uint32_t largest = split.largest();
  size_t kept = 0;
  uint64_t lowest = UINT64_MAX;
  for (size_t group = 0; group < split.groups(); ++group) {
    if (split.size(group) < largest) continue;
    if (const uint64_t shown = generosity(split.pattern(group), length); shown < lowest)
      kept = group, lowest = shown;
  }
  return kept;
}

}  // namespace sieve::absurdle
