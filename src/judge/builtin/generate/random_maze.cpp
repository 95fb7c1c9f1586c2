#include <algorithm>
#include <array>

#include "judge/builtin/generate/families.hpp"
#include "judge/builtin/generate/mazes.hpp"
#include "judge/builtin/generate/terrain.hpp"

namespace fewest::judge {
namespace {

constexpr std::array<Family, 12> for_wrong_answers{
    scattered_with_needed_keys, choice_of_keys, locked_loops, scattered,
    scattered_with_needed_keys, locked_tree,    locked_loops, choice_of_keys,
    scattered_with_needed_keys, shuttle,        locked_loops, scattered};

constexpr std::array<Family, 10> for_limits{
    sealed_field, shuttle,      gated_field,    littered_field, empty_field,
    locked_tree,  locked_loops, field_of_exits, scattered,      choice_of_keys};

Shape shape_within(int min_side, int max_side, int letters, Random& random) {
  const int rows = random.one_in(12) ? 1 : random.between(min_side, max_side);
  const int columns = random.between(std::max(min_side, rows == 1 ? 2 * letters + 2 : 2),
                                     std::max(max_side, rows == 1 ? 2 * letters + 2 : 2));
  return {rows, columns, letters};
}

/// The families take turns at the full size, and then at one row and at lopsided sizes.
Shape largest_shape(int side, int letters, const CaseRequest& request) {
  if (request.number / for_limits.size() % 2 == 0) return {side, side, letters};
  const int rows = request.number % 4 == 1 ? 1 : request.random.between(2, side);
  return {rows, side, letters};
}

Shape shape_for(const MazeStyle& style, const CaseRequest& request) {
  Random& random = request.random;
  // Where the keys are the goal, the exit needs a letter too.
  const int letters = style.letters() - (style.objective == MazeStyle::Objective::all_keys ? 1 : 0);
  const int side = style.max_side;
  switch (request.stage) {
    case Stage::small: return shape_within(3, 8, random.between(2, std::min(letters, 6)), random);
    case Stage::medium: return shape_within(7, side * 2 / 3, random.between(3, letters), random);
    case Stage::large: return largest_shape(side, letters, request);
    default: return shape_within(2, 4, random.between(1, 3), random);
  }
}

/// Any of the style's letters, often with the last among the first few.
std::string shuffled_letters(const MazeStyle& style, Random& random) {
  std::string keys(alphabet.substr(0, style.letters()));
  const char last = keys.back();
  random.shuffle(keys);
  if (random.one_in(3)) std::swap(keys[0], keys[keys.find(last)]);
  return keys;
}

struct VaultShape {
  /// Of one quadrant.
  int rows;
  int columns;
  int keys;
};

VaultShape vault_shape(const MazeStyle& style, const CaseRequest& request) {
  Random& random = request.random;
  const int max_side = (style.max_side - 3) / 2;
  switch (request.stage) {
    case Stage::small: return {random.between(2, 3), random.between(3, 5), random.between(4, 8)};
    case Stage::medium: return {random.between(5, 9), random.between(7, 13), random.between(8, 16)};
    case Stage::large: return {max_side, max_side, style.letters()};
    default: return {random.between(1, 3), random.between(2, 3), random.between(1, 5)};
  }
}

CharGrid vault_terrain(VaultShape shape, bool loops, Random& random) {
  CharGrid grid(2 * shape.rows + 3, 2 * shape.columns + 3, '#');
  for (unsigned flips = 0; flips < 4; ++flips) {
    CharGrid quadrant = tree_terrain(shape.rows, shape.columns, random);
    if (loops) remove_walls(quadrant, 2, random);
    grid.paste(quadrant.oriented(flips), flips & 2U ? 1 : shape.rows + 2,
               flips & 1U ? 1 : shape.columns + 2);
  }
  CharGrid centre(3, 3, kept_clear);
  centre.at(1, 1) = '0';
  grid.paste(centre, shape.rows, shape.columns);
  return grid;
}

}  // namespace

Case random_maze(const MazeStyle& style, const CaseRequest& request) {
  const Family family = request.stage == Stage::large
                            ? for_limits[request.number % for_limits.size()]
                            : for_wrong_answers[request.number % for_wrong_answers.size()];
  const Shape shape = shape_for(style, request);
  CharGrid draft = family(shape, request.random);
  draft.rename(shuffled_letters(style, request.random));
  return fit_to_style(draft.oriented(request.random.below(8U)), style, request.random);
}

Case random_vault(const MazeStyle& style, const CaseRequest& request) {
  Random& random = request.random;
  const VaultShape shape = vault_shape(style, request);
  CharGrid grid = vault_terrain(shape, request.stage <= Stage::small && random.one_in(3), random);
  const int chains = std::min(shape.keys, random.between(2, 3));
  for (int chain = 0; chain < chains; ++chain) {
    const int first = shape.keys * chain / chains;
    const int last_key = random_dead_end(grid, BfsTree(grid, grid.find('0')), random);
    if (last_key < 0) break;
    grid.cells[last_key] = key_for(first);
    add_lock_chain(grid, last_key, first + 1, shape.keys * (chain + 1) / chains - first - 1,
                   random);
  }
  grid.replace(kept_clear, '.');
  grid.rename(shuffled_letters(style, random));
  grid.close_letter_gaps();
  return {.maze = grid.oriented(random.below(8U))};
}

}  // namespace fewest::judge
