#include <algorithm>
#include <array>
#include <set>

#include "judge/builtin/generate/generate.hpp"
#include "judge/builtin/generate/terrain.hpp"

namespace fewest::judge {
namespace {

constexpr auto crossing_motifs = std::to_array<std::string_view>({
    ".",                         // the start is the goal
    "..",                        // one move
    "../..",                     // the smallest square
    ".../...",                   // rows and columns differ
    ".#.",                       // the power is needed
    ".##.",                      // twice in a row
    ".#.#.",                     // or twice with floor between
    ".#/#.",                     // there is no diagonal move
    ".##/##.",                   // only a knight gets across
    ".#.../.#.#./...#.",         // the route goes back up
    ".#.#./...##/####.",         // a wall broken early is needed later
    ".#..#./...###",             // and the same cell is reached sooner by breaking it
    "...##/...#./####.",         // a jump made early is needed later
    "....##/....##/#####.",      // and the same cell is reached sooner by jumping
    "..../###./..../.###/....",  // the power makes a short cut
    ".#../..#.",                 // a knight jumps one up and two right
    ".#.../####./..##.",         // or two up and one right
    "...../####./####./..##./.##../.####/.####/.....",  // or straight away from the goal
});

CharGrid scattered_walls(int rows, int columns, Random& random) {
  CharGrid grid(rows, columns, '#');
  const int walls_in_ten = random.between(1, 6);
  for (char& cell : grid.cells) cell = random.below(10) < walls_in_ten ? '#' : '.';
  return grid;
}

/// Walls the goal off with so many diagonals, so that the power has to be saved until the end.
CharGrid with_goal_sealed(CharGrid grid, std::uint64_t thickness) {
  for (int cell = 0; cell < grid.size(); ++cell) {
    const int to_goal = grid.rows + grid.columns - 2 - cell / grid.columns - cell % grid.columns;
    if (std::cmp_less_equal(to_goal, thickness)) grid.cells[cell] = '#';
  }
  return grid;
}

/// Rows of wall with a gap at alternate ends. The route covers half of the grid.
CharGrid serpentine(int rows, int columns) {
  CharGrid grid(rows, columns, '.');
  for (int row = 1; row + 1 < rows; row += 2) {
    grid.paste(CharGrid(1, columns - 1, '#'), row, row / 2 % 2);
  }
  return grid;
}

/// The families take turns. Each of the first four is a worst case when it is large.
CharGrid crossing_terrain(int rows, int columns, std::uint64_t uses, const CrossingStyle& style,
                          const CaseRequest& request) {
  Random& random = request.random;
  // A knight clears two diagonals in one jump, and more of them in none.
  const std::uint64_t passable = style.power == Power::knight_jump ? 2 : uses;
  const CharGrid open(rows, columns, '.');
  switch (request.number % (request.stage == Stage::large ? 6 : 10)) {
    case 0: return with_goal_sealed(open, style.always_solvable ? 0 : passable + 1);
    case 1: return serpentine(rows, columns);
    case 2: return with_goal_sealed(open, passable);
    case 3:
    case 6: return with_goal_sealed(tree_terrain(rows, columns, random), passable);
    case 4:
    case 7: return with_goal_sealed(scattered_walls(rows, columns, random), passable);
    case 8: return tree_terrain(rows, columns, random);
    default: return scattered_walls(rows, columns, random);
  }
}

std::pair<int, int> side_range(const CrossingStyle& style, const CaseRequest& request) {
  switch (request.stage) {
    case Stage::small: return {3, 9};
    case Stage::medium: return {10, 40};
    case Stage::large:
      // A search that finds no way goes through every state, which takes long enough in half the
      // side.
      if (request.number == 0 && style.max_side >= 1000)
        return {style.max_side / 2, style.max_side / 2};
      return {request.number < 3 ? style.max_side : style.max_side / 2, style.max_side};
    default: return {style.min_side, 5};
  }
}

}  // namespace

std::vector<Case> corner_crossings(const CrossingStyle& style) {
  std::vector<Case> cases;
  std::set<std::pair<int, std::string>> seen;
  for (const std::string_view motif : crossing_motifs) {
    // These four orientations keep the two corners on the diagonal.
    for (const unsigned orientation : {0U, 4U, 3U, 7U}) {
      const CharGrid grid = CharGrid(motif).oriented(orientation);
      if (!seen.emplace(grid.rows, grid.cells).second) continue;
      const std::uint64_t max_uses = std::min<std::uint64_t>(style.max_uses, 2);
      for (std::uint64_t uses = style.min_uses; uses <= max_uses; ++uses) {
        cases.push_back(style.case_of(grid, uses));
      }
    }
  }
  return cases;
}

Case random_crossing(const CaseRequest& request) {
  const CrossingStyle& style = *request.problem.crossing;
  Random& random = request.random;
  const auto [min_side, max_side] = side_range(style, request);
  const int rows = random.between(min_side, max_side);
  const int columns = random.between(min_side, max_side);
  // With as many uses as the direct route has moves, the walls would not matter.
  const bool wants_many = request.stage == Stage::large || random.one_in(8);
  const std::uint64_t few = random.between(0, 1 + (rows + columns) / 5);
  std::uint64_t many = request.number % 6 == 5 ? rows * columns : (rows + columns) / 2;
  // Open ground multiplies the states by the uses. No judge's own data goes to the very limit, and
  // programs that it accepts in a slow language would run out of time there.
  constexpr std::uint64_t max_states = 400'000;
  const bool is_corridors = request.number % 6 == 1 || request.number % 6 == 3;
  if (!is_corridors && style.power == Power::knight_jump)
    many = std::min(many, max_states / rows / columns);
  const std::uint64_t uses = std::clamp(wants_many ? many : few, style.min_uses, style.max_uses);
  CharGrid grid = crossing_terrain(rows, columns, uses, style, request);
  grid.cells.front() = grid.cells.back() = '.';
  return style.case_of(std::move(grid), uses);
}

}  // namespace fewest::judge
