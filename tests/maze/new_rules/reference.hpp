// The rules of docs/rules.md once more, written apart from the step and the inventory: with sets
// and maps, and no thought of speed.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "maze/model/level.hpp"
#include "maze/model/route.hpp"

namespace fewest::testing {

class Reference {
 public:
  struct Play {
    std::vector<maze::Cell> walkers;
    std::set<maze::Cell> crates, taken, unlocked, holes, crumbling;
    std::map<maze::KeyId, unsigned> hand;

    auto tied() const { return std::tie(walkers, crates, taken, unlocked, holes, crumbling, hand); }
    bool operator<(const Play& other) const { return tied() < other.tied(); }
  };

  explicit Reference(const maze::Level& level) : level_(level) {
    const auto note = [&](const maze::Condition& part) {
      if (part.kind == Kind::all || part.kind == Kind::at_least) counted_.insert(part.key);
    };
    if (level.goal == maze::Goal::condition) level.goal_condition.for_each(note);
    for (const auto& gate : level.conditions) gate.second.for_each(note);
    for (const auto& drop : level.drops) {
      for (const maze::KeyId key : SetBits{drop.second}) counted_.insert(key);
      if (is_key(grid_[drop.first])) counted_.insert(key_of(grid_[drop.first]));
    }
    for (std::size_t key = 0; key < level.keys.size(); ++key) {
      if (level.keys[key].spent) counted_.insert(key);
    }
  }

  Play start() const {
    Play play{level_.starts, {level_.crates.begin(), level_.crates.end()}};
    for (maze::Cell cell = 0; cell < grid_.size(); ++cell) {
      if (grid_[cell] == Tile::hole) play.holes.insert(cell);
      if (lies_on(cell, Tile::crumble)) play.crumbling.insert(cell);
    }
    for (std::size_t key = 0; key < level_.keys.size(); ++key) {
      const unsigned held = level_.keys[key].held;
      set_hand(play, key, counted_.contains(key) ? held : std::min(held, 1U));
    }
    return play;
  }

  bool wins(const Play& play) const {
    if (level_.goal == maze::Goal::condition) return holds(level_.goal_condition, play);
    return holds({Kind::exit}, play);
  }

  std::optional<Play> after(const Play& play, maze::Move move) const {
    const maze::Direction way = move.direction;
    const maze::Cell from = play.walkers[move.walker];
    maze::Cell to = grid_.next_to(from, way);
    if (is_one_way(grid_[from]) && arrow_of(grid_[from]) != way) return std::nullopt;
    Play next = play;
    if (is_button(grid_[to])) {
      take(next, to);
      return next;
    }
    if (!walker_may_enter(play, to, way)) return std::nullopt;
    if (play.crates.contains(to) && !push(play, next, to, way)) return std::nullopt;
    enter(next, to);
    if (!play.crates.contains(to)) {
      for (maze::Cell on; lies_on(to, Tile::ice); to = on) {
        on = grid_.next_to(to, way);
        if (play.holes.contains(on)) return std::nullopt;
        if (play.crates.contains(on) || !walker_may_enter(play, on, way)) break;
        if (uses_key(play, on) && is_shut(next, on)) break;
        enter(next, on);
      }
    }
    if (grid_[to] == Tile::teleport) to = level_.teleports.at(to);
    if (next.crates.contains(to)) return std::nullopt;
    next.walkers[move.walker] = to;
    if (!has_walker(next, from) && next.crumbling.erase(from) != 0) next.holes.insert(from);
    return next;
  }

  struct Answers {
    /// `fault` is the shortest loss that is not put down to a crate or to crumbling floor.
    std::optional<std::size_t> win, loss, fault;
  };

  /// Nothing if the level has more than `max_states`.
  std::optional<Answers> search(std::size_t max_states) const {
    std::map<Play, std::size_t> numbers{{start(), 0}};
    std::vector<const Play*> plays{&numbers.begin()->first};
    std::vector<std::size_t> depths{0};
    std::vector<std::vector<std::size_t>> parents(1);
    std::vector<std::pair<std::size_t, std::size_t>> walks;
    std::vector<std::size_t> live;
    for (std::size_t at = 0; at < plays.size(); ++at) {
      if (plays.size() > max_states) return std::nullopt;
      if (wins(*plays[at])) {
        live.push_back(at);
        continue;
      }
      for (std::size_t move = 0; move < 4 * level_.starts.size(); ++move) {
        const auto walker = static_cast<std::uint8_t>(move / 4);
        const std::optional<Play> next = after(*plays[at], {walker, maze::directions[move % 4]});
        if (!next) continue;
        const auto [entry, is_new] = numbers.try_emplace(*next, plays.size());
        if (is_new) {
          plays.push_back(&entry->first);
          depths.push_back(depths[at] + 1);
          parents.emplace_back();
        }
        parents[entry->second].push_back(at);
        if (is_walk(*plays[at], *next, walker)) walks.emplace_back(at, entry->second);
      }
    }
    if (live.empty()) return Answers{};
    std::set<std::size_t> can_win(live.begin(), live.end());
    for (std::size_t done = 0; done < live.size(); ++done) {
      for (const std::size_t parent : parents[live[done]]) {
        if (can_win.insert(parent).second) live.push_back(parent);
      }
    }
    Answers answers{depths[live.front()]};
    for (std::size_t at = plays.size(); at-- > 0;) {
      if (!can_win.contains(at)) answers.loss = depths[at];
    }
    for (const auto& [from, to] : walks) {
      if (!answers.fault && can_win.contains(from) && !can_win.contains(to))
        answers.fault = depths[from] + 1;
    }
    return answers;
  }

 private:
  using Kind = maze::Condition::Kind;
  using Tile = maze::Tile;

