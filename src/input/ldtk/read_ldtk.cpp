// The levels of an LDtk project.
#include <map>
#include <memory>
#include <set>

#include "base/strings.hpp"
#include "input/rooms.hpp"
#include "input/text/lines.hpp"
#include "messages/editor_files.hpp"

namespace fewest::input {
namespace {

/// The values of an IntGrid layer, or the tiles of a tileset.
struct Palette {
  std::string_view name;
  std::map<std::uint32_t, Metadata*> entries;

  const Metadata* find(std::uint32_t number) const {
    const auto entry = entries.find(number);
    return entry == entries.end() ? nullptr : entry->second;
  }
};

using Palettes = std::map<std::int64_t, std::shared_ptr<Palette>>;

/// A stamp's code is its tile's number above the two bits of its flips.
constexpr std::int64_t max_ldtk_tile = (std::int64_t{1} << 30) - 1;

Point pair_of(Node array) {
  std::vector<double> numbers;
  for (const Node item : array) numbers.push_back(item.number());
  if (numbers.size() != 2) array.fail(msg::not_a_pair(excerpt(array.name())), msg::save_again());
  return {numbers[0], numbers[1]};
}

std::int64_t grid_size_of(Node layer) { return layer.required("__gridSize").integer(1); }

/// The finest IntGrid, since that is where collisions are drawn; else the finest layer.
std::int64_t cell_size_of(const std::vector<std::vector<Node>>& layers_by_level, Node project) {
  std::set<std::pair<bool, std::int64_t>> sizes;
  for (const std::vector<Node>& layers : layers_by_level) {
    for (const Node layer : layers) {
      sizes.emplace(layer["__type"].text() != "IntGrid", grid_size_of(layer));
    }
  }
  return sizes.empty() ? project.required("defaultGridSize").integer(1) : sizes.begin()->second;
}

class ProjectReader {
 public:
  ProjectReader(Node project, Scene& scene, std::int64_t cell_size)
      : scene_(scene), cell_size_(cell_size) {
    const Node definitions = project["defs"];
    for (const Node layer : definitions.list("layers")) read_values(layer);
    for (const Node tileset : definitions.list("tilesets")) read_tileset(tileset);
  }

  void read_layer(Node source, const Room& room) {
    origin_ = room.box.first().corner();
    origin_ = in_cells(
        {source["__pxTotalOffsetX"].number_or(0), source["__pxTotalOffsetY"].number_or(0)});
    scale_ = static_cast<double>(grid_size_of(source)) / static_cast<double>(cell_size_);
    Layer& layer = scene_.add_layer(source);
    layer.names = {source["__identifier"].text()};
    layer.room = room.name;
    layer.plane = room.plane;
    layer.stamp_size = scale_;
    // The tiles of an IntGrid layer are only the picture of its values.
    const std::string_view type = source.required("__type").text();
    if (type == "IntGrid") {
      read_int_grid(layer, room);
    } else if (type == "Entities") {
      for (const Node entity : source.list("entityInstances")) {
        layer.objects.push_back(read_entity(entity));
      }
    } else {
      read_tiles(layer, type == "Tiles" ? "gridTiles" : "autoLayerTiles");
    }
  }

 private:
  Metadata& entry_of(Palette& palette, Node number) {
    Metadata*& metadata = palette.entries[number.integer(0)];
    if (!metadata) metadata = &scene_.metadata.emplace_back();
    return *metadata;
  }

  static std::shared_ptr<Palette> palette_at(Palettes& palettes, Node uid) {
    auto& palette = palettes[uid.integer_or(-1)];
    if (!palette) palette = std::make_shared<Palette>();
    return palette;
  }

  void read_values(Node definition) {
    Palette& palette = *palette_at(values_, definition.required("uid"));
    std::map<std::string_view, std::string_view> groups;
    for (const Node group : definition.list("intGridValuesGroups"))
      groups[group["uid"].text()] = group["identifier"].text();
    for (const Node value : definition.list("intGridValues")) {
      Metadata& metadata = entry_of(palette, value.required("value"));
      metadata.name = value["identifier"].text();
      // A group is a class, but a value that is itself called "door" says more than its group.
      if (!is_built_in_word(metadata.name)) metadata.class_name = groups[value["groupUid"].text()];
    }
  }

