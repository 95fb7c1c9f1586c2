// What a designer drew, in the same terms for every kind of file, and before any of it has a
// meaning. Positions are in cells: the cell x, y spans x to x + 1 and y to y + 1, and y grows
// downwards. The views and nodes point into the file, which the scene's Pack owns.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/documents/document.hpp"
#include "input/legend/legend.hpp"

namespace fewest::input {

inline constexpr std::size_t max_layers = std::size_t{1} << 16;
/// What the tiles of all layers may decode to.
inline constexpr std::size_t max_tiles = max_file_bytes / sizeof(std::uint32_t);

/// A list is one property for each item; a member of a class is called "outer.inner".
struct Property {
  std::string_view name;
  std::string_view value;
  /// Whether the value is an Object::id or one of Scene::points.
  bool refers = false;
  /// Tiled's JSON writes a reference inside a class as a plain number.
  bool may_refer = false;
  /// Whether it is true of so little of a tile that it says nothing of the whole.
  bool is_marginal = false;
};

/// What a file says about a thing, or about its template, tile, class, tileset or layer.
struct Metadata {
  std::string_view class_name;
  std::string_view name;
  std::vector<Property> properties;
};

/// Whatever a rule can select.
struct Thing {
  enum class Kind : std::uint8_t { tile, value, object, entity };

  /// Where metadata comes from, nearest first.
  enum Origin : std::uint8_t { own, of_template, of_tile, of_class, of_tileset, of_layer, origins };

  Kind kind = Kind::tile;
  /// By Origin. Any may be null.
  std::array<const Metadata*, origins> metadata{};
  std::string_view tileset;
  /// A tile's number in its tileset, or an IntGrid value.
  std::optional<std::uint32_t> number;
  Turn turn;
  /// Whether it is a text object, whose name is more likely a caption than a role.
  bool is_text = false;
  /// How far off its tileset draws it, if that is over another cell than the one that holds it.
  std::optional<Point> displacement;

  std::string_view class_name() const;
  std::string_view name() const;
  /// The values from the nearest metadata that has the property.
  std::vector<const Property*> values_of(std::string_view property) const;
  std::size_t property_count() const;
  /// Those that tell it from its neighbours: not its tileset's or its layer's, and none that is
  /// overridden, marginal, empty, false or 0.
  std::vector<const Property*> own_properties() const;
};

struct Object {
  Thing thing;
  Shape shape;
  std::string_view id;
  Node source;
};

/// A rectangle of tiles that lie on the grid.
struct Patch {
  Box box;
  /// In reading order. 0 is no tile.
  std::vector<std::uint32_t> codes;

  std::uint32_t at(Coord coord) const { return codes[box.index_of(coord)]; }
  std::uint32_t& at(Coord coord) { return codes[box.index_of(coord)]; }
};

/// A single tile, which may lie anywhere.
struct Stamp {
  Point corner;
  std::uint32_t code = 0;
};

/// A level of an LDtk project, or a map of a Tiled world.
struct Room {
  std::string_view name;
  Box box;
  /// An index into Scene::planes.
  std::size_t plane = 0;
};

struct Layer {
  /// Its name, then its class and the names of the groups that it lies in.
  std::vector<std::string_view> names;
  std::string_view room;
  std::size_t plane = 0;
  std::vector<Patch> patches;
  /// If its offset is off the grid by a good part of a cell, the whole cells that the patches were
  /// moved by.
  std::optional<Coord> off_grid;
  /// Whether it scrolls at another speed than the map, and so lies over no cell in particular.
  bool has_parallax = false;
  std::vector<Stamp> stamps;
  double stamp_size = 1;
  /// What a code in a patch or a stamp stands for. Throws InputError.
  std::function<Thing(std::uint32_t)> thing_of;
  std::vector<Object> objects;
  Node source;
};

struct Scene;

/// Something in a file that has a second fair reading.
struct Ambiguity {
  /// How it was read. The hint gives the option that settles it.
  Warning warning;
  /// The other reading is that of the same scene with these rules before all others,
  std::vector<Rule> rules;
  /// and after this change, if there is one. It is given a fresh copy of the scene.
  std::function<void(Scene&)> redraw;
  /// Whether the other reading is fair only if it makes a level that can be solved. If not, no
  /// answer is given where it makes none.
  bool needs_a_level = false;
};

struct Scene {
  enum class Format : std::uint8_t { editor, text, sokoban };

