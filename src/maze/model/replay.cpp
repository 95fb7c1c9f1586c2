#include "maze/model/replay.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

namespace fewest::maze {
namespace {

bool moves_crate(const Event& event) {
  return event.kind == Event::Kind::push_crate || event.kind == Event::Kind::fill_hole;
}

bool ends_leg(const Event& event) {
  return event.kind == Event::Kind::fill_hole || event.keys != 0;
}

}  // namespace

std::optional<Push> Leg::push() const {
  if (pushes == 0) return std::nullopt;
  const Event& last = *std::find_if(events.rbegin(), events.rend(), moves_crate);
  return Push{steps[steps.size() - pushes].entered, last.cell, last.kind == Event::Kind::fill_hole};
}

Replay replay(const Rules& rules, const Route& route) {
  const Level& level = rules.level();
  Replay result{.end = rules.start()};
  Rules::State& state = result.end;
  Rules::State before;
  std::set<Cell> passed_locks;
  bool leg_has_ended = true;
  for (const Move move : route) {
    const bool may_move = move.walker < level.starts.size() && !rules.is_goal(state);
    const std::optional<Step> made = may_move ? rules.try_move(state, move) : std::nullopt;
    before = state;
    result.last_events.clear();
    if (made) rules.apply(state, move, *made, &result.last_events);
    if (state == before) {
      result.legal = false;
      return result;
    }
    const std::vector<Event>& events = result.last_events;
    const bool pushes = std::any_of(events.begin(), events.end(), moves_crate);
    const auto goes_on = [&](const Leg& leg) {
      return leg.walker == move.walker &&
             (leg.pushes == 0 || (pushes && leg.moves.back() == letter_of(move.direction)));
    };
    if (leg_has_ended || !goes_on(result.legs.back())) {
      result.legs.push_back({.walker = move.walker, .from = rules.walker(before, move.walker)});
    }
    Leg& leg = result.legs.back();
    leg_has_ended = std::any_of(events.begin(), events.end(), ends_leg);
    leg.pushes += pushes ? 1 : 0;
    ++result.length;
    leg.moves += letter_of(move.direction);
    leg.steps.push_back(*made);
    for (const Event& event : events) {
      leg.events.push_back(event);
      const bool is_passage =
          event.kind == Event::Kind::pass_door || event.kind == Event::Kind::unlock_door;
      if (is_passage && passed_locks.insert(level.lock_of(event.cell)).second) {
        leg.doors.push_back(event.cell);
      }
      if (event.kind == Event::Kind::take_key) leg.key = key_of(level.grid[event.cell]);
    }
  }
  result.wins = rules.is_goal(state);
  return result;
}

Replay replay_win(const Level& level, const Route& route) {
  Replay result = replay(level, route);
  if (!result.wins) throw std::logic_error("a solver gave a route that does not win");
  return result;
}

}  // namespace fewest::maze
