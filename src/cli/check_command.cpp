#include <algorithm>
#include <new>
#include <optional>
#include <sstream>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "cli/check_inputs.hpp"
#include "cli/check_printer.hpp"
#include "cli/commands.hpp"
#include "cli/level_input.hpp"
#include "cli/output.hpp"
#include "cli/search_options.hpp"
#include "fewest/team.hpp"
#include "input/input_error.hpp"
#include "input/policy.hpp"
#include "maze/check/check.hpp"
#include "messages/common.hpp"
#include "messages/usage.hpp"
#include "platform/interrupt.hpp"
#include "report/check_report.hpp"

namespace fewest::cli {
namespace {

using Results = std::vector<LevelResult>;

Exit exit_for_verdict(maze::Verdict verdict) {
  if (verdict == maze::Verdict::fault) return Exit::fault;
  return verdict == maze::Verdict::unknown ? Exit::unknown : Exit::fine;
}

std::string answer_in_brief(const maze::Solution& win) {
  if (win.outcome == Outcome::solved) return counted(win.length, "move");
  return win.outcome == Outcome::unsolvable ? "no way" : "";
}

std::vector<std::string> fault_names(const std::vector<maze::Finding>& findings) {
  std::vector<std::string> names;
  for (const maze::Finding& finding : findings) {
    if (finding.severity == maze::Severity::fault) names.emplace_back(name_of(finding.kind));
  }
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

/// An allowance that no finding needs is mistyped, or has outlived its finding.
std::vector<input::Setting> allowances_as_settings(const Arguments& arguments,
                                                   const input::LoadedLevel& loaded,
                                                   const maze::Check& check,
                                                   const std::vector<maze::Finding>& findings) {
  std::vector<input::Setting> settings;
  const auto add = [&](const std::string& rule, const std::string& origin) {
    maze::Policy alone;
    input::allow(alone, rule, origin);
    const auto is_allowed = [&](const maze::Finding& finding) {
      return alone.severity(finding.kind, loaded.level, finding.place) == maze::Severity::allowed;
    };
    settings.push_back({msg::allowance_matched_nothing(excerpt(rule), origin),
                        !check.unknown.empty() || std::ranges::any_of(findings, is_allowed)});
  };
  for (const std::string& rule : arguments.values("--allow")) add(rule, "--allow");
  for (const auto& [rule, place] : loaded.allowed)
    add(rule, format("{}:{}", place.file, place.line));
  return settings;
}

/// Checks one input at a time, on any thread.
class LevelChecker {
 public:
  LevelChecker(const Arguments& arguments, bool has_many_inputs)
      : arguments_(arguments), has_many_inputs_(has_many_inputs) {
    for (const std::string& rule : arguments.values("--allow"))
      input::allow(policy_, rule, "--allow");
    for (const std::string& name : arguments.values("--deny")) input::deny(policy_, name, "--deny");
  }

  /// One result, or one for each part of a project whose levels cannot be joined.
  Results check(const Input& input, const Options& options) const {
    if (!input.passed_over.empty()) return {{.name = input.path, .passed_over = input.passed_over}};
    if (input.error) return {failure(input, {}, Exit::bad_input, input.error->message())};
    std::vector<std::string> parts;
    const input::ReadOnce pipe(input::disk(), input.path);
    const input::Files& files = input.is_repeatable ? input::disk() : pipe;
    Results results{attempt(files, input, {}, options, parts)};
    if (parts.empty() || arguments_.has("--svg")) return results;
    results.clear();
    for (const std::string& part : std::vector(parts))
      results.push_back(attempt(files, input, part, options, parts));
    return results;
  }

 private:
  using Part = std::optional<std::string>;

  /// `parts` gets what can be chosen in a project that is refused as a whole.
  LevelResult attempt(const input::Files& files, const Input& input, const Part& part,
                      const Options& options, std::vector<std::string>& parts) const {
    input::LevelOptions rules = level_options(arguments_);
    if (part) rules.level = part;
    rules.is_one_of_many = has_many_inputs_ || part;
    try {
      const input::LoadedLevel loaded = input::load_level(files, input.path, rules);
      LevelResult result = check_loaded(loaded, part, options);
      result.folder = input.folder;
      if (rules.is_one_of_many)
        result.settings.insert(result.settings.end(), loaded.settings.begin(),
                               loaded.settings.end());
      return result;
    } catch (const input::UnfitLevel& unfit) {
      LevelResult result = refusal(input, part, unfit, input.must_be_level || unfit.is_only_strict);
      result.warnings = unfit.warnings;
      return result;
    } catch (const input::SeparateLevels& project) {
      parts = project.parts;
      return refusal(input, part, project, true);
    } catch (const input::NotALevel& error) {
      return refusal(input, part, error, input.folder.empty());
    } catch (const input::InputError& error) {
      return refusal(input, part, error, input.must_be_level);
    } catch (const std::bad_alloc&) {
      return failure(input, part, Exit::unknown, msg::at_place(input.path, msg::out_of_memory()));
    }
  }

  LevelResult check_loaded(const input::LoadedLevel& loaded, const Part& part,
                           const Options& options) const {
    const maze::Level& level = loaded.level;
    maze::Policy policy = policy_;
    if (loaded.is_strict) policy.deny(maze::FindingKind::unmatched_on_route);
    for (const auto& [rule, place] : loaded.allowed) input::allow(policy, rule, "allow", place);
    const maze::Check check = maze::check_level(level, options, policy.accepts_soft_lock(level));
    const std::vector<maze::Finding> findings = maze::findings_of(level, check, policy);

    LevelResult result{.name = title_of(loaded.file, part),
                       .exit = exit_for_verdict(maze::verdict_of(check, findings)),
                       .answer = answer_in_brief(check.win),
                       .faults = fault_names(findings),
                       .warnings = loaded.warnings,
                       .part = part,
                       .settings = allowances_as_settings(arguments_, loaded, check, findings),
                       .is_strict = loaded.is_strict};
    std::ostringstream out;
    if (arguments_.has("--json")) {
      report::JsonWriter json(out);
      report::write_check_fields(json.begin_object(), loaded.file, level, check, policy,
                                 part.value_or(""));
    } else {
      report::write_check(out, result.name, level, check, policy, screen_);
    }
    result.report = out.str();
    for (const auto& open : check.unknown) result.wants_memory |= open.second == Stop::bytes;
    if (arguments_.has("--svg"))
      result.picture = report::check_svg(loaded.file, level, check, screen_.language);
    return result;
  }

  LevelResult refusal(const Input& input, const Part& part, const input::InputError& error,
                      bool is_level) const {
    if (platform::interrupted())
      return failure(input, part, Exit::unknown,
                     msg::at_place(input.path, msg::interrupted_while_reading()));
    if (!is_level && !part)
      return {.name = input.path, .passed_over = msg::not_a_level(error.cause())};
    const bool has_file = !error.place().file.empty();
    return failure(input, part, Exit::bad_input,
                   has_file ? error.message() : msg::at_place(input.path, error.message()));
  }

  LevelResult failure(const Input& input, const Part& part, Exit exit,
                      const Message& message) const {
    std::ostringstream out;
    if (arguments_.has("--json")) {
      report::JsonWriter json(out);
      json.begin_object().field("file", input.path);
      if (part) json.field("level", *part);
      json.field("verdict", "error").field("outcome", "error").field("error", message.english());
    }
    return {.name = title_of(input.path, part),
            .folder = input.folder,
            .exit = exit,
            .report = out.str(),
            .error = message,
            .part = part};
  }

  static std::string title_of(const std::string& file, const Part& part) {
    return part ? format("{}, level {}", file, *part) : file;
  }

  const Arguments& arguments_;
  bool has_many_inputs_;
  maze::Policy policy_;
  report::Screen screen_ = standard_output_screen();
};

std::size_t count_levels(const std::vector<Input>& inputs) {
  return static_cast<std::size_t>(std::ranges::count_if(
      inputs, [](const Input& input) { return input.must_be_level && input.passed_over.empty(); }));
}

/// Levels that are checked side by side share the memory. One that its share is too small for is
/// checked again afterwards, alone, so that the answers do not depend on the number of threads.
void check_all(const std::vector<Input>& inputs, const LevelChecker& checker,
               const Options& options, CheckPrinter& printer) {
  Team team(
      static_cast<unsigned>(std::clamp<std::size_t>(count_levels(inputs), 1, options.threads)));
  Options share = options;
  share.threads = options.threads / team.size();
  share.max_bytes /= team.size();
  std::vector<char> is_deferred(inputs.size());
  team.for_each(inputs.size(), [&](std::uint64_t index, unsigned /*member*/) {
    // A pipe can be read only once, so it gets no first try.
    const bool is_shared = team.size() > 1;
    Results results;
    if (!is_shared || inputs[index].is_repeatable) {
      results = checker.check(inputs[index], share);
    }
    const bool is_open =
        results.empty() || std::ranges::any_of(results, &LevelResult::wants_memory);
    is_deferred[index] = is_shared && is_open ? 1 : 0;
    if (is_deferred[index] == 0) printer.deliver(index, std::move(results));
  });
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    if (is_deferred[index] != 0) printer.deliver(index, checker.check(inputs[index], options));
  }
}

Exit run_check(const Arguments& arguments) {
  const Options options = search_options(arguments);
  const std::vector<Input> inputs = inputs_of(arguments.values("FILE"));
  const LevelChecker checker(arguments, inputs.size() > 1);
  if (arguments.has("--svg") && count_levels(inputs) > 1) {
    throw input::InputError({}, msg::svg_draws_one_level(count_levels(inputs)),
                            msg::name_one_file());
  }
  CheckPrinter printer(arguments);
  check_all(inputs, checker, options, printer);
  std::size_t index = inputs.size();
  for (const std::string& path : arguments.values("FILE")) {
    if (printer.has_level_from(path) || std::ranges::count(inputs, path, &Input::path) != 0)
      continue;
    const input::InputError empty({path}, msg::folder_without_levels(), msg::name_a_level_folder());
    printer.deliver(index++, checker.check({.path = path, .error = empty}, options));
  }
  return printer.finish();
}

}  // namespace

Command check_command() {
  Command command{"check",
                  "Check levels: can they be won, can a player get stuck, and what matters"};
  command.add({{"FILE", "",
                "Levels, or folders of them (default, or -: standard input). Each level has the "
                "whole of --max-seconds",
                true}});
  command.add(rule_parameters());
  command.add(
      {{"--deny", "NAME",
        "Make a note a fault: unmatched-on-route, door-without-key, key-without-door, unreachable, "
        "bypassable-door, removable-key or needed-key",
        true},
       {"--allow", "NAME[:PLACE]",
        "Accept an intended finding, such as soft-lock:3,4 (row, column)", true},
       {"--json", "", "Print a line of JSON for each level"},
       {"--svg", "FILE", "Save a picture of one level; - prints it in place of the report"}});
  command.add(search_parameters());
  command.examples = {"fewest check examples/levels/cellar.txt --spent all --svg cellar.svg",
                      "fewest check examples/levels --deny unreachable --json"};
  command.run = run_check;
  return command;
}

}  // namespace fewest::cli
