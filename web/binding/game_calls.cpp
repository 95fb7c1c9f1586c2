#include <algorithm>
#include <map>
#include <vector>

#include "api/levels.hpp"
#include "call.hpp"

#include "messages/game_reports.hpp"
#include "messages/routes.hpp"
#include "report/game_board.hpp"

namespace fewest::web {
namespace {

using report::JsonWriter;

/// A play with more cells in all its boards is sent with an evenly spread few.
constexpr std::size_t max_cells_sent = 2'000'000;

input::Source moves_of(const Arguments& arguments) { return {"moves", arguments.at("moves")}; }

void write_win(JsonWriter& json, const search::Solution<game::Input>& win) {
  json.field("outcome", report::name_of(win.outcome)).field("length", win.length);
  json.field("inputs", game::letters_of(search::best_win(win)));
  json.field("isOutOfTime", win.stop == Stop::time);
}

void write_game_check(JsonWriter& json, const Arguments& arguments, const api::Found& found,
                      const game::Check& check) {
  const game::Game& game = *found.game->game;
  write_win(json.begin_object(), check.win);
  json.field("isComplete", check.unknown.empty() && check.left_out.empty());
  // No note can be denied here, so the verdict rests on the win alone.
  const bool is_open = check.win.outcome == Outcome::stopped;
  begin_check(json, arguments, found, check,
              is_open ? Verdict::unknown : search::verdict_of({}, check.findings));
  for (const game::Finding& finding : check.findings) {
    begin_finding(json, name_of(finding.kind), finding.severity,
                  report::describe(game, check, finding));
    if (finding.kind != search::FindingKind::unsolvable)
      json.field("inputs", game::letters_of(finding.route));
    if (finding.rule) json.field("line", game.rules[*finding.rule].line);
    json.end_object();
  }
  json.end_array().end_object();
}

void write_looks(JsonWriter& json, const game::Game& game) {
  json.field("title", game.prelude.title).field("background", game.prelude.background_color);
  json.field("hasAction", game.prelude.has_action).key("objects").begin_array();
  for (std::size_t index = 0; index < game.objects.size(); ++index) {
    const auto id = static_cast<game::ObjectId>(index);
    json.begin_object().field("name", report::spelling_of(game, id));
    json.key("colours").array(game.objects[id].colors).key("sprite").array(game.objects[id].sprite);
    json.field("isPlayer", std::ranges::count(game.names[game.player].objects, id) != 0);
    json.end_object();
  }
  json.end_array();
}

}  // namespace

void game_solve(const Arguments& arguments, JsonWriter& json) {
  const api::Found found = arguments.level();
  const input::GameLevel& level = found.game.value();
  game::Check check;
  check.win = api::solve(level, arguments.search_options(), api::Detail::length).solution;
  if (check.win.outcome == Outcome::unsolvable) {
    constexpr auto kind = search::FindingKind::unsolvable;
    const bool is_allowed = api::policy_of({}, level.allowed).allows_anywhere(kind);
    check.findings.push_back({kind, is_allowed ? Severity::allowed : Severity::fault});
  }
  write_game_check(json, arguments, found, check);
}

void game_check(const Arguments& arguments, JsonWriter& json) {
  const api::Found found = arguments.level();
  write_game_check(json, arguments, found,
                   api::check(found.game.value(), {}, arguments.search_options()).check);
}

void game_solve_after(const Arguments& arguments, JsonWriter& json) {
  write_win(json.begin_object(), api::solve_after(arguments.level().game.value(),
                                                  moves_of(arguments), arguments.search_options()));
  json.end_object();
}

void game_play(const Arguments& arguments, JsonWriter& json) {
  const input::GameLevel level = arguments.level().game.value();
  const game::Play play = api::replay(level, moves_of(arguments)).play;
  const std::vector<game::Moment>& moments = play.moments;
  write_looks(json.begin_object(), *level.game);
  json.field("width", play.board.width).field("height", play.board.height);
  const bool is_unchanged = moments.size() > 1 && moments.back().state == moments.end()[-2].state;
  json.field("wins", play.end == game::MoveEnd::won);
  json.field("isIdle", play.end == game::MoveEnd::endless || is_unchanged);

  const std::size_t stride = 1 + moments.size() * play.board.cells.size() / max_cells_sent;
  std::map<std::vector<game::ObjectId>, std::size_t> numbers;
  json.key("frames").begin_array();
  for (std::size_t index = 0; index < moments.size(); ++index) {
    if (index + 1 < moments.size() && (index % stride != 0 || !arguments.at("last").empty()))
      continue;
    json.begin_object().field("played", moments[index].played).key("cells").begin_array();
    for (const auto& cell : play.board_at(moments[index]).cells)
      json.value(numbers.try_emplace(cell, numbers.size()).first->second);
    json.end_array().end_object();
  }
  json.end_array().key("stacks").begin_object();
  for (const auto& [stack, number] : numbers) json.key(std::to_string(number)).array(stack);
  json.end_object().end_object();
}

void game_svg(const Arguments& arguments, JsonWriter& json) {
  const input::GameLevel level = arguments.level().game.value();
  const report::GameReplay replay = api::replay(level, moves_of(arguments));
  const report::Strip strip{arguments.at("caption"),
                            report::frames_of(replay.given, replay.play, api::inspect(level))};
  const Message name = msg::level_numbered(level.name);
  const std::string& title = level.game->prelude.title;
  json.value(report::game_svg(*level.game, title.empty() ? name : msg::then_clause(title, name),
                              {strip}, language_of(arguments)));
}

}  // namespace fewest::web
