// From a global tile number to its tile.
#include <cmath>
#include <set>
#include <sstream>

#include "input/text/lines.hpp"
#include "input/tiled/tiled.hpp"
#include "messages/editor_files.hpp"

namespace fewest::input {
namespace {

constexpr std::int64_t max_tile = ~flip_flags;

std::optional<Point> alignment_of(std::string_view word) {
  if (word.empty() || word == "unspecified") return std::nullopt;
  const auto share = [](bool first, bool last) { return first ? 0.0 : last ? 1.0 : 0.5; };
  return Point{share(word.ends_with("left"), word.ends_with("right")),
               share(word.starts_with("top"), word.starts_with("bottom"))};
}

/// The size of the picture of a tileset or of a tile, in pixels; 0 where there is none.
Point picture_size(Node owner) {
  const Node image = owner["image"];
  const auto side = [&](const std::string& name) {
    return (image.is_element() ? image[name] : owner["image" + name]).number_or(0);
  };
  return {side("width"), side("height")};
}

/// At least as many tiles as it has, or 0. Where its picture is missing, Tiled writes too low a
/// count, so the picture's size is asked as well.
double count_of(Node source, Point tile_size) {
  const Point picture = picture_size(source);
  return std::max(source["tilecount"].number_or(0),
                  std::floor(picture.x / std::max(tile_size.x, 1.0)) *
                      std::floor(picture.y / std::max(tile_size.y, 1.0)));
}

Metadata& metadata_of_tile(std::uint32_t number, Tileset& tileset, MetadataReader& reader) {
  Metadata*& metadata = tileset.tiles[number].metadata;
  if (!metadata) metadata = &reader.make();
  return *metadata;
}

/// How many of a tile's corners and edges each terrain has. Terrains count from 1, and 0 is none.
struct TerrainShares {
  std::map<std::size_t, int> places;
  std::set<std::size_t> on_edges;
};

/// A Wang id runs clockwise from the top edge. A set of type "corner" or "edge" uses only those.
TerrainShares shares_in(Node wang_id, std::string_view type) {
  std::string numbers(wang_id.text());
  for (const Node number : wang_id) numbers.append(number.text()).append(",");
  std::istringstream stream(numbers);
  TerrainShares shares;
  bool is_edge = true;
  for (std::size_t terrain = 0; stream >> terrain; stream.ignore(), is_edge = !is_edge) {
    if (type == (is_edge ? "corner" : "edge")) continue;
    ++shares.places[terrain];
    if (is_edge) shares.on_edges.insert(terrain);
  }
  return shares;
}

/// A tile that is all of one terrain takes its class and its properties. One on the edge of a
/// terrain is neither in nor out, and only has the property "terrain".
void read_wang_set(Node set, Tileset& tileset, MetadataReader& reader) {
  std::vector<const Metadata*> colours;
  for (const Node colour : set.list("colors", "wangcolor")) {
    Metadata& metadata = reader.read(colour);
    metadata.class_name = colour["class"].text();
    metadata.name = colour["name"].text();
    colours.push_back(&metadata);
  }
  for (const Node tile : set.list("wangtiles", "wangtile")) {
    const TerrainShares shares = shares_in(tile["wangid"], set["type"].text());
    for (const auto& [terrain, places] : shares.places) {
      if (terrain == 0 || terrain > colours.size()) continue;
      const Metadata& colour = *colours[terrain - 1];
      Metadata& metadata =
          metadata_of_tile(tile.required("tileid").integer(0, max_tile), tileset, reader);
      if (shares.places.size() == 1) {
        if (metadata.class_name.empty()) metadata.class_name = colour.class_name;
        if (metadata.properties.empty()) metadata.properties = colour.properties;
      } else if (!colour.class_name.empty() || !colour.properties.empty()) {
        metadata.properties.push_back(
            {.name = "terrain",
             .value = colour.class_name.empty() ? colour.name : colour.class_name,
             .is_marginal = places == 1 && !shares.on_edges.contains(terrain)});
      }
    }
  }
}

/// Before Tiled 1.2, JSON has the tiles and their properties in two objects, by number.
void read_old_tiles(Node source, Tileset& tileset, MetadataReader& reader) {
  const auto metadata_for = [&](Node tile) -> Metadata& {
    const auto number = whole_number(tile.name());
    if (!number) tile.fail(msg::tile_without_number(), msg::save_again());
    return metadata_of_tile(*number, tileset, reader);
  };
  for (const Node tile : source["tiles"]) metadata_for(tile).class_name = class_of(tile);
  for (const Node tile : source["tileproperties"]) reader.add(metadata_for(tile), "", tile);
}

std::shared_ptr<const Tileset> read_tileset(Node source, MetadataReader& reader) {
  auto tileset = std::make_shared<Tileset>();
  tileset->name = source["name"].text();
  tileset->metadata = &reader.read_with_defaults(source);
  tileset->tile_size = {source["tilewidth"].number_or(0), source["tileheight"].number_or(0)};
  tileset->offset = {source["tileoffset"]["x"].number_or(0),
                     source["tileoffset"]["y"].number_or(0)};
  tileset->alignment = alignment_of(source["objectalignment"].text());
  tileset->count = count_of(source, tileset->tile_size);
  if (source["tiles"].is_object() || source["tileproperties"]) {
    read_old_tiles(source, *tileset, reader);
    return tileset;
  }
  for (const Node tile : source.list("tiles", "tile")) {
    Metadata& metadata = reader.read(tile);
    metadata.class_name = class_of(tile);
    if (!tile["objectgroup"].list("objects", "object").empty()) {
      metadata.properties.push_back({"collision", "true"});
    }
    Tileset::Tile& described = tileset->tiles[tile.required("id").integer(0, max_tile)];
    described.metadata = &metadata;
    // A tile may show only a part of its picture.
    const Point picture = picture_size(tile);
    const Point size{tile["width"].number_or(picture.x), tile["height"].number_or(picture.y)};
    if (size.x > 0 && size.y > 0) described.size = size;
  }
  for (const Node set :
       (source.is_element() ? source["wangsets"] : source).list("wangsets", "wangset")) {
    read_wang_set(set, *tileset, reader);
  }
  for (auto& [number, tile] : tileset->tiles)
    tile.defaults = reader.defaults_of(tile.metadata->class_name);
  return tileset;
}

}  // namespace

PlacedTile find_tile(const Tilesets& tilesets, std::uint32_t gid, Node where) {
  const std::uint32_t plain = gid & ~flip_flags;
  auto entry = tilesets.upper_bound(plain);
  if (entry == tilesets.begin())
    where.fail(msg::tile_in_no_tileset(plain), msg::erase_missing_tiles());
  const Tileset& tileset = *(--entry)->second;
  const std::uint32_t number = plain - entry->first;
  const Tileset::Tile tile =
      tileset.tiles.contains(number) ? tileset.tiles.at(number) : Tileset::Tile{};
  if (!tile.metadata && tileset.count != 0 && number >= tileset.count)
    where.fail(msg::tile_in_no_tileset(plain), msg::erase_missing_tiles());
  return {{.metadata = {nullptr, nullptr, tile.metadata, tile.defaults, tileset.metadata},
           .tileset = tileset.name,
           .number = number,
           .turn = {.diagonal = (gid >> 29 & 1U) != 0,
                    .horizontal = (gid >> 31 & 1U) != 0,
                    .vertical = (gid >> 30 & 1U) != 0}},
          &tileset,
          tile.size.value_or(tileset.tile_size)};
}

Tilesets read_tilesets(TiledMap& map, const std::vector<Node>& entries) {
  Tilesets tilesets;
  for (const Node entry : entries) {
    auto& tileset = tilesets[entry.required("firstgid").integer(1, max_tile)];
    if (const Node reference = entry["source"]) {
      const Node root = map.documents.follow(reference, msg::a_tileset());
      expect_kind(root, "tileset", reference);
      auto& known = map.external_tilesets[&root.document()];
      if (!known) known = read_tileset(root, map.metadata);
      tileset = known;
    } else {
      tileset = read_tileset(entry, map.metadata);
    }
  }
  return tilesets;
}

}  // namespace fewest::input
