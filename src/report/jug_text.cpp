#include <algorithm>
#include <ostream>
#include <vector>

#include "base/strings.hpp"
#include "messages/jugs.hpp"
#include "messages/routes.hpp"
#include "report/jug_words.hpp"

namespace fewest::report {
namespace {

constexpr std::uint64_t max_moves_on_a_terminal = 100;
constexpr std::uint64_t moves_kept_at_each_end = 10;

/// A row for each move and a column for each jug.
class RouteTable {
 public:
  RouteTable(std::ostream& out, const JugAnswer& answer)
      : out_(out), number_width_(std::to_string(answer.solution.length).size()) {
    for (std::size_t jug = 0; jug < answer.puzzle.size(); ++jug) {
      heads_.push_back(format("{}/{}", jug_letter(jug), answer.puzzle.capacities[jug]));
    }
  }

  std::string head() const {
    std::string line(number_width_ + 2 + move_width, ' ');
    for (const std::string& head : heads_) line += "  " + head;
    return line;
  }

  /// False once the stream has failed.
  bool write_row(std::uint64_t number, std::string_view move, const jugs::Amounts& held) {
    line_.clear();
    append_number(number, number_width_);
    line_.append("  ").append(move).append(move_width - columns_of(move), ' ');
    for (std::size_t jug = 0; jug < held.size(); ++jug)
      append_number(held[jug], heads_[jug].size() + 2);
    line_ += '\n';
    return !(out_ << line_).fail();
  }

 private:
  /// No move has a longer name in either language.
  static constexpr std::size_t move_width = std::string_view("pour A into B").size();

  void append_number(std::uint64_t number, std::size_t width) {
    const std::string digits = std::to_string(number);
    line_.append(width - digits.size(), ' ').append(digits);
  }

  std::ostream& out_;
  std::size_t number_width_;
  std::vector<std::string> heads_;
  std::string line_;
};

void write_route(std::ostream& out, const JugAnswer& answer, const Screen& screen) {
  RouteTable table(out, answer);
  out << screen.paint(Ink::strong, table.head()) << '\n';
  table.write_row(0, msg::jugs_at_start().in(screen.language), answer.puzzle.start);
  const bool is_cut = screen.terminal || screen.excerpt;
  show_route(
      answer, is_cut ? max_moves_on_a_terminal : unlimited, moves_kept_at_each_end,
      [&](const jugs::Playback& play) {
        return table.write_row(play.moves_made(), name_of(play.move()).in(screen.language),
                               play.held());
      },
      [&](std::uint64_t moves) {
        const Message note = screen.excerpt ? msg::jug_moves_left_out(moves)
                                            : msg::jug_moves_left_out_of_terminal(moves);
        out << screen.paint(Ink::faint, note) << '\n';
      });
}

/// Neighbours of one size share a row, as two jugs have millions of them.
void write_layers(std::ostream& out, const Exploration& found, const Screen& screen) {
  const std::vector<std::uint64_t>& layers = found.layers;
  const std::size_t depth_width =
      std::max<std::size_t>(5, 2 * std::to_string(found.depth()).size() + 1);
  const std::size_t size_width = std::max<std::size_t>(6, std::to_string(found.states).size());
  const auto row = [&](std::string_view depth, std::string_view states) {
    return format("{:{}}{}  {:{}}{}", "", depth_width - columns_of(depth), depth, "",
                  size_width - columns_of(states), states);
  };
  out << screen.paint(Ink::strong, row(msg::jug_depth_column().in(screen.language),
                                       msg::jug_states_column().in(screen.language)))
      << '\n';
  for (std::size_t first = 0, end = 0; first < layers.size() && out; first = end) {
    while (end < layers.size() && layers[end] == layers[first]) ++end;
    const bool alone = end == first + 1;
    out << row(alone ? std::to_string(first) : format("{}-{}", first, end - 1),
               std::to_string(layers[first]))
        << (alone ? "" : msg::jug_states_each().in(screen.language)) << '\n';
  }
}

}  // namespace

void write_jug_text(std::ostream& out, const JugAnswer& answer, const Screen& screen) {
  const jugs::Solution& solution = answer.solution;
  if (solution.outcome == Outcome::stopped) {
    out << screen.paint(Ink::warning, reason(answer)) << '\n';
  } else if (solution.outcome == Outcome::unsolvable) {
    out << screen.paint(Ink::bad, msg::as_sentence(headline(answer))) << ' '
        << reason(answer).in(screen.language) << '\n';
  } else {
    out << screen.paint(Ink::good, headline(answer)) << '\n';
    if (answer.question.count) {
      const bool by_water = answer.question.minimize == jugs::Minimize::water;
      const auto& routes = by_water ? msg::n_best_jug_routes : msg::n_shortest_jug_routes;
      out << routes(solution.count).in(screen.language) << '\n';
    }
    write_route(out, answer, screen);
  }
}

void write_jug_text(std::ostream& out, const Exploration& found, const Screen& screen) {
  if (!found.complete()) {
    out << screen.paint(Ink::warning, reason(found)) << '\n';
    return;
  }
  out << screen.paint(Ink::good, headline(found)) << '\n';
  write_layers(out, found, screen);
}

}  // namespace fewest::report
