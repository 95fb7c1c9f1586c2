#include <gtest/gtest.h>

#include <random>

#include "input/maps.hpp"

namespace fewest::testing {
namespace {

/// Tries every length for every star.
bool matches_by_trial(std::string_view pattern, std::string_view word) {
  if (pattern.empty()) return word.empty();
  if (pattern[0] == '*' && matches_by_trial(pattern.substr(1), word)) return true;
  if (word.empty() || (pattern[0] != '*' && pattern[0] != word[0])) return false;
  return matches_by_trial(pattern.substr(pattern[0] == '*' ? 0 : 1), word.substr(1));
}

TEST(Glob, AgreesWithTryingEveryWay) {
  std::mt19937_64 random(7);
  const auto draw = [&](std::string_view letters) {
    std::string word(random() % 7, ' ');
    for (char& letter : word) letter = letters[random() % letters.size()];
    return word;
  };
  for (int round = 0; round < 20'000; ++round) {
    const std::string pattern = draw("ab*");
    const std::string word = draw("ab");
    ASSERT_EQ(input::Glob(pattern).match(word).has_value(), matches_by_trial(pattern, word))
        << pattern << " on " << word;
  }
}

TEST(Glob, GivesThePartInBraces) {
  EXPECT_EQ(input::Glob("door_{*}_*").match("Door_a_left_top"), "a");
  EXPECT_EQ(input::Glob("{Key*}").match("KeyA"), "KeyA");
  EXPECT_EQ(input::Glob("key{*}").match("key"), std::nullopt);
  EXPECT_EQ(input::Glob("\\{\\*").match("{*"), "");
  EXPECT_EQ(input::Glob("*a*a*a*a*a*a*a*a*b").match(std::string(100'000, 'a')), std::nullopt);
}

TEST(Legend, NamesTheLineOfWhatItCannotUse) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"\ngaol = 'exit'", "legend.toml:3:1: unknown field 'gaol'"},
      {"[[rule]]\nclas = 'x'", "legend.toml:3:1: unknown field 'clas'"},
      {"[[rule]]\nspent = 'all'", "move it above the first [[rule]]"},
      {"[[rule]]\nclass = 'x'", "legend.toml:2:1: this rule has no role"},
      {"[[rule]]\nrole = 'wall'", "selects nothing"},
      {"rule = { class = 'x', role = 'lava' }", "there is no role 'lava'"},
      {"rule = { class = 'x', role = 'wall:red' }", "is not a role with a name"},
      {"rule = { class = [], role = 'wall' }", "this is empty"},
      {"rule = { layer = '', role = 'wall' }", "this is empty"},
      {"rule = { class = '{*', role = 'key' }", "not one pair"},
      {"rule = { class = '{*}', role = 'key:red' }", "in two ways"},
      {"rule = { class = '{*}', role = 'wall' }", "mean nothing for the role wall"},
      {"rule = { class = 'x', except = {}, role = 'wall' }", "this is empty"},
      {"rule = { class = 'x', except = { role = 'key' }, role = 'wall' }", "unknown field 'role'"},
      {"rule = { class = 'x', char = 'x', role = 'wall' }", "a character has no layer"},
      {"rule = { class = 'x', role = 'key', join = true }", "'join' is for doors"},
      {"rule = { char = 'x', role = [] }", "this is empty"},
      {"rule = { char = 'x', role = ['key:a', 'door:a'] }", "'key:a' and 'door:a' cannot share"},
      {"rule = { char = 'x', role = ['ice', 'exit'] }", "'ice' and 'exit' cannot share"},
      {"rule = { char = 'x', role = ['ice', 'crate', 'start'] }", "'crate' and 'start' cannot"},
      {"rule = [{ char = 'o', role = 'crumble' }, { char = 'op', role = 'key:tile' }]",
       R"(role = ["crumble", "key:tile"])"},
      {"rule = [{ class = 'o', role = 'ice' }, { class = 'O', role = 'start' }]",
       R"(role = ["ice", "start"])"},
      {"rule = [{ char = 'op', role = 'wall' }, { char = 'o', role = 'exit' }]", "cannot share"},
      {"assume = 'lists=some'", "legend.toml:2:10: there is no reading 'lists=some'"},
      {"start = [1, 2]", "write { x = 4, y = 0 }"},
      {"start = { x = 1 }", "this is not a cell"},
      {"goal = 'exits'",
       "legend.toml:2:8: no key, switch or plate is called 'exits'; the nearest name is 'exit'"},
      {"[[file]]\nname = 'other.tmx'\nstrat = 1", "legend.toml:4:1: unknown field 'strat'"},
      {"clé = 1", "legend.toml:2:3: the TOML is broken"},
      {"have = 1\"é\"", "legend.toml:2:9: the TOML is broken"},
      {"have = \"\"\"\\é\"\"\"", "the TOML is broken"},
      {"have = \"\"\"a\\\n  é\"\"\"\n'ключ、' = 1", "legend.toml:4:1: unknown field 'ключ、'"},
      {"clé = 1", "saw 'é'"},
      {"goal = exit", "legend.toml:2:8: the TOML is broken"},
      {"a = [[[[[[[[[[[[[[[[[[[[[[1", "the TOML is broken"}};
  for (const auto& [legend, message] : cases) EXPECT_HOLDS(seen("0.1", legend), message);
  EXPECT_HOLDS(seen("0.1", std::string(1000, '.')), "more than 200 dots");
  EXPECT_THROW(input::read_legend({"x", "version = 2"}, ""), input::InputError);
  EXPECT_THROW(input::read_legend({"x", ""}, ""), input::InputError);
}

TEST(Legend, LaysTheSectionsOfThisFileOverTheRest) {
  const input::LoadedLevel loaded = read("x.y.", R"(
      start = { x = 1, y = 0 }
      rule = [{ char = "xy", role = "wall" }]
      [[file]]
      name = "le*l"
      start = { x = 3, y = 0 }
      rule = [{ char = "x", role = "exit" }]
      [[file]]
      name = "evel"
      rule = [{ char = "y", role = "exit" }])");
  EXPECT_EQ(input::write_maze(loaded.level), "1.#0\n");
}

TEST(Legend, ReachesTextGrids) {
  EXPECT_EQ(
      seen("S+[_>", R"(rule = [{ char = "S", role = "start" }, { char = "+", role = "key:Gold" },
      { char = "[", role = "door:gold" }, { char = "_", role = "ignore" }, { char = ">", role = "right" },
      { char = "S#", role = "wall" }, { layer = "Walls", role = "wall" }])"),
      "0gG.→");
  EXPECT_EQ(
      seen("0.1.", "exit = { x = 3, y = 0 }\nrule = { at = { x = 1, y = 0 }, role = 'wall' }"),
      "0#.1");
  EXPECT_HOLDS(seen("0#1", "start = { x = 1, y = 0 }"), "stands in a wall");
  EXPECT_HOLDS(seen("0#1", "start = { x = 0, y = 1 }"), "lies outside the level");
  EXPECT_EQ(
      read("0AA.A1", "rule = { char = 'A', role = 'door:a', join = true }").level.wide_doors.size(),
      2U);
  EXPECT_HOLDS(warnings("1 3\n0.1", "rule = { char = '3', role = 'wall' }"),
               "(legend.toml:2) matched nothing");
}

TEST(Rules, SelectByEveryFieldInCombination) {
  const std::string map =
      tmx(3, 1,
          R"(<group name="Solid">)" + csv_layer(3, 1, "1,6,0", R"(name="Low")") + "</group>" +
              objects(thing("Crate", 2, property("weight", "3", "int"))));
  const auto walls = [&](std::string_view selectors) {
    return seen(map, format("rule = {{ {}, role = 'wall' }}", selectors));
  };
  EXPECT_EQ(walls("layer = 'low'"), "##.");
  EXPECT_EQ(walls("layer = 'Solid', tile = [0, 3]"), "#..");
  EXPECT_EQ(walls("tileset = 'set', class = 'Arr*'"), ".#.");
  EXPECT_EQ(walls("property.weight = 3"), "..#");
  EXPECT_EQ(walls("property.weight = 3, layer = 'Low'"), "...");
  EXPECT_EQ(walls("layer = '*', at = [{ x = 1, y = 0 }, { x = 2, y = 0 }]"), ".##");
  EXPECT_EQ(walls("layer = '*', except = { layer = 'low', tile = 0 }"), ".##");
  EXPECT_EQ(walls("layer = '*', except = [{ tile = 0 }, { property.weight = '*' }]"), ".#.");
}

TEST(Rules, LetTheEarlierWinBetweenFloorAndWall) {
  const std::string map = tmx(3, 1, csv_layer(3, 1, "2,2,0") + objects(thing("Bridge", 1)));
  EXPECT_EQ(seen(map, "rule = { class = 'Bridge', role = 'floor' }"), "#..");
  EXPECT_EQ(
      seen(map, "rule = [{ class = 'Wall', role = 'wall' }, { class = 'Bridge', role = 'floor' }]"),
      "##.");
  EXPECT_EQ(seen(map, "otherwise = 'wall'\nrule = { class = 'Bridge', role = 'floor' }"), "#.#");
}

TEST(Rules, NeverSettleAWallSilentlyAgainstAThing) {
  const auto in_wall = [](std::string_view type) {
    return tmx(1, 1, csv_layer(1, 1, "2") + objects(thing(type, 0)));
  };
  const char* const wall_first = "rule = { class = 'Wall', role = 'wall' }";
  EXPECT_EQ(seen(in_wall("exit")), "1");
  EXPECT_EQ(seen(in_wall("start")), "0 ! the start at x 0, y 0 stands in a wall");
  EXPECT_EQ(seen(in_wall("key")), "p ! the key at x 0, y 0 stands in a wall");
  EXPECT_EQ(seen(in_wall("door"), wall_first), "#");
  EXPECT_HOLDS(warnings(in_wall("door"), wall_first),
               "is left out, as the wall there has the earlier rule");
  EXPECT_HOLDS(seen(in_wall("start"), wall_first), "stands in a wall");
  EXPECT_HOLDS(warnings(in_wall("gem"), "rule = { class = 'gem', role = 'key' }"),
               "stands in a wall");
  EXPECT_HOLDS(seen(in_wall("gem"), "start = { x = 0, y = 0 }"), "stands in a wall");
  EXPECT_HOLDS(seen(in_wall("gem"), "start = { x = 1, y = 0 }"), "lies outside the level");
}

TEST(Rules, RefuseTwoThingsThatCannotShareACell) {
  const std::string map = tmx(1, 1, objects(thing("door", 0) + thing("key", 0)));
  const std::string door_first = "rule = { class = 'door', role = 'door' }";
  EXPECT_HOLDS(seen(map), "! the door at x 0, y 0 shares its cell with the key");
  EXPECT_HOLDS(seen(map, door_first), "! the key at x 0, y 0 shares its cell with the door");
  EXPECT_EQ(seen(map, "assume = 'overlaps=rules'\n" + door_first), "P");
  EXPECT_EQ(seen(map, "rule = { at = { x = 0, y = 0 }, role = 'floor' }"), ".");
  EXPECT_HOLDS(warnings(tmx(1, 1, objects(thing("key", 0) + thing("key", 0)))), "is there twice");
}

TEST(Rules, LayEachThingOnEachGroundHoweverTheyAreGiven) {
  using maze::Tile;
  const std::map<std::string, Tile> grounds{{"ice", Tile::ice},
                                            {"crumble", Tile::crumble},
                                            {"plate:p", Tile::plate},
                                            {"exit", Tile::exit}};
  for (const auto& [ground, tile] : grounds) {
    for (const std::string top : {"start", "crate", "key:k", "door:k", "needs:exit_key"}) {
      for (const std::string& rules :
           {format("{{ class = 'A', role = '{}' }}, {{ class = 'B', role = '{}' }}", ground, top),
            format("{{ class = 'A', role = '{}' }}, {{ class = 'B', role = '{}' }}", top, ground),
            format("{{ class = 'A', role = ['{}', '{}'] }}", ground, top),
            format("{{ at = {{ x = 0, y = 0 }}, role = ['{}', '{}'] }}", top, ground)}) {
        SCOPED_TRACE(rules);
        const input::LoadedLevel loaded = read(tmx(1, 1, objects(thing("A", 0) + thing("B", 0))),
                                               "have = 'exit_key'\nrule = [" + rules + "]");
        const maze::Level& level = loaded.level;
        const maze::Cell cell = level.grid.cell_at(0, 0);
        EXPECT_TRUE(loaded.errors.empty());
        EXPECT_EQ(level.starts.size(), top == "start");
        EXPECT_EQ(level.crates.size(), top == "crate");
        EXPECT_EQ(level.device_keys.size(), tile == Tile::plate);
        const bool is_tile = top.find(':') != top.npos;
        EXPECT_EQ(is_tile ? level.grounds.at(cell) : level.grid[cell], tile);
        EXPECT_EQ(top.starts_with(kind_of(level.grid[cell]).role), is_tile);
      }
    }
  }
}

TEST(Rules, KeepTheGroundOfAStartThatIsReplaced) {
  EXPECT_EQ(seen(tmx(2, 1, objects(thing("A", 0))),
                 "start = { x = 1, y = 0 }\nrule = { class = 'A', role = ['start', 'ice'] }"),
            "❄0");
}

TEST(Rules, LetAGivenStartReplaceTheDrawnOne) {
  EXPECT_EQ(seen(tmx(3, 1, csv_layer(3, 1, "3,0,4")), "start = { x = 1, y = 0 }"), ".01");
}

TEST(Keys, PairByAnyOfThreePropertiesOrByReference) {
  EXPECT_EQ(seen(tmx(3, 1,
                     objects(thing("key", 0, property("Colour", "Red")) +
                             thing("door", 1, property("key ", " red")) +
                             thing("door", 2, property("color", "blue"))))),
            "rRB");
  EXPECT_EQ(seen(tmx(3, 1,
                     objects(thing("key", 0) + thing("key", 1) +
                             thing("door", 2, property("key", "2", "object"))))),
            "pkK");
  EXPECT_HOLDS(
      warnings(tmx(2, 1, objects(thing("key", 0, property("color", "red")) + thing("door", 1)))),
      "the door at x 1, y 0 has no colour");
}

TEST(Keys, ThatAllPairAreWarnedOfOnlyIfSomethingTellsThemApart) {
  const auto pair_with = [](std::string_view on_key, std::string_view on_door) {
    return thing("key", 0, property("kind", on_key)) + thing("door", 1, property("kind", on_door));
  };
  EXPECT_EQ(warnings(tmx(2, 1, objects(pair_with("key", "door")))), "");
  EXPECT_EQ(warnings(tmx(2, 1, objects(pair_with("red", "Red")))), "");
  EXPECT_HOLDS(warnings(tmx(2, 1, objects(pair_with("red", "blue")))),
               "'kind', though it is 'blue' and 'red'");
  const std::string by_name = R"(<object type="key" name="A"/><object type="key" name="B" x="16"/>
      <object type="door" name="A" x="32"/><object type="door" name="B" x="48"/>)";
  EXPECT_HOLDS(warnings(tmx(4, 1, objects(by_name))), "'name', though it is 'a' and 'b'");
  EXPECT_EQ(seen(tmx(4, 1, objects(by_name)), "assume = 'keys=name'"), "abAB");
}

