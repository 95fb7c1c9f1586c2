// What can ever be where in one level. It is relaxed reachability, as in planning: rules and
// movements only add to what may be in a cell, in any order, until nothing is new. So what it
// leaves out can never happen, and what it includes may not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "game/plane.hpp"
#include "game/rules.hpp"

namespace fewest::game {

/// Is called every millisecond or so of long work. It stops the work by throwing.
using Heartbeat = std::function<void()>;

/// What a layer holds in one cell.
struct Content {
  Value object = 0;
  Value movement = 0;

  bool operator==(const Content&) const = default;
};

/// Something that a clause may do.
struct Effect {
  const Clause* clause = nullptr;
  Content before;
  Content after;
};

class Reach {
 public:
  Reach() = default;
  /// `layers` gives the objects of each layer.
  Reach(const Rules& rules, const Grid& start, const std::vector<std::vector<ObjectId>>& layers,
        const Heartbeat& heartbeat);

  /// What can happen in a turn with no input.
  Reach without_input(const Rules& rules, const Heartbeat& heartbeat) const;

  /// Empty, with no words, where the content is never anywhere.
  const Plane& cells_with(LayerId layer, Content content) const {
    return planes_[layer][content.object * movement_count + content.movement];
  }
  Plane cells_with(LayerId layer, const ValueSet& objects,
                   const ValueSet& movements = ValueSet::all()) const;
  /// Those that are ever anywhere, ascending. 0 is among them if a cell may be vacant.
  const std::vector<Value>& objects_in(LayerId layer) const { return objects_[layer]; }
  /// Whether the object may move in some direction.
  bool moves(LayerId layer, Value object) const;

  /// For each segment of the rule, the cells where it may begin. None if the rule never matches.
  std::vector<Plane> matches(const Rule& rule) const;
  /// Only those that change something.
  std::vector<Effect> effects(const Rule& rule) const;

 private:
  void for_each_content(LayerId layer, const ValueSet& objects, const ValueSet& movements,
                        const auto& visit) const;
  void for_each_effect(const Rule& rule, const auto& visit) const;
  void spread(const Rules& rules, const Selection& player, const Heartbeat& heartbeat);
  void add(LayerId layer, Content content, const Plane& cells);
  void add_inputs(const Selection& player);
  void add_moves(LayerId layer);

  Shape shape_;
  /// By layer, and then by content.
  std::vector<std::vector<Plane>> planes_;
  std::vector<std::vector<Value>> objects_;
  /// Shape::cells_with_room(), for each direction and length of a segment.
  std::map<std::pair<Direction, std::size_t>, Plane> rooms_;
  std::uint64_t additions_ = 0;
  /// In a huge level, once the work is past a cap, whatever spreads at all is taken to be anywhere.
  bool is_widening_ = false;
};

}  // namespace fewest::game
