#include "cli/level_input.hpp"

#include <iostream>

#include "messages/common.hpp"
#include "messages/usage.hpp"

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
           "a Sokoban file, by its number or title"},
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

std::vector<Parameter> answer_parameters() {
  return {{"--count", "", "Also count the best routes"},
          {"--length-only", "", "Print the number of moves alone, or -1 if there is no way"},
          {"--json", "", "Print a line of JSON for each answer"},
          {"--svg", "FILE", "Save a picture of one answer; - prints it in place of the report"}};
}

Presentation::Presentation(const Arguments& arguments)
    : is_json(arguments.has("--json")), is_length_only(arguments.has("--length-only")) {
  arguments.at_most_one_of({"--json", "--length-only"});
  arguments.at_most_one_of({"--count", "--length-only"});
  const auto path = arguments.value("--svg");
  if (path == "-" && !has_text()) {
    const Message both = all_of({"--svg -", is_json ? "--json" : "--length-only"});
    throw input::InputError({}, msg::do_not_go_together(both), msg::choose_one_option());
  }
  if (path) picture.emplace(*path, OutputFile::Kind{msg::an_svg_picture(), is_svg});
}

void print_length(Outcome outcome, std::uint64_t length, const Message& why_unknown) {
  switch (outcome) {
    case Outcome::solved: std::cout << length << '\n'; break;
    case Outcome::unsolvable: std::cout << "-1\n"; break;
    case Outcome::stopped: tell(why_unknown); break;
  }
}

Exit cut_short(Exit so_far) {
  tell(msg::at_place("fewest", msg::interrupted_before_last_level()));
  return worst_exit(so_far, Exit::unknown);
}

void print_json(const std::function<void(report::JsonWriter&)>& write_fields,
                const std::vector<input::Warning>& warnings) {
  report::JsonWriter json(std::cout);
  write_fields(json.begin_object());
  const auto write_warning = [&](const input::Warning& one) {
    json.value(one.message().english());
  };
  if (!warnings.empty()) json.key("warnings").array(warnings, write_warning);
  json.end_object();
  std::cout << '\n';
}

}  // namespace fewest::cli
