#include "probes.hpp"

namespace sieve::boards {

Probes::Probes(const Field& field, Survey& survey, const std::vector<std::vector<Place>>& boards) {
  std::vector<uint8_t> splits(survey.words.size());  // Groups beyond the first of each board.
  Ids candidates;
  for (size_t i = 0; i < boards.size(); ++i) {
    const auto& places = boards[i];
    if (i && places == boards[i - 1]) {
      independent_ = false;
      continue;
    }
    Board& board = boards_.emplace_back();
    const size_t size = places.size();
    double whole = 0;
    for (Place place : places)
      candidates.push_back(field.words[place]), whole += field.weights[place];
    even_ &= field.weights[places[0]] == field.weights[places[size - 1]];
    double lighter = whole;
    for (size_t groups = 0; groups <= size; ++groups) {
      board.not_heaviest.push_back(lighter / whole);
      board.not_alone.push_back(groups < size ? (size - groups + 1.0) / size : 0);
      if (groups < size) lighter -= field.weights[places[groups]];
    }
    board.groups.assign(splits.size(), 1);
    survey.each_splitter({&candidates[candidates.size() - size], size},
                         [&](Id guess, size_t groups) {
                           board.groups[guess] = groups, splits[guess] += groups - 1;
                         });
  }
  for (Id candidate : candidates) splits[candidate] = 0;
  Ids alike[kBlock];
  for (Id guess : survey.guesses()) alike[splits[guess]].push_back(guess);
  for (size_t count = kBlock - 1; count > 0; --count)
    by_groups_.insert(by_groups_.end(), alike[count].begin(), alike[count].end());
}

// The next guess can at best be the heaviest word of one board's group. The least of the boards'
// chances of missing is no less than their product, and with even weights it is at least a half
// unless some answer is alone. Both take the boards to be independent, as those that share no word
// are.
double Probes::least_next_miss(Id guess) const {
  if (!independent_) return 0;
  double product = 1, none_alone = 1;
  for (const Board& board : boards_) {
    product *= board.not_heaviest[board.groups[guess]];
    none_alone *= board.not_alone[board.groups[guess]];
  }
  return even_ ? std::max(product, none_alone / 2) : product;
}

}  // namespace sieve::boards
