#include "field.hpp"

#include <map>
#include <set>

namespace sieve::boards {
namespace {

constexpr size_t kMostCells = 16 << 20;

}  // namespace

Field::Field(const Words& all, const Weights& weight_of, const Boards& boards, Splitter& split)
    : spare(boards.spare), all_(all), split_(split), row_at_(all.size()) {
  std::map<Id, std::pair<Span, uint32_t>> by_first;
  for (const Ids& set : boards.open) ++by_first.try_emplace(set[0], set, 0).first->second.second;
  for (const auto& [first, shared] : by_first) {
    const auto [set, count] = shared;
    lots.push_back({Place(words.size()), Place(set.size), count, double(weight_of.sum(set))});
    for (Id word : set) words.push_back(word), weights.push_back(weight_of[word]);
  }
  letters_.assign(all, words);
}

double Field::combinations() const {
  double ways = 1;
  for (const Lot& lot : lots)
    for (uint32_t taken = 0; taken < lot.boards; ++taken) ways *= lot.size - taken;
  return ways;
}

double Field::chance_of_hit(Id word) const {
  for (const Lot& lot : lots)
    for (Place place = lot.first; place < lot.first + lot.size; ++place)
      if (words[place] == word)
        return lot.boards == lot.size ? 1 : std::min(lot.boards * weights[place] / lot.weight, 1.0);
  return 0;
}

uint64_t Field::seed() const {
  uint64_t seed = 0;
  for (Id word : words) seed += scrambled(word);
  return seed;
}

// Past 65,535 groups some share a cell. That can only blur an estimate: exact play has few words.
Cell Field::cell_of(Id guess, Id word, size_t in_split) const {
  return word == guess ? 0 : 1 + split_.group_of(in_split) % UINT16_MAX;
}

bool Field::is_wide() const { return words.size() > kMostCells / words.size(); }

const Cell* Field::part_of_row(Id guess, const std::vector<Place>& places) {
  part_.clear();
  for (Place place : places) part_.push_back(words[place]);
  part_letters_.assign(all_, part_);
  split_.number(guess, part_letters_);
  part_row_.resize(words.size());
  for (size_t i = 0; i < places.size(); ++i) part_row_[places[i]] = cell_of(guess, part_[i], i);
  return part_row_.data();
}

const Cell* Field::add_row(Id guess) {
  if (rows_.size() * words.size() > kMostCells) {
    rows_.clear();
    std::fill(row_at_.begin(), row_at_.end(), nullptr);
  }
  Cell* row = rows_.emplace_back(words.size()).data();
  split_.number(guess, letters_);
  for (size_t place = 0; place < words.size(); ++place)
    row[place] = cell_of(guess, words[place], place);
  return row_at_[guess] = row;
}

Ids sure_answers(const Boards& boards) {
  std::set<Id> sure;
  for (const Ids& set : boards.open)
    if (set.size() <= boards.open.size() &&
        set.size() == size_t(std::count(boards.open.begin(), boards.open.end(), set)))
      sure.insert(set.begin(), set.end());
  return {sure.begin(), sure.end()};
}

}  // namespace sieve::boards
