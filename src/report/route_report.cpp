#include "report/route_report.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <ostream>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "base/bits.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/text/write_maze.hpp"
#include "maze/check/findings.hpp"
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
  json.key("events").array(events, [&](const maze::Event& event) {
    json.begin_object().field("name", name_of_event(leg, event));
    write_cell(json.key("place"), level, event.cell);
    if (event.keys != 0) {
      json.key("keys").array(SetBits{event.keys},
                             [&](maze::KeyId key) { json.value(level.keys[key].name); });
    }
    json.end_object();
  });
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

/// Past this, pictures of the legs bury the answer; --svg shows such a route in one.
constexpr std::size_t max_lines_of_pictures = 400;

/// By Direction. They are not the arrows of one-ways, which are cells of the maze.
constexpr std::array arrows_on_floor{"^", "v", "<", ">"};
constexpr std::array arrows_on_other_ground{"△", "▽", "◁", "▷"};

bool crosses_itself(const maze::Replay& route) {
  std::set<maze::Cell> entered;
  for (const maze::Leg& leg : route.legs) {
    entered.insert(leg.from);
    for (std::size_t move = 0; move < leg.steps.size(); ++move) {
      const maze::Cell landed = leg.steps[move].landed;
      if (landed != leg.before(move) && !entered.insert(landed).second) return true;
    }
  }
  return false;
}

Ink ink_for(maze::Tile tile) {
  if (maze::gives_key(tile)) return Ink::key;
  if (maze::is_door_or_gate(tile)) return Ink::door;
  if (tile == maze::Tile::exit) return Ink::good;
  return tile == maze::Tile::wall ? Ink::faint : Ink::strong;
}

/// Draws the legs of a route in their order, and keeps up with what they do to the level. Only the
/// ground is drawn over, so keys and doors stay legible. A picture shows the crates and holes as
/// they are before its first move.
class Drawer {
 public:
  Drawer(const maze::Level& level, const maze::Replay& route, const Screen& screen)
      : ground_(level), crates_(level.crates.begin(), level.crates.end()), screen_(screen) {
    ground_.crates.clear();
    if (!route.wins) return;
    for (const maze::Finding& finding : unmatched_on_route(level, route)) {
      const std::vector<maze::Cell>& cells = level.labels.unmatched[finding.index].cells;
      unmatched_.insert(cells.begin(), cells.end());
      crossings_.insert(finding.place);
    }
  }

  /// If not, the pictures of the legs would all be the same.
  bool leaves_a_mark(const maze::Replay& route) const {
    const auto lands_on_ground = [&](maze::Step step) { return is_bare(step.landed); };
    return std::any_of(route.legs.begin(), route.legs.end(), [&](const maze::Leg& leg) {
      return is_bare(leg.from) || std::any_of(leg.steps.begin(), leg.steps.end(), lands_on_ground);
    });
  }

  /// The picture of the next legs.
  Picture draw(std::span<const maze::Leg> legs) {
    std::map<maze::Cell, std::string> marks = route_marks(legs);
    const std::set<maze::Cell> crates_before = crates_;
    for (const maze::Leg& leg : legs) {
      if (const auto push = leg.push()) push->apply(crates_);
    }
    for (const maze::Cell crate : crates_) marks[crate] = "□";

    Picture picture;
    const maze::Grid& grid = ground_.grid;
    for (std::uint32_t row = 0; row < grid.rows(); ++row) {
      std::string& line = picture.rows.emplace_back();
      for (std::uint32_t column = 0; column < grid.columns(); ++column) {
        const maze::Cell cell = grid.cell_at(row, column);
        line += crates_before.contains(cell) ? crate_at(cell) : ground_at(cell, marks);
      }
    }
    for (const maze::Leg& leg : legs) change_ground(leg);
    return picture;
  }

 private:
  /// Whether the route may be drawn over the cell.
  bool is_bare(maze::Cell cell) const {
    const maze::Tile tile = ground_.grid[cell];
    return (tile == maze::Tile::floor || tile == maze::Tile::ice || tile == maze::Tile::crumble) &&
           !std::binary_search(ground_.starts.begin(), ground_.starts.end(), cell);
  }

