#include "maze/graph/search.hpp"

#include <algorithm>
#include <array>
#include <type_traits>
#include <utility>

#include "fewest/astar.hpp"
#include "maze/model/coverage.hpp"

namespace fewest::maze::graph {
namespace {

struct MacroMove {
  std::uint32_t walker;
  Vertex to;
  /// Of a move that finishes, with what that adds.
  Distance length;
  bool finishes;
};

/// The moves from a state. This much does not depend on how many words a state has.
class MacroMoves {
 public:
  MacroMoves(const Reduction& reduction, bool seeks_win, bool edge_by_edge, Budget& budget)
      : reduction_(reduction),
        sites_(reduction.graph.sites),
        seeks_win_(seeks_win),
        edge_by_edge_(edge_by_edge),
        landmarks_(reduction.landmarks()),
        dijkstra_(sites_.size(), budget),
        moves_(budget) {}

  std::span<const MacroMove> from(std::uint32_t walker, Vertex source, ConstWords inventory) {
    moves_.clear();
    const bool may_finish = seeks_win_ && reduction_.may_finish(inventory);
    const auto arrive = [&](Vertex vertex, Distance length, Entry kind) {
      if (kind == Entry::event) moves_.push_back({walker, vertex, length, false});
      if (kind == Entry::free && may_finish && sites_[vertex].finish != infinity) {
        moves_.push_back({walker, vertex, length + sites_[vertex].finish, true});
      }
    };
    if (!edge_by_edge_) {
      explore(source, inventory, none, arrive);
      return moves_;
    }
    arrive(source, 0, Entry::free);
    for (const Arc& arc : reduction_.arcs.out().from(source)) {
      if (is_subset(arc.needs, inventory[0]) && entry(arc.to, inventory) != Entry::barred) {
        arrive(arc.to, arc.length, Entry::event);
      }
    }
    return moves_;
  }

  /// False if the vertex is no event.
  bool enter(Vertex vertex, Words inventory) const {
    if (entry(vertex, inventory) != Entry::event) return false;
    const Site& site = sites_[vertex];
    inventory[0] |= site.gives;
    if (site.item.bit != no_bit) set_bit(inventory, site.item.bit);
    saturate(inventory);
    return true;
  }

  /// The heuristic counts on the order of the landmarks, so only walking sets their bits.
  void saturate(Words inventory) const { reduction_.items.saturate(inventory, landmarks_); }

  void append_paths(const MacroMove& move, Vertex source, ConstWords inventory,
                    std::vector<History::Part>& parts) {
    explore(source, inventory, move.to, [](Vertex, Distance, Entry) {});
    const std::size_t first = parts.size();
    for (Vertex at = move.to; at != source;) {
      const ReducedEdge& edge = reduction_.graph.edges[dijkstra_.edge_into(at)];
      parts.push_back({static_cast<std::uint8_t>(move.walker), edge.path});
      at ^= edge.from ^ edge.to;
    }
    std::reverse(parts.begin() + static_cast<std::ptrdiff_t>(first), parts.end());
  }

 private:
  enum class Entry : std::uint8_t { barred, free, event };

  Entry entry(Vertex vertex, ConstWords inventory) const {
    const Site& site = sites_[vertex];
    if (site.is_pinned()) {
      if (reduction_.items.access(inventory, site.item) == Access::shut) return Entry::barred;
      const bool is_new = site.item.bit != no_bit && !has_bit(inventory, site.item.bit);
      if (is_new || site.is_stop) return Entry::event;
    }
    if (!is_subset(site.gives, inventory[0])) return Entry::event;
    const bool ends_play = !seeks_win_ && site.finish != infinity;
    return ends_play && reduction_.may_finish(inventory) ? Entry::barred : Entry::free;
  }

  void explore(Vertex source, ConstWords inventory, Vertex target, auto&& arrive) {
    dijkstra_.clear();
    dijkstra_.add_source(source);
    dijkstra_.run(reduction_.arcs.out(), opened_by(inventory[0]), [&](Vertex at, Distance length) {
      if (at == target) return Then::stop;
      const Entry kind = at == source ? Entry::free : entry(at, inventory);
      arrive(at, length, kind);
      return kind == Entry::free ? Then::expand : Then::skip;
    });
  }

  const Reduction& reduction_;
  const Vector<Site>& sites_;
  bool seeks_win_;
  bool edge_by_edge_;
  KeySet landmarks_;
  Dijkstra dijkstra_;
  Vector<MacroMove> moves_;
};

/// `Slots` is even and no less than the number of walkers, so that a State has no padding.
template <std::size_t InventoryWords, std::size_t Slots>
class EventProblem {
 public:
  using Move = MacroMove;

  struct State {
    std::array<std::uint64_t, InventoryWords> inventory;
    std::array<Vertex, Slots> walkers;
  };

  EventProblem(const Reduction& reduction, Objective& objective, MacroMoves& moves, Budget& budget)
      : reduction_(reduction), objective_(objective), moves_(moves), budget_(budget) {}

  State start() const {
    State state{{reduction_.items.held_at_start() | reduction_.graph.first_keys()}, {}};
    moves_.saturate(state.inventory);
    std::copy_n(reduction_.graph.starts.begin(), walkers_, state.walkers.begin());
    return state;
  }

  bool is_goal(const State& state) const {
    if (seeks_win_) return has_finished(state);
    return mover_under_way(state) == none && objective_.is_met(view_of(state));
  }

  std::optional<std::uint32_t> heuristic(State state) const {
    if (has_finished(state)) return 0;
    for (Vertex& vertex : state.walkers) vertex &= ~under_way;
    return objective_.estimate(view_of(state));
  }

