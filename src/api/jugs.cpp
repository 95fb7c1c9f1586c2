#include "api/jugs.hpp"

#include "base/unicode.hpp"
#include "input/input_error.hpp"
#include "input/text/read_jugs.hpp"
#include "messages/common.hpp"
#include "messages/usage.hpp"

namespace fewest::api {
namespace {

jugs::Puzzle with_rules(jugs::Puzzle puzzle, const JugRequest& request) {
  if (request.start)
    puzzle.start = input::read_start(request.start->text, puzzle, request.start->name);
  puzzle.tap = request.has_tap;
  return puzzle;
}

jugs::Puzzle puzzle_of(const JugRequest& request) {
  return with_rules(input::read_capacities(request.jugs.text, request.jugs.name), request);
}

jugs::Minimize minimize_of(const std::string& word) {
  if (word == "moves") return jugs::Minimize::moves;
  if (word == "water") return jugs::Minimize::water;
  throw input::InputError({}, msg::cannot_minimize(excerpt(word)),
                          msg::choose(one_of({"moves", "water"})));
}

}  // namespace

report::JugAnswer solve(const JugRequest& request, const Options& options) {
  const auto answer_for = [&](const jugs::Puzzle& puzzle, const jugs::Goal& goal) {
    const jugs::Question question{goal, minimize_of(request.minimize), request.counts};
    return report::JugAnswer{puzzle, question, jugs::solve(puzzle, question, options)};
  };
  if (!request.goal) {
    const input::JugsAndGoal read = input::read_two_jugs(request.jugs);
    return answer_for(with_rules(read.puzzle, request), read.goal);
  }
  const jugs::Puzzle puzzle = puzzle_of(request);
  return answer_for(
      puzzle, input::read_goal(*request.goal, request.amounts.text, puzzle, request.amounts.name));
}

Exploration explore(const JugRequest& request, const Options& options) {
  return jugs::explore(puzzle_of(request), options);
}

}  // namespace fewest::api
