#include "screening.hpp"

#include <deque>

#include "recurrence.hpp"

namespace sieve {
namespace {

constexpr size_t kCluster = 48;      // The most groups in a cluster,
constexpr size_t kLeastOverlap = 5;  // and how many must hold each word for a shared scan to pay.
constexpr size_t kTogether = 1500;   // Groups that go through the table together,
constexpr size_t kSlice = 2;         // this many blocks at a time.

// A group that waits for the best scores of its layers.
struct Waiting {
  Trial* trial;
  Group* group;
  Cache::Key key;
  Layers layers;
};

// One of those layers.
struct Job {
  uint64_t likeness;
  size_t layer;
  Waiting* waiting;

  Span words() const { return {waiting->group->words.data, waiting->layers.layers[layer].size}; }
};

// A few like groups. No guess scores more on one of them than on all their words together, so one
// scan of those words lets each group skip many blocks.
class Cluster {
 public:
  Cluster(const Job* first, const Job* last, Worker& worker) : first_(first), last_(last) {
    const Node& root = *first->waiting->group->parent;
    Allowed held(blocks_for(worker.words.size()));
    ceilings_ = root.table->block_infos();
    allowed_.resize(ceilings_.size());
    members_.reserve(last - first);
    for (const Job* job = first; job < last; ++job) {
      if (repeats(job)) continue;
      const Span words = job->words();
      Member& member = members_.emplace_back(
          Member{{}, job->waiting->group->allowed(worker.words, worker.mode), words.size});
      member.scanner.start(worker.words, *root.table, words, member.allowed,
                           worker.objective.bonus());
      member.scanner.use(ceilings_);
      rows_ += words.size;
      for (Id word : words) held[word / kBlock] |= Lanes{1} << word % kBlock;
      for (size_t block = 0; block < allowed_.size(); ++block)
        allowed_[block] |= member.allowed[block];
    }
    for_each_lane(held, [&](Id word) { words_.push_back(word); });
    together_.start(worker.words, *root.table, words_, allowed_, worker.objective.bonus());
  }

  void scan(size_t first, size_t last, Splitter& split) {
    if (first > 0 && rows_ > kLeastOverlap * words_.size()) {
      size_t sum = 0;  // Ceilings far below the members' best scores would be of no more use.
      for (const Member& member : members_) sum += member.size * member.best_score;
      together_.lower_ceilings(first, last, sum / rows_ * 4 / 5, ceilings_);
    }
    for (Member& member : members_)
      member.scanner.run(first, last, member.best_score, member.size, split,
                         [&](Id, size_t score) { member.best_score = score; });
  }

  void record() const {
    size_t member = -1;
    for (const Job* job = first_; job < last_; ++job)
      job->waiting->layers.layers[job->layer].best_score =
          members_[member += !repeats(job)].best_score;
  }

 private:
  struct Member {
    Scanner scanner;
    Allowed allowed;
    size_t size, best_score = 1;
  };

  bool repeats(const Job* job) const {
    return job > first_ && job->layer == job[-1].layer && job->waiting->key == job[-1].waiting->key;
  }

  const Job *first_, *last_;
  std::vector<Member> members_;
  size_t rows_ = 0;
  Ids words_;
  Allowed allowed_;
  Scanner together_;
  std::vector<BlockInfo> ceilings_;
};

// Neighbouring clusters go through the table together, a slice at a time. They share most of their
// rows, so each row comes from memory once, and from the near cache after that.
void scan_all(const std::vector<Job>& jobs, const Table& table, Worker& worker) {
  for (size_t next = 0; next < jobs.size();) {
    std::deque<Cluster> clusters;
    while (next < jobs.size() && clusters.size() * kCluster < kTogether) {
      size_t end = std::min(next + kCluster, jobs.size());
      // Ends the cluster where its neighbours differ most.
      const auto gap = [&](size_t at) {
        return at < jobs.size() ? jobs[at].likeness ^ jobs[at - 1].likeness : UINT64_MAX;
      };
      for (size_t at = end; at > next + kCluster / 4; --at)
        if (__builtin_clzll(gap(at) | 1) < __builtin_clzll(gap(end) | 1)) end = at;
      clusters.emplace_back(&jobs[next], jobs.data() + end, worker);
      next = end;
    }
    for (size_t block = 0; block < table.blocks(); block += kSlice)
      for (Cluster& cluster : clusters) {
        worker.control->check();
        cluster.scan(block, std::min(block + kSlice, table.blocks()), worker.split);
      }
    for (const Cluster& cluster : clusters) cluster.record();
  }
}

}  // namespace

void screen(const Opening& opening, std::vector<Entrant>& entrants, Worker& worker) {
  for (auto& [guess, budget, trial] : entrants)
    if (opening.open(worker, guess, budget, trial)) settle_traps(worker, trial, budget);
  const Node& root = opening.root();
  while (true) {
    std::deque<Waiting> waiting;
    std::vector<Job> jobs;
    for (auto& [guess, budget, trial] : entrants) {
      // About what this round's scans will add, erring high so that few are wasted.
      Cost hoped = 0;
      for (Group& group : trial.groups) {
        if (trial.sum + hoped >= budget) break;
        worker.look_up(trial, group);
        if (group.scanned) continue;
        waiting.push_back(
            {&trial, &group, worker.key_of(group), worker.objective.layers_of(group.words)});
        for (size_t layer = 0; layer < waiting.back().layers.count; ++layer)
          jobs.push_back({worker.root.likeness.of(guess, group.pattern), layer, &waiting.back()});
        hoped += worker.objective.weights.sum(
                     {group.words.data, std::min(group.words.size, root.best_score)}) *
                 7 / 10;
      }
    }
    if (jobs.empty()) return;
    std::sort(jobs.begin(), jobs.end(), [](const Job& a, const Job& b) {
      return std::tie(a.layer, a.likeness, a.waiting->key) <
             std::tie(b.layer, b.likeness, b.waiting->key);
    });
    scan_all(jobs, *root.table, worker);
    for (const Waiting& one : waiting) worker.record_scans(*one.trial, *one.group, one.layers);
  }
}

}  // namespace sieve
