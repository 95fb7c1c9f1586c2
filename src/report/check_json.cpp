#include <array>

#include "maze/model/replay.hpp"
#include "report/blockage_report.hpp"
#include "report/check_report.hpp"
#include "report/maze_report.hpp"
#include "report/outcome.hpp"
#include "report/route_report.hpp"

namespace fewest::report {
namespace {

/// Thousands of doors may each be bypassed by the shortest win, which need not be told so often.
constexpr std::uint64_t max_repeated_moves = 1'000'000;

std::string_view name_of_question(maze::Question question) {
  constexpr std::array names{"win", "soft_lock", "reach", "keys", "doors", "unmatched"};
  return names[static_cast<std::size_t>(question)];
}

void write_cells(JsonWriter& json, const maze::Level& level, const std::vector<maze::Cell>& cells) {
  json.begin_array();
  for (const maze::Cell cell : cells) write_cell(json, level, cell);
  json.end_array();
}

void write_length_and_route(JsonWriter& json, const maze::Level& level, const maze::Replay& route) {
  write_route_fields(json.field("length", route.length), level, route);
}

void write_win(JsonWriter& json, const maze::Level& level, const maze::Check& check) {
  json.field("outcome", name_of(check.win.outcome)).field("goal", written_goal(level));
  switch (check.win.outcome) {
    case Outcome::solved: write_length_and_route(json, level, replay_of(level, check.win)); break;
    case Outcome::unsolvable:
      json.field("reason", describe(level, check.blockage).english());
      break;
    case Outcome::stopped:
      write_stop(json, check.win.stop, check.win.length);
      write_best_win_fields(json, level, check.win);
      break;
  }
}

void write_soft_lock(JsonWriter& json, const maze::Level& level, const maze::SoftLock& soft_lock) {
  write_length_and_route(json.begin_object(), level, maze::replay(level, soft_lock.route));
  write_cell(json.key("place"), level, soft_lock.place);
  json.field("fatal_move", describe_fatal_move(level, soft_lock).english()).end_object();
}

void write_findings(JsonWriter& json, const maze::Level& level, const maze::Check& check,
                    const std::vector<maze::Finding>& findings,
                    std::span<const std::size_t> lines) {
  const bool repeats_win = check.win.length * check.bypasses.size() <= max_repeated_moves;
  for (const maze::Finding& finding : findings) {
    write_finding_fields(json.begin_object(), level, finding, describe(level, check, finding));
    if (const auto row = static_cast<std::size_t>(level.row_label(finding.place));
        row < lines.size())
      json.field("line", lines[row]);
    if (finding.route == &check.win.route && !repeats_win) {
      json.field("length", check.win.length).field("route_omitted", true);
    } else if (finding.route != nullptr) {
      write_length_and_route(json, level, replay_of(level, finding));
    }
    const bool is_soft_lock = finding.kind == maze::FindingKind::soft_lock;
    if (is_soft_lock && !check.soft_locks[finding.index].is_shortest) json.field("shortest", false);
    json.end_object();
  }
}

void write_stages(JsonWriter& json, const maze::Level& level,
                  const std::vector<maze::Stage>& stages) {
  json.begin_array();
  for (const maze::Stage& stage : stages) {
    write_cells(json.begin_object().key("doors"), level, stage.doors);
    write_cells(json.key("keys"), level, stage.keys);
    write_cells(json.key("exits"), level, stage.exits);
    json.field("cells", stage.cells).end_object();
  }
  json.end_array();
}

void write_open_questions(JsonWriter& json, const maze::Check& check) {
  json.key("left_out").begin_array();
  for (const auto& omitted : check.left_out) json.value(name_of_question(omitted.first));
  if (check.stages.empty() && !check.unknown.contains(maze::Question::reach)) json.value("stages");
  json.end_array().key("unknown").begin_array();
  for (const auto& open : check.unknown) json.value(name_of_question(open.first));
  json.end_array();
}

}  // namespace

void write_check_fields(JsonWriter& json, std::string_view file, const maze::Level& level,
                        const maze::Check& check, const maze::Policy& policy, std::string_view part,
                        std::span<const std::size_t> lines, const Message& par_fault) {
  const std::vector<maze::Finding> findings = findings_of(level, check, policy);
  const auto is_answered = [&](maze::Question question) {
    return check.win.outcome != Outcome::unsolvable && check.is_answered(question);
  };

  json.field("file", file);
  if (!part.empty()) json.field("level", part);
  if (!lines.empty()) json.field("line", lines.front());
  json.field("verdict", name_of(par_fault.empty() ? verdict_of(check, findings) : Verdict::fault));
  write_win(json, level, check);
  if (check.soft_locks.empty()) {
    if (is_answered(maze::Question::soft_lock)) json.key("soft_lock").null();
  } else if (check.soft_locks.front().is_shortest) {
    write_soft_lock(json.key("soft_lock"), level, check.soft_locks.front());
  }
  write_par_fault(json.key("findings").begin_array(), par_fault);
  write_findings(json, level, check, findings, lines);
  json.end_array();
  if (level.goal == maze::Goal::exit && is_answered(maze::Question::keys)) {
    write_cells(json.key("removable_together"), level, check.removable_together);
  }
  if (!check.stages.empty()) write_stages(json.key("stages"), level, check.stages);
  write_open_questions(json, check);
}

}  // namespace fewest::report
