#include "maze/check/policy.hpp"

#include "base/strings.hpp"

namespace fewest::maze {
namespace {

bool names_cell(std::string_view words, const Level& level, Cell cell) {
  const std::string wanted = search::squeezed(words);
  if (wanted == format("{},{}", level.row_label(cell), level.column_label(cell))) return true;
  if (wanted == search::squeezed(place_name(level, cell).english())) return true;
  const auto own = level.labels.names.find(cell);
  if (own != level.labels.names.end() && own->second == words) return true;
  const Tile tile = level.grid[cell];
  return carries_key(tile) && (level.keys[key_of(tile)].name == words ||
                               (is_door(tile) && level.door_label(key_of(tile)) == words));
}

}  // namespace

search::NamesPlace names_of(const Level& level, Cell cell) {
  // A door of several cells goes by any of them.
  return [&level, cell](std::string_view words) {
    const auto names_part = [&](const auto& part) {
      return part.second == cell && names_cell(words, level, part.first);
    };
    return names_cell(words, level, cell) ||
           (level.wide_doors.contains(cell) && std::ranges::any_of(level.wide_doors, names_part));
  };
}

}  // namespace fewest::maze