  void read_tileset(Node definition) {
    Palette& palette = *palette_at(tilesets_, definition.required("uid"));
    palette.name = definition["identifier"].text();
    for (const Node tag : definition.list("enumTags")) {
      const Property property{"tag", tag["enumValueId"].text()};
      for (const Node tile : tag["tileIds"]) entry_of(palette, tile).properties.push_back(property);
    }
    for (const Node custom : definition.list("customData")) {
      entry_of(palette, custom.required("tileId"))
          .properties.push_back({"data", custom["data"].text()});
    }
  }

  Point in_cells(Point pixels) const {
    const auto size = static_cast<double>(cell_size_);
    return {origin_.x + pixels.x / size, origin_.y + pixels.y / size};
  }

  void read_int_grid(Layer& layer, const Room& room) {
    const Node csv = layer.source.required("intGridCsv");
    const std::int64_t columns = layer.source.required("__cWid").integer(1);
    const std::int64_t rows = layer.source.required("__cHei").integer(1);
    std::vector<std::uint32_t> values = csv.cells();
    if (static_cast<std::int64_t>(values.size()) != columns * rows) {
      csv.fail(msg::wrong_value_count(values.size(), columns, rows), msg::save_again());
    }
    layer.thing_of = [palette =
                          palette_at(values_, layer.source["layerDefUid"])](std::uint32_t value) {
      return Thing{.kind = Thing::Kind::value, .metadata = {palette->find(value)}, .number = value};
    };
    if (scale_ == 1) {
      const Shape first = Shape::square(origin_, 1);
      const Coord corner = coord_of(first.anchor);
      if (!first.fits_grid()) layer.off_grid = corner - room.box.first();
      layer.patches.push_back(
          {{corner.x, corner.y, corner.x + columns, corner.y + rows}, std::move(values)});
      return;
    }
    const Patch patch{{0, 0, columns, rows}, std::move(values)};
    patch.box.for_each([&](Coord coord) {
      const Point corner{scale_ * coord.corner().x, scale_ * coord.corner().y};
      if (patch.at(coord) != 0) layer.stamps.push_back({origin_ + corner, patch.at(coord)});
    });
  }

  void read_tiles(Layer& layer, std::string_view member) {
    layer.thing_of =
        [palette = palette_at(tilesets_, layer.source["__tilesetDefUid"])](std::uint32_t code) {
          return Thing{.metadata = {palette->find(code >> 2)},
                       .tileset = palette->name,
                       .number = code >> 2,
                       .turn = {.horizontal = (code & 1U) != 0, .vertical = (code & 2U) != 0}};
        };
    for (const Node tile : layer.source.list(member)) {
      const Node flips = tile["f"];
      const std::int64_t code =
          tile.required("t").integer(0, max_ldtk_tile) << 2 | (flips ? flips.integer(0, 3) : 0);
      layer.stamps.push_back(
          {in_cells(pair_of(tile.required("px"))), static_cast<std::uint32_t>(code)});
    }
  }

  Object read_entity(Node entity) {
    Metadata& metadata = scene_.metadata.emplace_back();
    metadata.class_name = entity.required("__identifier").text();
    for (const Node field : entity.list("fieldInstances")) {
      const std::string_view name = field["__identifier"].text();
      const Node value = field["__value"];
      if (same_word(name, "name")) metadata.name = value.text();
      add_field(metadata, name, value);
    }
    for (const Node tag : entity["__tags"]) metadata.properties.push_back({"tag", tag.text()});

    const Point at = pair_of(entity.required("px"));
    const Point pivot = pair_of(entity.required("__pivot"));
    const Point size{entity.required("width").number(), entity.required("height").number()};
    const auto cell = static_cast<double>(cell_size_);
    // As in the editor, a pivot on the right or the bottom edge belongs to the cell inside.
    const Point inside{at.x - (pivot.x == 1 ? 0.5 : 0), at.y - (pivot.y == 1 ? 0.5 : 0)};
    return {{.kind = Thing::Kind::entity, .metadata = {&metadata}},
            {.origin = in_cells({at.x - pivot.x * size.x, at.y - pivot.y * size.y}),
             .across = {size.x / cell, 0},
             .down = {0, size.y / cell},
             .anchor = in_cells(inside)},
            entity["iid"].text(),
            entity};
  }

