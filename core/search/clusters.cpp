#include "clusters.hpp"

namespace sieve {
namespace {

constexpr size_t kCluster = 192;     // The most sets in a cluster,
constexpr size_t kLeastOverlap = 5;  // and how many must hold each word for a shared scan to pay.
constexpr size_t kTogether = 8;      // Clusters that go through the table together,
constexpr size_t kSlice = 2;         // this many blocks at a time.

// A request, with what puts it beside its like.
struct Job : Request {
  uint64_t likeness, hash;

  Span words() const { return {group->words.data, layer->size}; }
};

// No guess scores more on one of a few like sets than on all their words together, so one scan of
// those words lets each set skip many guesses.
class Cluster {
 public:
  Cluster(const Job* first, const Job* last, Worker& worker) {
    const Table& table = *first->group->parent->table;
    const uint8_t bonus = worker.objective.bonus(first->group->left);
    Allowed held(blocks_for(worker.words.size()));
    ceilings_ = table.ceilings();
    allowed_.resize(table.blocks());
    members_.reserve(last - first);
    for (const Job* job = first; job < last; ++job) {
      const Span words = job->words();
      Allowed allowed = job->group->allowed(worker.words, worker.mode);
      if (!members_.empty() && members_.back().is(words, allowed)) {
        Member& same = members_.back();
        same.last = job,
        same.floor = same.best_score = std::min<size_t>(same.floor, job->layer->best_score);
        continue;
      }
      for (Id word : words) held[word / kBlock] |= Lanes{1} << word % kBlock;
      for (size_t block = 0; block < allowed.size(); ++block) allowed_[block] |= allowed[block];
      rows_ += words.size;
      const size_t floor = job->layer->best_score;
      Member& member =
          members_.emplace_back(Member{job, job, words, std::move(allowed), floor, floor, {}});
      member.scanner.start(worker.words, table, words, member.allowed, bonus);
      member.scanner.use(ceilings_);
    }
    for_each_lane(held, [&](Id word) { words_.push_back(word); });
    together_.start(worker.words, table, words_, allowed_, bonus);
  }

  void scan(size_t first, size_t last, Splitter& split) {
    if (first > 0 && rows_ > kLeastOverlap * words_.size()) {
      size_t sum = 0;  // Ceilings far below the members' best scores would be of no more use.
      for (const Member& member : members_) sum += member.words.size * member.best_score;
      together_.lower_ceilings(first, last, sum / rows_ * 4 / 5, ceilings_);
    }
    for (Member& member : members_)
      member.scanner.run(first, last, member.best_score, member.words.size, split,
                         [&](Id, size_t score) { member.best_score = score; });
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
    Allowed allowed;
    size_t floor, best_score;
    Scanner scanner;

    bool is(Span other, const Allowed& others) const {
      return std::equal(words.begin(), words.end(), other.begin(), other.end()) &&
             allowed == others;
    }
  };

  std::vector<Member> members_;
  size_t rows_ = 0;
  Ids words_;
  Allowed allowed_;
  Scanner together_;
  std::vector<uint8_t> ceilings_;
};

// Where the cluster that starts at `first` should end: where neighbours differ most.
size_t end_of_cluster(const std::vector<Job>& jobs, size_t first) {
  const auto alike = [&](size_t at) {
    return at < jobs.size() ? __builtin_clzll((jobs[at].likeness ^ jobs[at - 1].likeness) | 1) : 0;
  };
  size_t end = std::min(first + kCluster, jobs.size());
  for (size_t at = end; at > first + kCluster / 4; --at)
    if (alike(at) < alike(end)) end = at;
  return end;
}

}  // namespace

// Neighbouring clusters go through the table together, a slice at a time. They share most of their
// rows, so each row comes from memory once, and from the near cache after that.
void scan_together(Worker& worker, const std::vector<Request>& requests) {
  std::vector<Job> jobs;
  for (const Request& request : requests) {
    const Group& group = *request.group;
    Job& job =
        jobs.emplace_back(Job{request, worker.root.likeness.of(group.guess, group.pattern), 0});
    for (Id word : job.words()) job.hash = 31 * job.hash + word;
  }
  std::stable_sort(jobs.begin(), jobs.end(), [](const Job& a, const Job& b) {
    return std::tie(a.rank, a.likeness, a.hash) < std::tie(b.rank, b.likeness, b.hash);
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
