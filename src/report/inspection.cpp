#include "report/inspection.hpp"

#include <algorithm>
#include <map>
#include <ostream>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/text/write_maze.hpp"
#include "maze/model/level_index.hpp"
#include "messages/game_reports.hpp"
#include "report/game_board.hpp"
#include "report/level_words.hpp"

namespace fewest::report {
namespace {

using Cells = std::vector<maze::Cell>;

/// The lines of a list that are shown.
constexpr std::size_t max_lines_shown = 200;

void write_heading(std::ostream& out, const Screen& screen, const Message& heading) {
  out << '\n' << screen.paint(Ink::strong, heading) << '\n';
}

void write_grid_as_read(std::ostream& out, const input::LoadedLevel& loaded, const Screen& screen) {
  const maze::Grid& grid = loaded.level.grid;
  const maze::Labels& labels = loaded.level.labels;
  out << format("{} is {}.\n{} and {}", printable(loaded.file), loaded.description.english(),
                counted(grid.columns(), "column"), counted(grid.rows(), "row"));
  if (labels.first_column != 0 || labels.first_row != 0) {
    out << format(", from x {}, y {}", labels.first_column, labels.first_row);
  }
  const std::string& legend = loaded.legend_file;
  out << (legend.empty() ? ", with no legend" : ", by the legend " + printable(legend)) << ".\n\n";
  if (screen.terminal && grid.columns() > screen.columns) {
    out << "The grid is wider than this terminal. To see it, add: | less -S\n";
  } else {
    out << input::write_maze(loaded.level);
  }
}

/// One line for each kind of thing in the grid: its character, its name and its places.
class Contents {
 public:
  Contents(std::ostream& out, const maze::Level& level)
      : out_(out), level_(level), glyphs_(level) {}

  void write() const {
    const maze::LevelIndex index = maze::index_of(level_);
    write_line("start", level_.starts);
    const bool needs_exit = level_.goal != maze::Goal::condition;
    if (needs_exit || !index.exits.empty()) write_line("exit", index.exits);
    std::map<std::pair<maze::KeyId, maze::Tile>, Cells> by_key;
    for (const Cells* cells : {&index.key_cells, &index.door_cells}) {
      for (const maze::Cell cell : *cells) {
        const maze::Tile tile = level_.grid[cell];
        if (carries_key(tile) && level_.lock_of(cell) == cell)
          by_key[{maze::key_of(tile), tile}].push_back(cell);
      }
    }
    for (const auto& [kind, cells] : by_key) write_line(name_of(kind.second), cells);
    write_rule_cells(index);
    std::size_t lines = 0;
    for (const auto& [from, to] : level_.teleports) {
      if (++lines > max_lines_shown) break;
      write_line("teleport to " + place_name(level_, to).english() + ", from", {from});
    }
    if (!needs_exit) out_ << "     goal: " << printable(written_goal(level_)) << '\n';
  }

 private:
  /// Crates, and the cells that have a rule of their own, but for one-ways and teleports.
  void write_rule_cells(const maze::LevelIndex& index) const {
    if (!level_.crates.empty())
      write_line(std::string(maze::crate_kind.noun.english), level_.crates,
                 to_utf8(maze::crate_kind.glyph));
    std::map<std::pair<maze::Tile, std::string>, Cells> kinds;
    for (const maze::Cell cell : index.special_cells) {
      const maze::Tile tile = level_.grid[cell];
      if (!carries_key(tile) && !is_one_way(tile) && tile != maze::Tile::teleport)
        kinds[{tile, noun_of(tile).english() + parameter_at(cell)}].push_back(cell);
    }
    for (const auto& [cell, keys] : level_.drops) {
      const maze::Tile tile = level_.grid[cell];
      if (is_key(tile))
        kinds[{tile, name_of(tile) + " drops" + parameter_at(cell)}].push_back(cell);
    }
    std::size_t lines = 0;
    for (const auto& [kind, cells] : kinds) {
      if (++lines > max_lines_shown) break;
      write_line(kind.second, cells, is_key(kind.first) ? "" : to_utf8(kind_of(kind.first).glyph));
    }
  }

  std::string parameter_at(maze::Cell cell) const {
    if (level_.conditions.contains(cell))
      return " that needs " + printable(written(level_, level_.conditions.at(cell)));
    std::vector<std::string> names;
    if (level_.device_keys.contains(cell)) names = {level_.keys[level_.device_keys.at(cell)].name};
    for (std::size_t key = 0; key < level_.keys.size() && level_.drops.contains(cell); ++key) {
      if ((level_.drops.at(cell) >> key & 1U) != 0) names.push_back(level_.keys[key].name);
    }
    return names.empty() ? "" : " " + printable(listed(names));
  }

  std::string name_of(maze::Tile tile) const {
    const maze::KeyId id = maze::key_of(tile);
    if (maze::is_door(tile)) return door_name(level_, id).english();
    const maze::Key& key = level_.keys[id];
    return format("{} {}{}{}", maze::is_button(tile) ? "button" : "key", printable(key.name),
                  key.spent ? " (spent)" : "", key.held != 0 ? format(" ({} held)", key.held) : "");
  }

  std::string place_of(maze::Cell cell) const {
    std::string words = place_name(level_, cell).english();
    if (const auto name = level_.labels.names.find(cell); name != level_.labels.names.end()) {
      words += " " + excerpt(name->second);
    }
    if (!level_.wide_doors.contains(cell)) return words;
    const auto width = std::ranges::count_if(level_.wide_doors,
                                             [&](const auto& part) { return part.second == cell; });
    return format("{} ({} cells)", words, width);
  }

