// The parts of a Tiled map. Every function throws InputError.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "input/scene.hpp"

namespace fewest::input {

/// Tiled 1.9 calls it "class", and the releases before and after call it "type".
std::string_view class_of(Node owner);

/// Throws unless `root` is of a file of that kind: "tileset" or "template".
void expect_kind(Node root, std::string_view kind, Node reference);

/// A file leaves out what equals the default of its class. Those defaults, and the types of a
/// class's members, are in the nearest .tiled-project file.
class MetadataReader {
 public:
  MetadataReader(Node map, DocumentCache& documents, Scene& scene);

  /// Empty metadata, kept in the scene.
  Metadata& make() { return scene_.metadata.emplace_back(); }
  /// Metadata with the properties of `owner` and nothing else.
  Metadata& read(Node owner);
  /// The same, with the defaults of its class. That is for a layer or a tileset, which has no
  /// template or tile to take values from first.
  Metadata& read_with_defaults(Node owner);
  /// Null for a class that the project does not define.
  const Metadata* defaults_of(std::string_view class_name);

  /// Adds `value` under `name`, where a list or a class is added item by item. `declaration` gives
  /// its type, if that is known.
  void add(Metadata& metadata, std::string_view name, Node value, Node declaration = {});

 private:
  void add_members(Metadata& metadata, std::string_view outer, Node owner);
  void add_class(Metadata& metadata, std::string_view name, Node value, Node type);
  void add_defaults(Metadata& metadata, std::size_t first, std::string_view outer, Node type);
  std::string_view member_name(std::string_view outer, std::string_view inner, Node member);
  Node type_named(std::string_view name) const;

  Scene& scene_;
  /// The project's classes and enums.
  std::map<std::string_view, Node> types_;
  std::map<std::string_view, const Metadata*> defaults_;
  /// Classes within classes multiply, so the size of the files does not bound this.
  std::size_t defaults_added_ = 0;
};

struct Tileset {
  struct Tile {
    Metadata* metadata = nullptr;
    /// Of its class.
    const Metadata* defaults = nullptr;
    /// In pixels, in a collection of pictures.
    std::optional<Point> size;
  };

  std::string_view name;
  const Metadata* metadata = nullptr;
  /// Those that the file says anything about.
  std::map<std::uint32_t, Tile> tiles;
  /// 0 where it is not known.
  double count = 0;
  /// In pixels.
  Point tile_size;
  /// How far from its place each tile is drawn, in pixels.
  Point offset;
  /// The point of a tile object that its x and y give, from 0, 0 (top left) to 1, 1.
  std::optional<Point> alignment;
};

/// The tilesets of one map or one template, each under the first number that it is given there.
using Tilesets = std::map<std::uint32_t, std::shared_ptr<const Tileset>>;

struct PlacedTile {
  /// With its tileset's metadata and its own in their places.
  Thing thing;
  const Tileset* tileset = nullptr;
  /// Of its picture, in pixels.
  Point size;
};

/// The four highest bits of a global tile number: three flips, and a turn of hexagonal maps.
inline constexpr std::uint32_t flip_flags = 0xF0000000;

/// `gid` may carry flip flags. Fails at `where` if no tileset holds it.
PlacedTile find_tile(const Tilesets& tilesets, std::uint32_t gid, Node where);

/// How a map's pixels relate to its cells.
struct Projection {
  Point tile_size;
  bool isometric = false;

  /// A distance on the screen, in cells.
  Point from_screen(Point pixels) const;
  /// An object's position or size, in cells.
  Point from_map(Point pixels) const;
  /// Whether a picture of this size is no larger than a cell. The offset of a larger one only
  /// serves to stand it on its cell.
  bool holds(Point size) const { return size.x <= tile_size.x && size.y <= tile_size.y; }
};

/// An object but for its position: all that a template can give.
struct Blueprint {
  enum class Form : std::uint8_t { rectangle, ellipse, capsule, polygon, polyline };

  const Metadata* metadata = nullptr;
  PlacedTile tile;
  Point size;
  double degrees = 0;
  Form form = Form::rectangle;
  bool is_text = false;
  const std::vector<Point>* points = nullptr;
  Point middle_of_points;
};

/// What the parts of one map share. Each tileset and template is read once, however often it is
/// named.
struct TiledMap {
  DocumentCache& documents;
  Scene& scene;
  Projection projection;
  MetadataReader metadata;
  std::map<const Document*, std::shared_ptr<const Tileset>> external_tilesets;
  std::map<const Document*, Blueprint> templates;
  /// The outlines of ellipses and capsules, by their radii.
  std::map<std::pair<double, double>, const std::vector<Point>*> rounded;
};

/// Those of a map or a template.
Tilesets read_tilesets(TiledMap& map, const std::vector<Node>& entries);

/// `offset` is the layer's, in cells.
Object read_object(TiledMap& map, Node source, const Tilesets& tiles, Point offset);

/// The global tile numbers in `data`, of which there must be `count`. `holder` gives their encoding
/// and compression.
std::vector<std::uint32_t> read_tile_data(Node data, Node holder, std::size_t count);

}  // namespace fewest::input
