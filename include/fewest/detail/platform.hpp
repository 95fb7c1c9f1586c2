// All that goes beyond standard C++. Each has a fallback, which FEWEST_PORTABLE selects.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>

#if defined(__GNUC__) && !defined(FEWEST_PORTABLE)
#define FEWEST_GNU 1
#define FEWEST_NOINLINE [[gnu::noinline]]
#define FEWEST_FLATTEN [[gnu::flatten]]
#else
#define FEWEST_NOINLINE
#define FEWEST_FLATTEN
#endif

#if defined(__linux__) && !defined(FEWEST_PORTABLE)
#define FEWEST_LINUX 1
#include <sys/mman.h>
#endif

namespace fewest::detail {

inline constexpr std::size_t cache_line = 64;

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef FEWEST_GNU
  __builtin_prefetch(address);
  // Without a side effect, g++ drops every call of a function that does nothing but prefetch.
  __asm__ volatile("");
#endif
}

/// What is asked of new memory.
enum class Fill : std::uint8_t {
  any,
  /// Zeros, of which perhaps few are ever touched.
  sparse_zeros,
  /// Zeros that are touched all over, at random: huge pages spare most faults and TLB misses.
  dense_zeros,
};

/// From this size on, memory comes from the system and goes straight back to it.
inline constexpr std::size_t mapped_bytes = std::size_t{1} << 18;

/// Null where the system has no more.
inline void* allocate(std::size_t bytes, Fill fill) {
#ifdef FEWEST_LINUX
  if (bytes >= mapped_bytes) {
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) return nullptr;
    if (fill == Fill::dense_zeros) madvise(memory, bytes, MADV_HUGEPAGE);
    return memory;
  }
#endif
  return fill == Fill::any ? std::malloc(bytes) : std::calloc(bytes, 1);
}

inline void deallocate(void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef FEWEST_LINUX
  if (bytes >= mapped_bytes) {
    munmap(memory, bytes);
    return;
  }
#endif
  std::free(memory);
}

}  // namespace fewest::detail
