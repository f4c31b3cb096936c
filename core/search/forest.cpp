#include "forest.hpp"

#include <numeric>

namespace sieve {
namespace {

constexpr size_t kReach = 4;        // How many neighbours a set is compared with.
constexpr size_t kLeastShared = 4;  // Words, below which a step costs more than it saves.

size_t shared_by(const Allowed& a, const Allowed& b) {
  size_t count = 0;
  for (size_t i = 0; i < a.size(); ++i) count += count_of(a[i] & b[i]);
  return count;
}

}  // namespace

struct Forest::Branch {
  Allowed words;  // Those that all its sets hold, a bit for each of `all`.
  uint8_t set;
  std::vector<Branch> parts = {};
};

Forest::Forest(const Words& words, const Table& table, const std::vector<Span>& sets, Span all,
               uint8_t bonus)
    : words_(words), table_(table), bonus_(bonus), suspects_(sets.size()) {
  const std::unique_ptr<uint32_t[]> place(new uint32_t[words.size()]);
  for (size_t i = 0; i < all.size; ++i) place[all[i]] = i;
  const Allowed none(blocks_for(all.size));
  std::vector<Branch> leaves;
  for (const Span set : sets) {
    Allowed& held = leaves.emplace_back(Branch{none, uint8_t(sizes_.size())}).words;
    for (Id word : set) held[place[word] / kBlock] |= Lanes{1} << place[word] % kBlock;
    sizes_.push_back(set.size);
  }
  for (const Branch& root : join(std::move(leaves))) lay_out(root, none, 0, all);
}

// Round after round, neighbours that share more with each other than with any other are joined.
std::vector<Forest::Branch> Forest::join(std::vector<Branch> branches) {
  for (size_t before = 0; branches.size() != before;) {
    before = branches.size();
    std::vector<size_t> most(before, kLeastShared - 1), partner(before);
    std::iota(partner.begin(), partner.end(), 0);
    for (size_t a = 0; a < before; ++a)
      for (size_t b = a + 1; b < before && b <= a + kReach; ++b) {
        const size_t shared = shared_by(branches[a].words, branches[b].words);
        if (shared > most[a]) most[a] = shared, partner[a] = b;
        if (shared > most[b]) most[b] = shared, partner[b] = a;
      }
    std::vector<Branch> joined;
    for (size_t a = 0; a < before; ++a) {
      const size_t b = partner[a];
      if (b == a || partner[b] != a) joined.push_back(std::move(branches[a]));
      if (b <= a || partner[b] != a) continue;
      Branch& both = joined.emplace_back(Branch{branches[a].words, kNoSet});
      for (size_t i = 0; i < both.words.size(); ++i) both.words[i] &= branches[b].words[i];
      both.parts.reserve(2);
      for (size_t part : {a, b}) both.parts.push_back(std::move(branches[part]));
    }
    branches = std::move(joined);
  }
  return branches;
}

// Adds the steps of a branch whose path so far holds the words `above`.
void Forest::lay_out(const Branch& branch, const Allowed& above, uint8_t depth, Span all) {
  const size_t first_step = steps_.size(), first_row = rows_.size();
  for (size_t block = 0; block < above.size(); ++block)
    for (Lanes lanes = branch.words[block] & ~above[block]; lanes; lanes &= lanes - 1)
      rows_.push_back(table_.start_of(all[block * kBlock + __builtin_ctzll(lanes)]));
  if (branch.set == kNoSet && rows_.size() < first_row + kLeastShared) {
    rows_.resize(first_row);
    for (const Branch& part : branch.parts) lay_out(part, above, depth, all);
    return;
  }
  for (size_t row = first_row; row == first_row || row < rows_.size(); row += kMostInStep) {
    const uint8_t count = std::min(rows_.size() - row, kMostInStep);
    steps_.push_back(
        {uint32_t(row), 0, count, uint8_t(depth + (row > first_row)), uint8_t(depth + 1), kNoSet});
  }
  steps_.back().set = branch.set;
  const size_t own_steps = steps_.size();
  for (const Branch& part : branch.parts) lay_out(part, branch.words, depth + 1, all);
  for (size_t step = first_step; step < own_steps; ++step) steps_[step].end = steps_.size();
}

// Each word that is still to come can at best open a group, and one of them may win.
void Forest::set_floors(const std::vector<size_t>& floors) {
  constexpr int64_t kFinished = INT32_MAX;
  std::vector<int64_t> room(steps_.size());
  for (size_t i = steps_.size(); i-- > 0;) {
    Step& step = steps_[i];
    room[i] = kFinished, step.floor = kManyGroups;
    if (step.set != kNoSet && floors[step.set] < sizes_[step.set])
      room[i] = step.floor = std::min<size_t>(floors[step.set], kManyGroups - 1);
    for (size_t next = i + 1; next < step.end; next = steps_[next].end) {
      room[i] = std::min(room[i], room[next] - steps_[next].rows);
      step.floor = std::min(step.floor, steps_[next].floor);
    }
    step.most = std::clamp<int64_t>(room[i] - (step.set == kNoSet) * bonus_, 0, kManyGroups);
  }
}

Span Forest::suspects(size_t block, Lanes allowed, const std::vector<uint8_t>& ceilings) {
  const Scan scan = table_.scan_of(rows_, ceilings, bonus_);
  return {suspects_.data(), words_.kernel.suspects(scan, block, allowed, steps_.data(),
                                                   steps_.size(), suspects_.data())};
}

}  // namespace sieve
