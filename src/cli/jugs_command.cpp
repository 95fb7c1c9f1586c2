#include <iostream>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "cli/search_options.hpp"
#include "input/input_error.hpp"
#include "input/text/read_jugs.hpp"
#include "input/text/scanner.hpp"
#include "messages/common.hpp"
#include "messages/jugs.hpp"
#include "messages/usage.hpp"
#include "platform/interrupt.hpp"
#include "report/jug_words.hpp"

namespace fewest::cli {
namespace {

const std::vector<std::string_view> goal_options{"--any", "--exactly", "--total", "--explore"};

/// In `3 5 --exactly 0 4` the shell has parted the 4 from its list, and it would pass for a jug.
void refuse_parted_lists(const Arguments& arguments) {
  for (const char* const name : {"--start", "--exactly"}) {
    const auto list = arguments.value(name);
    if (!list || list->empty() || arguments.values("CAPACITY").size() < 3) continue;
    if (list->find_first_not_of("0123456789_[(") < list->size() - 1) continue;
    throw input::InputError({}, msg::list_was_parted(name, excerpt(*list)),
                            msg::write_list_without_spaces());
  }
}

jugs::Puzzle with_rules(jugs::Puzzle puzzle, const Arguments& arguments) {
  if (const auto start = arguments.value("--start")) {
    puzzle.start = input::read_start(*start, puzzle, "--start");
  }
  puzzle.tap = !arguments.has("--no-tap");
  return puzzle;
}

jugs::Puzzle puzzle_of(const Arguments& arguments) {
  refuse_parted_lists(arguments);
  std::string capacities;
  for (const std::string& word : arguments.values("CAPACITY")) {
    capacities += (capacities.empty() ? "" : " ") + word;
  }
  return with_rules(input::read_capacities(capacities, "CAPACITY"), arguments);
}

/// The file that holds the jugs and the goal, if the command line has neither.
std::optional<std::string> puzzle_file(const Arguments& arguments) {
  for (const std::string_view goal : goal_options) {
    if (arguments.has(goal)) return std::nullopt;
  }
  const std::vector<std::string> words = arguments.values("CAPACITY");
  if (words.empty()) return "-";
  const bool is_path =
      words.size() == 1 && words[0].find_first_not_of("0123456789,; ()[]{}") != std::string::npos;
  return is_path ? std::optional(words[0]) : std::nullopt;
}

input::JugsAndGoal read_puzzle_file(const std::string& path) {
  const input::Source source = input::read_source(path);
  if (input::Scanner(source).at_end()) {
    throw input::InputError({source.name}, msg::no_jug_puzzle(), msg::give_a_jug_puzzle());
  }
  return input::read_two_jugs(source);
}

jugs::Goal goal_of(const Arguments& arguments, const jugs::Puzzle& puzzle) {
  using Kind = jugs::Goal::Kind;
  for (const auto& [name, kind] :
       {std::pair{"--any", Kind::any}, {"--exactly", Kind::exactly}, {"--total", Kind::total}}) {
    if (const auto words = arguments.value(name))
      return input::read_goal(kind, *words, puzzle, name);
  }
  throw input::InputError({}, msg::no_jug_goal(), msg::add_a_jug_goal());
}

jugs::Minimize minimize_of(const Arguments& arguments) {
  const std::string word = arguments.value("--minimize").value_or("moves");
  if (word == "moves") return jugs::Minimize::moves;
  if (word == "water") return jugs::Minimize::water;
  throw input::InputError({}, msg::cannot_minimize(excerpt(word)),
                          msg::choose(one_of({"moves", "water"})));
}

void print_jug_length(const report::JugAnswer& answer) {
  switch (answer.solution.outcome) {
    case Outcome::solved: std::cout << answer.solution.length << '\n'; break;
    case Outcome::unsolvable: std::cout << "-1\n"; break;
    case Outcome::stopped: tell(report::reason(answer)); break;
  }
}

/// The picture comes first, because a route's text may have no end in sight.
void end_search(const Arguments& arguments, const auto& result, Stop stop) {
  clear_progress();
  if (stop != Stop::none) return;
  if (const auto picture = picture_file(arguments))
    picture->save(report::jug_svg(result, standard_output_screen().language));
  platform::release_interrupts();
}

void print(const Arguments& arguments, const auto& result, Stop stop) {
  if (arguments.has("--json")) {
    report::write_jug_json(std::cout, result);
  } else if (arguments.value("--svg") != "-" || stop != Stop::none) {
    report::write_jug_text(std::cout, result, standard_output_screen());
  }
}

Exit explore(const Arguments& arguments, const jugs::Puzzle& puzzle) {
  for (const std::string_view other : {"--count", "--minimize", "--length-only"}) {
    arguments.at_most_one_of({"--explore", other});
  }
  const Exploration found = jugs::explore(puzzle, search_options(arguments));
  end_search(arguments, found, found.stop);
  print(arguments, found, found.stop);
  return found.complete() ? Exit::fine : Exit::unknown;
}

Exit solve(const Arguments& arguments, const jugs::Puzzle& puzzle, const jugs::Goal& goal) {
  const jugs::Question question{goal, minimize_of(arguments), arguments.has("--count")};
  Options options = search_options(
      arguments, question.minimize == jugs::Minimize::water ? "poured unit" : "move");
  options.keep_path = arguments.has("--svg") || !arguments.has("--length-only");
  const jugs::Solution solution = jugs::solve(puzzle, question, options);
  const report::JugAnswer answer{puzzle, question, solution};
  end_search(arguments, answer, solution.stop);
  if (arguments.has("--length-only")) {
    print_jug_length(answer);
  } else {
    print(arguments, answer, solution.stop);
  }
  return exit_for(solution.outcome);
}

Exit run_jugs(const Arguments& arguments) {
  arguments.at_most_one_of(goal_options);
  arguments.at_most_one_of({"--json", "--length-only"});
  arguments.at_most_one_of({"--count", "--length-only"});
  // What cannot be saved is refused before the search.
  picture_file(arguments);
  if (const auto path = puzzle_file(arguments)) {
    const auto [puzzle, goal] = read_puzzle_file(*path);
    return solve(arguments, with_rules(puzzle, arguments), goal);
  }
  const jugs::Puzzle puzzle = puzzle_of(arguments);
  return arguments.has("--explore") ? explore(arguments, puzzle)
                                    : solve(arguments, puzzle, goal_of(arguments, puzzle));
}

}  // namespace

Command jugs_command() {
  Command command{"jugs", "Find the fewest moves that measure an amount with water jugs"};
  command.add({{"CAPACITY", "",
                "What each jug holds: up to 16 jugs, of up to 10^18. A move fills a jug, empties "
                "one, or pours one into another until the first is empty or the second full. With "
                "no goal: a file, or by default standard input, that holds two capacities and the "
                "amount wanted in each",
                true},
               {"--any", "N", "The goal: N in any one jug"},
               {"--exactly", "A,B,...", "The goal: these amounts, jug by jug; _ is any amount"},
               {"--total", "N", "The goal: N in all the jugs together"},
               {"--explore", "", "No goal: count the states at each distance from the start"},
               {"--start", "A,B,...", "What the jugs hold at first (default: nothing)"},
               {"--no-tap", "", "Allow only pouring, and no filling or emptying"},
               {"--minimize", "moves|water",
                "water is the amount poured between jugs, and then the moves (default: moves)"},
               {"--count", "", "Also count the best routes"},
               {"--length-only", "", "Print the number of moves alone, or -1 if there is no way"},
               {"--json", "", "Print one line of JSON"},
               {"--svg", "FILE", "Save a picture; - prints it in place of the report"}});
  command.add(search_parameters());
  command.examples = {"fewest jugs 3 5 --any 4",
                      "fewest jugs 8 5 3 --start 8,0,0 --no-tap --exactly 4,4,_",
                      "fewest jugs 97 101 103 107 --explore"};
  command.run = run_jugs;
  return command;
}

}  // namespace fewest::cli
