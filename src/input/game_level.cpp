#include "input/game_level.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/interpret/matcher.hpp"
#include "input/legend/notation.hpp"
#include "messages/game_reports.hpp"
#include "messages/packs.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {
namespace {

using Objects = std::vector<game::ObjectId>;

std::shared_ptr<const game::Game> compile_game(const Source& source) {
  return in_rules_file(
      source.name, [&] { return std::make_shared<const game::Game>(game::compile(source.text)); });
}

/// A start is the player, floor is bare background, and any other role is the object of its name.
Objects objects_for(const Rule& rule, const game::Game& game) {
  Objects objects;
  for (const NamedRole& one : rule.roles()) {
    if (one.role == Role::floor || one.role == Role::ignore) continue;
    const std::string word = one.role == Role::object ? one.name : one.written();
    const auto id = one.role == Role::start ? game.player : game.find(lower_case(word));
    if (!id) rule.fail(msg::no_such_object(excerpt(word)), msg::name_an_object());
    const game::Name& name = game.names[*id];
    if (name.kind == game::Name::Kind::property && name.objects.size() > 1)
      rule.fail(msg::several_objects(excerpt(name.spelling)), msg::name_an_object());
    objects.insert(objects.end(), name.objects.begin(), name.objects.end());
  }
  return objects;
}

/// As in PuzzleScript, the case of a name does not count.
void add_names(const game::Game& game, bool is_text, std::vector<Rule>& rules) {
  for (const auto field : {Selector::Field::class_name, Selector::Field::name}) {
    for (const game::Name& name : game.names) {
      if (name.kind == game::Name::Kind::property && name.objects.size() > 1) continue;
      Rule rule{.ignores_case = true, .role = Role::object, .name = name.text};
      if (is_text) {
        std::string capitals = name.text;
        for (char& letter : capitals) letter = upper_case(letter);
        for (const std::string& word : {name.text, name.spelling, capitals}) rule.select_tile(word);
      } else if (name.text.find_first_of("*{}\\") == std::string::npos) {
        rule.selectors = {{field, "", {Glob(name.text)}}};
      } else {
        continue;
      }
      rules.push_back(std::move(rule));
    }
    if (is_text) return rules.push_back(character_rule(U" ", Role::floor));
  }
}

bool is_player(const game::Game& game, game::ObjectId object) {
  return std::ranges::count(game.names[game.player].objects, object) != 0;
}

/// The rules that give a file's things their objects.
struct ObjectRules {
  std::string file;
  std::shared_ptr<const game::Game> game;
  /// How many of the rules are the user's. The game's own names follow them.
  std::size_t written = 0;
  std::vector<Rule> rules;
  /// By rule.
  std::vector<Objects> objects;
};

/// Puts what the rules say of a scene onto a board.
class BoardPainter {
 public:
  BoardPainter(const Scene& scene, const ObjectRules& given)
      : scene_(scene), game_(*given.game), rules_(given.rules), objects_(given.objects) {}

  game::Board paint() {
    board_.width = static_cast<std::size_t>(scene_.box.columns());
    board_.height = static_cast<std::size_t>(scene_.box.rows());
    board_.cells.resize(board_.width * board_.height);
    if (scene_.text) {
      paint_text();
    } else {
      within_work_limit(scene_.file(), [&](Budget& work) { paint_layers(work); });
    }
    paint_pins();
    return std::move(board_);
  }

 private:
  Place place_of(Coord coord) const {
    return scene_.text ? scene_.text->place_of(coord) : Place{scene_.file()};
  }

  void put(Coord coord, std::size_t rule) {
    if (!scene_.box.contains(coord) && !objects_[rule].empty())
      throw InputError({scene_.file()}, msg::lies_off_board(scene_.place_name(coord)), {});
    for (const game::ObjectId object : objects_[rule]) {
      Objects& cell = board_.cells[scene_.box.index_of(coord)];
      const auto holder = std::ranges::find_if(cell, [&](game::ObjectId other) {
        return game_.objects[other].layer == game_.objects[object].layer;
      });
      if (holder == cell.end()) {
        cell.push_back(object);
      } else if (*holder != object) {
        throw InputError(
            place_of(coord),
            msg::objects_collide(excerpt(game_.objects[*holder].name),
                                 excerpt(game_.objects[object].name), scene_.place_name(coord)),
            {});
      }
    }
  }

