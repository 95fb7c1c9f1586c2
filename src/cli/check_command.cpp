#include <algorithm>
#include <deque>
#include <mutex>
#include <new>
#include <optional>
#include <sstream>

#include "api/games.hpp"
#include "api/levels.hpp"
#include "api/pars.hpp"
#include "api/survey.hpp"
#include "base/strings.hpp"
#include "cli/check_printer.hpp"
#include "cli/commands.hpp"
#include "cli/level_input.hpp"
#include "cli/output.hpp"
#include "cli/search_options.hpp"
#include "fewest/team.hpp"
#include "messages/common.hpp"
#include "messages/packs.hpp"
#include "messages/usage.hpp"
#include "platform/interrupt.hpp"
#include "report/check_report.hpp"

namespace fewest::cli {
namespace {

Exit exit_for_verdict(Verdict verdict) {
  if (verdict == Verdict::fault) return Exit::fault;
  return verdict == Verdict::unknown ? Exit::unknown : Exit::fine;
}

std::string answer_in_brief(const auto& win) {
  if (win.outcome == Outcome::solved) return counted(win.length, "move");
  return win.outcome == Outcome::unsolvable ? "no way" : "";
}

std::string title_of(const std::string& file, const std::optional<std::string>& level) {
  return level ? format("{}, {}", file, input::level_called(*level).english()) : file;
}

void add_judgement(LevelResult& result, const auto& checked) {
  result.exit = exit_for_verdict(checked.verdict);
  result.answer = answer_in_brief(checked.check.win);
  result.faults = checked.faults;
  result.settings = checked.allowances;
  for (const auto& open : checked.check.unknown) result.wants_memory |= open.second == Stop::bytes;
}

void add_comparison(LevelResult& result, const api::Pars::Comparison& comparison) {
  if (comparison.warning) result.warnings.push_back(*comparison.warning);
  if (comparison.fault.empty()) return;
  result.exit = Exit::fault;
  result.faults.emplace_back("par");
}

/// Checks a level and words its report, on any thread.
class LevelChecker {
 public:
  LevelChecker(const Arguments& arguments, CheckPrinter& printer, api::Pars& pars)
      : arguments_(arguments),
        printer_(printer),
        pars_(pars),
        findings_{arguments.values("--allow"), arguments.values("--deny")} {
    // A mistyped option is refused once, and not for each level.
    api::policy_of<maze::Policy>(findings_);
  }

  LevelResult check(const api::Found& found, const Options& options) const {
    LevelResult result{.name = title_of(found.path, found.name),
                       .folder = found.folder,
                       .passed_over = found.passed_over,
                       .part = found.name};
    if (!found.passed_over.empty()) return result;
    try {
      pars_.meet(found);
      if (found.failure) std::rethrow_exception(found.failure);
      if (found.game) {
        add_game_report(result, found, options);
      } else {
        add_maze_report(result, found, options);
      }
    } catch (const input::UnfitLevel& unfit) {
      result.warnings = unfit.warnings;
      add_refusal(result, found, unfit);
    } catch (const input::InputError& error) {
      add_refusal(result, found, error);
    } catch (const std::bad_alloc&) {
      add_error(result, found, Exit::unknown, msg::at_place(found.path, msg::out_of_memory()));
    }
    return result;
  }

 private:
  void add_game_report(LevelResult& result, const api::Found& found, const Options& options) const {
    const input::GameLevel& level = *found.game;
    const api::CheckedGame checked =
        api::check(level, findings_, options, arguments_.has("--exhaustive"));
    result.name = title_of(level.place.file, level.name);
    add_judgement(result, checked);
    const api::Pars::Comparison par = pars_.compare(found, checked.check.win);
    add_comparison(result, par);
    std::ostringstream out;
    if (arguments_.has("--json")) {
      report::JsonWriter json(out);
      report::write_check_fields(json.begin_object(), level, checked.check, par.fault);
    } else {
      report::write_check(out, result.name, level, checked.check, screen_);
      report::write_par_fault(out, par.fault, screen_);
    }
    result.report = out.str();
    if (arguments_.has("--svg"))
      result.picture = report::check_svg(level, checked.check, screen_.language);
  }

