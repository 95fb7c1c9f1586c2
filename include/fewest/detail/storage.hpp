// Containers that ask the Budget before they allocate. Where it refuses, they stay as they were
// and the budget is stopped, so a search checks the budget before it concludes anything.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <type_traits>
#include <utility>

#include "fewest/budget.hpp"
#include "fewest/detail/platform.hpp"

namespace fewest::detail {

/// The number of a state, or its place in a list.
using Id = std::uint32_t;
inline constexpr Id no_id = UINT32_MAX;

/// A small value is passed as a copy, which stays in registers while a list of its kind is written.
template <class T>
using Argument = std::conditional_t<std::is_trivially_copy_constructible_v<T> && sizeof(T) <= 32,
                                    const T, const T&>;

/// A fixed number of elements.
template <class T>
class Array {
 public:
  Array() = default;

  /// Empty where the memory was refused.
  Array(std::uint64_t size, Budget& budget, Fill fill = Fill::any) : budget_(&budget) {
    if (size > PTRDIFF_MAX / sizeof(T)) {
      budget.halt(Stop::bytes);
    } else if (size != 0 && budget.reserve(size * sizeof(T))) {
      acquire(static_cast<std::size_t>(size), fill);
    }
  }

  Array(Array&& other) noexcept { swap(other); }

  Array& operator=(Array&& other) noexcept {
    Array(std::move(other)).swap(*this);
    return *this;
  }

  ~Array() {
    if (data_ == nullptr) return;
    if constexpr (is_raw) {
      deallocate(data_, size_ * sizeof(T));
    } else {
      delete[] data_;
    }
    budget_->release(size_ * sizeof(T));
  }

  bool empty() const { return size_ == 0; }
  std::size_t size() const { return size_; }
  T* begin() const { return data_; }
  T* end() const { return data_ + size_; }
  T& operator[](std::uint64_t index) const { return data_[index]; }

 private:
  static constexpr bool is_raw =
      (std::is_trivially_copyable_v<T> || std::is_trivially_copy_constructible_v<T>) &&
      std::is_trivially_destructible_v<T> && alignof(T) <= alignof(std::max_align_t);

  void acquire(std::size_t size, Fill fill) {
    if constexpr (is_raw) {
      data_ = static_cast<T*>(allocate(size * sizeof(T), fill));
    } else {
      data_ = new (std::nothrow) T[size]();
    }
    if (data_ != nullptr) {
      size_ = size;
    } else {
      budget_->release(size * sizeof(T));
      budget_->halt(Stop::bytes);
    }
  }

  void swap(Array& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(budget_, other.budget_);
  }

  T* data_ = nullptr;
  std::size_t size_ = 0;
  Budget* budget_ = nullptr;
};

/// A contiguous list that doubles.
template <class T>
class List {
 public:
  List() = default;
  explicit List(Budget& budget) : budget_(&budget) {}

  bool push(T value) {
    if (size_ == room_.size() && !grow(size_ + 1)) return false;
    room_[size_++] = std::move(value);
    return true;
  }

  /// New elements hold no particular value.
  [[nodiscard]] bool resize(std::size_t size) {
    if (size > room_.size() && !grow(size)) return false;
    size_ = size;
    return true;
  }

  /// Calls produce(push), where push(value) is like `push` but keeps its place in a register.
  template <class Produce>
  FEWEST_FLATTEN void append(Produce&& produce) {
    T* next = end();
    T* limit = room_.end();
    produce([&](T value) {
      if (next == limit) [[unlikely]] {
        size_ = room_.size();
        if (!grow(size_ + 1)) return;
        next = end();
        limit = room_.end();
      }
      *next++ = std::move(value);
    });
    size_ = static_cast<std::size_t>(next - begin());
  }

