#include "input/interpret/interpret.hpp"

#include <algorithm>
#include <iterator>
#include <unordered_map>
#include <utility>

#include "base/unicode.hpp"
#include "input/interpret/characters.hpp"
#include "input/interpret/context.hpp"
#include "input/interpret/match_counts.hpp"
#include "input/interpret/matcher.hpp"
#include "input/interpret/unmatched.hpp"
#include "input/text/notation.hpp"
#include "messages/levels.hpp"
#include "messages/rules.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {
namespace {

/// What became of an object, or of a kind of tile.
struct Meaning {
  Role role = Role::ignore;
  Mark mark;
  std::uint64_t* count = nullptr;
  UnmatchedThings::Entry* unmatched = nullptr;
};

class Interpreter {
 public:
  Interpreter(Scene& scene, const std::vector<Rule>& rules, Counting counting, Budget& work,
              LoadedLevel& loaded)
      : scene_(scene),
        counting_(counting),
        loaded_(loaded),
        work_(work),
        diagnostics_(loaded),
        context_{scene, rules, work_, diagnostics_},
        links_(scene, work_),
        matcher_(scene, rules, links_, work_),
        counts_(context_, counting),
        unmatched_(context_) {}

  void run(bool otherwise_wall) {
    if (scene_.text) {
      paint_text();
    } else {
      paint_layers(otherwise_wall);
    }
    paint_pins();
    counts_.finish(otherwise_wall, loaded_);
    settle_key_names(context_, loaded_);
    place_objects(context_, *canvas_, loaded_);
    unmatched_.label(loaded_);
  }

 private:
  void paint_text() {
    if (scene_.box.empty())
      throw InputError(scene_.place(), msg::no_maze(), scene_.hint_or(msg::give_rows()));
    maze::Grid& grid = loaded_.level.grid;
    grid = maze::Grid(static_cast<std::uint32_t>(scene_.box.rows()),
                      static_cast<std::uint32_t>(scene_.box.columns()));
    paint_characters(
        context_, matcher_, counts_, [&](const Piece& piece) { return mark_for(piece); },
        canvas_.emplace(scene_, grid), loaded_);
  }

  void paint_layers(bool otherwise_wall) {
    scene_.apply_offsets();
    const std::vector<Meaning> objects = match_objects();
    follow_links(context_, links_);
    if (scene_.box.empty()) scene_.source.fail(msg::empty_map(), msg::draw_something());

    canvas_.emplace(scene_, otherwise_wall);
    auto meaning = objects.begin();
    for (Layer& layer : scene_.layers) {
      paint_tiles(layer);
      for (const Object& object : layer.objects) paint(object.shape, *meaning++, layer);
    }
  }

  Mark mark_for(Piece piece) {
    const Rule& rule = context_.rule_of(piece);
    if (rule.to) {
      charge_steps(work_, 4 * scene_.rooms.size());
      piece.destination = locate(*rule.to, scene_);
      if (!piece.destination) rule.fail(msg::to_unread_level(), msg::correct_it());
    }
    if (!rule.needs.empty() || !rule.drops.empty()) {
      piece.terms = loaded_.terms.size();
      loaded_.terms.push_back(matcher_.terms_of(piece.thing, {piece.rule, piece.name}));
      // A condition that is all in a property is mended there.
      if (piece.object && rule.needs.starts_with('{'))
        loaded_.terms.back().place = piece.object->source.place();
    }
    context_.pieces.push_back(piece);
    return {.piece = static_cast<std::uint32_t>(context_.pieces.size() - 1)};
  }