  void add_maze_report(LevelResult& result, const api::Found& found, const Options& options) const {
    const input::LoadedLevel& loaded = found.maze;
    result.name = title_of(loaded.file, found.name);
    maze::CheckOptions effort{.is_exhaustive = arguments_.has("--exhaustive")};
    // A par may yet give a level its only fault.
    const bool has_par = loaded.par || arguments_.has("--pars") || !found.pars_file.empty();
    effort.on_verdict = [&](Verdict verdict) {
      if (verdict == Verdict::fault || !has_par) printer_.announce(result.name, verdict);
    };
    const api::Checked checked = api::check(loaded, findings_, options, effort);
    add_judgement(result, checked);
    result.warnings = loaded.warnings;
    if (found.shares_settings)
      result.settings.insert(result.settings.end(), loaded.settings.begin(), loaded.settings.end());
    result.is_strict = loaded.is_strict;
    const api::Pars::Comparison par = pars_.compare(found, checked.check.win);
    add_comparison(result, par);

    std::ostringstream out;
    if (arguments_.has("--json")) {
      report::JsonWriter json(out);
      report::write_check_fields(json.begin_object(), loaded.file, loaded.level, checked.check,
                                 checked.policy, found.own_name, loaded.lines, par.fault);
    } else {
      report::write_check(out, result.name, loaded.level, checked.check, checked.policy, screen_);
      report::write_par_fault(out, par.fault, screen_);
    }
    result.report = out.str();
    if (arguments_.has("--svg"))
      result.picture =
          report::check_svg(loaded.file, loaded.level, checked.check, screen_.language);
  }

  void add_refusal(LevelResult& result, const api::Found& found,
                   const input::InputError& error) const {
    // Ctrl-C makes a read that is waiting fail.
    if (platform::interrupted()) {
      add_error(result, found, Exit::unknown,
                msg::at_place(found.path, msg::interrupted_while_reading()));
      return;
    }
    const bool has_file = !error.place().file.empty();
    add_error(result, found, Exit::bad_input,
              has_file ? error.message() : msg::at_place(found.path, error.message()),
              error.place().file == found.path ? error.place().line : 0);
  }

  void add_error(LevelResult& result, const api::Found& found, Exit exit, const Message& message,
                 std::size_t line = 0) const {
    result.exit = exit;
    result.error = message;
    if (!arguments_.has("--json")) return;
    std::ostringstream out;
    report::JsonWriter json(out);
    json.begin_object().field("file", found.path);
    if (found.name) json.field("level", *found.name);
    if (line != 0 && !found.own_name.empty()) json.field("line", line);
    json.field("verdict", "error").field("outcome", "error").field("error", message.english());
    result.report = out.str();
  }

  const Arguments& arguments_;
  CheckPrinter& printer_;
  api::Pars& pars_;
  api::FindingOptions findings_;
  report::Screen screen_ = standard_output_screen();
};

/// Hands a survey's levels to several threads, each with its number.
class LevelQueue {
 public:
  struct Job {
    std::size_t number;
    api::Found found;
  };

  explicit LevelQueue(api::Survey& survey) : survey_(survey) {}

  /// Reads on until `most` levels are waiting, and gives how many are.
  std::size_t look_ahead(std::size_t most) {
    std::size_t levels = 0;
    while (levels < most && read_one()) levels += waiting_.back().passed_over.empty() ? 1 : 0;
    return levels;
  }

  /// Nothing after the last, or after Ctrl-C, once those that were read have been taken.
  std::optional<Job> take() {
    const std::lock_guard lock(mutex_);
    if (waiting_.empty() && !read_one()) return std::nullopt;
    Job job{taken_++, std::move(waiting_.front())};
    waiting_.pop_front();
    return job;
  }

  bool is_cut_short() const { return is_cut_short_; }

 private:
  bool read_one() {
    is_cut_short_ = platform::interrupted() && survey_.has_more();
    std::optional<api::Found> found = is_cut_short_ ? std::nullopt : survey_.next();
    if (found) waiting_.push_back(std::move(*found));
    return found.has_value();
  }