  void successors(const State& state, auto&& emit) const {
    if (!seeks_win_ && is_won(state)) return;
    std::uint32_t chosen = mover_under_way(state);
    if (chosen == none && walkers_ > 1) chosen = objective_.only_mover(state.inventory[0]);
    for (std::uint32_t walker = 0; walker < walkers_; ++walker) {
      if (chosen != none && walker != chosen) continue;
      const Vertex source = state.walkers[walker] & ~under_way;
      for (const MacroMove& move : moves_.from(walker, source, state.inventory)) {
        charge_steps(budget_, 2);
        State next = move.finishes ? State{{}, {none}} : state;
        if (move.finishes || arrive(next, move)) {
          emit(move, next, static_cast<std::uint32_t>(move.length));
        }
      }
    }
  }

  Walk walk_of(const Result<State, Move>& found) const {
    if (found.path.empty()) return Walk{found.cost};
    std::vector<History::Part> parts;
    State state = start();
    for (const auto& [move, next] : found.path) {
      moves_.append_paths(move, state.walkers[move.walker] & ~under_way, state.inventory, parts);
      state = next;
    }
    const Site& last = reduction_.graph.sites[found.path.back().move.to];
    return Walk{found.cost, reduction_.history.unfold(parts, last.last_fold)};
  }

 private:
  /// Marks one of several walkers who has set out edge by edge, and has met no event yet.
  static constexpr Vertex under_way = Vertex{1} << 31;

  static bool has_finished(const State& state) { return state.walkers[0] == none; }

  EventState view_of(const State& state) const {
    return {state.inventory, {state.walkers.data(), walkers_}};
  }

  std::uint32_t mover_under_way(const State& state) const {
    for (std::uint32_t walker = 0; walker < walkers_; ++walker) {
      if (state.walkers[walker] & under_way) return walker;
    }
    return none;
  }

  bool is_won(const State& state) const {
    const auto finishes = [&](Vertex vertex) {
      return reduction_.graph.sites[vertex & ~under_way].finish != infinity;
    };
    return std::any_of(state.walkers.begin(), state.walkers.begin() + walkers_, finishes) &&
           reduction_.may_finish(state.inventory);
  }

  /// False if the objective does not permit it.
  bool arrive(State& state, const MacroMove& move) const {
    const bool is_event = moves_.enter(move.to, state.inventory);
    state.walkers[move.walker] = move.to | (is_event || walkers_ == 1 ? 0 : under_way);
    return seeks_win_ || !is_event || objective_.permits(move.to, view_of(state));
  }

  const Reduction& reduction_;
  Objective& objective_;
  MacroMoves& moves_;
  Budget& budget_;
  std::size_t walkers_ = reduction_.graph.starts.size();
  bool seeks_win_ = objective_.is_win();
};

template <class Problem>
class EventSearch final : public search::Solver {
 public:
  EventSearch(const Reduction& reduction, Objective& objective, bool edge_by_edge, bool keeps_walk,
              search::Bounds& bounds, const OnWalk& on_walk, Budget& budget)
      : moves_(reduction, objective.is_win(), edge_by_edge, budget),
        problem_(reduction, objective, moves_, budget),
        astar_(problem_, budget, {.keep_path = keeps_walk}),
        bounds_(bounds),
        on_walk_(on_walk),
        budget_(budget) {}

  search::Status advance(std::uint64_t steps) override {
    if (!search::advance_search(astar_, steps, stride, bounds_, budget_)) {
      return search::Status::running;
    }
    if (const auto result = astar_.result(); result.solved()) on_walk_(problem_.walk_of(result));
    return search::Status::settled;
  }

 private:
  /// A state can take thousands of steps to expand.
  static constexpr std::uint64_t stride = 8;

  MacroMoves moves_;
  Problem problem_;
  AStarSearch<Problem> astar_;
  search::Bounds& bounds_;
  const OnWalk& on_walk_;
  Budget& budget_;
};

}  // namespace

std::unique_ptr<LevelGraph> build_graph(const Rules& rules, const CellSet* stops,
                                        const Tuning& tuning, Budget& budget) {
  const LevelIndex& index = rules.index();
  std::uint64_t events = index.key_cells.size() + index.door_cells.size();
  if (stops != nullptr) events += index.exits.size() + stops->size();
  const bool links = tuning.builder == Builder::best
                         ? events <= 2 * tuning.max_macro_targets && !is_mostly_corridors(rules)
                         : tuning.builder == Builder::event_links;
  return links ? link_events(rules, stops, budget) : trace_corridors(rules, stops, budget);
}

std::unique_ptr<search::Solver> walk_search(const Reduction& reduction, Objective& objective,
                                            const Tuning& tuning, search::Bounds& bounds,
                                            const OnWalk& on_walk, Budget& budget) {
  const Vector<Site>& sites = reduction.graph.sites;
  const std::uint64_t targets = std::count_if(sites.begin(), sites.end(), [](const Site& site) {
    return site.gives != 0 || site.is_pinned();
  });
  const bool edge_by_edge = hit("edge by edge", targets > tuning.max_macro_targets);
  const auto make = [&](auto problem) -> std::unique_ptr<search::Solver> {
    return std::make_unique<EventSearch<typename decltype(problem)::type>>(
        reduction, objective, edge_by_edge, tuning.keeps_walk, bounds, on_walk, budget);
  };
  const std::size_t words = reduction.items.words();
  const bool has_two_slots = reduction.graph.starts.size() <= 2;
  if (words == 1 && has_two_slots) return make(std::type_identity<EventProblem<1, 2>>{});
  if (words <= 2) return make(std::type_identity<EventProblem<2, max_walkers>>{});
  return make(std::type_identity<EventProblem<max_inventory_words, max_walkers>>{});
}

}  // namespace fewest::maze::graph
