// Things that no rule matched are read as floor. Where one looks like a key, a door or a wall that
// is a warning, and the cells of all that could be in a player's way go into the level's labels.
#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "input/interpret/context.hpp"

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

  explicit UnmatchedThings(Context& context) : context_(context) {}

  void note_match(const Layer& layer) { matched_layers_.insert(&layer); }
  /// Null for scenery, such as a tile that the file says nothing about. Entries stay where they
  /// are.
  Entry* add(const Subject& subject, Coord coord);
  void add_cells(Entry& entry, const Box& box);
  /// The count that `inspect` shows for things like this one. It stays where it is.
  std::uint64_t& count_of(const Subject& subject, Coord coord);
  bool has_tiles() const { return has_tiles_; }

  /// Fills Labels::unmatched, less the cells that became wall, and LoadedLevel::unmatched.
  void report();

 private:
  struct Group {
    Message what;
    Coord first;
    std::uint64_t count = 0;
    /// Of tiles that nothing but their numbers tells apart.
    std::set<std::uint32_t> tiles;
  };

  void warn_of_look_alike(const Subject& subject, Coord coord, Role role);
  void add_bare_tiles(const Layer& layer, const maze::Level& level);

  Context& context_;
  std::list<Entry> entries_;
  std::set<const Layer*> matched_layers_;
  /// Those with tiles that the file says nothing about.
  std::set<const Layer*> bare_layers_;
  std::set<std::string> warned_of_;
  /// By their English description, or for bare tiles, by their tileset and their layer.
  std::map<std::tuple<std::string, std::string_view, std::string_view>, Group> groups_;
  bool has_tiles_ = false;
  std::uint64_t cell_count_ = 0;
};

}  // namespace fewest::input
