// Tiled's objects and their templates.
#include <fast_float/fast_float.h>

#include <cmath>
#include <numbers>

#include "input/text/lines.hpp"
#include "input/tiled/tiled.hpp"
#include "messages/editor_files.hpp"

namespace fewest::input {
namespace {

/// XML's "0,0 16,0 16,8".
std::vector<Point> parse_points(Node points) {
  std::vector<double> numbers;
  for (std::string_view rest = trimmed(points.text()); !rest.empty();) {
    double& number = numbers.emplace_back();
    const auto [stop, error] =
        fast_float::from_chars(rest.data(), rest.data() + rest.size(), number);
    if (error != std::errc{} || !(std::abs(number) <= max_magnitude)) {
      points.fail(msg::not_points(excerpt(rest)), msg::save_again());
    }
    rest.remove_prefix(static_cast<std::size_t>(stop - rest.data()));
    rest.remove_prefix(std::min(rest.find_first_not_of(", \t\r\n"), rest.size()));
  }
  std::vector<Point> outline;
  for (std::size_t x = 0; x + 1 < numbers.size(); x += 2) {
    outline.push_back({numbers[x], numbers[x + 1]});
  }
  return outline;
}

std::vector<Point> read_points(Node polygon) {
  std::vector<Point> outline;
  if (polygon.is_element()) {
    outline = parse_points(polygon.required("points"));
  } else {
    for (const Node point : polygon) {
      outline.push_back({point.required("x").number(), point.required("y").number()});
    }
  }
  if (outline.empty()) outline.emplace_back();
  return outline;
}

Point rotated(Point point, double degrees) {
  const double angle = std::fmod(degrees, 360) * std::numbers::pi / 180;
  return {point.x * std::cos(angle) - point.y * std::sin(angle),
          point.x * std::sin(angle) + point.y * std::cos(angle)};
}

/// What `source` says, over what `blueprint` says.
Blueprint overlay(TiledMap& map, Blueprint blueprint, Node source, const Tilesets& tiles) {
  Metadata& metadata = map.metadata.read(source);
  metadata.class_name = class_of(source);
  metadata.name = source["name"].text();
  blueprint.metadata = &metadata;
  if (const Node gid = source["gid"]) {
    const auto code = static_cast<std::uint32_t>(gid.integer(0, 0xFFFFFFFF));
    if (code & ~flip_flags) blueprint.tile = find_tile(tiles, code, gid);
  }
  blueprint.size = {source["width"].number_or(blueprint.size.x),
                    source["height"].number_or(blueprint.size.y)};
  blueprint.degrees = source["rotation"].number_or(blueprint.degrees);
  const auto has = [&](std::string_view mark) {
    return source[mark].is_element() || source[mark].is_object() || source[mark].is_true();
  };
  if (has("ellipse")) blueprint.form = Blueprint::Form::ellipse;
  if (has("capsule")) blueprint.form = Blueprint::Form::capsule;
  blueprint.is_text |= has("text");
  const Node polygon = source["polygon"];
  if (const Node points = polygon ? polygon : source["polyline"]) {
    blueprint.form = polygon ? Blueprint::Form::polygon : Blueprint::Form::polyline;
    blueprint.points = &map.scene.outlines.emplace_back(read_points(points));
    blueprint.middle_of_points = Shape{.outline = blueprint.points}.middle();
  }
  return blueprint;
}

const Blueprint& template_of(TiledMap& map, Node reference) {
  const Node root = map.documents.follow(reference, msg::a_template());
  const auto [entry, is_new] = map.templates.try_emplace(&root.document());
  if (!is_new) return entry->second;
  expect_kind(root, "template", reference);
  const Node object = root.required("object");
  if (const Node inner = object["template"]) {
    const bool is_itself =
        &map.documents.follow(inner, msg::a_template()).document() == &root.document();
    inner.fail(is_itself ? msg::template_includes_itself() : msg::template_includes_another(),
               msg::remove_reference());
  }
  // A template numbers its tile by its own tileset, not by the map's.
  const Node tileset = root["tileset"];
  if (tileset && !tileset["source"]) {
    tileset.fail(msg::template_embeds_tileset(), msg::export_tileset());
  }
  const Tilesets tiles = read_tilesets(map, tileset ? std::vector{tileset} : std::vector<Node>{});
  return entry->second = overlay(map, {}, object, tiles);
}

/// The unit square with its corners rounded by these radii.
const std::vector<Point>* rounded(TiledMap& map, Point radii) {
  const std::vector<Point>*& known = map.rounded[{radii.x, radii.y}];
  if (known) return known;
  std::vector<Point>& outline = map.scene.outlines.emplace_back();
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Point centre{quarter % 3 == 0 ? 1 - radii.x : radii.x,
                       quarter < 2 ? 1 - radii.y : radii.y};
    for (int degrees = 0; degrees <= 90; degrees += 5) {
      const Point ray = rotated({1, 0}, 90 * quarter + degrees);
      outline.push_back(centre + Point{ray.x * radii.x, ray.y * radii.y});
    }
  }
  return known = &outline;
}

Shape shape_of(TiledMap& map, const Blueprint& blueprint, Point position) {
  const Tileset* const tileset = blueprint.tile.tileset;
  Point size = blueprint.size;
  Point alignment;
  if (tileset) {
    const Point picture = blueprint.tile.size;
    if (size.x == 0 || size.y == 0) size = picture;
    if (picture.x > 0 && picture.y > 0 &&
        (!map.projection.isometric || map.projection.holds(picture))) {
      // The offset is stretched and rotated with the picture.
      const Point offset{tileset->offset.x * size.x / picture.x,
                         tileset->offset.y * size.y / picture.y};
      position = position + map.projection.from_screen(rotated(offset, blueprint.degrees));
    }
    alignment = tileset->alignment.value_or(Point{map.projection.isometric ? 0.5 : 0, 1});
  }
  if (tileset && map.projection.isometric) {
    // The picture stands upright on the screen, with its cell at the foot of it.
    const Point foot{(0.5 - alignment.x) * size.x,
                     (1 - alignment.y) * size.y - map.projection.tile_size.y / 2};
    const Point centre = position + map.projection.from_screen(rotated(foot, blueprint.degrees));
    return Shape::square(centre + Point{-0.5, -0.5}, 1);
  }

  const bool has_points =
      blueprint.form == Blueprint::Form::polygon || blueprint.form == Blueprint::Form::polyline;
  if (has_points) size = {1, 1};
  // Objects rotate on the screen, about their position.
  const auto side = [&](Point pixels) {
    const Point cells = map.projection.from_map(pixels);
    const Point tiles =
        map.projection.isometric ? Point{(cells.x - cells.y) / 2, (cells.x + cells.y) / 2} : cells;
    const Point screen{tiles.x * map.projection.tile_size.x, tiles.y * map.projection.tile_size.y};
    return map.projection.from_screen(rotated(screen, blueprint.degrees));
  };
  Shape shape{.origin = position, .across = side({size.x, 0}), .down = side({0, size.y})};
  shape.origin = shape.at({-alignment.x, -alignment.y});
  shape.anchor = shape.at(has_points ? blueprint.middle_of_points : Point{0.5, 0.5});
  if (has_points) shape.outline = blueprint.points;
  if (blueprint.form == Blueprint::Form::ellipse) shape.outline = rounded(map, {0.5, 0.5});
  if (const double radius = std::min(size.x, size.y) / 2;
      blueprint.form == Blueprint::Form::capsule && radius > 0) {
    shape.outline = rounded(map, {radius / size.x, radius / size.y});
  }
  shape.is_line = blueprint.form == Blueprint::Form::polyline;
  return shape;
}

}  // namespace

