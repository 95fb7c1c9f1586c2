// A task, assembled for the step: every name has become an offset into flat memory.
//
// The step keeps each value twice. A *slot* holds one layer's object or movement in one cell, so
// that a write knows what it replaces. A *plane* has a bit for each cell, set where the slot holds
// one of some values, and there is a plane for each object or set of objects that something tests.
// So any test is one plane, and a segment is matched in 64 cells at once by shifts and masks.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "game/analyse.hpp"
#include "game/packing.hpp"

namespace fewest::game {

/// A value, numbered across all layers' objects and movements.
using Fact = std::uint16_t;

/// Where a plane lies among the step's words. The first word counts its cells, and its bits follow.
using PlaneId = std::uint32_t;

struct Program {
  /// Bit `bit + cell` of the step's words must be set, or clear, for a segment that begins at
  /// `cell`.
  struct Test {
    std::uint32_t bit = 0;
    bool wants_clear = true;
  };

  struct Subject {
    std::int32_t offset = 0;
    LayerId layer = 0;
    PlaneId plane = 0;
  };

  struct Write {
    /// The default holds always, as the step's words begin with a clear plane.
    Test when;
    /// From the segment's first cell.
    std::int32_t offset = 0;
    /// The slot of cell 0.
    std::uint32_t slots = 0;
    Fact fact = 0;
  };

  struct RigidCell {
    std::int32_t offset = 0;
    std::vector<LayerId> layers;
  };

  struct Pattern {
    /// The cells where it can begin, from word `first_word` of a plane to the last that has any.
    /// Tests that always hold there are left out.
    Plane starts;
    std::uint32_t first_word = 0;
    std::uint32_t length = 0;
    bool begins_row = true;
    /// The one that is least often met comes first.
    std::vector<Test> tests;
    /// What each of them looks at.
    std::vector<Subject> subjects;
    std::vector<Write> writes;
    /// One write of each is drawn.
    std::vector<std::vector<Write>> draws;
    std::vector<RigidCell> rigid_cells;
  };

  struct Rewrite {
    /// One for each segment.
    std::vector<Pattern> patterns;
    Direction direction = Direction::down;
    /// Its matches are found row by row, and that order can matter.
    bool scans_rows = false;
    std::uint8_t rigid_number = 0;
    Commands commands = 0;
    std::uint32_t source = 0;
    Line line = 0;
  };

  /// A rule's place in a schedule.
  struct Entry {
    /// It cannot match while one of these is empty.
    std::array<PlaneId, 2> guards{};
    std::uint32_t rewrite = 0;
    /// The entries of its group.
    std::uint32_t group_begin = 0;
    std::uint32_t group_end = 0;
    bool is_random = false;
  };

  struct Stretch {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    bool is_loop = false;
  };

  /// A phase, without the rules that need a movement that cannot have begun.
  struct Schedule {
    std::vector<Entry> entries;
    std::vector<Stretch> blocks;
    std::uint32_t loops = 0;
  };

  struct Selector {
    std::vector<PlaneId> planes;
    bool needs_all = false;
  };

  struct Condition {
    WinCondition::Quantifier quantifier = WinCondition::Quantifier::no;
    Selector subject;
    Selector on;
  };

  struct Layer {
    std::uint32_t object_slots = 0;
    std::uint32_t movement_slots = 0;
    /// Those of value 0.
    Fact vacant = 0;
    Fact at_rest = 0;
    /// The cells with any movement, in a layer that can have one.
    PlaneId moving = 0;
  };

  /// What a placement turns over in the packed state.
  struct Code {
    std::uint32_t first_bit = 0;
    std::uint32_t number = 0;
  };

  struct FactUse {
    std::vector<PlaneId> planes;
    /// By cell, or none if the fact is in no field.
    std::vector<Code> codes;
  };

  explicit Program(Task analysed);

  Task task;
  std::vector<Family> families;
  Packing packing;
  /// The index of the field that each bit of a state is in.
  std::vector<std::uint32_t> field_at;
  /// Where the checkpoint is part of a state, it follows the board.
  std::size_t state_words = 0;
  /// Those that a player can give.
  std::vector<Input> inputs;

  std::vector<Layer> layers;
  std::vector<LayerId> moving_layers;
  std::vector<FactUse> facts;
  std::size_t slot_count = 0;
  /// Clear words lie before the planes and after them, for a shifted read to run into.
  std::size_t word_count = 0;
  /// The plane of all cells.
  PlaneId everywhere = 0;
  /// For each direction, the cells with another beyond them.
  std::array<Plane, 4> inner_cells;

  std::vector<Rewrite> rewrites;
  /// For each movement that the input gives the player, from none.
  std::array<Schedule, movement_count> early;
  Schedule late;
  Selector player;
  std::vector<Condition> conditions;
  /// For the tokens of each layer that a condition names, the plane of their cells.
  std::map<std::pair<LayerId, std::vector<Value>>, PlaneId> token_planes;
};

}  // namespace fewest::game
