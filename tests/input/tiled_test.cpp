#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <random>

#include "input/maps.hpp"

namespace fewest::testing {
namespace {

constexpr std::string_view arrows = R"(rule = { class = "Arrow", role = "right" })";

std::string data_layer(std::string_view attributes, std::string_view data) {
  return tmx(2, 1,
             format(R"(<layer width="2" height="1"><data {}>{}</data></layer>)", attributes, data));
}

TEST(Tiled, ReadsClassesInAnyLetterCaseAndBothSpellings) {
  EXPECT_EQ(seen(tmx(3, 2, csv_layer(3, 2, "2,3,1,\r\n5,0,4"))), "#0./r.1");
}

TEST(Tiled, ReadsAnyCsvAsOneNumberAtATime) {
  std::mt19937_64 random(1);
  const std::string big = R"(<tileset firstgid="7" name="big"/>)";
  for (int round = 0; round < 200; ++round) {
    const int columns = std::array{1, 3, 50, 75, 150}[round % 5];
    std::string csv;
    std::string expected;
    for (int cell = 0; cell < 150; ++cell) {
      const std::uint64_t digits = random() % (round % 2 == 0 ? 4 : 8);
      const auto tile = random() % static_cast<std::uint64_t>(std::pow(10, digits + 1));
      csv += std::to_string(tile + 7) + (random() % 20 == 0 ? ",\n " : ",");
      if (cell != 0 && cell % columns == 0) expected += '/';
      expected += tile % 10 == 3 ? '#' : '.';
    }
    ASSERT_EQ(seen(tmx(columns, 150 / columns, big + csv_layer(columns, 150 / columns, csv)),
                   R"(rule = { tile = "*3", role = "wall" })"),
              expected)
        << csv;
  }
}

TEST(Tiled, FindsAStrayCharacterAnywhereInALongCsv) {
  std::string csv;
  for (int cell = 0; cell < 100; ++cell) csv += "1,";
  for (std::size_t at = 0; at < csv.size(); at += 2) {
    for (const char stray : {',', ':', '-', 'q'}) {
      std::string broken = csv;
      broken[at] = stray;
      ASSERT_PRED_FORMAT2(::testing::IsSubstring, "is not a tile's number",
                          seen(tmx(100, 1, csv_layer(100, 1, broken))));
    }
  }
}

TEST(Tiled, PaintsWideLayersAsOneCellAtATime) {
  std::mt19937_64 random(1);
  // Mostly none or bare, and now and then a wall, a flipped wall or an exit.
  constexpr std::array<std::uint32_t, 8> tiles{0, 1, 0, 1, 2, 2, 0x80000002, 4};
  for (int round = 0; round < 100; ++round) {
    const int columns = 30 + round;
    std::string expected(columns, '.');
    std::string layers;
    for (int layer = 0; layer < 2; ++layer) {
      const int shift = static_cast<int>(random() % 5) - 2;
      std::string csv;
      for (int x = shift; x < columns + shift; ++x) {
        const bool is_inside = x >= 0 && x < columns;
        std::uint32_t tile = tiles[random() % (random() % 16 == 0 ? 8 : 5)];
        if (tile == 4 && (layer == 0 || !is_inside)) tile = 0;
        csv += std::to_string(tile) + ",";
        if (is_inside && (tile & 0xFFU) > 1) expected[x] = tile == 4 ? '1' : '#';
      }
      layers += csv_layer(columns, 1, csv, format(R"(offsetx="{}")", 16 * shift));
    }
    ASSERT_EQ(seen(tmx(columns, 1, layers)), expected) << layers;
  }
}

TEST(Tiled, ReadsBase64WithBlanksInsideAndXmlTiles) {
  EXPECT_EQ(seen(data_layer(R"(encoding="base64")", "\n AgAA\r\n AA MAAAA=\n")), "#0");
  EXPECT_EQ(seen(data_layer("", R"(<tile/><tile gid="2"/>)")), ".#");
}

TEST(Tiled, NamesWhatIsWrongWithTileData) {
  EXPECT_HOLDS(seen(data_layer(R"(encoding="csv")", "1,\n x")), "level:7:2: 'x' is not a tile's");
  EXPECT_HOLDS(seen(data_layer(R"(encoding="csv")", "1,4294967296")), "is not a tile's number");
  EXPECT_HOLDS(seen(data_layer(R"(encoding="csv")", "1")), "holds 1 tile, but");
  EXPECT_HOLDS(seen(data_layer(R"(encoding="csv")", "1,1,1")), "holds more tiles");
  EXPECT_HOLDS(seen(data_layer(R"(encoding="csv")", "1,7")), "tile 7 is used here, but is in none");
  EXPECT_HOLDS(seen(data_layer(R"(encoding="base64")", "AgAA!AMAAAA=")), "Base64 is broken by '!'");
  EXPECT_HOLDS(seen(data_layer(R"(encoding="base64")", "AgAAAAMA")), "holds 6 bytes");
  EXPECT_HOLDS(seen(data_layer(R"(encoding="base64")", "AgAAAA==")), "holds 1 tile, but");
  EXPECT_HOLDS(seen(data_layer(R"(encoding="base64")", "AgAAAAMAAAAA")), "holds more tiles");
  EXPECT_HOLDS(seen(data_layer(R"(encoding="base64")", "AgAAAAMAA")), "Base64 is cut short");
  EXPECT_HOLDS(seen(data_layer(R"(encoding="base64" compression="zlib")", "AgAA")),
               "not whole zlib");
  EXPECT_HOLDS(seen(data_layer(R"(encoding="base64" compression="zstd")", "AgAA")),
               "not whole zstd");
  EXPECT_HOLDS(seen(data_layer(R"(encoding="base64" compression="lzma")", "AgAA")),
               "'lzma' is not");
  EXPECT_HOLDS(seen(data_layer(R"(encoding="hex")", "00")), "'hex' is not");
}

TEST(Tiled, ClearsAllFourFlagsOnTilesAndObjects) {
  EXPECT_EQ(seen(tmx(3, 1,
                     csv_layer(3, 1, "4026531842,268435458,0") +
                         objects(R"(<object gid="4026531843" x="32" y="16"/>)"))),
            "##0");
}

TEST(Tiled, TurnsAOneWayWithItsTile) {
  // Plain, mirrored, flipped upside down, turned clockwise, turned anticlockwise.
  const std::string csv = "6,2147483654,1073741830,2684354566,1610612742";
  EXPECT_EQ(seen(tmx(5, 1, csv_layer(5, 1, csv)), arrows), "→←→↓↑");
  EXPECT_EQ(seen(tmx(1, 1, objects(R"(<object gid="6" x="0" y="0" rotation="90"/>)")), arrows),
            "↓");
  EXPECT_HOLDS(seen(tmx(2, 2, objects(R"(<object gid="6" x="9" y="9" rotation="45"/>)")), arrows),
               "points between two directions");
}

TEST(Tiled, AnchorsATileObjectAsItsTilesetSays) {
  EXPECT_EQ(seen(tmx(2, 2, objects(R"(<object gid="3" x="16" y="16" width="16" height="16"/>)"))),
            ".0/..");
  EXPECT_EQ(
      seen(tmx(
          2, 2,
          R"(<tileset firstgid="9" objectalignment="topright"/>)" +
              objects(R"(<object gid="9" name="start" x="16" y="16" width="16" height="16"/>)"))),
      "../0.");
}

TEST(Tiled, GivesAShapeTheCellsWhoseCentresItCovers) {
  const auto wall = [](std::string_view rest) {
    return seen(tmx(3, 3, objects(R"(<object type="wall" )" + std::string(rest))));
  };
  EXPECT_EQ(wall(R"(x="5" y="9" width="30" height="20"/>)"), ".../##./...");
  EXPECT_EQ(wall(R"(x="18" y="0" width="2" height="32"/>)"), ".#./.#./...");
  EXPECT_EQ(wall(R"(x="16" y="16" width="32" height="16" rotation="90"/>)"), ".../#../#..");
  EXPECT_EQ(wall(R"(x="32" y="16"><point/></object>)"), ".../..#/...");
  EXPECT_EQ(wall(R"(x="3" y="3" width="42" height="42"><ellipse/></object>)"), ".#./###/.#.");
  EXPECT_EQ(wall(R"(x="0" y="0"><polygon points="0,0 50,0 0,50"/></object>)"), "###/##./#..");
  EXPECT_EQ(wall(R"(x="-1e9" y="32" width="2e9" height="2e9"/>)"), ".../.../###");
  EXPECT_HOLDS(wall(R"(><polyline points="0,0 48,0"/></object>)"), "a line covers no cells");
  EXPECT_HOLDS(wall(R"(x="1e300"/>)"), "too large");
  EXPECT_HOLDS(wall(R"(x="nan"/>)"), "not a number");
  EXPECT_HOLDS(
      warnings(tmx(3, 1, objects(R"(<object type="wall" x="8" width="16" height="16"/>)"))),
      "off the grid");
}

TEST(Tiled, AddsUpTheOffsetsOfGroupsAndReadsHiddenLayers) {
  const std::string inner = csv_layer(4, 1, "2,0,5,0", R"(offsetx="17" visible="0")");
  const std::string map =
      tmx(4, 1, R"(<group offsetx="16">)" + inner + objects(thing("start", 0)) + "</group>");
  EXPECT_EQ(seen(map), ".0#.");
  EXPECT_HOLDS(warnings(map), "the key 'red' at x 4, y 0 is left out, as it lies outside");
}

std::string chunk(std::int64_t x, std::int64_t y, std::string_view csv) {
  return format(R"(<chunk x="{}" y="{}" width="2" height="2">{}</chunk>)", x, y, csv);
}

std::string infinite(const std::string& chunks, const std::string& more = "") {
  return tmx(1, 1, R"(<layer><data encoding="csv">)" + chunks + "</data></layer>" + more,
             R"(infinite="1")");
}

TEST(Tiled, TrimsAnInfiniteMapToWhatIsDrawnAndKeepsItsCoordinates) {
  const std::string chunks = chunk(-2, -2, "0,0,0,3") + chunk(0, 0, "2,0,0,0");
  EXPECT_EQ(seen(infinite(chunks)), "0./.#");
  EXPECT_EQ(read(infinite(chunks)).level.labels.first_column, -1);
  EXPECT_EQ(seen(infinite(chunks, objects(thing("exit", 1) + thing("tree", 9)))), "0../.#1");
  EXPECT_HOLDS(seen(infinite(chunks + chunk(1'000'000'000, 0, "2,0,0,0"))),
               "past the limit of 67108864 cells");
  EXPECT_HOLDS(seen(infinite("")), "the map is empty");
}

TEST(Tiled, ResolvesATemplatesTileInItsOwnTilesetAndInheritsInOrder) {
  const Files files{
      {"other.tsj", R"({"type": "tileset", "properties": [{"name": "color", "value": "set"}],
                        "tilewidth": 16, "tileheight": 16, "tiles": [{"id": 1, "type": "Door"},
                        {"id": 2, "type": "Door", "properties": [{"name": "color", "value": "tile"}]}]})"},
      {"bare.tx",
       R"(<template><tileset firstgid="1" source="other.tsj"/><object gid="2"/></template>)"},
      {"tile.tj", R"({"type": "template", "tileset": {"firstgid": 1, "source": "other.tsj"},
                      "object": {"gid": 3}})"},
      {"more.tx", R"(<template><tileset firstgid="1" source="other.tsj"/><object gid="3">)" +
                      property("color", "more") + "</object></template>"}};
  const std::string body =
      R"(<object template="bare.tx" x="0" y="16"/><object template="tile.tj" x="16" y="16"/>
      <object template="more.tx" x="32" y="16"/><object template="more.tx" x="48" y="16">)" +
      property("color", "own") + R"(</object><object template="bare.tx" gid="2" x="64" y="16"/>)";
  EXPECT_EQ(seen(tmx(5, 1, objects(body)), "", files), "STMO#");
}

TEST(Tiled, RefusesBadReferences) {
  const Files files{{"loop.tx", R"(<template><object template="loop.tx"/></template>)"}};
  EXPECT_HOLDS(seen(tmx(1, 1, objects(R"(<object template="loop.tx"/>)")), "", files),
               "loop.tx:1:19: this template includes itself");
  EXPECT_HOLDS(seen(tmx(1, 1, R"(<tileset firstgid="9" source="gone.tsx"/>)")),
               "the tileset 'gone.tsx' cannot be found");
  EXPECT_HOLDS(seen(tmx(1, 1, R"(<tileset firstgid="9" source="loop.tx"/>)"), "", files),
               "is not a tileset");
}

TEST(Tiled, ReadsIsometricMapsAndRefusesTheOtherKindsByName) {
  const std::string map =
      R"(<map orientation="isometric" width="3" height="2" tilewidth="64" tileheight="32">)" +
      std::string(tileset) + objects(R"(<object gid="3" x="96" y="32" width="64" height="90"/>
          <object type="wall" x="0" y="32" width="64" height="32"/>)") +
      "</map>";
  EXPECT_EQ(seen(map), "..0/##.");
  EXPECT_HOLDS(seen(tmx(1, 1, "", R"(orientation="hexagonal")")), "the map is 'hexagonal'");
  EXPECT_HOLDS(seen(tmx(1, 1, "", R"(orientation="staggered")")), "the map is 'staggered'");
}

TEST(Tiled, ReadsTheJsonOfOldAndNewReleases) {
  const auto map = [](std::string_view tiles) {
    return format(R"({{"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
        "layers": [{{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2.0]}}],
        "tilesets": [{{"firstgid": 1, {}}}]}})",
                  tiles);
  };
  EXPECT_EQ(
      seen(map(R"("tiles": {"1": {"type": "key"}}, "tileproperties": {"1": {"colour": "gold"}})")),
      ".g");
  EXPECT_EQ(
      seen(
          map(R"("tiles": [{"id": 0, "properties": [{"name": "body", "type": "class",
                        "value": {"solid": true}}]}, {"id": 1, "properties": [{"name": "tags", "type": "list",
                        "value": [{"value": "old"}, {"value": "goal"}]}]}])"),
          R"(rule = [{ property.body.solid = true, role = "wall" }, { property.tags = "goal", role = "exit" }])"),
      "#1");
}

