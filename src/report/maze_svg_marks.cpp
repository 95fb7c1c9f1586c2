#include "report/maze_svg_marks.hpp"

#include <array>
#include <bit>
#include <string_view>

#include "base/bits.hpp"
#include "base/strings.hpp"
#include "maze/model/level_index.hpp"
#include "report/svg.hpp"

namespace fewest::report::picture {
namespace {

struct Colour {
  std::string_view name;
  std::string_view paint;
};

/// All are light enough for dark letters. Of two with one initial, the first goes to that letter.
constexpr auto palette = std::to_array<Colour>({
    {"yellow", "#ffd84d"},
    {"blue", "#8ecbf7"},
    {"purple", "#c9b4f5"},
    {"green", "#8fdcae"},
    {"orange", "#ffb866"},
    {"pink", "#f7b3d4"},
    {"cyan", "#8ee8e4"},
    {"red", "#ff9489"},
    {"silver", "#d5d9e0"},
    {"brown", "#cfa985"},
    {"gold", "#dcb53c"},
    {"white", "#ffffff"},
});

/// The claims of a key's name on a colour's, from the strongest to the weakest.
enum class Claim : std::uint8_t { same, part, initial, none };

Claim claim_of(std::string_view key, std::string_view colour) {
  if (key == colour) return Claim::same;
  if (key.find(colour) != std::string_view::npos) return Claim::part;
  return key == colour.substr(0, 1) ? Claim::initial : Claim::none;
}

/// By KeyId. The keys in `used` all differ, and one that is named for a colour, or lettered for
/// one, has it.
std::vector<std::string> key_colours(const maze::Level& level, maze::KeySet used) {
  std::vector<std::string> colours(level.keys.size());
  std::array<bool, palette.size()> is_taken{};
  for (const Claim claim : {Claim::same, Claim::part, Claim::initial, Claim::none}) {
    for (const maze::KeyId key : SetBits{used}) {
      const std::string name = lower_case(level.keys[key].name);
      for (std::size_t index = 0; index < palette.size() && colours[key].empty(); ++index) {
        if (is_taken[index] || claim_of(name, palette[index].name) != claim) continue;
        is_taken[index] = true;
        colours[key] = palette[index].paint;
      }
    }
  }
  // Steps of the golden angle keep the hues of the remaining keys apart.
  for (const maze::KeyId key : SetBits{used}) {
    if (colours[key].empty()) colours[key] = format("hsl({}, 45%, 76%)", key * 137 % 360);
  }
  return colours;
}

constexpr std::string_view arch = R"(path d="M-13 14V-3A13 11 0 0 1 13-3V14z")";
constexpr std::string_view unmatched_colour = "#b0207c";

std::string lettering(std::string_view label, std::string_view colour, double size = 16) {
  if (label.size() > 1) size *= label.size() > 2 ? 0.6 : 0.8;
  return format(
      R"(<text y="{:.1f}" font-size="{:.1f}" font-weight="bold" text-anchor="middle" fill="{}">{}</text>)",
      size * 0.34, size, colour, escape_markup(label));
}

std::string outlined(std::string_view shape, std::string_view fill) {
  return format(R"(<{} fill="{}" stroke="{}" stroke-width="1.6"/>)", shape, fill, ink);
}

std::string exit_mark() {
  return outlined(R"(rect x="-12" y="-12" width="24" height="24" rx="2")", "#fff") +
         format(
             R"(<path d="M-12-12h6v24h-6zM0-12h6v24h-6zM-12-6h24v6h-24zM-12 6h24v6h-24z" fill-rule="evenodd" fill="{}"/>)",
             ink);
}

std::string one_way_mark(maze::Direction arrow) {
  constexpr std::array degrees{-90, 90, 180, 0};
  return format(
      R"svg(<path transform="rotate({})" d="M-9-9l8 9l-8 9M1-9l8 9l-8 9" fill="none" stroke="{}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>)svg",
      degrees[static_cast<std::size_t>(arrow)], ink);
}

std::string moved(std::string_view mark, double x, double y, double scale = 1) {
  return format(R"svg(<g transform="translate({} {}) scale({})">{}</g>)svg", x, y, scale, mark);
}

std::string switch_mark(std::string_view label, std::string_view colour) {
  return format(R"(<path d="M0 0L8-11" stroke="{}" stroke-width="2.6"/>)", ink) +
         outlined(R"(circle cx="8" cy="-11" r="3.4")", colour) +
         outlined(R"(rect x="-12" y="-2" width="24" height="16" rx="3")", colour) +
         moved(lettering(label, ink, 14), 0, 6);
}

/// It is a frame, so that a route or a crate on it can be seen.
std::string plate_mark(std::string_view label, std::string_view colour) {
  return outlined(R"(path fill-rule="evenodd" d="M-15-15h30v30h-30zM-11-11h22v22h-22z")", colour) +
         lettering(label, ink, 12);
}

std::string teleport_mark(std::string_view label, bool is_entrance) {
  constexpr std::string_view violet = "#5b34a8";
  return format(
             R"(<path d="M-14 0L-7-12H7L14 0L7 12H-7z" fill="{}" stroke="{}" stroke-width="1.6" stroke-dasharray="{}"/>)",
             is_entrance ? violet : "#fff", violet, is_entrance ? "none" : "3 2") +
         lettering(label, is_entrance ? "#fff" : violet);
}

}  // namespace

