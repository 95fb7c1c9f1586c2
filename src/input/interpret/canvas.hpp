// Where the roles land. Floors and walls, which are most cells, only leave the rank of their rule,
// and the least rank stays. Everything else claims its cell, and place_objects() settles the
// claims.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "input/legend/rule.hpp"
#include "input/scene.hpp"

namespace fewest::input {

/// Twice one more than a rule's index, plus one for a wall.
using Rank = std::uint16_t;

constexpr Rank rank_of(std::uint32_t rule, Role role) {
  return static_cast<Rank>(2 * (rule + 1) + unsigned{role == Role::wall});
}
constexpr bool is_wall(Rank rank) { return (rank & 1U) != 0; }
constexpr std::uint32_t rule_in(Rank rank) { return rank / 2U - 1; }

/// Of what lies between an LDtk project's levels, or beyond the map.
inline constexpr Rank outside = 1;
/// Of a cell that no rule made floor or wall, where such cells are floor; one more where wall.
inline constexpr Rank unruled = 0xFFFE;

/// What a thing does to each of its cells.
struct Mark {
  static constexpr std::uint32_t no_piece = std::numeric_limits<std::uint32_t>::max();

  Rank rank = std::numeric_limits<Rank>::max();
  /// An index into Context::pieces.
  std::uint32_t piece = no_piece;
};

struct Claim {
  Coord coord;
  std::uint32_t piece = 0;
};

class Canvas {
 public:
  static constexpr std::size_t max_claims = std::size_t{1} << 22;

  /// Is told a code and one cell that holds it, about once for each code.
  using MarkOf = std::function<Mark(std::uint32_t, Coord)>;

  /// The scene's box must be within the limit on cells.
  Canvas(const Scene& scene, bool otherwise_wall);
  /// For text, whose floors and walls are written straight into `tiles`. It takes only claims.
  Canvas(const Scene& scene, const maze::Grid& tiles) : scene_(scene), tiles_(&tiles) {}

  /// `box` must lie inside the scene's, or be a single cell.
  void paint(const Box& box, Mark mark);
  /// To be called before the patches of each layer.
  void forget_codes();
  void paint(std::span<const std::uint32_t> row, Coord first, const MarkOf& mark_of);

  Rank rank_at(Coord coord) const;
  /// The floors and walls.
  maze::Grid terrain() const;
  std::vector<Claim>& claims() { return claims_; }

 private:
  struct Remembered {
    std::uint32_t code = 0;
    Mark mark;
  };

  std::size_t index_of(Coord coord) const { return scene_.box.index_of(coord); }
  void claim(Coord coord, std::uint32_t piece);

  const Scene& scene_;
  const maze::Grid* tiles_ = nullptr;
  std::vector<Rank> ranks_;
  std::vector<Claim> claims_;
  /// A direct-mapped cache for the layer that is being painted.
  std::vector<Remembered> marks_by_code_;
};

}  // namespace fewest::input
