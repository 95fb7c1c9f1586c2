// Which search suits a reduced puzzle. It never depends on the threads, so neither does a route.
#include <algorithm>
#include <numeric>

#include "fewest/budget.hpp"
#include "jugs/planes/faces.hpp"
#include "jugs/planes/kernel.hpp"
#include "jugs/ranking.hpp"
#include "jugs/search.hpp"
#include "jugs/symmetry.hpp"

namespace fewest::jugs {
namespace {

// Costs, in the time that the kernel takes over one word of one layer.
constexpr double cost_of_a_state = 16;
constexpr double cost_of_a_slab = 1500;

/// Hardly any puzzle is shallower, so the kernel is not begun for fewer.
constexpr double fewest_useful_layers = 20;
/// A hash table takes about this many bits for a state.
constexpr double max_ranks_a_state = 128;
/// The probe costs about as much as the first touch of every page of the bitmap.
constexpr double ranks_a_probed_state = 2048;
/// The search state by state hands over once it has spent this share of what the kernel needs for
/// the same depth. More would delay far goals, and less would delay those just past the handover.
constexpr double share_before_kernel = 0.25;
/// No machine has a bit for each of so many.
constexpr double max_ranks = 0x1p48;

struct Strategy {
  /// Whether a search state by state that has come so far should hand over to the kernel, which
  /// begins again from the start. A thin search never does, however deep it goes.
  bool favours_kernel(const Progress& progress) const {
    return progress.lower_bound < kernel_layers &&
           progress.states / (progress.lower_bound + 1) >= wide_layer;
  }

  /// A goal is often near, so a hash table of so many states is tried before the ranked bitmap.
  std::uint64_t probe_states = 0;
  /// The kernel waits until the layers have this many states on average.
  std::uint64_t wide_layer = 0;
  /// The bit-plane kernel is then given as many layers as cost what a whole search state by state
  /// would. The depth is not known beforehand; this way a wrong guess at most doubles the time.
  std::uint64_t kernel_layers = 0;
  /// For the search state by state, before the kernel and after it.
  Visited visited = Visited::hashed;
};

/// Moves keep to multiples of the capacities' gcd, but for each odd remainder in the start, which
/// can be in any jug or gone.
double rough_reachable_states(const Puzzle& puzzle) {
  Amount divisor = 0;
  for (const Amount capacity : puzzle.capacities) divisor = std::gcd(divisor, capacity);
  Amounts coarse = puzzle.capacities;
  for (Amount& capacity : coarse) capacity /= divisor;
  double states = rough_boundary_size(coarse);
  for (const Amount held : puzzle.start) {
    if (held % divisor != 0) states *= static_cast<double>(puzzle.size() + 1);
  }
  return std::min(states, rough_boundary_size(puzzle.capacities));
}

Strategy choose_strategy(const Puzzle& puzzle, const Symmetry& symmetry, const Options& options) {
  // Without a tap the states keep one total, and are too sparse to rank.
  if (!puzzle.tap || puzzle.size() < 2) return {};
  const double ranks = rough_boundary_size(puzzle.capacities);
  if (ranks > max_ranks || ranks / 8 > static_cast<double>(options.max_bytes) / 2) return {};
  const double states = rough_reachable_states(puzzle) / static_cast<double>(symmetry.order());

  Strategy strategy;
  const planes::PlaneSize plane = planes::rough_plane_size(puzzle.capacities);
  const double states_a_layer = (plane.words + cost_of_a_slab * plane.slabs) / cost_of_a_state;
  if (puzzle.size() > 2 && states >= fewest_useful_layers * states_a_layer) {
    strategy.wide_layer = static_cast<std::uint64_t>(share_before_kernel * states_a_layer);
    strategy.kernel_layers = static_cast<std::uint64_t>(states / states_a_layer);
  }
  if (ranks <= max_ranks_a_state * states && fits_in_a_word(puzzle)) {
    strategy.probe_states = static_cast<std::uint64_t>(ranks / ranks_a_probed_state);
    strategy.visited = Visited::ranked;
  }
  return strategy;
}

/// Searches a hash table of a few states. Gives nothing if the goal lies beyond them.
std::optional<Solution> search_near(const Puzzle& puzzle, const Goal& goal,
                                    const Strategy& strategy, Budget& budget) {
  Options options = budget.remaining();
  options.max_states = std::min(options.max_states, strategy.probe_states);
  options.threads = 1;
  Solution solution = search_moves(puzzle, goal, Visited::hashed, options);
  if (solution.stop != Stop::states) return solution;
  budget.prove(solution.length);
  return std::nullopt;
}

/// Searches state by state. Gives nothing once the kernel promises to be quicker, or when memory
/// runs out, since the kernel may need less.
std::optional<Solution> search_while_thin(const Puzzle& puzzle, const Goal& goal,
                                          const Strategy& strategy, Budget& budget) {
  Options options = budget.remaining();
  // One thread reports progress after the same steps on every machine, so the route is the same.
  options.threads = 1;
  bool is_wide = false;
  options.on_progress = [&, report = options.on_progress](const Progress& progress) {
    if (report && !report(progress)) return false;
    is_wide = strategy.favours_kernel(progress);
    return !is_wide;
  };
  Solution solution = search_moves(puzzle, goal, strategy.visited, options);
  if (solution.outcome != Outcome::stopped) return solution;
  if (!is_wide && solution.stop != Stop::bytes) return solution;
  budget.prove(solution.length);
  return std::nullopt;
}

}  // namespace

Solution fewest_moves(const Puzzle& puzzle, const Goal& goal, const Options& options) {
  Budget budget(options);
  const Strategy strategy =
      choose_strategy(puzzle, Symmetry::for_question(puzzle, {goal}), options);
  std::optional<Solution> solution;
  if (strategy.probe_states > 0) solution = search_near(puzzle, goal, strategy, budget);
  if (!solution && strategy.kernel_layers > 0) {
    solution = search_while_thin(puzzle, goal, strategy, budget);
    if (!solution) {
      solution = planes::solve(puzzle, goal, budget.remaining(), {strategy.kernel_layers});
    }
  }
  if (!solution) solution = search_moves(puzzle, goal, strategy.visited, budget.remaining());
  if (solution->outcome == Outcome::stopped) {
    solution->length = std::max(solution->length, budget.progress().lower_bound);
  }
  return *solution;
}

Exploration count_layers(const Puzzle& puzzle, const Options& options) {
  if (puzzle.size() == 2 && puzzle.tap) {
    // A layer of two jugs has a few states, so the list of layers is what runs out of memory.
    const Amount least_layers =
        puzzle.capacities[1] / std::gcd(puzzle.capacities[0], puzzle.capacities[1]);
    const auto most_bytes = std::min(options.max_bytes, static_cast<std::uint64_t>(max_ranks));
    if (least_layers > most_bytes / sizeof(std::uint64_t)) return {.stop = Stop::bytes};
  }
  const Budget budget(options);
  const Strategy strategy = choose_strategy(puzzle, Symmetry::of_start(puzzle), options);
  if (strategy.kernel_layers > 0) {
    if (auto found = planes::explore(puzzle, options, {strategy.kernel_layers})) return *found;
  }
  return search_layers(puzzle, strategy.visited, budget.remaining());
}

}  // namespace fewest::jugs
