#include "report/jug_svg.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <string>

#include "base/strings.hpp"
#include "messages/jugs.hpp"
#include "messages/routes.hpp"
#include "report/svg.hpp"

namespace fewest::report {
namespace {

constexpr double jug_margin = 20;
constexpr double page_width = 860;
constexpr double line_height = 20;
/// Of a digit or an average letter, as a share of the font's size, with some to spare.
constexpr double letter_width = 0.64;

constexpr std::string_view jug_ink = "#1f2933";
constexpr std::string_view faint_ink = "#66717c";
constexpr std::string_view still_water = "#a9d1f0";
constexpr std::string_view moving_water = "#2f86d0";

std::string label(double x, double y, std::string_view words, int size = 12,
                  std::string_view colour = jug_ink, std::string_view anchor = "middle") {
  return format(R"(<text x="{:.1f}" y="{:.1f}" font-size="{}" fill="{}" text-anchor="{}">{}</text>)"
                "\n",
                x, y, size, colour, anchor, escape_markup(words));
}

std::string rectangle(double x, double y, double width, double height, std::string_view colour) {
  return format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"/>)"
                "\n",
                x, y, width, height, colour);
}

/// Lines of text, and drawings below them.
struct JugPage {
  void write(const std::string& paragraph, int size) {
    std::istringstream words(paragraph);
    std::string line;
    const auto end_line = [&] {
      bottom += line_height;
      width = std::max(width, letter_width * size * static_cast<double>(line.size()));
      body += label(jug_margin, bottom - 5, line, size, jug_ink, "start");
      line.clear();
    };
    for (std::string word; words >> word; line += word + ' ') {
      if (letter_width * size * static_cast<double>(line.size() + word.size()) > page_width)
        end_line();
    }
    end_line();
  }

  std::string document(std::string_view title) const {
    return svg_document(std::ceil(width + 2 * jug_margin), std::ceil(bottom + jug_margin), title,
                        body);
  }

  std::string body;
  double width = 0;
  double bottom = jug_margin;
};

/// Panels in rows, like a comic strip. Each shows the jugs after a move.
class Storyboard {
 public:
  Storyboard(JugPage& page, const JugAnswer& answer)
      : page_(page), capacities_(answer.puzzle.capacities) {
    largest_ = std::max<jugs::Amount>(1, *std::max_element(capacities_.begin(), capacities_.end()));
    const auto digits = [](std::uint64_t number) {
      return static_cast<double>(std::to_string(number).size());
    };
    slot_width_ = std::max(42.0, letter_width * 12 * (digits(largest_) + 3));
    panel_width_ = 16 + std::max(slot_width_ * static_cast<double>(capacities_.size()),
                                 letter_width * 12 * (digits(answer.solution.length) + 14));
  }

  void add(const std::string& caption, const jugs::Amounts& held, jugs::Move move = {}) {
    begin_panel();
    page_.body += rectangle(left_, top(), panel_width_, panel_height, "#f3f6f8");
    page_.body += label(left_ + panel_width_ / 2, top() + 18, caption);
    const double first =
        left_ + (panel_width_ - slot_width_ * static_cast<double>(held.size() - 1)) / 2;
    for (std::size_t jug = 0; jug < held.size(); ++jug) {
      draw_jug(first + slot_width_ * static_cast<double>(jug), jug, held[jug],
               jug == move.from || jug == move.to);
    }
  }

  void add_gap(std::uint64_t moves, Language language) {
    begin_panel();
    const double middle = left_ + panel_width_ / 2;
    page_.body += label(middle, top() + panel_height / 2, msg::jug_gap_above(moves).in(language),
                        12, faint_ink);
    page_.body += label(middle, top() + panel_height / 2 + 16, msg::jug_gap_below().in(language),
                        12, faint_ink);
  }

 private:
  static constexpr double panel_height = 150;
  static constexpr double gap = 10;
  static constexpr double jug_width = 28;
  static constexpr double tallest_jug = 80;

  double top() const { return page_.bottom - panel_height; }

  void begin_panel() {
    left_ += panel_width_ + gap;
    if (left_ + panel_width_ > jug_margin + page_width) {
      left_ = jug_margin;
      page_.bottom += panel_height + gap;
    }
    page_.width = std::max(page_.width, left_ + panel_width_ - jug_margin);
  }