TEST(Keys, StopAtSixtyFourKinds) {
  std::string keys;
  for (int x = 0; x < 64; ++x) keys += thing("key", x, property("color", std::to_string(x)));
  EXPECT_TRUE(read(tmx(65, 1, objects(keys))).errors.empty());
  EXPECT_HOLDS(seen(tmx(65, 1, objects(keys + thing("key", 64)))), "past the limit of 64 kinds");
}

constexpr std::string_view levers = R"(spent = "all"
    rule = [{ class = "Lever", link = "opens", role = "button" }, { class = "Gate", link = "opens", role = "door" }])";

std::string opens(std::initializer_list<int> columns) {
  std::string items;
  for (const int x : columns) items += format(R"(<item type="object" value="{}"/>)", x + 1);
  return R"(<properties><property name="opens" type="list">)" + items + "</property></properties>";
}

TEST(Buttons, HoldOnlyTheDoorsThatTheyNameAndAreNeverSpent) {
  const std::string map =
      tmx(5, 1,
          csv_layer(5, 1, "2,0,0,0,0") +
              objects(thing("Lever", 0, opens({2, 3})) + thing("Lever", 1, opens({2, 3})) +
                      thing("Gate", 2) + thing("Gate", 3) + thing("Gate", 4)));
  EXPECT_EQ(seen(map, levers), "llLL.");
  const input::LoadedLevel loaded = read(map, levers);
  EXPECT_TRUE(maze::is_button(loaded.level.grid.row(0)[0]));
  EXPECT_TRUE(maze::is_key(loaded.level.grid.row(0)[1]));
  EXPECT_EQ(loaded.level.spent_keys(), 0U);
}

