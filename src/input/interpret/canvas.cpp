#include "input/interpret/canvas.hpp"

#include <algorithm>
#include <span>

#include "messages/levels.hpp"

namespace fewest::input {
namespace {

constexpr std::uint32_t cache_size = 1024;

/// Small codes get a slot each, and their flipped forms others.
constexpr std::uint32_t slot_of(std::uint32_t code) { return (code ^ code >> 22) % cache_size; }

}  // namespace

Canvas::Canvas(const Scene& scene, bool otherwise_wall) : scene_(scene) {
  const Rank blank = otherwise_wall ? unruled + 1 : unruled;
  ranks_.assign(static_cast<std::size_t>(scene.box.area()), scene.rooms.empty() ? blank : outside);
  for (const Room& room : scene.rooms) {
    for (std::int64_t y = room.box.top; y < room.box.bottom; ++y) {
      std::fill_n(&ranks_[index_of({y, room.box.left})], room.box.columns(), blank);
    }
  }
}

void Canvas::claim(Coord coord, std::uint32_t piece) {
  if (claims_.size() == max_claims) {
    throw InputError(scene_.place(), msg::too_many_things(max_claims), msg::look_for_wide_rule());
  }
  claims_.push_back({coord, piece});
}

void Canvas::paint(const Box& box, Mark mark) {
  if (mark.piece != Mark::no_piece) {
    box.for_each([&](Coord coord) { claim(coord, mark.piece); });
  } else if (!(box & scene_.box).empty()) {
    for (std::int64_t y = box.top; y < box.bottom; ++y) {
      Rank* const row = &ranks_[index_of({y, box.left})];
      std::transform(row, row + box.columns(), row,
                     [&](Rank rank) { return std::min(rank, mark.rank); });
    }
  }
}

// The code 0, no tile, is what every slot remembers at first.
void Canvas::forget_codes() { marks_by_code_.assign(cache_size, {}); }

void Canvas::paint(std::span<const std::uint32_t> row, Coord first, const MarkOf& mark_of) {
  const Box inside = Box{first.x, first.y, first.x + std::ssize(row), first.y + 1} & scene_.box;
  Rank* const ranks = inside.empty() ? nullptr : &ranks_[index_of({first.y, inside.left})];
  // What falls off the map is still looked at, for it may be a key or a broken tile.
  for (Coord coord = first; const std::uint32_t code : row) {
    Remembered& known = marks_by_code_[slot_of(code)];
    if (known.code != code) known = {code, code == 0 ? Mark{} : mark_of(code, coord)};
    if (known.mark.piece != Mark::no_piece) {
      claim(coord, known.mark.piece);
    } else if (ranks && coord.x >= inside.left && coord.x < inside.right) {
      ranks[coord.x - inside.left] = std::min(ranks[coord.x - inside.left], known.mark.rank);
    }
    ++coord.x;
  }
}

Rank Canvas::rank_at(Coord coord) const {
  if (!scene_.box.contains(coord)) return outside;
  if (!tiles_) return ranks_[index_of(coord)];
  const auto row = tiles_->row(static_cast<std::uint32_t>(coord.y - scene_.box.top));
  return row[coord.x - scene_.box.left] == maze::Tile::wall ? unruled + 1 : unruled;
}

maze::Grid Canvas::terrain() const {
  maze::Grid grid(static_cast<std::uint32_t>(scene_.box.rows()),
                  static_cast<std::uint32_t>(scene_.box.columns()));
  const Rank* ranks = ranks_.data();
  for (std::uint32_t row = 0; row < grid.rows(); ++row, ranks += grid.columns()) {
    std::transform(ranks, ranks + grid.columns(), grid.row(row).begin(),
                   [](Rank rank) { return is_wall(rank) ? maze::Tile::wall : maze::Tile::floor; });
  }
  return grid;
}

}  // namespace fewest::input
