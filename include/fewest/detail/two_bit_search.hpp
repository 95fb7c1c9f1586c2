// Exploration with no list of states, in two bits for each rank (after Korf).
//
// There are two bit planes, one for even depths and one for odd. A rank in neither is unseen, one
// in a single plane waits to be expanded, and one in both is done. While a layer is expanded, its
// own plane is only read, and bits are only added to the other. So threads need no more than an
// atomic OR. To keep a thin layer cheap, each plane has a mask of the words in use for each block
// of 4096 ranks, and a list of the blocks in use. All told that is 2.07 bits a rank.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "fewest/budget.hpp"
#include "fewest/detail/conclude.hpp"
#include "fewest/detail/identity.hpp"
#include "fewest/detail/storage.hpp"
#include "fewest/team.hpp"

namespace fewest::detail {

template <class P>
class TwoBitSearch {
 public:
  using State = typename P::State;

  TwoBitSearch(const P& problem, const Options& options) : problem_(problem), budget_(options) {}

  template <class Visit>
  Exploration run(Visit& visit) {
    Exploration found;
    if (!budget_.stopped()) {
      detail::for_each_start(problem_, [&](const State& state) { mark(rank(state), 0); });
    }
    for (std::uint64_t depth = 0; !budget_.stopped() && waiting_[depth % 2].size != 0; ++depth) {
      budget_.prove(depth);
      if (budget_.stopped()) break;
      is_shared_ = team_.size() > 1 && found.states >= min_parallel_search &&
                   found.layers.back() >= min_parallel_layer;
      expand_layer(depth, visit);
      if (budget_.stopped() || !add_layer(found, budget_.progress().states - found.states, budget_))
        break;
    }
    found.stop = budget_.stop();
    return found;
  }

 private:
  using Word = std::atomic<std::uint64_t>;
  static constexpr auto relaxed = std::memory_order_relaxed;
  static constexpr std::size_t max_blocks_per_task = 256;
  static constexpr std::size_t prefetch_distance = 32;

  struct alignas(cache_line) Waiting {
    Waiting(std::uint64_t count, Budget& budget)
        : words(count, budget, Fill::sparse_zeros), blocks(count, budget) {}

    Array<Word> words;
    Array<std::uint64_t> blocks;
    std::atomic<std::size_t> size = 0;
  };

  std::uint64_t rank(const State& state) const { return detail::rank_of(problem_, state, count_); }
  Word& word(std::uint64_t index, std::uint64_t plane) const { return planes_[2 * index + plane]; }

  /// Returns the word as it was.
  std::uint64_t add_bits(Word& target, std::uint64_t bits) const {
    if (is_shared_) return target.fetch_or(bits, relaxed);
    const std::uint64_t before = target.load(relaxed);
    target.store(before | bits, relaxed);
    return before;
  }

  void mark(std::uint64_t rank, std::uint64_t plane) {
    const std::uint64_t index = rank / 64;
    const std::uint64_t bit = std::uint64_t{1} << (rank % 64);
    if (((word(index, 0).load(relaxed) | word(index, 1).load(relaxed)) & bit) != 0) return;
    add_bits(word(index, plane), bit);
    Waiting& waiting = waiting_[plane];
    Word& words = waiting.words[index / 64];
    const std::uint64_t word_bit = std::uint64_t{1} << (index % 64);
    if ((words.load(relaxed) & word_bit) == 0 && add_bits(words, word_bit) == 0) {
      waiting.blocks[waiting.size++] = index / 64;
    }
  }

  template <class Visit>
  void expand_layer(std::uint64_t depth, Visit& visit) {
    Waiting& waiting = waiting_[depth % 2];
    const std::size_t size = waiting.size.exchange(0);
    const std::uint64_t* blocks = waiting.blocks.begin();
    std::sort(waiting.blocks.begin(), waiting.blocks.begin() + size);
    const std::uint64_t share = (std::min)(size / team_.size() / 16 + 1, max_blocks_per_task);
    team_.for_each_piece(size, is_shared_ ? share : size,
                         [&](std::uint64_t begin, std::uint64_t end, unsigned /*member*/) {
                           expand_blocks(blocks + begin, blocks + end, depth, visit);
                         });
  }

  /// A successor waits in a ring for `prefetch_distance` more, while its word is fetched.
  template <class Visit>
  FEWEST_FLATTEN void expand_blocks(const std::uint64_t* block, const std::uint64_t* end,
                                    std::uint64_t depth, Visit& visit) {
    const std::uint64_t next_plane = 1 - depth % 2;
    std::uint64_t ring[prefetch_distance];
    std::uint64_t emitted = 0;
    const auto emit = [&](const auto& /*move*/, const State& next) {
      std::uint64_t& place = ring[emitted % prefetch_distance];
      if (emitted++ >= prefetch_distance) mark(place, next_plane);
      place = rank(next);
      prefetch(&word(place / 64, 0));
    };
    std::uint64_t unspent = 0;
    std::uint64_t work = 0;
    const auto spend = [&] {
      return budget_.spend_shared(std::exchange(unspent, 0), std::exchange(work, 0));
    };
    bool goes_on = true;
    for (; block != end && goes_on; ++block) {
      take_block(*block, depth % 2, [&](std::uint64_t taken) {
        if (!goes_on) return;
        const State state = problem_.unrank(taken);
        goes_on = detail::visit_state(visit, state, depth, budget_);
        work += detail::for_each_move(problem_, state, emit);
        ++unspent;
        if (work >= 8192) goes_on = spend();
      });
    }
    if (!spend()) return;
    for (std::uint64_t at = 0; at < std::min<std::uint64_t>(emitted, prefetch_distance); ++at)
      mark(ring[at], next_plane);
  }

  /// Calls take(rank) for each rank of the block that waits in the plane, which is then done.
  template <class Take>
  void take_block(std::uint64_t block, std::uint64_t plane, const Take& take) {
    for (std::uint64_t words = waiting_[plane].words[block].exchange(0, relaxed); words != 0;
         words &= words - 1) {
      const std::uint64_t index = block * 64 + static_cast<unsigned>(std::countr_zero(words));
      std::uint64_t bits = word(index, plane).load(relaxed);
      bits &= ~add_bits(word(index, 1 - plane), bits);
      for (; bits != 0; bits &= bits - 1)
        take(index * 64 + static_cast<unsigned>(std::countr_zero(bits)));
    }
  }

  const P& problem_;
  Budget budget_;
  Team team_{budget_.options().threads};
  std::uint64_t count_ = static_cast<std::uint64_t>(problem_.rank_count());
  /// The two planes' words alternate, so that a rank's bits share a cache line.
  Array<Word> planes_{2 * (count_ / 64 + 1), budget_, Fill::sparse_zeros};
  bool is_shared_ = false;
  Waiting waiting_[2] = {{count_ / 4096 + 1, budget_}, {count_ / 4096 + 1, budget_}};
};

}  // namespace fewest::detail
