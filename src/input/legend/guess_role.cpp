#include "input/legend/guess_role.hpp"

#include <algorithm>
#include <vector>

#include "base/strings.hpp"

namespace fewest::input {
namespace {

/// Words part at anything but a letter, and where a capital follows a small letter: "KeyA" and
/// "red_door" hold two, "monkey" one.
std::vector<std::string_view> words_in_name(std::string_view name) {
  name = name.substr(0, 64);
  std::vector<std::string_view> words;
  for (std::size_t start = 0, end = 0; start < name.size(); start = std::max(end, start + 1)) {
    for (end = start; end < name.size() && is_letter(name[end]); ++end) {
      if (end > start && is_lower(name[end - 1]) && is_upper(name[end])) break;
    }
    if (end > start) words.push_back(name.substr(start, end - start));
  }
  return words;
}

}  // namespace

std::optional<Role> guess_role(std::string_view name) {
  const std::vector<std::string_view> words = words_in_name(name);
  if (words.empty()) return std::nullopt;
  // A "DoorKey" is a key, and "door_a" a door.
  std::optional<Role> lock;
  for (const std::string_view word : words) {
    if (is_among(word, {"key", "keys", "keycard"})) lock = Role::key;
    if (is_among(word, {"door", "doors", "gate", "gates"})) lock = Role::door;
  }
  if (lock) return lock;
  // A "StoneWall" is a wall, but a "WallTorch" is not.
  const std::string_view last = words.back();
  if (is_among(last, {"wall", "walls", "solid", "collision", "collisions", "collider", "collides",
                      "blocked", "obstacle", "obstacles"}))
    return Role::wall;
  if (is_among(last, {"floor", "floors", "ground", "grass", "path", "road", "walkable", "empty"}))
    return Role::floor;
  if (is_among(last, {"exit", "goal", "finish", "flag"})) return Role::exit;
  const bool is_player = is_among(words.front(), {"player", "hero"});
  if (is_player || (words.size() == 1 && is_among(last, {"start", "spawn"}))) return Role::start;
  return std::nullopt;
}

std::optional<Role> guess_role(const Property& property) {
  const auto by_value = guess_role(property.value);
  return by_value ? by_value : guess_role(property.name);
}

std::optional<Role> guess_role(const Thing& thing) {
  std::optional<Role> guess = guess_role(thing.class_name());
  if (!guess) guess = guess_role(thing.name());
  // Grass with a collision shape is no floor.
  for (const Property* property : thing.own_properties()) {
    if (guess && guess != Role::floor) break;
    if (const auto by_property = guess_role(*property)) guess = by_property;
  }
  return guess;
}

std::string qualifier_in(std::string_view name) {
  std::string rest = lower_case(name.substr(0, 64));
  for (const std::string_view word : words_in_name(name)) {
    if (guess_role(word)) rest.replace(word.data() - name.data(), word.size(), word.size(), ' ');
  }
  std::erase_if(rest, [](char byte) { return byte == ' ' || byte == '_' || byte == '-'; });
  return rest;
}

}  // namespace fewest::input
