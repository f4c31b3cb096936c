// The part of loops.hpp that scans by letters, with no table. search/letter_scan.hpp has the idea.

// The ceilings of one vector of guesses. kLength is their length, or 0 for any.
template <int kLength>
[[gnu::always_inline]] inline Bytes ceilings_of(const TileParts& sizes, const uint8_t* tiles) {
  const int length = kLength ? kLength : sizes.length;
  Bytes sorted[kMaxLength], repeats{};
  UNROLL(5)
  for (int place = 0; place < length; ++place) {
    const Bytes tile = load<Bytes>(tiles + place * kBlock);
    const uint8_t* table = sizes.levels[place];
    Bytes parts = pick(table, if_below_16(tile));
    if (place == 0) {
      parts |= pick(table + 16, tile - 16);
    } else {
      parts |= pick(table + 16, if_below_16(tile - 16)) | pick(table + 32, tile - 32);
      repeats = capped_sum(repeats, pick(sizes.repeats, tile - 32));
    }
    UNROLL(5)
    for (int i = 0; i < place; ++i) {
      const Bytes larger = most(sorted[i], parts);
      parts = least(sorted[i], parts), sorted[i] = larger;
    }
    sorted[place] = parts;
  }
  Bytes groups = Bytes{} + 1;
  UNROLL(5)
  for (int i = 0; i < length; ++i) {
    const Bytes larger = pick(kLevels, sorted[i] >> 4), smaller = pick(kLevels, sorted[i] & 15);
    groups = capped_sum(capped_sum(groups, least(groups, larger)), least(groups, smaller));
  }
  return capped_sum(groups, repeats);
}

template <int kLength>
[[gnu::noinline]] size_t find_of_length(const TileParts& sizes, const uint8_t* tiles,
                                        const Lanes* allowed, size_t block, size_t last,
                                        uint8_t floor, Lanes* hopeful) {
  for (size_t count = 0; block < last && count <= kFewHopefuls; ++block) {
    Lanes above = 0;
    for (size_t lane = 0; lane < kBlock && allowed[block]; lane += kWidth) {
      const uint8_t* column = tiles + block * kBlock * sizes.length + lane;
      above |= lanes_of(Bytes(ceilings_of<kLength>(sizes, column) > floor)) << lane;
    }
    count += __builtin_popcountll(hopeful[block] = (hopeful[block] | above) & allowed[block]);
  }
  return block;
}

size_t find_hopefuls(const TileParts& sizes, const uint8_t* tiles, const Lanes* allowed,
                     size_t first, size_t last, uint8_t floor, Lanes* hopeful) {
  return (sizes.length == 5 ? find_of_length<5> : find_of_length<0>)(sizes, tiles, allowed, first,
                                                                     last, floor, hopeful);
}

// What one letter adds to a pattern, by the places where the guess has it and where the answer
// does.
struct Digits {
  uint8_t of[32][32] = {};

  constexpr Digits() {
    for (int guessed = 0; guessed < 32; ++guessed)
      for (int held = 0; held < 32; ++held) {
        int spare = __builtin_popcount(held & ~guessed);
        for (int place = 0, digit = 1; place < kShortLength; ++place, digit *= 3)
          if (guessed >> place & 1)
            of[guessed][held] += digit * (held >> place & 1 ? 2 : spare-- > 0);
      }
  }
};
constexpr Digits kDigits;

void spell(const Spelt& set, const uint8_t* held) {
  const size_t row_bytes = (set.size + kBlock - 1) / kBlock * kBlock;
  const Feature *const first = set.features, *const last = first + set.feature_count;
  uint8_t* out = set.digits;
  for (size_t word = 0; word < set.size; word += kWidth)
    for (const Feature* feature = first; feature < last; ++feature, out += kWidth) {
      const Bytes places = load<Bytes>(held + feature->letter * row_bytes + word);
      const uint8_t* table = kDigits.of[feature->places];
      const Bytes digits = pick(table, if_below_16(places)) | pick(table + 16, places - 16);
      __builtin_memcpy(out, &digits, kWidth);
    }
}

// Interleaves the low or the high halves of each 16 bytes of two vectors.
template <size_t kHalf, size_t... kLanes>
Bytes interleave(Bytes a, Bytes b, std::index_sequence<kLanes...>) {
#if defined(__clang__)
  return __builtin_shufflevector(
      a, b, (kLanes / 16 * 16 + kLanes % 16 / 2 + 8 * kHalf + kLanes % 2 * kWidth)...);
#else
  return __builtin_shuffle(
      a, b, Bytes{(kLanes / 16 * 16 + kLanes % 16 / 2 + 8 * kHalf + kLanes % 2 * kWidth)...});
#endif
}