  /// The glyph is by default that of the first cell.
  void write_line(const std::string& name, const Cells& cells,
                  const std::string& glyph = "") const {
    constexpr std::size_t max_places_shown = 6;
    if (cells.empty()) {
      out_ << "     no " << name << '\n';
      return;
    }
    out_ << "  " << (glyph.empty() ? glyphs_.at(cells.front()) : glyph) << "  " << name << ": ";
    for (std::size_t index = 0; index < std::min(cells.size(), max_places_shown); ++index) {
      out_ << (index == 0 ? "" : "; ") << place_of(cells[index]);
    }
    if (cells.size() > max_places_shown)
      out_ << "; and " << cells.size() - max_places_shown << " more";
    out_ << '\n';
  }

  std::ostream& out_;
  const maze::Level& level_;
  input::Glyphs glyphs_;
};

void write_match_counts(std::ostream& out, const input::LoadedLevel& loaded, const Screen& screen) {
  std::size_t role_width = 0;
  for (const auto& rule : loaded.rules) role_width = std::max(role_width, rule.role.size());
  if (!loaded.rules.empty()) write_heading(out, screen, "What each rule matched");
  for (const input::RuleCount& rule : loaded.rules) {
    const std::string line = format("{:>7}  {:<{}}  {} ({})", rule.count, rule.role, role_width,
                                    rule.selection.english(), rule.origin.english());
    out << (rule.count == 0 ? screen.paint(Ink::warning, line) : line) << '\n';
  }
  const auto& unmatched = loaded.unmatched;
  if (!unmatched.empty()) write_heading(out, screen, "What no rule matched");
  for (std::size_t index = 0; index < std::min(unmatched.size(), max_lines_shown); ++index) {
    const input::UnmatchedCount& thing = unmatched[index];
    out << format("{:>7}  {}, {} {}\n", thing.count, thing.what.english(),
                  thing.count == 1 ? "at" : "one at", thing.first_place.english());
  }
  if (unmatched.size() > max_lines_shown) {
    out << format("         and {} more kinds\n", unmatched.size() - max_lines_shown);
  }
}

using Part = game::Relevance::Part;

void write_layers(std::ostream& out, const game::Game& game,
                  const std::vector<game::Relevance>& levels, const Screen& screen) {
  std::vector<Message> decoration;
  for (std::size_t layer = 0; layer < game.layers.size(); ++layer) {
    std::string names;
    for (const game::ObjectId object : game.layers[layer]) {
      names += (names.empty() ? "" : ", ") + spelling_of(game, object);
      const auto bears = [&](const game::Relevance& level) {
        return level.stands_for[object].has_value();
      };
      if (!std::ranges::any_of(levels, bears)) decoration.emplace_back(spelling_of(game, object));
    }
    out << format("{:>6}  {}\n", layer + 1, names);
  }
  if (!decoration.empty())
    out << "  " << msg::objects_that_decorate(all_of(decoration)).in(screen.language) << '\n';
}

void write_rules(std::ostream& out, const game::Game& game,
                 const std::vector<game::Relevance>& levels, const Screen& screen) {
  for (std::size_t rule = 0; rule < game.rules.size(); ++rule) {
    Part part = Part::none;
    for (const game::Relevance& level : levels) part = std::max(part, level.rules[rule]);
    Message words = printable(game.rules[rule].text);
    if (part != Part::bearing) {
      const auto& remark =
          part == Part::none ? msg::rule_that_never_fires : msg::rule_that_decorates;
      words = screen.paint(Ink::faint, remark(words));
    }
    out << format("{:>6}  {}\n", game.rules[rule].line, words.in(screen.language));
  }
}

}  // namespace

void write_inspection(std::ostream& out, const input::LoadedLevel& loaded, const Screen& screen) {
  write_grid_as_read(out, loaded, screen);
  write_heading(out, screen, "In the grid");
  Contents(out, loaded.level).write();
  write_match_counts(out, loaded, screen);
}

void write_inspection(std::ostream& out, const std::vector<input::GameLevel>& levels,
                      const std::vector<game::Relevance>& relevances, const Screen& screen) {
  const game::Game& game = *levels.front().game;
  const auto say = [&](const Message& words) { out << words.in(screen.language) << '\n'; };

  say(msg::game_is_titled(printable(levels.front().rules_file), game.prelude.title.empty()
                                                                    ? msg::game_without_title()
                                                                    : excerpt(game.prelude.title)));
  say(msg::game_takes_inputs(game.prelude.has_action ? "U, D, L, R, X" : "U, D, L, R"));
  write_heading(out, screen, msg::heading_layers());
  write_layers(out, game, relevances, screen);
  write_heading(out, screen, msg::heading_rules());
  write_rules(out, game, relevances, screen);
  write_heading(out, screen, msg::heading_win_conditions());
  for (const game::WinCondition& condition : game.win_conditions)
    out << format("{:>6}  {}\n", condition.line, printable(condition.text));
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const input::GameLevel& level = levels[index];
    write_heading(out, screen,
                  msg::heading_level(input::level_called(printable(level.name)), level.place.line,
                                     level.board.width, level.board.height));
    if (const auto& refusal = relevances[index].refusal)
      say(msg::level_has_no_fewest(refusal->line(), refusal->message()));
    draw_frames(out, game, relevances[index], {{{}, level.board}}, screen);
  }
}

}  // namespace fewest::report
