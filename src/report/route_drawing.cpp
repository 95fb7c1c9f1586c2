// The route on the grid, in characters. Only the ground is drawn over, so keys and doors stay
// legible. A picture shows the crates and holes as they are before its first move.
#include <algorithm>
#include <array>
#include <map>
#include <ostream>
#include <set>
#include <span>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/text/write_maze.hpp"
#include "maze/check/findings.hpp"
#include "messages/routes.hpp"
#include "report/route_report.hpp"
#include "report/side_by_side.hpp"

namespace fewest::report {
namespace {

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

/// Draws the legs of a route in their order, and keeps up with what they do to the level.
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

void draw_route(std::ostream& out, const maze::Level& level, const maze::Replay& route,
                const Screen& screen, Pictures pictures) {
  const std::size_t rows = level.grid.rows();
  const std::size_t columns = level.grid.columns();
  if (rows > screen.rows || columns + 2 > screen.columns) {
    out << '\n' << msg::too_big_to_draw().in(screen.language) << '\n';
    return;
  }
  Drawer drawer(level, route, screen);
  const bool pushes = std::any_of(route.legs.begin(), route.legs.end(),
                                  [](const maze::Leg& leg) { return leg.pushes != 0; });
  if (pictures == Pictures::one || route.legs.size() < 2 ||
      !(pushes || (crosses_itself(route) && drawer.leaves_a_mark(route)))) {
    out << '\n';
    for (const std::string& row : drawer.draw(route.legs).rows) out << "  " << row << '\n';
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
