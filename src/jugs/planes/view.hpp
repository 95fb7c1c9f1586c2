// Sets of states as arrays of bits with an axis for each jug, and operations on boxes of them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "jugs/planes/sweep.hpp"

namespace fewest::jugs::planes {

using Coordinate = std::int64_t;

/// The states whose amounts lie from `low` to `high`, both included.
struct Box {
  Box within(std::size_t axis, Coordinate least, Coordinate most) const;
  Box at(std::size_t axis, Coordinate amount) const { return within(axis, amount, amount); }
  std::size_t extent(std::size_t axis) const {
    return static_cast<std::size_t>(high[axis] - low[axis] + 1);
  }
  bool empty() const;

  std::size_t axes = 0;
  std::array<Coordinate, max_jugs> low{};
  std::array<Coordinate, max_jugs> high{};
};

/// Where the bit of a state lies. One axis runs along the bits of a word, and then on by
/// `word_stride`; each of the others has a stride in words. A stride of 0 makes a whole line of
/// states share one bit, so writing to such a view folds and reading from it spreads.
struct View {
  /// The view in which a state has the bit of the state with `by` more along `axis`.
  View shifted(std::size_t axis, Coordinate by) const;
  /// The view in which a state has the bit of the state with two of its amounts exchanged.
  View swapped(std::size_t axis, std::size_t other) const;

  Word* words = nullptr;
  /// Of the state of all zeros, which may lie outside the array.
  Coordinate first_word = 0;
  Coordinate first_bit = 0;
  std::size_t bit_axis = 0;
  std::size_t word_stride = 0;
  /// 0 for `bit_axis`.
  std::array<std::size_t, max_jugs> stride{};
};

/// Adds to `to` the states of the box that are in `from`.
void copy(Vectors vectors, const View& to, const View& from, const Box& box);

/// How many states of the box are in the view.
std::uint64_t count(Vectors vectors, const View& view, const Box& box);

// The two folds that a View cannot express. The box spans the whole bit axis, which both views
// share, and neither is shifted along it.

/// For each state in `from`, adds to `to` the same with `amount` along the bit axis.
void fold_bits(Vectors vectors, const View& to, Coordinate amount, const View& from,
               const Box& box);

/// For each state in `from`, adds to `to` the same with its amount along `axis` moved onto the bit
/// axis. `to` has a stride of 0 there, and a word to spare along the bit axis.
void fold_into_bits(Vectors vectors, const View& to, std::size_t axis, const View& from,
                    const Box& box);

}  // namespace fewest::jugs::planes
