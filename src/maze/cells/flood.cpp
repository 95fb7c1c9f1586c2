#include "maze/cells/flood.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace fewest::maze::cells {
namespace {

/// A wave gives way to those with more keys this often, and looks at this many for them. Neither
/// bears on the answer.
constexpr std::uint64_t moves_between_giving_way = 16;
constexpr unsigned max_siblings_asked = 256;

/// Paying takes a lock, so the payments grow to this size.
constexpr std::uint64_t max_unpaid_states = 16384;

Patch*& beside(Patch& patch, Direction side) { return patch.beside[static_cast<unsigned>(side)]; }

/// Tells the patches around one that it has woken or gone to sleep.
void toggle_awake(Patch& patch) {
  patch.awake = !patch.awake;
  for (const Direction side : directions) {
    beside(patch, side)->quiet_sides ^= side_bit(opposite(side));
  }
}

unsigned sides_at(Place place) {
  return (place.row() == 0) * side_bit(Direction::up) |
         (place.row() == block_side - 1) * side_bit(Direction::down) |
         (place.column() == 0) * side_bit(Direction::left) |
         (place.column() == block_side - 1) * side_bit(Direction::right);
}

}  // namespace

Flood::Flood(const Terrain& terrain, const Pins& marks, Budget& budget, bool keeps_trail)
    : terrain_(terrain),
      marks_(marks),
      budget_(budget),
      keeps_trail_(keeps_trail),
      youngest_(terrain.blocks().count(), budget) {}

void Flood::start(KeySet keys, Cell cell) {
  static constexpr Address problem{};
  ids_ = {problem, budget_};

  awake_.clear();
  arrivals_.clear();
  std::fill(youngest_.begin(), youngest_.end(), nullptr);
  const Place place = terrain_.blocks().place_of(cell);
  colour_ = place.colour;
  moves_ = states_ = 0;
  seed(keys, place);
}

bool Flood::advance() {
  if (!pay() || awake_.empty()) return false;
  ++moves_;
  colour_ ^= 1U;
  terrain_.kernel()({awake_.begin(), awake_.size()}, colour_, moves_ % 4);
  states_ += awake_.size() * states_per_patch_move;
  unpaid_states_ += awake_.size() * states_per_patch_move;
  put_dead_patches_to_sleep();
  if (moves_ % moves_between_giving_way == 0) {
    for (Patch* patch : awake_) give_way(*patch);
  }
  arrivals_.clear();
  // Waking adds to the list, and may move it.
  const std::size_t moved = awake_.size();
  for (std::size_t index = 0; index < moved; ++index) {
    Patch& patch = *awake_[index];
    const unsigned news = patch.news & (patch.quiet_sides | marked_bit);
    if (news == 0) continue;
    if (news & marked_bit) note_arrivals(patch);
    wake_beside(patch, news);
  }
  return true;
}

bool Flood::has_just_reached(KeySet keys, Cell cell) const {
  const Place place = terrain_.blocks().place_of(cell);
  const Patch* patch = find(keys, place.block);
  return patch != nullptr && place.colour == colour_ && place.is_in(patch->front[colour_]);
}

void Flood::trace(KeySet keys, Cell cell, std::uint8_t walker, Route& route) const {
  const Grid& grid = terrain_.level().grid;
  const Patch* patch = nullptr;
  const auto was_reached = [&](Cell earlier, std::uint64_t moves) {
    if (grid[earlier] == Tile::wall) return false;
    const Place place = terrain_.blocks().place_of(earlier);
    if (patch == nullptr || patch->block != place.block || patch->keys != keys) {
      patch = find(keys, place.block);
    }
    return patch != nullptr && place.is_in((*patch->trail)[moves % 4]);
  };
  const std::size_t first = route.size();
  route.resize(first + moves_);
  for (std::uint64_t moves = moves_; moves > 0;) {
    const auto back = std::find_if(directions.begin(), directions.end(), [&](Direction direction) {
      return was_reached(grid.next_to(cell, direction), moves - 1);
    });
    if (back == directions.end()) {
      keys &= ~only(key_of(grid[cell]));
    } else {
      route[first + --moves] = {walker, opposite(*back)};
      cell = grid.next_to(cell, *back);
    }
  }
}

Patch* Flood::find(KeySet keys, std::uint32_t block) const {
  const Address address{keys, block};
  const detail::Id id = ids_.find(address, detail::hash_of(address, address));
  return id == detail::no_id ? nullptr : &patches_[id];
}