  /// Of the elements from `first` on, keeps those that pass, in order. The test may change them.
  template <class Passes>
  FEWEST_FLATTEN void keep_if(std::size_t first, Passes&& passes) {
    T* kept = begin() + first;
    for (T *element = kept, *last = end(); element != last; ++element) {
      if constexpr (std::is_trivially_destructible_v<T>) {
        // Copying every element costs less than a branch that cannot be predicted.
        T copy = *element;
        const bool has_passed = passes(copy);
        *kept = copy;
        kept += has_passed ? 1 : 0;
      } else if (passes(*element)) {
        std::swap(*kept++, *element);
      }
    }
    size_ = static_cast<std::size_t>(kept - begin());
  }

  void pop() { --size_; }
  void truncate(std::size_t size) { size_ = size; }
  void clear() { size_ = 0; }
  bool empty() const { return size_ == 0; }
  std::size_t size() const { return size_; }
  T* begin() const { return room_.begin(); }
  T* end() const { return room_.begin() + size_; }
  T& back() const { return room_[size_ - 1]; }
  T& operator[](std::uint64_t index) const { return room_[index]; }

 private:
  static constexpr std::size_t first_size = 512 / sizeof(T);

  FEWEST_NOINLINE bool grow(std::size_t size) {
    Array<T> larger((std::max)({size, 2 * room_.size(), first_size}), *budget_);
    if (larger.empty()) return false;
    std::move(begin(), end(), larger.begin());
    room_ = std::move(larger);
    return true;
  }

  Array<T> room_;
  std::size_t size_ = 0;
  Budget* budget_ = nullptr;
};

/// A list in blocks of a few kilobytes. It never moves an element or holds much more than it
/// needs, and it can give back its front.
template <class T>
class BlockList {
 public:
  static constexpr std::size_t block_size = std::bit_floor(16384 / sizeof(T) + 1);

  BlockList() = default;
  explicit BlockList(Budget& budget) : blocks_(budget), budget_(&budget) {}

  bool push(T value) {
    if (!resize(size_ + 1)) return false;
    (*this)[size_ - 1] = std::move(value);
    return true;
  }

  /// New elements hold no particular value.
  [[nodiscard]] bool resize(std::uint64_t size) {
    if (size > std::uint64_t{blocks_.size()} * block_size && !grow(size)) return false;
    size_ = size;
    return true;
  }

  /// As List::append. Meanwhile the earlier elements can be read, and size() means nothing.
  template <class Produce>
  FEWEST_FLATTEN void append(Produce&& produce) {
    T* next = nullptr;
    T* limit = nullptr;
    produce([&](T value) {
      if (next == limit) [[unlikely]] {
        const std::uint64_t first = size_;
        if (!resize(first / block_size * block_size + block_size)) return;
        next = &(*this)[first];
        limit = next + (size_ - first);
      }
      *next++ = std::move(value);
    });
    size_ -= static_cast<std::uint64_t>(limit - next);
  }

  /// The elements from `begin` to `end` that lie in one block.
  std::span<const T> run(std::uint64_t begin, std::uint64_t end) const {
    return {&(*this)[begin],
            static_cast<std::size_t>((std::min)(end - begin, block_size - begin % block_size))};
  }

  void truncate(std::uint64_t size) { size_ = size; }

  /// The elements before `index` will not be read again.
  void forget_before(std::uint64_t index) {
    for (; forgotten_ < index / block_size; ++forgotten_) blocks_[forgotten_] = {};
  }

  std::uint64_t size() const { return size_; }
  T& operator[](std::uint64_t index) const {
    return blocks_[index / block_size][index % block_size];
  }

 private:
  FEWEST_NOINLINE bool grow(std::uint64_t size) {
    while (size > std::uint64_t{blocks_.size()} * block_size) {
      Array<T> block(block_size, *budget_);
      if (block.empty() || !blocks_.push(std::move(block))) return false;
    }
    return true;
  }

  List<Array<T>> blocks_;
  std::uint64_t size_ = 0;
  std::size_t forgotten_ = 0;
  Budget* budget_ = nullptr;
};

}  // namespace fewest::detail
