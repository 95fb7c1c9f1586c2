#include <gtest/gtest.h>

#include "input/maps.hpp"

namespace fewest::testing {
namespace {

std::string int_grid(int size, int columns, std::string_view csv) {
  return format(
      R"({{"__identifier": "Grid", "__type": "IntGrid", "__gridSize": {}, "__cWid": {},
                          "__cHei": 2, "layerDefUid": 1, "intGridCsv": [{}]}})",
      size, columns, csv);
}

std::string entities(std::string_view items) {
  return format(R"({{"__identifier": "Things", "__type": "Entities", "__gridSize": 16,
                          "entityInstances": [{}]}})",
                items);
}

/// Of 2 by 2 cells.
std::string room(std::string_view name, int x, int y, std::string_view layers,
                 std::string_view more = "") {
  return format(
      R"({{"identifier": "{}", "worldX": {}, "worldY": {}, "pxWid": 32, "pxHei": 32, {}
                          "layerInstances": [{}]}})",
      name, x, y, more, layers);
}

std::string project(std::string_view levels, std::string_view layout = "Free") {
  return format(
      R"({{"worldLayout": "{}", "defaultGridSize": 16, "defs": {{"layers": [{{"uid": 1,
      "intGridValues": [{{"value": 2, "identifier": "Wall"}}, {{"value": 1, "identifier": "exit"}}]}}],
      "tilesets": [{{"uid": 5, "enumTags": [{{"enumValueId": "Solid", "tileIds": [7]}}]}}]}},
      "levels": [{}]}})",
      layout, levels);
}

TEST(Ldtk, PlacesAnEntityByItsPivotAndSize) {
  const std::string layer = entities(R"(
      {"__identifier": "Door", "px": [24, 32], "__pivot": [0.5, 1], "width": 12, "height": 32},
      {"__identifier": "Player", "px": [8, 32], "__pivot": [0.5, 1], "width": 16, "height": 48})");
  EXPECT_EQ(seen(project(room("A", 0, 0, layer))), ".P/0P");
  EXPECT_EQ(read(project(room("A", 0, 0, layer))).level.wide_doors.size(), 2U);
}

TEST(Ldtk, JoinsLevelsByPositionWithWallBetween) {
  const std::string both = project(room("West", -32, 16, int_grid(16, 2, "0,2,0,0")) + "," +
                                   room("East", 0, 0, int_grid(16, 2, "0,1,0,0")));
  EXPECT_EQ(seen(both), "##.1/.#../..##");
  EXPECT_EQ(read(both).level.labels.areas.at(1).left, 2U);
  EXPECT_EQ(seen(both, R"(start = { x = 1, y = 1, level = "West" })"), "##.1/.#../.0##");
  EXPECT_EQ(seen(both, R"(level = "east")"), ".1/..");
  EXPECT_HOLDS(seen(both, R"(level = "North")"), "no level 'North'; it has 'West' and 'East'");
}

TEST(Ldtk, RefusesToJoinWhatDoesNotLieInOnePlane) {
  const auto with = [](const std::string& second, std::string_view layout = "Free") {
    return seen(project(room("A", 0, 0, "") + "," + second, layout));
  };
  EXPECT_HOLDS(with(room("B", 16, 0, "")), "'A' and 'B' overlap");
  EXPECT_HOLDS(with(room("B", 40, 0, "")), "do not line up");
  EXPECT_HOLDS(with(room("B", 32, 0, "", R"("worldDepth": 1,)")), "--level 'depth 0' or 'depth 1'");
  EXPECT_HOLDS(with(room("B", -1, -1, ""), "LinearVertical"), "choose a level with --level");
  EXPECT_HOLDS(with(room("B", 1'600'000'000, 0, "")), "past the limit");
}

TEST(Ldtk, ReadsWorldsAndExternalLevels) {
  const std::string worlds = R"({"worlds": [
      {"identifier": "Day", "levels": [{"identifier": "A", "pxWid": 32, "pxHei": 32, "layerInstances": null,
                                        "externalRelPath": "a.ldtkl"}]},
      {"identifier": "Night", "levels": [)" +
                             room("A", 0, 0, "") + "]}]}";
  const Files files{{"a.ldtkl", room("A", 0, 0, int_grid(16, 2, "0,3,0,0"))}};
  EXPECT_EQ(seen(worlds, "level = 'Day/A'\nrule = { value = 3, role = 'wall' }", files), ".#/..");
  EXPECT_HOLDS(seen(worlds), "--level 'Day' or 'Night'");
  EXPECT_HOLDS(seen(worlds, "level = 'A'"), "several levels are called 'A'");
  EXPECT_HOLDS(seen(worlds, "level = 'Day'"), "the level file 'a.ldtkl' cannot be found");
  EXPECT_HOLDS(seen(files.read("a.ldtkl").text), "one level of an LDtk project");
}

TEST(Ldtk, LaysCoarserLayersAndTaggedTilesOnTheFinestIntGrid) {
  const std::string tiles = R"({"__identifier": "Tiles", "__type": "Tiles", "__gridSize": 16,
      "__tilesetDefUid": 5, "__pxTotalOffsetX": 16, "gridTiles": [{"px": [0, 16], "t": 7, "f": 1}]})";
  EXPECT_EQ(
      seen(project(room("A", 0, 0,
                        tiles + "," + int_grid(8, 1, "0,1") + "," + int_grid(16, 2, "0,2,0,0"))),
           "rule = { property.tag = 'Solid', role = 'wall' }"),
      "..##/1.##/..##/..##");
  EXPECT_HOLDS(seen(project(room("A", 0, 0, int_grid(16, 2, "0,0,0")))),
               "holds 3 values, but is 2 by 2");
  EXPECT_HOLDS(seen(project(room("A", 0, 0, int_grid(16, 2, "0,0,-1,0")))), "'-1' is not a tile's");
}

TEST(Ldtk, LeadsATeleportToAPointField) {
  const std::string pad =
      entities(R"({"__identifier": "Pad", "px": [0, 0], "__pivot": [0, 0], "width": 16,
      "height": 16, "fieldInstances": [{"__identifier": "to", "__value": {"cx": 1, "cy": 1}}]})");
  const maze::Level level = read(project(room("A", 0, 0, pad)),
                                 "rule = { entity = 'Pad', link = 'to', role = 'teleport' }")
                                .level;
  EXPECT_EQ(level.teleports.at(level.grid.cell_at(0, 0)), level.grid.cell_at(1, 1));
}

}  // namespace
}  // namespace fewest::testing
