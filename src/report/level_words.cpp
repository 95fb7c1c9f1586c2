#include "report/level_words.hpp"

#include <array>
#include <map>
#include <string>

#include "base/bits.hpp"
#include "base/unicode.hpp"
#include "messages/routes.hpp"

namespace fewest::report {
namespace {

constexpr std::size_t max_things_named = 8;
constexpr std::size_t max_things_placed = 4;

struct LikeThings {
  maze::Cell first = 0;
  std::size_t count = 0;
};

/// In the order in which they first occur.
std::vector<LikeThings> like_things(const maze::Level& level, std::span<const maze::Cell> cells) {
  std::vector<LikeThings> groups;
  std::map<std::string, std::size_t> group_of_name;
  for (const maze::Cell cell : cells) {
    const auto [entry, is_new] =
        group_of_name.try_emplace(thing_name(level, cell).english(), groups.size());
    if (is_new) groups.push_back({cell});
    ++groups[entry->second].count;
  }
  return groups;
}

Message with_key(const maze::Level& level, maze::Tile tile, maze::KeyId key) {
  return msg::then_words(noun_of(tile), printable(level.keys[key].name));
}

/// Of a cell without its key or door.
Message bare_name(const maze::Level& level, maze::Cell cell) {
  const maze::Tile ground = level.ground_at(cell);
  const auto device = level.device_keys.find(cell);
  return device == level.device_keys.end() ? msg::the_thing(noun_of(ground))
                                           : with_key(level, ground, device->second);
}

}  // namespace

Message linked(std::vector<Message> parts, const MessageId<2>& link) {
  Message whole;
  for (Message& part : parts) {
    whole = whole.empty() ? std::move(part) : link(std::move(whole), std::move(part));
  }
  return whole;
}

Message direction_name(maze::Direction direction) {
  constexpr std::array ways{&msg::way_up, &msg::way_down, &msg::way_left, &msg::way_right};
  return (*ways[static_cast<std::size_t>(direction)])();
}

Message key_name(const maze::Level& level, maze::KeyId key) {
  return with_key(level, maze::Tile::first_key, key);
}

Message key_names(const maze::Level& level, maze::KeySet keys) {
  std::vector<Message> names;
  for (const maze::KeyId key : SetBits{keys}) names.push_back(key_name(level, key));
  return all_of(std::move(names));
}

Message door_name(const maze::Level& level, maze::KeyId key) {
  return msg::then_words(noun_of(maze::Tile::first_door), printable(level.door_label(key)));
}

Message tile_name(const maze::Level& level, maze::Cell cell) {
  const maze::Tile tile = level.grid[cell];
  if (is_door(tile)) return door_name(level, key_of(tile));
  if (carries_key(tile)) return with_key(level, tile, key_of(tile));
  if (tile == maze::Tile::gate) {
    return msg::door_that_needs(printable(written(level, level.conditions.at(cell))));
  }
  return bare_name(level, cell);
}

Message thing_name(const maze::Level& level, maze::Cell cell) {
  const auto& names = level.labels.names;
  const auto own = names.find(names.contains(cell) ? cell : level.lock_of(cell));
  if (own == names.end()) return tile_name(level, cell);
  return msg::then_words(tile_name(level, cell), excerpt(own->second));
}

Message ground_name(const maze::Level& level, maze::Cell cell) {
  return level.grounds.contains(cell) ? bare_name(level, cell) : thing_name(level, cell);
}

Message thing_at(const maze::Level& level, maze::Cell cell) {
  return msg::thing_at_place(thing_name(level, cell), place_name(level, cell));
}

Message things_named(const maze::Level& level, std::span<const maze::Cell> cells) {
  return all_of(first_few(like_things(level, cells), max_things_named, [&](LikeThings like) {
    const Message name = thing_name(level, like.first);
    return like.count == 1 ? name : msg::thing_times(name, like.count);
  }));
}

Message things_at(const maze::Level& level, std::span<const maze::Cell> cells) {
  const auto words_for = [&](LikeThings like) {
    if (like.count == 1) return thing_at(level, like.first);
    return msg::things_from(thing_name(level, like.first), like.count,
                            place_name(level, like.first));
  };
  return linked(first_few(like_things(level, cells), max_things_placed, words_for), msg::then_item);
}

}  // namespace fewest::report
