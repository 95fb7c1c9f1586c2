#include "input/scene.hpp"

#include <cmath>
#include <unordered_map>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "messages/editor_files.hpp"
#include "messages/game_reports.hpp"
#include "messages/levels.hpp"

namespace fewest::input {
namespace {

std::string_view nearest(const Thing& thing, std::string_view Metadata::* word) {
  for (const Metadata* metadata : thing.metadata) {
    if (metadata && !(metadata->*word).empty()) return metadata->*word;
  }
  return "";
}

Message head_of(const Thing& thing) {
  const std::string class_name = excerpt(thing.class_name());
  if (thing.kind == Thing::Kind::entity) return msg::an_entity(class_name);
  Message head = msg::an_object();
  if (thing.kind == Thing::Kind::value) {
    head = msg::a_value(*thing.number);
  } else if (thing.number) {
    head = msg::a_tile(*thing.number, excerpt(thing.tileset));
    if (thing.kind == Thing::Kind::object) head = msg::a_tile_object(head);
  }
  return thing.class_name().empty() ? head : msg::of_class(head, class_name);
}

std::string some_properties_of(const Thing& thing) {
  constexpr std::size_t most = 4;
  std::vector<std::string_view> shown;
  std::string words;
  for (const Metadata* metadata : thing.metadata) {
    if (!metadata) continue;
    std::size_t looked_at = 0;
    for (const Property& property : metadata->properties) {
      if (shown.size() == most || ++looked_at > 4 * most) return words + ", ...";
      if (std::ranges::find(shown, property.name) != shown.end()) continue;
      words +=
          format("{}{} = {}", shown.empty() ? "" : ", ", printable(property.name.substr(0, 40)),
                 property.refers ? "a reference" : excerpt(property.value));
      shown.push_back(property.name);
    }
  }
  return words;
}

/// Turns the tiles that their tilesets draw over other cells into stamps on those.
void stamp_displaced_tiles(Layer& layer) {
  std::unordered_map<std::uint32_t, std::optional<Point>> displacements{{0, std::nullopt}};
  for (Patch& patch : layer.patches) {
    patch.box.for_each([&](Coord coord) {
      std::uint32_t& code = patch.at(coord);
      if (!displacements.contains(code)) displacements[code] = layer.thing_of(code).displacement;
      if (const std::optional<Point> by = displacements[code]) {
        const Point cells{std::round(by->x), std::round(by->y)};
        layer.stamps.push_back({coord.corner() + cells, std::exchange(code, 0)});
      }
    });
  }
}

}  // namespace

std::string_view Thing::class_name() const { return nearest(*this, &Metadata::class_name); }

std::string_view Thing::name() const { return nearest(*this, &Metadata::name); }

std::vector<const Property*> Thing::values_of(std::string_view property) const {
  std::vector<const Property*> values;
  for (const Metadata* source : metadata) {
    if (!source) continue;
    for (const Property& candidate : source->properties) {
      if (same_word(candidate.name, property)) values.push_back(&candidate);
    }
    if (!values.empty()) break;
  }
  return values;
}

std::size_t Thing::property_count() const {
  std::size_t count = 0;
  for (const Metadata* source : metadata) count += source ? source->properties.size() : 0;
  return count;
}

std::vector<const Property*> Thing::own_properties() const {
  std::map<std::string_view, const Metadata*> givers;
  std::vector<const Property*> found;
  for (const Metadata* source : std::span(metadata).first(of_tileset)) {
    if (!source) continue;
    for (const Property& property : source->properties) {
      const bool is_nearest = givers.try_emplace(property.name, source).first->second == source;
      if (is_nearest && !property.is_marginal && !is_among(property.value, {"", "false", "0"}))
        found.push_back(&property);
    }
  }
  return found;
}

Layer& Scene::add_layer(Node layer) {
  if (layers.size() == max_layers) {
    layer.fail(msg::too_many_layers(max_layers), msg::split_level());
  }
  layers.emplace_back().source = layer;
  return layers.back();
}

std::string_view Scene::assumed(Topic topic) const {
  const auto found = assumptions.find(topic);
  return found == assumptions.end() ? std::string_view() : found->second;
}

void Scene::apply_offsets() {
  for (Layer& layer : layers) {
    if (assumed(Topic::offsets) == "drawn") stamp_displaced_tiles(layer);
    if (assumed(Topic::offsets) != "stored" || !layer.off_grid) continue;
    for (Patch& patch : layer.patches) patch.box = patch.box.moved_by(Coord{} - *layer.off_grid);
  }
}

const Room* Scene::room_at(Coord coord) const {
  const auto room =
      std::ranges::find_if(rooms, [&](const Room& one) { return one.box.contains(coord); });
  return room == rooms.end() ? nullptr : &*room;
}

const Room* Scene::room_named(std::string_view name) const {
  const std::string_view file = name.substr(name.find_last_of("/\\") + 1);
  const auto is_it = [&](const Room& room) {
    return is_among(room.name, {file, file.substr(0, file.rfind('.'))});
  };
  if (std::ranges::count_if(rooms, is_it) != 1) return nullptr;
  return &*std::ranges::find_if(rooms, is_it);
}

std::optional<Coord> Scene::locate(const Location& location) const {
  if (location.room.empty()) return location.coord;
  for (const Room& room : rooms) {
    if (same_word(room.name, location.room)) return room.box.first() + location.coord;
  }
  return std::nullopt;
}

Message Scene::place_name(Coord coord) const {
  if (text) return msg::at_cell(coord.y, coord.x);
  const Room* const room = room_at(coord);
  if (!room || rooms.size() == 1) return msg::at_coord(coord.x, coord.y);
  return msg::at_coord_in(coord.x - room->box.left, coord.y - room->box.top, printable(room->name));
}

std::vector<std::string> numbers_up_to(std::size_t count) {
  std::vector<std::string> numbers;
  while (numbers.size() < count) numbers.push_back(std::to_string(numbers.size() + 1));
  return numbers;
}

Message level_called(std::string_view name) {
  const std::string word(name.begin(), std::find_if_not(name.begin(), name.end(), is_letter));
  return same_word(word, "level") || name.starts_with("레벨") ? name : msg::level_numbered(name);
}

void check_size(const Box& box, Node where) {
  if (box.area() <= static_cast<double>(maze::max_cells)) return;
  where.fail(msg::level_too_large(box.columns(), box.rows(), maze::max_cells),
             msg::look_for_stray());
}

Message describe(const Thing& thing, const Layer& layer) {
  Message words = head_of(thing);
  if (!thing.name().empty()) words = msg::named(words, excerpt(thing.name()));
  if (thing.property_count() != 0) words = msg::with_properties(words, some_properties_of(thing));
  return msg::on_layer(words, excerpt(layer.names.front()));
}

}  // namespace fewest::input
