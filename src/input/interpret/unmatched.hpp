// Things that no rule matched are read as floor. Where one looks like a key, a door or a wall that
// is a warning, and the cells of all that could be in a player's way go into the level's labels.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "input/interpret/context.hpp"
#include "input/interpret/matcher.hpp"

namespace fewest::input {

class UnmatchedThings {
 public:
  /// An object, or all the tiles of one kind on a layer.
  struct Entry {
    std::string name;
    /// Indices into the scene's box, in reading order.
    std::vector<std::uint32_t> cells;
    /// Set for a bare tile, which only the name of this layer makes suspect.
    const Layer* suspect_layer = nullptr;
  };

  explicit UnmatchedThings(const Context& context) : context_(context) {}

  void note_match(const Layer& layer) { matched_layers_.insert(&layer); }
  /// Null for scenery, such as a tile that the file says nothing about. Entries stay where they
  /// are.
  Entry* add(const Subject& subject, Coord coord);
  void add_cells(Entry& entry, const Box& box);

  /// Fills Labels::unmatched, less the cells that became wall, and LoadedLevel::unmatched_key.
  void label(LoadedLevel& loaded);

 private:
  void warn_of_look_alike(const Subject& subject, Coord coord, Role role);
  void add_bare_tiles(const Layer& layer, const maze::Level& level);

  const Context& context_;
  std::deque<Entry> entries_;
  std::set<const Layer*> matched_layers_;
  /// Those with tiles that the file says nothing about.
  std::set<const Layer*> bare_layers_;
  std::set<std::string> warned_of_;
  std::optional<Warning> first_key_;
  std::uint64_t cell_count_ = 0;
};

}  // namespace fewest::input
