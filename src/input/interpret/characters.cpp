// Lays a scene's text on the grid. A character whose tile says all about it is
// written there at once, which keeps a huge grid fast. Any other claims its cell, as an editor's
// things do, and so does one that a rule names by position.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cstring>
#include <map>
#include <tuple>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/interpret/context.hpp"
#include "input/text/ambiguities.hpp"
#include "messages/common.hpp"
#include "messages/packs.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {
namespace {

using maze::Tile;

/// Sixteen bytes are one vector on every x86-64 and Arm machine.
using Block = std::array<std::uint8_t, 16>;

/// Translates whole blocks for as long as they hold only the two codes of terrain, and gives the
/// number of their cells. Compilers vectorise the inner loop.
std::size_t translate_terrain(std::string_view codes, Tile* tiles, std::uint8_t floor,
                              std::uint8_t wall) {
  static_assert(maze::code_of(Tile::floor) == 0 && maze::code_of(Tile::wall) == 1);
  std::size_t done = 0;
  for (; done + sizeof(Block) <= codes.size(); done += sizeof(Block)) {
    Block bytes;
    Block walls;
    Block others;
    std::memcpy(bytes.data(), &codes[done], sizeof bytes);
    for (std::size_t at = 0; at < bytes.size(); ++at) {
      walls[at] = bytes[at] == wall ? 1 : 0;
      others[at] = walls[at] ^ (bytes[at] == floor ? 0 : 1);
    }
    std::array<std::uint64_t, 2> halves{};
    std::memcpy(halves.data(), others.data(), sizeof others);
    if ((halves[0] | halves[1]) != 0) break;
    std::memcpy(&tiles[done], walls.data(), sizeof walls);
  }
  return done;
}

/// Whether the code stands at every second place of the row, as a separator would.
bool alternates(std::string_view row, char code) {
  const std::size_t first = row.find(code);
  if (first > 1 || row.size() < 5) return false;
  for (std::size_t at = first; at < row.size(); ++at) {
    if ((row[at] == code) != ((at - first) % 2 == 0)) return false;
  }
  return true;
}

/// The error for a cell that no rule has a role for.
InputError unknown_cell(const Scene& scene, Coord coord) {
  const TextGrid& text = *scene.text;
  const char code = text.row(coord.y)[coord.x];
  const char32_t character = text.character_of(code);
  const std::string written = text.spelling_of(code);
  const Place place = text.place_of(coord);
  if (character == empty_cell) {
    return {place, msg::empty_cell(),
            msg::with_hint(msg::write_dot_for_floor(),
                           scene.hint_or(msg::if_empty_is_floor(as_in("empty=floor"))))};
  }
  if (character == word_cell && scene.is_in_pack)
    return {place, msg::tile_without_role(excerpt(written)),
            msg::give_a_role(as_in(written + "=wall"))};
  if (character == word_cell) {
    return {place, msg::not_one_cell(excerpt(written)),
            msg::with_hint(msg::write_one_character_a_cell(),
                           scene.hint_or(msg::if_space_is_cell(as_in("space=floor"))))};
  }
  const bool is_garbled = character == replacement_character || character == 0;
  const std::string number =
      character < 0x80 || is_garbled ? "" : format(" (U+{:04X})", std::uint32_t{character});
  const Message cause = msg::unknown_character(excerpt(written) + number);
  if (is_garbled) return {place, cause, msg::save_as_utf8()};
  if (character == ' ')
    return {place, cause, scene.hint_or(msg::give_space_a_role(as_in("space=floor")))};
  if (printable(written) != written || is_blank(character)) return {place, cause, msg::remove_it()};
  const auto& hint =
      alternates(text.row(coord.y), code) ? msg::separator_or_cell : msg::give_a_role;
  return {place, cause, scene.hint_or(hint(as_in(written + "=wall")))};
}

class CharacterPainter {
 public:
  explicit CharacterPainter(Context& context)
      : context_(context), scene_(context.scene), text_(*scene_.text), notation_(context.rules) {
    tiles_.fill(not_known);
    occurrences_.reserve(64);
    if (scene_.format == Scene::Format::text) context.loaded.level.keys = maze::letter_keys();
    for (std::uint32_t index = 0; index < context.rules.size(); ++index) {
      const Rule& rule = context.rules[index];
      for (const Coord coord : context.matcher.coords_of(index)) single_out(coord, rule);
      has_given_exit_ |= rule.is_given() && rule.role == Role::exit;
      // An option may name a key that this level lacks.
      if (has_key(rule.role) && !rule.is_built_in()) key_of(rule, 0);
    }
  }

