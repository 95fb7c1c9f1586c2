#include "input/detect.hpp"

#include <algorithm>
#include <filesystem>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "game/parse.hpp"
#include "input/text/lines.hpp"
#include "messages/packs.hpp"

namespace fewest::input {
namespace {

namespace fs = std::filesystem;

bool holds_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](auto part) { return text.find(part) != text.npos; });
}

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](auto part) { return text.starts_with(part); });
}

bool has_map_ending(const fs::path& path) {
  return is_among(path.extension().string(), {".tmx", ".tmj", ".ldtk", ".world"});
}

bool is_named_as_something_else(const fs::path& path) {
  return starts_with_any(lower_case(path.filename().string()),
                         {"readme", "license", "licence", "copying", "changelog", "authors",
                          "cmakelists", "makefile", "requirements", "rules.txt"}) ||
         is_among(path.extension().string(), {".tsx", ".tsj", ".tx", ".tj", ".ldtkl", ".toml",
                                              ".md", ".svg", ".html", ".out"});
}

/// Cells side by side, or with a blank between each two, or with blanks for floor among walls.
bool looks_like_a_row(std::string_view line) {
  if (line.find_first_of(" \t") == line.npos) return true;
  if (holds_only(line, "0123456789 \t")) return true;
  const auto plain = std::ranges::count_if(
      line, [](char cell) { return cell == '#' || cell == '.' || cell == ' ' || cell == '\t'; });
  return 2 * static_cast<std::size_t>(plain) + 1 >= line.size() || line.front() == line.back();
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!(text = trimmed(text)).empty()) lines.push_back(trimmed(take_line(text)));
  return lines;
}

/// A file that is named like a text level gets the benefit of the doubt.
bool looks_like_a_grid(const fs::path& path, std::string_view head) {
  if (head.find('\0') != head.npos) return false;
  const auto lines = lines_of(head);
  const auto rows = static_cast<std::size_t>(std::ranges::count_if(lines, looks_like_a_row));
  const std::string ending = path.extension().string();
  if (is_among(ending, {".maze", ".level", ".lvl", ".grid"})) return true;
  if (is_among(ending, {"", ".txt", ".text", ".in", ".map"})) return 2 * rows >= lines.size();
  if (is_among(ending, {".csv", ".tsv"})) {
    // A table of data has numbers and words where a maze has floor and wall.
    return holds_any(head, {",#,", ";#;", "\t#\t", ",.,", ";.;", "\t.\t"});
  }
  return rows == lines.size() && rows >= 2 && lines[rows - 1].size() == lines[rows - 2].size() &&
         !holds_any(head, {",", ";", "\t"});
}

}  // namespace

bool looks_like_sokoban(std::string_view text) {
  constexpr std::string_view cells = " -_.$*@+";
  for (std::size_t at = text.find('$'); at != text.npos; at = text.find('$', at)) {
    const std::size_t left = text.find_last_not_of(cells, at);
    at = text.find_first_not_of(cells, at);
    if (left != text.npos && at != text.npos && text[left] == '#' && text[at] == '#')
      return holds_any(text, {"@", "+"});
  }
  return false;
}

bool is_slc(std::string_view text) {
  return trimmed(text).starts_with('<') && holds_any(text.substr(0, 4096), {"<SokobanLevels"});
}

Syntax syntax_of(const Source& source) {
  if (game::is_game(source.text)) return Syntax::game;
  if (is_among(fs::path(source.name).extension().string(), {".xsb", ".sok", ".slc"}) ||
      is_slc(source.text))
    return Syntax::sokoban;
  const std::string_view text = trimmed(source.text);
  // Without its content, as after a checkout that lacks Git LFS, a map is still no text grid.
  if ((text.empty() || text.starts_with("version https:")) && has_map_ending(source.name)) {
    return source.name.ends_with(".tmx") ? Syntax::xml : Syntax::json;
  }
  if (text.starts_with('<')) {
    const bool xml = starts_with_any(text, {"<?xml", "<!--", "<!DOCTYPE", "<map ", "<map>",
                                            "<map\n", "<map\r", "<map\t", "<tileset", "<template"});
    if (xml || has_map_ending(source.name)) return Syntax::xml;
  } else if (text.starts_with('{')) {
    const bool json = starts_with_any(trimmed(text.substr(1)), {"\"", "//", "/*"});
    const bool is_named_so =
        source.name.ends_with(".json") || source.name.ends_with(".tiled-project");
    if (json || has_map_ending(source.name) || is_named_so) return Syntax::json;
  } else if (starts_with_any(text, {"// ", "/* "}) && holds_any(text, {"\":"})) {
    return Syntax::json;
  }
  return Syntax::grid;
}

bool is_editors_json(const Source& source) {
  return has_map_ending(source.name) ||
         holds_any(source.text, {"\"tilewidth\"", "\"tiledversion\"", "\"tilelayer\"",
                                 "\"jsonVersion\"", "\"layerInstances\"", "\"pxWid\""});
}

void refuse_unreadable(const Source& source) {
  const std::string_view head = std::string_view(source.text).substr(0, 256);
  Message kind;
  if (starts_with_any(head, {"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a"})) {
    kind = msg::a_picture();
  } else if (starts_with_any(head, {"[gd_scene", "[gd_resource"})) {
    kind = msg::a_scene_of("Godot");
  } else if (head.starts_with("%YAML") && holds_any(head, {"unity3d"})) {
    kind = msg::a_scene_of("Unity");
  } else if (head.find(std::string_view("\0\0", 2)) != head.npos) {
    kind = msg::a_binary_file();
  } else {
    return;
  }
  throw InputError({source.name}, msg::cannot_be_read_as_level(kind), msg::see_json_form());
}

bool is_legend_or_pars(const Source& head) {
  const fs::path path = head.name;
  const auto gives_version = [](std::string_view line) {
    std::string squeezed(line.substr(0, line.find('#')));
    std::erase(squeezed, ' ');
    return squeezed == "version=1";
  };
  return path.filename() == "fewest.toml" ||
         (path.extension() == ".toml" && std::ranges::any_of(lines_of(head.text), gives_version));
}

bool is_backup(std::string_view name) {
  const fs::path path(name);
  return is_among(name, {"backup", "backups"}) || name.ends_with('~') ||
         (name.starts_with('#') && name.ends_with('#')) ||
         is_among(path.extension().string(), {".bak", ".orig"}) ||
         is_among(path.stem().extension().string(), {".backup", ".crash"});
}

bool looks_like_a_level(const Source& head) {
  const fs::path path = head.name;
  if (is_named_as_something_else(path)) return false;
  if (has_map_ending(path)) return true;
  switch (syntax_of(head)) {
    case Syntax::xml: return holds_any(head.text, {"<map"}) && holds_any(head.text, {"tilewidth"});
    case Syntax::json:
      return holds_any(head.text, {"\"jsonVersion\""}) ||
             (holds_any(head.text, {"\"layers\""}) &&
              holds_any(head.text,
                        {"\"infinite\"", "\"orientation\"", "\"tilewidth\"", "\"data\""}));
    case Syntax::sokoban:
    case Syntax::game: return true;
    case Syntax::grid: break;
  }
  return looks_like_a_grid(path, head.text);
}

}  // namespace fewest::input
