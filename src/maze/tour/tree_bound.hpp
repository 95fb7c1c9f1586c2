// Held and Karp's lower bound on the tours of a subproblem, in which the start and the end have one
// edge each. The trees are grown over the few edges that the subproblem has left.
//
// Doors make a tour go to and fro, which no tree does by itself. So there are multipliers also for
// the cuts that the order of the keys makes every tour cross three times or more.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>

#include "maze/model/coverage.hpp"
#include "maze/tour/subproblem.hpp"

namespace fewest::maze::tour {

class TreeBound {
 public:
  TreeBound(const Problem& problem, Budget& budget) : problem_(problem), budget_(budget) {}

  /// Tunes the multipliers, and returns a length that no tour is below. It ends early
  /// once that is over `limit`.
  Length ascend(Subproblem& subproblem, Length limit, held_karp::Schedule schedule) {
    list_arcs(subproblem);
    for (Edge& edge : subproblem.edges) edge.usage = 0;
    int trees = 0;
    const auto grow_tree = [&]() -> std::optional<Length> {
      if (!grow(subproblem)) value_ = std::max<Length>(limit + 1, infinity) * scale;
      if (value_ > limit * scale) return std::nullopt;
      ++trees;
      for (const Node& node : std::span(tree_).subspan(1)) ++subproblem.edges[node.edge].usage;
      return is_tour() && crosses_every_cut() ? std::nullopt : std::optional(value_);
    };
    const std::size_t cities = problem_.size();
    const auto violation = [&](std::size_t index) {
      return index < cities ? tree_[index].excess : shortfalls_[index - cities];
    };
    held_karp::ascend(subproblem.multipliers, cities, (limit + 1) * scale, schedule, grow_tree,
                      violation);
    if (value_ <= limit * scale) {
      for (Edge& edge : subproblem.edges) edge.usage = edge.usage * scale / trees;
    }
    return (value_ + scale - 1) / scale;
  }

  // These are for after an ascent that did not get over its limit.

  /// The best tree, if it is a tour.
  std::optional<Tour> tour() const {
    if (!is_tour()) return std::nullopt;
    Tour cities(problem_.size(), budget_);
    for (City city = 0; city < problem_.size(); ++city) cities[tree_[city].depth] = city;
    return cities;
  }

  /// Removes each edge that lifts the bound over `limit` when it is put into the best tree, and
  /// fixes each that does so when it is taken out.
  void eliminate(Subproblem& subproblem, Length limit) {
    // An edge outside the tree can replace any free one on the tree's path between its ends.
    const Length slack = limit * scale - value_;
    Vector<Length>& replacements = keys_;
    std::fill(replacements.begin(), replacements.end(), unjoined);
    for (std::uint32_t index = 0; index < subproblem.edges.size(); ++index) {
      Edge& edge = subproblem.edges[index];
      if (tree_[edge.other].edge == index || (edge.one != 0 && tree_[edge.one].edge == index))
        continue;
      const Length weight = weights_[index];
      Length heaviest = joined;
      std::uint64_t passed = 0;
      for (City low = edge.one, high = edge.other; low != high; low = tree_[low].parent, ++passed) {
        if (tree_[low].depth < tree_[high].depth) std::swap(low, high);
        heaviest = std::max(heaviest, tree_[low].weight);
        replacements[low] = std::min(replacements[low], weight);
      }
      charge_steps(budget_, 1 + passed / 4);
      if (weight - heaviest <= slack) continue;
      edge.state = Edge::State::removed;
      hit("edge eliminated");
    }
    for (City city = 1; city < problem_.size(); ++city) {
      Edge& edge = subproblem.edges[tree_[city].edge];
      if (edge.is_fixed() || replacements[city] <= tree_[city].weight + slack) continue;
      edge.state = Edge::State::fixed;
      hit("edge forced");
    }
  }

  /// Replaces the cuts that have no rebate by those that the best tree crosses too seldom. False if
  /// there are none of those.
  bool separate(Subproblem& subproblem) {
    // The tree has one edge across the cut round each of its subtrees.
    Vector<std::uint8_t> is_inside(problem_.size(), budget_);
    bool has_new = false;
    std::size_t slot = 0;
    for (City top = 1; top < problem_.size(); ++top) {
      charge_steps(budget_, problem_.size() * 2);
      for (City city = 0; city < problem_.size(); ++city) {
        City above = city;
        while (tree_[above].depth > tree_[top].depth) above = tree_[above].parent;
        is_inside[city] = above == top;
      }
      const int crossings = problem_.least_crossings(is_inside);
      if (crossings < 3) continue;
      // These are the cuts that it is the same as.
      std::uint64_t same = ~std::uint64_t{0};
      for (City city = 0; city < problem_.size(); ++city)
        same &= is_inside[city] ? subproblem.sides[city] : ~subproblem.sides[city];
      if (same != 0) continue;
      while (slot < subproblem.crossings.size() && subproblem.rebate(slot) != 0) ++slot;
      if (slot == max_cuts) break;
      if (slot == subproblem.crossings.size()) {
        subproblem.crossings.emplace_back();
        subproblem.multipliers.emplace_back();
      }
      subproblem.crossings[slot] = crossings;
      for (City city = 0; city < problem_.size(); ++city) {
        subproblem.sides[city] = (subproblem.sides[city] & ~(std::uint64_t{1} << slot)) |
                                 std::uint64_t{is_inside[city]} << slot;
      }
      ++slot;
      hit("order cut");
      has_new = true;
    }
    return has_new;
  }

