#include "judge/adapt.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "base/strings.hpp"
#include "input/files.hpp"
#include "input/text/lines.hpp"
#include "judge/builtin/inputs.hpp"
#include "judge/words.hpp"

namespace fewest::judge {
namespace {

namespace fs = std::filesystem;

bool looks_like_input_file(const fs::path& path) {
  const std::string name = lower_case(path.generic_string());
  const bool is_named_so = contains_any(name, {"input", "stdin"}) ||
                           is_among(path.extension().string(), {".txt", ".in", ".inp", ".dat"});
  return is_named_so && path.has_filename() && path.is_relative() && name.size() < 100 &&
         name.find_first_of(" \t\n<>:*?{}()%") == std::string::npos &&
         !contains_any(name, {"output"}) &&
         std::count(path.begin(), path.end(), "..") <= max_input_file_ascent &&
         !language_of(name) && !name.ends_with("..");
}

/// Adds what stands between two like quotes and looks like the path of an input.
void add_quoted_paths(std::set<fs::path>& paths, std::string_view text) {
  constexpr std::size_t max_paths = 16;
  for (std::size_t open = text.find_first_of("\"'`");
       open != std::string_view::npos && paths.size() < max_paths;
       open = text.find_first_of("\"'`", open + 1)) {
    const std::string_view quoted =
        text.substr(open + 1, text.find(text[open], open + 1) - open - 1);
    // A slash in front usually follows the script's own folder.
    const fs::path path = fs::path(quoted.substr(quoted.starts_with('/'))).lexically_normal();
    if (looks_like_input_file(path)) paths.insert(path);
  }
}

std::vector<std::string> input_paths(const Trial& failure,
                                     const std::optional<SourceFile>& source) {
  std::set<fs::path> paths{"input.txt", "input", fs::path("dev") / "stdin"};
  add_quoted_paths(paths, failure.run.errors);
  if (source) add_quoted_paths(paths, source->text);
  // "input" cannot be a file if "input/18.txt" is one.
  std::vector<std::string> files;
  for (const fs::path& path : paths) {
    const auto lies_inside = [&](const fs::path& other) {
      return other.generic_string().starts_with(path.generic_string() + '/');
    };
    if (std::none_of(paths.begin(), paths.end(), lies_inside)) files.push_back(path.string());
  }
  return files;
}

/// A script may look for its input beside itself, so a copy runs in the working folder, together
/// with the modules beside it that it names.
void move_script_to_working_folder(Program& program, const SourceFile& source) {
  const fs::path script = fs::absolute(source.path);
  std::error_code unlisted;
  for (const auto& entry : fs::directory_iterator(script.parent_path(), unlisted)) {
    const fs::path& path = entry.path();
    if (path.extension() == script.extension() && entry.is_regular_file() &&
        source.mentions(path.stem().string())) {
      program.own_files[path.filename().string()] = read_source_file(path.string()).text;
    }
  }
  program.own_files[script.filename().string()] = source.text;
  program.command.back() = (fs::path(".") / script.filename()).string();
}

/// A program that never does the same twice shows that it reads a file only by passing.
bool reacts_to_files(Tester& tester, Program program, const std::vector<std::string>& files,
                     const Test& test) {
  const auto behaviour = [](const Trial& trial) {
    return std::tie(trial.run.code, trial.run.output, trial.run.errors);
  };
  // The first worker takes a single test, so the paths in the program's messages stay the same.
  tester.use(program);
  const Trial without = tester.try_one(test);
  const Trial again = tester.try_one(test);
  program.input_files = files;
  tester.use(std::move(program));
  const Trial with = tester.try_one(test);
  return !with.has_failed() ||
         (behaviour(without) == behaviour(again) && behaviour(with) != behaviour(without));
}

/// Where a number stands in an output: after which text on its line, and which of the numbers after
/// that text it is. A negative place counts from the end.
using Slot = std::pair<std::string, std::ptrdiff_t>;
using LabelledNumbers = std::map<std::string, std::vector<std::string>, std::less<>>;

LabelledNumbers numbers_by_label(std::string_view output) {
  constexpr std::string_view digits = "0123456789";
  LabelledNumbers numbers;
  while (!output.empty()) {
    std::string_view line = input::take_line(output);
    for (std::size_t start = 0; (start = line.find_first_of(digits)) != std::string_view::npos;) {
      const std::size_t end = std::min(line.find_first_not_of(digits, start), line.size());
      numbers[std::string(line.substr(0, start))].emplace_back(line.substr(start, end - start));
      line.remove_prefix(end);
    }
  }
  return numbers;
}

std::optional<std::string> number_at(const LabelledNumbers& numbers, const Slot& slot) {
  const auto found = numbers.find(slot.first);
  if (found == numbers.end()) return std::nullopt;
  const std::ptrdiff_t count = std::ssize(found->second);
  if (slot.second >= count || slot.second < -count) return std::nullopt;
  return found->second[slot.second < 0 ? slot.second + count : slot.second];
}

/// From 0 for the right number to 1 for one that is far off or missing. A wrong program's answer is
/// still nearer than its timings are.
double relative_error(const std::optional<std::string>& number, const Test& test) {
  const auto given = number ? number_in(*number) : std::nullopt;
  if (!given) return 1;
  const auto right = static_cast<double>(number_in(input::trimmed(test.expected)).value());
  return std::min(1.0, std::abs(static_cast<double>(*given) - right) / right);
}

/// The slots whose numbers are nearest to the right answers, unless even those are far off.
std::vector<Slot> likeliest_slots(const std::vector<Trial>& trials) {
  constexpr std::ptrdiff_t max_places = 8;
  std::vector<LabelledNumbers> outputs;
  std::set<Slot> slots;
  for (const Trial& trial : trials) {
    for (const auto& [label, numbers] : outputs.emplace_back(numbers_by_label(trial.run.output))) {
      const std::ptrdiff_t places = std::min(std::ssize(numbers), max_places);
      for (std::ptrdiff_t place = -places; place < places; ++place) slots.emplace(label, place);
    }
  }
  std::vector<Slot> best;
  double least_error = 0.6 * static_cast<double>(trials.size());
  for (const Slot& slot : slots) {
    double error = 0;
    for (std::size_t index = 0; index < trials.size(); ++index) {
      error += relative_error(number_at(outputs[index], slot), trials[index].test);
    }
    if (error < least_error) best.clear();
    if (error <= least_error) best.push_back(slot);
    least_error = std::min(least_error, error);
  }
  return best;
}

}  // namespace

bool offer_input_files(Tester& tester, const Trial& failure,
                       const std::optional<SourceFile>& source) {
  const Program original = tester.program();
  Program program = original;
  program.by_hand.clear();
  if (source && !toolchain_for(source->language).is_compiled()) {
    move_script_to_working_folder(program, *source);
  }
  if (reacts_to_files(tester, program, input_paths(failure, source), failure.test)) return true;
  program.command.emplace_back("input.txt");
  if (reacts_to_files(tester, program, {"input.txt"}, failure.test)) return true;
  tester.use(original);
  return false;
}

bool find_labelled_answer(Tester& tester) {
  // Answers of two and three digits, which no label or count equals by chance.
  const Problem& problem = *tester.suite().about.built_in;
  std::vector<Test> tests(4);
  for (std::size_t number = 0; number < tests.size(); ++number) {
    tests[number] = test_of(problem, {random_case(problem, 0, Stage::medium, number)});
  }
  const std::vector<Slot> slots = likeliest_slots(tester.try_each(tests));
  if (slots.empty()) return false;
  // Slots that agreed on those inputs are one number, counted from either end.
  const auto pick = [slots](const Test& test, std::string_view output) {
    const LabelledNumbers numbers = numbers_by_label(output);
    std::optional<std::string> first;
    for (const Slot& slot : slots) {
      auto number = number_at(numbers, slot);
      if (relative_error(number, test) == 0) return number;
      if (!first) first = std::move(number);
    }
    return first;
  };
  // A program that solves both parts may well crash on a vault that was made for the other.
  tester.use(AnswerFilter{pick, true});
  return true;
}

AnswerFilter last_line_filter() {
  return {[](const Test& /*test*/, std::string_view output) {
    const std::string_view lines = input::trimmed(output);
    return std::string(lines.substr(lines.rfind('\n') + 1));
  }};
}

}  // namespace fewest::judge
