#include "input/policy.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "messages/common.hpp"
#include "messages/levels.hpp"

namespace fewest::input {
namespace {

/// Nothing for a finding of the other kind of puzzle, since a folder may hold both.
template <class Kind>
std::optional<Kind> finding_named(std::string_view name, const auto& names, std::string_view origin,
                                  const Place& source) {
  const auto found = std::find(names.begin(), names.end(), name) - names.begin();
  if (found != std::ssize(names)) return static_cast<Kind>(found);
  std::vector<Message> all(maze::finding_names.begin(), maze::finding_names.end());
  for (const std::string_view other : game::finding_names) {
    if (std::ranges::count(all, Message(other)) == 0) all.emplace_back(other);
  }
  if (std::ranges::count(all, Message(name)) != 0) return std::nullopt;
  throw InputError(source, msg::no_such_finding(origin, excerpt(name)), msg::choose(one_of(all)));
}

/// So that "x=4, y=3", "x 4, y 3" and "x4,y3" are one place.
std::string squeezed(std::string_view place) {
  std::string rest(place);
  std::erase_if(rest, [](char letter) { return letter == ' ' || letter == '='; });
  return rest;
}

bool names_cell(std::string_view place, const maze::Level& level, maze::Cell cell) {
  const std::string wanted = squeezed(place);
  if (wanted == format("{},{}", level.row_label(cell), level.column_label(cell))) return true;
  if (wanted == squeezed(maze::place_name(level, cell).english())) return true;
  const auto own = level.labels.names.find(cell);
  if (own != level.labels.names.end() && own->second == place) return true;
  const maze::Tile tile = level.grid[cell];
  return carries_key(tile) && (level.keys[key_of(tile)].name == place ||
                               (is_door(tile) && level.door_label(key_of(tile)) == place));
}

/// A door of several cells goes by any of them.
bool names_place(std::string_view place, const maze::Level& level, maze::Cell cell) {
  return names_cell(place, level, cell) ||
         (level.wide_doors.contains(cell) &&
          std::any_of(level.wide_doors.begin(), level.wide_doors.end(), [&](const auto& part) {
            return part.second == cell && names_cell(place, level, part.first);
          }));
}

/// What follows the colon, or nothing if there is none.
std::optional<std::string> place_in(std::string_view rule, std::string_view origin,
                                    const Place& source) {
  const std::size_t colon = rule.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  if (squeezed(rule.substr(colon + 1)).empty()) {
    throw InputError(source, msg::allowance_lacks_place(origin, excerpt(rule)),
                     msg::write_allowance(rule.substr(0, colon)));
  }
  return std::string(rule.substr(colon + 1));
}

}  // namespace

void allow(maze::Policy& policy, std::string_view rule, std::string_view origin,
           const Place& source) {
  const auto kind = finding_named<maze::FindingKind>(rule.substr(0, rule.find(':')),
                                                     maze::finding_names, origin, source);
  const std::optional<std::string> place = place_in(rule, origin, source);
  if (!kind) return;
  if (!place) return policy.allow(*kind, nullptr);
  policy.allow(*kind, [place](const maze::Level& level, maze::Cell cell) {
    return names_place(*place, level, cell);
  });
}

void allow(game::Policy& policy, std::string_view rule, std::string_view origin,
           const Place& source) {
  const auto kind = finding_named<game::FindingKind>(rule.substr(0, rule.find(':')),
                                                     game::finding_names, origin, source);
  const std::string place = squeezed(place_in(rule, origin, source).value_or("0"));
  game::Line line = 0;
  const char* const end = place.data() + place.size();
  const auto number = std::from_chars(place.data(), end, line);
  if (kind && number.ptr == end && number.ec == std::errc{}) policy.allowed.emplace(*kind, line);
}

void deny(maze::Policy& policy, std::string_view name, std::string_view origin) {
  if (const auto kind = finding_named<maze::FindingKind>(name, maze::finding_names, origin, {}))
    policy.deny(*kind);
}

void deny(game::Policy& policy, std::string_view name, std::string_view origin) {
  if (const auto kind = finding_named<game::FindingKind>(name, game::finding_names, origin, {}))
    policy.denied.insert(*kind);
}

}  // namespace fewest::input
