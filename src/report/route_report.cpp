#include "report/route_report.hpp"

#include <algorithm>
#include <ostream>
#include <string>
#include <vector>

#include "base/bits.hpp"
#include "base/strings.hpp"
#include "messages/routes.hpp"
#include "report/level_words.hpp"

namespace fewest::report {
namespace {

using EventKind = maze::Event::Kind;

/// More turns than this are easier to follow in the picture, or in the JSON.
constexpr std::size_t max_runs_in_words = 6;
constexpr std::size_t max_doors_in_words = 6;

/// "1 move left", "5 moves (2 right, 3 down)" or "80 moves to row 3, column 4".
Message moves_in_words(const maze::Level& level, const maze::Leg& leg) {
  const auto way_at = [&](std::size_t move) {
    return direction_name(maze::direction_of(leg.moves[move]));
  };
  const Message moves = msg::n_moves(leg.moves.size());
  std::vector<Message> runs;
  for (std::size_t first = 0; first < leg.moves.size();) {
    if (runs.size() == max_runs_in_words) {
      return msg::leg_to_place(moves, place_name(level, leg.to()));
    }
    const std::size_t end =
        std::min(leg.moves.find_first_not_of(leg.moves[first], first), leg.moves.size());
    runs.push_back(msg::leg_run(end - first, way_at(first)));
    first = end;
  }
  if (runs.size() == 1) return msg::leg_straight(moves, way_at(0));
  return msg::leg_of_runs(moves, linked(std::move(runs), msg::then_clause));
}

Message push_in_words(const maze::Level& level, const maze::Push& push) {
  if (push.fills_hole) return msg::leg_fills_hole();
  return level.ground_at(push.to) == maze::Tile::plate
             ? msg::leg_pushes_onto(ground_name(level, push.to))
             : msg::leg_pushes_to(place_name(level, push.to));
}

/// Empty for the events that a leg's other fields imply: those of doors and teleports, and of a key
/// at its end.
std::string_view name_of_event(const maze::Leg& leg, const maze::Event& event) {
  switch (event.kind) {
    case EventKind::take_key: return event.cell == leg.steps.back().entered ? "" : "take";
    case EventKind::slide: return "slide";
    case EventKind::push_crate: return "push";
    case EventKind::fill_hole: return "fill-hole";
    case EventKind::crumble: return "crumble";
    case EventKind::switch_on: return "switch-on";
    case EventKind::switch_off: return "switch-off";
    case EventKind::drop_keys: return "drop";
    default: return "";
  }
}

void write_events(JsonWriter& json, const maze::Level& level, const maze::Leg& leg) {
  std::vector<maze::Event> events = leg.events;
  std::erase_if(events,
                [&](const maze::Event& event) { return name_of_event(leg, event).empty(); });
  if (events.empty()) return;
  json.key("events").begin_array();
  for (const maze::Event& event : events) {
    json.begin_object().field("name", name_of_event(leg, event));
    write_cell(json.key("place"), level, event.cell);
    if (event.keys != 0) {
      json.key("keys").begin_array();
      for (const maze::KeyId key : SetBits{event.keys}) json.value(level.keys[key].name);
      json.end_array();
    }
    json.end_object();
  }
  json.end_array();
}

/// The moves in lower case, and the pushes in capitals.
std::string lurd_of(const maze::Replay& route) {
  std::string lurd;
  for (const maze::Leg& leg : route.legs) {
    const std::size_t walks = leg.moves.size() - leg.pushes;
    lurd += lower_case(leg.moves.substr(0, walks)) + leg.moves.substr(walks);
  }
  return lurd;
}

}  // namespace

Message describe(const maze::Level& level, const maze::Leg& leg, const Screen& screen) {
  const auto painted = [&](Ink ink, const Message& name) {
    return screen.colour ? Message(screen.paint(ink, name)) : name;
  };
  const auto count_of = [&](EventKind kind) {
    return std::count_if(leg.events.begin(), leg.events.end(),
                         [&](const maze::Event& event) { return event.kind == kind; });
  };
  std::vector<Message> clauses{moves_in_words(level, leg)};
  if (count_of(EventKind::slide) != 0) clauses.push_back(msg::leg_slides());
  if (count_of(EventKind::teleport) != 0) clauses.push_back(msg::leg_teleports());
  if (const auto cells = count_of(EventKind::crumble)) clauses.push_back(msg::leg_crumbles(cells));
  if (leg.doors.size() > max_doors_in_words) {
    clauses.push_back(msg::leg_through(msg::n_doors(leg.doors.size())));
  } else if (!leg.doors.empty()) {
    clauses.push_back(msg::leg_through(painted(Ink::door, things_named(level, leg.doors))));
  }

  // All that follows is done by the leg's last moves.
  if (const auto push = leg.push()) clauses.push_back(push_in_words(level, *push));
  std::vector<maze::Cell> taken;
  for (const maze::Event& event : leg.events) {
    const auto thing = [&] { return painted(Ink::key, thing_name(level, event.cell)); };
    if (event.kind == EventKind::switch_on) clauses.push_back(msg::leg_switches_on(thing()));
    if (event.kind == EventKind::switch_off) clauses.push_back(msg::leg_switches_off(thing()));
    if (event.kind == EventKind::take_key) taken.push_back(event.cell);
    if (event.kind == EventKind::drop_keys) {
      clauses.push_back(msg::leg_drops(painted(Ink::key, key_names(level, event.keys))));
    }
  }
  if (!taken.empty()) {
    const auto& takes = is_button(level.grid[taken.back()]) ? msg::leg_presses : msg::leg_takes;
    clauses.push_back(takes(painted(Ink::key, things_named(level, taken))));
  }
  const bool has_pressed = is_button(level.grid[leg.steps.back().entered]);
  if (level.ground_at(leg.to()) == maze::Tile::exit && level.goal != maze::Goal::keys &&
      !has_pressed) {
    clauses.push_back(msg::leg_reaches(painted(Ink::good, ground_name(level, leg.to()))));
  }
  const Message words = linked(std::move(clauses), msg::then_clause);
  return level.starts.size() > 1 ? msg::leg_of_walker(leg.walker, words) : words;
}

void write_legs(std::ostream& out, const maze::Level& level, const maze::Replay& route,
                const Screen& screen) {
  const std::size_t digits = std::to_string(route.legs.size()).size();
  std::size_t number = 0;
  for (const maze::Leg& leg : route.legs) {
    out << format("  {:>{}}. {}\n", ++number, digits,
                  describe(level, leg, screen).in(screen.language));
  }
}

void write_cell(JsonWriter& json, const maze::Level& level, maze::Cell cell) {
  json.begin_array().value(level.row_label(cell)).value(level.column_label(cell)).end_array();
}

void write_route_fields(JsonWriter& json, const maze::Level& level, const maze::Replay& route,
                        std::string_view prefix) {
  json.key(format("{}route", prefix)).begin_array();
  for (const maze::Leg& leg : route.legs) {
    json.begin_object().field("walker", leg.walker).field("moves", leg.moves);
    write_cell(json.key("to"), level, leg.to());
    if (leg.key) json.field("key", level.keys[*leg.key].name);
    if (leg.pushes != 0) json.field("pushes", leg.pushes);
    write_events(json, level, leg);
    json.end_object();
  }
  json.end_array();
  if (level.labels.from_sokoban) json.field(format("{}lurd", prefix), lurd_of(route));
}

}  // namespace fewest::report
