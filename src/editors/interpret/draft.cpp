#include "editors/interpret/draft.hpp"

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace fewest::editors {

maze::Cell Draft::cell_of(Spot spot, const maze::Grid& grid) const {
  return grid.cell_at(static_cast<std::uint32_t>(spot.y - scene.box.top),
                      static_cast<std::uint32_t>(spot.x - scene.box.left));
}

std::string Draft::name_of(const Piece& piece, Spot spot) const {
  return text::format(
      "the {}{} at {}", is_one_way(piece.role) ? "one-way" : editors::name_of(piece.role),
      piece.name.empty() ? "" : " " + text::excerpt(piece.name), scene.place_name(spot));
}

void Draft::fault(const Piece& piece, Spot spot, const std::string& what,
                  const std::string& mend) const {
  effort.spend(500);
  remarks.fault([&] {
    text::Place place = rule_of(piece).place;
    if (piece.layer) place = (piece.object ? piece.object->source : piece.layer->source).place();
    return text::InputError(place, name_of(piece, spot) + " " + what, mend);
  });
}

}  // namespace fewest::editors
