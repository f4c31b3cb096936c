#include "adviser.hpp"

#include "endgame.hpp"
#include "race.hpp"

namespace sieve::boards {
namespace {

constexpr size_t kDepth =
    1024;  // Of stack. Exact play takes a few frames for each board and guess.

// Leaves each board the words that show what its answer does, and drops a board that is solved.
void sift(Boards& boards, Ids& answers, Id guess, Survey& survey) {
  const size_t solved = std::find(answers.begin(), answers.end(), guess) - answers.begin();
  if (solved == answers.size()) {
    --boards.spare;
  } else {
    boards.open.erase(boards.open.begin() + solved);
    answers.erase(answers.begin() + solved);
  }
  for (size_t board = 0; board < answers.size(); ++board) {
    Ids &set = boards.open[board], kept;
    survey.split.number(guess, Columns(survey.words, set));
    const size_t answer = std::find(set.begin(), set.end(), answers[board]) - set.begin();
    for (size_t i = 0; i < set.size(); ++i)
      if (survey.split.group_of(i) == survey.split.group_of(answer)) kept.push_back(set[i]);
    set = std::move(kept);
  }
}

}  // namespace

Adviser::Adviser(Position all, Boards start, size_t memory)
    : all_(std::move(all)),
      start_(std::move(start)),
      spare_bytes_(memory),
      table_(all_.words, Mode::kNormal, all_.candidates, all_.guesses, spare_bytes_) {}

void Adviser::prepare(Control& control) {
  while (surveys_.size() < size_t(control.threads)) surveys_.emplace_back(all_.words, table_);
  if (ready_ || !table_.stored()) return;
  const Columns candidates(all_.words, all_.candidates);
  control.run(table_.blocks(), [&](size_t block, int thread) {
    table_.fill(block, candidates, surveys_[thread].split);
  });
  ready_ = true;
}

Ratings Adviser::advise(size_t top, Control& control) {
  Ratings ratings;
  if (const Ids sure = sure_answers(start_); !sure.empty()) {
    ratings = rate({sure[0]}, control);
    for (size_t i = 1; i < sure.size(); ++i)
      ratings.rated.push_back({sure[i], ratings.rated[0].outlook});
  } else {
    prepare(control);
    const auto task = [&](size_t, int thread) {
      ratings = weigh_up(start_, top, surveys_[thread], control);
    };
    control.run(1, task, kDepth);
  }
  if (ratings.rated.size() > top) ratings.rated.resize(top);
  return ratings;
}

Ratings Adviser::weigh_up(const Boards& boards, size_t top, Survey& survey,
                          Control& control) const {
  Field field(all_.words, all_.weights, boards, survey.split);
  if (Endgame::suits(field, survey))
    if (auto rated = Endgame(field, survey, control).best(top); !rated.empty())
      return {std::move(rated), true};
  return {race(field, survey, top, control), false};
}

Ratings Adviser::rate(const Ids& guesses, Control& control) {
  prepare(control);
  Ratings ratings{{}, true};
  const auto task = [&](size_t, int thread) {
    Survey& survey = surveys_[thread];
    Field field(all_.words, all_.weights, start_, survey.split);
    if (Endgame::suits(field, survey))
      ratings.rated = Endgame(field, survey, control).rate(guesses);
    if (ratings.rated.empty()) ratings = {estimate(field, survey, guesses, control), false};
  };
  control.run(1, task, kDepth);
  return ratings;
}

std::vector<Ids> Adviser::play(const Ids& opening, const std::vector<Ids>& games,
                               Control& control) {
  prepare(control);
  std::vector<Ids> played(games.size());
  control.total = games.size();
  const auto task = [&](size_t game, int thread) {
    played[game] = play_one(opening, games[game], surveys_[thread], control);
    ++control.done;
  };
  control.run(games.size(), task, kDepth);
  return played;
}

Ids Adviser::play_one(const Ids& opening, Ids answers, Survey& survey, Control& control) const {
  Boards boards = start_;
  Ids guesses;
  while (!answers.empty()) {
    if (guesses.size() < opening.size())
      guesses.push_back(opening[guesses.size()]);
    else if (const Ids sure = sure_answers(boards); !sure.empty())
      guesses.push_back(sure[0]);
    else
      guesses.push_back(weigh_up(boards, 1, survey, control).rated[0].guess);
    sift(boards, answers, guesses.back(), survey);
  }
  return guesses;
}

}  // namespace sieve::boards
