// Lays the roles of an editor's tiles and objects on the grid.
#include <algorithm>
#include <iterator>
#include <unordered_map>
#include <utility>

#include "base/unicode.hpp"
#include "input/interpret/context.hpp"
#include "input/interpret/unmatched.hpp"
#include "messages/levels.hpp"
#include "messages/rules.hpp"

namespace fewest::input {
namespace {

/// What became of an object, or of a kind of tile.
struct Meaning {
  Role role = Role::ignore;
  /// A floor or a wall has a rank, and any other role a piece.
  Rank rank = unruled + 1;
  std::optional<std::uint32_t> piece;
  std::uint64_t* count = nullptr;
  UnmatchedThings::Entry* unmatched = nullptr;
};

class LayerPainter {
 public:
  LayerPainter(Context& context, UnmatchedThings& unmatched)
      : context_(context), scene_(context.scene), unmatched_(unmatched) {}

  void paint(Rank blank) {
    const std::vector<Meaning> objects = match_objects();
    name_linked_keys(context_);
    const Box& box = scene_.box;
    if (box.empty()) scene_.source.fail(msg::empty_map(), msg::draw_something());

    std::vector<Rank>& ranks = context_.ranks;
    ranks.assign(static_cast<std::size_t>(box.area()), scene_.rooms.empty() ? blank : outside);
    for (const Room& room : scene_.rooms)
      room.box.for_each([&](Coord coord) { ranks[box.index_of(coord)] = blank; });
    auto meaning = objects.begin();
    for (Layer& layer : scene_.layers) {
      paint_tiles(layer);
      for (const Object& object : layer.objects) paint_shape(object.shape, *meaning++, layer);
    }

    maze::Grid& grid = context_.loaded.level.grid;
    grid = {static_cast<std::uint32_t>(box.rows()), static_cast<std::uint32_t>(box.columns())};
    const Rank* first = ranks.data();
    for (std::uint32_t row = 0; row < grid.rows(); ++row, first += grid.columns()) {
      std::transform(first, first + grid.columns(), grid.row(row).begin(), [](Rank rank) {
        return is_wall(rank) ? maze::Tile::wall : maze::Tile::floor;
      });
    }
  }

