#include "search.hpp"

#include <set>

#include "growing.hpp"
#include "recurrence.hpp"
#include "screening.hpp"

namespace sieve {

// The best few openers so far, which set the budget for the others.
class Search::Contest {
 public:
  Contest(size_t top, Cost cutoff) : top_(top), cutoff_(cutoff) {}

  Cost budget(uint64_t tie_rank) const {
    const std::lock_guard lock(mutex_);
    if (leaders_.size() < top_) return cutoff_;
    const auto [cost, last_rank] = *leaders_.rbegin();
    return cost + (tie_rank < last_rank);
  }

  void enter(Cost cost, uint64_t tie_rank) {
    const std::lock_guard lock(mutex_);
    if (cost < cutoff_) leaders_.emplace(cost, tie_rank);
    if (leaders_.size() > top_) leaders_.erase(--leaders_.end());
  }

 private:
  const size_t top_;
  const Cost cutoff_;
  std::set<std::pair<Cost, uint64_t>> leaders_;
  mutable std::mutex mutex_;
};

Search::Search(Root& root, int guesses_left, Objective objective,
               std::unique_ptr<const Choice> choice, size_t cache_bytes)
    : root_(root),
      objective_(objective),
      choice_(std::move(choice)),
      cache_(cache_bytes),
      start_(root.position.candidates, root.candidate_letters, guesses_left),
      openers_(root.guesses.size()) {}

void Search::run(size_t count, Control& control, const std::function<void(size_t, Worker&)>& task) {
  while (workers_.size() < size_t(control.threads))
    workers_.emplace_back(root_, objective_, *choice_, cache_);
  for (Worker& worker : workers_) worker.control = &control;
  control.run(
      count, [&](size_t index, int thread) { task(index, workers_[thread]); },
      std::min<size_t>(start_.left, start_.words.size));
}

void Search::prepare(Control& control) {
  if (ready_) return;
  root_.prepare(control);
  const Ids& legal = root_.position.guesses;
  run(1, control, [&](size_t, Worker& worker) { order_ = choice_->openers(worker, start_); });

  const std::lock_guard lock(mutex_);
  start_.table = root_.table.get();
  start_.allowed = all_of(start_.table->guesses.size());
  start_.best_score = root_.best_score;
  start_.most_branches = root_.most_branches;
  start_.bound_sizes(objective_);
  for (Id guess : legal)
    openers_[guess].bound.cost =
        objective_.by_score(start_.words.size, start_.left, root_.guesses[guess].score);
  ready_ = true;
}

Ids Search::openers(Control& control) {
  prepare(control);
  return order_;
}

void Search::rank(const Ids& openers, size_t top, Cost cutoff, Control& control) {
  prepare(control);
  Contest contest(top, cutoff);
  for (Id guess : openers)
    if (standing(guess).exact) contest.enter(standing(guess).cost, tie_rank(guess));
  const auto is_open = [&](Id guess) {
    if (choice_->complete()) raise(guess, {standing(root_.guesses[guess].stand_in).cost, false});
    const Bound bound = standing(guess);
    return !bound.exact && bound.cost < contest.budget(tie_rank(guess));
  };
  if (openers.size() == 1 && cutoff >= kNoTree && is_open(openers[0]))
    settle_groups(openers[0], control);

  // With no cutoff, a first wave of the most promising openers sets one for the rest.
  const size_t first_wave =
      cutoff < kNoTree ? 0 : std::min(openers.size(), 32 + 8 * std::min(top, openers.size()));
  for (const Span wave : {Span(openers.data(), first_wave),
                          Span(openers.data() + first_wave, openers.size() - first_wave)}) {
    Ids open;
    std::copy_if(wave.begin(), wave.end(), std::back_inserter(open), is_open);
    if (!objective_.mostly_ties() &&
        (start_.words.size > kFewCandidates || wave.data == openers.data())) {
      screen_all(open, contest, control);
      open.erase(std::remove_if(open.begin(), open.end(), std::not_fn(is_open)), open.end());
      std::stable_sort(open.begin(), open.end(),
                       [&](Id a, Id b) { return openers_[a].bound.cost < openers_[b].bound.cost; });
    }
    control.done = 0, control.total = open.size();
    run(open.size(), control, [&](size_t index, Worker& worker) {
      const Id guess = open[index];
      if (is_open(guess)) {
        Trial trial;
        const Cost budget = contest.budget(tie_rank(guess));
        const Cost cost = cost_of_guess(worker, start_, guess, budget, trial);
        raise(guess, {cost, cost < budget});
        if (cost < budget) contest.enter(cost, tie_rank(guess));
      }
      ++control.done;
    });
  }
}

// Each task screens as many like openers as keep every thread busy and fit the memory.
void Search::screen_all(Ids openers, const Contest& contest, Control& control) {
  const auto screened = [&](Id guess) { return openers_[guess].screened; };
  openers.erase(std::remove_if(openers.begin(), openers.end(), screened), openers.end());
  root_.likeness.sort(openers.data(), openers.data() + openers.size());

  const size_t bytes_each = 1000 + 16 * start_.words.size;
  const size_t most =
      std::clamp<size_t>(root_.screening_bytes / control.threads / bytes_each, 1, 1700);
  const size_t tasks =
      (openers.size() + most * control.threads - 1) / (most * control.threads) * control.threads;
  control.done = 0, control.total = openers.size();
  run(tasks, control, [&](size_t task, Worker& worker) {
    std::vector<Entrant> entrants;
    for (size_t i = openers.size() * task / tasks; i < openers.size() * (task + 1) / tasks; ++i)
      entrants.push_back({openers[i], contest.budget(tie_rank(openers[i]))});
    screen(start_, entrants, worker);
    for (const auto& [guess, budget, trial] : entrants) {
      raise(guess, {trial.sum, false});
      openers_[guess].screened = trial.sum < budget;
    }
    control.done += entrants.size();
  });
}

// Shares the groups of a lone opener among the threads. Their costs are then in the cache.
void Search::settle_groups(Id opener, Control& control) {
  Trial trial;
  run(1, control, [&](size_t, Worker& worker) { worker.open(start_, opener, kNoTree, trial); });
  control.done = 0, control.total = start_.words.size;
  std::atomic<Cost> sum{trial.sum};
  run(trial.groups.size(), control, [&](size_t index, Worker& worker) {
    if (sum >= kNoTree) return;
    const Group& group = trial.groups[index];
    raise(opener, {sum += exact_cost(worker, group) - group.known.cost, false});
    control.done += group.words.size;
  });
  raise(opener, {sum, true});
}

Tree Search::tree(Id opener, Control& control) {
  prepare(control);
  Ids words;
  std::vector<Group> groups;
  run(1, control,
      [&](size_t, Worker& worker) { groups = worker.all_groups(start_, opener, words); });
  std::vector<Tree> branches(groups.size());
  control.done = 0, control.total = start_.words.size;
  run(groups.size(), control, [&](size_t index, Worker& worker) {
    grow(worker, groups[index], -1, branches[index]);
    control.done += groups[index].words.size;
  });
  Tree tree{{-1, 0, opener, start_.words.contains(opener)}};
  for (const Tree& branch : branches) graft(tree, branch);
  return tree;
}

void Search::raise(Id opener, Bound bound) {
  const std::lock_guard lock(mutex_);
  Bound& known = openers_[opener].bound;
  known.cost = std::min(std::max(known.cost, bound.cost), kNoTree);
  known.exact |= bound.exact || known.cost == kNoTree;
}

Bound Search::standing(Id opener) const {
  const std::lock_guard lock(mutex_);
  return openers_[opener].bound;
}

std::vector<Standing> Search::leaders(size_t top) const {
  const std::lock_guard lock(mutex_);
  std::vector<Standing> leaders;
  for (Id guess : root_.position.guesses) {
    const Bound bound = openers_[guess].bound;
    if (bound.exact && bound.cost < kNoTree) leaders.push_back({guess, bound});
  }
  std::sort(leaders.begin(), leaders.end(), [&](const Standing& a, const Standing& b) {
    return std::pair(a.bound.cost, tie_rank(a.guess)) < std::pair(b.bound.cost, tie_rank(b.guess));
  });
  leaders.resize(std::min(top, leaders.size()));
  return leaders;
}

Cost Search::lower_bound() const {
  const std::lock_guard lock(mutex_);
  const size_t n = start_.words.size;
  if (!ready_) return objective_.by_levels(n, start_.left, root_.position.words.winning_pattern());
  Cost lowest = kNoTree;
  for (Id guess : order_) lowest = std::min(lowest, openers_[guess].bound.cost);
  return std::max(lowest, objective_.by_levels(n, start_.left, start_.most_branches));
}

Counters Search::counters() const {
  Counters sum;
  for (const Worker& worker : workers_)
    for (auto count : {&Counters::nodes, &Counters::trials, &Counters::scans, &Counters::tables,
                       &Counters::lookups, &Counters::hits})
      sum.*count += worker.counters.*count;
  return sum;
}

}  // namespace sieve
