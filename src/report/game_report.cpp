// The reports of `game` and `check`.
#include "report/game_report.hpp"

#include <algorithm>
#include <array>
#include <ostream>
#include <sstream>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "messages/common.hpp"
#include "messages/game_reports.hpp"
#include "messages/reports.hpp"
#include "messages/routes.hpp"
#include "report/check_findings.hpp"
#include "report/game_board.hpp"
#include "report/outcome.hpp"

namespace fewest::report {
namespace {

constexpr std::size_t max_rules_shown = 8;

/// The shortest win, or at a limit the best one that is known.
const game::Route& win_of(const game::Solution& solution) {
  return solution.outcome == Outcome::stopped ? solution.best_route : solution.route;
}

bool has_win(const game::Solution& solution) {
  return solution.outcome == Outcome::solved || !solution.best_route.empty();
}

Message why_unsolvable(const game::Game& game) {
  const auto can_win = [](const game::SourceRule& rule) {
    return (rule.commands & game::command::win) != 0;
  };
  const bool has_goal = !game.win_conditions.empty() || std::ranges::any_of(game.rules, can_win);
  return has_goal ? msg::no_inputs_win() : msg::game_has_no_goal();
}

Message describe_game_win(const game::Solution& win) {
  if (win.outcome == Outcome::solved) return msg::moves_to_win(msg::n_moves(win.length));
  if (win.outcome == Outcome::unsolvable) return msg::cannot_be_won();
  Message bound =
      win.length == 0 ? msg::win_is_unknown() : msg::win_takes_at_least(msg::n_moves(win.length));
  return has_win(win) ? msg::then_item(bound, msg::best_win_found(win.best_route.size())) : bound;
}

Message name_of_game_question(game::Question question) {
  constexpr std::array names{&msg::question_win, &msg::question_soft_lock, &msg::question_rules};
  return (*names[static_cast<std::size_t>(question)])();
}

void write_win_fields(JsonWriter& json, const game::Game& game, const GameAnswer& answer) {
  const game::Solution& solution = answer.solution;
  std::string goal;
  for (const game::WinCondition& condition : game.win_conditions)
    goal += (goal.empty() ? "" : " and ") + condition.text;
  json.field("outcome", name_of(answer.outcome())).field("goal", goal.empty() ? "win" : goal);
  if (solution.outcome == Outcome::solved)
    json.field("length", solution.length).field("inputs", game::letters_of(solution.route));
  if (solution.outcome == Outcome::unsolvable) json.field("reason", why_unsolvable(game).english());
  if (answer.outcome() != Outcome::stopped) {
    if (answer.count) json.field("count", answer.count->count);
    return;
  }
  write_stop(json, answer.count ? answer.count->stop : solution.stop, solution.length);
  if (solution.best_route.empty()) return;
  json.field("upper_bound", solution.best_route.size());
  json.field("best_inputs", game::letters_of(solution.best_route));
}

void write_inputs_fields(JsonWriter& json, const game::Route& route) {
  json.field("length", route.size()).field("inputs", game::letters_of(route));
}

Message summary_of_game(const game::Check& check) {
  Message win = describe_game_win(check.win);
  if (const game::Finding* const trap = check.soft_lock())
    return msg::but_can_get_stuck(win, msg::n_moves(trap->route.size()));
  const bool is_safe =
      check.win.outcome == Outcome::solved && check.is_answered(game::Question::soft_lock);
  return is_safe ? msg::and_cannot_get_stuck(win) : win;
}

class GameCheckWriter {
 public:
  GameCheckWriter(std::ostream& out, const input::GameLevel& level, const game::Check& check,
                  const Screen& screen)
      : out_(out), level_(level), check_(check), screen_(screen) {}