  void paint_text() {
    const Notation notation(rules_);
    const auto put_tile = [&](Coord coord, const WrittenCell& tile) {
      const auto is_singled_out = [&](const Rule& rule) {
        return std::ranges::count(rule.at, coord, &Location::coord) != 0 && rule.selects(tile);
      };
      const auto singled_out = std::ranges::find_if(rules_, is_singled_out);
      const Rule* const rule =
          singled_out != rules_.end() ? &*singled_out : notation.rule_for(tile);
      if (rule) return put(coord, static_cast<std::size_t>(rule - rules_.data()));
      const std::string name = tile_name(tile);
      throw InputError(place_of(coord), msg::not_in_game_legend(excerpt(name)),
                       msg::add_to_game_legend(as_in(name + "=object:Wall")));
    };
    scene_.text->for_each(put_tile);
    for (const auto& [coord, tile] : scene_.things) put_tile(coord, tile);
  }

  /// Nothing is taken for decoration, since any thing may be what the game turns on.
  void paint_layers(Budget& work) {
    Matcher matcher(scene_, rules_, work);
    for (const Layer& layer : scene_.layers) {
      const auto rule_for = [&](const Subject& subject, Coord coord) {
        const auto match = matcher.match(subject);
        const auto refuse = [&](const auto& cause, Message hint) {
          throw InputError({scene_.file()},
                           cause(describe(subject.thing, layer), scene_.place_name(coord)),
                           std::move(hint));
        };
        if (!match) refuse(msg::is_no_object, msg::name_object_or_ignore());
        const bool is_astray = layer.off_grid || subject.thing.displacement ||
                               (subject.shape->box().area() > 1 && !subject.shape->fits_grid());
        if (is_astray && !objects_[match->rule].empty()) refuse(msg::lies_between_cells, {});
        return match->rule;
      };
      const auto put_shape = [&](const Thing& thing, const Shape& shape, const Object* object) {
        const Coord anchor = coord_of(shape.anchor);
        const std::size_t rule = rule_for({thing, layer, &shape, object}, anchor);
        if (shape.box().area() <= 1 || objects_[rule].empty()) return put(anchor, rule);
        for (const Box& box : shape.cover(scene_.box))
          box.for_each([&](Coord coord) { put(coord, rule); });
      };
      for (const Patch& patch : layer.patches) {
        patch.box.for_each([&](Coord coord) {
          if (const std::uint32_t code = patch.at(coord))
            put_shape(layer.thing_of(code), Shape::square(coord.corner(), 1), nullptr);
        });
      }
      for (const Stamp& stamp : layer.stamps)
        put_shape(layer.thing_of(stamp.code), Shape::square(stamp.corner, layer.stamp_size),
                  nullptr);
      for (const Object& object : layer.objects) put_shape(object.thing, object.shape, &object);
    }
  }

  /// A start that is given takes the place of the level's own. Other rules by position say all
  /// that their cells hold.
  void paint_pins() {
    for (std::size_t index = rules_.size(); index-- > 0;) {
      const Rule& rule = rules_[index];
      if (!rule.is_pin()) continue;
      if (rule.is_given() && rule.role == Role::start) {
        for (Objects& cell : board_.cells)
          std::erase_if(cell, [&](game::ObjectId object) { return is_player(game_, object); });
      }
      for (const Location& position : rule.at) {
        const auto coord = scene_.locate(position);
        if (!coord) continue;
        if (!rule.is_given() && scene_.box.contains(*coord))
          board_.cells[scene_.box.index_of(*coord)].clear();
        put(*coord, index);
      }
    }
  }

