#include "input/game_level.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "input/loaded_level.hpp"
#include "input/scene.hpp"
#include "messages/game_reports.hpp"

namespace fewest::input {

std::shared_ptr<const game::Game> compile_game(const Source& source) {
  return in_rules_file(
      source.name, [&] { return std::make_shared<const game::Game>(game::compile(source.text)); });
}

Pack read_game(const Source& source, std::string_view choice) {
  const std::string& file = source.name;
  const auto game = compile_game(source);
  const std::size_t count = game->levels.size();
  if (count == 0) throw NotALevel({file}, msg::game_has_no_levels(), msg::draw_a_level());

  Pack pack;
  for (std::size_t number = 1; number <= count; ++number)
    pack.names.push_back(std::to_string(number));
  const Place option{.file = file, .option = "--level"};
  const auto first = static_cast<std::size_t>(
      choice.empty() ? 0 : std::ranges::find(pack.names, choice) - pack.names.begin());
  if (first == count)
    throw InputError(option, msg::game_lacks_level(excerpt(choice)), msg::choose_game_level(count));
  if (choice.empty() && count > 1) {
    pack.needs_choice =
        InputError(option, msg::game_has_levels(count), msg::choose_game_level(count));
  } else {
    pack.only_name = pack.names[first];
    pack.names.clear();
  }
  pack.game_level_of = [game, file, first](std::size_t index) {
    const game::Level& level = game->levels[first + index];
    return GameLevel{{file, level.line},
                     std::to_string(first + index + 1),
                     in_rules_file(file, [&] { return game::board_of(*game, level); }),
                     game,
                     file};
  };
  return pack;
}

}  // namespace fewest::input
