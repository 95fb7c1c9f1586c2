#include "report/maze_report.hpp"

#include <ostream>
#include <vector>

#include "base/unicode.hpp"
#include "messages/routes.hpp"
#include "report/check_findings.hpp"
#include "report/check_writer.hpp"
#include "report/maze_svg.hpp"
#include "report/route_report.hpp"

namespace fewest::report {
namespace {

/// Whether the goal asks for keys, and is met without some cells of a key that is not spent.
bool leaves_copies(const maze::Level& level) {
  if (level.goal != maze::Goal::keys && level.goal != maze::Goal::keys_then_exit) return false;
  maze::KeySet seen = 0;
  for (const maze::Tile tile : level.grid.tiles()) {
    if (!gives_key(tile) || level.keys[key_of(tile)].spent) continue;
    if (seen & maze::only(key_of(tile))) return true;
    seen |= maze::only(key_of(tile));
  }
  return false;
}

Message moves_to_the_goal(const maze::Level& level, const Message& moves) {
  const Message keys = leaves_copies(level) ? msg::one_of_each_key() : msg::every_key();
  switch (level.goal) {
    case maze::Goal::exit: return msg::moves_to_exit(moves);
    case maze::Goal::keys: return msg::moves_to_keys(moves, keys);
    case maze::Goal::keys_then_exit: return msg::moves_to_keys_and_exit(moves, keys);
    case maze::Goal::condition: break;
  }
  return msg::moves_to_goal(moves, printable(written_goal(level)));
}

Message describe_best_win(const maze::Level& level, const maze::Solution& solution,
                          const maze::Policy& policy = {}) {
  return with_unmatched(msg::best_win_found(solution.best_route.size()), level, solution, policy);
}

}  // namespace

Message headline(const maze::Level& level, const maze::Solution& solution,
                 const maze::Policy& policy) {
  if (solution.outcome == Outcome::stopped) return msg::headline_unknown();
  if (solution.outcome == Outcome::unsolvable) return msg::headline_unsolvable();
  return with_unmatched(moves_to_the_goal(level, msg::n_moves(solution.length)), level, solution,
                        policy);
}

Result result_of(const maze::Level& level, const maze::Solution& solution,
                 const maze::Blockage& blockage, const maze::Policy& policy) {
  if (solution.outcome == Outcome::solved) return {solution, headline(level, solution, policy)};
  if (solution.outcome == Outcome::unsolvable) return {solution, describe(level, blockage)};
  return {solution, describe_best_win(level, solution, policy)};
}

void write_maze_text(std::ostream& out, const maze::Level& level, const maze::Answer& answer,
                     const Screen& screen) {
  const maze::Solution& solution = answer.solution;
  write_result(out, result_of(level, answer.solution, answer.blockage), answer.count, screen);
  if (solution.outcome == Outcome::solved) {
    if (leaves_copies(level)) out << msg::how_to_collect_copies().in(screen.language) << '\n';
    if (const auto unmatched = unmatched_on_route(level, answer.route); !unmatched.empty())
      out << screen.paint(Ink::warning, msg::as_sentence(describe_unmatched(level, unmatched)))
          << '\n';
  } else if (solution.best_route.empty()) {
    return;
  }
  write_legs(out, level, answer.route, screen);
  draw_route(out, level, answer.route, screen);
}

void write_maze_fields(JsonWriter& json, const maze::Level& level, const maze::Answer& answer) {
  write_result_fields(
      json, result_of(level, answer.solution, answer.blockage), answer.count, written_goal(level),
      [&](std::string_view prefix) { write_route_fields(json, level, answer.route, prefix); });
  const std::vector<maze::Finding> unmatched = unmatched_on_route(level, answer.route);
  if (unmatched.empty()) return;
  json.key("findings").array(unmatched, [&](const maze::Finding& finding) {
    begin_finding(json, level, finding, describe_unmatched(level, {&finding, 1}));
    json.end_object();
  });
}

std::string answer_svg(const maze::Level& level, const maze::Solution& solution,
                       Language language) {
  Overlay overlay;
  if (solution.outcome == Outcome::stopped)
    overlay.caption = msg::as_sentence(describe_best_win(level, solution));
  return maze_svg(level, solution, headline(level, solution), overlay, language);
}

void begin_finding(JsonWriter& json, const maze::Level& level, const maze::Finding& finding,
                   const Message& message) {
  using Kind = maze::FindingKind;
  begin_finding(json, name_of(finding.kind), finding.severity);
  write_cell(json.key("place"), level, finding.place);
  const maze::Tile tile = level.grid[finding.place];
  const bool is_of_tile =
      finding.kind != Kind::unreachable && finding.kind != Kind::unmatched_on_route;
  if (carries_key(tile) && is_of_tile) json.field("key", level.keys[key_of(tile)].name);
  json.field("message", message.english());
}

}  // namespace fewest::report
