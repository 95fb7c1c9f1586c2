#include "input/interpret/context.hpp"

#include "base/unicode.hpp"
#include "messages/levels.hpp"

namespace fewest::input {

maze::Cell Context::cell_of(Coord coord, const maze::Grid& grid) const {
  return grid.cell_at(static_cast<std::uint32_t>(coord.y - scene.box.top),
                      static_cast<std::uint32_t>(coord.x - scene.box.left));
}

Message Context::name_of(const Piece& piece, Coord coord) const {
  const std::string name = piece.name.empty() ? "" : " " + excerpt(piece.name);
  return msg::piece_at(noun_for(piece.role), name, scene.place_name(coord));
}

void Context::fail(const Piece& piece, Coord coord, const Message& what,
                   const Message& hint) const {
  charge_steps(work, 500);
  diagnostics.fail([&] {
    Place place = rule_of(piece).place;
    if (scene.text && !rule_of(piece).is_pin()) place = scene.text->place_of(coord);
    if (piece.layer) place = (piece.object ? piece.object->source : piece.layer->source).place();
    return InputError(place, msg::subject_and_predicate(name_of(piece, coord), what), hint);
  });
}

}  // namespace fewest::input
