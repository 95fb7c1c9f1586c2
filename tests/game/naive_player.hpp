// The step's naive twin. It plays the lowered rules cell by cell, with no planes and no analysis.
#pragma once

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "game/lower.hpp"
#include "game/step.hpp"

namespace fewest::testing {

class NaivePlayer {
 public:
  /// The board's background must be one object.
  NaivePlayer(const game::Game& game, const game::Board& board)
      : game_(&game),
        width_(static_cast<int>(board.width)),
        height_(static_cast<int>(board.height)) {
    for (std::vector<game::ObjectId> objects : board.cells) {
      objects.push_back(game.names[game.background].objects.front());
      Square& square = squares_.emplace_back(game.layers.size());
      for (const game::ObjectId object : objects)
        square[game.objects[object].layer].object = game.value_of(object);
    }
    checkpoint_ = squares_;
  }

  game::MoveEnd start() {
    return game_->prelude.runs_rules_on_level_start ? move(0, false) : game::MoveEnd::settled;
  }
  game::MoveEnd play(game::Input input) { return move(game::movement_of(input), true); }

  game::Board board() const {
    game::Board board{static_cast<std::size_t>(width_), static_cast<std::size_t>(height_), {}};
    for (const Square& square : squares_) {
      std::vector<game::ObjectId>& objects = board.cells.emplace_back();
      for (std::size_t layer = 0; layer < square.size(); ++layer) {
        if (square[layer].object != 0)
          objects.push_back(game_->layers[layer][square[layer].object - 1]);
      }
    }
    return board;
  }

 private:
  struct Slot {
    game::Value object = 0;
    game::Value movement = 0;
    unsigned rigid_mark = 0;

    bool operator==(const Slot&) const = default;
  };
  using Square = std::vector<Slot>;

  struct Spot {
    int x = 0;
    int y = 0;

    Spot next(game::Direction direction) const {
      using enum game::Direction;
      return {x + (direction == right) - (direction == left),
              y + (direction == down) - (direction == up)};
    }
  };
  /// Each cell of a rule, with where it lies.
  using Match = std::vector<std::pair<const game::Cell*, Spot>>;

  bool is_inside(Spot spot) const {
    return spot.x >= 0 && spot.x < width_ && spot.y >= 0 && spot.y < height_;
  }
  Square& at(Spot spot) { return squares_[spot.y * width_ + spot.x]; }

  std::vector<Spot> spots(bool by_rows = false) const {
    std::vector<Spot> all;
    all.reserve(squares_.size());
    for (int index = 0; index < width_ * height_; ++index) {
      all.push_back(by_rows ? Spot{index % width_, index / width_}
                            : Spot{index / height_, index % height_});
    }
    return all;
  }

  bool accepts(const game::Cell& cell, Spot spot) {
    return is_inside(spot) && std::ranges::all_of(cell, [&](const game::Clause& clause) {
             const Slot& slot = at(spot)[clause.layer];
             return clause.object.accepted.contains(slot.object) &&
                    clause.movement.accepted.contains(slot.movement);
           });
  }

  void extend(const game::Row& row, std::size_t segment, Spot spot, game::Direction direction,
              Match match, std::vector<Match>& matches) {
    for (const game::Cell& cell : row[segment]) {
      if (!accepts(cell, spot)) return;
      match.emplace_back(&cell, spot);
      spot = spot.next(direction);
    }
    if (segment + 1 == row.size()) return matches.push_back(match);
    for (; is_inside(spot); spot = spot.next(direction))
      extend(row, segment + 1, spot, direction, match, matches);
  }

  void rewrite(const game::Cell& cell, Square& square, unsigned rigid_number) {
    const bool marks = std::ranges::any_of(cell, [&](const game::Clause& clause) {
      return clause.is_rigid && square[clause.layer].rigid_mark == 0;
    });
    for (const game::Clause& clause : cell) {
      Slot& slot = square[clause.layer];
      const Slot after{clause.object.after(slot.object), clause.movement.after(slot.movement),
                       slot.rigid_mark | (marks && clause.is_rigid ? rigid_number : 0)};
      changes_ += std::exchange(slot, after) != after ? 1 : 0;
    }
  }

  void apply(const game::Rule& rule, unsigned rigid_number) {
    std::vector<Match> matches(1);
    for (const game::Row& row : rule.rows) {
      std::vector<Match> longer;
      for (const Spot spot : spots(rule.direction >= game::Direction::left)) {
        std::vector<Match> here;
        extend(row, 0, spot, rule.direction, {}, here);
        for (const Match& last : here) {
          for (const Match& earlier : matches) {
            longer.push_back(earlier);
            longer.back().insert(longer.back().end(), last.begin(), last.end());
          }
        }
      }
      matches = std::move(longer);
    }
    for (const Match& match : matches) {
      if (!std::ranges::all_of(match,
                               [&](const auto& part) { return accepts(*part.first, part.second); }))
        continue;
      for (const auto& [cell, spot] : match) rewrite(*cell, at(spot), rigid_number);
    }
    if (!matches.empty()) given_.push_back(rule.commands);
  }