  void draw_jug(double middle, std::size_t jug, jugs::Amount held, bool moved) {
    const auto capacity = static_cast<double>(capacities_[jug]);
    const double height = std::max(10.0, tallest_jug * capacity / static_cast<double>(largest_));
    const double floor = top() + 30 + tallest_jug;
    const double left = middle - jug_width / 2;
    if (held > 0) {
      const double depth = std::max(2.0, height * static_cast<double>(held) / capacity);
      page_.body +=
          rectangle(left, floor - depth, jug_width, depth, moved ? moving_water : still_water);
    }
    page_.body += format(
        R"(<path d="M{:.1f} {:.1f}V{}h{}v{:.1f}" fill="none" stroke="{}" stroke-width="1.5"/>)"
        "\n",
        left, floor - height, floor, jug_width, -height, jug_ink);
    page_.body += label(middle, floor + 17, std::to_string(held), 13);
    page_.body += label(middle, floor + 32, format("{}/{}", jug_letter(jug), capacities_[jug]), 11,
                        faint_ink);
  }

  JugPage& page_;
  const jugs::Amounts& capacities_;
  jugs::Amount largest_;
  double slot_width_;
  double panel_width_;
  /// Of the latest panel. At first it is past the edge, so that a row is begun.
  double left_ = page_width;
};

/// Where the layers are many, a bar shows the largest of several neighbours.
void draw_layers(JugPage& page, const std::vector<std::uint64_t>& layers, Language language) {
  constexpr std::size_t max_bars = 200;
  constexpr double height = 240;
  constexpr double width = 720;
  const std::size_t layers_a_bar = (layers.size() + max_bars - 1) / max_bars;
  const double layer_width = width / static_cast<double>(layers.size());
  const auto peak = std::max_element(layers.begin(), layers.end());
  page.write(msg::largest_jug_layer(*peak, peak - layers.begin()).in(language), 12);
  const double floor = page.bottom + 10 + height;
  for (std::size_t first = 0; first < layers.size(); first += layers_a_bar) {
    const std::size_t count = std::min(layers_a_bar, layers.size() - first);
    const auto size =
        static_cast<double>(*std::max_element(&layers[first], &layers[first] + count));
    const double bar = std::max(1.0, height * size / static_cast<double>(*peak));
    page.body += rectangle(jug_margin + layer_width * static_cast<double>(first), floor - bar,
                           0.85 * layer_width * static_cast<double>(count), bar, moving_water);
  }
  page.body += rectangle(jug_margin, floor, width, 1, jug_ink);
  page.body += label(jug_margin, floor + 16, "0", 12, jug_ink, "start");
  page.body +=
      label(jug_margin + width / 2, floor + 16, msg::jug_depth_axis().in(language), 12, faint_ink);
  page.body +=
      label(jug_margin + width, floor + 16, std::to_string(layers.size() - 1), 12, jug_ink, "end");
  page.width = std::max(page.width, width);
  page.bottom = floor + 16;
}

}  // namespace

std::string jug_svg(const JugAnswer& answer, Language language) {
  constexpr std::uint64_t max_panels = 60;
  constexpr std::uint64_t panels_at_each_end = 8;
  JugPage page;
  page.write(headline(answer).in(language), 16);
  if (answer.solution.outcome != Outcome::solved) page.write(reason(answer).in(language), 13);
  Storyboard board(page, answer);
  board.add(msg::at_start().in(language), answer.puzzle.start);
  const auto show = [&](const jugs::Playback& play) {
    board.add(format("{}. {}", play.moves_made(), name_of(play.move()).in(language)), play.held(),
              play.move());
    return true;
  };
  show_route(answer, max_panels, panels_at_each_end, show,
             [&](std::uint64_t moves) { board.add_gap(moves, language); });
  return page.document(headline(answer).in(language));
}

std::string jug_svg(const Exploration& found, Language language) {
  JugPage page;
  page.write((found.complete() ? headline(found) : reason(found)).in(language), 16);
  if (found.complete()) draw_layers(page, found.layers, language);
  return page.document(headline(found).in(language));
}

}  // namespace fewest::report