Point Projection::from_screen(Point pixels) const {
  const Point tiles{pixels.x / tile_size.x, pixels.y / tile_size.y};
  return isometric ? Point{tiles.y + tiles.x, tiles.y - tiles.x} : tiles;
}

Point Projection::from_map(Point pixels) const {
  return {pixels.x / (isometric ? tile_size.y : tile_size.x), pixels.y / tile_size.y};
}

Object read_object(TiledMap& map, Node source, const Tilesets& tiles, Point offset) {
  const Node reference = source["template"];
  const Blueprint inherited = reference ? template_of(map, reference) : Blueprint{};
  const Blueprint own = overlay(map, inherited, source, tiles);

  Thing thing = own.tile.thing;
  thing.kind = Thing::Kind::object;
  thing.metadata[Thing::own] = own.metadata;
  thing.metadata[Thing::of_template] = inherited.metadata;
  thing.metadata[Thing::of_class] = map.metadata.defaults_of(thing.class_name());
  thing.is_text = own.is_text;
  thing.turn.isometric = map.projection.isometric && own.tile.tileset;
  if (own.tile.tileset) thing.turn.degrees = own.degrees;
  const Point pixels{source["x"].number_or(0), source["y"].number_or(0)};
  return {thing, shape_of(map, own, map.projection.from_map(pixels) + offset), source["id"].text(),
          source};
}

}  // namespace fewest::input
