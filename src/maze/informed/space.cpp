#include "maze/informed/space.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>

namespace fewest::maze::informed {
namespace {

using search::Label;

/// A move is named by the cell on which it begins, so the name holds however the walkers are
/// sorted.
Label label_of(Cell from, Direction direction) { return from * 4 + static_cast<Label>(direction); }
Cell origin_of(Label label) { return label / 4; }
Direction heading_of(Label label) { return directions[label % 4]; }

}  // namespace

LevelSpace::LevelSpace(const Rules& rules, Moves moves, Budget& budget)
    : rules_(rules),
      moves_(moves),
      budget_(budget),
      heuristic_(rules, budget),
      flood_(moves == Moves::macro ? grid_.size() : 0, budget),
      came_by_(budget),
      is_bare_(budget) {
  assert(moves == Moves::single || walkers_ == 1);
  Bit packed_bits = 0;
  const auto add_field = [&](std::size_t bit, Bit width) {
    if (width != 0) fields_.push_back({static_cast<Bit>(bit), packed_bits, width});
    packed_bits += width;
  };
  const Items& items = rules.items();
  for (std::size_t word = 0; word < items.words(); ++word) add_field(64 * word, items.width(word));
  for (std::size_t slot = 0; slot < walkers_ + rules.level().crates.size(); ++slot) {
    add_field(64 * items.words() + 32 * slot, std::bit_width(grid_.size() - 1));
  }
  packed_.resize((packed_bits + 63) / 64);
  if (moves == Moves::single) return;
  came_by_.resize(grid_.size());
  for (const Tile tile : grid_.tiles()) is_bare_.push_back(tile == Tile::floor ? 1 : 0);
}

const search::State& LevelSpace::pack(Rules::State& state) const {
  for (std::size_t sorted = 1; sorted < walkers_; ++sorted) {
    const Cell cell = rules_.walker(state, sorted);
    std::size_t place = sorted;
    for (; place > 0 && rules_.walker(state, place - 1) > cell; --place) {
      rules_.place_walker(state, place, rules_.walker(state, place - 1));
    }
    rules_.place_walker(state, place, cell);
  }
  std::fill(packed_.begin(), packed_.end(), 0);
  for (const Field field : fields_) {
    const std::uint64_t value = bits_at(state, field.bit, field.width);
    const Bit shift = field.packed_bit % 64;
    packed_[field.packed_bit / 64] |= value << shift;
    if (shift + field.width > 64) packed_[field.packed_bit / 64 + 1] |= value >> (64 - shift);
  }
  return packed_;
}

void LevelSpace::unpack(const search::State& packed, Rules::State& state) const {
  std::fill(state.begin(), state.end(), 0);
  for (const Field field : fields_) {
    state[field.bit / 64] |= bits_at(packed, field.packed_bit, field.width) << field.bit % 64;
  }
}

Rules::State LevelSpace::unpacked(const search::State& state) const {
  unpack(state, asked_);
  return asked_;
}

search::State LevelSpace::start() const { return pack(next_ = rules_.start()); }

bool LevelSpace::is_goal(const search::State& state) const {
  unpack(state, asked_);
  return rules_.is_goal(asked_);
}

std::optional<search::Length> LevelSpace::lower_bound(const search::State& state) const {
  unpack(state, asked_);
  const Distance bound = heuristic_.from(asked_);
  return bound < infinity ? std::optional<search::Length>(bound) : std::nullopt;
}

void LevelSpace::walk(const Rules::State& state, const auto& visit) const {
  const std::vector<Cell> crates = rules_.crates(state);
  for (const Cell crate : crates) is_bare_[crate] = 0;
  const Cell start = rules_.walker(state, 0);
  flood_.clear();
  flood_.add(start);
  flood_.run([&](Cell cell, Distance distance) {
#pragma GCC unroll 4
    for (const Direction direction : directions) {
      Cell to = grid_.next_to(cell, direction);
      if (!(is_bare_[cell] & is_bare_[to])) {
        if (grid_[to] == Tile::wall) continue;
        std::copy(state.begin(), state.end(), next_.begin());
        rules_.place_walker(next_, 0, cell);
        const std::optional<Step> made = rules_.try_move(next_, {0, direction});
        if (!made) continue;
        rules_.apply(next_, {0, direction}, *made);
        to = made->landed;
        const bool wins = rules_.is_goal(next_);
        rules_.place_walker(next_, 0, start);
        if (wins || next_ != state) {
          rules_.place_walker(next_, 0, to);
          visit(label_of(cell, direction), next_, distance + 1);
          continue;
        }
      }
      if (flood_.add(to)) came_by_[to] = label_of(cell, direction);
    }
  });
  for (const Cell crate : crates) is_bare_[crate] = grid_[crate] == Tile::floor ? 1 : 0;
}

void LevelSpace::successors(const search::State& state, const Emit& emit) const {
  unpack(state, from_);
  if (moves_ == Moves::macro) {
    return walk(from_, [&](Label label, Rules::State& next, Distance length) {
      emit(label, pack(next), length);
    });
  }
  // Packing a successor and bounding it cost twice as much as the search's own look at it.
  charge_steps(budget_, 2 * directions.size() * walkers_);
  rules_.for_each_move([&](Move move) {
    const std::optional<Step> made = rules_.try_move(from_, move);
    if (!made) return;
    std::copy(from_.begin(), from_.end(), next_.begin());
    rules_.apply(next_, move, *made);
    emit(label_of(rules_.walker(from_, move.walker), move.direction), pack(next_), 1);
  });
}

Move LevelSpace::move_of(ConstWords state, Label label) const {
  std::uint8_t walker = 0;
  while (rules_.walker(state, walker) != origin_of(label)) ++walker;
  return {walker, heading_of(label)};
}

Route LevelSpace::route_of(const search::Path& path) const {
  Route route;
  Rules::State state = rules_.start();
  for (const auto& step : path) {
    std::vector<Label> backwards{step.move};
    if (moves_ == Moves::macro) {
      walk(state, [](const auto&... /*macro_move*/) {});
      while (origin_of(backwards.back()) != rules_.walker(state, 0)) {
        backwards.push_back(came_by_[origin_of(backwards.back())]);
      }
    }
    for (; !backwards.empty(); backwards.pop_back()) {
      route.push_back(move_of(state, backwards.back()));
      rules_.apply(state, route.back(), rules_.try_move(state, route.back()).value());
    }
  }
  return route;
}

}  // namespace fewest::maze::informed
