// Small maps and projects written in a line, and what they are read as.
#pragma once

#include <string>
#include <string_view>

#include "base/strings.hpp"
#include "input/level_file.hpp"
#include "input/text/write_maze.hpp"

namespace fewest::testing {

using Files = input::MemoryFiles;

/// The tiles 1 to 6 are bare, Wall, Player, Exit, a red Key and an Arrow.
inline constexpr std::string_view tileset = R"(
  <tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilecount="6">
    <tile id="1" type="Wall"/><tile id="2" class="Player"/><tile id="3" type="EXIT"/>
    <tile id="4" type="key"><properties><property name="color" value="red"/></properties></tile>
    <tile id="5" type="Arrow"/>
  </tileset>)";

inline std::string tmx(int columns, int rows, std::string_view body, std::string_view more = "") {
  return format(R"(<map width="{}" height="{}" tilewidth="16" tileheight="16" {}>{}{}</map>)",
                columns, rows, more, tileset, body);
}

inline std::string csv_layer(int columns, int rows, std::string_view csv,
                             std::string_view more = "") {
  return format(R"(<layer width="{}" height="{}" {}><data encoding="csv">{}</data></layer>)",
                columns, rows, more, csv);
}

inline std::string objects(std::string_view body) {
  return format(R"(<objectgroup name="Things">{}</objectgroup>)", body);
}

inline std::string property(std::string_view name, std::string_view value,
                            std::string_view type = "string") {
  return format(R"(<properties><property name="{}" type="{}" value="{}"/></properties>)", name,
                type, value);
}

/// An object that fills the cell x, 0.
inline std::string thing(std::string_view type, int x, std::string_view inside = "") {
  return format(R"(<object id="{}" type="{}" x="{}" y="0" width="16" height="16">{}</object>)",
                x + 1, type, 16 * x, inside);
}

/// `legend` lacks only its version.
inline input::LoadedLevel read(std::string level, std::string_view legend = "", Files files = {}) {
  files.add("level", std::move(level));
  files.add("legend.toml", "version = 1\n" + std::string(legend));
  const input::LevelFile file(files, "level", {.legend = "legend.toml"});
  return file.inspect(file.only_level());
}

/// The rows parted by '/', and then every fault; or the error.
inline std::string seen(std::string level, std::string_view legend = "", const Files& files = {}) {
  try {
    const input::LoadedLevel loaded = read(std::move(level), legend, files);
    std::string rows = input::write_maze(loaded.level);
    rows.pop_back();
    std::ranges::replace(rows, '\n', '/');
    for (const input::InputError& fault : loaded.errors) rows += " ! " + fault.cause().english();
    return rows;
  } catch (const input::InputError& error) {
    return error.what();
  }
}

inline std::string warnings(std::string level, std::string_view legend = "") {
  std::string all;
  for (const input::Warning& warning : read(std::move(level), legend).warnings)
    all += warning.message().english() + "\n";
  return all;
}

}  // namespace fewest::testing

/// Shows both texts where it fails.
#define EXPECT_HOLDS(whole, part) EXPECT_PRED_FORMAT2(::testing::IsSubstring, part, whole)
