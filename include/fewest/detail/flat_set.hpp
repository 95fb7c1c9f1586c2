// A hash set of small keys, with nothing stored beside them, so a lookup reads one cache line.
//
// A key is held as its bytes. The table is a row of buckets of 32 bytes. A bucket fills from its
// front, and all of its slots are compared at once, without a branch. The n-th bucket tried is the
// first one XOR n, so the second shares its cache line.
// A slot of zeros is empty; whether the key of all zeros is in the set is kept apart.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include "fewest/budget.hpp"
#include "fewest/detail/identity.hpp"
#include "fewest/detail/storage.hpp"

namespace fewest::detail {

struct TwoWords {
  std::uint64_t low;
  std::uint64_t high;

  bool operator==(const TwoWords& other) const {
    return ((low ^ other.low) | (high ^ other.high)) == 0;
  }
};

/// How many bytes `pack_bytes` writes. A bit-field takes its whole type, so this can pass `sizeof`.
template <class T>
constexpr std::size_t packed_size() {
  if constexpr (PlainBytes<T>) {
    return sizeof(T);
  } else if constexpr (is_fixed_array<T>) {
    return sizeof(T) / sizeof(ElementOf<T>) * packed_size<ElementOf<T>>();
  } else {
    return []<class... Part>(TypeList<Part...>) {
      return (std::size_t{0} + ... + packed_size<Part>());
    }(PartTypes<T>{});
  }
}

/// A problem that hashes its states for itself may also count unequal bytes as one state.
template <class P, class Key = KeyOf<P>>
concept HasSmallKey = !HasOwnHash<P> && (is_flat<Key>() || std::is_pointer_v<Key>) &&
                      packed_size<Key>() <= sizeof(TwoWords);

/// Copies the bytes of a flat value without its padding, and returns their end.
template <class T>
char* pack_bytes(const T& value, char* bytes) {
  if constexpr (PlainBytes<T>) {
    std::memcpy(bytes, &value, sizeof value);
    return bytes + sizeof value;
  } else {
    detail::for_each_part(value,
                          [&](const auto& part) { bytes = detail::pack_bytes(part, bytes); });
    return bytes;
  }
}

template <class Key>
class FlatSet {
 public:
  FlatSet() = default;
  FlatSet(const FlatSet&) = delete;
  FlatSet& operator=(const FlatSet&) = delete;

  /// Must come before the first `add`.
  void charge_to(Budget& budget) { budget_ = &budget; }

  static std::uint64_t hash(const Key& key) { return hash_slot(pack(key)); }
  void prefetch(std::uint64_t hash) const { detail::prefetch(&slots_[home(hash)]); }

  bool contains(const Key& key, std::uint64_t hash) const {
    const Slot sought = pack(key);
    return is_empty(sought) ? has_zeros_ : probe(sought, hash) == present;
  }

  /// Whether the key is new. False too where there is no room.
  bool add(const Key& key, std::uint64_t hash) {
    const Slot added = pack(key);
    if (is_empty(added)) return !std::exchange(has_zeros_, true);
    std::size_t bucket = probe(added, hash);
    if (bucket == present) return false;
    if (room_ == 0) {
      if (!grow()) return false;
      bucket = probe(added, hash);
    }
    place(added, bucket);
    return true;
  }

  /// `add` slot by slot, which is less work where the bucket is in the cache and nearly empty.
  bool add_cached(const Key& key, std::uint64_t hash) {
    const Slot added = pack(key);
    Slot* slot = &slots_[home(hash)];
    for (Slot* const end = slot + width; slot != end && room_ != 0 && !is_empty(added); ++slot) {
      if (*slot == added) return false;
      if (!is_empty(*slot)) continue;
      *slot = added;
      --room_;
      return true;
    }
    return add(key, hash);
  }

 private:
  static constexpr std::size_t packed = packed_size<Key>();
  using Slot = std::conditional_t<packed <= 4, std::uint32_t,
                                  std::conditional_t<packed <= 8, std::uint64_t, TwoWords>>;
  static constexpr std::size_t width = 32 / sizeof(Slot);
  static constexpr unsigned first_bits = 3;
  static constexpr std::size_t present = SIZE_MAX;

  static Slot pack(const Key& key) {
    Slot slot{};
    detail::pack_bytes(key, reinterpret_cast<char*>(&slot));
    return slot;
  }

  static std::uint64_t hash_slot(const Slot& slot) { return hash_bytes(0, slot) * golden_ratio; }
  static bool is_empty(const Slot& slot) { return slot == Slot{}; }
  std::size_t home(std::uint64_t hash) const {
    return static_cast<std::size_t>(hash >> shift_) * width;
  }

  unsigned count(std::size_t bucket, const Slot& sought) const {
    const Slot* slots = &slots_[bucket];
    unsigned matches = 0;
    for (std::size_t at = 0; at < width; ++at) matches += slots[at] == sought ? 1U : 0U;
    return matches;
  }

  /// The bucket in which the slot belongs, or `present`.
  std::size_t probe(const Slot& sought, std::uint64_t hash) const {
    for (std::size_t step = 0;; step += width) {
      const std::size_t bucket = home(hash) ^ step;
      if (count(bucket, sought) != 0) return present;
      if (is_empty(slots_[bucket + width - 1])) return bucket;
    }
  }

  void place(const Slot& added, std::size_t bucket) {
    slots_[bucket + width - count(bucket, Slot{})] = added;
    --room_;
  }

  /// Keys lie in the order of their hashes, so both tables are passed from front to back.
  FEWEST_NOINLINE bool grow() {
    const unsigned shift = shift_ - (shift_ > 55 ? 2 : 1);
    Array<Slot> other((std::uint64_t{1} << (64 - shift)) * width, *budget_, Fill::dense_zeros);
    if (other.empty()) return false;
    const Slot* old = slots_;
    const Slot* const end = old + (width << (64 - shift_));
    std::swap(other, grown_);
    slots_ = grown_.begin();
    shift_ = shift;
    room_ = grown_.size() / 16 * 13;
    for (; old != end; ++old) {
      if (!is_empty(*old)) place(*old, probe(*old, hash_slot(*old)));
    }
    return true;
  }

  Budget* budget_ = nullptr;
  Slot* slots_ = first_;
  unsigned shift_ = 64 - first_bits;
  bool has_zeros_ = false;
  std::size_t room_ = (width << first_bits) / 16 * 13;
  Array<Slot> grown_;
  /// A search of a few moves allocates no table.
  Slot first_[width << first_bits] = {};
};

}  // namespace fewest::detail
