#include "input/interpret/interpret.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/unicode.hpp"
#include "input/interpret/context.hpp"
#include "input/interpret/unmatched.hpp"
#include "input/text/read_maze.hpp"
#include "input/text/read_text.hpp"
#include "messages/levels.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {
namespace {

constexpr std::size_t max_claims = std::size_t{1} << 22;

void paint_pins(Context& context) {
  for (std::uint32_t index = 0; index < context.rules.size(); ++index) {
    const Rule& rule = context.rules[index];
    const std::vector<Coord>& coords = context.matcher.coords_of(index);
    if (!rule.is_pin() || coords.empty()) continue;
    const Role role = rule.role == Role::ignore ? Role::floor : rule.role;
    const std::uint32_t piece = context.add_piece({index, role, rule.name});
    for (const Coord coord : coords) context.claim(coord, piece);
    context.matches[index] += coords.size();
  }
}

/// Gives whether a rule made a wall.
bool report_matches(Context& context) {
  bool has_wall = false;
  for (std::size_t index = 0; index < context.rules.size(); ++index) {
    const Rule& rule = context.rules[index];
    const std::uint64_t count = context.matches[index];
    has_wall |= count != 0 && rule.role == Role::wall;
    if (context.counting == Counting::keep && (count != 0 || !rule.is_built_in()))
      context.loaded.rules.push_back({rule.origin(), rule.selection(), rule.written_role(), count});
    if (!rule.optional && !rule.is_built_in()) {
      context.loaded.settings.push_back(
          {msg::rule_matched_nothing(rule.selection(), rule.origin()), count != 0});
    }
  }
  return has_wall;
}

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

maze::Cell Context::cell_of(Coord coord) const {
  assert(scene.box.contains(coord));
  return loaded.level.grid.cell_at(static_cast<std::uint32_t>(coord.y - scene.box.top),
                                   static_cast<std::uint32_t>(coord.x - scene.box.left));
}

Rank Context::rank_at(Coord coord) const {
  if (!scene.box.contains(coord)) return outside;
  if (!scene.text) return ranks[scene.box.index_of(coord)];
  return tile_at(coord) == maze::Tile::wall ? unruled + 1 : unruled;
}

std::uint32_t Context::add_piece(Piece piece) {
  const Rule& rule = rule_of(piece);
  if (rule.to) {
    charge_steps(work, 4 * scene.rooms.size());
    piece.destination = scene.locate(*rule.to);
    if (!piece.destination) rule.fail(msg::to_unread_level(), msg::correct_it());
  }
  if (!rule.needs.empty() || !rule.drops.empty()) {
    piece.terms = loaded.terms.size();
    loaded.terms.push_back(matcher.terms_of(piece.thing, {piece.rule, piece.name}));
    // A condition that is all in a property is mended there.
    if (piece.object && rule.needs.starts_with('{'))
      loaded.terms.back().place = piece.object->source.place();
  }
  pieces.push_back(std::move(piece));
  return static_cast<std::uint32_t>(pieces.size() - 1);
}

void Context::claim(Coord coord, std::uint32_t piece) {
  assert(piece < pieces.size());
  if (claims.size() == max_claims)
    throw InputError(scene.place(), msg::too_many_things(max_claims), msg::look_for_wide_rule());
  claims.push_back({coord, piece});
}

Message Context::name_of(const Piece& piece, Coord coord) const {
  const std::string name = piece.name.empty() ? "" : " " + excerpt(piece.name);
  return msg::piece_at(noun_for(piece.role), name, scene.place_name(coord));
}

Message Context::say_of(const Piece& piece, Coord coord, const Message& what) const {
  return msg::subject_and_predicate(name_of(piece, coord), what);
}

void Context::fail(const Piece& piece, Coord coord, const Message& what, const Hint& hint) {
  charge_steps(work, 500);
  diagnostics.fail([&] {
    Place place = rule_of(piece).place;
    if (scene.text && !rule_of(piece).is_pin()) place = scene.text->place_of(coord);
    if (piece.layer) place = (piece.object ? piece.object->source : piece.layer->source).place();
    return InputError(place, say_of(piece, coord, what), hint);
  });
}

LoadedLevel interpret(Scene scene, const std::vector<Rule>& rules, bool otherwise_wall,
                      Counting counting) {
  assert(scene.box.area() <= static_cast<double>(maze::max_cells));
  LoadedLevel loaded{.file = scene.file(),
                     .warnings = std::move(scene.warnings),
                     .description = scene.description,
                     .par = scene.par};
  for (Coord first; scene.is_in_pack && first.y < scene.box.bottom; ++first.y)
    loaded.lines.push_back(scene.text->place_of(first).line);
  within_work_limit(loaded.file, [&](Budget& work) {
    Context context{scene, rules, counting, work, loaded};
    for (const Ambiguity& ambiguity : scene.ambiguities)
      context.diagnostics.read_two_ways(ambiguity);
    UnmatchedThings unmatched(context);
    if (scene.text) {
      paint_characters(context);
    } else {
      paint_layers(context, otherwise_wall, unmatched);
    }
    paint_pins(context);
    if (!report_matches(context) && !otherwise_wall && unmatched.has_tiles())
      context.diagnostics.warn("walls", [] { return msg::no_walls(); });
    settle_key_names(context);
    open_passages(context, place_pieces(context));
    unmatched.report();
  });
  loaded.bad_starts = fault_in_starts(scene, loaded.level);
  return loaded;
}

LoadedLevel read_maze(Scene scene, const std::vector<Rule>& rules) {
  scene.ambiguities.clear();
  scene.assumptions[Topic::characters] = "standard";
  LoadedLevel loaded = interpret(std::move(scene), rules, false, Counting::skip);
  if (!loaded.errors.empty()) throw InputError(loaded.errors.front());
  if (loaded.bad_starts && std::ranges::count(rules, Role::start, &Rule::role) != 0)
    throw InputError(*loaded.bad_starts);
  return loaded;
}

LoadedLevel read_maze(const Source& source) {
  return read_maze(read_text(source, standard_rules()), standard_rules());
}

}  // namespace fewest::input
