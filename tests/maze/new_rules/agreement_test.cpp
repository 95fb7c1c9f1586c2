// `solve` and `check` against the reference, on small levels strewn with the rules beyond keys.
#include <gtest/gtest.h>

#include <array>
#include <functional>

#include "maze/check/findings.hpp"
#include "maze/graph/solver.hpp"
#include "maze/new_rules/reference.hpp"
#include "maze/plain_search.hpp"
#include "support/mazes.hpp"

namespace fewest::maze {
namespace {

using testing::below;
using testing::Reference;
using Kind = Condition::Kind;

/// Keys 0 to 2 lie in cells. Switches give 2 or 3, and plates 4.
constexpr KeyId plate_key = 4;

enum class Extra : std::uint8_t {
  gate,
  goal,
  drop,
  toggle,
  crate,
  plate,
  hole,
  ice,
  crumble,
  layer
};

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

Level without_new_rules(Level level) {
  for (Cell cell = 0; cell < level.grid.size(); ++cell) {
    const Tile tile = level.grid[cell];
    if (tile >= Tile::ice && !carries_key(tile)) level.grid[cell] = Tile::floor;
  }
  return {level.grid, level.starts, level.keys, level.teleports};
}

bool ends_in_a_win(const Reference& reference, const Route& route) {
  std::optional<Reference::Play> play = reference.start();
  for (const Move move : route) play = play ? reference.after(*play, move) : std::nullopt;
  return play && reference.wins(*play);
}

void expect_agreement(const Level& level, const Reference& reference, Reference::Answers right) {
  const Check check = check_level(level);
  ASSERT_TRUE(check.unknown.empty());
  ASSERT_EQ(check.win.outcome, right.win ? Outcome::solved : Outcome::unsolvable);
  if (!right.win) return;
  EXPECT_EQ(check.win.route.size(), right.win);
  EXPECT_TRUE(ends_in_a_win(reference, check.win.route));
  EXPECT_EQ(
      check.soft_locks.empty() ? std::nullopt : std::optional(check.soft_locks[0].route.size()),
      right.loss);
  std::optional<std::size_t> fault;
  for (const Finding& finding : findings_of(level, check, {})) {
    if (finding.severity == Severity::fault) fault = finding.route->size();
  }
  EXPECT_EQ(fault, right.fault);
  EXPECT_EQ(plain_search(level).length, right.win);
  const Rules rules(level);
  if (!graph::fits_graph(rules)) return;
  graph::Tally tally;
  const graph::Tuning tuning{.steps_before_tuning = 0, .builder = graph::Builder::corridors};
  EXPECT_EQ(testing::fault_in(testing::solution_by_graph(level, tuning, tally), level), "");
}

class NewRules : public ::testing::TestWithParam<std::vector<Extra>> {};

TEST_P(NewRules, GetTheShortestWinAndTheShortestLossOfTheReference) {
  constexpr unsigned rounds = 500;
  std::mt19937_64 random(GetParam().size() * 10 + static_cast<unsigned>(GetParam()[0]));
  unsigned wins = 0;
  unsigned changed = 0;
  for (unsigned round = 0; round < rounds && !HasFailure(); ++round) {
    const Level level = Strewer(GetParam(), random).strew();
    const Reference reference(level);
    const auto right = reference.search(800);
    if (!right) continue;
    SCOPED_TRACE(testing::describe(level));
    expect_agreement(level, reference, *right);
    const Solution before = plain_search(without_new_rules(level));
    wins += right->win ? 1 : 0;
    changed += before.length != right->win.value_or(0) ? 1 : 0;
  }
  EXPECT_GT(wins, rounds / 5);
  EXPECT_GT(changed, rounds / 20);
}

using enum Extra;

INSTANTIATE_TEST_SUITE_P(
    Mixes, NewRules,
    ::testing::Values(std::vector{gate}, std::vector{goal}, std::vector{goal, gate},
                      std::vector{drop, gate, goal}, std::vector{toggle, gate, goal},
                      std::vector{crate, hole}, std::vector{plate, crate, gate, goal},
                      std::vector{ice, crate, hole}, std::vector{crumble, crate, goal},
                      std::vector{ice, gate, drop, toggle, crate, plate, hole, crumble},
                      std::vector{ice, layer}, std::vector{goal, layer},
                      std::vector{drop, ice, gate, layer}, std::vector{crumble, crate, goal, layer},
                      std::vector{plate, crate, goal, ice, layer}));

}  // namespace
}  // namespace fewest::maze
