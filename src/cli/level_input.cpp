#include "cli/level_input.hpp"

#include <iostream>

#include "cli/output.hpp"
#include "messages/common.hpp"
#include "messages/usage.hpp"
#include "report/outcome.hpp"

namespace fewest::cli {

std::vector<Parameter> rule_parameters() {
  static const std::string as_help =
      "Give a character, a word, or an editor's class, name or layer, a role: " +
      input::every_role().english() +
      ". Some take a name or a condition, as in key:a, plate:p or 'needs:3 gem'; object:NAME is an "
      "object of --rules";
  return {{"--goal", "GOAL",
           "exit (the default), keys, keys-then-exit, or a condition such as 'all gem and exit'"},
          {"--have", "KEYS", "Keys held from the start, one for each repeat: aab, or red,blue"},
          {"--spent", "KEYS|all", "Keys that a door uses up"},
          {"--as", "WHAT=ROLE", as_help, true},
          {"--assume", "TOPIC=READING",
           "Settle what a file leaves open, as in keys=keyType or lists=all", true},
          {"--legend", "FILE|none",
           "What the things in a level mean (default: a fewest.toml beside or above it)"},
          {"--rules", "GAME", "Play the levels by the rules of this PuzzleScript file"},
          {"--level", "NAME",
           "One level of an LDtk project or a Tiled world (default: all, joined), or of a pack or "
           "a Sokoban "
           "file, by "
           "its number or title"},
          {"--format", "sokoban|text",
           "Read the file as this (default: sokoban for .xsb, .sok and .slc, else by content)"},
          {"--strict", "",
           "Make every warning an error; with a legend, no letter is a key by default"}};
}

input::LevelOptions level_options(const Arguments& arguments) {
  return {.legend = arguments.value("--legend"),
          .level = arguments.value("--level"),
          .goal = arguments.value("--goal"),
          .have = arguments.value("--have"),
          .spent = arguments.value("--spent"),
          .format = arguments.value("--format"),
          .rules = arguments.value("--rules"),
          .as = arguments.values("--as"),
          .assume = arguments.values("--assume"),
          .strict = arguments.has("--strict")};
}

void tell_warnings(const std::vector<input::Warning>& warnings) {
  for (const input::Warning& warning : warnings) tell(warning.message());
}

input::LoadedLevel load_and_warn(const input::LevelFile& file) {
  try {
    input::LoadedLevel loaded = file.load();
    for (const input::Warning& warning : loaded.warnings) {
      if (!loaded.is_guess(warning)) tell(warning.message());
    }
    return loaded;
  } catch (const input::UnfitLevel& refusal) {
    tell_warnings(refusal.warnings);
    throw;
  }
}

void tell_guesses(const input::LoadedLevel& loaded) {
  for (const input::Warning& warning : loaded.warnings) {
    if (loaded.is_guess(warning)) tell(warning.message());
  }
}

void print_length(Outcome outcome, Stop stop, std::uint64_t length) {
  switch (outcome) {
    case Outcome::solved: std::cout << length << '\n'; break;
    case Outcome::unsolvable: std::cout << "-1\n"; break;
    case Outcome::stopped: tell(report::stopped_sentence(stop, length)); break;
  }
}

Exit cut_short(Exit so_far) {
  tell(msg::at_place("fewest", msg::interrupted_before_last_level()));
  return worst_exit(so_far, Exit::unknown);
}

void end_with_warnings(report::JsonWriter& json, const std::vector<input::Warning>& warnings) {
  if (!warnings.empty()) {
    json.key("warnings").begin_array();
    for (const input::Warning& warning : warnings) json.value(warning.message().english());
    json.end_array();
  }
  json.end_object();
}

}  // namespace fewest::cli