  std::map<maze::Cell, std::string> route_marks(std::span<const maze::Leg> legs) const {
    std::map<maze::Cell, std::string> marks;
    for (const maze::Leg& leg : legs) {
      for (std::size_t move = 0; move < leg.moves.size(); ++move) {
        const maze::Cell cell = leg.before(move);
        const auto& arrows =
            ground_.grid[cell] == maze::Tile::floor ? arrows_on_floor : arrows_on_other_ground;
        marks[cell] = arrows[static_cast<std::size_t>(maze::direction_of(leg.moves[move]))];
      }
      marks.emplace(leg.to(), "*");
    }
    return marks;
  }

  std::string crate_at(maze::Cell cell) const {
    const bool is_on_plate = ground_.ground_at(cell) == maze::Tile::plate;
    return screen_.paint(Ink::key, is_on_plate ? "◉" : to_utf8(maze::crate_kind.glyph));
  }

  std::string ground_at(maze::Cell cell, const std::map<maze::Cell, std::string>& marks) const {
    const auto mark = marks.find(cell);
    if (is_bare(cell) && unmatched_.contains(cell)) {
      if (mark == marks.end() || crossings_.contains(cell)) return screen_.paint(Ink::bad, "?");
    }
    if (is_bare(cell) && mark != marks.end()) return screen_.paint(Ink::route, mark->second);
    const std::string glyph = glyphs_.at(cell);
    return glyph == "." ? glyph : screen_.paint(ink_for(ground_.grid[cell]), glyph);
  }

  void change_ground(const maze::Leg& leg) {
    for (const maze::Event& event : leg.events) {
      if (event.kind == maze::Event::Kind::crumble) ground_.grid[event.cell] = maze::Tile::hole;
      if (event.kind == maze::Event::Kind::fill_hole) ground_.grid[event.cell] = maze::Tile::floor;
    }
  }

  /// The level without its crates.
  maze::Level ground_;
  input::Glyphs glyphs_{ground_};
  std::set<maze::Cell> crates_;
  /// The cells of the unmatched things on the route, and for each thing one that the route crosses.
  std::set<maze::Cell> unmatched_, crossings_;
  const Screen& screen_;
};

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
  json.key(format("{}route", prefix)).array(route.legs, [&](const maze::Leg& leg) {
    json.begin_object().field("walker", leg.walker).field("moves", leg.moves);
    write_cell(json.key("to"), level, leg.to());
    if (leg.key) json.field("key", level.keys[*leg.key].name);
    if (leg.pushes != 0) json.field("pushes", leg.pushes);
    write_events(json, level, leg);
    json.end_object();
  });
  if (level.labels.from_sokoban) json.field(format("{}lurd", prefix), lurd_of(route));
}

void draw_route(std::ostream& out, const maze::Level& level, const maze::Replay& route,
                const Screen& screen, Pictures pictures) {
  const std::size_t rows = level.grid.rows();
  const std::size_t columns = level.grid.columns();
  if (!fits_or_says_so(out, rows, columns, screen)) return;
  Drawer drawer(level, route, screen);
  const bool pushes = std::any_of(route.legs.begin(), route.legs.end(),
                                  [](const maze::Leg& leg) { return leg.pushes != 0; });
  if (pictures == Pictures::one || route.legs.size() < 2 ||
      !(pushes || (crosses_itself(route) && drawer.leaves_a_mark(route)))) {
    write_side_by_side(out, {drawer.draw(route.legs)}, columns, screen);
    return;
  }

  const auto caption = [&](std::size_t leg) { return msg::leg_caption(leg).in(screen.language); };
  const std::size_t abreast =
      pictures_abreast(std::max(columns, columns_of(caption(route.legs.size()))), screen);
  if ((route.legs.size() + abreast - 1) / abreast * (rows + 2) > max_lines_of_pictures) {
    out << '\n' << msg::too_many_legs().in(screen.language) << '\n';
    return;
  }
  std::vector<Picture> legs;
  for (const maze::Leg& leg : route.legs) {
    legs.push_back(drawer.draw({&leg, 1}));
    legs.back().caption = caption(legs.size());
  }
  write_side_by_side(out, legs, columns, screen);
}

}  // namespace fewest::report
