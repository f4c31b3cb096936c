// How much to ask of each large group of a trial. It affects only speed.
#pragma once

#include "node.hpp"

namespace sieve {

// Each group should rise above what its scans show by the same amount for each unit of its weight.
// Guesses have many groups in common, and one that an earlier search raised has given that much of
// its share already. So the shares fill the groups up to one level, the lowest that is enough.
class Shares {
 public:
  struct Share {
    Group* group;
    Cost more;
  };

  Shares(const Objective&, Trial&);

  // The next group to ask, largest first. There is none once nothing is missing, or too much.
  std::optional<Share> next(Cost missing);

 private:
  struct Giver {
    Group* group;
    double room, given;

    double share_at(double level) const;
  };

  double level_for(Cost missing) const;

  std::vector<Giver> givers_;  // Those yet to be asked, smallest first.
  double room_ = 0;            // Of them all.
};

}  // namespace sieve
