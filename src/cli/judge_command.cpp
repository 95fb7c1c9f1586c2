#include <iostream>

#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/search_options.hpp"
#include "judge/builtin/problem.hpp"
#include "messages/judges.hpp"
#include "report/outcome.hpp"

namespace fewest::cli {
namespace {

void describe(const judge::Problem& problem) {
  std::cout << format("{:<13} {} ({} s, {} MB)\n", problem.id, problem.title,
                      problem.limits.seconds, problem.limits.bytes / judge::megabyte)
            << format("{:<13} {}\n{:<13} {}\n", "",
                      msg::list_reads((*problem.reads)()).in(language()), "",
                      msg::list_prints((*problem.prints)()).in(language()));
}

Exit run_judge(const Arguments& arguments) {
  const auto id = arguments.value("PROBLEM");
  if (arguments.has("--list")) {
    for (const judge::Problem* problem : judge::all_problems()) {
      if (!id || problem == &judge::problem_named(*id)) describe(*problem);
    }
    return Exit::fine;
  }
  const judge::Problem& problem = judge::problem_named(id.value_or(""));
  judge::Context context{problem, input::read_source(arguments.value("FILE").value_or("-")),
                         Budget(search_options(arguments))};
  try {
    const judge::Output output = problem.answer(context);
    clear_progress();
    for (const Message& note : context.notes) tell(note);
    context.for_each_line(output,
                          [](std::string_view line) { return (std::cout << line << '\n').good(); });
  } catch (const judge::AnswerUnknown& limit) {
    tell(report::stopped_sentence(limit.stop, limit.lower_bound));
    return Exit::unknown;
  }
  clear_progress();
  return Exit::fine;
}

}  // namespace

Command judge_command() {
  Command command{"judge", "Answer an online judge's problem, in exactly its input and output"};
  command.add({{"PROBLEM", "", "Such as boj-1194; --list shows them all"},
               {"FILE", "", "The input (default, or -: standard input)"},
               {"--list", "", "Show the problems, with what each reads and prints"}});
  command.add(search_parameters());
  command.examples = {"echo 3 7 3 2 | fewest judge boj-14867", "fewest judge --list"};
  command.run = run_judge;
  return command;
}

}  // namespace fewest::cli
