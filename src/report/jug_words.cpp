#include "report/jug_words.hpp"

#include <vector>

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
  for (std::size_t jug = 0; jug < goal.pattern.size(); ++jug) {
    if (const auto amount = goal.pattern[jug])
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
  Message sentence = msg::jug_states_unknown(describe(found.stop));
  if (found.layers.size() < 2) return sentence;
  return msg::jug_states_so_far(sentence, found.states, found.depth());
}

}  // namespace fewest::report
