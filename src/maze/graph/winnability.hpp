// Whether a level can be won: a depth-first search over the commitments that a player can make,
// from one safe closure to the next. A commitment opens a lock or leaves a home for good, so the
// search meets no cycle. A cut lock that has a key of its own kind behind it is opened at once,
// since that costs nothing, and of symmetric leaves only the first is tried.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "fewest/state_numbers.hpp"
#include "maze/graph/closure.hpp"
#include "maze/graph/locks.hpp"

namespace fewest::maze::graph {

class Winnability {
 public:
  Winnability(const Regions& regions, Budget& budget) : regions_(regions), budget_(budget) {}

  const Regions& regions() const { return regions_; }

  /// See Closure::set_removed.
  void set_removed(std::span<const Vertex> vertices, bool removed);

  /// From the start.
  bool can_win();
  /// It remembers what it learns, so that asking of many states costs little more than one.
  bool can_win(const RegionState& state);

  /// Locks that a player can open in turn, so that the last, for which `counts` holds, loses a
  /// level that could still be won. Empty if there are none. It sees every such case only in a
  /// level whose steps can all be undone.
  std::vector<Vertex> locks_that_lose(const std::function<bool(Vertex)>& counts);

  /// The vertices that some play reaches, if only an exit under Goal::exit ends it.
  VertexSet reach();

 private:
  bool search(const RegionState& from, auto&& expand);
  void forget();
  const CutLock* cut_lock_at(Vertex lock) const;
  /// How many of the keys right behind a cut lock are of its own kind.
  std::size_t refund(const CutLock& cut) const;
  bool has_shut_twin(const CutLock& cut) const;
  bool changes_nothing(Vertex lock) const;
  void add_successors(bool skips_twins);
  std::vector<Vertex> up_to_the_loss(const std::vector<Vertex>& locks);

  const Regions& regions_;
  Budget& budget_;
  Closure closure_{regions_, budget_};
  StateNumbers<std::vector<std::uint64_t>> closures_{budget_};
  /// By closure: whether the search's aim can be met from it.
  Vector<bool> verdicts_{budget_};
  std::vector<CutLock> cut_locks_ = find_cut_locks(regions_, budget_);

  /// A state, and the vertex of the commitment that led to it.
  struct Pending {
    RegionState state;
    Vertex commitment;
  };

  struct Ancestor {
    std::uint32_t closure;
    Vertex commitment;
    /// Its descendants are what `pending_` holds beyond this many.
    std::size_t others;
  };

  Vector<Pending> pending_{budget_};
  Vector<Ancestor> path_{budget_};
  /// A search that a limit cut short leaves verdicts that are not final.
  bool is_searching_ = false;
};

/// Vertices that are removed as one.
using Group = std::vector<Vertex>;

/// The vertices of `cells`, in one group for each value of `label`, by ascending value.
std::vector<Group> group_by(const Regions& regions, std::span<const Cell> cells,
                            const std::function<std::uint32_t(Cell)>& label);

/// Both keep the order of the groups.
struct Removability {
  std::vector<Group> removable;
  std::vector<Group> essential;
};

/// Whether groups are removable each by itself, or all at once so that no other can join them.
enum class Removal : std::uint8_t { alone, together };

/// What a level that can be won can still be won without. Taking away keys or doors never helps a
/// player, so a whole batch is tried at once, and split only where it fails (group testing).
Removability find_removable(Winnability& winnability, std::span<const Group> groups,
                            Removal removal);

}  // namespace fewest::maze::graph