// Writes the patterns of 16 guesses into the 16 bytes at `cells` and at each vector after it, a
// vector for each word. They are made a guess at a time, and then transposed.
[[gnu::always_inline]] inline void write_patterns(const Spelt& set, const uint32_t* columns,
                                                  uint8_t* cells) {
  const uint16_t* const guesses = set.guesses;
  for (size_t word = 0; word < set.size; word += kWidth) {
    const uint8_t* const digits = set.digits + word * set.feature_count;
    Bytes square[16];
    UNROLL(2)
    for (size_t i = 0; i < 16; ++i) {
      const uint16_t* features = guesses + size_t{columns[i]} * kShortLength;
      Bytes patterns{};
      UNROLL(5)
      for (int j = 0; j < kShortLength; ++j)
        patterns += load<Bytes>(digits + features[j] * (kWidth / kRowUnit));
      square[i] = patterns;
    }
    UNROLL(4)
    for (int round = 0; round < 4; ++round) {
      Bytes next[16];
      UNROLL(8)
      for (size_t i = 0; i < 8; ++i) {
        next[2 * i] = interleave<0>(square[i], square[i + 8], std::make_index_sequence<kWidth>());
        next[2 * i + 1] =
            interleave<1>(square[i], square[i + 8], std::make_index_sequence<kWidth>());
      }
      UNROLL(16)
      for (size_t i = 0; i < 16; ++i) square[i] = next[i];
    }
    UNROLL(64)
    for (size_t i = 0; i < kWidth; ++i)
      __builtin_memcpy(cells + (word + i) * kWidth,
                       reinterpret_cast<const uint8_t*>(&square[i % 16]) + i / 16 * 16, 16);
  }
}

// A word opens a group if its pattern differs from every earlier one. It gives zeros once no guess
// can score above the floor.
[[gnu::always_inline]] inline Bytes scores_of(const Spelt& set, Bytes* cells, uint8_t floor) {
  for (size_t i = 0; i < 3; ++i) cells[set.size + i] = cells[0];
  Bytes groups{}, highest{};
  for (size_t i = 0; i < set.size; i += 4) {
    if (const size_t to_come = set.size - i + set.bonus; to_come <= floor)
      if (!lanes_of(Bytes(groups > uint8_t(floor - to_come)))) return Bytes{};
    const Bytes a = cells[i], b = cells[i + 1], c = cells[i + 2], d = cells[i + 3];
    const Bytes one = Bytes{} + 1;
    Bytes new_a = one, new_b = least(one, b ^ a), new_c = least(least(one, c ^ a), c ^ b),
          new_d = least(least(one, d ^ a), least(d ^ b, d ^ c));
    for (size_t j = 0; j < i; j += 4) {
      UNROLL(4)
      for (size_t k = j; k < j + 4; ++k) {
        new_a = least(new_a, a ^ cells[k]), new_b = least(new_b, b ^ cells[k]);
        new_c = least(new_c, c ^ cells[k]), new_d = least(new_d, d ^ cells[k]);
      }
    }
    groups += new_a + new_b + new_c + new_d;
    highest = most(most(highest, most(a, b)), most(c, d));
  }
  return groups + (Bytes(highest == set.winning_pattern) & set.bonus);
}

size_t score_hopefuls(const Spelt& set, const Lanes* hopeful, size_t first, size_t last,
                      uint8_t floor, Scored* scored) {
  uint32_t columns[kFewHopefuls + 2 * kBlock];
  size_t count = 0, found = 0;
  for (size_t block = first; block < last; ++block) {
    Lanes lanes = hopeful[block];
    uint32_t* next = columns + count;
    count += __builtin_popcountll(lanes);
    do {  // Four at a time, needed or not, since a branch for each could not be foreseen.
      UNROLL(4)
      for (int i = 0; i < 4; ++i, lanes &= lanes - 1)
        *next++ = block * kBlock + __builtin_ctzll(lanes | Lanes{1} << 63);
    } while (lanes);
  }
  for (size_t i = count; i % kWidth; ++i) columns[i] = columns[count - 1];

  Bytes cells[kMostSpelt + 4];
  for (size_t at = 0; at < count; at += kWidth) {
    for (size_t lane = 0; lane < kWidth; lane += 16)
      write_patterns(set, columns + at + lane, reinterpret_cast<uint8_t*>(cells) + lane);
    const Bytes scores = scores_of(set, cells, floor);
    for (Lanes above = lanes_of(Bytes(scores > floor)); above; above &= above - 1)
      if (const size_t lane = __builtin_ctzll(above); at + lane < count)
        scored[found++] = {columns[at + lane], scores[lane]};
  }
  return found;
}
