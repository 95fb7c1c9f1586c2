// A room is a set of spots that single, doorless moves connect. A doorway or a corridor has become
// a longer link by now, and so parts two rooms.
#include "maze/graph/rooms.hpp"

#include <bit>
#include <vector>

#include "maze/graph/sweep.hpp"

namespace fewest::maze::graph {
namespace {

/// The smallest room that is worth a look.
constexpr std::size_t least_room = 9;
constexpr std::uint64_t bytes_per_join = 3 * sizeof(History::Join);

class RoomBypass {
 public:
  RoomBypass(Network& network, History& history, Meter& meter)
      : network_(network),
        history_(history),
        meter_(meter),
        room_of_(network.spots.size(), none),
        is_port_(network.spots.size()) {
    KeySet keys = 0;
    for (const Spot& spot : network.spots) keys |= spot.gives;
    // Each port costs a sweep of the room, and the search would make about two for each key.
    most_ports_ = 8 + 2 * std::popcount(keys);
    for (const Node start : network.starts) is_port_[start] = true;
  }

  /// Returns the number of rooms that were bypassed.
  std::size_t run() {
    std::size_t count = 0;
    std::vector<bool> bypassed(network_.spots.size());
    for (Node first = 0; first < network_.spots.size(); ++first) {
      if (room_of_[first] != none || !find_room(first)) continue;
      for (const Node port : ports_) link_from(port);
      bypassed[first] = true;
      ++count;
    }
    if (count == 0) return 0;
    std::erase_if(network_.links, [&](const Link& link) {
      return stays_inside(link) && bypassed[room_of_[link.from]];
    });
    network_.links.insert(network_.links.end(), shortcuts_.begin(), shortcuts_.end());
    return count;
  }

 private:
  bool stays_inside(const Link& link) const {
    return link.needs == 0 && room_of_[link.from] == room_of_[link.to];
  }

  /// Names the room after `first`, and lists its ports. False if it is better left as it is.
  bool find_room(Node first) {
    members_.assign(1, first);
    room_of_[first] = first;
    for (std::size_t next = 0; next < members_.size(); ++next) {
      for (const Arcs::Arc arc : arcs_.from(members_[next])) {
        const Link& link = network_.links[arc.link];
        if (link.length != 1 || link.needs != 0 || room_of_[arc.to] != none) continue;
        room_of_[arc.to] = first;
        members_.push_back(arc.to);
      }
    }
    meter_.tick(members_.size());
    if (members_.size() < least_room) return false;
    ports_.clear();
    for (const Node spot : members_) {
      if (!network_.spots[spot].is_empty()) is_port_[spot] = true;
      for (const Arcs::Arc arc : arcs_.from(spot)) {
        if (!stays_inside(network_.links[arc.link])) is_port_[spot] = true;
      }
      if (is_port_[spot]) ports_.push_back(spot);
    }
    // So there are fewer new links than old ones.
    return ports_.size() <= most_ports_ && ports_.size() * ports_.size() <= members_.size();
  }

  void link_from(Node port) {
    sweep_.spread_from(port, 0, [&](Node spot, std::int32_t distance) {
      if (room_of_[spot] != room_of_[port]) return Then::turn_back;
      if (spot == port || !is_port_[spot]) return Then::go_on;
      if (spot > port) {
        shortcuts_.push_back(
            {spot, port, static_cast<std::uint32_t>(distance), way_back(spot, port)});
      }
      return Then::turn_back;
    });
  }

  /// Joins the links by which the sweep came from `port`.
  std::uint32_t way_back(Node from, Node port) {
    std::uint32_t way = none;
    for (Node at = from; at != port;) {
      const Arcs::Arc arc = sweep_.arc_back(at, 0, [&](Node before) {
        return before == port || (!is_port_[before] && room_of_[before] == room_of_[port]);
      });
      const std::uint32_t next = network_.links[arc.link].way;
      meter_.claim(bytes_per_join);
      way = way == none ? next : history_.join(network_.spots[from].origin, way, next);
      at = arc.to;
    }
    return way;
  }

  Network& network_;
  History& history_;
  Meter& meter_;
  Arcs arcs_{network_};
  Sweep sweep_{network_, arcs_, meter_};
  std::size_t most_ports_;
  std::vector<Node> room_of_;
  std::vector<bool> is_port_;
  std::vector<Node> members_;
  std::vector<Node> ports_;
  std::vector<Link> shortcuts_;
};

}  // namespace

bool bypass_rooms(Network& network, History& history, Meter& meter, Tally& tally) {
  std::size_t single_moves = 0;
  for (const Link& link : network.links) single_moves += link.length == 1;
  if (single_moves < least_room) return false;
  const std::size_t rooms = RoomBypass(network, history, meter).run();
  tally.rooms_bypassed += rooms;
  return rooms != 0;
}

}  // namespace fewest::maze::graph