  void write() const {
    if (!win_of(check_.win).empty()) write_line(1, game::letters_of(win_of(check_.win)));
    for (const auto& [question, stop] : check_.unknown) {
      write_line(1,
                 msg::then_words(screen_.paint(Ink::warning, msg::label_unknown()),
                                 msg::at_place(name_of_game_question(question), describe(stop))));
    }
    for (const game::Question question : check_.left_out) {
      write_line(1, msg::then_words(screen_.paint(Ink::faint, msg::label_left_out()),
                                    msg::takes_long(name_of_game_question(question))));
    }
    // Most levels have many rules that their shortest win has no use for, so those share a line.
    std::vector<const game::Finding*> apart;
    std::vector<const game::Finding*> unused;
    for (const game::Finding& finding : check_.findings) {
      const bool is_unused =
          finding.rule && finding.severity == Severity::note && finding.route == check_.win.route;
      (is_unused ? unused : apart).push_back(&finding);
    }
    if (unused.size() == 1) apart.push_back(unused.front());
    for (const game::Finding* const finding : apart) write_finding(*finding);
    if (unused.size() < 2) return;
    const auto lines = first_few(unused, max_rules_shown, [&](const game::Finding* finding) {
      return level_.game->rules[*finding->rule].line;
    });
    write_labelled(*unused.front(),
                   msg::shortest_win_never_fires_many(unused.size(), all_of(lines)));
  }

 private:
  void write_line(std::size_t depth, const Message& words) const {
    out_ << std::string(2 * depth, ' ') << words.in(screen_.language) << '\n';
  }

  void write_labelled(const game::Finding& finding, const Message& words) const {
    const Ink ink = finding.severity == Severity::fault ? Ink::bad : Ink::faint;
    write_line(1, msg::then_words(screen_.paint(ink, severity_name(finding.severity)),
                                  msg::at_place(name_of(finding.kind), words)));
  }

  void write_finding(const game::Finding& finding) const {
    const game::Game& game = *level_.game;
    write_labelled(finding, describe(game, check_, finding));
    if (finding.severity == Severity::allowed || finding.kind == game::FindingKind::unsolvable)
      return;
    if (finding.route != check_.win.route) write_line(2, game::letters_of(finding.route));
    if (finding.kind == game::FindingKind::soft_lock) {
      const game::Relevance relevance = game::relevance_of(game, level_.board);
      std::ostringstream boards;
      draw_frames(boards, game, relevance, frames_of(game, level_.board, relevance, finding.route),
                  screen_);
      std::istringstream lines(boards.str());
      for (std::string line; std::getline(lines, line);) {
        if (!line.empty()) write_line(1, line);
      }
    }
    if (finding.severity != Severity::fault) return;
    const std::string place = finding.rule ? format(":{}", game.rules[*finding.rule].line) : "";
    write_line(2, screen_.paint(Ink::faint,
                                msg::if_intended(format("{}{}", name_of(finding.kind), place))));
  }

  std::ostream& out_;
  const input::GameLevel& level_;
  const game::Check& check_;
  const Screen& screen_;
};

}  // namespace

void write_game_text(std::ostream& out, const input::GameLevel& level, const GameAnswer& answer,
                     const Screen& screen) {
  const game::Game& game = *level.game;
  const game::Solution& solution = answer.solution;
  if (solution.outcome == Outcome::solved) {
    out << screen.paint(Ink::good, describe_game_win(solution));
  } else if (solution.outcome == Outcome::unsolvable) {
    out << screen.paint(Ink::bad, msg::as_sentence(msg::headline_unsolvable())) << ' '
        << why_unsolvable(game).in(screen.language);
  } else {
    out << screen.paint(Ink::warning, stopped_sentence(solution.stop, solution.length));
    if (has_win(solution))
      out << ' '
          << msg::as_sentence(msg::best_win_found(solution.best_route.size())).in(screen.language);
  }
  out << '\n';
  if (!has_win(solution)) return;
  if (answer.count && answer.count->stop != Stop::none) {
    out << screen.paint(Ink::warning, msg::count_is_unknown(describe(answer.count->stop))) << '\n';
  } else if (answer.count) {
    out << msg::n_shortest_routes(answer.count->count).in(screen.language) << '\n';
  }
  if (!win_of(solution).empty()) out << "  " << game::letters_of(win_of(solution)) << '\n';
  const game::Relevance relevance = game::relevance_of(game, level.board);
  draw_frames(out, game, relevance, frames_of(game, level.board, relevance, win_of(solution)),
              screen);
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
    words = has_win(solution)
                ? msg::between_moves(solution.length, msg::n_moves(solution.best_route.size()))
                : msg::at_least_moves(words);
  }
  std::vector<std::string> remarks;
  if (answer->outcome() == Outcome::stopped)
    remarks.push_back(
        describe(answer->count ? answer->count->stop : solution.stop).in(screen.language));
  if (answer->outcome() == Outcome::solved && answer->count)
    remarks.push_back(msg::n_shortest_routes(answer->count->count).in(screen.language));
  const std::string inputs = game::letters_of(win_of(solution));
  constexpr std::array inks{Ink::good, Ink::bad, Ink::warning};
  write_cell(words, inks[static_cast<std::size_t>(solution.outcome)], answer_width,
             inputs.empty() && remarks.empty());
  out << inputs;
  for (const std::string& remark : remarks) out << (inputs.empty() ? "(" : "  (") << remark << ')';
  out << '\n';
}