std::string unmatched_in(std::string map, std::string_view legend = "") {
  const maze::Level level = read(std::move(map), legend).level;
  std::string words;
  for (const auto& [name, cells] : level.labels.unmatched) {
    words += name + ":";
    for (const maze::Cell cell : cells) words += format(" {}", level.grid.column_of(cell));
    words += ";";
  }
  return words;
}

TEST(Tiled, KeepsTheOpenCellsOfWhatNoRuleMatched) {
  const std::string wide = R"(<object type="Gate" name="East" x="32" width="32" height="16"/>)";
  const std::string map = tmx(4, 1, csv_layer(4, 1, "1,6,2,6") + objects(wide + thing("Floor", 0)));
  EXPECT_EQ(unmatched_in(map), "Gate 'East': 3;Arrow: 1 3;");
  EXPECT_EQ(unmatched_in(map, "rule = { class = '*a*', role = 'ignore' }"), "");
  EXPECT_EQ(unmatched_in(tmx(2, 1, csv_layer(2, 1, "0,1", R"(name="Walls")"))),
            "tile 0 of 'set' on layer 'Walls': 1;");
  EXPECT_EQ(unmatched_in(tmx(2, 1, csv_layer(2, 1, "2,1", R"(name="Walls")"))), "");
}

TEST(Tiled, TakesDefaultsFromTheProjectAfterWhatTheFileSays) {
  const Files files{{"game.tiled-project", R"({"propertyTypes": [
      {"name": "Hue", "type": "enum", "storageType": "int", "valuesAsFlags": true, "values": ["red", "blue"]},
      {"name": "Lock", "type": "class", "members": [{"name": "color", "type": "string", "value": "gold"}]},
      {"name": "Door", "type": "class", "members": [{"name": "color", "type": "string", "value": "blue"},
          {"name": "lock", "type": "class", "propertyType": "Lock", "value": {}}]},
      {"name": "key", "type": "class", "members": [{"name": "color", "type": "string", "value": "teal"}]},
      {"name": "Arrow", "type": "class", "members": [{"name": "solid", "type": "bool", "value": true}]},
      {"name": "Loop", "type": "class", "members": [{"name": "next", "type": "class", "propertyType": "Loop"}]}]})"}};
  const std::string map =
      tmx(4, 1,
          csv_layer(4, 1, "5,6,0,0") +
              objects(thing("Door", 2) + thing("Door", 3, property("color", "white"))));
  EXPECT_EQ(seen(map, "rule = { property.solid = true, role = 'wall' }", files), "r#BW");
  EXPECT_EQ(seen(map, "rule = { property.lock.color = '{*}', role = 'door' }", files), "r.GG");
  EXPECT_HOLDS(seen(tmx(1, 1, objects(thing("Loop", 0))), "", files), "passes 200 bytes");
  EXPECT_EQ(seen(map, "", Files{{"new.tiled-project", "{}"}}), "r.PW");
  const std::string flags =
      R"(<properties><property name="color" type="int" propertytype="Hue" value="3"/></properties>)";
  EXPECT_HOLDS(read(tmx(1, 1, objects(thing("Door", 0, flags))), "", files)
                   .warnings.at(0)
                   .message()
                   .english(),
               "also has 'red' and 'blue'");
}

