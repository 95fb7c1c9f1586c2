#include "report/game_report.hpp"

#include <algorithm>
#include <array>
#include <ostream>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "messages/game_reports.hpp"
#include "messages/reports.hpp"
#include "messages/routes.hpp"
#include "report/game_board.hpp"

namespace fewest::report {
namespace {

constexpr std::size_t max_rules_shown = 8;

Message why_unsolvable(const game::Game& game) {
  const auto can_win = [](const game::SourceRule& rule) {
    return (rule.commands & game::command::win) != 0;
  };
  const bool has_goal = !game.win_conditions.empty() || std::ranges::any_of(game.rules, can_win);
  return has_goal ? msg::no_inputs_win() : msg::game_has_no_goal();
}

Overview overview_of(const game::Game& game, const game::Check& check) {
  return {check.verdict(), result_of(game, check.win), check, check.trap.played};
}

void write_win_fields(JsonWriter& json, const game::Game& game, const game::Solution& win,
                      const std::optional<search::RouteCount>& count = {}) {
  std::string goal;
  for (const game::WinCondition& condition : game.win_conditions)
    goal += (goal.empty() ? "" : " and ") + condition.text;
  write_result_fields(
      json, result_of(game, win), count, goal.empty() ? "win" : goal, [&](std::string_view prefix) {
        json.field(format("{}inputs", prefix), game::letters_of(search::best_win(win)));
      });
}

void write_inputs_fields(JsonWriter& json, const game::Route& route) {
  json.field("length", route.size()).field("inputs", game::letters_of(route));
}

/// Of its best win, or the start alone if none is known.
std::vector<Frame> frames_of(const game::Solution& win, const Scenery& scenery) {
  if (win.play.moments.empty()) return {{msg::at_start(), scenery.start}};
  return report::frames_of(search::best_win(win), win.play, scenery.relevance);
}

void write_finding(const CheckWriter& writer, const game::Game& game, const GameCheck& checked,
                   const game::Finding& finding) {
  const game::Check& check = checked.check;
  writer.write_finding(name_of(finding.kind), finding.severity, describe(game, check, finding));
  if (finding.severity == Severity::allowed || finding.kind == search::FindingKind::unsolvable)
    return;
  if (finding.route != check.win.route) writer.write_line(2, game::letters_of(finding.route));
  if (finding.kind == search::FindingKind::soft_lock) {
    const game::Relevance& relevance = checked.scenery.relevance;
    writer.write_drawing([&](std::ostream& out) {
      draw_frames(out, game, relevance, report::frames_of(finding.route, check.trap, relevance),
                  writer.screen());
    });
  }
  if (finding.severity != Severity::fault) return;
  writer.write_allowance(name_of(finding.kind),
                         finding.rule ? std::to_string(game.rules[*finding.rule].line) : "");
}

}  // namespace

Result result_of(const game::Game& game, const game::Solution& solution) {
  if (solution.outcome == Outcome::solved)
    return {solution, msg::moves_to_win(msg::n_moves(solution.length))};
  if (solution.outcome == Outcome::unsolvable) return {solution, why_unsolvable(game)};
  return {solution, msg::best_win_found(solution.best_route.size())};
}

void write_game_text(std::ostream& out, const input::GameLevel& level, const GameAnswer& answer,
                     const Screen& screen) {
  write_result(out, result_of(*level.game, answer.solution), answer.count, screen);
  if (answer.solution.play.moments.empty()) return;
  const game::Route& win = search::best_win(answer.solution);
  if (!win.empty()) out << "  " << game::letters_of(win) << '\n';
  draw_frames(out, *level.game, answer.scenery.relevance,
              frames_of(answer.solution, answer.scenery), screen);
}

void write_game_row(std::ostream& out, std::string_view name, const GameAnswer* answer,
                    const Screen& screen) {
  constexpr std::size_t name_width = 10;
  constexpr std::size_t answer_width = 18;
  const auto write_cell = [&](const Message& words, Ink ink, std::size_t width, bool is_last) {
    const std::size_t used = std::min(columns_of(words.in(screen.language)), width - 1);
    out << screen.paint(ink, words) << std::string(is_last ? 0 : width - used, ' ');
  };
  write_cell(input::level_called(printable(name)), Ink::strong, name_width, false);
  if (answer == nullptr) {
    out << screen.paint(Ink::bad, msg::level_is_refused()) << '\n';
    return;
  }
  const game::Solution& solution = answer->solution;
  Message words = msg::n_moves(solution.length);
  if (solution.outcome == Outcome::unsolvable) words = msg::cannot_be_won();
  if (solution.outcome == Outcome::stopped) {
    words = !solution.best_route.empty()
                ? msg::between_moves(solution.length, msg::n_moves(solution.best_route.size()))
                : msg::at_least_moves(words);
  }
  std::vector<std::string> remarks;
  if (answer->outcome() == Outcome::stopped)
    remarks.push_back(
        describe(answer->count ? answer->count->stop : solution.stop).in(screen.language));
  if (answer->outcome() == Outcome::solved && answer->count)
    remarks.push_back(msg::n_shortest_routes(answer->count->count).in(screen.language));
  const std::string inputs = game::letters_of(search::best_win(solution));
  constexpr std::array inks{Ink::good, Ink::bad, Ink::warning};
  write_cell(words, inks[static_cast<std::size_t>(solution.outcome)], answer_width,
             inputs.empty() && remarks.empty());
  out << inputs;
  for (const std::string& remark : remarks) out << (inputs.empty() ? "(" : "  (") << remark << ')';
  out << '\n';
}

void write_game_fields(JsonWriter& json, const input::GameLevel& level, const GameAnswer& answer) {
  json.field("file", level.place.file).field("level", level.name);
  write_win_fields(json, *level.game, answer.solution, answer.count);
}

std::string answer_svg(const input::GameLevel& level, const GameAnswer& answer, Language language) {
  return check_svg(level, {{.win = answer.solution}, answer.scenery}, language);
}

Message describe(const game::Game& game, const game::Check& check, const game::Finding& finding) {
  if (finding.kind == search::FindingKind::unsolvable) return why_unsolvable(game);
  if (finding.kind == search::FindingKind::soft_lock) {
    constexpr std::array ways{&msg::way_up, &msg::way_down, &msg::way_left, &msg::way_right,
                              &msg::way_action};
    return msg::fatal_input(finding.route.size(),
                            (*ways[static_cast<std::size_t>(finding.route.back())])());
  }
  const game::SourceRule& source = game.rules[*finding.rule];
  const Message rule = msg::rule_at_line(source.line, printable(source.text));
  return finding.route == check.win.route
             ? msg::shortest_win_never_fires(rule)
             : msg::a_win_never_fires(msg::n_moves(finding.route.size()), rule);
}

void write_check(const CheckWriter& writer, std::string_view title, const input::GameLevel& level,
                 const GameCheck& checked) {
  const game::Game& game = *level.game;
  const game::Check& check = checked.check;
  const Overview overview = overview_of(game, check);
  writer.write_heading(title, overview);
  if (const game::Route& win = search::best_win(check.win); !win.empty())
    writer.write_line(1, game::letters_of(win));
  writer.write_open_questions(overview);
  // Most levels have many rules that their shortest win has no use for, so those share a line.
  std::vector<const game::Finding*> unused;
  for (const game::Finding& finding : check.findings) {
    if (finding.rule && finding.severity == Severity::note && finding.route == check.win.route) {
      unused.push_back(&finding);
    } else {
      write_finding(writer, game, checked, finding);
    }
  }
  if (unused.size() == 1) write_finding(writer, game, checked, *unused.front());
  if (unused.size() < 2) return;
  const auto line_of = [&](const game::Finding* finding) {
    return game.rules[*finding->rule].line;
  };
  writer.write_finding(name_of(unused.front()->kind), Severity::note,
                       msg::shortest_win_never_fires_many(
                           unused.size(), all_of(first_few(unused, max_rules_shown, line_of))));
}

void write_check_fields(JsonWriter& json, const input::GameLevel& level, const GameCheck& checked,
                        const Message& par_fault) {
  const game::Game& game = *level.game;
  const game::Check& check = checked.check;
  write_verdict(json.field("line", level.place.line), check.verdict(), par_fault);
  write_win_fields(json, game, check.win);
  if (const game::Finding* const trap = check.soft_lock()) {
    write_inputs_fields(json.key("soft_lock").begin_object(), trap->route);
    json.field("fatal_move", describe(game, check, *trap).english()).end_object();
  } else if (check.win.outcome == Outcome::solved &&
             check.is_answered(search::Question::soft_lock)) {
    json.key("soft_lock").null();
  }
  begin_findings(json, par_fault);
  for (const game::Finding& finding : check.findings) {
    begin_finding(json, name_of(finding.kind), finding.severity);
    if (finding.rule) {
      const game::SourceRule& rule = game.rules[*finding.rule];
      json.field("line", rule.line).field("rule", rule.text);
    }
    json.field("message", describe(game, check, finding).english());
    if (finding.kind != search::FindingKind::unsolvable) write_inputs_fields(json, finding.route);
    json.end_object();
  }
  write_open_questions(json.end_array(), check);
}

std::string check_svg(const input::GameLevel& level, const GameCheck& checked, Language language) {
  const game::Game& game = *level.game;
  const game::Check& check = checked.check;
  std::vector<Strip> strips{{msg::as_sentence(overview_of(game, check).describe_win()),
                             frames_of(check.win, checked.scenery)}};
  if (const game::Finding* const trap = check.soft_lock()) {
    strips.push_back({msg::caption_fatal(describe(game, check, *trap)),
                      frames_of(trap->route, check.trap, checked.scenery.relevance)});
  }
  const std::string& title = game.prelude.title.empty() ? level.place.file : game.prelude.title;
  return game_svg(game, msg::then_clause(title, input::level_called(level.name)), strips, language);
}

}  // namespace fewest::report
