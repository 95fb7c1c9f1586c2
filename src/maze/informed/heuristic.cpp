#include "maze/informed/heuristic.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <optional>
#include <utility>
#include <vector>

#include "maze/crates/matching.hpp"
#include "maze/informed/relax.hpp"

namespace fewest::maze::informed {
namespace {

/// A set of them is one word.
constexpr std::size_t max_targets = 64;

/// The bits that every win has, and that only key cells give.
std::vector<Bit> targets_of(const Rules& rules, KeySet wanted_in_full) {
  const Level& level = rules.level();
  const Items& items = rules.items();
  const KeySet given_otherwise =
      (level.keys_of(Tile::toggle) | level.held_keys()) & ~items.counted_keys();
  std::vector<Bit> targets;
  for (const Cell cell : rules.index().key_cells) {
    const KeySet key = only(key_of(level.grid[cell]));
    const Bit bit = items.at(cell).bit;
    const bool is_wanted = has_bit(items.goal_bits(), bit) || (wanted_in_full & key);
    const bool is_new = std::find(targets.begin(), targets.end(), bit) == targets.end();
    if (is_wanted && is_new && !(given_otherwise & key) && targets.size() < max_targets) {
      targets.push_back(bit);
    }
  }
  return targets;
}

/// Nothing unless it has the floor of every walker.
std::optional<crates::Warehouse> warehouse_for(const Rules& rules, KeySet wanted, Budget& budget) {
  std::optional<Level> sokoban = sokoban_of(rules, wanted);
  if (!sokoban) return std::nullopt;
  sokoban->starts.resize(1);
  std::optional<crates::Warehouse> warehouse = crates::warehouse_of(Rules(*sokoban), budget);
  for (const Cell start : rules.level().starts) {
    if (warehouse && std::count(warehouse->cells.begin(), warehouse->cells.end(), start) == 0)
      warehouse.reset();
  }
  return warehouse;
}

}  // namespace

/// The shortest way past the targets that are left, and on to the goal. A table holds it for every
/// set of a few targets that lie far apart. Where there are more, a spanning tree bounds it too.
class TourBound {
 public:
  TourBound(const RelaxedDistances& distances, Budget& budget)
      : distances_(distances),
        budget_(budget),
        between_(size_ * size_, infinity),
        to_goal_(size_, infinity) {
    for (std::size_t from = 0; from < size_; ++from) {
      for (const Vertex arrival : distances.arrivals(from)) {
        to_goal_[from] = std::min(to_goal_[from], distances.to_goal(arrival));
        for (std::size_t to = 0; to < size_; ++to) {
          between_[from * size_ + to] =
              std::min(between(from, to), distances.to_target(arrival, to));
        }
      }
    }
    choose_far_targets();
    fill_table();
  }

  /// For a lone walker. `left` has a bit for each target.
  Distance from(Vertex walker, std::uint64_t left) const {
    const bool needs_tree = size_ > in_table_.size() && left != 0;
    return std::max(by_table(walker, left), needs_tree ? by_tree(walker, left) : 0);
  }

 private:
  static constexpr std::size_t max_in_table = 16;
  using Row = std::array<Distance, max_in_table>;

  Distance between(std::size_t from, std::size_t to) const { return between_[from * size_ + to]; }
  Distance either_way(std::size_t one, std::size_t other) const {
    return std::min(between(one, other), between(other, one));
  }

  void choose_far_targets() {
    std::vector<Distance> remoteness = to_goal_;
    while (in_table_.size() < std::min(size_, max_in_table)) {
      const std::size_t farthest =
          std::max_element(remoteness.begin(), remoteness.end()) - remoteness.begin();
      in_table_.push_back(static_cast<std::uint8_t>(farthest));
      for (std::size_t other = 0; other < size_; ++other) {
        remoteness[other] = std::min(remoteness[other], either_way(farthest, other));
      }
      remoteness[farthest] = -1;
    }
  }

  void fill_table() {
    const std::size_t count = in_table_.size();
    std::array<Row, max_in_table> into{};
    tours_.resize(std::size_t{1} << count);
    for (std::size_t from = 0; from < count; ++from) {
      tours_[0][from] = to_goal_[in_table_[from]];
      for (std::size_t to = 0; to < count; ++to) {
        into[to][from] = between(in_table_[from], in_table_[to]);
      }
    }
    for (std::uint64_t set = 1; set < tours_.size(); ++set) {
      charge_steps(budget_, 1);
      Row least;
      least.fill(infinity);
      for (const unsigned first : SetBits{set}) {
        const Distance rest = tours_[set ^ std::uint64_t{1} << first][first];
        for (std::size_t from = 0; from < max_in_table; ++from) {
          least[from] = std::min(least[from], into[first][from] + rest);
        }
      }
      tours_[set] = least;
    }
  }

  Distance by_table(Vertex walker, std::uint64_t left) const {
    std::uint64_t set = 0;
    for (std::size_t index = 0; index < in_table_.size(); ++index) {
      set |= (left >> in_table_[index] & 1U) << index;
    }
    Distance least = set == 0 ? 0 : infinity;
    for (const unsigned first : SetBits{set}) {
      least = std::min(least, distances_.to_target(walker, in_table_[first]) +
                                  tours_[set ^ std::uint64_t{1} << first][first]);
    }
    return least;
  }

