#include "maze/bitboard/wavefront.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "base/digraph.hpp"

namespace fewest::maze::bitboard {
namespace {

/// A wave is pruned this often, by those with more keys among this many. Neither bears on the
/// answer.
constexpr std::uint64_t moves_between_prunings = 16;
constexpr unsigned max_siblings_asked = 256;

/// Paying may take a lock, so the payments grow to this size.
constexpr std::uint64_t max_unpaid_steps = 1024;
/// About the cells of a patch's front in open country.
constexpr std::uint64_t states_per_step = 16;

Patch*& beside(Patch& patch, Direction side) { return patch.beside[static_cast<unsigned>(side)]; }

/// Tells the patches around one that it has woken or gone to sleep.
void toggle_awake(Patch& patch) {
  patch.awake = !patch.awake;
  for (const Direction side : directions) {
    beside(patch, side)->quiet_sides ^= side_bit(opposite(side));
  }
}

unsigned sides_at(BitPlace place) {
  return (place.row() == 0) * side_bit(Direction::up) |
         (place.row() == block_side - 1) * side_bit(Direction::down) |
         (place.column() == 0) * side_bit(Direction::left) |
         (place.column() == block_side - 1) * side_bit(Direction::right);
}

}  // namespace

Wavefront::Wavefront(const BitGrid& bit_grid, const SparseCells& marks, Budget& budget,
                     bool keeps_trail, std::mutex* budget_lock)
    : bit_grid_(bit_grid),
      marks_(marks),
      budget_(budget),
      budget_lock_(budget_lock),
      keeps_trail_(keeps_trail),
      first_wave_(bit_grid.blocks().count(), budget),
      youngest_(bit_grid.blocks().count(), budget) {}

void Wavefront::start(KeySet keys, Cell cell) {
  if (!later_waves_.empty()) {
    numbers_.clear();
    later_waves_.clear();
    branches_.clear();
  }
  first_keys_ = keys;
  patches_in_use_ = 0;
  std::fill(first_wave_.begin(), first_wave_.end(), nullptr);
  awake_.clear();
  arrivals_.clear();
  std::fill(youngest_.begin(), youngest_.end(), nullptr);
  const BitPlace place = bit_grid_.blocks().place_of(cell);
  colour_ = place.colour;
  moves_ = 0;
  Patch& patch = find_or_add(keys, place.block);
  wake(patch);
  add_to_front(patch, place);
}

bool Wavefront::advance() {
  if (unpaid_steps_ >= steps_between_payments_) pay();
  if (awake_.empty()) return false;
  ++moves_;
  colour_ ^= 1U;
  bit_grid_.kernel()(awake_, colour_);
  unpaid_steps_ += awake_.size();
  put_dead_patches_to_sleep();
  if (moves_ % moves_between_prunings == 0) {
    for (Patch* patch : awake_) prune_dominated(*patch);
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

bool Wavefront::has_just_reached(KeySet keys, Cell cell) const {
  const BitPlace place = bit_grid_.blocks().place_of(cell);
  const Patch* patch = find(keys, place.block);
  return patch != nullptr && place.colour == colour_ && place.is_in(patch->front[colour_]);
}

void Wavefront::trace(KeySet keys, Cell cell, std::uint8_t walker, Route& route) const {
  const Grid& grid = bit_grid_.level().grid;
  const Patch* patch = nullptr;
  const std::size_t first = route.size();
  route.resize(first + moves_);
  for (std::uint64_t moves = moves_; moves > 0;) {
    if (is_key(grid[cell]) && branches_.find(KeysAndPlace{keys, cell}) != none) {
      keys &= ~only(key_of(grid[cell]));
    }
    const BitPlace place = bit_grid_.blocks().place_of(cell);
    if (patch == nullptr || patch->block != place.block || patch->keys != keys) {
      patch = find(keys, place.block);
    }
    const auto& [low, high] = *patch->trail;
    const Direction back =
        directions[place.is_in(low[place.colour]) + 2 * place.is_in(high[place.colour])];
    route[first + --moves] = {walker, opposite(back)};
    cell = grid.next_to(cell, back);
  }
}

const Patch* Wavefront::find(KeySet keys, std::uint32_t block) const {
  if (keys == first_keys_) return first_wave_[block];
  const std::uint32_t number = numbers_.find(KeysAndPlace{keys, block});
  return number == none ? nullptr : later_waves_[number];
}

Patch& Wavefront::find_or_add(KeySet keys, std::uint32_t block) {
  if (keys == first_keys_) {
    if (first_wave_[block] == nullptr) first_wave_[block] = &add(keys, block);
    return *first_wave_[block];
  }
  const auto [number, is_new] = number_state(numbers_, KeysAndPlace{keys, block});
  if (is_new) later_waves_.push_back(&add(keys, block));
  return *later_waves_[number];
}

Patch& Wavefront::add(KeySet keys, std::uint32_t block) {
  const std::size_t number = patches_in_use_++;
  if (number == patches_.size()) patches_.emplace_back();
  if (keeps_trail_ && number == trails_.size()) trails_.emplace_back();
  Patch& patch = patches_[number];
  patch.older = std::exchange(youngest_[block], &patch);

  patch.beside.fill(&nothing_);
  patch.trail = keeps_trail_ ? &(trails_[number] = {}) : nullptr;
  patch.barriers = bit_grid_.barriers(block);
  patch.keys = keys;
  patch.block = block;
  patch.quiet_sides = bit_grid_.blocks().inner_sides(block);
  patch.awake = false;
  patch.front = {};
  patch.marks = {};
  bit_grid_.draw(block, keys, patch.unvisited);
  marks_.flip(block, keys, patch.marks);
  return patch;
}

void Wavefront::branch(const Arrival& arrival, KeySet keys) {
  const BitPlace place = arrival.place;
  Patch& patch = find_or_add(keys, place.block);
  if (!place.is_in(patch.unvisited[colour_])) return;
  // Waking prunes the patch, perhaps of this very cell.
  wake(patch);
  if (!place.is_in(patch.unvisited[colour_])) return;
  place.flip_in(patch.unvisited[colour_]);
  add_to_front(patch, place);
  if (keeps_trail_) {
    number_state(branches_, KeysAndPlace{keys, bit_grid_.blocks().cell_at(place)});
  }
}

void Wavefront::add_to_front(Patch& patch, BitPlace place) {
  place.flip_in(patch.front[colour_]);
  wake_beside(patch, sides_at(place));
}

void Wavefront::wake(Patch& patch) {
  if (patch.awake) return;
  awake_.push_back(&patch);
  toggle_awake(patch);
  prune_dominated(patch);
}

/// Two patches are linked when a front first touches the side between them.
void Wavefront::wake_beside(Patch& patch, unsigned sides) {
  for (sides &= patch.quiet_sides; sides != 0; sides &= sides - 1) {
    const auto side = static_cast<Direction>(std::countr_zero(sides));
    if (beside(patch, side) == &nothing_) {
      Patch* other = &find_or_add(patch.keys, bit_grid_.blocks().beside(patch.block, side));
      beside(patch, side) = other;
      beside(*other, opposite(side)) = &patch;
      if (other->awake) patch.quiet_sides ^= side_bit(side);
      if (patch.awake) other->quiet_sides ^= side_bit(opposite(side));
    }
    wake(*beside(patch, side));
  }
}

/// A patch that sleeps has no front of either colour.
void Wavefront::put_dead_patches_to_sleep() {
  for (std::size_t index = 0; index < awake_.size();) {
    Patch& patch = *awake_[index];
    if (patch.news & alive_bit) {
      ++index;
      continue;
    }
    patch.front[1 - colour_] = {};
    toggle_awake(patch);
    awake_[index] = awake_.back();
    awake_.pop_back();
  }
}

/// Takes from a patch what waves with more keys have reached.
void Wavefront::prune_dominated(Patch& patch) {
  std::array<const Patch*, max_siblings_asked> richer;
  std::size_t count = 0;
  const Patch* sibling = youngest_[patch.block];
  for (unsigned asked = 0; sibling != nullptr && asked < max_siblings_asked; ++asked) {
    richer[count] = sibling;
    count += ((patch.keys & ~sibling->keys) == 0) & (sibling != &patch);
    sibling = sibling->older;
  }
  if (count != 0) keep_only_unvisited(patch, {richer.data(), count}, colour_);
}

void Wavefront::note_arrivals(Patch& patch) {
  const auto colour = static_cast<std::uint8_t>(colour_);
  for (std::uint64_t rows = patch.marked_rows; rows != 0; rows &= rows - 1) {
    const auto word = static_cast<std::uint8_t>(word_of_row(std::countr_zero(rows)));
    std::uint32_t cells = patch.front[colour].words[word] & patch.marks[colour].words[word];
    for (; cells != 0; cells &= cells - 1) {
      const auto bit = static_cast<std::uint8_t>(std::countr_zero(cells));
      arrivals_.push_back({&patch, {patch.block, colour, word, bit}});
    }
  }
}

void Wavefront::pay() {
  std::unique_lock<std::mutex> lock;
  if (budget_lock_ != nullptr) lock = std::unique_lock(*budget_lock_);
  steps_between_payments_ = std::min(2 * unpaid_steps_, max_unpaid_steps);
  const std::uint64_t steps = std::exchange(unpaid_steps_, 0);
  charge_states(budget_, steps * states_per_step);
  charge_steps(budget_, steps);
}

}  // namespace fewest::maze::bitboard
