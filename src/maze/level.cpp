#include "maze/level.hpp"

namespace fewest::maze {

Cell Level::lock_of(Cell door) const {
  const auto wide = wide_doors.find(door);
  return wide == wide_doors.end() ? door : wide->second;
}

KeySet Level::held_keys() const {
  KeySet held = 0;
  for (std::size_t key = 0; key < keys.size(); ++key) held |= KeySet{keys[key].held != 0} << key;
  return held;
}

KeySet Level::spent_keys() const {
  KeySet spent = 0;
  for (std::size_t key = 0; key < keys.size(); ++key) spent |= KeySet{keys[key].spent} << key;
  return spent;
}

std::vector<Key> letter_keys() {
  std::vector<Key> keys(26);
  for (std::size_t key = 0; key < keys.size(); ++key) keys[key].name = static_cast<char>('a' + key);
  return keys;
}

}  // namespace fewest::maze
