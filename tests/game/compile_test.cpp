#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "base/strings.hpp"
#include "game/games.hpp"
#include "game/lower.hpp"
#include "game/parse.hpp"

namespace fewest::game {
namespace {

using ::testing::ElementsAre;
using testing::first_rule_line;
using testing::game_text;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string refusal_of(const std::string& text) {
  try {
    const Game game = compile(text);
    for (const Level& level : game.levels) board_of(game, level);
    return "accepted";
  } catch (const GameError& error) {
    EXPECT_NE(error.message().in(Language::korean), error.message().english());
    return format("{}: {}", error.line(), error.what());
  }
}

std::string edited(std::string_view from, std::string_view to) {
  std::string text = game_text({});
  return text.replace(text.find(from), from.size(), to);
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

std::size_t variants_of(const std::string& rule) {
  const Game game = compile(game_text({.rules = rule}));
  std::size_t count = 0;
  for_each_rule(game.lowered, [&](const Rule&) { ++count; });
  return count;
}

TEST(Compile, AGameIsKnownByItsHeadings) {
  EXPECT_TRUE(is_game(game_text({})));
  EXPECT_TRUE(is_game("(unclosed\r\n Objects (all)\r\nlegend\r\nRULES\r\n"));
  EXPECT_FALSE(is_game("#####\n#S.E#\n#####\n"));
  EXPECT_FALSE(is_game("Rules\nLegend\nLevels\n"));
}

TEST(Compile, ReadsThePreludeSpritesAndColours) {
  std::string text =
      edited("Ball b\nred\n", "Ball b\nblue #0F0 transparent\n.000.\n01110\n01210\n01110\n.000.\n");
  const Game game =
      compile("title Two (small) rooms\nbackground_color Pink\ncolor_palette 8\nnoaction" + text);
  EXPECT_EQ(game.prelude.title, "Two");
  EXPECT_EQ(game.prelude.background_color, "#ff55ff");
  EXPECT_FALSE(game.prelude.has_action);
  const Object& ball = game.objects[game.names[*game.find("b")].objects.front()];
  EXPECT_THAT(ball.colors, ElementsAre("#5555ff", "#0f0", "transparent"));
  EXPECT_EQ(ball.sprite[2], "01210");
  EXPECT_EQ(ball.layer, 2);
}

TEST(Compile, NamesMayBeOfAnyScriptAndCase) {
  std::string text =
      game_text({.rules = "[ > 영웅 | ЯЩИК ] -> [ > 영웅 | > ящик ]", .level = "pЖжo"});
  replace_all(text, "SOUNDS", "영웅 = Hero\nЯщик = Crate\nж = Ящик\nSOUNDS");
  EXPECT_EQ(refusal_of(text), "accepted");
}

TEST(Compile, LevelsAreSquaredAndMessagesAreNotCounted) {
  const std::string text =
      game_text({.level = "message (hello\np.#\n(a comment)\n*\no.m#\nmessage next\np\n\n\np*"});
  std::string with_returns = text;
  replace_all(with_returns, "\n", "\r\n");
  for (const Game& game : {compile(text), compile(with_returns)}) {
    ASSERT_EQ(game.levels.size(), 3U);
    EXPECT_EQ(game.levels[0].line, first_rule_line + 5);
    const Game plain = compile(game_text({.level = "p.#\n***\no.m"}));
    EXPECT_TRUE(board_of(game, game.levels[0]) == board_of(plain, plain.levels[0]));
  }
}

TEST(Compile, ExpandsOnlyWhatARuleLeavesOpen) {
  EXPECT_EQ(variants_of("[ Thing ] -> [ ]"), 1U);
  EXPECT_EQ(variants_of("[ Loose ] -> [ ]"), 3U);
  EXPECT_EQ(variants_of("[ Crate | Crate ] -> [ | ]"), 2U);
  EXPECT_EQ(variants_of("[ > Player | Thing ] -> [ > Player | > Thing ]"), 4U);
  EXPECT_EQ(variants_of("[ > Player | Thing ] -> [ Thing | Player ]"), 16U);
  EXPECT_EQ(variants_of("[ moving Player ] [ Ball ] -> [ moving Player ] [ moving Ball ]"), 5U);
}

TEST(Compile, WhatTheOfficialCompilerWarnsOfIsReadAsItReadsIt) {
  EXPECT_EQ(variants_of("[ Crate ] [ Ball ] -> [ Crate ]"), 0U);
  EXPECT_EQ(variants_of("[ Crate ] -> [ Ball ] ]"), 0U);
  EXPECT_EQ(variants_of("[ Crate no Thing ] -> [ ]"), 0U);
  EXPECT_EQ(variants_of("[ Crate ] Ball up -> [ Ball again ]"), 1U);
}

TEST(Compile, ABadRuleIsRefusedWithItsLineAndCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"[ Crates ] -> [ ]", "'crates' is not defined"},
      {"[ Crate ] [ ]", "no '->'"},
      {"[ Crate (heavy) ] -> [ ]", "a comment cuts"},
      {"(first) [ Crate ] -> [ ]", "begins with a comment"},
      {"[ Crate ] -> [ ] -> [ ]", "two '->'"},
      {"> [ Crate ] -> [ ]", "'>' cannot begin"},
      {"+ [ Crate ] -> [ ]", "remove the '+'"},
      {"late [ > Crate ] -> [ ]", "nothing is moving"},
      {"late rigid [ Crate ] -> [ ]", "cannot be rigid"},
      {"[ Crate ] win -> [ ]", "'win' is a command"},
      {"[ no > Crate ] -> [ ]", "takes only one"},
      {"[ Crate > ] -> [ ]", "ends a cell"},
      {"[ Crate no Crate ] -> [ ]", "twice in one cell"},
      {"[ Crate | ] -> [ ]", "2 cells on the left have 1"},
      {"[ Crate | ... ] -> [ | ... ]", "between two cells"},
      {"[ Crate | ... | ] -> [ | | ]", "same place"},
      {"[ no Stored ] -> [ ]", "defined with 'and'"},
      {"[ Mark ] -> [ Crate no Thing ]", "takes away"},
      {"[ random Crate ] -> [ ]", "belongs on the right"},
      {"[ Crate Wall ] -> [ ]", "'crate' and 'wall' are in one layer"},
      {"[ Crate ] -> [ moving Crate ]", "which way"},
      {"[ Thing | Thing | ] -> [ | | Thing ]", "which object 'thing'"},
      {"startloop", "no 'endloop'"},
      {"endloop", "no 'startloop'"},
      {"startloop (beams)\nendloop", "no comment after"},
      {"global [ Crate ] -> [ ]", "'global' is an extension"},
      {"[ Crate ] -> goto end", "'goto' is an extension"}};
  for (const auto& [rule, cause] : cases) {
    EXPECT_THAT(refusal_of(game_text({.rules = rule})),
                ::testing::AllOf(StartsWith(format("{}: ", first_rule_line)), HasSubstr(cause)));
  }
}

TEST(Compile, OtherSectionsAreRefusedLikewise) {
  EXPECT_THAT(refusal_of(game_text({.prelude = "case_sensitive"})),
              StartsWith("1: 'case_sensitive' is an extension"));
  EXPECT_THAT(refusal_of(game_text({.prelude = "My game"})),
              StartsWith("1: 'My game' is no option"));
  EXPECT_THAT(refusal_of(edited("red", "crimson")),
              StartsWith("4: 'crimson' stands where a colour"));
  EXPECT_THAT(refusal_of(edited("red", "red\n01")), StartsWith("5: the sprite uses colour 1"));
  EXPECT_THAT(refusal_of(edited("@ =", "P =")), StartsWith("30: 'p' is already defined on line 9"));
  EXPECT_THAT(refusal_of(edited("Crate and Dust", "Crate and Ball")),
              StartsWith("32: '%' is objects that share"));
  EXPECT_THAT(refusal_of(edited("Crate and Dust", "Thing and Dust")),
              StartsWith("32: 'thing' mixes"));
  EXPECT_THAT(refusal_of(edited("sfx0 1", "Crate jumps 1")), StartsWith("34: write a sound"));
  EXPECT_THAT(refusal_of(edited("SOUNDS\nsfx0 1\n", "")),
              StartsWith("33: this section is out of order; SOUNDS"));
  EXPECT_THAT(refusal_of(edited("\nLitter\n", "\nDust\n")),
              StartsWith("21: 'spark' is in no layer"));
  EXPECT_THAT(refusal_of(edited("Player =", "Heroes =")),
              StartsWith("26: 'player' is not defined"));
  EXPECT_THAT(refusal_of(game_text({.wins = "every Crate"})),
              StartsWith("43: write a win condition"));
  EXPECT_THAT(refusal_of(game_text({.level = "p?"})), StartsWith("45: '?' is in a level"));
  EXPECT_THAT(refusal_of(game_text({.level = "section one"})),
              StartsWith("45: 'section' is an extension"));
  EXPECT_THAT(refusal_of(""), StartsWith("0: the section OBJECTS is missing"));
}

TEST(Compile, WhatIsPastALimitIsRefusedBeforeItIsBuilt) {
  EXPECT_THAT(refusal_of(game_text({.rules = repeated("[ Loose ] ", 12) + "-> win"})),
              HasSubstr("more than 200000 rules"));
  EXPECT_THAT(refusal_of(game_text({.rules = repeated("[ moving Crate ] ", 99) + "-> win"})),
              HasSubstr("more than 200000 rules"));
  EXPECT_THAT(refusal_of(game_text({.rules = "[ " + repeated("| ", 5000) + "] -> win"})),
              HasSubstr("4096 words"));
  EXPECT_THAT(refusal_of(game_text({.rules = repeated("[ ] ", 300) + "-> win"})),
              HasSubstr("256 pairs"));
  EXPECT_THAT(refusal_of(game_text({.rules = repeated("rigid [ Ball ] -> [ up Ball ]\n", 31)})),
              HasSubstr("30 rigid"));
  EXPECT_THAT(refusal_of(game_text({.level = repeated(".", 600) + repeated("\n.", 600)})),
              HasSubstr("250000 cells"));

  std::string objects;
  for (std::size_t index = 0; index < max_objects; ++index) objects += format("x{}\nred\n", index);
  EXPECT_THAT(refusal_of(edited("LEGEND", objects + "LEGEND")), HasSubstr("4096 objects"));
  std::string doubling = "x0 = Crate or Ball\n";
  for (int index = 0; index < 40; ++index)
    doubling += format("x{} = x{} or x{}\n", index + 1, index, index);
  EXPECT_THAT(refusal_of(edited("SOUNDS", doubling + "SOUNDS")), HasSubstr("the legend expands"));
}

}  // namespace
}  // namespace fewest::game
