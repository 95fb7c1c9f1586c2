// The layers of a Tiled map.
#include <cmath>
#include <memory>

#include "base/strings.hpp"
#include "input/rooms.hpp"
#include "input/text/lines.hpp"
#include "input/tiled/tiled.hpp"
#include "messages/editor_files.hpp"

namespace fewest::input {
namespace {

Projection projection_of(Node map) {
  const Node orientation = map["orientation"];
  if (orientation && !is_among(orientation.text(), {"orthogonal", "isometric"})) {
    orientation.fail(msg::unsupported_orientation(excerpt(orientation.text())), "");
  }
  return {{static_cast<double>(map.required("tilewidth").integer(1)),
           static_cast<double>(map.required("tileheight").integer(1))},
          same_word(orientation.text(), "isometric")};
}

/// The least box round a patch's tiles, for a chunk is padded with empty cells.
Box filled_part(const Patch& patch) {
  Box filled;
  for (std::int64_t y = patch.box.top; y < patch.box.bottom; ++y) {
    Box row{patch.box.left, y, patch.box.right, y + 1};
    while (!row.empty() && patch.at(row.first()) == 0) ++row.left;
    while (!row.empty() && patch.at({y, row.right - 1}) == 0) --row.right;
    filled = filled | row;
  }
  return filled;
}

/// AutoMapping keeps its rules in maps, as patterns on layers called "input_..." and "output_...".
bool is_rule_map(const Scene& scene) {
  const auto has_layer = [&](std::string_view kind) {
    return std::ranges::any_of(scene.layers, [&](const Layer& layer) {
      const std::string name = lower_case(layer.names.front());
      return name.starts_with(kind) && name.find('_') != name.npos;
    });
  };
  return has_layer("input") && has_layer("output");
}

class MapReader {
 public:
  MapReader(Node map, DocumentCache& documents, Scene& scene)
      : scene_(scene),
        map_{documents, scene, projection_of(map), {map, documents, scene}},
        tiles_(std::make_shared<Tilesets>(read_tilesets(map_, map.list("tilesets", "tileset")))) {}

  void read(Node map) {
    scene_.source = map;
    scene_.infinite = map["infinite"].is_true();
    scene_.description = msg::a_tiled_map(map["tilewidth"].integer(), map["tileheight"].integer());
    if (!scene_.infinite) {
      scene_.box = {0, 0, map.required("width").integer(1), map.required("height").integer(1)};
      check_size(scene_.box, map);
    }
    read_layers(map, {});
  }

 private:
  /// What a layer takes from the groups round it.
  struct Surroundings {
    std::vector<std::string_view> names;
    Point offset;
    Point parallax{1, 1};
  };

  void read_layers(Node parent, const Surroundings& outer) {
    if (!parent.is_element()) {
      for (const Node layer : parent.list("layers")) {
        read_layer(layer, layer.required("type").text(), outer);
      }
      return;
    }
    for (const Node child : parent) {
      if (child.is_element()) read_layer(child, child.name(), outer);
    }
  }

  void read_layer(Node source, std::string_view type, const Surroundings& outer) {
    if (!is_among(type, {"layer", "tilelayer", "objectgroup", "group"})) return;
    const Point shift = map_.projection.from_screen(
        {source["offsetx"].number_or(0), source["offsety"].number_or(0)});
    Surroundings own{{source["name"].text()}, outer.offset + shift};
    own.parallax = {outer.parallax.x * source["parallaxx"].number_or(1),
                    outer.parallax.y * source["parallaxy"].number_or(1)};
    if (const Node class_name = source["class"]) own.names.push_back(class_name.text());
    own.names.insert(own.names.end(), outer.names.begin(), outer.names.end());
    if (type == "group") {
      read_layers(source, own);
      return;
    }

    Layer& layer = scene_.add_layer(source);
    layer.names = own.names;
    layer.has_parallax = own.parallax.x != 1 || own.parallax.y != 1;
    const Metadata* const metadata = &map_.metadata.read_with_defaults(source);
    if (type == "objectgroup") {
      for (const Node object : source.list("objects", "object")) {
        layer.objects.push_back(read_object(map_, object, *tiles_, own.offset));
        layer.objects.back().thing.metadata[Thing::of_layer] = metadata;
      }
      return;
    }
    layer.thing_of = [tiles = tiles_, metadata, source,
                      projection = map_.projection](std::uint32_t gid) {
      auto [thing, tileset, size] = find_tile(*tiles, gid, source);
      thing.metadata[Thing::of_layer] = metadata;
      thing.turn.isometric = projection.isometric;
      const Point cells = projection.from_screen(tileset->offset);
      if (projection.holds(size) && std::max(std::abs(cells.x), std::abs(cells.y)) > 0.5)
        thing.displacement = cells;
      return thing;
    };
    read_patches(layer, own.offset);
  }

  void read_patches(Layer& layer, Point offset) {
    const Coord shift = coord_of({offset.x + 0.5, offset.y + 0.5});
    if (!Shape::square(offset, 1).fits_grid()) layer.off_grid = shift;
    const Node source = layer.source;
    const Node holder = source.is_element() ? source.required("data") : source;
    const std::vector<Node> chunks = holder.list("chunks", "chunk");
    for (const Node chunk : chunks) {
      const Coord corner{.y = chunk.required("y").integer(), .x = chunk.required("x").integer()};
      add_patch(layer, chunk, corner + shift, chunk.is_element() ? chunk : chunk.required("data"),
                holder);
    }
    const Node data = source["data"];
    const bool has_no_tiles = !data.has_cells() && trimmed(data.text()).empty();
    if (chunks.empty() && !(scene_.infinite && has_no_tiles)) {
      add_patch(layer, source, shift, source.required("data"), holder);
    }
  }

  void add_patch(Layer& layer, Node sized, Coord corner, Node data, Node holder) {
    Patch patch{{corner.x, corner.y, corner.x + sized.required("width").integer(1),
                 corner.y + sized.required("height").integer(1)}};
    tile_count_ += patch.box.area();
    if (tile_count_ > max_tiles) {
      sized.fail(msg::too_many_tiles(max_tiles), msg::split_level());
    }
    patch.codes = read_tile_data(data, holder, static_cast<std::size_t>(patch.box.area()));
    if (scene_.infinite) {
      scene_.box = scene_.box | filled_part(patch);
      check_size(scene_.box, sized);
    }
    layer.patches.push_back(std::move(patch));
  }

  Scene& scene_;
  TiledMap map_;
  std::shared_ptr<const Tilesets> tiles_;
  double tile_count_ = 0;
};

}  // namespace

Scene read_tiled(Node map, DocumentCache& documents) {
  Scene scene;
  MapReader(map, documents, scene).read(map);
  for (const Node property :
       (map.is_element() ? map["properties"] : map).list("properties", "property")) {
    if (same_word(property["name"].text(), "par"))
      scene.par = whole_number(property["value"].text());
  }
  if (is_rule_map(scene)) throw NotALevel({map.document().name()}, msg::rule_map(), {});
  return scene;
}

}  // namespace fewest::input
