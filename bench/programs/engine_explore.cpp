// engine_explore PUZZLE [THREADS]: counts a puzzle's states through the public `explore`.
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "engine/puzzles.hpp"
#include "fewest/explore.hpp"

int main(int argc, char** argv) {
  using namespace fewest::bench;
  const std::string_view puzzle = argc > 1 ? argv[1] : "";
  const fewest::Options options{.threads =
                                    argc > 2 ? static_cast<unsigned>(std::atoi(argv[2])) : 1};
  fewest::Exploration found;
  if (puzzle == "jugs") {
    found = fewest::explore(FourJugs{}, options);
  } else if (puzzle == "larger-jugs") {
    found = fewest::explore(FourJugs{{103, 107, 109, 113}}, options);
  } else if (puzzle == "sliding") {
    found = fewest::explore(Sliding{}, options);
  } else if (puzzle == "ranked-sliding") {
    found = fewest::explore(RankedSliding{}, options);
  } else if (puzzle == "enumerable-sliding") {
    found = fewest::explore(EnumerableSliding{}, options);
  } else {
    return 2;
  }
  std::printf("%llu\n", static_cast<unsigned long long>(found.states));
}
