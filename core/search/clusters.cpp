#include "clusters.hpp"

#include "forest.hpp"

namespace sieve {
namespace {

constexpr size_t kLeastOverlap = 6;   // How many sets must hold each word for a shared scan to pay.
constexpr size_t kLeastPlanted = 11;  // A smaller set is quicker to scan alone, by pairs.
constexpr size_t kTogether = 8;       // Clusters that go through the table together,
constexpr size_t kSlice = 2;          // this many blocks at a time.
// From a green or two yellows, the mode leaves so few guesses that a set is quicker to scan alone.
constexpr int kLeastShownAlone = 2;

// A request, with what puts it beside its like.
struct Job : Request {
  Likeness::Key key;

  Span words() const { return {group->words.data, layer->size}; }
};

// Like sets share their scans in two ways. No guess scores more on one of them than on all their
// words together, so one scan of those lets each skip many guesses. And a forest reads the words
// that several hold only once.
class Cluster {
 public:
  Cluster(const Job* first, const Job* last, Worker& worker) {
    const Table& table = *first->group->parent->table;
    const uint8_t bonus = worker.objective.bonus(first->group->left);
    ceilings_ = table.ceilings();
    allowed_.resize(table.blocks());
    members_.reserve(last - first);
    for (const Job* job = first; job < last; ++job) admit(*job, worker);

    Allowed held(blocks_for(worker.words.size()));
    std::vector<Span> sets;
    for (Member& member : members_) {
      const Span words = member.words;
      for (Id word : words) held[word / kBlock] |= Lanes{1} << word % kBlock;
      rows_ += words.size;
      member.scanner.start(worker.words, table, words, *member.allowed, bonus);
      member.scanner.use(ceilings_);
      if (table.stored() && words.size >= kLeastPlanted && words.size > member.floor + 2)
        planted_.push_back(&member), sets.push_back(words);
      else
        loners_.push_back(&member);
    }
    for_each_lane(held, [&](Id word) { words_.push_back(word); });
    together_.start(worker.words, table, words_, allowed_, bonus);
    together_.fetch_ahead();
    forest_.emplace(worker.words, table, sets, words_, bonus);
  }

  void scan(size_t first, size_t last, Splitter& split) {
    if (first > 0 && rows_ > kLeastOverlap * words_.size()) {
      size_t sum = 0;  // Ceilings far below the members' best scores would be of no more use.
      for (const Member& member : members_) sum += member.words.size * member.best_score;
      together_.lower_ceilings(first, last, sum / rows_ * 4 / 5, ceilings_);
    }
    for (Member* member : loners_) member->scan(first, last, split);
    for (size_t block = first; block < last && !planted_.empty(); ++block) {
      if (std::exchange(floors_rose_, false)) {
        std::vector<size_t> floors;
        for (const Member* member : planted_) floors.push_back(member->best_score);
        forest_->set_floors(floors);
      }
      for (size_t suspect : forest_->suspects(block, allowed_[block], ceilings_))
        floors_rose_ |= planted_[suspect]->scan(block, block + 1, split);
    }
  }

  void answer() const {
    for (const Member& member : members_)
      for (const Job* job = member.first; job <= member.last; ++job)
        job->layer->take(member.best_score, member.floor);
  }

 private:
  // One set, and the jobs that ask about it.
  struct Member {
    const Job *first, *last;
    Span words;
    const Allowed* allowed;
    size_t floor, best_score;
    Scanner scanner;

    // Returns whether its best score rose.
    bool scan(size_t first, size_t last, Splitter& split) {
      const size_t before = best_score;
      scanner.run(first, last, best_score, words.size, split,
                  [&](Id, size_t score) { best_score = score; });
      return best_score > before;
    }
  };

  // In normal mode the members share their parent's guesses, which then stay in the near cache.
  void admit(const Job& job, const Worker& worker) {
    const Group& group = *job.group;
    const Span words = job.words();
    const size_t floor = job.layer->best_score;
    const Allowed& allowed =
        worker.mode == Mode::kNormal
            ? group.parent->allowed
            : restricted_.emplace_back(group.allowed(worker.words, worker.mode));
    Member* before = members_.empty() ? nullptr : &members_.back();
    if (!before || (before->allowed != &allowed && *before->allowed != allowed)) {
      for (size_t block = 0; block < allowed.size(); ++block) allowed_[block] |= allowed[block];
    } else if (std::equal(words.begin(), words.end(), before->words.begin(), before->words.end())) {
      before->last = &job, before->floor = before->best_score = std::min(before->floor, floor);
      return;
    }
    members_.push_back({&job, &job, words, &allowed, floor, floor, {}});
  }

  std::deque<Allowed> restricted_;
  std::vector<Member> members_;
  std::vector<Member*> planted_, loners_;  // Those in the forest, and the rest.
  std::optional<Forest> forest_;
  bool floors_rose_ = true;
  size_t rows_ = 0;
  Ids words_;
  Allowed allowed_;
  Scanner together_;
  std::vector<uint8_t> ceilings_;
};

// Where the cluster that starts at `first` should end: where neighbours differ most.
size_t end_of_cluster(const std::vector<Job>& jobs, size_t first) {
  const auto alike = [&](size_t at) {
    return at < jobs.size() ? __builtin_clzll((jobs[at].key.first ^ jobs[at - 1].key.first) | 1)
                            : 0;
  };
  size_t end = std::min(first + kMostSets, jobs.size());
  for (size_t at = end; at > first + kMostSets / 4; --at)
    if (alike(at) < alike(end)) end = at;
  return end;
}

}  // namespace

// Neighbouring clusters go through the table together, a slice at a time. They share most of their
// rows, so each row comes from memory once, and from the near cache after that.
void scan_together(Worker& worker, const std::vector<Request>& requests) {
  std::vector<Job> jobs;
  jobs.reserve(requests.size());
  for (const Request& request : requests) {
    if (worker.mode != Mode::kNormal && request.group->shown() >= kLeastShownAlone) {
      worker.scan_layer(*request.group, *request.layer, request.layer->best_score);
      continue;
    }
    Job& job = jobs.emplace_back(Job{request, {}});
    job.key = worker.root.likeness.of(job.group->guess, job.group->pattern, job.words());
  }
  std::stable_sort(jobs.begin(), jobs.end(), [](const Job& a, const Job& b) {
    return std::tie(a.rank, a.key) < std::tie(b.rank, b.key);
  });

  for (size_t next = 0; next < jobs.size();) {
    const size_t blocks = jobs[next].group->parent->table->blocks();
    std::deque<Cluster> clusters;
    while (next < jobs.size() && clusters.size() < kTogether) {
      const size_t first = std::exchange(next, end_of_cluster(jobs, next));
      clusters.emplace_back(&jobs[first], jobs.data() + next, worker);
    }
    for (size_t block = 0; block < blocks; block += kSlice)
      for (Cluster& cluster : clusters) {
        worker.control->check();
        cluster.scan(block, std::min(block + kSlice, blocks), worker.split);
      }
    for (const Cluster& cluster : clusters) cluster.answer();
  }
}

}  // namespace sieve
