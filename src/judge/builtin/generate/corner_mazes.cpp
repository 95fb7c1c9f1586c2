#include <algorithm>
#include <array>
#include <span>

#include "judge/builtin/generate/mazes.hpp"

namespace fewest::judge {
namespace {

constexpr auto for_any_goal = std::to_array<std::string_view>({
    "01",           // one move, to the very edge
    "0#1",          // no way, unless an index wraps round
    "0#/#1",        // nor by a diagonal, nor from one row's end to the next
    "0../1..",      // depth first goes the long way
    "0../##./1..",  // every direction, and away from the exit first
    "1A0",          // a door with no key
    "0aB1",         // another door's key
    "0Aa1",         // a key behind its own door
    "1A0a",         // back over the start, with a new key
    "10a",          // a key that is not needed
    "1BA0ab",       // back over a key, which must not be lost or counted again
    "1B0aAb",       // back through a door
    "a0bAB1",       // the first key is kept when the second is taken
    "b0.aA1",       // the nearest key is of no use
    "0a/b./BA/#1",  // keys found on different paths do not add up
    "0a/b./AB/1.",  // as many keys, or a larger mask, are not the same keys
    "0A1/a#./...",  // the key makes a short cut
    "0A1/.../a..",  // the key is not worth fetching
});

constexpr auto for_exits = std::to_array<std::string_view>({
    "a0b/#A#/#B#/#1#",  // a door that one path has opened is still shut for another
    "1.0..1",           // the nearer of two exits
    "1#0.1",            // the nearer is walled off
    "1A0...1",          // or locked
    "1...0aA1",         // or locked, and still the nearer
    "0aAA1",            // a key opens many doors
    "0aaA1",            // a key lies in many places
    "0aaB1",            // twice a is not b
    "a0..aA1",          // the nearer of two like keys is the worse
    "0a1A1",            // the first exit ends the walk
});

constexpr auto for_all_keys = std::to_array<std::string_view>({
    "0Aa/...",         // the shortest way to a key is locked, and a longer one is not
    "0Ab/.#./a..",     // the best way between two keys changes as doors open
    "a0Ab/#.#./#...",  // a locked way is worth waiting for
    "B0#./..b./aA.c",  // a door that one path has opened is still shut for another
    "b.0a...c",        // the nearest key first is not the best order
    "0ab",             // a key on the way to another
    "0aAb",            // and that opens the way to it
    "a0Bc/#b##",       // the order decides where the walk ends
});

/// The first letters, the last, the first in reverse, or any: an order among letters can matter.
std::string letters_for(unsigned variant, const MazeStyle& style, Random& random) {
  constexpr int max_letters_in_a_corner = 3;
  std::string keys(alphabet.substr(0, style.letters()));
  switch (variant % 4) {
    case 0: break;
    case 1: std::rotate(keys.begin(), keys.end() - 2, keys.end()); break;
    case 2: std::reverse(keys.begin(), keys.begin() + max_letters_in_a_corner); break;
    default: random.shuffle(keys);
  }
  return keys;
}

void add_orientations(std::vector<CharGrid>& drafts, std::span<const std::string_view> motifs,
                      const MazeStyle& style, Random& random) {
  for (const std::string_view rows : motifs) {
    const CharGrid motif(rows);
    unsigned variant = 0;
    for (unsigned orientation = 0; orientation < 8; ++orientation) {
      if (motif.rows == 1 && (orientation & 2U)) continue;
      drafts.push_back(motif.oriented(orientation));
      drafts.back().rename(letters_for(variant++ + orientation / 4 * motif.rows, style, random));
    }
  }
}

/// Each letter opens its door, and all the others together do not.
void add_each_letter(std::vector<CharGrid>& drafts, const MazeStyle& style) {
  for (int letter = 0; letter < style.letters(); ++letter) {
    std::string others(alphabet.substr(0, style.letters()));
    others.erase(letter, 1);
    drafts.emplace_back(std::string{'1', door_for(letter), '0', key_for(letter)});
    drafts.emplace_back('0' + others + door_for(letter) + '1');
  }
}

}  // namespace

std::vector<Case> corner_mazes(const MazeStyle& style, Random& random) {
  const bool collects = style.objective == MazeStyle::Objective::all_keys;
  std::vector<CharGrid> drafts;
  if (collects) add_orientations(drafts, for_all_keys, style, random);
  add_orientations(drafts, for_any_goal, style, random);
  if (!collects) {
    add_orientations(drafts, for_exits, style, random);
    add_each_letter(drafts, style);
  }
  std::vector<Case> cases;
  cases.reserve(drafts.size());
  for (const CharGrid& draft : drafts) cases.push_back(fit_to_style(draft, style, random));
  return cases;
}

}  // namespace fewest::judge