  void paint() {
    const Box& box = scene_.box;
    auto single = singled_out_.begin();
    for (Coord coord{box.top}; coord.y < box.bottom; ++coord.y) {
      const std::int64_t right = std::min<std::int64_t>(box.right, std::ssize(text_.row(coord.y)));
      for (coord.x = box.left; single != singled_out_.end() && single->first.y == coord.y;
           ++single) {
        paint_run(coord, single->first.x);
        paint_cell(single->first, single->second, true);
        coord.x = single->first.x + 1;
      }
      paint_run(coord, right);
    }
    add_idle_terms();
    report();
  }

 private:
  /// A teleport always needs more than storing, so its tile is free to mean "look it up".
  static constexpr Tile not_known = Tile::teleport;

  void single_out(Coord coord, const Rule& rule) {
    if (!scene_.box.contains(coord) ||
        text_.row(coord.y).size() <= static_cast<std::size_t>(coord.x))
      return;
    const Rule*& chosen = singled_out_[coord];
    if (!chosen && rule.selects(text_.cell_at(coord))) chosen = &rule;
  }

  /// Paints a row from `first` up to the column `end`.
  void paint_run(Coord first, std::int64_t end) {
    if (end <= first.x) return;
    const std::string_view codes = text_.row(first.y).substr(first.x, end - first.x);
    Tile* const tiles = &context_.tile_at(first);
    for (std::size_t at = 0; at < codes.size();) {
      if (floor_ && wall_) at += translate_terrain(codes.substr(at), &tiles[at], *floor_, *wall_);
      for (const std::size_t to = std::min(at + sizeof(Block), codes.size()); at < to; ++at) {
        const Tile tile = tiles_[static_cast<TextGrid::Code>(codes[at])];
        tiles[at] = tile;
        if (tile == not_known)
          paint_cell({first.y, first.x + static_cast<std::int64_t>(at)}, nullptr, false);
      }
    }
  }

  /// `rule` is null unless one selects the cell by its position as well as its character.
  void paint_cell(Coord coord, const Rule* rule, bool is_singled_out) {
    const auto code = static_cast<TextGrid::Code>(text_.row(coord.y)[coord.x]);
    const char32_t character = text_.character_of(code);
    Tile& tile = context_.tile_at(coord) = Tile::floor;
    if (!rule) {
      rule = notation_.rule_for(text_.cell_at(coord));
      if (!has_met_[code]) meet(character, coord, rule);
      has_met_[code] = true;
      if (!rule) return;
    }
    const auto index = static_cast<std::uint32_t>(rule - context_.rules.data());
    ++context_.matches[index];
    if (rule->further.empty() &&
        (is_background(rule->role) || (!is_singled_out && tile_says_all(*rule)))) {
      tile = tile_for(rule->role, has_key(rule->role) ? key_of(*rule, character) : 0);
      if (!is_singled_out && context_.counting == Counting::skip) remember(code, tile);
      return;
    }
    // A button that is written as a character sits in a wall.
    if (rule->role == Role::button && rule->further.empty()) tile = Tile::wall;
    const auto [piece, is_new] = pieces_.try_emplace({index, code});
    if (is_new)
      piece->second =
          context_.add_piece({index, rule->role, piece_name(*rule, text_.cell_at(coord))});
    context_.claim(coord, piece->second);
  }