TEST(Rules, SelectByALinkWhateverTheirRole) {
  const std::string map =
      tmx(3, 1, objects(thing("Lever", 0, opens({1})) + thing("Gate", 1) + thing("Gate", 2)));
  EXPECT_EQ(seen(map, "rule = { class = 'Gate', link = 'opens', role = 'wall' }"), ".#.");
  EXPECT_EQ(seen(map, "rule = { class = 'Gate', except.link = 'opens', role = 'wall' }"), "..#");
}

TEST(Buttons, ThatShareOnlySomeDoorsAreRefused) {
  EXPECT_HOLDS(seen(tmx(4, 1,
                        objects(thing("Lever", 0, opens({2, 3})) + thing("Lever", 1, opens({3})) +
                                thing("Gate", 2) + thing("Gate", 3))),
                    levers),
               "shares some of its doors with another");
}

TEST(Teleports, PairByNameOrLeadWhereTheyAreTold) {
  const std::string pads =
      tmx(3, 1, objects(thing("Pad", 0, property("to", "3", "object")) + thing("Pad", 2)));
  const auto ends = [&](std::string_view rest) {
    return read(pads, format("rule = {{ class = 'Pad', role = 'teleport' {} }}", rest))
        .level.teleports;
  };
  const maze::Grid grid(1, 3);
  using Ends = std::map<maze::Cell, maze::Cell>;
  const maze::Cell first = grid.cell_at(0, 0);
  EXPECT_EQ(ends(""), (Ends{{first, first + 2}, {first + 2, first}}));
  EXPECT_EQ(ends(", link = 'to'"), (Ends{{first, first + 2}}));
  EXPECT_EQ(ends(", to = { x = 1, y = 0 }"), (Ends{{first, first + 1}, {first + 2, first + 1}}));
  EXPECT_HOLDS(seen(pads, "rule = { class = 'Pad', role = 'teleport', to = { x = 2, y = 0 } }"),
               "neither floor nor");
  EXPECT_HOLDS(
      seen(tmx(1, 1, objects(thing("Pad", 0))), "rule = { class = 'Pad', role = 'teleport' }"),
      "has no twin");
}

