#include "judge/builtin/output.hpp"

#include <algorithm>
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

using jugs::Move;

/// In the order of MoveNames.
constexpr std::array moves{Move::fill(0),  Move::fill(1),    Move::empty(0),
                           Move::empty(1), Move::pour(0, 1), Move::pour(1, 0)};

}  // namespace

std::string length_line(Length length) { return length ? std::to_string(*length) : "-1"; }

void for_each_line(const Output& output, const Budget& budget,
                   const std::function<bool(std::string_view)>& visit) {
  const Options options = budget.remaining();
  Budget moves_budget(options);
  for (const auto& part : output) {
    if (const auto* const line = std::get_if<std::string>(&part)) {
      if (!visit(*line)) return;
      continue;
    }
    const auto& [puzzle, route, names] = std::get<MoveLines>(part);
    for (jugs::Playback play(puzzle, route); play.next();) {
      if (!moves_budget.spend()) throw AnswerUnknown{moves_budget.stop(), play.moves_made()};
      if (!visit(names[std::find(moves.begin(), moves.end(), play.move()) - moves.begin()])) return;
    }
  }
}

bool make_named_move(const jugs::Puzzle& puzzle, jugs::Amounts& held, const MoveNames& names,
                     std::string_view name) {
  const auto* const found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) return false;
  jugs::make_move(puzzle.capacities, held, moves[found - names.begin()]);
  return true;
}

Message wrong_final_amounts(const jugs::Amounts& held) {
  return msg::wrong_amounts(held[0], held[1]);
}

}  // namespace fewest::judge