std::string place_mark(std::string_view mark, Point centre, double size, std::string_view hint) {
  return format(R"svg(<g transform="translate({:.1f} {:.1f}) scale({:.3g})">{}{}</g>)svg"
                "\n",
                centre.x, centre.y, size / 32,
                hint.empty() ? "" : "<title>" + escape_markup(hint) + "</title>", mark);
}

std::string start_mark(std::string_view label) {
  return format(R"(<circle r="12.5" fill="{}" stroke="#fff" stroke-width="1.5"/>)", ink) +
         (label.empty() ? R"(<path d="M-4-7L7.5 0L-4 7z" fill="#fff"/>)"
                        : lettering(label, "#fff"));
}

std::string fatal_mark() {
  return format(
      R"(<circle r="12" fill="{}" stroke="#fff" stroke-width="2.5"/><path d="M-5-5L5 5M5-5L-5 5" stroke="#fff" stroke-width="3.4" stroke-linecap="round"/>)",
      trap_pen.colour);
}

std::string leg_mark(std::size_t number) {
  return format(R"(<circle r="14" fill="{}" stroke="#fff" stroke-width="2.5"/>)",
                route_pen.colour) +
         lettering(std::to_string(number), "#fff", 20);
}

std::string crate_mark() {
  return outlined(R"(rect x="-10.5" y="-10.5" width="21" height="21" rx="1.5")", "#dca55f") +
         format(
             R"(<path d="M-7-7h14v14h-14zl14 14M7-7l-14 14" fill="none" stroke="{}" stroke-width="1.5"/>)",
             crate_pen.colour);
}

std::string crate_end_mark() {
  return format(
      R"(<rect x="-9" y="-9" width="18" height="18" fill="#dca55f" fill-opacity="0.3" stroke="{}" stroke-width="1.8" stroke-dasharray="3.5 2.5"/>)",
      crate_pen.colour);
}

std::string unmatched_texture() {
  return format(
      R"(<rect x="-14" y="-14" width="28" height="28" fill="{0}" fill-opacity="0.16" stroke="{0}" stroke-width="1.4" stroke-dasharray="4 3"/>)",
      unmatched_colour);
}

std::string unmatched_mark() {
  return format(R"(<circle r="13" fill="{}" stroke="#fff" stroke-width="2.5"/>)",
                unmatched_colour) +
         lettering("?", "#fff", 20);
}

std::string_view texture_of(maze::Tile tile) {
  switch (tile) {
    case maze::Tile::ice:
      return R"(<rect x="-16" y="-16" width="32" height="32" fill="#7cc8f2" opacity="0.35"/><path d="M-9 1L1-9M-6 8L8-6M3 9L9 3" stroke="#6fb0d8" stroke-width="1.2" stroke-linecap="round"/>)";
    case maze::Tile::crumble:
      return R"(<rect x="-15" y="-15" width="30" height="30" fill="#c9a978" opacity="0.4"/><path d="M-13-7L-4-3L0-13M-4-3L2 4L13 1M2 4L-3 13" fill="none" stroke="#8a7350" stroke-width="1.2"/>)";
    case maze::Tile::hole:
      return R"(<circle r="13.5" fill="#9aa0ad"/><circle cy="1.5" r="11.5" fill="#14171f"/>)";
    default: return "";
  }
}

TileMarks::TileMarks(const maze::Level& level) : level_(level), glyphs_(level) {
  const maze::LevelIndex index = index_of(level);
  colours_ = key_colours(level, index.keys | index.doors | level.keys_in_conditions() |
                                    level.dropped_keys() | level.keys_of(maze::Tile::toggle) |
                                    level.keys_of(maze::Tile::plate));
  for (const auto& [cell, needs] : level.conditions) {
    gate_numbers_.try_emplace(written(level, needs), gate_numbers_.size() + 1);
  }
  // From 2 and in reading order, as in a level's text.
  std::size_t number = 2;
  for (const auto& [from, to] : level.teleports) {
    const auto [end, is_new] = teleport_labels_.try_emplace(to, std::to_string(number));
    number += is_new ? 1 : 0;
    teleport_labels_.try_emplace(from, end->second);
  }
}

std::string TileMarks::label(maze::KeyId key) const {
  const char letter = glyphs_.letter_for(key);
  return letter == '?' ? std::to_string(key) : std::string(1, letter);
}

std::string TileMarks::key(maze::KeyId key) const {
  return outlined(R"(circle r="11")", colours_[key]) + lettering(label(key), ink, 15);
}

maze::KeySet TileMarks::keys_at(maze::Cell cell) const {
  maze::KeySet keys = level_.drops.contains(cell) ? level_.drops.at(cell) : 0;
  if (carries_key(level_.grid[cell])) keys |= maze::only(key_of(level_.grid[cell]));
  if (level_.device_keys.contains(cell)) keys |= maze::only(level_.device_keys.at(cell));
  return keys;
}

std::string TileMarks::gate(const maze::Condition& needs) const {
  const maze::KeySet keys = needs.keys();
  const std::string colour = std::has_single_bit(keys) ? colours_[std::countr_zero(keys)] : "#fff";
  const std::size_t number = gate_numbers_.at(written(level_, needs));
  const std::string label = gate_numbers_.size() == 1 ? "if" : format("if{}", number);
  return outlined(arch, colour) + moved(lettering(label, ink, 20), 0, 1.5);
}

std::string TileMarks::drop(maze::KeySet keys) const {
  const auto first = static_cast<maze::KeyId>(std::countr_zero(keys));
  const bool is_of_one = std::has_single_bit(keys);
  return outlined(R"(path d="M-14-11H14L0 14z")", is_of_one ? colours_[first] : "#fff") +
         moved(lettering(is_of_one ? label(first) : "*", ink, 13), 0, -3);
}

/// Of a key, a button or a door.
std::string TileMarks::holder(maze::Tile tile) const {
  const maze::KeyId id = maze::key_of(tile);
  if (maze::is_key(tile)) return key(id);
  std::string letter = label(id);
  if (maze::is_button(tile)) {
    return outlined(R"(path d="M0-15L15 0L0 15L-15 0z")", colours_[id]) +
           lettering(letter, ink, 14);
  }
  letter[0] = upper_case(letter[0]);
  return outlined(arch, colours_[id]) + moved(lettering(letter, ink, 17), 0, 1.5);
}

// Ice and crumbling floor are textures. Another ground shows round the thing that lies on it.
std::string TileMarks::at(maze::Cell cell) const {
  const maze::Tile tile = level_.grid[cell];
  const maze::Tile ground = level_.ground_at(cell);
  if (ground == tile || !texture_of(ground).empty()) return mark_of(tile, cell);
  return mark_of(ground, cell) + moved(mark_of(tile, cell), 7, -7, 0.65);
}

std::string TileMarks::mark_of(maze::Tile tile, maze::Cell cell) const {
  if (carries_key(tile)) {
    const bool drops_too = level_.drops.contains(cell);
    return holder(tile) + (drops_too ? moved(drop(level_.drops.at(cell)), 9, 9, 0.55) : "");
  }
  if (maze::is_one_way(tile)) return one_way_mark(maze::arrow_of(tile));
  const auto device = [&](auto mark) {
    const maze::KeyId id = level_.device_keys.at(cell);
    // A plate that holds no door has no letter, and its key's number would mean nothing.
    const char initial = level_.keys[id].name.front();
    if (glyphs_.letter_for(id) != '?') return mark(label(id), colours_[id]);
    return mark(is_letter(initial) ? std::string(1, initial) : "", colours_[id]);
  };
  switch (tile) {
    case maze::Tile::exit: return exit_mark();
    case maze::Tile::gate: return gate(level_.conditions.at(cell));
    case maze::Tile::drop: return drop(level_.drops.at(cell));
    case maze::Tile::toggle: return device(switch_mark);
    case maze::Tile::plate: return device(plate_mark);
    default: return teleport_mark(teleport_labels_.at(cell), tile == maze::Tile::teleport);
  }
}

}  // namespace fewest::report::picture