 private:
  /// Whether a rule has caught a caption or a backdrop, which it was not written for. Says so.
  bool is_scenery(const Subject& subject, const Rule& rule, Coord coord) {
    if (rule.role == Role::ignore) return false;
    const auto selects_by = [&](Selector::Field field) {
      return std::ranges::count(rule.selectors, field, &Selector::field) != 0;
    };
    const auto what = [&] { return describe(subject.thing, subject.layer); };
    if (subject.thing.is_text && rule.is_built_in() && selects_by(Selector::Field::name)) {
      context_.diagnostics.warn(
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
      context_.diagnostics.warn(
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
    piece.other_names = context_.matcher.other_names(subject, match);
    if (piece.other_names.empty() || scene_.assumed(Topic::lists) == "first") return;
    const Message what = msg::list_as_name(all_of(first_few(piece.other_names, 4, excerpt)),
                                           excerpt(match.property));
    if (!has_key(piece.role))
      return context_.fail(piece, coord, what, {msg::give_one_value(), {"lists=first"}});
    context_.reading_of(Topic::lists, {"any", "all"},
                        [&] { return context_.say_of(piece, coord, what); });
  }

  Meaning meaning_of(const Subject& subject, Coord coord) {
    charge_steps(context_.work, 400);
    const std::optional<Match> match = context_.matcher.match(subject);
    if (!match)
      return {.count = &unmatched_.count_of(subject, coord),
              .unmatched = unmatched_.add(subject, coord)};
    unmatched_.note_match(subject.layer);
    const Rule& rule = context_.rules[match->rule];
    if (is_scenery(subject, rule, coord)) return {.count = &unmatched_.count_of(subject, coord)};
    Meaning meaning{.role = rule.role, .count = &context_.matches[match->rule]};
    if (subject.thing.displacement && meaning.role != Role::ignore && meaning.role != Role::floor) {
      context_.reading_of(Topic::offsets, {"drawn"}, [&] {
        return msg::tile_drawn_elsewhere(
            context_.name_of({match->rule, meaning.role, match->name}, coord));
      });
    }
    if (is_terrain(meaning.role)) meaning.rank = rank_of(match->rule, meaning.role);
    if (is_background(meaning.role)) return meaning;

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
    if (piece.role == Role::teleport && !rule.link.empty()) aim_by_link(context_, piece, coord);
    meaning.piece = context_.add_piece(std::move(piece));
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
    charge_steps(context_.work, 20 * shape.corners());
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
    charge_steps(context_.work, around.empty() ? 0 : 8 * around.rows() * shape.corners());
    return shape.cover(bounds_of(layer));
  }

  void paint_shape(const Shape& shape, const Meaning& meaning, const Layer& layer) {
    if (meaning.unmatched && !shape.is_line) {
      for (const Box& box : cover(shape, layer)) unmatched_.add_cells(*meaning.unmatched, box);
    }
    if (meaning.role == Role::ignore) return;
    const Coord anchor = coord_of(shape.anchor);
    std::vector<Box> boxes;
    if (!takes_one_cell(meaning.role)) {
      charge_steps(context_.work, static_cast<std::uint64_t>((shape.box() & scene_.box).area()));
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
      context_.diagnostics.warn("strays", [&] {
        return msg::strays_from_level(noun_for(meaning.role), excerpt(layer.room));
      });
      return;
    }
    for (const Box& box : boxes) box.for_each([&](Coord coord) { paint_cell(coord, meaning); });
  }

  Message off_grid(Role role, Coord coord, const Layer& layer) const {
    return msg::off_the_grid(noun_for(role), scene_.place_name(coord), excerpt(layer.names[0]));
  }

  /// Turns the tiles that a rule's `at` names into stamps, which are matched one by one.
  void single_out(Patch& patch, Layer& layer) {
    const std::set<Coord>& coords = context_.matcher.singled_out();
    for (auto coord = coords.lower_bound(patch.box.first());
         coord != coords.end() && coord->y < patch.box.bottom; ++coord) {
      charge_steps(context_.work, 10);
      if (!patch.box.contains(*coord) || patch.at(*coord) == 0) continue;
      layer.stamps.push_back({coord->corner(), std::exchange(patch.at(*coord), 0)});
    }
  }

  void paint_tiles(Layer& layer) {
    std::unordered_map<std::uint32_t, Meaning> kinds;
    bool must_warn = layer.off_grid.has_value();
    const auto kind_of = [&](std::uint32_t code, Coord coord) -> const Meaning& {
      const auto [kind, is_new] = kinds.try_emplace(code);
      if (is_new) kind->second = meaning_of({layer.thing_of(code), layer}, coord);
      const Role role = kind->second.role;
      if (role != Role::ignore && std::exchange(must_warn, false)) {
        context_.reading_of(Topic::offsets, {"stored"},
                            [&] { return off_grid(role, coord, layer); });
      }
      return kind->second;
    };
    // A direct-mapped cache of `kinds`. Small codes get a slot each, and their flipped forms
    // others.
    std::array<std::pair<std::uint32_t, const Meaning*>, 1024> recent{};
    for (Patch& patch : layer.patches) {
      single_out(patch, layer);
      const std::uint32_t* next = patch.codes.data();
      // What falls off the map is still looked at, for it may be a key or a broken tile.
      patch.box.for_each([&](Coord coord) {
        const std::uint32_t code = *next++;
        if (code == 0) return;
        auto& known = recent[(code ^ code >> 22) % recent.size()];
        if (known.first != code) known = {code, &kind_of(code, coord)};
        ++*known.second->count;
        if (known.second->unmatched) unmatched_.add_cells(*known.second->unmatched, Box::of(coord));
        paint_cell(coord, *known.second);
      });
    }
    for (const Stamp& stamp : layer.stamps) {
      const Shape shape = Shape::square(stamp.corner, layer.stamp_size);
      const Coord coord = coord_of(shape.anchor);
      const Meaning meaning = context_.matcher.singled_out().contains(coord)
                                  ? meaning_of({layer.thing_of(stamp.code), layer, &shape}, coord)
                                  : kind_of(stamp.code, coord);
      ++*meaning.count;
      paint_shape(shape, meaning, layer);
    }
  }

  void paint_cell(Coord coord, const Meaning& meaning) {
    if (meaning.piece) return context_.claim(coord, *meaning.piece);
    if (!scene_.box.contains(coord)) return;
    Rank& rank = context_.ranks[scene_.box.index_of(coord)];
    rank = std::min(rank, meaning.rank);
  }

  Context& context_;
  Scene& scene_;
  UnmatchedThings& unmatched_;
  /// The layers that a warning about the whole layer has been given for.
  std::set<const Layer*> warned_layers_;
};

}  // namespace

void paint_layers(Context& context, bool otherwise_wall, UnmatchedThings& unmatched) {
  context.scene.apply_offsets();
  LayerPainter(context, unmatched).paint(otherwise_wall ? unruled + 1 : unruled);
}

}  // namespace fewest::input
