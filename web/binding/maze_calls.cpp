#include <array>
#include <chrono>
#include <string>
#include <vector>

#include "api/levels.hpp"
#include "base/unicode.hpp"
#include "call.hpp"
#include "fewest/bfs.hpp"
#include "maze_json.hpp"
#include "messages/reports.hpp"
#include "report/check_findings.hpp"
#include "report/maze_report.hpp"
#include "report/maze_svg.hpp"
#include "report/outcome.hpp"
#include "wave.hpp"

namespace fewest::web {
namespace {

using report::JsonWriter;

/// A walker's digit and a direction's letter for each move. Passes over a move that is barred or
/// that comes after the win.
maze::Route legal_route(const maze::Rules& rules, std::string_view moves) {
  maze::Route route;
  maze::Rules::State state = rules.start();
  for (; moves.size() >= 2 && !rules.is_goal(state); moves.remove_prefix(2)) {
    const maze::Move move{static_cast<std::uint8_t>(moves[0] - '0'), maze::direction_of(moves[1])};
    if (const auto next = rules.after(state, move)) {
      route.push_back(move);
      state = *next;
    }
  }
  return route;
}

/// The rules, from a state in the middle of a play.
struct RestOfPlay {
  using State = maze::Rules::State;
  using Move = maze::Move;

  State start() const { return from; }
  bool is_goal(const State& state) const { return rules.is_goal(state); }
  void successors(const State& state, auto&& emit) const { rules.successors(state, emit); }

