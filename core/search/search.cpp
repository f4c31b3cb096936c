#include "search.hpp"

#include <map>
#include <set>

#include "growing.hpp"
#include "recurrence.hpp"
#include "screening.hpp"
#include "shortening.hpp"

namespace sieve {

// Openers times candidates in one screen: more would share more, but a stop loses the work on them.
constexpr size_t kScreenedWords = 4'000'000;

// For the most wins within four, knots do nearly all the work.
static size_t bytes_for_knots(Objective::Kind kind, int guesses_left, size_t bytes) {
  if (guesses_left < 4) return 0;
  return kind == Objective::Kind::kLosses && guesses_left == 4 ? bytes / 8 * 7 : bytes / 8;
}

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

Search::Search(Root& root, int guesses_left, Objective::Kind kind,
               std::unique_ptr<const Choice> choice, size_t cache_bytes)
    : root_(root),
      objective_(kind, root.position.weights),
      choice_(std::move(choice)),
      cache_(cache_bytes - bytes_for_knots(kind, guesses_left, cache_bytes)),
      knots_(bytes_for_knots(kind, guesses_left, cache_bytes)),
      guesses_left_(guesses_left),
      openers_(root.guesses.size()) {}

void Search::run(size_t count, Control& control, const std::function<void(size_t, Worker&)>& task) {
  while (workers_.size() < size_t(control.threads))
    workers_.emplace_back(root_, objective_, *choice_, cache_, knots_, workers_);
  for (Worker& worker : workers_) worker.control = worker.scanner.control = &control;
  // A tree that plays on may be as deep as it has words.
  control.run(
      count, [&](size_t index, int thread) { task(index, workers_[thread]); },
      root_.position.candidates.size());
}

void Search::prepare(Control& control) {
  if (opening_) return;
  root_.prepare(control);
  run(1, control, [&](size_t, Worker& worker) { opening_.emplace(worker, guesses_left_); });
}

// Gives each opener the bound that its score shows.
void Search::admit(const Ids& openers, Control& control) {
  prepare(control);
  std::map<size_t, Cost> floors;  // By score.
  for (Id guess : openers) {
    if (std::exchange(openers_[guess].admitted, true)) continue;
    if (!root_.guesses[guess].score) root_.rate(guess, workers_[0].split);
    const auto [floor, is_new] = floors.try_emplace(root_.guesses[guess].score);
    if (is_new) floor->second = opening_->floor(objective_, floor->first);
    raise(guess, {floor->second, false});
  }
}

Ids Search::openers(Control& control) {
  prepare(control);
  if (!order_.empty()) return order_;
  Ids order;
  run(1, control, [&](size_t, Worker& worker) {
    order = root_.position.opening.empty() ? choice_->openers(worker, opening_->root())
                                           : opening_->followers(worker);
  });
  admit(order, control);
  const std::lock_guard lock(mutex_);
  return order_ = order;
}

void Search::rank(const Ids& openers, size_t top, Cost cutoff, Control& control) {
  admit(openers, control);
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
    // Screening orders the first wave. Later it pays only on a large set, with a total to beat.
    const bool pays =
        wave.data == openers.data() ||
        (root_.position.candidates.size() > kFewCandidates && contest.budget(0) < kNoTree);
    if (pays && objective_.goes_by_score(guesses_left_ - 1 - root_.position.opening.size())) {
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
        const Cost cost = opening_->open(worker, guess, budget, trial)
                              ? finish_trial(worker, trial, budget)
                              : trial.sum;
        raise(guess, {cost, cost < budget});
        if (cost < budget) contest.enter(cost, tie_rank(guess));
      }
      ++control.done;
    });
  }
}

void Search::seek_trees(const Ids& openers, Feasibility& feasibility, size_t width,
                        Control& control) {
  prepare(control);
  Ids open;
  for (Id guess : openers)
    if (!has_tree(guess) && !standing(guess).exact && openers_[guess].sought < width)
      open.push_back(guess);
  const Node& root = opening_->root();
  std::vector<std::optional<std::vector<FamilyFilter::Part>>> families(control.threads);
  control.done = 0, control.total = open.size();
  run(open.size(), control, [&](size_t index, Worker& worker) {
    const Id guess = open[index];
    auto& risky = families[worker.thread];
    if (!risky) risky = feasibility.risky_families(worker, root);
    Trial trial;
    const bool may_have =
        (!root_.position.opening.empty() || feasibility.passes(worker, *risky, root, guess)) &&
        opening_->open(worker, guess, kNoTree, trial);
    const Verdict verdict = may_have ? feasibility.of_trial(worker, trial, width) : Verdict::kNone;
    if (verdict == Verdict::kNone) raise(guess, {kNoTree, true});
    const std::lock_guard lock(mutex_);
    openers_[guess].sought = width, openers_[guess].has_tree = verdict == Verdict::kTree;
    ++control.done;
  });
}

bool Search::has_tree(Id opener) const {
  const std::lock_guard lock(mutex_);
  const Opener& known = openers_[opener];
  return known.has_tree || (known.bound.exact && known.bound.cost < kNoTree);
}

