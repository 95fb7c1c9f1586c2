// From a global tile number to its tile.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string_view>

#include "input/documents/document_cache.hpp"
#include "input/scene.hpp"
#include "input/tiled/metadata.hpp"

namespace fewest::input {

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

/// `gid` may carry flip flags. Throws InputError at `where` if no tileset holds it.
PlacedTile find_tile(const Tilesets& tilesets, std::uint32_t gid, Node where);

/// Reads each external tileset once, however often it is named.
class TilesetReader {
 public:
  TilesetReader(DocumentCache& documents, MetadataReader& metadata)
      : documents_(documents), metadata_(metadata) {}

  /// Those of a map or a template.
  Tilesets read(const std::vector<Node>& entries);

 private:
  DocumentCache& documents_;
  MetadataReader& metadata_;
  std::map<const Document*, std::shared_ptr<const Tileset>> external_;
};

}  // namespace fewest::input