  void add_field(Metadata& metadata, std::string_view name, Node value) {
    if (value.is_array()) {
      for (const Node item : value) add_field(metadata, name, item);
    } else if (const Node target = value["entityIid"]) {
      metadata.properties.push_back({name, target.text(), true});
    } else if (const Node column = value["cx"]) {
      const std::string& id = scene_.words.emplace_back(format("point {}", scene_.points.size()));
      scene_.points[id] = {origin_.x + (column.number() + 0.5) * scale_,
                           origin_.y + (value.required("cy").number() + 0.5) * scale_};
      metadata.properties.push_back({name, id, true});
    } else if (value && !value.is_object()) {
      metadata.properties.push_back({name, value.text()});
    }
  }

  Scene& scene_;
  std::int64_t cell_size_;
  Palettes values_;
  Palettes tilesets_;
  /// Of the layer that is being read: its first pixel, and the size of its cells, both in cells.
  Point origin_;
  double scale_ = 1;
};

/// The layers of each level, which may be in a file of its own.
std::vector<std::vector<Node>> layers_of(const ListedRooms& levels, DocumentCache& documents) {
  std::vector<std::vector<Node>> layers;
  std::set<const Document*> files;
  for (const ListedRoom& level : levels) {
    Node body = level.source;
    if (const Node reference = body["externalRelPath"]; reference && !body["layerInstances"]) {
      body = documents.follow(reference, msg::a_level_file());
      if (!files.insert(&body.document()).second) {
        reference.fail(msg::levels_share_file(printable(reference.text())), msg::save_again());
      }
    }
    body.required("layerInstances");
    layers.push_back(body.list("layerInstances"));
  }
  return layers;
}

}  // namespace

ListedRooms list_ldtk(Node project) {
  std::vector<Node> worlds = project.list("worlds");
  if (worlds.empty()) worlds = {project};
  ListedRooms levels;
  for (const Node world : worlds) {
    const std::string world_name(world["identifier"].text().substr(0, 200));
    const bool is_linear = world["worldLayout"].text().starts_with("Linear");
    // A group has the number of its first level.
    std::map<std::string, std::size_t> groups;
    for (const Node level : world.list("levels")) {
      const std::string depth =
          is_linear ? "" : format("depth {}", level["worldDepth"].integer_or(0));
      if (is_linear || !groups.contains(depth)) groups[depth] = levels.size();
      levels.push_back(
          {.name = std::string(level["identifier"].text()),
           .source = level,
           .world = world_name,
           .depth = depth,
           .group = groups[depth],
           .position = {.y = level["worldY"].integer_or(0), .x = level["worldX"].integer_or(0)}});
    }
  }
  return levels;
}

Scene read_ldtk(Node project, const ListedRooms& levels, DocumentCache& documents) {
  const std::vector<std::vector<Node>> layers = layers_of(levels, documents);
  const std::int64_t cell = cell_size_of(layers, project);
  Scene scene{.description = msg::an_ldtk_project(describe(levels), cell), .source = project};
  std::vector<Footprint> footprints;
  for (const ListedRoom& level : levels) {
    const auto cells_in = [&](std::string_view side) {
      return (level.source.required(side).integer(1) + cell - 1) / cell;
    };
    footprints.push_back({{cell, cell}, {0, 0, cells_in("pxWid"), cells_in("pxHei")}});
  }
  lay_out(levels, footprints, scene);
  for (const Node field : levels.front().source.list("fieldInstances")) {
    if (levels.size() == 1 && same_word(field["__identifier"].text(), "par"))
      scene.par = whole_number(field["__value"].text());
  }
  ProjectReader reader(project, scene, cell);
  for (std::size_t at = 0; at < levels.size(); ++at) {
    for (const Node layer : layers[at]) reader.read_layer(layer, scene.rooms[at]);
  }
  return scene;
}

}  // namespace fewest::input