  api::Survey& survey_;
  std::mutex mutex_;
  std::deque<api::Found> waiting_;
  std::size_t taken_ = 0;
  bool is_cut_short_ = false;
};

/// Levels that are checked side by side share the memory. One that its share is too small for is
/// checked again afterwards, alone, so that the answers do not depend on the number of threads.
void check_all(LevelQueue& queue, std::size_t side_by_side, const LevelChecker& checker,
               const Options& options, CheckPrinter& printer) {
  Team team(static_cast<unsigned>(side_by_side));
  Options share = options;
  share.threads = options.threads / team.size();
  share.max_bytes /= team.size();
  std::vector<std::vector<LevelQueue::Job>> deferred(team.size());
  team.for_each(team.size(), [&](std::uint64_t /*task*/, unsigned member) {
    while (std::optional<LevelQueue::Job> job = queue.take()) {
      LevelResult result = checker.check(job->found, share);
      if (result.wants_memory && team.size() > 1) {
        deferred[member].push_back(std::move(*job));
      } else {
        printer.deliver(job->number, std::move(result));
      }
    }
  });
  for (const auto& jobs : deferred) {
    for (const auto& [number, found] : jobs) printer.deliver(number, checker.check(found, options));
  }
}

Exit run_check(const Arguments& arguments) {
  const Options options = search_options(arguments);
  arguments.at_most_one_of({"--pars", "--write-pars"});
  std::optional<OutputFile> pars_file;
  if (const auto path = arguments.value("--write-pars")) {
    if (path == "-") throw input::InputError({}, msg::pars_need_a_file(), {});
    pars_file.emplace(*path, OutputFile::Kind{msg::a_pars_file(), api::is_pars_file});
  }
  api::Pars pars(input::disk(), {arguments.value("--pars"), arguments.value("--write-pars"),
                                 arguments.value("--level"), arguments.values("FILE")});
  CheckPrinter printer(arguments);
  const LevelChecker checker(arguments, printer, pars);
  api::Survey survey(input::disk(), arguments.values("FILE"), level_options(arguments));
  LevelQueue queue(survey);
  const std::size_t levels = queue.look_ahead(std::max(options.threads, 2U));
  if (arguments.has("--svg") && levels > 1)
    throw input::InputError({}, msg::svg_draws_one_level(), msg::name_one_level());
  check_all(queue, std::min<std::size_t>(levels, options.threads), checker, options, printer);
  const Exit exit =
      printer.finish(queue.is_cut_short() ? std::vector<input::Warning>{} : pars.missing_levels());
  if (pars_file) pars_file->save(pars.written(!queue.is_cut_short()));
  return queue.is_cut_short() ? cut_short(exit) : exit;
}

}  // namespace

Command check_command() {
  Command command{"check",
                  "Check levels: can they be won, can a player get stuck, and what matters"};
  command.add(
      {{"FILE", "",
        "Levels or games, or folders of them (default, or -: standard input). Each level has the "
        "whole of --max-seconds",
        true}});
  command.add(rule_parameters());
  command.add(
      {{"--deny", "NAME",
        "Make a note a fault: soft-lock, unmatched-on-route, door-without-key, key-without-door, "
        "unreachable, "
        "bypassable-door, removable-key, needed-key or bypassable-rule",
        true},
       {"--allow", "NAME[:PLACE]",
        "Accept an intended finding, such as soft-lock:3,4 (row, column)", true},
       {"--pars", "FILE", "Make it a fault if a level's fewest moves are not those in this file"},
       {"--write-pars", "FILE", "Store each level's fewest moves, and a route"},
       {"--exhaustive", "",
        "Answer every question however long it takes, even if it cannot change the verdict"},
       {"--json", "", "Print a line of JSON for each level"},
       {"--svg", "FILE", "Save a picture of one level; - prints it in place of the report"}});
  command.add(search_parameters());
  command.examples = {"fewest check examples/levels/cellar.txt --spent all --svg cellar.svg",
                      "fewest check examples/levels --deny unreachable --json"};
  command.run = run_check;
  return command;
}

}  // namespace fewest::cli
