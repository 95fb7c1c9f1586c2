#include "jugs/planes/depths.hpp"

#include <bit>
#include <stdexcept>

namespace fewest::jugs::planes {
namespace {

std::uint64_t gray(std::uint64_t number) { return number ^ number >> 1; }

/// Sends one unit of water back against the move. False if there is none, or no room for it.
bool unflow(const Puzzle& puzzle, Holding& held, Move move) {
  if (flow(puzzle.capacities, held, move.reversed()) == 0) return false;
  if (!move.is_fill()) ++held[move.from];
  if (!move.is_empty()) --held[move.to];
  return true;
}

}  // namespace

void Depths::record(Wave& wave) {
  const auto changed = static_cast<std::size_t>(std::countr_zero(++depth_));
  if (changed == planes_.size()) planes_.emplace_back(faces_.plane_words(), budget_);
  wave.for_each(faces_.slabs(), [&](const Slab& slab) {
    toggle(vectors_, &planes_[changed][slab.begin], wave.visited() + slab.begin, slab.size);
  });
}

Route Depths::route_to(const Puzzle& puzzle, Holding held) const {
  Route route(static_cast<std::size_t>(depth_));
  for (std::size_t depth = route.size(); depth-- > 0;)
    route[depth] = {step_back(puzzle, held, depth)};
  return route;
}

bool Depths::lies_at(const Holding& held, std::uint64_t depth) const {
  for (const Face& face : faces_.all()) {
    const auto address = faces_.address_of(face, held);
    if (!address) continue;
    std::uint64_t code = 0;
    for (std::size_t bit = 0; bit < planes_.size(); ++bit) {
      if ((planes_[bit][address->word] & address->bit) != 0) code |= std::uint64_t{1} << bit;
    }
    return code == (gray(depth_) ^ gray(depth));
  }
  return false;
}

Move Depths::step_back(const Puzzle& puzzle, Holding& held, std::uint64_t depth) const {
  // A state came by a move that can go no further, from somewhere on the line of the opposite move.
  std::vector<Move> moves;
  for_each_move(puzzle, held, [&](Move opposite, Amount) {
    const Move move = opposite.reversed();
    if (flow(puzzle.capacities, held, move) == 0) moves.push_back(move);
  });
  for (const Move move : moves) {
    for (Holding before = held; unflow(puzzle, before, move);) {
      if (depth == 0 ? before != holding_of(puzzle.start) : !lies_at(before, depth)) continue;
      held = before;
      return move;
    }
  }
  throw std::logic_error("a state of the bit planes has no predecessor");
}

}  // namespace fewest::jugs::planes