void write_game_fields(JsonWriter& json, const input::GameLevel& level, const GameAnswer& answer) {
  json.field("file", level.place.file).field("level", level.name);
  write_win_fields(json, *level.game, answer);
}

Message describe(const game::Game& game, const game::Check& check, const game::Finding& finding) {
  if (finding.kind == game::FindingKind::unsolvable) return why_unsolvable(game);
  if (finding.kind == game::FindingKind::soft_lock) {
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

void write_check(std::ostream& out, std::string_view title, const input::GameLevel& level,
                 const game::Check& check, const Screen& screen) {
  constexpr std::array inks{Ink::good, Ink::warning, Ink::bad};
  out << screen.paint(Ink::strong, printable(title)) << ": "
      << screen.paint(inks[static_cast<std::size_t>(check.verdict())], summary_of_game(check))
      << '\n';
  GameCheckWriter(out, level, check, screen).write();
}

void write_check_fields(JsonWriter& json, const input::GameLevel& level, const game::Check& check,
                        const Message& par_fault) {
  const game::Game& game = *level.game;
  json.field("file", level.place.file).field("level", level.name).field("line", level.place.line);
  json.field("verdict", name_of(par_fault.empty() ? check.verdict() : Verdict::fault));
  write_win_fields(json, game, {check.win});
  if (const game::Finding* const trap = check.soft_lock()) {
    write_inputs_fields(json.key("soft_lock").begin_object(), trap->route);
    json.field("fatal_move", describe(game, check, *trap).english()).end_object();
  } else if (check.win.outcome == Outcome::solved && check.is_answered(game::Question::soft_lock)) {
    json.key("soft_lock").null();
  }
  write_par_fault(json.key("findings").begin_array(), par_fault);
  for (const game::Finding& finding : check.findings) {
    json.begin_object().field("name", name_of(finding.kind));
    json.field("severity", severity_name(finding.severity).english());
    if (finding.rule)
      json.field("line", game.rules[*finding.rule].line)
          .field("rule", game.rules[*finding.rule].text);
    json.field("message", describe(game, check, finding).english());
    if (finding.kind != game::FindingKind::unsolvable) write_inputs_fields(json, finding.route);
    json.end_object();
  }
  constexpr std::array questions{"win", "soft_lock", "rules"};
  json.end_array().key("left_out").begin_array();
  for (const game::Question question : check.left_out)
    json.value(questions[static_cast<std::size_t>(question)]);
  json.end_array().key("unknown").begin_array();
  for (const auto& open : check.unknown)
    json.value(questions[static_cast<std::size_t>(open.first)]);
  json.end_array();
}

std::string check_svg(const input::GameLevel& level, const game::Check& check, Language language) {
  const game::Game& game = *level.game;
  const game::Relevance relevance = game::relevance_of(game, level.board);
  std::vector<Strip> strips{{msg::as_sentence(describe_game_win(check.win)),
                             frames_of(game, level.board, relevance, win_of(check.win))}};
  if (const game::Finding* const trap = check.soft_lock()) {
    strips.push_back({msg::caption_fatal(describe(game, check, *trap)),
                      frames_of(game, level.board, relevance, trap->route)});
  }
  const std::string& title = game.prelude.title.empty() ? level.place.file : game.prelude.title;
  return game_svg(game, msg::then_clause(title, input::level_called(level.name)), strips, language);
}

}  // namespace fewest::report
