#include <filesystem>
#include <iostream>

#include "base/unicode.hpp"
#include "cli/case_files.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/search_options.hpp"
#include "input/input_error.hpp"
#include "judge/builtin/catalog.hpp"
#include "judge/builtin/plan.hpp"
#include "judge/findings_report.hpp"
#include "judge/hunt.hpp"
#include "messages/stress.hpp"
#include "platform/interrupt.hpp"
#include "platform/machine.hpp"

namespace fewest::cli {
namespace {

bool has_loose_files(const Arguments& arguments) {
  return arguments.has("--reference") || arguments.has("--generator") ||
         arguments.has("--validator") || arguments.has("--checker");
}

std::string testlib_folder(const std::string& given) {
  const std::filesystem::path path = std::filesystem::absolute(given);
  std::error_code ignored;
  const auto folder = std::filesystem::is_directory(path, ignored) ? path : path.parent_path();
  if (std::filesystem::exists(folder / "testlib.h", ignored) &&
      std::filesystem::exists(path, ignored))
    return folder.string();
  throw input::InputError({given}, msg::not_testlib(), {});
}

/// The options take the place of a folder's own files.
void add_loose_files(judge::ProblemFolder& folder, const Arguments& arguments) {
  folder.reference = arguments.value("--reference").value_or(folder.reference);
  if (arguments.has("--generator")) folder.generators = arguments.values("--generator");
  if (arguments.has("--validator")) folder.validator = arguments.value("--validator");
  if (arguments.has("--checker")) folder.checker = arguments.value("--checker");
  if (const auto testlib = arguments.value("--testlib")) folder.testlib = testlib_folder(*testlib);
  if (folder.name.empty() && !folder.reference.empty()) {
    folder.name = folder.reference;
    if (!folder.testlib) folder.testlib = judge::find_testlib(folder.reference);
  }
}

/// People keep their solution to problem 1194 in a folder named 1194, so a folder is taken for the
/// problem only if it has a reference, or if no built-in problem has that name.
void choose_problem(judge::Request& request, const Arguments& arguments) {
  const std::string name = arguments.value("PROBLEM").value_or("");
  const judge::Problem* const built_in = judge::find_problem(name);
  std::error_code ignored;
  if (std::filesystem::is_directory(name, ignored) && !(built_in && built_in->id == name)) {
    request.folder = judge::read_problem_folder(name);
    add_loose_files(request.folder, arguments);
    if (built_in == nullptr || !request.folder.reference.empty()) return;
  }
  if (!has_loose_files(arguments)) {
    request.problem = &judge::problem_named(name);
    return;
  }
  // With loose files there is no problem to name, so the one argument is the program.
  if (request.source || !arguments.has("--reference") || (built_in && built_in->id == name)) {
    throw input::InputError({}, msg::loose_files_misused(), msg::loose_files_example());
  }
  request.source = arguments.value("PROBLEM");
  add_loose_files(request.folder, arguments);
}

judge::Request request_from(const Arguments& arguments) {
  judge::Request request{.source = arguments.value("SOURCE"), .command = arguments.program};
  choose_problem(request, arguments);
  if (request.source.has_value() != request.command.empty()) {
    throw input::InputError({}, request.source ? msg::two_programs() : msg::no_program(),
                            msg::give_one_program());
  }
  request.seed = arguments.number("--seed", 0, unlimited).value_or(request.seed);
  request.runs = arguments.number("--runs", 1, judge::max_inputs);
  if (const auto seconds = arguments.value("--time-limit")) {
    request.seconds = parse_seconds(*seconds, "--time-limit");
    if (*request.seconds <= 0 || *request.seconds > 86'400) {
      throw input::InputError({}, msg::bad_time_limit(), msg::write_time_limit());
    }
  }
  if (const auto size = arguments.value("--memory-limit")) {
    request.bytes = parse_bytes(*size, "--memory-limit");
    if (*request.bytes < judge::megabyte) {
      throw input::InputError({}, msg::bad_memory_limit(), msg::write_memory_limit());
    }
  }
  const auto threads = arguments.number("--threads", 1, 256);
  request.threads = threads ? static_cast<unsigned>(*threads) : platform::usable_cores();
  request.is_interrupted = platform::interrupted;
  if (can_show_progress()) {
    request.on_progress = [](const Message& status) {
      show_status(printable(status.in(language())));
    };
  }
  return request;
}

std::vector<std::string> command_line(const Arguments& arguments) {
  std::vector<std::string> words{"fewest", "stress"};
  for (const char* const name : {"PROBLEM", "SOURCE"}) {
    if (const auto value = arguments.value(name)) words.push_back(*value);
  }
  for (const char* const option :
       {"--reference", "--generator", "--validator", "--checker", "--testlib", "--seed", "--runs",
        "--time-limit", "--memory-limit"}) {
    for (const std::string& value : arguments.values(option))
      words.insert(words.end(), {option, value});
  }
  if (!arguments.program.empty()) words.emplace_back("--");
  words.insert(words.end(), arguments.program.begin(), arguments.program.end());
  return words;
}

void print(const judge::Report& report, const Arguments& arguments) {
  clear_progress();
  if (arguments.has("--json")) {
    judge::write_json(std::cout, report);
  } else {
    judge::write_text(std::cout, report, standard_output_screen());
  }
}

/// A case that cannot be saved is still shown.
void save_and_print(judge::Report report, const Arguments& arguments) {
  const auto& failure = report.findings.failure;
  try {
    if (const auto folder = arguments.value("--out"); folder && failure) {
      report.saved = save_hack(*folder, failure->test.input, failure->test.expected);
    }
  } catch (const input::InputError&) {
    print(report, arguments);
    throw;
  }
  print(report, arguments);
}

Exit run_stress(const Arguments& arguments) {
  const judge::Request request = request_from(arguments);
  platform::catch_interrupts();
  try {
    const judge::Findings findings = judge::hunt(request);
    save_and_print({request.problem, findings, request.seed, command_line(arguments)}, arguments);
    return findings.verdict == judge::Verdict::passed ? Exit::fine : Exit::fault;
  } catch (const judge::Interrupted&) {
    tell(msg::stress_interrupted());
    return Exit::unknown;
  }
}

}  // namespace

Command stress_command() {
  Command command{"stress", "Find a small input on which your own solution fails"};
  command.add(
      {{"PROBLEM", "",
        "Such as boj-1194, 1194 or its address (fewest judge --list shows them all); or a folder "
        "in testcase.ac's layout, whose programs run with your rights. Left out with --reference"},
       {"SOURCE", "",
        "Your program, as .cpp, .c, .py, .java, .js or .rs; or, after --, a command that runs it. "
        "It runs with your rights: this is no sandbox"},
       {"--reference", "FILE", "For a problem of your own: the source of a right solution"},
       {"--generator", "FILE",
        "The source of a program that prints an input for the seed in its argument", true},
       {"--validator", "FILE",
        "The source of a program that exits 0 on a legal input. Shrinking needs it"},
       {"--checker", "FILE", "The source of a testlib checker, where several outputs are right"},
       {"--testlib", "PATH",
        "testlib.h or its folder (default: third_party/testlib above the problem)"},
       {"--seed", "N", "Choose other inputs (default: 1)"},
       {"--runs", "N", "How many inputs to try (default: a few hundred)"},
       {"--time-limit", "SECONDS",
        "CPU time for one input (default: the judge's, with its allowance for slower languages)"},
       {"--memory-limit", "SIZE", "Memory for one input, such as 128M (default: likewise)"},
       {"--out", "DIR", "Save the failing case there, as hack-NNN.in and hack-NNN.out"},
       {"--threads", "N", "Run at most N at once (default: the cores that the process may use)"},
       {"--json", "", "Print one line of JSON"}});
  command.examples = {"fewest stress boj-1194 examples/solutions/moonrise_right.cpp --runs 20",
                      "fewest stress leetcode-365 --out test -- echo true"};
  command.run = run_stress;
  command.runs_program = true;
  return command;
}

}  // namespace fewest::cli
