#include <algorithm>
#include <deque>
#include <mutex>
#include <new>
#include <optional>
#include <sstream>

#include "api/levels.hpp"
#include "api/pars.hpp"
#include "base/strings.hpp"
#include "cli/check_printer.hpp"
#include "cli/commands.hpp"
#include "cli/search_options.hpp"
#include "fewest/team.hpp"
#include "messages/common.hpp"
#include "messages/packs.hpp"
#include "messages/usage.hpp"
#include "platform/interrupt.hpp"

namespace fewest::cli {
namespace {

std::string title_of(const std::string& file, const std::optional<std::string>& level) {
  return level ? format("{}, {}", file, input::level_called(*level).english()) : file;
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
    api::policy_of(findings_);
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
        add_report(result, found, *found.game, found.game->place.file, found.game->name, options);
      } else {
        add_maze(result, found, options);
      }
    } catch (const input::InputError& error) {
      if (const auto* const unfit = dynamic_cast<const input::UnfitLevel*>(&error))
        result.warnings = unfit->warnings;
      add_error(result, found, refusal_of(error, found.path),
                error.place().file == found.path ? error.place().line : 0);
    } catch (const std::bad_alloc&) {
      add_error(result, found, {Exit::unknown, msg::at_place(found.path, msg::out_of_memory())}, 0);
    }
    return result;
  }

 private:
  void add_maze(LevelResult& result, const api::Found& found, const Options& options) const {
    const input::LoadedLevel& loaded = found.maze;
    add_report(result, found, loaded, loaded.file, found.own_name, options);
    if (found.shares_settings)
      result.settings.insert(result.settings.end(), loaded.settings.begin(), loaded.settings.end());
    result.is_strict = loaded.is_strict;
  }

  /// `level` is a maze or a game's. `name` is empty where it has none.
  void add_report(LevelResult& result, const api::Found& found, const auto& level,
                  const std::string& file, const std::string& name, const Options& options) const {
    result.name = title_of(file, found.game ? name : found.name);
    // A par may yet give a level its only fault.
    const bool has_par = level.par || arguments_.has("--pars") || !found.pars_file.empty();
    const auto announce = [&](Verdict verdict) {
      if (verdict == Verdict::fault || !has_par) printer_.announce(result.name, verdict);
    };
    const auto checked =
        api::check(level, findings_, options, {arguments_.has("--exhaustive"), announce});
    const auto& win = checked.check.win;
    const api::Pars::Comparison par = pars_.compare(found, win);

    result.faults = checked.faults;
    if (!par.fault.empty()) result.faults.emplace_back("par");
    if (checked.verdict == Verdict::unknown) result.exit = Exit::unknown;
    if (!result.faults.empty()) result.exit = Exit::fault;
    if (win.outcome != Outcome::stopped)
      result.answer = win.outcome == Outcome::solved ? counted(win.length, "move") : "no way";
    result.warnings = level.warnings;
    if (par.warning) result.warnings.push_back(*par.warning);
    result.settings = checked.allowances;
    for (const auto& open : checked.check.unknown)
      result.wants_memory |= open.second == Stop::bytes;

    std::ostringstream out;
    if (form_.is_json) {
      report::JsonWriter json(out);
      json.field("file", file);
      if (!name.empty()) json.field("level", name);
      report::write_check_fields(json, level, checked, par.fault);
    } else {
      const report::CheckWriter writer(out, form_.screen);
      report::write_check(writer, result.name, level, checked);
      if (!par.fault.empty()) writer.write_finding("par", Severity::fault, par.fault);
    }
    result.report = out.str();
    if (form_.picture) result.picture = report::check_svg(level, checked, form_.screen.language);
  }

  void add_error(LevelResult& result, const api::Found& found, const Refusal& refusal,
                 std::size_t line) const {
    result.exit = refusal.exit;
    result.error = refusal.message;
    if (!form_.is_json) return;
    std::ostringstream out;
    report::JsonWriter json(out);
    json.field("file", found.path);
    if (found.name) json.field("level", *found.name);
    if (line != 0 && !found.own_name.empty()) json.field("line", line);
    json.field("verdict", "error").field("outcome", "error").field("error", result.error.english());
    result.report = out.str();
  }

  const Arguments& arguments_;
  CheckPrinter& printer_;
  api::Pars& pars_;
  api::FindingOptions findings_;
  const Presentation& form_ = printer_.form();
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
        "unreachable, bypassable-door, removable-key, needed-key or bypassable-rule",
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
