#include "maze/greedy.hpp"

#include <algorithm>
#include <functional>

#include "base/digraph.hpp"

namespace fewest::maze {
namespace {

class GreedyPlay {
 public:
  GreedyPlay(const Rules& rules, Budget& budget)
      : rules_(rules), flood_(grid_.size(), budget), parents_(budget) {}

  bool has_won() const { return rules_.is_goal(state_); }
  const Route& route() const { return route_; }

  /// Each of these is false if there is no such place to go to.
  bool go_to_exit() {
    return items_.meets_goal(state_, true) &&
           go_to([&](Cell cell) { return grid_[cell] == Tile::exit; });
  }

  bool take_key() {
    const KeySet useful =
        rules_.index().doors | items_.keys_of_the_goal() | rules_.level().keys_in_conditions();
    return go_to([&](Cell cell) {
      return gives_key(grid_[cell]) && (useful & only(key_of(grid_[cell]))) &&
             !has_bit(state_, items_.at(cell).bit);
    });
  }

  bool open_lock(const std::function<bool(Cell)>& is_wanted) {
    return go_to([&](Cell cell) {
      return items_.access(state_, items_.at(cell)) == Access::takes_key && is_wanted(cell);
    });
  }

 private:
  /// How the flood came to a cell: from the one at this index of its order.
  struct Parent {
    std::uint32_t index;
    Move move;
  };

  /// Doors that take a key are passed only once there are keys enough for all of their kind.
  bool go_to(const auto& is_target) {
    Rules::State saturated = state_;
    items_.saturate(saturated);
    flood_.clear();
    parents_.clear();
    for (std::size_t walker = 0; walker < rules_.level().starts.size(); ++walker) {
      if (!flood_.add(rules_.walker(state_, walker))) continue;
      parents_.push_back({none, {static_cast<std::uint8_t>(walker)}});
    }
    std::uint32_t expanded = 0;
    std::optional<Parent> last;
    flood_.run([&](Cell cell, Distance /*distance*/) {
      const std::uint32_t index = expanded++;
      for_each_step(rules_.level(), cell, [&](Direction direction, Step made) {
        const Parent parent{index, {parents_[index].move.walker, direction}};
        const bool is_floor = grid_[made.entered] == Tile::floor;
        if (!is_floor && !last && is_target(made.entered)) {
          last = parent;
          flood_.stop();
        }
        if (!is_floor && items_.access(saturated, items_.at(made.entered)) != Access::open) return;
        if (flood_.add(made.landed)) parents_.push_back(parent);
      });
    });
    if (last) play(*last);
    return last.has_value();
  }

  void play(Parent last) {
    Route moves;
    for (; last.index != none; last = parents_[last.index]) moves.push_back(last.move);
    for (auto move = moves.rbegin(); move != moves.rend() && !has_won(); ++move) {
      rules_.apply(state_, *move, rules_.try_move(state_, *move).value());
      route_.push_back(*move);
    }
  }

  const Rules& rules_;
  const Items& items_ = rules_.items();
  const Grid& grid_ = rules_.level().grid;
  Rules::State state_ = rules_.start();
  Route route_;
  Flood flood_;
  Vector<Parent> parents_;
};

}  // namespace

std::optional<Route> greedy_win(const Rules& rules, Budget& budget) {
  GreedyPlay play(rules, budget);
  while (!play.has_won()) {
    if (!play.go_to_exit() && !play.take_key() && !play.open_lock([](Cell) { return true; })) {
      return std::nullopt;
    }
  }
  return play.route();
}

std::optional<Route> greedy_route_through(const Rules& rules, std::span<const Cell> locks,
                                          Budget& budget) {
  GreedyPlay play(rules, budget);
  for (const Cell lock : locks) {
    while (!play.has_won() && play.take_key()) {
    }
    const auto is_lock = [&](Cell cell) { return rules.level().lock_of(cell) == lock; };
    if (play.has_won() || !play.open_lock(is_lock)) return std::nullopt;
  }
  return play.route();
}

}  // namespace fewest::maze
