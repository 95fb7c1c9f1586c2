#include "input/own_rules.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/interpret/matcher.hpp"
#include "input/text/notation.hpp"
#include "messages/common.hpp"
#include "messages/packs.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {
namespace {

using Objects = std::vector<game::ObjectId>;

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
      Rule rule{.role = Role::object, .name = name.text};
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

/// Puts what the rules say of a scene onto a board.
class BoardPainter {
 public:
  BoardPainter(Scene& scene, const game::Game& game, const std::vector<Rule>& rules,
               const std::vector<Objects>& objects)
      : scene_(scene), game_(game), rules_(rules), objects_(objects) {}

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
      const auto rival = std::ranges::find_if(cell, [&](game::ObjectId other) {
        return game_.objects[other].layer == game_.objects[object].layer;
      });
      if (rival == cell.end()) {
        cell.push_back(object);
      } else if (*rival != object) {
        throw InputError(
            place_of(coord),
            msg::objects_collide(excerpt(game_.objects[*rival].name),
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
    scene_.box.for_each([&](Coord coord) {
      if (coord.x < std::ssize(scene_.text->row(coord.y)))
        put_tile(coord, scene_.text->cell_at(coord));
    });
    for (const auto& [coord, tile] : scene_.things) put_tile(coord, tile);
  }

  /// Nothing is taken for decoration, since any thing may be what the game turns on.
  void paint_layers(Budget& work) {
    Links links(scene_, work);
    Matcher matcher(scene_, rules_, links, work);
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
        const auto coord = locate(position, scene_);
        if (!coord) continue;
        if (!rule.is_given() && scene_.box.contains(*coord))
          board_.cells[scene_.box.index_of(*coord)].clear();
        put(*coord, index);
      }
    }
  }

  Scene& scene_;
  const game::Game& game_;
  const std::vector<Rule>& rules_;
  const std::vector<Objects>& objects_;
  game::Board board_;
};

}  // namespace

OwnRules::OwnRules(const Source& game, std::vector<Rule> written, bool is_text)
    : file_(game.name), game_(compile_game(game)), rules_(std::move(written)) {
  add_names(*game_, is_text, rules_);
  for (const Rule& rule : rules_) {
    const Objects& objects = objects_.emplace_back(objects_for(rule, *game_));
    Rule& plain = outline_.emplace_back(rule);
    plain.set_roles({{Role::floor}});
    for (const game::ObjectId object : objects) {
      if (game_->objects[object].name == "wall" && objects.size() == 1) plain.role = Role::wall;
      if (is_player(*game_, object)) plain.role = Role::start;
    }
  }
}

GameLevel OwnRules::level_of(Scene scene) const {
  if (!scene.errors.empty()) throw InputError(scene.errors.front());
  if (!scene.ambiguities.empty()) throw scene.ambiguities.front().warning.as_error();
  if (scene.box.empty()) throw InputError(scene.place(), msg::no_maze(), {});
  in_rules_file(scene.file(), [&] {
    game::check_size(*game_, static_cast<std::size_t>(scene.box.area()),
                     static_cast<game::Line>(scene.place().line));
  });
  GameLevel level{.place = scene.place(),
                  .board = BoardPainter(scene, *game_, rules_, objects_).paint(),
                  .game = game_,
                  .rules_file = file_,
                  .par = scene.par};
  const auto holds_player = [&](const Objects& cell) {
    return std::ranges::any_of(cell, [&](game::ObjectId one) { return is_player(*game_, one); });
  };
  if (std::ranges::none_of(level.board.cells, holds_player))
    throw InputError(level.place, msg::level_lacks_player(), msg::name_the_start());
  return level;
}

}  // namespace fewest::input