  const Scene& scene_;
  const game::Game& game_;
  const std::vector<Rule>& rules_;
  const std::vector<Objects>& objects_;
  game::Board board_;
};

/// To PuzzleScript `b` and `B` are one name, but a level that has both most likely means two
/// things.
void refuse_both_cases(const TextGrid& text, const ObjectRules& given) {
  const Notation notation(given.rules);
  std::map<const Rule*, char32_t> first_seen;
  text.for_each([&](Coord coord, const WrittenCell& tile) {
    const Rule* const rule = notation.rule_for(tile);
    if (!rule || rule < given.rules.data() + given.written) return;
    const char32_t first = first_seen.try_emplace(rule, tile.character).first->second;
    if (first == tile.character) return;
    throw InputError(text.place_of(coord),
                     msg::cases_are_one_object(excerpt(character_name(first)),
                                               excerpt(character_name(tile.character))),
                     msg::name_each_case(as_in(tile_name(tile) + "=object:NAME")));
  });
}

GameLevel level_by_rules(const Scene& scene, const ObjectRules& given) {
  if (!scene.errors.empty()) throw InputError(scene.errors.front());
  if (!scene.ambiguities.empty()) throw scene.ambiguities.front().warning.as_error();
  if (scene.box.empty()) throw InputError(scene.place(), msg::no_maze(), {});
  in_rules_file(scene.file(), [&] {
    game::check_size(*given.game, static_cast<std::size_t>(scene.box.area()),
                     static_cast<game::Line>(scene.place().line));
  });
  if (scene.text) refuse_both_cases(*scene.text, given);
  GameLevel level{.place = scene.place(),
                  .board = BoardPainter(scene, given).paint(),
                  .game = given.game,
                  .rules_file = given.file,
                  .par = scene.par,
                  .warnings = scene.warnings};
  const auto holds_player = [&](const Objects& cell) {
    return std::ranges::any_of(cell,
                               [&](game::ObjectId one) { return is_player(*given.game, one); });
  };
  if (std::ranges::none_of(level.board.cells, holds_player))
    throw InputError(level.place, msg::level_lacks_player(), msg::name_the_start());
  return level;
}

}  // namespace

Pack read_game(const Source& source) {
  const auto game = compile_game(source);
  const std::size_t count = game->levels.size();
  if (count == 0) throw NotALevel({source.name}, msg::game_has_no_levels(), msg::draw_a_level());
  Pack pack{.names = numbers_up_to(count), .how_to_choose = msg::choose_game_level(count)};
  pack.game_level_of = [game, file = source.name](std::size_t index) {
    const game::Level& level = game->levels[index];
    // This may throw, and g++ 12.2 frees a nested aggregate twice if a later initializer does.
    game::Board board = in_rules_file(file, [&] { return game::board_of(*game, level); });
    return GameLevel{
        .place = {file, level.line}, .board = std::move(board), .game = game, .rules_file = file};
  };
  return pack;
}

Pack play_by_rules(const Source& game, std::vector<Rule>& rules, bool is_text,
                   const std::function<Pack(const std::vector<Rule>&)>& read_levels) {
  ObjectRules given{game.name, compile_game(game), rules.size()};
  add_names(*given.game, is_text, rules);
  std::vector<Rule> outline = given.rules = rules;
  for (Rule& rule : outline) {
    const Objects& objects = given.objects.emplace_back(objects_for(rule, *given.game));
    rule.set_roles({{Role::floor}});
    for (const game::ObjectId object : objects) {
      if (given.game->objects[object].name == "wall" && objects.size() == 1) rule.role = Role::wall;
      if (is_player(*given.game, object)) rule.role = Role::start;
    }
  }
  Pack pack = read_levels(outline);
  pack.scene_of = [draw = pack.scene_of, outline](std::size_t index, const auto& /*rules*/) {
    return draw(index, outline);
  };
  pack.game_level_of = [draw = pack.scene_of, given](std::size_t index) {
    return level_by_rules(draw(index, given.rules), given);
  };
  return pack;
}

}  // namespace fewest::input