  Distance by_tree(Vertex walker, std::uint64_t left) const {
    std::array<TreeEdge, max_targets> edges{};
    std::size_t count = 0;
    Distance to_first = infinity;
    Distance from_last = infinity;
    for (const std::uint8_t target : SetBits{left}) {
      edges[count++].vertex = target;
      to_first = std::min(to_first, distances_.to_target(walker, target));
      from_last = std::min(from_last, to_goal_[target]);
    }
    charge_steps(budget_, count * count / 64);
    const std::span<TreeEdge> tree(edges.data() + 1, count - 1);
    spanning_tree(edges[0].vertex, tree,
                  [&](std::size_t one, std::size_t other) { return either_way(one, other); });
    Distance length = to_first + from_last;
    for (const TreeEdge& edge : tree) length = std::min(length + edge.weight, infinity);
    return length;
  }

  const RelaxedDistances& distances_;
  Budget& budget_;
  std::size_t size_ = distances_.targets().size();
  std::vector<Distance> between_;
  std::vector<Distance> to_goal_;
  std::vector<std::uint8_t> in_table_;
  /// By a set of `in_table_`, and then by the one from which the tour of that set begins.
  Vector<Row> tours_{budget_};
};

/// The matching bound, with the walk to the first crate and that from the last plate.
class PlateBound {
 public:
  /// `warehouse` is that of `sokoban_of` the rules.
  PlateBound(const Rules& rules, crates::Warehouse warehouse, const RelaxedDistances& distances,
             Budget& budget)
      : rules_(rules),
        warehouse_(std::move(warehouse)),
        matcher_(warehouse_, crates::forward, budget),
        squares_(rules.level().grid.size(), none, budget) {
    for (std::uint32_t square = 0; square < warehouse_.cells.size(); ++square) {
      if (warehouse_.cells[square] != 0) squares_[warehouse_.cells[square]] = square;
    }
    if (rules.level().starts.size() != 1) return;
    after_last_push_ = infinity;
    for (const crates::Square plate : warehouse_.plates) {
      for (const Direction side : directions) {
        const Cell beside = rules.level().grid.next_to(warehouse_.cells[plate], side);
        after_last_push_ = std::min(after_last_push_, distances.to_goal_from_cell(beside));
      }
    }
  }

  Distance from(ConstWords state) const {
    const auto stride = static_cast<int>(warehouse_.stride);
    const auto manhattan = [&](int one, int other) {
      return std::abs(one / stride - other / stride) + std::abs(one % stride - other % stride);
    };
    // A crate that has fallen is put on the wall after the first row, where it covers no plate.
    std::array<crates::Square, crates::max_crates> squares;
    squares.fill(static_cast<crates::Square>(stride - 1));
    std::size_t count = 0;
    Distance to_a_crate = infinity;
    for (const Cell crate : rules_.crates(state)) {
      if (squares_[crate] == none) continue;
      const crates::Square square = squares[count++] = static_cast<crates::Square>(squares_[crate]);
      for (std::size_t walker = 0; walker < rules_.level().starts.size(); ++walker) {
        const auto from = static_cast<int>(squares_[rules_.walker(state, walker)]);
        to_a_crate = std::min(to_a_crate, std::max(manhattan(from, square) - 1, 0));
      }
    }
    std::array<crates::Match, crates::max_crates> matching;
    const Distance pushes = matcher_.match({squares.data(), warehouse_.crates.size()}, matching);
    if (pushes >= crates::Matcher::unmatched) return infinity;
    return pushes == 0 ? 0 : to_a_crate + pushes + after_last_push_;
  }

 private:
  const Rules& rules_;
  crates::Warehouse warehouse_;
  crates::Matcher matcher_;
  /// By cell. `none` outside the warehouse.
  Vector<std::uint32_t> squares_;
  Distance after_last_push_ = 0;
};

Heuristic::Heuristic(const Rules& rules, Budget& budget)
    : rules_(rules),
      wanted_in_full_(keys_wanted_in_full(rules, budget)),
      distances_(rules, targets_of(rules, wanted_in_full_), budget) {
  if (rules.level().starts.size() == 1) tour_ = std::make_unique<TourBound>(distances_, budget);
  std::optional<crates::Warehouse> warehouse = warehouse_for(rules, wanted_in_full_, budget);
  if (warehouse && !warehouse->is_hopeless && !warehouse->plates.empty()) {
    plates_ = std::make_unique<PlateBound>(rules, std::move(*warehouse), distances_, budget);
  }
}

Heuristic::~Heuristic() = default;

Distance Heuristic::from(ConstWords state) const {
  const std::size_t walkers = rules_.level().starts.size();
  std::array<Vertex, max_walkers> vertices{};
  Distance bound = infinity;
  for (std::size_t walker = 0; walker < walkers; ++walker) {
    vertices[walker] = distances_.vertex_of(state, rules_.walker(state, walker));
    bound = std::min(bound, distances_.to_goal(vertices[walker]));
  }
  std::uint64_t left = 0;
  for (std::size_t target = 0; target < distances_.targets().size(); ++target) {
    if (has_bit(state, distances_.targets()[target])) continue;
    left |= std::uint64_t{1} << target;
    Distance nearest = infinity;
    for (std::size_t walker = 0; walker < walkers; ++walker) {
      nearest = std::min(nearest, distances_.to_target(vertices[walker], target));
    }
    bound = std::max(bound, nearest);
  }
  if (tour_) bound = std::max(bound, tour_->from(vertices[0], left));
  return plates_ && bound < infinity ? std::max(bound, plates_->from(state)) : bound;
}

}  // namespace fewest::maze::informed
