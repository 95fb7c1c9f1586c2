#include "input/interpret/unmatched.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/legend/guess_role.hpp"
#include "messages/editor_files.hpp"
#include "messages/levels.hpp"

namespace fewest::input {
namespace {

std::string short_name(const Subject& subject) {
  const std::string_view class_name = subject.thing.class_name().substr(0, 200);
  const std::string_view name = subject.thing.name().substr(0, 200);
  if (class_name.empty() && name.empty()) return describe(subject.thing, subject.layer).english();
  if (class_name.empty() || name.empty()) return format("{}{}", class_name, name);
  return format("{} '{}'", class_name, name);
}

bool has_walls(const maze::Grid& grid) {
  for (std::uint32_t row = 0; row < grid.rows(); ++row) {
    if (std::ranges::count(grid.row(row), maze::Tile::wall) != 0) return true;
  }
  return false;
}

}  // namespace

UnmatchedThings::Entry* UnmatchedThings::add(const Subject& subject, Coord coord) {
  const Thing& thing = subject.thing;
  if (thing.is_text || subject.layer.has_parallax) return nullptr;
  charge_steps(context_.work, cost_of_words + 200 * thing.property_count());
  const std::optional<Role> by_layer = guess_role(subject.layer.names.front());
  std::optional<Role> role = guess_role(thing);
  if (role == Role::floor) return nullptr;
  if (!role && by_layer && has_key(*by_layer)) role = by_layer;
  if (role && (has_key(*role) || role == Role::wall)) warn_of_look_alike(subject, coord, *role);

  const bool is_bare = !role && thing.kind == Thing::Kind::tile && thing.class_name().empty() &&
                       thing.own_properties().empty();
  if (is_bare && by_layer != Role::wall) {
    if (!thing.metadata[Thing::of_tile]) bare_layers_.insert(&subject.layer);
    return nullptr;
  }
  return &entries_.emplace_back(Entry{short_name(subject), {}, is_bare ? &subject.layer : nullptr});
}

std::uint64_t& UnmatchedThings::count_of(const Subject& subject, Coord coord) {
  const Thing& thing = subject.thing;
  has_tiles_ |= !subject.object;
  if (context_.counting == Counting::skip) return groups_[{}].count;
  charge_steps(context_.work, cost_of_words);
  const bool is_bare =
      thing.kind == Thing::Kind::tile && thing.class_name().empty() && thing.property_count() == 0;
  const Message what = is_bare ? Message() : describe(thing, subject.layer);
  const std::tuple key(what.english(), is_bare ? thing.tileset : "",
                       is_bare ? subject.layer.names.front() : "");
  Group& group = groups_.try_emplace(key, Group{what, coord}).first->second;
  group.first = std::min(group.first, coord);
  if (is_bare) group.tiles.insert(*thing.number);
  return group.count;
}

void UnmatchedThings::warn_of_look_alike(const Subject& subject, Coord coord, Role role) {
  const Message what = describe(subject.thing, subject.layer);
  if (!warned_of_.insert(what.english()).second) return;
  std::string_view word = subject.thing.class_name();
  if (word.empty())
    word = subject.thing.name().empty() ? subject.layer.names[0] : subject.thing.name();
  const Warning warning{{context_.loaded.file},
                        msg::looks_like(what, context_.scene.place_name(coord), noun_for(role)),
                        msg::give_role_or_ignore(excerpt(format("{}=ignore", word)))};
  context_.diagnostics.warn("look-alikes", [&] { return Message(warning.cause); }, warning.hint);
  if (role == Role::key && !context_.loaded.unmatched_key) context_.loaded.unmatched_key = warning;
}

/// In a map without a wall, any kind of tile may be one but those that a start stands on.
void UnmatchedThings::add_bare_tiles(const Layer& layer, const maze::Level& level) {
  std::set<std::uint32_t> floors{0};
  for (const Patch& patch : layer.patches) {
    charge_steps(context_.work, 10 * level.starts.size());
    for (const maze::Cell start : level.starts) {
      const Coord coord = coord_of(level, start);
      if (patch.box.contains(coord)) floors.insert(patch.at(coord));
    }
  }
  Entry& entry =
      entries_.emplace_back(Entry{format("a tile of '{}'", layer.names[0].substr(0, 200))});
  for (const Patch& patch : layer.patches) {
    patch.box.for_each([&](Coord coord) {
      if (!floors.contains(patch.at(coord))) add_cells(entry, Box::of(coord));
    });
  }
}

void UnmatchedThings::add_cells(Entry& entry, const Box& box) {
  const Box& whole = context_.scene.box;
  const Box inside = box & whole;
  if (cell_count_ > maze::max_cells) return;
  cell_count_ += static_cast<std::uint64_t>(inside.area());
  if (cell_count_ > maze::max_cells) {
    context_.diagnostics.warn("unmatched cells", [] { return msg::too_many_unmatched(); });
    return;
  }
  inside.for_each([&](Coord coord) { entry.cells.push_back(whole.index_of(coord)); });
}

void UnmatchedThings::report() {
  maze::Level& level = context_.loaded.level;
  const maze::Grid& grid = level.grid;
  if (!bare_layers_.empty() && !has_walls(grid)) {
    for (const Layer* layer : bare_layers_) {
      if (!matched_layers_.contains(layer)) add_bare_tiles(*layer, level);
    }
  }
  for (const Entry& entry : entries_) {
    // Where a rule picks the walls out of a layer, the rest of it is floor.
    if (matched_layers_.contains(entry.suspect_layer)) continue;
    std::vector<maze::Cell> cells;
    for (const std::uint32_t index : entry.cells) {
      const maze::Cell cell = grid.cell_at(index / grid.columns(), index % grid.columns());
      if (grid[cell] != maze::Tile::wall) cells.push_back(cell);
    }
    std::ranges::sort(cells);
    if (!cells.empty()) level.labels.unmatched.push_back({entry.name, std::move(cells)});
  }
  if (context_.counting == Counting::skip) return;
  for (auto& [key, group] : groups_) {
    if (const auto& [words, tileset, layer] = key; !group.tiles.empty()) {
      const Message numbers = all_of(first_few(group.tiles, 8, std::identity{}));
      group.what = msg::on_layer(msg::some_tiles(group.tiles.size(), numbers, excerpt(tileset)),
                                 excerpt(layer));
    }
    context_.loaded.unmatched.push_back(
        {group.what, context_.scene.place_name(group.first), group.count});
  }
}

}  // namespace fewest::input
