#include "editors/interpret/canvas.hpp"

#include <array>
#include <span>

#include "text/format.hpp"

namespace fewest::editors {
namespace {

constexpr std::uint32_t cache_size = 1024;

/// Small codes get a slot each, and their flipped forms others.
constexpr std::uint32_t slot_of(std::uint32_t code) { return (code ^ code >> 22) % cache_size; }

void write_terrain(const Rank* ranks, std::span<maze::Tile> tiles) {
  static_assert(maze::code_of(maze::Tile::floor) == 0 && maze::code_of(maze::Tile::wall) == 1);
  const auto tile_of = [](Rank rank) { return static_cast<maze::Tile>(rank & 1U); };
  // A loop of a fixed length, into memory that nothing else points at, is vectorised at -O2.
  std::array<maze::Tile, 16> block{};
  std::size_t done = 0;
  for (; done + block.size() <= tiles.size(); done += block.size()) {
    for (std::size_t index = 0; index < block.size(); ++index)
      block[index] = tile_of(ranks[done + index]);
    std::ranges::copy(block, &tiles[done]);
  }
  for (; done < tiles.size(); ++done) tiles[done] = tile_of(ranks[done]);
}

}  // namespace

Canvas::Canvas(const Scene& scene, bool otherwise_wall) : scene_(scene) {
  const Rank blank = unruled + Rank{otherwise_wall};
  const bool has_gaps = scene.rooms.size() > 1;
  ranks_.assign(static_cast<std::size_t>(scene.box.area()), has_gaps ? outside : blank);
  if (!has_gaps) return;
  for (const Room& room : scene.rooms) {
    for (std::int64_t y = room.box.top; y < room.box.bottom; ++y) {
      std::fill_n(&ranks_[index_of({y, room.box.left})], room.box.columns(), blank);
    }
  }
}

std::size_t Canvas::index_of(Spot spot) const {
  const Box& box = scene_.box;
  return static_cast<std::size_t>((spot.y - box.top) * box.columns() + spot.x - box.left);
}

void Canvas::claim(Spot spot, std::uint32_t piece) {
  if (claims_.size() == max_claims) {
    scene_.source.fail(
        text::format("more than the limit of {} cells are neither floor nor wall", max_claims),
        "look for a rule that selects too much");
  }
  claims_.push_back({spot, piece});
}

void Canvas::paint(const Box& box, Mark mark) {
  if (mark.piece != Mark::no_piece) {
    for (std::int64_t y = box.top; y < box.bottom; ++y) {
      for (std::int64_t x = box.left; x < box.right; ++x) claim({y, x}, mark.piece);
    }
  } else if (!(box & scene_.box).empty()) {
    for (std::int64_t y = box.top; y < box.bottom; ++y) {
      Rank* const row = &ranks_[index_of({y, box.left})];
      std::transform(row, row + box.columns(), row,
                     [&](Rank rank) { return std::min(rank, mark.rank); });
    }
  }
}

// The code 0, no tile, is what every slot remembers at first.
void Canvas::forget_codes() {
  ranks_by_code_.assign(cache_size, {0, Mark{}.rank});
  marks_by_code_.assign(cache_size, {});
}

void Canvas::paint(const Patch& patch, const MarkOf& mark_of) {
  const Box inside = patch.box & scene_.box;
  const std::int64_t columns = patch.box.columns();
  // What falls off the map is still looked at, for it may be a key or a broken tile.
  std::vector<Rank> lost(inside.area() == patch.box.area() ? 0 : columns);
  const std::uint32_t* codes = patch.codes.data();
  for (std::int64_t y = patch.box.top; y < patch.box.bottom; ++y, codes += columns) {
    if (!inside.contains({y, inside.left})) {
      paint_run(codes, {y, patch.box.left}, columns, lost.data(), mark_of);
      continue;
    }
    const std::int64_t before = inside.left - patch.box.left;
    paint_run(codes, {y, patch.box.left}, before, lost.data(), mark_of);
    paint_run(codes + before, {y, inside.left}, inside.columns(),
              &ranks_[index_of({y, inside.left})], mark_of);
    paint_run(codes + before + inside.columns(), {y, inside.right}, patch.box.right - inside.right,
              lost.data(), mark_of);
  }
}

void Canvas::paint_run(const std::uint32_t* codes, Spot first, std::int64_t length, Rank* ranks,
                       const MarkOf& mark_of) {
  const Remembered<Rank>* const cache = ranks_by_code_.data();
  for (std::int64_t step = 0; step < length; ++step) {
    const std::uint32_t code = codes[step];
    const Remembered<Rank> known = cache[slot_of(code)];
    if (known.code == code) [[likely]] {
      ranks[step] = std::min(ranks[step], known.value);
    } else {
      ranks[step] = std::min(ranks[step], look_up(code, {first.y, first.x + step}, mark_of));
    }
  }
}

Rank Canvas::look_up(std::uint32_t code, Spot spot, const MarkOf& mark_of) {
  Remembered<Mark>& known = marks_by_code_[slot_of(code)];
  if (known.code != code) known = {code, code == 0 ? Mark{} : mark_of(code, spot)};
  if (known.value.piece == Mark::no_piece) {
    ranks_by_code_[slot_of(code)] = {code, known.value.rank};
  } else {
    claim(spot, known.value.piece);
  }
  return known.value.rank;
}

Rank Canvas::rank_at(Spot spot) const {
  return scene_.box.contains(spot) ? ranks_[index_of(spot)] : outside;
}

maze::Grid Canvas::terrain() const {
  maze::Grid grid(static_cast<std::uint32_t>(scene_.box.rows()),
                  static_cast<std::uint32_t>(scene_.box.columns()));
  const Rank* ranks = ranks_.data();
  for (std::uint32_t row = 0; row < grid.rows(); ++row, ranks += grid.columns()) {
    write_terrain(ranks, grid.row(row));
  }
  return grid;
}

}  // namespace fewest::editors
