// Plain rules: the tree that lower() makes, analyse() cuts down, and the step runs. They have no
// names, no relative directions and no choices left.
//
// In each layer, a cell holds two values: an object, and a movement. A rule is a set of clauses
// on such pairs.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "game/source.hpp"

namespace fewest::game {

/// An object, as its place in its layer from 1, or a movement. 0 is no object, or no movement.
using Value = std::uint16_t;

/// The first four are also the directions.
enum class Input : std::uint8_t { up, down, left, right, action };

inline constexpr Value movement_count = 6;
constexpr Value movement_of(Input input) { return static_cast<Value>(input) + 1; }
constexpr Value movement_of(Direction direction) { return static_cast<Value>(direction) + 1; }
/// 'U', 'D', 'L', 'R' or 'X'.
constexpr char letter_of(Input input) { return "UDLRX"[static_cast<std::size_t>(input)]; }

struct ValueSet {
  /// Ascending, and without 0.
  std::vector<Value> listed;
  /// The set is of the values that are not listed, 0 among them.
  bool is_inverted = false;

  static ValueSet all() { return {{}, true}; }

  bool contains(Value value) const {
    return std::ranges::binary_search(listed, value) != is_inverted;
  }
  ValueSet complement() const { return {listed, !is_inverted}; }
  bool is_all() const { return is_inverted && listed.empty(); }
  bool is_empty() const { return !is_inverted && listed.empty(); }
};

/// What a clause asks of one of the two values, and what it does to it.
struct Change {
  ValueSet accepted = ValueSet::all();
  ValueSet replaced;
  Value replacement = 0;
  /// The values that chance may put here instead.
  std::vector<Value> draws;

  Value after(Value before) const { return replaced.contains(before) ? replacement : before; }
  /// Whether chance is sure to put a value here, since the cell draws for no other layer.
  bool always_draws() const { return std::ranges::binary_search(draws, replacement); }
  bool writes() const { return !replaced.is_empty() || !draws.empty(); }
};

struct Clause {
  LayerId layer = 0;
  Change object;
  Change movement;
  /// If the movement here is blocked, the turn is played again without the rule's group.
  bool is_rigid = false;
  /// An earlier row of the rule may match the same cell and write to this layer, so the values
  /// that this clause replaces need not be ones that it accepts.
  bool may_overlap = false;
};

/// At most one clause a layer. One object is drawn from the draws of all its clauses together.
using Cell = std::vector<Clause>;
/// Cells that lie side by side in the rule's direction.
using Segment = std::vector<Cell>;
/// Segments with an ellipsis between each and the next.
using Row = std::vector<Segment>;

struct Rule {
  /// An index into Source::rules.
  std::uint32_t source = 0;
  Line line = 0;
  Direction direction = Direction::right;
  bool is_late = false;
  std::vector<Row> rows;
  Commands commands = 0;
};

/// Calls `visit(clause, segment, cell)` on each clause of a rule, be that const or not. Segments
/// are numbered through all the rows, and cells within their segment.
void for_each_placed_clause(auto& rule, auto&& visit) {
  std::size_t number = 0;
  for (auto& row : rule.rows) {
    for (auto& segment : row) {
      for (std::size_t cell = 0; cell < segment.size(); ++cell) {
        for (auto& clause : segment[cell]) visit(clause, number, cell);
      }
      ++number;
    }
  }
}

void for_each_clause(auto& rule, auto&& visit) {
  for_each_placed_clause(rule, [&](auto& clause, std::size_t, std::size_t) { visit(clause); });
}

inline bool is_rigid(const Rule& rule) {
  bool has_rigid_clause = false;
  for_each_clause(rule, [&](const Clause& clause) { has_rigid_clause |= clause.is_rigid; });
  return has_rigid_clause;
}

/// Its rules are applied in turn, over and over, until none changes anything.
struct Group {
  Line line = 0;
  std::vector<Rule> rules;
  /// One match of one rule is drawn and applied instead.
  bool is_random = false;
  /// From 1 where a rule of the group is rigid.
  std::uint8_t rigid_number = 0;
};

/// Groups that run once each, or those of one `startloop`.
struct Block {
  std::vector<Group> groups;
  bool is_loop = false;
};

using Phase = std::vector<Block>;

/// The cells with one of some objects, or with all of them.
struct Selection {
  struct Part {
    LayerId layer = 0;
    ValueSet objects;
  };

  std::vector<Part> parts;
  bool needs_all = false;
};

struct Goal {
  WinCondition::Quantifier quantifier = WinCondition::Quantifier::no;
  Selection subject;
  /// Where the condition has no `on`, this needs all of no parts, and so selects every cell.
  Selection on;
};

struct Rules {
  /// Before the movements are carried out, and after.
  Phase early;
  Phase late;
  Selection player;
  std::vector<Goal> goals;
};

/// Calls `visit` on each group, in the order in which a turn runs them.
void for_each_group(auto& rules, auto&& visit) {
  for (auto* phase : {&rules.early, &rules.late}) {
    for (auto& block : *phase) {
      for (auto& group : block.groups) visit(group);
    }
  }
}

void for_each_rule(auto& rules, auto&& visit) {
  for_each_group(rules, [&](auto& group) {
    for (auto& rule : group.rules) visit(rule);
  });
}

}  // namespace fewest::game
