#include "maze/model/rules.hpp"

namespace fewest::maze {

Rules::Rules(const Level& level) : level_(level), index_(index_of(level)), items_(level, index_) {}

Rules::State Rules::start() const {
  State state(items_.words() + (slots_ + 1) / 2);
  state[0] = items_.held_at_start();
  for (std::size_t walker = 0; walker < level_.starts.size(); ++walker) {
    set_cell(state, walker, level_.starts[walker]);
  }
  std::size_t slot = walkers_;
  for (const Cell crate : level_.crates) {
    set_cell(state, slot++, crate);
    if (level_.ground_at(crate) == Tile::plate) set_bit(state, items_.ground_bit(crate));
  }
  return state;
}

std::vector<Cell> Rules::crates(ConstWords state) const {
  std::vector<Cell> cells;
  for (std::size_t slot = walkers_; slot < slots_; ++slot) {
    if (cell_in(state, slot) != 0) cells.push_back(cell_in(state, slot));
  }
  return cells;
}

bool Rules::is_hole(ConstWords state, Cell cell) const {
  const Tile tile = level_.ground_at(cell);
  if (tile != Tile::hole && tile != Tile::crumble) return false;
  const Bit bit = items_.ground_bit(cell);
  return tile == Tile::hole ? !has_bit(state, bit)
                            : has_bit(state, bit) && !has_bit(state, bit + 1);
}

bool Rules::is_goal(ConstWords state) const {
  bool on_exit = false;
  for (std::size_t index = 0; index < level_.starts.size(); ++index) {
    on_exit |= level_.ground_at(walker(state, index)) == Tile::exit;
  }
  return items_.meets_goal(state, on_exit);
}

Rules::State Rules::without_walkers(ConstWords state) const {
  State rest(state.begin(), state.end());
  for (std::size_t walker = 0; walker < level_.starts.size(); ++walker) set_cell(rest, walker, 0);
  return rest;
}

void Rules::apply(Words state, Move move, Step made, std::vector<Event>* events) const {
  const Log log{events};
  const Grid& grid = level_.grid;
  const World world{*this, state};
  const Cell from = walker(state, move.walker);
  if (world.has_crate(made.entered)) push_crate(state, made.entered, move.direction, log);
  if (made.entered != grid.next_to(from, move.direction)) {
    log(Event::Kind::slide, made.entered);
    slide_over(state, from, move.direction, made.entered, log);
  }
  set_cell(state, move.walker, made.landed);
  if (grid[made.entered] == Tile::teleport) log(Event::Kind::teleport, made.landed);
  if (grid[made.entered] != Tile::floor) enter(state, made.entered, log);
  if (level_.ground_at(from) != Tile::crumble || world.has_walker(from)) return;
  const Bit has_fallen = items_.ground_bit(from);
  if (!has_bit(state, has_fallen)) log(Event::Kind::crumble, from);
  set_bit(state, has_fallen);
}

bool Rules::World::runs_out_of_keys(Cell from, Direction direction, Cell door) const {
  if (rules.level_.grounds.empty() || access(door) != Access::takes_key) return false;
  State by_then(state.begin(), state.end());
  rules.slide_over(by_then, from, direction, door, {});
  return World{rules, by_then}.access(door) == Access::shut;
}

void Rules::slide_over(Words state, Cell from, Direction direction, Cell end, Log log) const {
  const Grid& grid = level_.grid;
  for (Cell at = grid.next_to(from, direction); at != end; at = grid.next_to(at, direction)) {
    if (grid[at] != Tile::ice) enter(state, at, log);
  }
}

void Rules::push_crate(Words state, Cell crate, Direction direction, Log log) const {
  const Cell to = push(level_, crate, direction, World{*this, state}).value();
  const bool falls = is_hole(state, to);
  log(falls ? Event::Kind::fill_hole : Event::Kind::push_crate, to);
  if (falls) set_bit(state, items_.ground_bit(to) + (level_.grid[to] == Tile::hole ? 0 : 1));
  for (const Cell cell : {crate, to}) {
    if (level_.ground_at(cell) == Tile::plate) flip_bit(state, items_.ground_bit(cell));
  }
  // One pass of an insertion sort keeps the crates in order.
  const Cell moved = falls ? 0 : to;
  std::size_t slot = walkers_;
  while (cell_in(state, slot) != crate) ++slot;
  for (; slot > walkers_ && cell_in(state, slot - 1) > moved; --slot) {
    set_cell(state, slot, cell_in(state, slot - 1));
  }
  for (; slot + 1 < slots_ && cell_in(state, slot + 1) < moved; ++slot) {
    set_cell(state, slot, cell_in(state, slot + 1));
  }
  set_cell(state, slot, moved);
}

// A key cell that is a drop too gives its key after the others are lost, and is then floor.
void Rules::enter(Words state, Cell cell, Log log) const {
  const Item item = items_.at(cell);
  const bool is_new = carries_key(item.tile) && item.bit != no_bit && !has_bit(state, item.bit);
  const auto drop = level_.drops.find(cell);
  if (drop != level_.drops.end() && (is_new || item.tile == Tile::drop)) {
    KeySet lost = 0;
    for (const KeyId key : SetBits{drop->second}) {
      const std::uint64_t before = items_.in_hand(state, key);
      items_.set_in_hand(state, key, false);
      if (items_.in_hand(state, key) != before) lost |= only(key);
    }
    if (lost != 0) log(Event::Kind::drop_keys, cell, lost);
  }
  if (item.tile == Tile::toggle) {
    const KeyId key = level_.device_keys.at(cell);
    const bool was_held = items_.in_hand(state, key) != 0;
    items_.set_in_hand(state, key, !was_held);
    log(was_held ? Event::Kind::switch_off : Event::Kind::switch_on, cell, only(key));
  }
  if (is_door_or_gate(item.tile)) {
    log(is_new ? Event::Kind::unlock_door : Event::Kind::pass_door, cell);
  } else if (is_new) {
    log(Event::Kind::take_key, cell, only(key_of(item.tile)));
  }
  if (is_new) set_bit(state, item.bit);
}

std::optional<Rules::State> Rules::after(const State& state, Move move) const {
  const std::optional<Step> made = try_move(state, move);
  if (!made) return std::nullopt;
  State next = state;
  apply(next, move, *made);
  if (next == state) return std::nullopt;
  return next;
}

}  // namespace fewest::maze
