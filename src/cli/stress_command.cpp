#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <utility>

#include "base/unicode.hpp"
#include "cli/case_files.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/search_options.hpp"
#include "input/input_error.hpp"
#include "judge/builtin/inputs.hpp"
#include "judge/hunt.hpp"
#include "judge/program/languages.hpp"
#include "messages/stress.hpp"
#include "platform/interrupt.hpp"
#include "platform/machine.hpp"
#include "platform/shell.hpp"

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

std::optional<std::string> clone_folder(const Arguments& arguments) {
  if (arguments.has("--problems")) return arguments.value("--problems");
  const char* const folder = std::getenv("FEWEST_PROBLEMS");
  return folder && *folder ? std::optional<std::string>(folder) : std::nullopt;
}

/// Thrown for a problem of Baekjoon that is neither built in nor at hand.
struct NotFetched {
  std::string number;
};

/// The folder that PROBLEM stands for, if it does.
std::optional<std::string> problem_folder(const std::string& name, const Arguments& arguments) {
  const judge::Problem* const built_in = judge::find_problem(name);
  const auto number = judge::baekjoon_number(name);
  std::error_code ignored;
  if (std::filesystem::is_directory(name, ignored) && !(built_in && built_in->id == name)) {
    // People keep their solution to problem 1194 in a folder named 1194.
    const judge::ProblemFolder own = judge::read_problem_folder(name);
    const bool has_reference =
        !own.reference.empty() || (arguments.has("--reference") && !clone_folder(arguments));
    const bool is_laid_out = own.validator || own.has_metadata;
    if (has_reference || (!built_in && (!number || is_laid_out))) return name;
  }
  if (!number || (built_in && built_in->id.starts_with("boj"))) return std::nullopt;
  // Whoever has a clone means Baekjoon's problem by a number that another judge has too.
  const auto clone = clone_folder(arguments);
  auto folder = clone ? judge::find_in_clone(*clone, *number) : std::nullopt;
  if (!folder && !built_in) throw NotFetched{*number};
  return folder;
}

void choose_problem(judge::Request& request, const Arguments& arguments) {
  const std::string name = arguments.value("PROBLEM").value_or("");
  if (const auto folder = problem_folder(name, arguments)) {
    request.folder = judge::read_problem_folder(*folder);
    add_loose_files(request.folder, arguments);
    return;
  }
  if (!has_loose_files(arguments)) {
    const bool is_program = !request.source && judge::language_of(name);
    request.problem = &judge::problem_named(is_program ? "" : name);
    return;
  }
  // With loose files there is no problem to name, so the one argument is the program.
  const judge::Problem* const built_in = judge::find_problem(name);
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
       {"--problems", "--reference", "--generator", "--validator", "--checker", "--testlib",
        "--seed", "--runs", "--time-limit", "--memory-limit"}) {
    for (const std::string& value : arguments.values(option))
      words.insert(words.end(), {option, value});
  }
  if (!arguments.program.empty()) words.emplace_back("--");
  words.insert(words.end(), arguments.program.begin(), arguments.program.end());
  return words;
}

/// The commands get that one problem, and testlib.
void tell_how_to_fetch(const std::string& number, const Arguments& arguments) {
  const auto named = clone_folder(arguments);
  const std::string clone = named.value_or("testcase-ac");
  const auto tell_command = [](const std::vector<std::string>& words) {
    tell("  " + platform::shell_command(words));
  };
  tell(named ? msg::problem_is_not_in_clone(number, clone) : msg::problem_is_not_built_in(number));
  std::error_code ignored;
  if (!std::filesystem::exists(clone, ignored)) {
    tell_command({"git", "clone", "--depth", "1", "--filter=blob:none", "--sparse",
                  "https://github.com/testcase-ac/testcase-ac", clone});
  }
  tell_command(
      {"git", "-C", clone, "sparse-checkout", "add", "third_party", "testcase/boj/" + number});
  Arguments again = arguments;
  again.given["--problems"] = {clone};
  tell_command(command_line(again));
}

void print(const judge::Findings& findings, const Arguments& arguments) {
  clear_progress();
  if (arguments.has("--json")) return judge::write_json(std::cout, findings);
  judge::write_conclusion(std::cout, findings, command_line(arguments), standard_output_screen());
}

/// A case that cannot be saved is still shown.
void save_and_print(judge::Findings& findings, const Arguments& arguments) {
  try {
    if (const auto folder = arguments.value("--out"); folder && findings.failure) {
      const judge::Test& test = findings.failure->trial.test;
      findings.saved = save_hack(*folder, test.input, test.expected);
    }
  } catch (const input::InputError&) {
    print(findings, arguments);
    throw;
  }
  print(findings, arguments);
}

Exit run_stress(const Arguments& arguments) {
  try {
    judge::Request request = request_from(arguments);
    request.on_found = tell;
    if (!arguments.has("--json")) {
      request.on_shrunk = [separator = ""](const judge::Findings& findings) mutable {
        clear_progress();
        std::cout << std::exchange(separator, "\n");
        judge::write_failure(std::cout, findings, standard_output_screen());
        std::cout.flush();
      };
    }
    platform::catch_interrupts();
    judge::Findings findings = judge::hunt(request);
    save_and_print(findings, arguments);
    return findings.verdict() == judge::Verdict::passed ? Exit::fine : Exit::fault;
  } catch (const NotFetched& problem) {
    tell_how_to_fetch(problem.number, arguments);
    return Exit::bad_input;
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
        "A built-in problem, such as boj-1194 (fewest judge --list shows them all); any number or "
        "address of Baekjoon; or a folder "
        "in testcase.ac's layout, whose programs run with your rights. Left out with --reference"},
       {"SOURCE", "",
        "Your program, as .cpp, .c, .py, .java, .kt, .js, .rs, .go or .cs; or, after --, a command "
        "that runs it. "
        "It runs with your rights: this is no sandbox"},
       {"--problems", "DIR",
        "A clone of testcase.ac, for the problems of Baekjoon (default: $FEWEST_PROBLEMS)"},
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