TEST(Warnings, PointAtIdleRulesAndAtWhatLooksLikeAKey) {
  const std::string map =
      tmx(4, 1,
          objects(thing("RedKey", 0) + thing("Monkey", 1) + thing("Outdoors", 2) +
                  thing("Thing", 3, property("entity", "door_a"))));
  EXPECT_EQ(read(map).warnings.size(), 2U);
  EXPECT_HOLDS(warnings(map), "class 'RedKey' on layer 'Things', at x 0, y 0, looks like a key");
  EXPECT_HOLDS(warnings(map), "at x 3, y 0, looks like a door");
  EXPECT_EQ(warnings(map, "rule = { layer = 'Things', role = 'ignore' }"), "");
  EXPECT_HOLDS(warnings(map, "rule = { class = 'Lava', role = 'wall' }"),
               "class 'Lava' (legend.toml:2) matched nothing");
  EXPECT_EQ(read(map, "rule = { class = 'Lava', role = 'wall', optional = true }").warnings.size(),
            2U);
  EXPECT_HOLDS(warnings(tmx(1, 1, csv_layer(1, 1, "1"))), "nothing was taken as a wall");
}

TEST(Work, ThatIsAProductOfSizesIsBounded) {
  const std::string long_word = thing("x", 0, property("p", std::string(1'000'000, 'a')));
  EXPECT_HOLDS(seen(tmx(1, 1, objects(long_word)),
                    "rule = { property.p = '*" + std::string(10'000, 'a') + "b*', role = 'wall' }"),
               "past the limit on work");
}

}  // namespace
}  // namespace fewest::testing
