#include "maze/rules.hpp"

#include <algorithm>

#include "maze/census.hpp"

namespace fewest::maze {
namespace {

bool has_bit(const Rules::State& state, std::size_t item) {
  return (state.used[item / 64] >> item % 64 & 1U) != 0;
}

void set_bit(Rules::State& state, std::size_t item) {
  state.used[item / 64] |= std::uint64_t{1} << item % 64;
}

}  // namespace

std::vector<Cell> spent_items(const Level& level) {
  std::vector<Cell> items;
  const KeySet spent = level.spent_keys();
  if (spent == 0) return items;
  for (Cell cell = 0; cell < level.grid.size(); ++cell) {
    const Tile tile = level.grid[cell];
    const bool is_item = gives_key(tile) || (is_door(tile) && level.lock_of(cell) == cell);
    if (is_item && (spent & only(key_of(tile)))) items.push_back(cell);
  }
  return items;
}

Rules::Rules(const Level& level)
    : level_(level), spent_(level.spent_keys()), items_(spent_items(level)) {
  if (level.goal != Goal::exit) reusable_in_grid_ = census_of(level).keys & ~spent_;
}

Rules::State Rules::start() const {
  State state;
  std::copy(level_.starts.begin(), level_.starts.end(), state.walkers.begin());
  state.keys = level_.held_keys() & ~spent_;
  return state;
}

bool Rules::is_goal(const State& state) const {
  if (level_.goal != Goal::exit) {
    if (reusable_in_grid_ & ~state.keys) return false;
    for (std::size_t item = 0; item < items_.size(); ++item) {
      if (gives_key(level_.grid[items_[item]]) && !has_bit(state, item)) return false;
    }
    if (level_.goal == Goal::keys) return true;
  }
  for (std::size_t walker = 0; walker < level_.starts.size(); ++walker) {
    if (level_.grid[state.walkers[walker]] == Tile::exit) return true;
  }
  return false;
}

std::optional<Rules::State> Rules::after(const State& state, Move move) const {
  const Grid& grid = level_.grid;
  const Cell from = state.walkers[move.walker];
  const Cell to = grid.next_to(from, move.direction);
  const Tile tile = grid[to];
  if (tile == Tile::wall) return std::nullopt;
  if (is_one_way(grid[from]) && arrow_of(grid[from]) != move.direction) return std::nullopt;
  if (is_one_way(tile) && arrow_of(tile) == opposite(move.direction)) return std::nullopt;

  State next = state;
  const bool spent = (spent_ & only(key_of(tile))) != 0;
  if (is_door(tile) && !(spent && is_used(state, to))) {
    if (in_hand(state, key_of(tile)) == 0) return std::nullopt;
    if (spent) set_bit(next, item_at(to));
  } else if (gives_key(tile) && spent) {
    set_bit(next, item_at(to));
  } else if (gives_key(tile)) {
    next.keys |= only(key_of(tile));
  }
  if (!is_button(tile)) {
    next.walkers[move.walker] = tile == Tile::teleport ? level_.teleports.at(to) : to;
  }
  if (next == state) return std::nullopt;
  return next;
}

std::uint64_t Rules::in_hand(const State& state, KeyId key) const {
  if (!(spent_ & only(key))) return state.keys >> key & 1U;
  std::uint64_t count = level_.keys[key].held;
  for (std::size_t item = 0; item < items_.size(); ++item) {
    const Tile tile = level_.grid[items_[item]];
    if (key_of(tile) == key && has_bit(state, item)) count = is_door(tile) ? count - 1 : count + 1;
  }
  return count;
}

bool Rules::is_used(const State& state, Cell cell) const { return has_bit(state, item_at(cell)); }

std::size_t Rules::item_at(Cell cell) const {
  return std::lower_bound(items_.begin(), items_.end(), level_.lock_of(cell)) - items_.begin();
}

}  // namespace fewest::maze
