// Small games for the tests: one written round some rules, and seeded random ones.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "game/lower.hpp"

namespace fewest::testing {

struct GameParts {
  std::string prelude = {};
  std::string rules = {};
  std::string wins = "all Target on Crate";
  std::string level = "#p*.o#";
};

/// The first rule is on this line, if the prelude has no line end.
inline constexpr game::Line first_rule_line = 41;

inline std::string game_text(const GameParts& parts) {
  std::string text = parts.prelude + "\nOBJECTS\n";
  for (const char* object : {"Background .", "Target o", "Mark m", "Hero p", "Twin q", "Wall #",
                             "Crate *", "Ball b", "Dust d", "Spark s"}) {
    text += std::string(object) + "\nred\n";
  }
  return text +
         "LEGEND\nPlayer = Hero or Twin\nThing = Crate or Ball\nSolid = Player or Thing or Wall\n"
         "Litter = Dust or Spark\nLoose = Crate or Mark or Dust\nStored = Crate and Target\n"
         "@ = Stored\n+ = Hero and Target\n% = Crate and Dust\nSOUNDS\nsfx0 1\nCOLLISIONLAYERS\n"
         "Background\nTarget, Mark\nSolid\nLitter\nRULES\n" +
         parts.rules + "\nWINCONDITIONS\n" + parts.wins + "\nLEVELS\n" + parts.level + "\n";
}

/// Makes games that compile. Half of their rules are of the kinds that real games have.
class RandomGames {
 public:
  explicit RandomGames(unsigned seed) : random_(seed) {}

  /// With `is_roomy`, a plane takes several words.
  std::string next(bool is_roomy = false) {
    GameParts parts;
    parts.prelude =
        pick({"", "", "noaction", "run_rules_on_level_start", "require_player_movement"});
    if (below(4) != 0) parts.rules = "[ > Player | Thing ] -> [ > Player | > Thing ]\n";
    const auto add_rules = [&](unsigned most) {
      for (unsigned count = below(most + 1); count > 0; --count) {
        const std::string rule =
            (below(5) == 0 ? "+ " : "") + (below(2) == 0 ? usual_rule() : any_rule()) + "\n";
        if (compiles({.rules = parts.rules + rule})) parts.rules += rule;
      }
    };
    add_rules(4);
    for (unsigned loops = below(8); loops == 1 || loops == 2; --loops) {
      parts.rules +=
          "startloop\n" + usual_rule() + "\n" + usual_rule() + "\nendloop\n" + usual_rule() + "\n";
    }
    parts.wins = pick({"all Target on Crate", "all Target on Thing", "all Crate on Target",
                       "all Thing on Target", "some Player on Target", "all Player on Target",
                       "no Mark", "no Ball", "some Stored", "no Crate on Mark\nall Target on Solid",
                       "no Mark\nall Target on Player", "some Spark"});
    parts.level = is_roomy ? level(9 + below(5), 8 + below(5)) : level(3 + below(3), 2 + below(3));
    return game_text(parts);
  }

  std::string next_with_chance() {
    std::string text = next();
    const std::string rule = pick(
        {"random [ Wall no Litter ] -> [ Wall Dust ]", "[ Dust ] -> [ randomdir Dust ]",
         "late [ Twin ] -> [ random Player ]", "late [ Ball ] -> [ Ball random Litter ]",
         "random [ Dust ] -> [ Spark ]", "random [ Mark ] -> [ ]", "[ Ball ] -> [ random Thing ]",
         "[ > Player | ] -> [ > Player | no Mark no Crate random Litter ]"});
    return text.insert(text.find("WINCONDITIONS"), rule + "\n");
  }

  unsigned below(std::size_t count) { return static_cast<unsigned>(random_() % count); }

 private:
  static bool compiles(const GameParts& parts) {
    try {
      game::compile(game_text(parts));
      return true;
    } catch (const game::GameError&) {
      return false;
    }
  }

  std::string pick(std::initializer_list<const char*> options) {
    return options.begin()[below(options.size())];
  }