// Each task screens as many like openers as keep every thread busy and fit the memory.
void Search::screen_all(Ids openers, const Contest& contest, Control& control) {
  const auto screened = [&](Id guess) { return openers_[guess].screened; };
  openers.erase(std::remove_if(openers.begin(), openers.end(), screened), openers.end());
  root_.likeness.sort(openers.data(), openers.data() + openers.size());

  const size_t n = root_.position.candidates.size(), bytes_each = 1000 + 16 * n;
  const size_t most = std::clamp<size_t>(root_.screening_bytes / control.threads / bytes_each, 1,
                                         1 + kScreenedWords / n);
  const size_t tasks =
      (openers.size() + most * control.threads - 1) / (most * control.threads) * control.threads;
  control.done = 0, control.total = openers.size();
  run(tasks, control, [&](size_t task, Worker& worker) {
    std::vector<Entrant> entrants;
    for (size_t i = openers.size() * task / tasks; i < openers.size() * (task + 1) / tasks; ++i)
      entrants.push_back({openers[i], contest.budget(tie_rank(openers[i]))});
    screen(*opening_, entrants, worker);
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
  run(1, control, [&](size_t, Worker& worker) { opening_->open(worker, opener, kNoTree, trial); });
  control.done = 0, control.total = root_.position.candidates.size();
  std::atomic<Cost> sum{trial.sum};
  run(trial.groups.size(), control, [&](size_t index, Worker& worker) {
    if (sum >= kNoTree) return;
    const Group& group = trial.groups[index];
    const Cost more = exact_cost(worker, group) - group.known.cost;
    for (Cost before = sum; !sum.compare_exchange_weak(before, plus(before, more));) continue;
    raise(opener, {sum, false});
    control.done += group.words.size;
  });
  raise(opener, {sum, true});
}

Opening::Top Search::top_of(Id opener, Control& control) {
  prepare(control);
  Opening::Top top;
  run(1, control, [&](size_t, Worker& worker) { top = opening_->top(worker, opener); });
  control.done = 0, control.total = root_.position.candidates.size();
  return top;
}

Tree Search::tree(Id opener, Control& control) {
  Opening::Top top = top_of(opener, control);
  std::vector<Tree> grown(top.branches.size());
  run(grown.size(), control, [&](size_t index, Worker& worker) {
    const Group& group = top.branches[index].first;
    grow(worker, group, -1, grown[index]);
    control.done += group.words.size;
  });
  for (size_t i = 0; i < grown.size(); ++i) graft(top.tree, grown[i], top.branches[i].second);
  return top.tree;
}

// The smallest branches go first, since a stop loses the work on any that is unfinished.
Tree Search::shorten(const Tree& tree, Control& control) {
  const Draft draft(tree, objective_.weights);
  Opening::Top top;
  std::vector<int64_t> in_draft;  // Each node of the top.
  std::vector<Tree> shortened;
  const auto old_branch = [&](size_t index) {
    const auto& [group, parent] = top.branches[index];
    return draft.child(in_draft[parent], group.pattern);
  };
  const std::optional<Id> opener = draft.guess_on_turn(root_.position.opening.size());
  try {
    if (opener) top = top_of(*opener, control);
    for (const TreeNode& node : top.tree)
      in_draft.push_back(draft.child(node.parent < 0 ? -1 : in_draft[node.parent], node.pattern));
    shortened.resize(top.branches.size());
    run(shortened.size(), control, [&](size_t turn, Worker& worker) {
      const size_t index = shortened.size() - 1 - turn;
      Tree branch;
      draft.shorten(worker, top.branches[index].first, old_branch(index), -1, branch);
      shortened[index] = std::move(branch);
      control.done += top.branches[index].first.words.size;
    });
  } catch (const Stopped&) {
  }
  for (size_t i = 0; i < shortened.size(); ++i) {
    if (shortened[i].empty()) draft.copy(old_branch(i), -1, shortened[i]);
    graft(top.tree, shortened[i], top.branches[i].second);
  }
  return top.tree.empty() ? tree : top.tree;
}

void Search::consult(size_t count, Control& control,
                     const std::function<void(size_t, Worker&, const Node&)>& task) {
  prepare(control);
  run(count, control, [&](size_t index, Worker& worker) { task(index, worker, opening_->root()); });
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
  const Ids& set = root_.position.candidates;
  const size_t branches = !order_.empty() && root_.position.opening.empty()
                              ? root_.most_branches
                              : root_.position.words.winning_pattern();
  const Cost counted = objective_.layered(set, 0, set.size(), [&](size_t size) {
    return objective_.by_levels(size, guesses_left_, branches);
  });
  Cost lowest = order_.empty() ? 0 : kNoTree;
  for (Id guess : order_) lowest = std::min(lowest, openers_[guess].bound.cost);
  return std::max(lowest, counted);
}

Counters Search::counters() const {
  Counters sum;
  for (const Worker& worker : workers_)
    for (auto count :
         {&Counters::nodes, &Counters::trials, &Counters::scans, &Counters::tables,
          &Counters::knotted, &Counters::witnessed, &Counters::lookups, &Counters::hits})
      sum.*count += worker.counters.*count;
  return sum;
}

}  // namespace sieve
