// The 8-puzzle, from one of its two hardest positions, searched from both ends.
#include <array>
#include <cstdint>
#include <fewest/fewest.hpp>
#include <iostream>
#include <utility>

struct SlidingPuzzle {
  using State = std::array<std::uint8_t, 9>;  // the tile on each square; 0 is the gap
  using Move = int;                           // the tile that slides
  using Ranks = fewest::Permutations<9>;

  State start() const { return {8, 6, 7, 2, 5, 4, 3, 0, 1}; }
  void goals(auto&& emit) const { emit(State{1, 2, 3, 4, 5, 6, 7, 8, 0}); }

  void successors(const State& tiles, auto&& emit) const {
    unsigned gap = 0;
    while (tiles[gap] != 0) ++gap;
    for (const unsigned square : {gap - 3, gap + 3, gap - 1, gap + 1}) {
      if (square >= 9 || (square / 3 != gap / 3 && square % 3 != gap % 3)) continue;
      State next = tiles;
      std::swap(next[gap], next[square]);
      emit(tiles[square], next);
    }
  }

  // Sliding the same tile again undoes a move.
  void predecessors(const State& tiles, auto&& emit) const { successors(tiles, emit); }

  std::uint64_t rank_count() const { return Ranks::count(); }
  std::uint64_t rank(const State& tiles) const { return Ranks::rank(tiles); }
  State unrank(std::uint64_t rank) const { return Ranks::unrank(rank); }
};

int main() {
  const auto found = fewest::bidirectional_bfs(SlidingPuzzle{});
  std::cout << found.length << " moves:";
  for (const auto& step : found.path) std::cout << ' ' << step.move;

  const auto all = fewest::explore(SlidingPuzzle{});
  std::cout << "\nThe search saw " << found.states << " of " << all.states << " positions.\n";
}
