// The part of loops.hpp that serves search/witnesses.hpp.

// kLanes is the width, or 0 for any. Each side of a cut is written whether or not it is kept, since
// a branch on its size could not be foreseen.
template <size_t kLanes>
[[gnu::noinline]] size_t parts_of_width(const Lanes* const* cuts, size_t count, size_t width,
                                        uint32_t least, Lanes* parts, Lanes* spare) {
  if (kLanes) width = kLanes;
  const size_t stride = 1 + width;
  Lanes *from = parts, *end = parts + stride;
  for (size_t cut = 0; cut < count; ++cut) {
    Lanes* const first = from == parts ? spare : parts;
    Lanes* __restrict to = first;
    const Lanes* __restrict within = cuts[cut];
    for (const Lanes* __restrict part = from; part < end; part += stride) {
      const PartHead whole = load<PartHead>(part);
      PartHead in{0, whole.inside | 1u << cut};
      UNROLL(4)
      for (size_t i = 0; i < width; ++i)
        in.size += __builtin_popcountll(to[1 + i] = part[1 + i] & within[i]);
      __builtin_memcpy(to, &in, sizeof in);
      to += stride * (in.size >= least);
      const PartHead out{whole.size - in.size, whole.inside};
      UNROLL(4)
      for (size_t i = 0; i < width; ++i) to[1 + i] = part[1 + i] & ~within[i];
      __builtin_memcpy(to, &out, sizeof out);
      to += stride * (out.size >= least);
    }
    from = first, end = to;
  }
  if (from != parts) __builtin_memcpy(parts, from, (end - from) * sizeof(Lanes));
  return (end - from) / stride;
}

size_t large_parts(const Lanes* const* cuts, size_t count, size_t width, uint32_t least,
                   Lanes* parts, Lanes* spare) {
  static constexpr decltype(&parts_of_width<0>) kByWidth[] = {parts_of_width<0>, parts_of_width<1>,
                                                              parts_of_width<2>, parts_of_width<3>,
                                                              parts_of_width<4>};
  return kByWidth[width <= 4 ? width : 0](cuts, count, width, least, parts, spare);
}

uint8_t best_overlap(const Overlaps& sets, const uint32_t* word_rows, size_t words,
                     const uint32_t* demand_rows, size_t demands, uint8_t enough) {
  constexpr size_t kVectors = kBlock / kWidth;
  const bool counts_all = words < 255;
  if (!counts_all) words = 255;
  Bytes best{};
  for (size_t block = 0; block < sets.blocks; ++block) {
    const auto cells = [&](size_t row, size_t i) {
      return load<Bytes>(sets.cells + block * sets.block_bytes + row * kBlock + i * kWidth);
    };
    Bytes shared[kVectors] = {}, met[kVectors] = {};
    for (size_t word = 0; word < words; ++word) {
      UNROLL(4)
      for (size_t i = 0; i < kVectors; ++i) shared[i] += cells(word_rows[word], i);
    }
    for (size_t demand = 0; demand < demands; ++demand) {
      UNROLL(4)
      for (size_t i = 0; i < kVectors; ++i) met[i] += cells(demand_rows[demand], i);
    }
    UNROLL(4)
    for (size_t i = 0; i < kVectors; ++i) {
      const Bytes count = shared[i] + (Bytes(shared[i] == uint8_t(words)) & uint8_t(counts_all));
      const Bytes over = count - least(count, cells(Overlaps::kScoreRow, i));
      best = most(best, over & Bytes(met[i] == cells(Overlaps::kDemandsRow, i)));
    }
    if (lanes_of(Bytes(best >= enough))) break;
  }
  uint8_t lanes[kWidth], highest = 0;
  __builtin_memcpy(lanes, &best, kWidth);
#pragma GCC unroll 1
  for (size_t lane = 0; lane < kWidth; ++lane) highest = most(highest, lanes[lane]);
  return highest;
}