  const maze::Rules& rules;
  State from;
};

/// It is asked after every move of a walk, so it gives up early.
Outcome outcome_after(const maze::Rules& rules, const maze::Route& route) {
  constexpr std::uint64_t max_states_ahead = 50'000;
  return bfs(RestOfPlay{rules, maze::replay(rules, route).end}, {max_states_ahead}).outcome;
}

void write_key_names(JsonWriter& json, const maze::Level& level, const auto& times) {
  json.begin_array();
  for (const maze::Key& key : level.keys) {
    for (std::uint32_t count = times(key); count > 0; --count) json.value(key.name);
  }
  json.end_array();
}

void write_unmatched(JsonWriter& json, const input::LoadedLevel& loaded) {
  json.key("unmatched").begin_array();
  for (const input::UnmatchedCount& thing : loaded.unmatched) {
    write_message(json.begin_object().field("count", thing.count).key("what"), thing.what);
    write_message(json.key("place"), thing.first_place);
    json.end_object();
  }
  json.end_array().key("unmatchedCells").begin_array();
  for (const maze::Labels::Unmatched& thing : loaded.level.labels.unmatched) {
    for (const maze::Cell cell : thing.cells) json.value(page_cell(loaded.level, cell));
  }
  json.end_array();
}

/// A dropped level need not be fit to solve, and has its unmatched things. A typed one that is not
/// fit is drawn as its text.
input::LoadedLevel inspected_level_of(const Arguments& arguments) {
  if (arguments.at("path") == "maze") return arguments.level().maze;
  const input::LevelFile file(arguments, arguments.at("path"), arguments.level_options());
  return file.inspect(file.only_level());
}

/// The last move of the route is the fatal one.
maze::SoftLock trap_of(const maze::Rules& rules, const maze::Route& route) {
  const maze::Cell entered = maze::replay(rules, route).legs.back().steps.back().entered;
  return {route, rules.level().lock_of(entered)};
}

}  // namespace

void tile_table(const Arguments& /*arguments*/, JsonWriter& json) {
  const auto write = [&](const maze::TileKind& kind) {
    constexpr std::array parameters{"none", "name", "condition"};
    json.begin_object().field("role", kind.role);
    json.field("glyph", kind.glyph == 0 ? "" : to_utf8(kind.glyph));
    json.field("parameter", parameters.at(static_cast<std::size_t>(kind.parameter)));
    write_message(json.key("noun"), {kind.noun, {}});
    json.end_object();
  };
  json.begin_array();
  write({.role = name_of(input::Role::start), .noun = {"start", "출발점"}, .glyph = U'0'});
  for (const maze::TileKind& kind : maze::tile_kinds) write(kind);
  write(maze::crate_kind);
  json.end_array();
}

void maze_read(const Arguments& arguments, JsonWriter& json) {
  const input::LoadedLevel loaded = inspected_level_of(arguments);
  const maze::Level& level = loaded.level;
  write_cells(json.begin_object(), level);
  write_warnings(json.field("goal", written_goal(level)), loaded.warnings);
  json.field("plainRules", maze::index_of(level).has_plain_rules());
  json.field("fromEditor", level.labels.from_editor).field("legend", loaded.legend_file);
  json.field("firstRow", level.labels.first_row).field("firstColumn", level.labels.first_column);
  write_key_names(json.key("have"), level, [](const maze::Key& key) { return key.held; });
  write_key_names(json.key("spent"), level, [](const maze::Key& key) { return key.spent; });
  write_message(json.key("description"), loaded.description);
  write_unmatched(json, loaded);
  json.end_object();
}

void maze_solve(const Arguments& arguments, JsonWriter& json) {
  const input::LoadedLevel loaded = arguments.level().maze;
  const maze::Level& level = loaded.level;
  const maze::Answer answer = api::solve(loaded, arguments.search_options(), api::Detail::route);
  const maze::Solution& solution = answer.solution;
  json.begin_object().field("outcome", report::name_of(solution.outcome));
  json.field("goal", written_goal(level));
  if (solution.outcome == Outcome::unsolvable) {
    write_message(json.key("reason"), report::describe(level, answer.blockage));
  } else {
    json.field(solution.outcome == Outcome::solved ? "length" : "lowerBound", solution.length);
  }
  write_playback(json.key("route"), maze::Rules(level),
                 solution.outcome == Outcome::stopped ? solution.best_route : solution.route);
  json.end_object();
}

void maze_waves(const Arguments& arguments, JsonWriter& json) {
  const maze::Level level = arguments.level().maze.level;
  const maze::Rules rules(level);
  write_wave(json.begin_object().key("exact"), rules, Visited::places_and_keys);
  write_wave(json.key("forgetful"), rules, Visited::places);
  json.end_object();
}

void maze_check(const Arguments& arguments, JsonWriter& json) {
  const api::Found found = arguments.level();
  const maze::Level& level = found.maze.level;
  const api::Checked checked = api::check(found.maze, {}, arguments.search_options());
  const maze::Check& check = checked.check;
  json.begin_object().field("outcome", report::name_of(check.win.outcome));
  json.field("length", check.win.length).field("isComplete", check.unknown.empty());
  begin_check(json, arguments, found, check, checked.verdict);
  const maze::Rules rules(level);
  for (const maze::Finding& finding : maze::findings_of(level, check, checked.policy)) {
    begin_finding(json, name_of(finding.kind), finding.severity,
                  report::describe(level, check, finding));
    if (finding.place != 0) json.field("cell", page_cell(level, finding.place));
    if (finding.kind == maze::FindingKind::soft_lock)
      write_playback(json.key("trap"), rules, *finding.route);
    json.end_object();
  }
  json.end_array().end_object();
}

void maze_walk(const Arguments& arguments, JsonWriter& json) {
  const maze::Level level = arguments.level().maze.level;
  const maze::Rules rules(level);
  write_playback(json, rules, legal_route(rules, arguments.at("moves")));
}

void maze_stuck(const Arguments& arguments, JsonWriter& json) {
  const maze::Level level = arguments.level().maze.level;
  const maze::Rules rules(level);
  maze::Route route = legal_route(rules, arguments.at("moves"));
  if (route.empty() || outcome_after(rules, route) != Outcome::unsolvable) {
    json.null();
    return;
  }
  // Once lost, a play stays lost. The fatal move is named only if the play was winnable before it.
  maze::Route lost;
  Outcome before = Outcome::unsolvable;
  while (before == Outcome::unsolvable && !route.empty()) {
    lost = route;
    route.pop_back();
    before = outcome_after(rules, route);
  }
  json.begin_object().field("after", lost.size());
  if (before == Outcome::solved)
    write_message(json.key("fatalMove"), report::describe_fatal_move(level, trap_of(rules, lost)));
  json.end_object();
}

void maze_svg(const Arguments& arguments, JsonWriter& json) {
  const maze::Level level = arguments.level().maze.level;
  const maze::Rules rules(level);
  const maze::Route route = legal_route(rules, arguments.at("moves"));
  const Language language = language_of(arguments);
  const bool wins = maze::replay(rules, route).wins;
  if (wins || route.empty()) {
    const Outcome outcome = wins ? Outcome::solved : Outcome::unsolvable;
    json.value(report::answer_svg(
        level, {.outcome = outcome, .length = route.size(), .route = route}, language));
    return;
  }
  const maze::SoftLock trap = trap_of(rules, route);
  const report::Overlay overlay{msg::caption_fatal(report::describe_fatal_move(level, trap)),
                                &trap};
  json.value(report::maze_svg(level, {.outcome = Outcome::unsolvable}, arguments.at("caption"),
                              overlay, language));
}

void maze_time(const Arguments& arguments, JsonWriter& json) {
  using Clock = std::chrono::steady_clock;
  // Long beside a browser's coarse clock, and short enough to fit between two preemptions.
  constexpr std::chrono::milliseconds spell(4);
  constexpr std::uint64_t runs_between_clocks = 8;
  const maze::Level level = arguments.level().maze.level;
  const Clock::time_point began = Clock::now();
  std::uint64_t runs = 0;
  do {
    maze::solve(level, {.keep_path = false});
  } while (++runs % runs_between_clocks != 0 || Clock::now() - began < spell);
  const std::chrono::nanoseconds taken = Clock::now() - began;
  json.value(taken.count() / runs);
}

}  // namespace fewest::web