 private:
  static constexpr Length unjoined = std::numeric_limits<Length>::max();
  static constexpr Length joined = std::numeric_limits<Length>::min();
  /// Taken off its weight, this puts a fixed edge into every tree.
  static constexpr Length fixed_bonus = unjoined / 4;

  struct Arc {
    City to;
    std::uint32_t edge;
  };

  /// A city in the tree, which is rooted at the start.
  struct Node {
    City parent;
    City depth;
    /// Its degree, less that in a tour.
    int excess;
    /// The edge to the parent. A fixed one is lighter than all others.
    std::uint32_t edge;
    Length weight;
  };

  void list_arcs(const Subproblem& subproblem) {
    arcs_ = Digraph<Arc>(subproblem.size(), budget_, [&](auto&& add) {
      for (std::uint32_t index = 0; index < subproblem.edges.size(); ++index) {
        const Edge& edge = subproblem.edges[index];

        add(edge.one, Arc{edge.other, index});
        add(edge.other, Arc{edge.one, index});
      }
    });
  }

  void weigh_edges(const Subproblem& subproblem) {
    const Vector<Length>& multipliers = subproblem.multipliers;
    weights_.resize(subproblem.edges.size());
    for (std::size_t index = 0; index < weights_.size(); ++index) {
      const Edge& edge = subproblem.edges[index];
      weights_[index] = edge.cost * scale + multipliers[edge.one] + multipliers[edge.other] -
                        (edge.is_fixed() ? fixed_bonus : 0);
    }
    value_ = 0;
    for (City city = 0; city < problem_.size(); ++city)
      value_ -= subproblem.degree(city) * multipliers[city];
    shortfalls_ = subproblem.crossings;
    std::uint64_t with_rebate = 0;
    for (std::size_t cut = 0; cut < shortfalls_.size(); ++cut) {
      with_rebate |= std::uint64_t{subproblem.rebate(cut) != 0} << cut;
      value_ += shortfalls_[cut] * subproblem.rebate(cut);
    }
    if (with_rebate == 0) return;
    charge_steps(budget_, weights_.size() / 2);
    for (std::size_t index = 0; index < weights_.size(); ++index) {
      const std::uint64_t crossed = subproblem.cuts_crossed_by(subproblem.edges[index]);
      for (const unsigned cut : SetBits{crossed & with_rebate})
        weights_[index] -= subproblem.rebate(cut);
    }
  }

  /// Prim's algorithm. False if the edges do not join all cities.
  bool grow(const Subproblem& subproblem) {
    weigh_edges(subproblem);
    charge_steps(budget_, subproblem.size() * 2 + subproblem.edges.size() / 4);
    std::fill(keys_.begin(), keys_.end(), unjoined);
    tree_[0] = {.excess = -1};

    std::size_t waiting = 0;
    for (City city = 0, left = problem_.end(); left > 0; --left) {
      keys_[city] = joined;
      for (const Arc& arc : arcs_.from(city)) {
        const Length weight = weights_[arc.edge];
        const Length known = keys_[arc.to];
        frontier_[waiting] = arc.to;
        waiting += known == unjoined;
        tree_[arc.to].edge = weight < known ? arc.edge : tree_[arc.to].edge;
        keys_[arc.to] = std::min(weight, known);
      }
      if (waiting == 0) return false;
      std::size_t lightest = 0;
      Length least = unjoined;
      for (std::size_t index = 0; index < waiting; ++index) {
        const Length key = keys_[frontier_[index]];
        lightest = key < least ? index : lightest;
        least = std::min(key, least);
      }
      city = frontier_[lightest];
      frontier_[lightest] = frontier_[--waiting];
      Node& node = tree_[city];
      const Edge& edge = subproblem.edges[node.edge];
      node.parent = edge.opposite(city);
      node.depth = tree_[node.parent].depth + 1;
      node.excess = 1 - subproblem.degree(city);
      node.weight = least;
      ++tree_[node.parent].excess;
      value_ += least + (edge.is_fixed() ? fixed_bonus : 0);
      for (const unsigned cut : SetBits{subproblem.cuts_crossed_by(edge)}) --shortfalls_[cut];
    }
    return true;
  }

  bool is_tour() const { return tree_.back().depth == problem_.end(); }

  bool crosses_every_cut() const {
    return std::all_of(shortfalls_.begin(), shortfalls_.end(), [](int more) { return more <= 0; });
  }

  const Problem& problem_;
  Budget& budget_;
  Digraph<Arc> arcs_{budget_};
  /// By edge, with the multipliers.
  Vector<Length> weights_{budget_};
  /// By cut: how many more crossings it needs than the tree has.
  Vector<int> shortfalls_{budget_};
  Vector<Node> tree_{problem_.size(), budget_};
  /// The tree's bound, times `scale`.
  Length value_ = 0;
  Vector<City> frontier_{problem_.size(), budget_};
  Vector<Length> keys_{problem_.size(), budget_};
};

}  // namespace fewest::maze::tour
