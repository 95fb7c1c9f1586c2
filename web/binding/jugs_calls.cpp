#include <array>
#include <set>
#include <string>

#include "api/jugs.hpp"
#include "call.hpp"
#include "jugs/explore.hpp"
#include "jugs/solve.hpp"
#include "report/jug_svg.hpp"
#include "report/outcome.hpp"

namespace fewest::web {
namespace {

using jugs::Amounts;
using report::JsonWriter;

/// Of a longer route, this many moves at each end are sent.
constexpr std::uint64_t moves_at_each_end = 250;
/// The dots of larger jugs would run together.
constexpr jugs::Amount largest_dotted = 30;

api::JugRequest request_of(const Arguments& arguments) {
  using Kind = jugs::Goal::Kind;
  static const std::map<std::string, Kind> kinds{
      {"any", Kind::any}, {"exactly", Kind::exactly}, {"total", Kind::total}};
  api::JugRequest request;
  request.jugs = {"jugs", arguments.at("jugs")};
  if (const std::string start = arguments.at("start"); !start.empty())
    request.start = {"start", start};
  request.has_tap = arguments.at("tap").empty();
  request.goal = kinds.at(arguments.at("goal"));
  request.amounts = {"amount", arguments.at("amount")};
  if (arguments.at("minimize") == "water") request.minimize = "water";
  return request;
}

void write_amounts(JsonWriter& json, const Amounts& amounts) {
  json.begin_array();
  for (const jugs::Amount amount : amounts) json.value(std::to_string(amount));
  json.end_array();
}

void write_moves(JsonWriter& json, jugs::Playback& play, std::uint64_t count) {
  for (Amounts before = play.held(); count-- > 0 && play.next(); before = play.held()) {
    json.begin_object().field("number", std::to_string(play.moves_made()));
    if (!play.move().is_fill()) json.field("from", play.move().from);
    if (!play.move().is_empty()) json.field("to", play.move().to);
    write_amounts(json.key("before"), before);
    write_amounts(json.key("after"), play.held());
    json.end_object();
  }
}

void write_route(JsonWriter& json, const jugs::Puzzle& puzzle, const jugs::Solution& solution) {
  json.begin_array();
  if (solution.outcome == Outcome::solved) {
    jugs::Playback play(puzzle, solution.route);
    write_moves(json, play, moves_at_each_end);
    if (solution.length > 2 * moves_at_each_end) play.skip(solution.length - 2 * moves_at_each_end);
    write_moves(json, play, moves_at_each_end);
  }
  json.end_array();
}

void write_lattice(JsonWriter& json, const report::JugAnswer& answer) {
  const Amounts& capacities = answer.puzzle.capacities;
  json.begin_array();
  if (capacities.size() == 2 && std::max(capacities[0], capacities[1]) <= largest_dotted) {
    std::set<Amounts> reachable;
    jugs::visit_states(answer.puzzle, [&](std::span<const jugs::Amount> held, std::uint64_t) {
      reachable.emplace(held.begin(), held.end());
    });
    for (Amounts held(2); held[0] <= capacities[0]; ++held[0]) {
      for (held[1] = 0; held[1] <= capacities[1]; ++held[1]) {
        write_amounts(json.begin_object().key("held"), held);
        json.field("reachable", reachable.contains(held));
        json.field("goal", answer.question.goal.is_met(held)).end_object();
      }
    }
  }
  json.end_array();
}

/// An amount that is left open is null.
void write_goal(JsonWriter& json, const jugs::Goal& goal) {
  constexpr std::array kinds{"any", "exactly", "total"};
  json.begin_object().field("kind", kinds.at(static_cast<std::size_t>(goal.kind)));
  json.field("amount", std::to_string(goal.amount)).key("amounts").begin_array();
  for (const auto& amount : goal.amounts) {
    if (amount) {
      json.value(std::to_string(*amount));
    } else {
      json.null();
    }
  }
  json.end_array().end_object();
}

}  // namespace

void jugs_solve(const Arguments& arguments, JsonWriter& json) {
  const api::JugRequest request = request_of(arguments);
  const report::JugAnswer answer = api::solve(request, arguments.search_options());
  const jugs::Solution& solution = answer.solution;
  json.begin_object().field("outcome", report::name_of(solution.outcome));
  if (solution.outcome == Outcome::unsolvable) {
    write_message(json.key("reason"), report::reason(answer));
  } else if (solution.outcome == Outcome::stopped) {
    json.field("lowerBound", std::to_string(solution.length));
  } else {
    json.field("length", std::to_string(solution.length));
    if (answer.question.minimize == jugs::Minimize::water) {
      json.field("water", jugs::to_decimal(solution.water));
    }
  }
  write_amounts(json.key("capacities"), answer.puzzle.capacities);
  write_amounts(json.key("start"), answer.puzzle.start);
  write_route(json.key("route"), answer.puzzle, solution);
  write_lattice(json.key("lattice"), answer);
  write_goal(json.key("goal"), answer.question.goal);
  // The pictures come with the answer, so that saving one never searches again.
  if (solution.outcome != Outcome::stopped) {
    json.key("svg").begin_object().field("en", report::jug_svg(answer));
    json.field("ko", report::jug_svg(answer, Language::korean)).end_object();
  }
  json.end_object();
}

}  // namespace fewest::web