  static void set_hand(Play& play, maze::KeyId key, unsigned count) {
    play.hand[key] = count;
    if (count == 0) play.hand.erase(key);
  }

  bool is_walk(const Play& play, const Play& next, std::size_t walker) const {
    if (play.unlocked != next.unlocked) return true;
    if (play.walkers != next.walkers && is_one_way(grid_[next.walkers[walker]])) return true;
    return play.crates == next.crates && !play.crumbling.contains(play.walkers[walker]) &&
           !play.crumbling.contains(next.walkers[walker]);
  }

  bool lies_on(maze::Cell cell, Tile ground) const {
    return (level_.grounds.contains(cell) ? level_.grounds.at(cell) : grid_[cell]) == ground;
  }

  static bool has_walker(const Play& play, maze::Cell cell) {
    return std::count(play.walkers.begin(), play.walkers.end(), cell) != 0;
  }

  std::vector<maze::Cell> plates_of(maze::KeyId key) const {
    std::vector<maze::Cell> plates;
    for (const auto& [cell, own] : level_.device_keys) {
      if (own == key && lies_on(cell, Tile::plate)) plates.push_back(cell);
    }
    return plates;
  }

  unsigned in_hand(const Play& play, maze::KeyId key) const {
    const std::vector<maze::Cell> plates = plates_of(key);
    if (plates.empty()) return play.hand.contains(key) ? play.hand.at(key) : 0;
    return std::count_if(plates.begin(), plates.end(),
                         [&](maze::Cell plate) { return play.crates.contains(plate); });
  }

  bool has_all(const Play& play, maze::KeyId key) const {
    for (maze::Cell cell = 0; cell < grid_.size(); ++cell) {
      const bool is_its_cell = gives_key(grid_[cell]) && key_of(grid_[cell]) == key;
      if (is_its_cell && !play.taken.contains(cell)) return false;
    }
    return plates_of(key).empty() || in_hand(play, key) == plates_of(key).size();
  }

  bool holds(const maze::Condition& condition, const Play& play) const {
    const auto part_holds = [&](const maze::Condition& part) { return holds(part, play); };
    const std::vector<maze::Condition>& parts = condition.parts;
    switch (condition.kind) {
      case Kind::has: return in_hand(play, condition.key) != 0;
      case Kind::at_least: return in_hand(play, condition.key) >= condition.count;
      case Kind::all: return has_all(play, condition.key);
      case Kind::negation: return !part_holds(parts[0]);
      case Kind::conjunction: return std::all_of(parts.begin(), parts.end(), part_holds);
      case Kind::disjunction: return std::any_of(parts.begin(), parts.end(), part_holds);
      case Kind::exit: break;
    }
    return std::any_of(play.walkers.begin(), play.walkers.end(),
                       [&](maze::Cell cell) { return lies_on(cell, Tile::exit); });
  }

  bool uses_key(const Play& play, maze::Cell cell) const {
    if (!is_door(grid_[cell]) || !plates_of(key_of(grid_[cell])).empty()) return false;
    return level_.keys[key_of(grid_[cell])].spent && !play.unlocked.contains(cell);
  }

  bool is_shut(const Play& play, maze::Cell cell) const {
    if (grid_[cell] == Tile::gate) return !holds(level_.conditions.at(cell), play);
    return is_door(grid_[cell]) && !play.unlocked.contains(cell) &&
           in_hand(play, key_of(grid_[cell])) == 0;
  }

  bool walker_may_enter(const Play& play, maze::Cell cell, maze::Direction way) const {
    return grid_[cell] != Tile::wall && !is_button(grid_[cell]) && !play.holes.contains(cell) &&
           grid_[cell] != one_way_tile(opposite(way)) && !is_shut(play, cell);
  }

  bool crate_may_enter(const Play& play, maze::Cell cell) const {
    const Tile tile = grid_[cell];
    return tile != Tile::wall && !is_button(tile) && !is_one_way(tile) && tile != Tile::teleport &&
           !play.crates.contains(cell) && !has_walker(play, cell) && !is_shut(play, cell) &&
           !uses_key(play, cell);
  }

  bool push(const Play& play, Play& next, maze::Cell crate, maze::Direction way) const {
    maze::Cell to = grid_.next_to(crate, way);
    if (!crate_may_enter(play, to)) return false;
    while (lies_on(to, Tile::ice) && crate_may_enter(play, grid_.next_to(to, way))) {
      to = grid_.next_to(to, way);
    }
    next.crates.erase(crate);
    if (next.holes.erase(to) == 0) next.crates.insert(to);
    return true;
  }

  void take(Play& play, maze::Cell cell) const {
    const maze::KeyId key = key_of(grid_[cell]);
    if (!counted_.contains(key)) {
      play.hand[key] = 1;
    } else if (play.taken.insert(cell).second) {
      ++play.hand[key];
    }
  }

  void enter(Play& play, maze::Cell cell) const {
    if (level_.drops.contains(cell) && !play.taken.contains(cell)) {
      for (const maze::KeyId key : SetBits{level_.drops.at(cell)}) play.hand.erase(key);
    }
    if (is_key(grid_[cell])) take(play, cell);
    if (grid_[cell] == Tile::toggle) {
      const maze::KeyId key = level_.device_keys.at(cell);
      set_hand(play, key, play.hand.contains(key) ? 0 : 1);
    }
    if (uses_key(play, cell)) {
      set_hand(play, key_of(grid_[cell]), in_hand(play, key_of(grid_[cell])) - 1);
      play.unlocked.insert(cell);
    }
  }

  const maze::Level& level_;
  const maze::Grid& grid_ = level_.grid;
  std::set<maze::KeyId> counted_;
};

}  // namespace fewest::testing