  /// "a Tiled map with cells of 16 by 16 pixels".
  Message description;
  Format format = Format::editor;
  /// Of an editor's file.
  Node source;
  /// Of any other, in place of layers.
  std::shared_ptr<const TextGrid> text;
  /// Tiles that lie on its cells.
  std::vector<std::pair<Coord, WrittenCell>> things;
  /// Whether the text was found among other things in its file.
  bool is_in_pack = false;
  /// The fewest moves that the file claims for it.
  std::optional<std::uint32_t> par;
  /// It replaces the usual hint for an error about what a character means.
  Message notation_hint;
  /// Whether a legend is expected to name every character that is not floor, wall, start or exit.
  bool legend_names_characters = false;
  /// The whole map, or for one that is infinite, the least box round its tiles.
  Box box;
  bool infinite = false;
  /// Where there are any, what lies in none of them is wall.
  std::vector<Room> rooms;
  /// Rooms that are joined by position make a plane. Only teleports lead from one to another.
  std::vector<Box> planes;
  /// The first room that has a position among others, but cannot be joined to them by it.
  std::optional<Warning> misfit;
  /// Whether the rooms are the maps of a Tiled world, each of which numbers its own objects.
  bool is_world = false;
  std::vector<Layer> layers;
  /// Places that a property refers to, and that are no object.
  std::map<std::string_view, Point> points;

  /// What makes the text unfit to be solved, though it can be shown.
  std::vector<InputError> errors;
  /// What the reader had to assume.
  std::vector<Warning> warnings;
  std::vector<Ambiguity> ambiguities;
  Assumptions assumptions;

  /// Storage whose addresses stay put.
  std::deque<Metadata> metadata;
  std::deque<std::string> words;
  std::deque<std::vector<Point>> outlines;
  std::vector<std::shared_ptr<Scene>> parts;

  const std::string& file() const { return text ? text->file() : source.document().name(); }
  /// Where in its file it begins.
  Place place() const { return text ? text->place_of({}) : source.place(); }
  Message hint_or(const Message& usual) const {
    return notation_hint.empty() ? usual : notation_hint;
  }
  Layer& add_layer(Node layer);
  /// Empty if the topic has not been settled.
  std::string_view assumed(Topic topic) const;
  /// Moves the tiles as Topic::offsets has been settled.
  void apply_offsets();
  /// Null where there is none.
  const Room* room_at(Coord coord) const;
  /// By its name, or by the path of its file. Null unless there is just one.
  const Room* room_named(std::string_view name) const;
  /// Nothing if it names a room that the scene does not hold.
  std::optional<Coord> locate(const Location& location) const;
  /// "x 4, y 3", "x 4, y 3 in Cellar", or in text "row 3, column 4".
  Message place_name(Coord coord) const;
};

struct GameLevel;

/// What a reader makes of a file: its levels, each drawn when it is asked for.
struct Pack {
  /// As --level takes them, beside their numbers. There are none if the file is one level.
  std::vector<std::string> names;
  /// By level, what else it is called. Several may share a title.
  std::vector<std::vector<std::string_view>> titles;
  /// The hint for --level, where a list of the names would not say enough.
  Message how_to_choose;
  /// Each grid that was found in the file, and what became of it.
  std::vector<Message> listing;
  /// Whether some of them are levels.
  bool holds_grids = false;
  /// Draws the level with that index, for the rules that will be applied to it. It owns what the
  /// scene points into, and several threads may call it at once. Throws InputError.
  std::function<Scene(std::size_t, const std::vector<Rule>&)> scene_of;
  /// In place of that, for a game.
  std::function<GameLevel(std::size_t)> game_level_of;
};

/// "1", "2" and so on.
std::vector<std::string> numbers_up_to(std::size_t count);

/// "level 3" or "level Hall", but "Level 3" for a name that has the word already.
Message level_called(std::string_view name);

/// Throws InputError at `where` if a level of that size is past the limit on cells.
void check_size(const Box& box, Node where);

/// "tile 4 of 'dungeon', class 'Chest' (locked = true) on layer 'Things'".
Message describe(const Thing& thing, const Layer& layer);

}  // namespace fewest::input