  void run(const game::Group& group) {
    for (int round = 0; round < 200 && !banned_.contains(group.rigid_number); ++round) {
      const std::size_t before = changes_;
      for (const game::Rule& rule : group.rules) apply(rule, group.rigid_number);
      if (changes_ == before) break;
    }
  }

  void run(const game::Phase& phase) {
    std::size_t seen = changes_;
    int repeats = 0;
    for (const game::Block& block : phase) {
      for (bool repeat = true; repeat;) {
        for (const game::Group& group : block.groups) run(group);
        repeat = block.is_loop && std::exchange(seen, changes_) != changes_;
        if (repeat && ++repeats > 200) return;
      }
    }
  }

  bool try_to_move(Spot spot, std::size_t layer) {
    Slot& slot = at(spot)[layer];
    if (slot.movement == 0) return false;
    if (slot.movement != game::movement_of(game::Input::action)) {
      const Spot target = spot.next(static_cast<game::Direction>(slot.movement - 1));
      if (!is_inside(target) || at(target)[layer].object != 0) return false;
      std::swap(at(target)[layer].object, slot.object);
    }
    slot.movement = 0;
    return true;
  }

  void resolve() {
    for (bool has_moved = true; std::exchange(has_moved, false);) {
      for (const Spot spot : spots()) {
        for (std::size_t layer = 0; layer < game_->layers.size(); ++layer)
          has_moved |= try_to_move(spot, layer);
      }
    }
    for (Square& square : squares_) {
      const auto blocked = std::ranges::find_if(
          square, [](Slot slot) { return slot.movement != 0 && slot.rigid_mark != 0; });
      if (blocked != square.end()) banned_.insert(blocked->rigid_mark);
      for (Slot& slot : square) slot = {slot.object, 0, 0};
    }
  }

  static std::size_t parts_in(const game::Selection& selection, const Square& square) {
    return std::ranges::count_if(selection.parts, [&](const auto& part) {
      return part.objects.contains(square[part.layer].object);
    });
  }

  static bool selects(const game::Selection& selection, const Square& square) {
    return parts_in(selection, square) >= (selection.needs_all ? selection.parts.size() : 1);
  }

  /// The commands that stand at its end.
  game::Commands turn(game::Value movement) {
    const game::Selection& player = game_->lowered.player;
    before_ = squares_;
    banned_.clear();
    std::vector<Spot> players = spots();
    std::erase_if(players, [&](Spot spot) { return movement == 0 || !selects(player, at(spot)); });
    for (std::size_t bans = 1; std::exchange(bans, banned_.size()) != banned_.size();) {
      squares_ = before_;
      given_.clear();
      for (const Spot spot : players) {
        for (const auto& [layer, objects] : player.parts) {
          if (objects.contains(at(spot)[layer].object)) at(spot)[layer].movement = movement;
        }
      }
      run(game_->lowered.early);
      resolve();
    }
    run(game_->lowered.late);

    game::Commands all = 0;
    for (const game::Commands commands : given_) all |= commands;
    const bool has_stayed = !players.empty() && std::ranges::all_of(players, [&](Spot spot) {
      return parts_in(player, at(spot)) > 0;
    });
    if ((all & game::command::cancel) != 0 ||
        (game_->prelude.requires_player_movement && has_stayed)) {
      squares_ = before_;
      return game::command::cancel;
    }
    const auto restart = std::ranges::find_if(
        given_, [](game::Commands commands) { return (commands & game::command::restart) != 0; });
    return restart != given_.end() ? *restart : all;
  }

  bool meets_goals() const {
    const auto is_met = [&](const game::Goal& goal) {
      using enum game::WinCondition::Quantifier;
      const bool is_found = std::ranges::any_of(squares_, [&](const Square& square) {
        return selects(goal.subject, square) &&
               selects(goal.on, square) != (goal.quantifier == all);
      });
      return is_found == (goal.quantifier == some);
    };
    return !game_->lowered.goals.empty() && std::ranges::all_of(game_->lowered.goals, is_met);
  }

  game::MoveEnd move(game::Value movement, bool may_win) {
    using namespace game::command;
    std::vector<std::pair<std::vector<Square>, std::vector<Square>>> seen;
    for (game::Commands commands = turn(movement); commands != cancel;) {
      if ((commands & restart) != 0) {
        squares_ = checkpoint_;
        commands = game_->prelude.runs_rules_on_level_start ? turn(0) & ~win : 0;
      }
      if (may_win && ((commands & win) != 0 || meets_goals())) return game::MoveEnd::won;
      if ((commands & checkpoint) != 0) checkpoint_ = squares_;
      if ((commands & again) == 0 || squares_ == before_) break;
      if (std::ranges::count(seen, std::pair(squares_, checkpoint_)) > 0)
        return game::MoveEnd::endless;
      seen.emplace_back(squares_, checkpoint_);
      commands = turn(0);
      may_win = squares_ != before_ || (commands & (win | restart)) != 0;
    }
    return game::MoveEnd::settled;
  }

  const game::Game* game_;
  int width_;
  int height_;
  std::vector<Square> squares_;
  std::vector<Square> checkpoint_;
  std::vector<Square> before_;
  /// The commands of each rule that has matched in this turn.
  std::vector<game::Commands> given_;
  std::set<unsigned> banned_;
  std::size_t changes_ = 0;
};

}  // namespace fewest::testing
