// A level as a space for the general search, with all the cuts that its rules prove sound.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "game/estimate.hpp"
#include "game/problem.hpp"
#include "game/walks.hpp"
#include "search/space.hpp"

namespace fewest::game {

/// It throws what a Stepper throws.
class LevelSpace final : public search::Space {
 public:
  enum class Moves : std::uint8_t {
    /// Every single input, those that lead to dead states too.
    all,
    /// Enough for a shortest win: none to a dead state, and whole walks where a sample shows that
    /// to pay.
    few,
    /// The same, with whole walks wherever they are sound.
    walks
  };

  LevelSpace(const std::shared_ptr<const Program>& program, Moves moves,
             const Heartbeat& heartbeat = {});

  Features features() const override { return features_; }
  search::State start() const override { return problem_.start(); }
  bool is_goal(const search::State& state) const override { return Problem::is_goal(state); }
  void successors(const search::State& state, const Emit& emit) const override;
  std::optional<search::Length> lower_bound(const search::State& state) const override;
  std::optional<search::Length> guess(const search::State& state) const override;

  /// Whether the move that `emit` is being given fired this rule of Source::rules.
  bool has_fired(std::size_t rule) const { return problem_.stepper().has_fired(rule); }

  /// The inputs along a path from the start.
  std::vector<Input> route_of(const search::Path& path) const;

 private:
  void walk_and_step(const search::State& state, const Emit& emit) const;
  bool do_walks_pay() const;

  Problem problem_;
  Estimator estimator_;
  bool prunes_;
  Features features_;
  /// With macro moves a search has one thread.
  mutable std::optional<Walks> walks_;
  mutable search::State next_;
};

}  // namespace fewest::game