  /// Whether a rule has caught a caption or a backdrop, which it was not written for. Says so.
  bool is_scenery(const Subject& subject, const Rule& rule, Coord coord) {
    if (rule.role == Role::ignore) return false;
    const auto selects_by = [&](Selector::Field field) {
      return std::ranges::count(rule.selectors, field, &Selector::field) != 0;
    };
    const auto what = [&] { return describe(subject.thing, subject.layer); };
    if (subject.thing.is_text && rule.is_built_in() && selects_by(Selector::Field::name)) {
      diagnostics_.warn(
          "captions", [&] { return msg::caption_left_out(what(), scene_.place_name(coord)); },
          msg::give_caption_a_class());
      return true;
    }
    const auto names_layer = [&](const Selector& selector) {
      const auto matches = [&](const Glob& pattern) {
        return pattern.match(subject.layer.names[0]).has_value();
      };
      return selector.field == Selector::Field::word &&
             std::ranges::any_of(selector.any_of, matches);
    };
    if (!subject.layer.has_parallax || selects_by(Selector::Field::layer) ||
        std::ranges::any_of(rule.selectors, names_layer))
      return false;
    if (warned_layers_.insert(&subject.layer).second) {
      diagnostics_.warn(
          "backdrops",
          [&] {
            return msg::backdrop_left_out(excerpt(subject.layer.names[0]), noun_for(rule.role),
                                          scene_.place_name(coord));
          },
          msg::name_the_layer());
    }
    return true;
  }

  /// Takes the further names that a list gives. Only keys and doors can have them.
  void read_list(Piece& piece, const Subject& subject, const Match& match, Coord coord) {
    piece.other_names = matcher_.other_names(subject, match);
    if (piece.other_names.empty() || scene_.assumed(Topic::lists) == "first") return;
    const Message what = msg::list_as_name(all_of(first_few(piece.other_names, 4, excerpt)),
                                           excerpt(match.property));
    if (!has_key(piece.role)) return context_.fail(piece, coord, what, msg::give_one_value());
    context_.reading_of(Topic::lists, {"any", "all"}, [&] {
      return msg::subject_and_predicate(context_.name_of(piece, coord), what);
    });
  }

  Meaning meaning_of(const Subject& subject, Coord coord) {
    charge_steps(work_, 400);
    const std::optional<Match> match = matcher_.match(subject);
    if (!match)
      return {.count = &counts_.unmatched(subject, coord),
              .unmatched = unmatched_.add(subject, coord)};
    unmatched_.note_match(subject.layer);
    if (is_scenery(subject, context_.rules[match->rule], coord))
      return {.count = &counts_.unmatched(subject, coord)};
    Meaning meaning{context_.rules[match->rule].role, {}, &counts_.matched(match->rule)};
    if (subject.thing.displacement && meaning.role != Role::ignore && meaning.role != Role::floor) {
      context_.reading_of(Topic::offsets, {"drawn"}, [&] {
        return msg::tile_drawn_elsewhere(
            context_.name_of({match->rule, meaning.role, match->name}, coord));
      });
    }
    if (is_terrain(meaning.role)) meaning.mark.rank = rank_of(match->rule, meaning.role);
    if (is_terrain(meaning.role) || meaning.role == Role::ignore) return meaning;

    Piece piece{match->rule,    meaning.role,   match->name,
                &subject.layer, subject.object, subject.thing};
    read_list(piece, subject, *match, coord);
    if (is_one_way(piece.role)) {
      const auto arrow = subject.thing.turn.applied_to(arrow_of(tile_for(piece.role)));
      if (arrow) {
        piece.role = role_of(maze::one_way_tile(*arrow));
      } else {
        context_.fail(piece, coord, msg::points_between(), msg::rotate_squarely());
      }
    }
    if (piece.role == Role::teleport && !context_.rule_of(piece).link.empty())
      follow_level_name(context_, piece, coord);
    meaning.mark = mark_for(piece);
    return meaning;
  }

  std::vector<Meaning> match_objects() {
    std::vector<Meaning> meanings;
    for (const Layer& layer : scene_.layers) {
      for (const Object& object : layer.objects) {
        const Meaning meaning = meaning_of({object.thing, layer, &object.shape, &object},
                                           coord_of(object.shape.anchor));
        ++*meanings.emplace_back(meaning).count;
        if (meaning.role != Role::ignore) make_room(object, meaning.role);
      }
    }
    return meanings;
  }

