#include "probes.hpp"

namespace sieve::boards {
namespace {

constexpr size_t kMostRivals = 128;  // Holding a guess against more costs more than it saves.

using Links = std::vector<std::pair<uint8_t, uint8_t>>;  // Places that a guess leaves together.

// Those that split some board, with the most groups first.
Ids splitting_guesses(const Field& field, Survey& survey) {
  std::vector<uint8_t> splits(survey.words.size());  // Groups beyond the first of each lot.
  for (const Lot& lot : field.lots)
    survey.each_splitter(field.words_of(lot),
                         [&](Id guess, size_t groups) { splits[guess] += groups - 1; });
  Ids alike[kBlock], guesses;
  for (Id guess : survey.guesses()) alike[splits[guess]].push_back(guess);
  for (size_t count = kBlock - 1; count > 0; --count)
    guesses.insert(guesses.end(), alike[count].begin(), alike[count].end());
  return guesses;
}

}  // namespace

std::vector<Probe> probes_of(const Field& field, Survey& survey) {
  const Words& words = survey.words;
  const Columns letters(words, field.words);
  std::vector<Probe> probes;
  std::vector<Links> rivals;
  alignas(64) Pattern shown[kBlock];
  const auto is_as_fine = [&](const Links& links) {
    return std::all_of(links.begin(), links.end(),
                       [&](auto link) { return shown[link.first] == shown[link.second]; });
  };
  for (Id guess : splitting_guesses(field, survey)) {
    words.kernel.score(words[guess], words.length, letters.letters.data(), letters.size, shown);
    if (const auto rival = std::find_if(rivals.begin(), rivals.end(), is_as_fine);
        rival != rivals.end()) {
      std::iter_swap(rival, rivals.begin() + (rival - rivals.begin()) / 2);  // It may serve again.
      continue;
    }
    Probe& probe = probes.emplace_back(Probe{guess, {}});
    Links links;
    for (const Lot& lot : field.lots)
      for (Place place = lot.first; place < lot.first + lot.size; ++place) {
        probe.shown[place] = std::find(shown + lot.first, shown + place, shown[place]) - shown;
        if (probe.shown[place] != place) links.emplace_back(probe.shown[place], place);
      }
    if (links.empty()) break;
    if (rivals.size() < kMostRivals)
      rivals.push_back(std::move(links));
    else
      rivals.back() = std::move(links);
  }
  return probes;
}

}  // namespace sieve::boards
