#include "maze/informed/distances.hpp"

#include <algorithm>
#include <utility>

namespace fewest::maze::informed {
namespace {

/// Keys are tracked, and targets measured, as long as the graph and its table stay this small.
constexpr std::size_t max_vertices = 1 << 17;
constexpr std::size_t max_table_size = 1 << 23;

}  // namespace

/// What a vertex knows of the keys. It answers a step's questions, as generously as that allows.
class RelaxedDistances::Knowledge : public OpenDoors {
 public:
  Knowledge(const RelaxedDistances& distances, Vertex vertex) : level_(distances.rules_.level()) {
    Vertex bits = vertex / level_.grid.size();
    for (const KeyId key : distances.tracked_) {
      ((bits & 1U) != 0 ? held_ : missing_) |= only(key);
      bits >>= 1;
    }
    held_ &= ~distances.rules_.items().counted_keys();
  }

  bool bars_walker(Cell cell) const {
    const Tile tile = level_.grid[cell];
    if (is_door(tile)) return (missing_ & only(key_of(tile))) != 0;
    return tile == Tile::gate && !may_be(true, level_.conditions.at(cell));
  }

  /// Whether a condition may have this value. It is not known whether a walker is on an exit.
  bool may_be(bool value, const Condition& condition) const {
    using Kind = Condition::Kind;
    if (condition.kind == Kind::at_least && condition.count == 0) return value;
    if (condition.is_atom()) return (condition.keys() & (value ? missing_ : held_)) == 0;
    if (condition.kind == Kind::negation) return may_be(!value, condition.parts[0]);
    const auto part_may_be = [&](const Condition& part) { return may_be(value, part); };
    return (condition.kind == Kind::conjunction) == value
               ? std::all_of(condition.parts.begin(), condition.parts.end(), part_may_be)
               : std::any_of(condition.parts.begin(), condition.parts.end(), part_may_be);
  }

 private:
  const Level& level_;
  KeySet held_ = 0;
  KeySet missing_ = 0;
};

void RelaxedDistances::for_each_arc(Vertex from, const auto& visit) const {
  const Level& level = rules_.level();
  const Grid& grid = level.grid;
  const Knowledge knowledge(*this, from);
  const Cell cell = from % grid.size();
  for (const Direction direction : directions) {
    const std::optional<Step> made = step(level, cell, direction, knowledge);
    if (!made) continue;
    Vertex bits = from / grid.size();
    for_each_cell_passed(grid, cell, direction, *made, [&](Cell passed) {
      const Tile tile = grid[passed];
      if (gives_key(tile) || tile == Tile::toggle) {
        const KeyId key = gives_key(tile) ? key_of(tile) : level.device_keys.at(passed);
        const auto found = std::find(tracked_.begin(), tracked_.end(), key);
        const Vertex bit = found == tracked_.end() ? 0 : 1U << (found - tracked_.begin());
        bits = gives_key(tile) ? bits | bit : bits ^ bit;
      }
      if (passed == made->entered) {
        visit(bits * grid.size() + made->landed, direction, *made);
      } else if (!level.crates.empty() || is_door_or_gate(grid[grid.next_to(passed, direction)])) {
        visit(bits * grid.size() + passed, direction, Step{passed, passed});
      }
    });
  }
}

RelaxedDistances::RelaxedDistances(const Rules& rules, std::vector<Bit> targets, Budget& budget)
    : rules_(rules), targets_(std::move(targets)), table_(budget) {
  const Level& level = rules.level();
  const Grid& grid = level.grid;
  choose_keys();
  targets_.resize(std::min(targets_.size(), max_table_size / size()));
  arrivals_.resize(targets_.size(), Vector<Vertex>(budget));

  Flood flood(size(), budget);
  Vector<Vertex> goals(budget);
  for (const Cell start : level.starts) flood.add(vertex_of(rules.start(), start));
  flood.run([&](Vertex from, Distance /*distance*/) {
    const Cell cell = from % grid.size();
    const bool is_in_place =
        !rules.items().goal_needs_exit() || level.ground_at(cell) == Tile::exit;
    if (is_in_place && (level.goal != Goal::condition ||
                        Knowledge(*this, from).may_be(true, level.goal_condition))) {
      goals.push_back(from);
    }
    for_each_arc(from, [&](Vertex to, Direction direction, Step made) {
      flood.add(to);
      for_each_cell_passed(grid, cell, direction, made, [&](Cell passed) {
        if (!gives_key(grid[passed])) return;
        const auto found =
            std::find(targets_.begin(), targets_.end(), rules.items().at(passed).bit);
        if (found != targets_.end()) arrivals_[found - targets_.begin()].push_back(to);
      });
    });
  });
  const Digraph<Vertex> backwards(size(), budget, [&](const auto& add) {
    for (const Vertex from : flood.reached()) {
      for_each_arc(from, [&](Vertex to, Direction, Step) { add(to, from); });
    }
  });

  table_.resize(size() * width(), infinity);
  measure(0, goals, backwards, flood);
  for (std::size_t target = 0; target < targets_.size(); ++target) {
    measure(1 + target, arrivals_[target], backwards, flood);
  }
}

// Several walkers share their keys, so no key can be tracked for one of them.
void RelaxedDistances::choose_keys() {
  const Level& level = rules_.level();
  if (level.starts.size() != 1) return;
  const KeySet counted = rules_.items().counted_keys();
  const KeySet switched = level.keys_of(Tile::toggle);
  const KeySet found = rules_.index().keys & ~level.held_keys() & ~level.keys_of(Tile::plate);
  const KeySet trackable = (switched & ~counted) | (found & ~switched);
  const KeySet of_doors = rules_.index().doors | level.keys_at_gates();
  const KeySet of_goal = rules_.items().goal_is_only_bits() ? switched & level.keys_in_conditions()
                                                            : level.keys_in_conditions();
  for (const KeySet keys : {of_doors, of_goal & ~of_doors}) {
    for (const KeyId key : SetBits{keys & trackable}) {
      if (size() <= max_vertices / 2) tracked_.push_back(key);
    }
  }
}

void RelaxedDistances::measure(std::size_t column, std::span<const Vertex> ends,
                               const Digraph<Vertex>& backwards, Flood& flood) {
  flood.clear();
  for (const Vertex end : ends) flood.add(end);
  flood.run([&](Vertex to, Distance distance) {
    table_[to * width() + column] = distance;
    for (const Vertex from : backwards.from(to)) flood.add(from);
  });
}

Vertex RelaxedDistances::vertex_of(ConstWords state, Cell walker) const {
  const Items& items = rules_.items();
  Vertex bits = 0;
  for (std::size_t index = 0; index < tracked_.size(); ++index) {
    const KeyId key = tracked_[index];
    const bool is_set = (items.counted_keys() & only(key))
                            ? items.cells_of(key).count_in(state) != 0
                            : has_bit(state, key);
    bits |= Vertex{is_set} << index;
  }
  return bits * rules_.level().grid.size() + walker;
}

Distance RelaxedDistances::to_goal_from_cell(Cell cell) const {
  Distance least = infinity;
  for (Vertex vertex = cell; vertex < size(); vertex += rules_.level().grid.size()) {
    least = std::min(least, to_goal(vertex));
  }
  return least;
}

}  // namespace fewest::maze::informed
