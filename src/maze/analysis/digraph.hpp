// A directed graph that can be walked in both directions.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace fewest::maze::analysis {

using Node = std::uint32_t;
inline constexpr Node no_node = UINT32_MAX;

/// From, to.
using Arc = std::pair<Node, Node>;

class Digraph {
 public:
  Digraph() = default;
  /// Leaves out loops and repeats.
  Digraph(Node size, std::vector<Arc> arcs);

  /// Both ascend.
  std::span<const Node> after(Node node) const { return forward_.of(node); }
  std::span<const Node> before(Node node) const { return backward_.of(node); }
  bool has_arc(Node from, Node to) const;

  /// For each node, one that stands for all those to which it has a way there and back.
  std::vector<Node> strong_components() const;

 private:
  struct Lists {
    std::vector<std::uint32_t> starts;
    std::vector<Node> nodes;

    /// Keeps the order of the arcs within each list.
    void fill(Node size, const std::vector<Arc>& arcs, Node Arc::* owner, Node Arc::* member);
    std::span<const Node> of(Node node) const {
      return {nodes.data() + starts[node], starts[node + 1] - starts[node]};
    }
  };

  std::vector<Node> finishing_order() const;

  Node size_ = 0;
  Lists forward_, backward_;
};

}  // namespace fewest::maze::analysis
