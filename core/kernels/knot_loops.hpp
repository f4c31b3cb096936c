// The packing of knots. loops.hpp includes this, and the same rules hold here.

// A bit for each guess of a line, in as many vectors as that takes.
struct LineVectors {
  static constexpr size_t kParts = sizeof(Line) / kWidth;
  Bytes parts[kParts];

  explicit LineVectors(const Line& line) {
    for (size_t i = 0; i < kParts; ++i) parts[i] = part_of(line, i);
  }

  bool any() const {
    Bytes all = parts[0];
    for (size_t i = 1; i < kParts; ++i) all |= parts[i];
    return lanes_of(Bytes(all != 0));
  }
  void clear(const LineVectors& other) {
    for (size_t i = 0; i < kParts; ++i) parts[i] &= ~other.parts[i];
  }
  void set_in(Line& line) const {
    for (size_t i = 0; i < kParts; ++i) store(line, i, part_of(line, i) | parts[i]);
  }
  // Adds these bits to one plane of counters, and becomes what is carried to the next.
  void add_to(Line& plane) {
    for (size_t i = 0; i < kParts; ++i) {
      const Bytes before = part_of(plane, i);
      store(plane, i, before ^ parts[i]);
      parts[i] &= before;
    }
  }

  static Bytes part_of(const Line& line, size_t i) { return load<Bytes>(line.bytes + i * kWidth); }
  static void store(Line& line, size_t i, Bytes part) {
    __builtin_memcpy(line.bytes + i * kWidth, &part, kWidth);
  }
};

void pack_knots(const Knot* knots, size_t count, size_t line, Line* used, LineCounters& counters) {
  constexpr size_t kAhead = 16;
  const int planes = counters.plane_count;
  LineVectors open(counters.open);
  for (size_t k = 0; k < count && (k % 8 || open.any()); ++k) {
    if (k + kAhead < count) __builtin_prefetch(&knots[k + kAhead].whole[line]);
    const Knot& knot = knots[k];
    const size_t size = knot.size;
    LineVectors counts(knot.whole[line]);
    for (size_t i = 0; i < LineVectors::kParts; ++i) counts.parts[i] &= open.parts[i];
    for (size_t word = 0; word < size; ++word) counts.clear(LineVectors(used[knot.words[word]]));
    if (!counts.any()) continue;
    for (size_t word = 0; word < size; ++word) counts.set_in(used[knot.words[word]]);
    for (int bit = 0, losses = knot.losses; losses >> bit; ++bit) {
      if (!(losses >> bit & 1)) continue;
      LineVectors carry = counts;
      for (int plane = bit; plane < planes; ++plane) carry.add_to(counters.planes[plane]);
      open.clear(carry);
    }
  }
  __builtin_memcpy(&counters.open, open.parts, sizeof(Line));
}
