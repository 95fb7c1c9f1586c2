// A level as a space for the general search. A state has only the bits that can be set, and its
// walkers are sorted, since it does not matter which is which.
#pragma once

#include <cstdint>
#include <vector>

#include "maze/informed/heuristic.hpp"
#include "search/space.hpp"

namespace fewest::maze::informed {

/// A macro move is a shortest walk that changes nothing, and then a move that does or that wins.
/// They are for a lone walker, since what one walker does can bar another's way.
enum class Moves : std::uint8_t { single, macro };

/// For one thread at a time.
class LevelSpace final : public search::Space {
 public:
  /// The arguments must outlive the space.
  LevelSpace(const Rules& rules, Moves moves, Budget& budget);

  Features features() const override {
    return {.has_macro_moves = moves_ == Moves::macro, .has_bound = true, .has_guess = true};
  }
  search::State start() const override;
  bool is_goal(const search::State& state) const override;
  void successors(const search::State& state, const Emit& emit) const override;
  std::optional<search::Length> lower_bound(const search::State& state) const override;

  Rules::State unpacked(const search::State& state) const;
  /// The last move of a label, by a walker who stands in that state where it begins.
  Move move_of(ConstWords state, search::Label label) const;
  Route route_of(const search::Path& path) const;

 private:
  /// Some bits of a state of the rules, and where they are packed.
  struct Field {
    Bit bit;
    Bit packed_bit;
    Bit width;
  };

  const search::State& pack(Rules::State& state) const;
  void unpack(const search::State& packed, Rules::State& state) const;
  /// Floods what a lone walker can reach without changing anything, and calls
  /// visit(label, next, length) for each macro move.
  void walk(const Rules::State& state, const auto& visit) const;

  const Rules& rules_;
  const Grid& grid_ = rules_.level().grid;
  const std::size_t walkers_ = rules_.level().starts.size();
  Moves moves_;
  Budget& budget_;
  Heuristic heuristic_;
  std::vector<Field> fields_;

  // The rest is scratch space.
  mutable search::State packed_;
  mutable Rules::State asked_ = rules_.start();
  mutable Rules::State from_ = asked_;
  mutable Rules::State next_ = asked_;
  mutable Flood flood_;
  /// By cell: the move by which the flood came to it, and whether it is floor without a crate.
  mutable Vector<search::Label> came_by_;
  mutable Vector<std::uint8_t> is_bare_;
};

}  // namespace fewest::maze::informed
