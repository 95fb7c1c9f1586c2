#include "report/jug_report.hpp"

#include <algorithm>
#include <ostream>
#include <vector>

#include "base/strings.hpp"
#include "messages/jugs.hpp"
#include "messages/routes.hpp"
#include "report/outcome.hpp"

namespace fewest::report {
namespace {

using Wish = jugs::Goal::Kind;

Message purpose(const jugs::Goal& goal) {
  if (goal.kind == Wish::any) return msg::amount_in_any_jug(goal.amount);
  if (goal.kind == Wish::total) return msg::amount_in_all(goal.amount);
  std::vector<Message> parts;
  for (std::size_t jug = 0; jug < goal.amounts.size(); ++jug) {
    if (const auto amount = goal.amounts[jug])
      parts.push_back(msg::amount_in_named_jug(*amount, jug_letter(jug)));
  }
  return parts.empty() ? msg::any_amounts() : all_of(parts);
}

Message too_much(Wish wish, const jugs::Obstacle& obstacle) {
  if (wish == Wish::any) return msg::too_much_for_any_jug(obstacle.wanted, obstacle.bound);
  if (wish == Wish::total) return msg::too_much_for_all_jugs(obstacle.wanted, obstacle.bound);
  return msg::too_much_for_jug(obstacle.wanted, obstacle.bound, jug_letter(obstacle.jug));
}

Message wrong_total(const jugs::Obstacle& obstacle) {
  if (obstacle.bound == 0) return msg::jugs_have_no_water();
  return (obstacle.wanted > obstacle.bound ? msg::too_little_water : msg::too_much_water)(
      obstacle.bound, obstacle.wanted);
}

Message why_unsolvable(const JugAnswer& answer) {
  using Kind = jugs::Obstacle::Kind;
  const jugs::Obstacle& obstacle = answer.solution.obstacle;
  switch (obstacle.kind) {
    case Kind::too_much: return too_much(answer.question.goal.kind, obstacle);
    case Kind::not_a_multiple:
      return msg::not_a_multiple(obstacle.wanted, obstacle.bound,
                                 jugs::sum_of(answer.puzzle.start) > 0
                                     ? msg::the_capacities_and_start()
                                     : msg::the_capacities());
    case Kind::no_jug_full_or_empty: return msg::no_jug_full_or_empty();
    case Kind::too_little_water:
    case Kind::too_much_water: return wrong_total(obstacle);
    case Kind::never_reached: break;
  }
  return msg::amounts_never_reached(purpose(answer.question.goal));
}

constexpr std::uint64_t max_moves_on_a_terminal = 100;
constexpr std::uint64_t moves_kept_at_each_end = 10;

/// A row for each move and a column for each jug.
void write_route(std::ostream& out, const JugAnswer& answer, const Screen& screen) {
  // No move has a longer name in either language.
  constexpr std::size_t move_width = std::string_view("pour A into B").size();
  const std::size_t number_width = std::to_string(answer.solution.length).size();
  std::string line(number_width + 2 + move_width, ' ');
  std::vector<std::size_t> widths;
  for (std::size_t jug = 0; jug < answer.puzzle.size(); ++jug) {
    const std::string head = format("  {}/{}", jug_letter(jug), answer.puzzle.capacities[jug]);
    widths.push_back(head.size());
    line += head;
  }
  out << screen.paint(Ink::strong, line) << '\n';
  const auto append = [&](std::uint64_t number, std::size_t width) {
    const std::string digits = std::to_string(number);
    line.append(width - digits.size(), ' ').append(digits);
  };
  const auto write_row = [&](std::uint64_t number, const Message& move, const jugs::Amounts& held) {
    const std::string name = move.in(screen.language);
    line.clear();
    append(number, number_width);
    line.append("  ").append(name).append(move_width - columns_of(name), ' ');
    for (std::size_t jug = 0; jug < held.size(); ++jug) append(held[jug], widths[jug]);
    return !(out << line << '\n').fail();
  };
  write_row(0, msg::at_start(), answer.puzzle.start);
  const bool is_cut = screen.terminal || screen.excerpt;
  show_route(
      answer, is_cut ? max_moves_on_a_terminal : unlimited, moves_kept_at_each_end,
      [&](const jugs::Playback& play) {
        return write_row(play.moves_made(), name_of(play.move()), play.held());
      },
      [&](std::uint64_t moves) {
        const Message note = screen.excerpt ? msg::jug_moves_left_out(moves)
                                            : msg::jug_moves_left_out_of_terminal(moves);
        out << screen.paint(Ink::faint, note) << '\n';
      });
}

/// Neighbours of one size share a row, as two jugs have millions of them.
void write_layers(std::ostream& out, const Exploration& found, const Screen& screen) {
  const std::vector<std::uint64_t>& layers = found.layers;
  const std::size_t depth_width =
      std::max<std::size_t>(5, 2 * std::to_string(found.depth()).size() + 1);
  const std::size_t size_width = std::max<std::size_t>(6, std::to_string(found.states).size());
  const auto row = [&](std::string_view depth, std::string_view states) {
    return format("{:{}}{}  {:{}}{}", "", depth_width - columns_of(depth), depth, "",
                  size_width - columns_of(states), states);
  };
  out << screen.paint(Ink::strong, row(msg::jug_depth_column().in(screen.language),
                                       msg::jug_states_column().in(screen.language)))
      << '\n';
  for (std::size_t first = 0, end = 0; first < layers.size() && out; first = end) {
    while (end < layers.size() && layers[end] == layers[first]) ++end;
    const bool alone = end == first + 1;
    out << row(alone ? std::to_string(first) : format("{}-{}", first, end - 1),
               std::to_string(layers[first]))
        << (alone ? "" : msg::jug_states_each().in(screen.language)) << '\n';
  }
}

/// A longer route is left out of the JSON.
constexpr std::uint64_t max_jug_moves_in_json = 1'000'000;

void write_route(JsonWriter& json, const JugAnswer& answer) {
  json.key("route").begin_array();
  for (jugs::Playback play(answer.puzzle, answer.solution.route); play.next();) {
    const jugs::Move move = play.move();
    json.begin_object().field("move", move.is_fill() ? "fill" : move.is_empty() ? "empty" : "pour");
    if (!move.is_fill()) json.field("from", move.from);
    if (!move.is_empty()) json.field("to", move.to);
    json.key("after").array(play.held()).end_object();
  }
  json.end_array();
}

void write_solved(JsonWriter& json, const JugAnswer& answer) {
  const jugs::Solution& solution = answer.solution;
  json.field("length", solution.length);
  if (answer.question.minimize == jugs::Minimize::water) {
    json.key("water").literal(jugs::to_decimal(solution.water));
  }
  if (answer.question.count) json.field("count", solution.count);
  if (solution.length > max_jug_moves_in_json) {
    json.field("route_omitted", true);
  } else {
    write_route(json, answer);
  }
}

}  // namespace

Message name_of(jugs::Move move) {
  if (move.is_fill()) return msg::jug_fill(jug_letter(move.to));
  if (move.is_empty()) return msg::jug_empty(jug_letter(move.from));
  return msg::jug_pour(jug_letter(move.from), jug_letter(move.to));
}

Message headline(const JugAnswer& answer) {
  const jugs::Solution& solution = answer.solution;
  if (solution.outcome == Outcome::stopped) return msg::headline_unknown();
  if (solution.outcome == Outcome::unsolvable) return msg::headline_unsolvable();
  Message effort = msg::jug_moves(solution.length);
  if (answer.question.minimize == jugs::Minimize::water) {
    effort = msg::jug_water_and_moves(jugs::to_decimal(solution.water), effort);
  }
  return msg::jug_moves_to_hold(effort, purpose(answer.question.goal));
}

Message headline(const Exploration& found) {
  if (!found.complete()) return msg::headline_unknown();
  return msg::jug_states_explored(found.states, found.depth());
}

Message reason(const JugAnswer& answer) {
  const jugs::Solution& solution = answer.solution;
  if (solution.outcome != Outcome::stopped) return why_unsolvable(answer);
  const bool by_water = answer.question.minimize == jugs::Minimize::water;
  const Message bound = (by_water ? msg::n_poured_units : msg::n_moves)(solution.length);
  return stopped_sentence(solution.stop, bound);
}

Message reason(const Exploration& found) {
  Message sentence = msg::is_unknown(describe(found.stop));
  if (found.layers.size() < 2) return sentence;
  return msg::jug_states_so_far(sentence, found.states, found.depth());
}

void write_jug_text(std::ostream& out, const JugAnswer& answer, const Screen& screen) {
  const jugs::Solution& solution = answer.solution;
  if (solution.outcome == Outcome::stopped) {
    out << screen.paint(Ink::warning, reason(answer)) << '\n';
  } else if (solution.outcome == Outcome::unsolvable) {
    out << screen.paint(Ink::bad, msg::as_sentence(headline(answer))) << ' '
        << reason(answer).in(screen.language) << '\n';
  } else {
    out << screen.paint(Ink::good, headline(answer)) << '\n';
    if (answer.question.count) {
      const bool by_water = answer.question.minimize == jugs::Minimize::water;
      const auto& routes = by_water ? msg::n_best_jug_routes : msg::n_shortest_jug_routes;
      out << routes(solution.count).in(screen.language) << '\n';
    }
    write_route(out, answer, screen);
  }
}

void write_jug_text(std::ostream& out, const Exploration& found, const Screen& screen) {
  if (!found.complete()) {
    out << screen.paint(Ink::warning, reason(found)) << '\n';
    return;
  }
  out << screen.paint(Ink::good, headline(found)) << '\n';
  write_layers(out, found, screen);
}

void write_jug_fields(JsonWriter& json, const JugAnswer& answer) {
  const jugs::Solution& solution = answer.solution;
  json.field("outcome", name_of(solution.outcome));
  switch (solution.outcome) {
    case Outcome::solved: write_solved(json, answer); break;
    case Outcome::stopped: write_stop(json, solution.stop, solution.length); break;
    case Outcome::unsolvable:
      if (answer.question.count) json.field("count", "0");
      json.field("reason", reason(answer).english());
  }
}

void write_jug_fields(JsonWriter& json, const Exploration& found) {
  if (found.complete()) {
    json.field("outcome", "explored").field("states", found.states).field("depth", found.depth());
    json.key("layers").array(found.layers);
  } else {
    json.field("outcome", name_of(Outcome::stopped));
    write_stop(json, found.stop, found.depth());
    json.field("states_so_far", found.states);
  }
}

}  // namespace fewest::report