  std::string usual_rule() {
    return pick({"[ > Thing | Thing ] -> [ > Thing | > Thing ]",
                 "[ < Player | Crate ] -> [ < Player | < Crate ]",
                 "rigid [ moving Crate | Crate ] -> [ moving Crate | moving Crate ]",
                 "rigid [ > Player | Ball ] -> [ > Player | > Ball ]",
                 "down [ Thing | no Solid ] -> [ | Thing ] again",
                 "down [ stationary Ball ] -> [ down Ball ] again",
                 "[ > Player | Ball ] -> [ Ball | Player ]",
                 "[ > Player | Ball ] -> [ | Player ]",
                 "[ > Player | ... | Crate ] -> [ > Player | ... | > Crate ]",
                 "[ > Hero ] [ Ball ] -> [ > Hero ] [ < Ball ]",
                 "[ action Player | no Solid ] -> [ Player | Crate ]",
                 "[ left Player ] -> [ left Twin ]",
                 "[ right Twin ] -> [ right Hero ]",
                 "[ > Player ] -> [ > Player Dust ]",
                 "[ Litter ] -> [ ]",
                 "[ Dust ] -> [ Spark ] again",
                 "[ Spark ] -> [ no Spark ]",
                 "[ > Player | Dust ] -> cancel",
                 "late [ Player Mark ] -> [ Player ]",
                 "late [ Player Mark ] -> restart",
                 "late [ Crate Target ] -> checkpoint",
                 "late [ Crate Mark ] -> [ ]",
                 "late [ Ball Target ] -> [ Crate Target ]",
                 "late [ Ball | Ball ] -> win",
                 "late [ Thing Target ] [ Wall ] -> [ Thing Target ] [ ]",
                 "late [ Player Mark ] [ Target no Solid ] -> [ Mark ] [ Target Player ]",
                 "late down [ Wall | no Litter ] -> [ Wall | Spark ]"});
  }

  std::string any_term(bool is_late) {
    const std::string modifier =
        is_late ? pick({"", "", "no "})
                : pick({"", "", "", "", "no ", "no ", "> ", "> ", "< ", "^ ", "up ", "moving ",
                        "stationary ", "action ", "perpendicular "});
    return modifier +
           pick({"Player", "Hero", "Crate", "Crate", "Ball", "Thing", "Wall", "Solid", "Target",
                 "Mark", "Dust", "Spark", "Litter", "Loose", "Stored"}) +
           " ";
  }

  std::string any_rule() {
    const bool is_late = below(4) == 0;
    std::string left;
    std::string right;
    for (unsigned rows = 1 + below(5) / 3; rows > 0; --rows) {
      left += "[ ";
      right += "[ ";
      for (unsigned cells = 1 + below(3); cells > 0; --cells) {
        const std::string kept = below(2) == 0 ? any_term(is_late) : "";
        const std::string end = cells == 1 ? "] " : below(5) == 0 ? "| ... | " : "| ";
        left.append(kept).append(below(2) == 0 ? any_term(is_late) : "").append(end);
        right.append(kept).append(below(2) == 0 ? any_term(is_late) : "").append(end);
      }
    }
    const std::string prefix = is_late ? "late " : pick({"", "", "", "", "rigid "});
    return prefix + pick({"", "", "", "up ", "left ", "right ", "vertical "}) + left + "-> " +
           right +
           (below(4) == 0
                ? pick({"again", "again", "cancel", "checkpoint", "restart", "restart again"})
                : "");
  }

  std::string level(unsigned width, unsigned height) {
    std::string cells = pick({"p*o", "p*o", "p*om", "pq*o", "+*b", "p**oo"});
    constexpr std::string_view others = "............##*bbommd@%";
    while (cells.size() < width * height) cells += others[below(others.size())];
    for (std::size_t index = 1; index < cells.size(); ++index)
      std::swap(cells[index], cells[below(index + 1)]);
    std::string rows;
    for (unsigned y = 0; y < height; ++y) rows += cells.substr(y * width, width) + "\n";
    return rows;
  }

  std::mt19937 random_;
};

}  // namespace fewest::testing
