#include "playout.hpp"

#include <cmath>
#include <numeric>

namespace sieve::boards {
namespace {

constexpr size_t kCandidatesTried = 6, kSplittersTried = 2;
constexpr double kPoorCandidate = 1.1;  // A cost. That of any other guess is at least 1.

}  // namespace

Playouts::Playouts(Field& field, Survey& survey)
    : field_(field),
      survey_(survey),
      is_wide_(field.is_wide()),
      state_(field.seed()),
      arranged_(field.words.size()),
      group_of_(field.words.size()),
      seen_(field.words.size() + 1) {
  for (const Lot& lot : field.lots) {
    lots_.insert(lots_.end(), lot.boards, &lot);
    room_.resize(room_.size() + lot.boards * lot.size);
  }
}

// Each board's answers are spread evenly over its weight and then shuffled, which leaves far less
// to chance than free draws. An answer that another board has is drawn again.
void Playouts::deal(size_t games) {
  const size_t boards = lots_.size();
  answers_.resize(games * boards);
  for (size_t board = 0; board < boards; ++board) {
    const Lot& lot = *lots_[board];
    const auto answer = [&](size_t game) -> Place& { return answers_[game * boards + board]; };
    const Place last = lot.first + lot.size - 1;
    const double offset = fraction();
    Place place = lot.first;
    double reached = field_.weights[place];
    for (size_t game = 0; game < games; ++game) {
      while (place < last && reached <= (game + offset) / games * lot.weight)
        reached += field_.weights[++place];
      answer(game) = place;
      std::swap(answer(game), answer(random() % (game + 1)));
    }
    if (lot.boards == 1) continue;
    for (size_t game = 0; game < games; ++game) {
      Place *others = &answers_[game * boards], *own = others + board;
      if (std::find(others, own, *own) == own) continue;
      double free = lot.weight;
      for (Place* other = others; other < own; ++other)
        if (lots_[other - others] == &lot) free -= field_.weights[*other];
      free *= fraction();
      for (place = lot.first; place <= last && free >= 0; ++place)
        if (std::find(others, own, place) == own) *own = place, free -= field_.weights[place];
    }
  }
}

void Playouts::arrange(Id guess) {
  const Cell* row = field_.row(guess);
  std::vector<Place> starts;
  for (const Lot& lot : field_.lots) {
    const Place end = lot.first + lot.size;
    starts.assign(*std::max_element(row + lot.first, row + end) + 2, 0);
    starts[0] = lot.first;
    for (Place place = lot.first; place < end; ++place) ++starts[row[place] + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (Place place = lot.first; place < end; ++place)
      group_of_[place] = {starts[row[place]], starts[row[place] + 1] - starts[row[place]]};
    for (Place place = lot.first; place < end; ++place) arranged_[starts[row[place]]++] = place;
  }
}

Outlook Playouts::after(Id guess) {
  arrange(guess);
  Outlook sum;
  for (const Place* answer = answers_.data(); answer < answers_.data() + answers_.size();) {
    open_count_ = known_count_ = 0;
    bool hit = false;
    Place* room = room_.data();
    for (const Lot* lot : lots_) {
      const auto [first, size] = group_of_[*answer];
      if (field_.words[*answer] == guess)
        hit = true;
      else
        keep({&arranged_[first], size, *answer, room});
      room += lot->size, ++answer;
    }
    const Outlook rest = finish(field_.spare - !hit);
    sum.loss += rest.loss, sum.misses += rest.misses;
  }
  const double games = answers_.size() / lots_.size();
  return {sum.loss / games, 1 - field_.chance_of_hit(guess) + sum.misses / games};
}

void Playouts::keep(const Board& board) {
  if (board.size == 1)
    known_[known_count_++] = board.answer;
  else
    open_[open_count_++] = board;
}

// A guess is charged its chance of missing, not whether it missed: the mean is the same, and the
// noise far less.
Outlook Playouts::finish(int spare) {
  double misses = 0;
  while (open_count_) {
    if (known_count_) {
      play(field_.words[known_[--known_count_]]);
    } else {
      const Option option = choose(spare);
      misses += 1 - option.hit;
      spare -= !play(option.guess);
    }
  }
  return {double(spare < 0), misses};
}

// Right for the words of the open boards.
const Cell* Playouts::open_row(Id guess) {
  if (!is_wide_) return field_.row(guess);
  places_.clear();
  for (size_t i = 0; i < open_count_; ++i)
    places_.insert(places_.end(), open_[i].words, open_[i].words + open_[i].size);
  return field_.part_of_row(guess, places_);
}

// Sifts the open boards, and tells whether the guess solved one of them.
bool Playouts::play(Id guess) {
  const Cell* row = open_row(guess);
  bool hit = false;
  for (size_t i = 0, count = std::exchange(open_count_, 0); i < count; ++i) {
    const auto [words, size, answer, room] = open_[i];
    const Cell shown = row[answer];
    Place kept = 0;
    for (Place j = 0; j < size; ++j) {
      const Place word = words[j];
      room[kept] = word, kept += row[word] == shown;
    }
    if (shown == 0)
      hit = true;
    else
      keep({room, kept, answer, room});
  }
  return hit;
}

// The best of a few candidates, from the smallest boards. Only if those split badly does it try the
// guesses that split one board best.
Playouts::Option Playouts::choose(int spare) {
  for (size_t i = 1; i < open_count_; ++i)
    for (size_t j = i; j && open_[j].size < open_[j - 1].size; --j)
      std::swap(open_[j], open_[j - 1]);
  for (size_t i = 0; i < open_count_; ++i) {
    weight_[i] = 0;
    for (Place j = 0; j < open_[i].size; ++j) weight_[i] += field_.weights[open_[i].words[j]];
  }
  Option best{0, 0, INFINITY};
  const auto consider = [&](Id guess) {
    if (const Option option = judge(guess); option.cost < best.cost) best = option;
  };
  size_t tried = 0;
  for (size_t i = 0; i < open_count_ && open_[i].size <= open_[0].size + 1; ++i)
    for (Place j = 0; j < open_[i].size && tried < kCandidatesTried; ++j, ++tried)
      consider(field_.words[open_[i].words[j]]);
  if (spare == 0) return best;
  tried = 0;
  for (size_t i = open_count_; i-- && tried < kSplittersTried && best.cost > kPoorCandidate;
       ++tried) {
    set_.clear();
    for (Place j = 0; j < open_[i].size; ++j) set_.push_back(field_.words[open_[i].words[j]]);
    consider(survey_.best_splitter(set_));
  }
  return best;
}

// After a guess, the heaviest word of each group could be hit next. The rest is in doubt.
Playouts::Option Playouts::judge(Id guess) {
  const Cell* row = open_row(guess);
  double hit = 0, doubt = 0;
  for (size_t i = 0; i < open_count_; ++i) {
    const uint64_t count = ++counts_;
    double repeated = 0, won = 0;
    for (Place j = 0; j < open_[i].size; ++j) {
      const Place word = open_[i].words[j];
      const double weight = field_.weights[word];
      repeated += weight * (std::exchange(seen_[row[word]], count) == count);
      if (row[word] == 0) won = weight;
    }
    hit += won / weight_[i], doubt += repeated / weight_[i];
  }
  hit = std::min(hit, 1.0);
  return {guess, hit, 1 - hit + doubt / std::sqrt(open_count_)};
}

}  // namespace sieve::boards
