#include "prospects.hpp"

#include <cmath>

namespace sieve::boards {
namespace {

// These were tuned on the original list, by playing the same games with each value.
constexpr double kBit = 0.35, kNextMiss = 0.6;  // In misses.
constexpr double kBitOfGroups = 1.5;            // Counting groups leaves out the next miss.
constexpr size_t kJudged = 200;                 // Guesses that get a hunch.
constexpr size_t kSizes = 24;  // A board with more words is next to never solved by one guess.

// What a bit left on one board costs in misses. The more boards, the more of it comes for free from
// the answers of the others.
double price_of_a_bit(const Field& field) {
  double open = 0;
  for (const Lot& lot : field.lots) open += lot.boards;
  return kBit / std::sqrt(open);
}

// With no miss to spare, only a hit can still win.
double worth_of_a_hit(const Field& field) { return field.spare == 0 ? 30 : 1; }

void keep_best(std::vector<Prospect>& all, size_t count) {
  const auto end = all.begin() + std::min(count, all.size());
  std::partial_sort(all.begin(), end, all.end(), [](const Prospect& a, const Prospect& b) {
    return std::pair(a.hunch, a.guess) < std::pair(b.hunch, b.guess);
  });
  all.erase(end, all.end());
}

// The scan counts groups whatever they weigh, so it is not shown the lightest words.
Span likely_words(const Field& field, const Lot& lot) {
  const double* weights = &field.weights[lot.first];
  size_t size = 0;
  for (double sum = 0; size < lot.size; sum += weights[size++])
    if (size > 1 && sum > 0.9 * lot.weight && weights[size] < weights[size - 1]) break;
  return {&field.words[lot.first], size};
}

// Every guess, judged by its number of groups on each board.
std::vector<Prospect> by_groups(const Field& field, Survey& survey) {
  const double price = price_of_a_bit(field) * kBitOfGroups;
  std::vector<double> gains(survey.words.size()), gain_of;
  for (const Lot& lot : field.lots) {
    const Span set = likely_words(field, lot);
    gain_of.resize(set.size + 1);
    for (size_t groups = 1; groups <= set.size; ++groups)
      gain_of[groups] = lot.boards * price * std::log2(groups);
    survey.each_splitter(set, [&](Id guess, size_t groups) { gains[guess] += gain_of[groups]; });
    for (Place place = lot.first; place < lot.first + lot.size; ++place)
      gains[field.words[place]] +=
          worth_of_a_hit(field) * lot.boards * field.weights[place] / lot.weight;
  }
  std::vector<Prospect> all;
  all.reserve(survey.guesses().size());
  for (Id guess : survey.guesses())
    if (gains[guess] > 0) all.push_back({guess, -gains[guess]});
  return all;
}

// Adds up the chance that this guess misses, the chance that the next one does, and the bits left.
// A group's size is taken as its weight over that of its heaviest word.
class Hunch {
 public:
  explicit Hunch(Field& field)
      : field_(field), price_(price_of_a_bit(field)), groups_(field.words.size() + 1) {}

  double of(Id guess) {
    const Cell* row = field_.row(guess);
    double hit = 0, bits = 0, all_exceed[kSizes];  // The chance that every board exceeds a size.
    std::fill_n(all_exceed, kSizes, 1);
    for (const Lot& lot : field_.lots) {
      for (Place place = lot.first; place < lot.first + lot.size; ++place) {
        Group& group = groups_[row[place]];
        if (group.weight == 0) group.heaviest = field_.weights[place], cells_.push_back(row[place]);
        group.weight += field_.weights[place];
      }
      double of_size[kSizes + 1] = {}, exceeds = 1;
      for (Cell cell : cells_) {
        const double weight = std::exchange(groups_[cell].weight, 0), share = weight / lot.weight;
        const double size = weight / groups_[cell].heaviest;
        bits += lot.boards * share * std::log2(size);
        if (cell == 0)
          hit = lot.boards * share;
        else
          of_size[std::min<size_t>(size + 0.5, kSizes)] += share;
      }
      cells_.clear();
      for (size_t size = 1; size < kSizes; ++size) {
        exceeds -= of_size[size];
        for (uint32_t board = 0; board < lot.boards; ++board) all_exceed[size] *= exceeds;
      }
    }
    double next_miss = 0;  // 1 - 1 / n is the sum of these terms for the sizes below n.
    for (size_t size = 1; size < kSizes; ++size)
      next_miss += all_exceed[size] / (size * (size + 1));
    if (field_.lots.size() == 1 && field_.lots[0].boards == 1)
      next_miss -= hit;  // A hit ends the game.
    return 1 - worth_of_a_hit(field_) * hit + kNextMiss * next_miss + price_ * bits;
  }

 private:
  struct Group {
    double weight, heaviest;
  };

  Field& field_;
  const double price_;
  std::vector<Group> groups_;
  std::vector<Cell> cells_;
};

}  // namespace

std::vector<Prospect> prospects(Field& field, Survey& survey, size_t count) {
  std::vector<Prospect> best = by_groups(field, survey);
  keep_best(best, std::max<size_t>(count, kJudged));
  Hunch hunch(field);
  for (Prospect& prospect : best) prospect.hunch = hunch.of(prospect.guess);
  keep_best(best, count);
  return best;
}

}  // namespace sieve::boards