TEST(Tiled, FlipsAnIsometricTileOnTheScreen) {
  // Plain, mirrored, upside down, and both.
  const std::string csv = "6,2147483654,1073741830,3221225478";
  EXPECT_EQ(seen(tmx(4, 1, csv_layer(4, 1, csv), R"(orientation="isometric")"), arrows), "→↓↑←");
}

TEST(Tiled, WarnsOfATileThatIsDrawnOverAnotherCell) {
  const std::string shifted =
      R"(<tileset firstgid="7" tilewidth="16" tileheight="16"><tileoffset x="16"/><tile id="0" type="wall"/></tileset>)";
  EXPECT_HOLDS(warnings(tmx(2, 1, shifted + csv_layer(2, 1, "7,0"))),
               "the wall at x 0, y 0 is drawn over another cell");
}

TEST(Tiled, GivesATerrainsClassOnlyToTheTilesThatItFills) {
  const auto map_of = [](std::string_view type, std::string_view wang_id) {
    return format(R"(<map width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1">
        <wangsets><wangset type="{}"><wangcolor class="Wall"/><wangcolor class="Grass"/>
        <wangtile tileid="0" wangid="{}"/></wangset></wangsets></tileset>{}</map>)",
                  type, wang_id, csv_layer(1, 1, "1"));
  };
  for (const auto& [type, wang_id] : {std::pair{"corner", "0,1,0,1,0,1,0,1"},
                                      {"edge", "1,0,1,0,1,0,1,0"},
                                      {"mixed", "1,1,1,1,1,1,1,1"}})
    EXPECT_EQ(seen(map_of(type, wang_id)), "#") << wang_id;

  // A tile that may well be in the way is one that no rule matched. A single corner is not.
  for (const auto& [type, wang_id, unmatched] : {std::tuple{"corner", "0,1,0,0,0,0,0,0", 0U},
                                                 {"corner", "0,1,0,2,0,2,0,2", 0U},
                                                 {"corner", "0,1,0,1,0,1,0,0", 1U},
                                                 {"edge", "0,0,1,0,0,0,1,0", 1U},
                                                 {"mixed", "0,1,0,1,0,1,0,1", 1U}}) {
    SCOPED_TRACE(wang_id);
    const std::string map = map_of(type, wang_id);
    EXPECT_EQ(seen(map), ".");
    EXPECT_EQ(read(map).level.labels.unmatched.size(), unmatched);
    EXPECT_EQ(seen(map, "rule = { property.terrain = 'Wall', role = 'wall' }"), "#");
  }
}

}  // namespace
}  // namespace fewest::testing
