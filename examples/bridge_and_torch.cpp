// Four people cross a bridge by night, at most two at a time, with one torch, at the slower's pace.
#include <algorithm>
#include <array>
#include <fewest/fewest.hpp>
#include <iostream>
#include <utility>

struct BridgeAndTorch {
  using State = unsigned;                      // a bit for each one who is over, and for the torch
  using Move = std::pair<unsigned, unsigned>;  // who walks; twice the same for one alone
  static constexpr std::array<unsigned, 4> minutes{1, 2, 5, 10};
  static constexpr State torch = 1 << 4;

  State start() const { return 0; }
  bool is_goal(State over) const { return over == 0b11111; }

  void successors(State over, auto&& emit) const {
    const State with_torch = (over & torch) != 0 ? over : ~over;
    for (unsigned slower = 0; slower < 4; ++slower) {
      for (unsigned faster = 0; faster <= slower; ++faster) {
        const State party = 1U << faster | 1U << slower;
        if ((with_torch & party) == party) emit(Move{faster, slower}, over ^ party ^ torch);
      }
    }
  }

  unsigned cost(State /*over*/, Move party) const { return minutes[party.second]; }

  // The slowest of those who wait must still cross.
  unsigned heuristic(State over) const {
    unsigned slowest = 0;
    for (unsigned person = 0; person < 4; ++person) {
      if ((over >> person & 1) == 0) slowest = std::max(slowest, minutes[person]);
    }
    return slowest;
  }
};

int main() {
  const auto found = fewest::astar(BridgeAndTorch{});
  for (const auto& [party, over] : found.path) {
    std::cout << ((over & BridgeAndTorch::torch) != 0 ? "over: " : "back: ");
    if (party.first != party.second) std::cout << BridgeAndTorch::minutes[party.first] << " and ";
    std::cout << BridgeAndTorch::minutes[party.second] << '\n';
  }
  std::cout << found.cost << " minutes\n";
}