Patch* Flood::find_or_add(KeySet keys, std::uint32_t block) {
  if (budget_.stopped()) return nullptr;
  const Address address{keys, block};
  const auto [id, is_new] = ids_.insert(address, detail::hash_of(address, address));
  if (id == detail::no_id) return nullptr;
  if (!is_new) return &patches_[id];
  if (!patches_.resize(id + 1) || (keeps_trail_ && !trails_.resize(id + 1))) return nullptr;
  Patch& patch = patches_[id];
  patch.older = std::exchange(youngest_[block], &patch);

  patch.beside.fill(&nothing_);
  patch.trail = keeps_trail_ ? &(trails_[id] = {}) : nullptr;
  patch.keys = keys;
  patch.block = block;
  patch.quiet_sides = terrain_.blocks().inner_sides(block);
  patch.awake = false;
  patch.front = {};
  patch.marks = {};
  terrain_.draw(block, keys, patch.unvisited);
  marks_.flip(block, keys, patch.marks);
  return &patch;
}

void Flood::seed(KeySet keys, Place place) {
  Patch* patch = find_or_add(keys, place.block);
  if (patch == nullptr || !place.is_in(patch->unvisited[colour_])) return;
  wake(*patch);
  if (!place.is_in(patch->unvisited[colour_])) return;
  place.flip_in(patch->unvisited[colour_]);
  place.flip_in(patch->front[colour_]);
  if (keeps_trail_) place.flip_in((*patch->trail)[moves_ % 4]);
  wake_beside(*patch, sides_at(place));
}

void Flood::wake(Patch& patch) {
  if (patch.awake || !awake_.push(&patch)) return;
  toggle_awake(patch);
  give_way(patch);
}

/// Two patches are linked when a front first touches the side between them.
void Flood::wake_beside(Patch& patch, unsigned sides) {
  for (sides &= patch.quiet_sides; sides != 0; sides &= sides - 1) {
    const auto side = static_cast<Direction>(std::countr_zero(sides));
    if (beside(patch, side) == &nothing_) {
      Patch* other = find_or_add(patch.keys, terrain_.blocks().beside(patch.block, side));
      if (other == nullptr) return;
      beside(patch, side) = other;
      beside(*other, opposite(side)) = &patch;
      if (other->awake) patch.quiet_sides ^= side_bit(side);
      if (patch.awake) other->quiet_sides ^= side_bit(opposite(side));
    }
    wake(*beside(patch, side));
  }
}

/// A patch that sleeps has no front of either colour.
void Flood::put_dead_patches_to_sleep() {
  for (std::size_t index = 0; index < awake_.size();) {
    Patch& patch = *awake_[index];
    if (patch.news & alive_bit) {
      ++index;
      continue;
    }
    patch.front[1 - colour_] = {};
    toggle_awake(patch);
    awake_[index] = awake_.back();
    awake_.pop();
  }
}

/// Takes from a patch what waves with more keys have reached.
void Flood::give_way(Patch& patch) {
  std::array<const Patch*, max_siblings_asked> richer;
  std::size_t count = 0;
  const Patch* sibling = youngest_[patch.block];
  for (unsigned asked = 0; sibling != nullptr && asked < max_siblings_asked; ++asked) {
    richer[count] = sibling;
    count += ((patch.keys & ~sibling->keys) == 0) & (sibling != &patch);
    sibling = sibling->older;
  }
  if (count != 0) keep_only_unvisited(patch, {richer.data(), count}, colour_, moves_ % 4);
}

void Flood::note_arrivals(Patch& patch) {
  const auto colour = static_cast<std::uint8_t>(colour_);
  for (std::uint64_t rows = patch.marked_rows; rows != 0; rows &= rows - 1) {
    const auto word = static_cast<std::uint8_t>(word_of_row(std::countr_zero(rows)));
    std::uint32_t cells = patch.front[colour].words[word] & patch.marks[colour].words[word];
    for (; cells != 0; cells &= cells - 1) {
      const auto bit = static_cast<std::uint8_t>(std::countr_zero(cells));
      arrivals_.push({&patch, {patch.block, colour, word, bit}});
    }
  }
}

bool Flood::pay() {
  if (unpaid_states_ < states_between_payments_) return !budget_.stopped();
  states_between_payments_ = std::min(2 * unpaid_states_, max_unpaid_states);
  return budget_.spend_shared(std::exchange(unpaid_states_, 0));
}

}  // namespace fewest::maze::cells
