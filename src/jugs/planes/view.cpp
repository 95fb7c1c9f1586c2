#include "jugs/planes/view.hpp"

#include <algorithm>
#include <utility>

namespace fewest::jugs::planes {
namespace {

/// Below so many bits, moving them one by one is quicker than a transposition of 64 by 64.
constexpr std::size_t bits_worth_transposing = 512;

/// A stretch of a bit axis from `first` on: `length` bits from `bit`, in each of `words` words.
struct Stretch {
  Word mask() const { return ~Word{0} >> (64 - length); }

  Coordinate first;
  int bit;
  std::size_t length;
  std::size_t words;
};

/// Cuts the box along the view's bit axis into part of a word, whole words and part of a word.
void for_each_stretch(const View& view, const Box& box, const auto& visit) {
  const Coordinate end = box.high[view.bit_axis] + 1;
  for (Coordinate first = box.low[view.bit_axis]; first < end;) {
    const Coordinate bit = (first + view.first_bit) % 64;
    const Coordinate length = std::min(64 - bit, end - first);
    const Coordinate words = length == 64 ? (end - first) / 64 : 1;
    visit(Stretch{first, static_cast<int>(bit), static_cast<std::size_t>(length),
                  static_cast<std::size_t>(words)});
    first += length * words;
  }
}

Word* lowest_word(const View& view, const Box& box) {
  const auto word = static_cast<std::size_t>(box.low[view.bit_axis] + view.first_bit) / 64;
  auto index = static_cast<std::size_t>(view.first_word) + word * view.word_stride;
  for (std::size_t axis = 0; axis < box.axes; ++axis) {
    index += static_cast<std::size_t>(box.low[axis]) * view.stride[axis];
  }
  return view.words + index;
}

/// From the box's lowest corner, with a loop for each axis but the two bit axes.
Sweep sweep_over(const View& to, const View& from, const Box& box) {
  Sweep sweep;
  sweep.to = lowest_word(to, box);
  sweep.from = lowest_word(from, box);
  for (std::size_t axis = box.axes; axis-- > 0;) {
    if (axis == to.bit_axis || axis == from.bit_axis) continue;
    sweep.add({box.extent(axis), to.stride[axis], from.stride[axis]});
  }
  return sweep;
}

Box beginning_with(const Box& box, std::size_t axis, const Stretch& stretch) {
  return box.within(axis, stretch.first,
                    stretch.first + static_cast<Coordinate>(stretch.length) - 1);
}

/// The views share their bit axis, so it takes a shift for each word that is read.
void copy_along(Vectors vectors, const View& to, const View& from, const Box& box,
                const Stretch& written) {
  for_each_stretch(from, box, [&](const Stretch& read) {
    Sweep sweep = sweep_over(to, from, beginning_with(box, from.bit_axis, read));
    sweep.add({written.words, to.word_stride, from.word_stride});
    sweep.mask = read.mask();
    sweep.right = read.bit;
    sweep.left = written.bit + static_cast<int>(read.first - written.first);
    combine(vectors, sweep);
  });
}

/// What runs along the bits of one view runs across the words of the other.
void copy_across(Vectors vectors, const View& to, const View& from, const Box& box,
                 const Stretch& written) {
  for_each_stretch(from, box, [&](const Stretch& read) {
    const Loop rows{.count = written.length, .to = 0, .from = from.stride[to.bit_axis], .left = 1};
    const Loop columns{.count = read.length, .to = to.stride[from.bit_axis], .from = 0, .right = 1};
    Sweep sweep = sweep_over(to, from, beginning_with(box, from.bit_axis, read));
    sweep.add({written.words, to.word_stride, 64 * rows.from});
    sweep.add({read.words, 64 * columns.to, from.word_stride});
    sweep.right = read.bit;
    sweep.left = written.bit;
    if (rows.count * columns.count >= bits_worth_transposing) {
      return transpose(vectors, sweep, rows, columns);
    }
    sweep.mask = 1;
    sweep.add(rows);
    sweep.add(columns);
    combine(vectors, sweep);
  });
}

Loop every_word(const View& view, const Box& box, std::size_t to_stride) {
  return {(box.extent(view.bit_axis) + 63) / 64, to_stride, view.word_stride};
}

}  // namespace

Box Box::within(std::size_t axis, Coordinate least, Coordinate most) const {
  Box part = *this;
  part.low[axis] = std::max(low[axis], least);
  part.high[axis] = std::min(high[axis], most);
  return part;
}

bool Box::empty() const {
  for (std::size_t axis = 0; axis < axes; ++axis) {
    if (low[axis] > high[axis]) return true;
  }
  return false;
}

View View::shifted(std::size_t axis, Coordinate by) const {
  View view = *this;
  view.first_word += by * static_cast<Coordinate>(stride[axis]);
  if (axis == bit_axis) view.first_bit += by;
  return view;
}

View View::swapped(std::size_t axis, std::size_t other) const {
  View view = *this;
  std::swap(view.stride[axis], view.stride[other]);
  if (bit_axis == axis) view.bit_axis = other;
  if (bit_axis == other) view.bit_axis = axis;
  return view;
}

void copy(Vectors vectors, const View& to, const View& from, const Box& box) {
  if (box.empty()) return;
  const auto copy_stretch = to.bit_axis == from.bit_axis ? copy_along : copy_across;
  for_each_stretch(to, box, [&](const Stretch& written) {
    copy_stretch(vectors, to, from, beginning_with(box, to.bit_axis, written), written);
  });
}

std::uint64_t count(Vectors vectors, const View& view, const Box& box) {
  if (box.empty()) return 0;
  std::uint64_t states = 0;
  for_each_stretch(view, box, [&](const Stretch& read) {
    Sweep sweep = sweep_over(view, view, beginning_with(box, view.bit_axis, read));
    sweep.add({read.words, view.word_stride, view.word_stride});
    sweep.mask = read.mask();
    sweep.right = read.bit;
    states += count_bits(vectors, sweep);
  });
  return states;
}

void fold_bits(Vectors vectors, const View& to, Coordinate amount, const View& from,
               const Box& box) {
  Sweep sweep = sweep_over(to, from, box);
  sweep.to = lowest_word(to, box.at(to.bit_axis, amount));
  sweep.left = static_cast<int>(amount % 64);
  sweep.add(every_word(from, box, 0));
  detect(vectors, sweep);
}

void fold_into_bits(Vectors vectors, const View& to, std::size_t axis, const View& from,
                    const Box& box) {
  const std::size_t stride = from.stride[axis];
  for_each_stretch(to.swapped(axis, to.bit_axis), box, [&](const Stretch& rows) {
    Sweep kept = sweep_over(to.shifted(to.bit_axis, rows.first), from, box.at(axis, rows.first));
    kept.add(every_word(from, box, to.word_stride));
    kept.add({rows.words, to.word_stride, 64 * stride});
    // Row k is shifted left by k. What falls out of its words, from row 1 on, goes into the next.
    Sweep carried = kept;
    kept.add({.count = rows.length, .to = 0, .from = stride, .left = 1});
    combine(vectors, kept);
    if (rows.length == 1) return;
    carried.to += to.word_stride;
    carried.from += stride;
    carried.right = 63;
    carried.add({.count = rows.length - 1, .to = 0, .from = stride, .right = -1});
    combine(vectors, carried);
  });
}

}  // namespace fewest::jugs::planes
