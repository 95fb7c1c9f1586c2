// set_loop (jugs | sliding) (flat | std): the loop of flat_set_jugs.cpp, for either puzzle and set.
#include <boost/unordered/unordered_flat_set.hpp>
#include <cstdio>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "engine/puzzles.hpp"

namespace {

template <class Set, class Puzzle>
std::size_t count_states(const Puzzle& puzzle) {
  using State = typename Puzzle::State;
  Set seen{puzzle.start()};
  std::vector<State> layer{puzzle.start()};
  for (std::vector<State> next; !layer.empty(); layer.swap(next), next.clear()) {
    for (const State state : layer) {
      puzzle.successors(state, [&](int /*move*/, State successor) {
        if (seen.insert(successor).second) next.push_back(successor);
      });
    }
  }
  return seen.size();
}

template <class Puzzle>
std::size_t count_states_in(std::string_view set) {
  using State = typename Puzzle::State;
  return set == "flat" ? count_states<boost::unordered_flat_set<State>>(Puzzle{})
                       : count_states<std::unordered_set<State>>(Puzzle{});
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  std::printf("%zu\n", std::string_view(argv[1]) == "jugs"
                           ? count_states_in<fewest::bench::FourJugs>(argv[2])
                           : count_states_in<fewest::bench::Sliding>(argv[2]));
}
