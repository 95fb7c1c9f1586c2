#include <algorithm>
#include <ostream>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "messages/game_reports.hpp"
#include "report/game_board.hpp"
#include "report/game_report.hpp"

namespace fewest::report {
namespace {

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

void write_inspection(std::ostream& out, const std::vector<input::GameLevel>& levels,
                      const Screen& screen) {
  const game::Game& game = *levels.front().game;
  std::vector<game::Relevance> relevances;
  relevances.reserve(levels.size());
  for (const input::GameLevel& level : levels) {
    relevances.push_back(input::in_rules_file(
        level.rules_file, [&] { return game::relevance_of(game, level.board); }));
  }
  const auto say = [&](const Message& words) { out << words.in(screen.language) << '\n'; };
  const auto head = [&](const Message& words) {
    out << '\n' << screen.paint(Ink::strong, words) << '\n';
  };

  say(msg::game_is_titled(printable(levels.front().rules_file), game.prelude.title.empty()
                                                                    ? msg::game_without_title()
                                                                    : excerpt(game.prelude.title)));
  say(msg::game_takes_inputs(game.prelude.has_action ? "U, D, L, R, X" : "U, D, L, R"));
  head(msg::heading_layers());
  write_layers(out, game, relevances, screen);
  head(msg::heading_rules());
  write_rules(out, game, relevances, screen);
  head(msg::heading_win_conditions());
  for (const game::WinCondition& condition : game.win_conditions)
    out << format("{:>6}  {}\n", condition.line, printable(condition.text));
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const input::GameLevel& level = levels[index];
    head(msg::heading_level(input::level_called(printable(level.name)), level.place.line,
                            level.board.width, level.board.height));
    if (const auto& refusal = relevances[index].refusal)
      say(msg::level_has_no_fewest(refusal->line(), refusal->message()));
    draw_frames(out, game, relevances[index], {{{}, level.board}}, screen);
  }
}

}  // namespace fewest::report
