// A Tiled world lists its maps with their positions, or finds them by patterns for their names.
#include <algorithm>
#include <charconv>
#include <filesystem>
#include <memory>
#include <regex>
#include <set>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/rooms.hpp"
#include "messages/editor_files.hpp"
#include "messages/levels.hpp"
#include "messages/rules.hpp"

namespace fewest::input {
namespace {

ListedRoom listed_map(const std::string& path, Node source, Coord position) {
  return {.name = std::filesystem::path(path).stem().string(),
          .source = source,
          .path = path,
          .position = position};
}

/// The two groups of the expression catch a map's column and row in the world.
void add_matching_maps(Node pattern, const std::vector<std::string>& names, ListedRooms& maps) {
  // std::regex recurses on the expression.
  constexpr std::size_t max_pattern_bytes = 200;
  const Node written = pattern.required("regexp");
  const auto pixel = [&](const std::string& digits, std::string_view axis) {
    std::int32_t index = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), index);
    const std::int64_t multiplier = pattern[format("multiplier{}", axis)].integer_or(1);
    return std::clamp(index * multiplier, -max_magnitude, max_magnitude) +
           pattern[format("offset{}", axis)].integer_or(0);
  };
  try {
    const std::regex expression(std::string(written.text().substr(0, max_pattern_bytes)));
    if (expression.mark_count() == 2 && written.text().size() <= max_pattern_bytes) {
      for (const std::string& name : names) {
        if (std::smatch match; std::regex_search(name, match, expression))
          maps.push_back(
              listed_map(name, written, {.y = pixel(match[2], "Y"), .x = pixel(match[1], "X")}));
      }
      return;
    }
  } catch (const std::regex_error& error) {
    written.fail(msg::bad_world_pattern(max_pattern_bytes), printable(error.what()));
  }
  written.fail(msg::bad_world_pattern(max_pattern_bytes), {});
}

void move_into(Scene& world, Layer layer, const Room& room, Coord origin) {
  for (Patch& patch : layer.patches) patch.box = patch.box.moved_by(origin);
  for (Object& object : layer.objects) {
    object.shape.origin = object.shape.origin + origin.corner();
    object.shape.anchor = object.shape.anchor + origin.corner();
  }
  layer.room = room.name;
  layer.plane = room.plane;
  world.add_layer(layer.source) = std::move(layer);
}

}  // namespace

ListedRooms list_world(Node world, const Files& files) {
  ListedRooms maps;
  for (const Node map : world.list("maps")) {
    const Node path = map.required("fileName");
    maps.push_back(listed_map(std::string(path.text()), path,
                              {.y = map["y"].integer_or(0), .x = map["x"].integer_or(0)}));
  }
  for (const Node pattern : world.list("patterns")) {
    if (maps.size() > max_rooms) world.fail(msg::too_many_levels(max_rooms), msg::split_level());
    add_matching_maps(pattern, files.names_in(folder_of(world.document()), ""), maps);
  }
  return maps;
}

Scene read_world(Node world, const ListedRooms& maps, DocumentCache& documents) {
  Scene scene{.description = msg::a_tiled_world(describe(maps)), .source = world, .is_world = true};
  std::vector<Footprint> footprints;
  std::set<const Document*> files;
  double tiles = 0;
  for (const ListedRoom& map : maps) {
    const Node root = documents.follow(map.source, msg::a_level_file(), map.path);
    if (!files.insert(&root.document()).second)
      map.source.fail(msg::levels_share_file(printable(map.path)), msg::save_again());
    const Scene& part =
        *scene.parts.emplace_back(std::make_shared<Scene>(read_tiled(root, documents)));
    if (part.box.empty()) root.fail(msg::empty_map(), msg::draw_something());
    for (const Layer& layer : part.layers) {
      for (const Patch& patch : layer.patches) tiles += patch.box.area();
    }
    if (tiles > max_tiles) root.fail(msg::too_many_tiles(max_tiles), msg::split_level());
    scene.warnings.insert(scene.warnings.end(), part.warnings.begin(), part.warnings.end());
    footprints.push_back({{.y = root["tileheight"].integer(), .x = root["tilewidth"].integer()},
                          part.box,
                          same_word(root["orientation"].text(), "isometric")});
  }
  const std::vector<Coord> origins = lay_out(maps, footprints, scene);
  for (std::size_t at = 0; at < maps.size(); ++at) {
    for (Layer& layer : scene.parts[at]->layers)
      move_into(scene, std::move(layer), scene.rooms[at], origins[at]);
  }
  return scene;
}

}  // namespace fewest::input
