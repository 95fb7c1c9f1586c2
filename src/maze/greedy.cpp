#include "maze/greedy.hpp"

#include <functional>

#include "maze/graph/graph.hpp"

namespace fewest::maze {
namespace {

class GreedyPlay {
 public:
  GreedyPlay(const Rules& rules, Budget& budget) : rules_(rules), budget_(budget) {}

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
  /// Doors that take a key are passed only once there are keys enough for all of their kind.
  bool go_to(const auto& is_target) {
    Rules::State saturated = state_;
    items_.saturate(saturated);
    std::vector<Cell> walkers = rules_.level().starts;
    for (std::size_t at = 0; at < walkers.size(); ++at) walkers[at] = rules_.walker(state_, at);
    const auto is_floor = [&](Step made) { return grid_[made.entered] == Tile::floor; };
    const auto can_pass = [&](Step made) {
      return is_floor(made) || items_.access(saturated, items_.at(made.entered)) == Access::open;
    };
    const auto ends = [&](Step made) { return !is_floor(made) && is_target(made.entered); };
    const auto walk =
        graph::shortest_walk(rules_.level(), walkers, flood_, budget_, can_pass, ends);
    if (!walk) return false;
    for (auto move = walk->begin(); move != walk->end() && !has_won(); ++move) {
      rules_.apply(state_, *move, rules_.try_move(state_, *move).value());
      route_.push_back(*move);
    }
    return true;
  }

  const Rules& rules_;
  const Items& items_ = rules_.items();
  const Grid& grid_ = rules_.level().grid;
  Rules::State state_ = rules_.start();
  Route route_;
  Budget& budget_;
  Flood flood_{grid_.size(), budget_};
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
