// A walk falls into stages, one for each set of keys that it holds. Each stage is one sweep, from
// where its last key was picked up, that turns back where the bound shows the walk to be too long.
// A first pass finds the stages, the smaller sets first. A second goes back from the finishes over
// those that lead to one, so the large numbers are only ever held along a front.
#include "maze/graph/count_walks.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "maze/graph/bound.hpp"

namespace fewest::maze::graph {
namespace {

/// A node of a std::map, or an element of a vector that may be half empty.
constexpr std::uint64_t bytes_per_entry = 128;

class WalkCounter {
 public:
  WalkCounter(const Reduced& reduced, std::uint64_t length, Meter& meter)
      : reduced_(reduced), length_(static_cast<std::int64_t>(length)), meter_(meter) {}

  BigCount run() {
    bound_.tune();
    stages_[0].push_back({network_.starts.front(), 0});
    for (const auto& stage : stages_) explore(stage.first);
    while (!fronts_.empty()) {
      auto last = fronts_.extract(std::prev(fronts_.end()));
      retrace(last.key(), last.mapped());
    }
    return total_;
  }

 private:
  struct Entry {
    Node spot;
    std::int64_t moves;
  };

  /// By the moves made and the spot: the number of ways on to a finish.
  using Front = std::map<std::pair<std::int64_t, Node>, BigCount>;

  /// Calls reach(spot, moves) wherever a shortest walk may come while it holds `keys`.
  void sweep(KeySet keys, auto&& reach) {
    const std::vector<Entry>& entries = stages_.at(keys);
    origin_ = entries.front().moves;
    sweep_.clear();
    for (const Entry& entry : entries) origin_ = std::min(origin_, entry.moves);
    for (const Entry& entry : entries) {
      if (entry.moves - origin_ < never) sweep_.offer(entry.spot, entry.moves - origin_);
    }
    sweep_.spread(keys, [&](Node spot, std::int32_t distance) {
      const KeySet after = keys | network_.spots[spot].gives;
      if (origin_ + distance + bound_.from({&spot, 1}, after) > length_) return Then::turn_back;
      reach(spot, origin_ + distance);
      return after == keys ? Then::go_on : Then::turn_back;
    });
  }

  void explore(KeySet keys) {
    sweep(keys, [&](Node index, std::int64_t moves) {
      const Spot& spot = network_.spots[index];
      if (!within(spot.gives, keys)) {
        meter_.count_state();
        meter_.claim(bytes_per_entry);
        stages_[keys | spot.gives].push_back({index, moves});
      } else if (spot.finish != never && moves == length_ && within(network_.wanted, keys)) {
        add(fronts_[keys], moves, index, 1);
      }
    });
  }

  void retrace(KeySet keys, Front& front) {
    sweep(keys, [](Node, std::int64_t) {});
    std::map<Node, std::int64_t> entered;
    for (const Entry& entry : stages_.at(keys)) entered.emplace(entry.spot, entry.moves);
    while (!front.empty()) {
      meter_.tick();
      const auto farthest = front.extract(std::prev(front.end()));
      const auto [moves, spot] = farthest.key();
      const BigCount& ways = farthest.mapped();
      if (const auto entry = entered.find(spot); entry != entered.end() && entry->second == moves) {
        if (keys == 0) total_ = ways;
        if (keys != 0) add(fronts_[keys & ~network_.spots[spot].gives], moves, spot, ways);
      }
      for (const Arcs::Arc arc : reduced_.arcs.from(spot)) {
        if (sweep_.came_by(spot, arc, keys) && within(network_.spots[arc.to].gives, keys)) {
          add(front, moves - network_.links[arc.link].length, arc.to, ways);
        }
      }
      meter_.release(bytes_per_entry + ways.heap_bytes());
    }
  }

  void add(Front& front, std::int64_t moves, Node spot, const BigCount& ways) {
    const auto [place, is_new] = front.try_emplace({moves, spot});
    const std::size_t before = place->second.heap_bytes();
    place->second += ways;
    meter_.claim((is_new ? bytes_per_entry : 0) + place->second.heap_bytes() - before);
  }

  const Reduced& reduced_;
  const Network& network_ = reduced_.network;
  std::int64_t length_;
  Meter& meter_;
  Sweep sweep_{network_, reduced_.arcs, meter_};
  Bound bound_{reduced_, sweep_, meter_};
  /// The moves from which the current sweep measures.
  std::int64_t origin_ = 0;
  /// A set sorts after its subsets. A spot gives one key, so each entry comes from one stage.
  std::map<KeySet, std::vector<Entry>> stages_;
  std::map<KeySet, Front> fronts_;
  BigCount total_;
};

}  // namespace

BigCount count_walks(const Graph& graph, std::uint64_t length, Meter& meter) {
  Tally tally;
  const std::optional<Reduced> reduced = reduce(graph, Keep::every_walk, meter, tally);
  return reduced ? WalkCounter(*reduced, length, meter).run() : BigCount();
}

}  // namespace fewest::maze::graph
