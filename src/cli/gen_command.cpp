#include <algorithm>
#include <iostream>

#include "base/strings.hpp"
#include "cli/case_files.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "input/input_error.hpp"
#include "judge/builtin/inputs.hpp"
#include "messages/judges.hpp"
#include "platform/interrupt.hpp"

namespace fewest::cli {
namespace {

Exit save_all(const judge::Problem& problem, const judge::InputSeries& inputs,
              const std::string& folder, std::uint64_t seed) {
  const std::size_t digits = std::max<std::size_t>(3, std::to_string(inputs.size()).size());
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    if (platform::interrupted()) return Exit::unknown;
    const std::string input = problem.write(inputs.input(index));
    const std::string name =
        format("seed{}-{:0{}}-{}", seed, index + 1, digits, judge::name_of(inputs.stage(index)));
    save_case(folder, name, input, judge::expected_output(problem, input));
  }
  tell(msg::saved_cases(inputs.size(), folder));
  return Exit::fine;
}

Exit run_gen(const Arguments& arguments) {
  const judge::Problem& problem = judge::problem_named(arguments.value("PROBLEM").value_or(""));
  const std::uint64_t seed = arguments.number("--seed", 0, unlimited).value_or(1);
  const auto count = arguments.number("--cases", 1, judge::max_inputs);
  if (const auto folder = arguments.value("--out")) {
    return save_all(problem, judge::InputSeries(problem, seed, count), *folder, seed);
  }
  if (count > 1U) {
    throw input::InputError({}, msg::inputs_need_files(), msg::add_out_option());
  }
  std::cout << problem.write(judge::InputSeries(problem, seed, 1).input(0));
  return Exit::fine;
}

}  // namespace

Command gen_command() {
  Command command{"gen", "Make legal inputs for a judge's problem, of the kinds that find bugs"};
  command.add({{"PROBLEM", "", "Such as boj-1194; fewest judge --list shows them all"},
               {"--seed", "N", "The same seed gives the same inputs on every machine (default: 1)"},
               {"--cases", "N", "How many inputs to save (default: all that stress would run)"},
               {"--out", "DIR", "Save NAME.in and NAME.out there, instead of printing one input"}});
  command.examples = {"fewest gen boj-1194 --seed 7", "fewest gen boj-14867 --cases 20 --out test"};
  command.run = run_gen;
  return command;
}

}  // namespace fewest::cli
