#include "report/check_report.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "base/strings.hpp"
#include "messages/reports.hpp"
#include "messages/routes.hpp"
#include "report/check_findings.hpp"
#include "report/level_words.hpp"
#include "report/maze_report.hpp"
#include "report/maze_svg.hpp"
#include "report/route_report.hpp"

namespace fewest::report {
namespace {

/// Of the faults of one name, and of the soft-locks. The JSON has them all.
constexpr std::size_t max_findings_shown = 8;
constexpr std::size_t max_legs_shown = 40;
/// Thousands of doors may each be bypassed by the shortest win, which need not be told so often.
constexpr std::uint64_t max_repeated_moves = 1'000'000;

Overview overview_of(const maze::Level& level, const MazeCheck& checked,
                     const std::vector<maze::Finding>& findings) {
  const maze::Check& check = checked.check;
  Overview overview{search::verdict_of(check, findings),
                    result_of(level, check.win, check.blockage, checked.policy), check};
  if (check.soft_locks.empty()) return overview;
  overview.trap_length = check.soft_locks.front().route.size();
  overview.is_trap_shortest = check.soft_locks.front().is_shortest;
  overview.has_unproved_trap = !std::ranges::all_of(check.soft_locks, &maze::SoftLock::is_shortest);
  return overview;
}

/// As --allow takes it.
std::string place_to_allow(const maze::Level& level, maze::Cell cell) {
  // An area's name is the user's text, which has no place in something to paste into a shell.
  const bool by_x_and_y = level.labels.from_editor && level.labels.areas.empty();
  return by_x_and_y ? format("x{},y{}", level.column_label(cell), level.row_label(cell))
                    : format("{},{}", level.row_label(cell), level.column_label(cell));
}

void write_route(const CheckWriter& writer, const maze::Level& level, const maze::Replay& route,
                 bool is_drawn) {
  writer.write_drawing([&](std::ostream& out) {
    if (route.legs.size() <= max_legs_shown) write_legs(out, level, route, writer.screen());
    if (is_drawn) draw_route(out, level, route, writer.screen(), Pictures::one);
  });
}

void write_finding(const CheckWriter& writer, const maze::Level& level, const maze::Check& check,
                   const maze::Finding& finding) {
  writer.write_finding(name_of(finding.kind), finding.severity, describe(level, check, finding));
  if (finding.severity == Severity::allowed) return;
  if (finding.route != nullptr && finding.route != &check.win.route)
    write_route(writer, level, replay_of(level, finding),
                finding.kind == maze::FindingKind::soft_lock);
  if (finding.severity == Severity::fault && finding.kind != maze::FindingKind::unsolvable)
    writer.write_allowance(name_of(finding.kind), place_to_allow(level, finding.place));
}

/// Notes share a line. A fault and a soft-lock each have their own, with what to do about them.
void write_group(const CheckWriter& writer, const maze::Level& level, const maze::Check& check,
                 std::span<const maze::Finding> group) {
  const maze::FindingKind kind = group.front().kind;
  const Severity severity = group.front().severity;
  if (severity == Severity::fault || kind == maze::FindingKind::soft_lock || group.size() == 1) {
    const std::size_t shown = std::min(group.size(), max_findings_shown);
    for (const maze::Finding& finding : group.first(shown))
      write_finding(writer, level, check, finding);
    if (shown < group.size())
      writer.write_finding(name_of(kind), severity, msg::more_in_json(group.size() - shown));
  } else {
    writer.write_finding(name_of(kind), severity, describe(level, check, group));
  }
  if (kind != maze::FindingKind::removable_key || check.removable_keys.size() < 2) return;
  writer.write_line(2, msg::can_go_together(check.removable_together == check.removable_keys
                                                ? msg::all_of_them()
                                                : things_at(level, check.removable_together)));
}

void write_stages(const CheckWriter& writer, const maze::Level& level,
                  const std::vector<maze::Stage>& stages) {
  if (stages.size() < 2) return;
  writer.write_line(1, msg::opens_in_stages(stages.size()));
  std::size_t number = 0;
  for (const maze::Stage& stage : stages) {
    std::vector<maze::Cell> prizes = stage.keys;
    if (!stage.exits.empty()) prizes.insert(prizes.begin(), stage.exits.front());
    Message way = number == 0 ? msg::stage_at_start() : msg::stage_further_on();
    if (!stage.doors.empty()) way = msg::leg_through(things_named(level, stage.doors));
    Message words = msg::stage_of_cells(way, stage.cells);
    if (!prizes.empty()) words = msg::cells_with(words, things_named(level, prizes));
    writer.write_line(2, msg::then_words(format("{}.", ++number), words));
  }
}

void write_length_and_route(JsonWriter& json, const maze::Level& level, const maze::Replay& route) {
  write_route_fields(json.field("length", route.length), level, route);
}

void write_finding(JsonWriter& json, const input::LoadedLevel& loaded, const maze::Check& check,
                   const maze::Finding& finding) {
  const maze::Level& level = loaded.level;
  begin_finding(json, level, finding, describe(level, check, finding));
  const auto row = static_cast<std::size_t>(level.row_label(finding.place));
  if (row < loaded.lines.size()) json.field("line", loaded.lines[row]);
  if (finding.route == &check.win.route &&
      check.win.length * check.bypasses.size() > max_repeated_moves) {
    json.field("length", check.win.length).field("route_omitted", true);
  } else if (finding.route != nullptr) {
    write_length_and_route(json, level, replay_of(level, finding));
  }
  const bool is_soft_lock = finding.kind == maze::FindingKind::soft_lock;
  if (is_soft_lock && !check.soft_locks[finding.index].is_shortest) json.field("shortest", false);
  json.end_object();
}

}  // namespace

void write_check(const CheckWriter& writer, std::string_view title,
                 const input::LoadedLevel& loaded, const MazeCheck& checked) {
  const maze::Level& level = loaded.level;
  const maze::Check& check = checked.check;
  std::vector<maze::Finding> findings = findings_of(level, check, checked.policy);
  const Overview overview = overview_of(level, checked, findings);
  writer.write_heading(title, overview);
  write_route(writer, level, replay_best_win(level, check.win), false);
  writer.write_open_questions(overview);
  std::ranges::sort(findings, {}, &maze::Finding::place);
  std::map<std::pair<Severity, maze::FindingKind>, std::vector<maze::Finding>> groups;
  for (const maze::Finding& finding : findings)
    groups[{finding.severity, finding.kind}].push_back(finding);
  for (const auto& group : groups) write_group(writer, level, check, group.second);
  write_stages(writer, level, check.stages);
}

void write_check_fields(JsonWriter& json, const input::LoadedLevel& loaded,
                        const MazeCheck& checked, const Message& par_fault) {
  const maze::Level& level = loaded.level;
  const maze::Check& check = checked.check;
  const std::vector<maze::Finding> findings = findings_of(level, check, checked.policy);
  const Overview overview = overview_of(level, checked, findings);
  const auto is_answered = [&](maze::Question question) {
    return check.win.outcome != Outcome::unsolvable && check.is_answered(question);
  };
  const auto write_cells = [&](std::string_view name, const std::vector<maze::Cell>& cells) {
    json.key(name).array(cells, [&](maze::Cell cell) { write_cell(json, level, cell); });
  };

  if (!loaded.lines.empty()) json.field("line", loaded.lines.front());
  write_verdict(json, overview.verdict, par_fault);
  write_result_fields(json, overview.win, std::nullopt, written_goal(level),
                      [&](std::string_view prefix) {
                        write_route_fields(json, level, replay_best_win(level, check.win), prefix);
                      });
  if (check.soft_locks.empty()) {
    if (is_answered(maze::Question::soft_lock)) json.key("soft_lock").null();
  } else if (const maze::SoftLock& trap = check.soft_locks.front(); trap.is_shortest) {
    write_length_and_route(json.key("soft_lock").begin_object(), level,
                           maze::replay(level, trap.route));
    write_cell(json.key("place"), level, trap.place);
    json.field("fatal_move", describe_fatal_move(level, trap).english()).end_object();
  }
  begin_findings(json, par_fault);
  for (const maze::Finding& finding : findings) write_finding(json, loaded, check, finding);
  json.end_array();
  if (level.goal == maze::Goal::exit && is_answered(maze::Question::keys))
    write_cells("removable_together", check.removable_together);
  if (!check.stages.empty()) {
    json.key("stages").array(check.stages, [&](const maze::Stage& stage) {
      json.begin_object();
      write_cells("doors", stage.doors);
      write_cells("keys", stage.keys);
      write_cells("exits", stage.exits);
      json.field("cells", stage.cells).end_object();
    });
  }
  write_open_questions(json, check,
                       check.stages.empty() && !check.unknown.contains(maze::Question::reach));
}

std::string check_svg(const input::LoadedLevel& loaded, const MazeCheck& checked,
                      Language language) {
  const maze::Level& level = loaded.level;
  const maze::Check& check = checked.check;
  const Overview overview = overview_of(level, checked, {});
  const bool is_lost = check.win.outcome == Outcome::unsolvable;
  std::vector<Message> caption{is_lost ? overview.win.words : msg::as_sentence(overview.summary())};
  Overlay overlay{.reached = check.reached};
  if (!check.soft_locks.empty()) {
    // If one of them is a fault, it is the last.
    overlay.trap = &check.soft_locks.back();
    caption.push_back(msg::caption_fatal(describe_fatal_move(level, *overlay.trap)));
  }
  for (const auto& open : check.unknown)
    caption.push_back(msg::is_unknown(overview.name_of(open.first)));
  overlay.caption = linked(std::move(caption), msg::then_words);
  return maze_svg(level, check.win,
                  is_lost ? msg::title_unsolvable(loaded.file) : Message(loaded.file), overlay,
                  language);
}

}  // namespace fewest::report