  /// An infinite map grows to hold the objects that have a role.
  void make_room(const Object& object, Role role) {
    const Shape& shape = object.shape;
    charge_steps(work_, 20 * shape.corners());
    if (shape.is_line && !takes_one_cell(role)) {
      object.source.fail(msg::polyline_with_role(name_of(role)), msg::draw_an_area());
    }
    if (!scene_.infinite) return;
    scene_.box =
        scene_.box | (takes_one_cell(role) ? Box::of(coord_of(shape.anchor)) : shape.box());
    check_size(scene_.box, object.source);
  }

  /// What hangs over the edge of its plane must not fall on the next.
  const Box& bounds_of(const Layer& layer) const {
    return scene_.planes.empty() ? scene_.box : scene_.planes[layer.plane];
  }

  std::vector<Box> cover(const Shape& shape, const Layer& layer) {
    const Box around = shape.box() & bounds_of(layer);
    charge_steps(work_, around.empty() ? 0 : 8 * around.rows() * shape.corners());
    return shape.cover(bounds_of(layer));
  }

  void paint(const Shape& shape, const Meaning& meaning, const Layer& layer) {
    if (meaning.unmatched && !shape.is_line) {
      for (const Box& box : cover(shape, layer)) unmatched_.add_cells(*meaning.unmatched, box);
    }
    if (meaning.role == Role::ignore) return;
    const Coord anchor = coord_of(shape.anchor);
    std::vector<Box> boxes;
    if (!takes_one_cell(meaning.role)) {
      charge_steps(work_, static_cast<std::uint64_t>((shape.box() & scene_.box).area()));
      boxes = cover(shape, layer);
      const bool blocks = meaning.role == Role::wall || is_door_or_gate(tile_for(meaning.role));
      const auto cause = [&] { return off_grid(meaning.role, anchor, layer); };
      if (blocks && !shape.fits_grid() &&
          context_.reading_of(Topic::shapes, {"touched"}, cause) == "touched") {
        for (const Shape& nudged : shape.nudged())
          std::ranges::copy(cover(nudged, layer), std::back_inserter(boxes));
      }
    }
    if (boxes.empty() && (takes_one_cell(meaning.role) || !scene_.box.contains(anchor))) {
      boxes = {Box::of(anchor)};
    }
    const bool strays = scene_.box.contains(anchor) && !bounds_of(layer).contains(anchor);
    if (strays && takes_one_cell(meaning.role)) {
      diagnostics_.warn("strays", [&] {
        return msg::strays_from_level(noun_for(meaning.role), excerpt(layer.room));
      });
      return;
    }
    for (const Box& box : boxes) canvas_->paint(box, meaning.mark);
  }

  Message off_grid(Role role, Coord coord, const Layer& layer) const {
    return msg::off_the_grid(noun_for(role), scene_.place_name(coord), excerpt(layer.names[0]));
  }

  /// Turns the tiles that a rule's `at` names into stamps, which are matched one by one.
  void single_out(std::span<std::uint32_t> row, Coord first, Layer& layer) {
    const std::set<Coord>& coords = matcher_.singled_out();
    const Coord end{first.y, first.x + std::ssize(row)};
    for (auto coord = coords.lower_bound(first); coord != coords.end() && *coord < end; ++coord) {
      charge_steps(work_, 100);
      std::uint32_t& code = row[coord->x - first.x];
      if (code != 0) layer.stamps.push_back({coord->corner(), std::exchange(code, 0)});
    }
  }

