// What the commands on puzzles share: the options for reading a level, and the forms of an answer.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "input/level_file.hpp"
#include "report/json_writer.hpp"

namespace fewest::cli {

/// --goal, --have, --spent, --as and the like.
std::vector<Parameter> rule_parameters();
input::LevelOptions level_options(const Arguments& arguments);

void tell_warnings(const std::vector<input::Warning>& warnings);
/// The file's one maze. Its warnings are told even if it is refused.
input::LoadedLevel load_and_warn(const input::LevelFile& file);
/// The warnings that load_and_warn() holds back until there is an answer, since a refusal would
/// say the same.
void tell_guesses(const input::LoadedLevel& loaded);

/// --count, --length-only, --json and --svg, for a command that finds the fewest moves.
std::vector<Parameter> answer_parameters();

/// What --json, --length-only and --svg ask for.
struct Presentation {
  /// Throws InputError if they do not go together, or if the picture could not be saved.
  explicit Presentation(const Arguments& arguments);

  bool is_json;
  bool is_length_only;
  std::optional<OutputFile> picture;
  report::Screen screen = standard_output_screen();

  /// Whether standard output is for a person.
  bool has_text() const {
    return !is_json && !is_length_only && !(picture && picture->is_standard_output());
  }
};

/// What --length-only prints. At a limit, it tells `why_unknown`.
void print_length(Outcome outcome, std::uint64_t length, const Message& why_unknown);
/// One line: an object with these fields, and "warnings" if there are any.
void print_json(const std::function<void(report::JsonWriter&)>& write_fields,
                const std::vector<input::Warning>& warnings = {});

/// Says that Ctrl-C has left some levels out, and gives the exit code of such a run.
Exit cut_short(Exit so_far);

}  // namespace fewest::cli
