#include "support/strewn_level.hpp"

#include <algorithm>
#include <array>

#include "support/mazes.hpp"

namespace fewest::testing {
namespace {

using namespace maze;
using Kind = Condition::Kind;

/// Keys 0 to 2 lie in cells. Switches give 2 or 3, and plates 4.
constexpr KeyId plate_key = 4;

class Strewer {
 public:
  Strewer(const std::vector<Extra>& extras, std::mt19937_64& random)
      : extras_(extras), random_(random) {}

  Level strew() {
    const unsigned walkers = below(6, random_) == 0 ? 2 : 1;
    const std::uint32_t rows = 2 + below(walkers == 1 ? 3 : 1, random_);
    level_ = {Grid(rows, 4 + below(3, random_), Tile::floor), {}, letter_keys()};
    for (Cell cell = 0; cell < level_.grid.size(); ++cell) {
      if (level_.grid[cell] != Tile::floor) continue;
      free_.push_back(cell);
      std::swap(free_.back(), free_[below(free_.size(), random_)]);
    }
    while (level_.starts.size() < walkers) level_.starts.push_back(take_cell());
    std::sort(level_.starts.begin(), level_.starts.end());
    level_.grid[take_cell()] = Tile::exit;
    for (KeyId key = 0; key < 3; ++key) {
      level_.keys[key].spent = below(4, random_) == 0;
      level_.keys[key].held = below(10, random_) == 0 ? 1 : 0;
    }
    for (const Extra extra : extras_) add(extra);
    for (std::size_t left = free_.size() * 2 / 3; left > 0 && free_.size() > 1; --left) {
      if (below(3, random_) == 0) {
        add(extras_[below(extras_.size(), random_)]);
      } else {
        add_old_thing();
      }
    }
    if (has(Extra::layer)) lay_grounds();
    std::sort(level_.crates.begin(), level_.crates.end());
    return level_;
  }

 private:
  bool has(Extra extra) const { return std::count(extras_.begin(), extras_.end(), extra) != 0; }

  Cell take_cell() {
    const Cell cell = free_.back();
    free_.pop_back();
    return cell;
  }

  KeyId any_key() {
    if (has(Extra::plate) && below(2, random_) == 0) return plate_key;
    return below(has(Extra::toggle) ? 4 : 3, random_);
  }

  Condition any_condition(unsigned depth) {
    const unsigned draw = below(depth == 0 ? 3 : has(Extra::toggle) ? 6 : 5, random_);
    if (draw == 5) return {Kind::negation, 0, 1, {any_condition(depth - 1)}};
    if (draw >= 3) {
      return {draw == 3 ? Kind::conjunction : Kind::disjunction,
              0,
              1,
              {any_condition(depth - 1), any_condition(depth - 1)}};
    }
    return {static_cast<Kind>(draw), any_key(), draw == 1 ? 1 + below(2, random_) : 1};
  }

  void add_old_thing() {
    const Cell cell = take_cell();
    const auto key = static_cast<KeyId>(below(3, random_));
    const std::array tiles{Tile::wall,       Tile::wall,
                           key_tile(key),    key_tile(key),
                           key_tile(key),    door_tile(any_key()),
                           button_tile(key), one_way_tile(directions[below(4, random_)]),
                           Tile::floor,      Tile::teleport};
    level_.grid[cell] = tiles[below(tiles.size(), random_)];
    if (level_.grid[cell] == Tile::teleport) level_.teleports[cell] = take_cell();
    if (is_key(level_.grid[cell]) && has(Extra::drop) && below(3, random_) == 0) {
      level_.drops[cell] = only(below(3, random_));
    }
  }

  /// Under some of the keys, doors, starts and crates.
  void lay_grounds() {
    std::vector<Tile> grounds{Tile::exit};
    if (has(Extra::ice)) grounds.insert(grounds.end(), 5, Tile::ice);
    if (has(Extra::crumble)) grounds.insert(grounds.end(), 3, Tile::crumble);
    if (has(Extra::plate)) grounds.insert(grounds.end(), 3, Tile::plate);
    for (Cell cell = 0; cell < level_.grid.size(); ++cell) {
      const Tile tile = level_.grid[cell];
      const auto is_among = [&](const auto& cells) {
        return std::count(cells.begin(), cells.end(), cell) != 0;
      };
      const bool is_stood_on =
          tile == Tile::floor && (is_among(level_.starts) || is_among(level_.crates));
      if (!(is_stood_on || is_key(tile) || is_door_or_gate(tile)) || below(3, random_) == 0)
        continue;
      const Tile ground = grounds[below(grounds.size(), random_)];
      (is_stood_on ? level_.grid[cell] : level_.grounds[cell]) = ground;
      if (ground == Tile::plate) level_.device_keys[cell] = plate_key;
    }
  }

  void add(Extra extra) {
    if (extra == Extra::layer) return;
    if (extra == Extra::goal) {
      level_.goal = Goal::condition;
      level_.goal_condition = any_condition(1);
      const Kind joint = below(4, random_) == 0 ? Kind::disjunction : Kind::conjunction;
      if (below(3, random_) != 0) {
        level_.goal_condition = {joint, 0, 1, {level_.goal_condition, {Kind::exit}}};
      }
      return;
    }
    if (free_.empty()) return;
    const Cell cell = take_cell();
    constexpr std::array tiles{Tile::gate,  Tile::floor, Tile::drop, Tile::toggle, Tile::floor,
                               Tile::plate, Tile::hole,  Tile::ice,  Tile::crumble};
    level_.grid[cell] = tiles[static_cast<std::size_t>(extra)];
    if (extra == Extra::gate) level_.conditions[cell] = any_condition(1);
    if (extra == Extra::drop) level_.drops[cell] = 1 + below(7, random_);
    if (extra == Extra::toggle) level_.device_keys[cell] = 2 + below(2, random_);
    if (extra == Extra::plate) level_.device_keys[cell] = plate_key;
    const bool is_under_crate =
        extra > Extra::crate && extra != Extra::hole && has(Extra::crate) && below(6, random_) == 0;
    if (extra == Extra::crate || is_under_crate) level_.crates.push_back(cell);
  }

  const std::vector<Extra>& extras_;
  std::mt19937_64& random_;
  Level level_;
  std::vector<Cell> free_;
};

}  // namespace

Level strewn_level(const std::vector<Extra>& extras, std::mt19937_64& random) {
  return Strewer(extras, random).strew();
}

std::vector<std::vector<Extra>> mixes_of_rules() {
  using enum Extra;
  return {{gate},
          {goal},
          {goal, gate},
          {drop, gate, goal},
          {toggle, gate, goal},
          {crate, hole},
          {plate, crate, gate, goal},
          {ice, crate, hole},
          {crumble, crate, goal},
          {ice, gate, drop, toggle, crate, plate, hole, crumble},
          {ice, layer},
          {goal, layer},
          {crate, hole, layer},
          {drop, ice, gate, layer},
          {crumble, crate, goal, layer},
          {plate, crate, goal, ice, layer}};
}

}  // namespace fewest::testing