  void paint_tiles(Layer& layer) {
    std::unordered_map<std::uint32_t, Meaning> kinds;
    bool must_warn = layer.off_grid.has_value();
    bool has_unmatched = false;
    const auto kind_of = [&](std::uint32_t code, Coord coord) -> const Meaning& {
      const auto [kind, is_new] = kinds.try_emplace(code);
      if (is_new) kind->second = meaning_of({layer.thing_of(code), layer}, coord);
      if (kind->second.role != Role::ignore && std::exchange(must_warn, false)) {
        const Role role = kind->second.role;
        context_.reading_of(Topic::offsets, {"stored"},
                            [&] { return off_grid(role, coord, layer); });
      }
      has_unmatched |= kind->second.unmatched != nullptr;
      return kind->second;
    };
    const Canvas::MarkOf mark_of = [&](auto code, Coord coord) {
      return kind_of(code, coord).mark;
    };
    canvas_->forget_codes();
    for (Patch& patch : layer.patches) {
      for (Coord first{patch.box.top, patch.box.left}; first.y < patch.box.bottom; ++first.y) {
        const std::span<std::uint32_t> row = patch.row(first.y);
        single_out(row, first, layer);
        canvas_->paint(row, first, mark_of);
        if (counting_ == Counting::skip && !has_unmatched) continue;
        for (Coord coord = first; coord.x < patch.box.right; ++coord.x) {
          const std::uint32_t code = row[coord.x - first.x];
          if (code == 0) continue;
          const Meaning& meaning = kinds.at(code);
          ++*meaning.count;
          if (meaning.unmatched) unmatched_.add_cells(*meaning.unmatched, Box::of(coord));
        }
      }
    }
    for (const Stamp& stamp : layer.stamps) {
      const Shape shape = Shape::square(stamp.corner, layer.stamp_size);
      const Coord coord = coord_of(shape.anchor);
      const Meaning meaning = matcher_.singled_out().contains(coord)
                                  ? meaning_of({layer.thing_of(stamp.code), layer, &shape}, coord)
                                  : kind_of(stamp.code, coord);
      ++*meaning.count;
      paint(shape, meaning, layer);
    }
  }

  void paint_pins() {
    for (std::uint32_t index = 0; index < context_.rules.size(); ++index) {
      const Rule& rule = context_.rules[index];
      const std::vector<Coord>& coords = matcher_.coords_of(index);
      if (!rule.is_pin() || coords.empty()) continue;
      const Role role = rule.role == Role::ignore ? Role::floor : rule.role;
      const Mark mark = mark_for({index, role, rule.name});
      for (const Coord coord : coords) canvas_->paint(Box::of(coord), mark);
      counts_.matched(index) += coords.size();
    }
  }

  Scene& scene_;
  Counting counting_;
  LoadedLevel& loaded_;
  Budget& work_;
  Diagnostics diagnostics_;
  Context context_;
  Links links_;
  Matcher matcher_;
  MatchCounts counts_;
  UnmatchedThings unmatched_;
  /// The layers that a warning about the whole layer has been given for.
  std::set<const Layer*> warned_layers_;
  std::optional<Canvas> canvas_;
};

std::optional<InputError> fault_in_starts(const Scene& scene, const maze::Level& level) {
  const std::size_t starts = level.starts.size();
  if (starts >= 1 && starts <= maze::max_walkers) return std::nullopt;
  const Message cause =
      starts == 0 ? msg::level_has_no_start() : msg::too_many_starts(starts, maze::max_walkers);
  if (!scene.text)
    return InputError({scene.file()}, cause,
                      starts == 0 ? msg::give_class_start() : msg::choose_a_start());
  if (starts == 0)
    return InputError(scene.place(), msg::maze_has_no_start(),
                      scene.hint_or(msg::mark_start(as_in("S=start"))));
  const maze::Cell surplus = level.starts[maze::max_walkers];
  return InputError(scene.text->place_of(coord_of(level, surplus)), cause,
                    scene.hint_or(msg::remove_starts(as_in("0=floor"))));
}

}  // namespace

LoadedLevel interpret(Scene scene, const std::vector<Rule>& rules, bool otherwise_wall,
                      Counting counting) {
  LoadedLevel loaded{.file = scene.file(),
                     .warnings = scene.warnings,
                     .description = scene.description,
                     .is_project = !scene.rooms.empty() || scene.format == Scene::Format::sokoban ||
                                   scene.is_in_pack,
                     .par = scene.par};
  for (Coord first; scene.is_in_pack && first.y < scene.box.bottom; ++first.y)
    loaded.lines.push_back(scene.text->place_of(first).line);
  for (const Ambiguity& ambiguity : scene.ambiguities) Diagnostics(loaded).read_two_ways(ambiguity);
  within_work_limit(loaded.file, [&](Budget& work) {
    Interpreter(scene, rules, counting, work, loaded).run(otherwise_wall);
  });
  loaded.bad_starts = fault_in_starts(scene, loaded.level);
  return loaded;
}

}  // namespace fewest::input
