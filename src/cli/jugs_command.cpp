#include <iostream>
#include <utility>

#include "api/jugs.hpp"
#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "cli/level_input.hpp"
#include "cli/search_options.hpp"
#include "input/text/scanner.hpp"
#include "messages/jugs.hpp"
#include "messages/usage.hpp"
#include "platform/interrupt.hpp"
#include "report/jug_svg.hpp"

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

api::JugRequest request_of(const Arguments& arguments) {
  api::JugRequest request{.jugs = {"CAPACITY", ""},
                          .has_tap = !arguments.has("--no-tap"),
                          .minimize = arguments.value("--minimize").value_or("moves"),
                          .counts = arguments.has("--count")};
  if (const auto start = arguments.value("--start")) request.start = {"--start", *start};
  if (const auto path = puzzle_file(arguments)) {
    request.jugs = input::read_source(*path);
    if (!input::Scanner(request.jugs).at_end()) return request;
    throw input::InputError({request.jugs.name}, msg::no_jug_puzzle(), msg::give_a_jug_puzzle());
  }
  refuse_parted_lists(arguments);
  for (const std::string& word : arguments.values("CAPACITY"))
    request.jugs.text += (request.jugs.text.empty() ? "" : " ") + word;
  using Kind = jugs::Goal::Kind;
  for (const auto& [name, kind] :
       {std::pair{"--any", Kind::any}, {"--exactly", Kind::exactly}, {"--total", Kind::total}}) {
    if (!arguments.has(name)) continue;
    request.goal = kind;
    request.amounts = {name, *arguments.value(name)};
  }
  if (request.goal || arguments.has("--explore")) return request;
  throw input::InputError({}, msg::no_jug_goal(), msg::add_a_jug_goal());
}

/// The picture comes first, because a route's text may have no end in sight.
void present(const Presentation& form, const auto& result, Stop stop) {
  clear_progress();
  if (stop == Stop::none) {
    if (form.picture) form.picture->save(report::jug_svg(result, form.screen.language));
    platform::release_interrupts();
  }
  if (form.is_json) {
    print_json([&](auto& json) { report::write_jug_fields(json, result); });
  } else if (form.has_text() || (stop != Stop::none && !form.is_length_only)) {
    report::write_jug_text(std::cout, result, form.screen);
  }
}

Exit run_jugs(const Arguments& arguments) {
  arguments.at_most_one_of(goal_options);
  const Presentation form(arguments);
  const api::JugRequest request = request_of(arguments);
  Options options = search_options(arguments, request.minimize == "water" ? "poured unit" : "move");
  if (arguments.has("--explore")) {
    for (const std::string_view other : {"--count", "--minimize", "--length-only"})
      arguments.at_most_one_of({"--explore", other});
    const Exploration found = api::explore(request, options);
    present(form, found, found.stop);
    return found.complete() ? Exit::fine : Exit::unknown;
  }
  options.keep_path = form.picture || !form.is_length_only;
  const report::JugAnswer answer = api::solve(request, options);
  const jugs::Solution& solution = answer.solution;
  present(form, answer, solution.stop);
  if (form.is_length_only) print_length(solution.outcome, solution.length, report::reason(answer));
  return exit_for(solution.outcome);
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
                "water is the amount poured between jugs, and then the moves (default: moves)"}});
  command.add(answer_parameters());
  command.add(search_parameters());
  command.examples = {"fewest jugs 3 5 --any 4",
                      "fewest jugs 8 5 3 --start 8,0,0 --no-tap --exactly 4,4,_",
                      "fewest jugs 97 101 103 107 --explore"};
  command.run = run_jugs;
  return command;
}

}  // namespace fewest::cli
