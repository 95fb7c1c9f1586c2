// Numbers states in the order in which they come. A state is a row of words, whose length is the
// same for all but is known only when the program runs.
//
// The table has linear probing. A slot holds the high half of a hash and the state's number plus
// one, so a probe reads a state only when it is nearly sure to match, and growing reads none.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/bits.hpp"
#include "base/digraph.hpp"
#include "base/limits.hpp"

namespace fewest {

class StateTable {
 public:
  StateTable(std::size_t width, Budget& budget)
      : width_(width), words_(budget), slots_(std::size_t{1} << first_bits, budget) {}

  std::uint32_t size() const { return size_; }
  /// An insertion may move it.
  ConstWords operator[](std::uint32_t number) const { return {&words_[number * width_], width_}; }

  /// The state's number, or `none`.
  std::uint32_t find(ConstWords state) const {
    return static_cast<std::uint32_t>(slots_[probe(state, hash_of(state))]) - 1;
  }

  /// The state's number, and whether it is new.
  std::pair<std::uint32_t, bool> insert(ConstWords state) {
    if (size_ >= slots_.size() / 2) grow();
    const std::uint64_t hash = hash_of(state);
    std::uint64_t& slot = slots_[probe(state, hash)];
    if (slot != 0) return {static_cast<std::uint32_t>(slot) - 1, false};
    words_.insert(words_.end(), state.begin(), state.end());
    slot = hash >> 32 << 32 | ++size_;
    return {size_ - 1, true};
  }

  void clear() {
    if (size_ == 0) return;
    size_ = 0;
    words_.clear();
    shift_ = 64 - first_bits;
    slots_.assign(std::size_t{1} << first_bits, 0);
  }

 private:
  static constexpr unsigned first_bits = 6;

  static std::uint64_t hash_of(ConstWords state) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : state) hash = (hash ^ hash >> 32 ^ word) * hash_factor;
    return (hash ^ hash >> 32) * hash_factor;
  }

  /// The slot that holds the state, or the empty one where it belongs.
  std::size_t probe(ConstWords state, std::uint64_t hash) const {
    for (auto at = static_cast<std::size_t>(hash >> shift_);; at = (at + 1) & (slots_.size() - 1)) {
      const std::uint64_t slot = slots_[at];
      if (slot == 0) return at;
      if ((slot ^ hash) >> 32 != 0) continue;
      const std::uint64_t* const known = (*this)[static_cast<std::uint32_t>(slot) - 1].data();
      std::uint64_t difference = 0;
      for (std::size_t word = 0; word < width_; ++word) difference |= known[word] ^ state[word];
      if (difference == 0) return at;
    }
  }

  void grow() {
    if (shift_ == 32) throw LimitReached{Stop::overflow};
    Vector<std::uint64_t> larger(2 * slots_.size(), slots_.get_allocator());
    --shift_;
    for (const std::uint64_t slot : slots_) {
      if (slot == 0) continue;
      auto at = static_cast<std::size_t>(slot >> shift_);
      while (larger[at] != 0) at = (at + 1) & (larger.size() - 1);
      larger[at] = slot;
    }
    slots_ = std::move(larger);
  }

  std::size_t width_;
  Vector<std::uint64_t> words_;
  Vector<std::uint64_t> slots_;
  unsigned shift_ = 64 - first_bits;
  std::uint32_t size_ = 0;
};

}  // namespace fewest