  void meet(char32_t character, Coord coord, const Rule* rule) {
    occurrences_.push_back({character, coord});
    if (!rule) context_.diagnostics.fail([&] { return unknown_cell(scene_, coord); });
    context_.loaded.starts_at_sign |= character == '@' && notation_.gives(character, Role::start);
  }

  bool tile_says_all(const Rule& rule) const {
    return is_tile(rule.role) && rule.role != Role::teleport && !is_device(rule.role) &&
           rule.needs.empty() && rule.drops.empty() && !rule.join &&
           !(rule.role == Role::exit && has_given_exit_);
  }

  void remember(TextGrid::Code code, Tile tile) {
    tiles_[code] = tile;
    if (tile == Tile::floor && !floor_) floor_ = code;
    if (tile == Tile::wall && !wall_) wall_ = code;
  }

  /// A teleport without a name, and a built-in key or door, goes by its character.
  std::string_view piece_name(const Rule& rule, const WrittenCell& tile) {
    const bool by_character =
        rule.role == Role::teleport || (has_key(rule.role) && rule.is_built_in());
    if (!rule.name.empty() || !by_character) return rule.name;
    return scene_.words.emplace_back(tile_name(tile));
  }

  maze::KeyId key_of(const Rule& rule, char32_t character) {
    if (rule.is_built_in() && rule.name.empty())
      return static_cast<maze::KeyId>(lower_case(static_cast<char>(character)) - 'a');
    const std::string_view name = rule.name.empty() ? plain_name : rule.name;
    if (const auto key = add_key(context_.loaded.level, name)) return *key;
    rule.fail(msg::key_past_limit(excerpt(name), maze::max_keys), msg::name_keys_by_letters());
  }

  /// The names in a rule are checked even if the level has none of its characters.
  void add_idle_terms() {
    for (std::uint32_t index = 0; index < context_.rules.size(); ++index) {
      const Rule& rule = context_.rules[index];
      if (rule.is_pin() || (rule.needs.empty() && rule.drops.empty())) continue;
      if (context_.matches[index] == 0) context_.add_piece({index, rule.role, rule.name});
    }
  }

  /// A stray character is the likeliest reason for a row of the wrong length, and the first fault
  /// in a file for the later ones.
  void report() {
    std::vector<InputError>& errors = context_.loaded.errors;
    for (const InputError& error : scene_.errors) {
      const auto is_later = [&](const InputError& other) {
        return std::tie(other.place().line, other.place().column) >
               std::tie(error.place().line, error.place().column);
      };
      errors.insert(std::ranges::find_if(errors, is_later), error);
    }
    if (scene_.format != Scene::Format::text || !scene_.assumed(Topic::characters).empty()) return;
    for (Ambiguity& ambiguity : ambiguous_characters(scene_, notation_, occurrences_))
      context_.diagnostics.read_two_ways(std::move(ambiguity));
  }

  Context& context_;
  Scene& scene_;
  const TextGrid& text_;
  Notation notation_;
  bool has_given_exit_ = false;
  /// The cells that rules name by position, each with the rule that also names its character.
  std::map<Coord, const Rule*> singled_out_;
  /// By code, the tile that says all about it.
  std::array<Tile, 256> tiles_{};
  std::optional<TextGrid::Code> floor_, wall_;
  std::bitset<256> has_met_;
  std::vector<Occurrence> occurrences_;
  /// By rule and code.
  std::map<std::pair<std::uint32_t, TextGrid::Code>, std::uint32_t> pieces_;
};

}  // namespace

void paint_characters(Context& context) {
  const Scene& scene = context.scene;
  assert(scene.text);
  if (scene.box.empty())
    throw InputError(scene.place(), msg::no_maze(), scene.hint_or(msg::give_rows()));
  context.loaded.level.grid = {static_cast<std::uint32_t>(scene.box.rows()),
                               static_cast<std::uint32_t>(scene.box.columns())};
  CharacterPainter(context).paint();
}

}  // namespace fewest::input
