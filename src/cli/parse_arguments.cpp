// The one file that compiles CLI11. The man page is made from the help that it gives.
#include <CLI/CLI.hpp>
#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "input/input_error.hpp"
#include "messages/common.hpp"
#include "messages/usage.hpp"

namespace fewest::cli {
namespace {

constexpr std::size_t help_width = 80;
constexpr std::size_t term_width = 26;

constexpr const char* overview_footer = R"(Exit codes:
  0  solved, or nothing found wrong
  1  proved unsolvable, or a fault was found
  2  bad input or usage
  3  a limit was reached, so the answer is unknown

'fewest COMMAND --help' gives a command's options and examples.)";

constexpr Parameter language_parameter{
    "--lang", "ko|en", "The language of messages (default: the locale's, on a terminal)"};

/// CLI11 indents the lines of a description, but does not break them.
std::string wrapped(std::string_view description) {
  std::string lines(description);
  for (std::size_t start = 0; lines.size() - start > help_width - term_width;) {
    start = lines.rfind(' ', start + help_width - term_width) + 1;
    lines[start - 1] = '\n';
  }
  return lines;
}

void declare(CLI::App& app, const Parameter& parameter) {
  const std::string name(parameter.name);
  if (parameter.is_flag()) {
    app.add_flag(name)->description(wrapped(parameter.help))->disable_flag_override();
    return;
  }
  CLI::Option* const option = app.add_option(name)->description(wrapped(parameter.help));
  option->type_name(std::string(parameter.value))->expected(1)->take_all();
  if (!parameter.is_option() && parameter.repeats) option->type_name("...");
}

/// Declaring every command's parameters would take longer than a small maze does.
void declare(CLI::App& program, const Command& command, const std::vector<std::string>& words) {
  CLI::App& app = *program.add_subcommand(std::string(command.name), wrapped(command.summary));
  app.group("Commands");
  if (std::ranges::find(words, command.name) == words.end()) return;
  for (const Parameter& parameter : command.parameters) declare(app, parameter);
  declare(app, language_parameter);
  std::string examples = "Examples:";
  for (const std::string_view example : command.examples) examples += format("\n  {}", example);
  app.footer(examples);
}

[[noreturn]] void refuse_command(const std::vector<std::string>& words,
                                 const std::vector<Command>& commands) {
  if (words.empty()) throw input::InputError({}, msg::command_needed(), msg::help_lists_commands());
  throw input::InputError({}, msg::no_such_command(excerpt(words.front())),
                          msg::choose(one_of(first_few(commands, commands.size(),
                                                       [](auto& one) { return one.name; }))));
}

/// "-" is standard input, and "-3" is a number for the command to refuse by name.
bool looks_like_option(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && !(word[1] >= '0' && word[1] <= '9');
}

/// A positional argument that repeats takes the words that are left over. As a list of CLI11's, it
/// would split a word in brackets, such as the folder "[old]".
void add_left_over(Arguments& arguments, const Command& command, const std::string& word) {
  for (const Parameter& parameter : command.parameters) {
    if (parameter.is_option() || (arguments.has(parameter.name) && !parameter.repeats)) continue;
    arguments.given[std::string(parameter.name)].push_back(word);
    return;
  }
  throw input::InputError({}, msg::argument_too_many(printable(word)),
                          msg::see_help_or_example(command.name, command.examples.front()));
}

Arguments arguments_of(const CLI::App& app, const Command& command) {
  Arguments arguments;
  for (const Parameter& parameter : command.parameters) {
    const CLI::Option& option = *app.get_option(std::string(parameter.name));
    if (option.count() > 1 && !parameter.repeats && !parameter.is_flag()) {
      throw input::InputError({}, msg::option_repeated(parameter.name), msg::keep_one_option());
    }
    if (option.count() > 0) arguments.given[std::string(parameter.name)] = option.results();
  }
  for (const std::string& word : app.remaining()) {
    if (looks_like_option(word)) {
      throw input::InputError({}, msg::no_such_option(excerpt(word)), msg::see_help(command.name));
    }
    add_left_over(arguments, command, word);
  }
  return arguments;
}

void choose_language(const CLI::App& app) {
  for (const std::string& name : app.get_option("--lang")->results()) {
    if (name != "ko" && name != "en") {
      throw input::InputError({}, msg::no_such_language(excerpt(name)),
                              msg::choose(one_of({"ko", "en"})));
    }
    set_language(name == "ko" ? Language::korean : Language::english);
  }
}

}  // namespace

Exit parse_and_run(std::vector<std::string> words) {
  const std::vector<Command> commands{maze_command(),  game_command(),    jugs_command(),
                                      check_command(), inspect_command(), replay_command(),
                                      judge_command(), gen_command(),     stress_command()};
  CLI::App program("Finds the fewest moves that solve a puzzle, or proves that there is no way.",
                   "fewest");
  // On Windows a path that begins with a slash would pass for an option, and lose its place.
  program.allow_windows_style_options(false);
  program.allow_extras()->require_subcommand(0, 1);
  program.get_formatter()->column_width(term_width);
  program.get_formatter()->label("SUBCOMMAND", "COMMAND");
  program.set_version_flag("--version", "fewest " FEWEST_VERSION);
  for (const Command& command : commands) declare(program, command, words);
  declare(program, language_parameter);
  program.footer(overview_footer);

  const auto dashes = std::ranges::find(words, "--");
  const std::vector<std::string> after_dashes(dashes + (dashes != words.end()), words.end());
  words.erase(dashes, words.end());
  if (!words.empty() && words.front() == "help") words.front() = "--help";
  try {
    program.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::Success& request) {
    program.exit(request);
    return Exit::fine;
  } catch (const CLI::ParseError& error) {
    const auto chosen = program.get_subcommands();
    throw input::InputError({}, error.what(),
                            msg::see_help(chosen.empty() ? "COMMAND" : chosen.front()->get_name()));
  }
  choose_language(program);
  if (program.get_subcommands().empty() || !program.remaining().empty())
    refuse_command(program.remaining(), commands);

  const CLI::App& app = *program.get_subcommands().front();
  choose_language(app);
  const Command& command = *std::ranges::find(commands, app.get_name(), &Command::name);
  Arguments arguments = arguments_of(app, command);
  if (command.runs_program) {
    arguments.program = after_dashes;
  } else {
    for (const std::string& word : after_dashes) add_left_over(arguments, command, word);
  }
  return command.run(arguments);
}

}  // namespace fewest::cli
