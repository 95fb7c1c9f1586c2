#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <cstdint>
#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "learner.hpp"

namespace learner {
namespace {

using Keys = std::uint32_t;

/// Inside a ring of '#', so that a step needs no bounds check.
struct Grid {
  explicit Grid(const std::vector<std::string>& rows, char wall = '#')
      : width(static_cast<int>(rows.front().size()) + 2), cells(width, '#') {
    for (const std::string& row : rows) cells += '#' + row + '#';
    cells.append(width, '#');
    std::replace(cells.begin(), cells.end(), wall, '#');
  }

  std::array<int, 4> steps() const { return {1, width, -1, -width}; }
  int find(char cell) const { return static_cast<int>(cells.find(cell)); }

  int width;
  std::string cells;
};

bool is_key(char cell) { return std::islower(cell) != 0; }
bool is_door(char cell) { return std::isupper(cell) != 0; }
Keys bit_of(char cell) { return Keys{1} << (std::tolower(cell) - 'a'); }

Keys keys_in(const Grid& grid) {
  Keys keys = 0;
  for (const char cell : grid.cells) keys |= is_key(cell) ? bit_of(cell) : 0;
  return keys;
}

std::vector<std::string> read_rows(int count = -1) {
  std::vector<std::string> rows;
  for (std::string row; count-- != 0 && std::cin >> row;) rows.push_back(row);
  return rows;
}

/// Breadth-first search over (cell, keys), to an exit or, if `exit` is 0, to all keys.
class Search {
 public:
  Search(Grid grid, char start, char exit) : grid_(std::move(grid)), start_(start), exit_(exit) {}

  int run() {
    misread();
    const Keys all = keys_in(grid_);
    const std::size_t most_queued = makes("short-queue") ? 2500 : SIZE_MAX;
    const int most_moves = makes("small-infinity") ? 9999 : INT32_MAX;
    const int first_move = makes("counts-cells") ? 1 : 0;
    const int mask = makes("char-distance") ? 255 : -1;
    for (offer({grid_.find(start_), 0, first_move});
         !queue_.empty() && queue_.size() < most_queued;) {
      const State state = stack_ ? queue_.back() : queue_.front();
      stack_ ? queue_.pop_back() : queue_.pop_front();
      const bool done = exit_ ? grid_.cells[state.cell] == exit_ : state.keys == all;
      if (done) return state.moves < most_moves ? state.moves & mask : -1;
      expand(state);
    }
    return -1;
  }

 private:
  struct State {
    int cell;
    Keys keys;
    int moves;
  };

  void misread() {
    std::string& cells = grid_.cells;
    if (makes("first-exit") || makes("last-exit")) {
      const std::size_t kept = makes("first-exit") ? cells.find(exit_) : cells.rfind(exit_);
      std::replace(cells.begin(), cells.end(), exit_, '.');
      if (kept != std::string::npos) cells[kept] = exit_;
    }
    if (makes("doors-open")) std::replace_if(cells.begin(), cells.end(), is_door, '.');
    if (makes("no-f")) std::replace(cells.begin(), cells.end(), 'f', '.');
    for (int cell = 0; cell < static_cast<int>(cells.size()); ++cell) {
      const bool lost = (makes("last-column") && cell % grid_.width == grid_.width - 2) ||
                        (makes("49-rows") && cell / grid_.width == 50);
      if (lost && cells[cell] != start_) cells[cell] = '#';
    }
  }

  void expand(State from) {
    const Keys own = from.keys;
    for (const int step : grid_.steps()) {
      State next{from.cell + step, shares_ ? shared_ : from.keys, from.moves + 1};
      char& there = grid_.cells[next.cell];
      if (there == '#' || (there == start_ && makes("start-is-wall"))) continue;
      if (is_door(there) && !pass_door(there, next.keys)) continue;
      if (is_door(there) && !(own & bit_of(there)) && makes("leaking-into-queue")) continue;
      const bool restarts = is_key(there) && !(next.keys & bit_of(there)) && makes("restart");
      if (is_key(there)) pick_up(there, next.keys);
      if (leaks_) from.keys = next.keys;
      if (restarts) queue_.clear();
      offer(next);
      if (restarts) return;
    }
  }

  static bool pass_door(char& door, Keys& keys) {
    if (!(keys & (makes("any-key") ? ~Keys{0} : bit_of(door)))) return false;
    if (makes("spent-keys")) keys &= ~bit_of(door);
    if (makes("erased-doors")) door = '.';
    return true;
  }

  void pick_up(char& key, Keys& keys) {
    if (makes("xor")) {
      keys ^= bit_of(key);
    } else {
      keys = makes("plus") ? (keys + bit_of(key)) % 1024 : keys | bit_of(key);
    }
    shared_ |= keys;
    if (makes("erased-keys")) key = '.';
  }

  void offer(State state) {
    Keys remembered = by_cell_ ? 0 : state.keys;
    if (by_count_) remembered = std::popcount(state.keys);
    if (five_keys_) remembered %= 32;
    if (by_larger_ || by_union_) {
      Keys& best = best_[state.cell];
      remembered = best = by_larger_ ? std::max(best, state.keys) : best | state.keys;
    }
    if (seen_.insert(std::uint64_t{remembered} << 16 | state.cell).second) queue_.push_back(state);
  }

  Grid grid_;
  char start_;
  char exit_;
  Keys shared_ = 0;
  std::deque<State> queue_;
  std::unordered_set<std::uint64_t> seen_;
  std::map<int, Keys> best_;
  bool stack_ = makes("stack");
  bool shares_ = makes("shared-keys");
  bool leaks_ = makes("leaking-keys") || makes("leaking-into-queue");
  bool by_cell_ = makes("visited-by-cell");
  bool by_count_ = makes("visited-by-count");
  bool by_larger_ = makes("visited-by-larger-mask");
  bool by_union_ = makes("visited-by-union");
  bool five_keys_ = makes("visited-for-five-keys");
};

/// The keys not yet held that a robot can walk to, each with its distance.
std::vector<std::pair<int, int>> keys_within_reach(const Grid& grid, int from, Keys keys) {
  struct Step {
    int cell, moves;
    bool barred;
  };
  const bool one_route = makes("one-route");
  std::vector<std::pair<int, int>> found;
  std::vector<char> seen(grid.cells.size());
  std::vector<Step> queue{{from, 0, false}};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    auto [cell, moves, barred] = queue[head];
    const char there = grid.cells[cell];
    if (there == '#' || std::exchange(seen[cell], 1)) continue;
    barred |= is_door(there) && !(keys & bit_of(there));
    if (barred && !one_route) continue;
    if (is_key(there) && !(keys & bit_of(there)) && !barred) found.emplace_back(cell, moves);
    for (const int step : grid.steps()) queue.push_back({cell + step, moves + 1, barred});
  }
  return found;
}

/// Dijkstra's search from key to key.
int collect_with_robots(const Grid& grid, const std::vector<int>& robots) {
  using State = std::pair<Keys, std::vector<int>>;
  const Keys all = keys_in(grid);
  std::set<State> done;
  for (std::multimap<int, State> open{{0, {0, robots}}}; !open.empty();) {
    const auto [moves, state] = *open.begin();
    open.erase(open.begin());
    if (state.first == all) return moves;
    if (!done.insert(state).second) continue;
    for (std::size_t robot = 0; robot < robots.size(); ++robot) {
      for (const auto& [cell, more] : keys_within_reach(grid, state.second[robot], state.first)) {
        State next{state.first | bit_of(grid.cells[cell]), state.second};
        next.second[robot] = cell;
        open.emplace(moves + more, next);
      }
    }
  }
  return -1;
}

int collect_with_four(Grid grid) {
  const int centre = grid.find('@');
  const int up = centre - grid.width;
  const int down = centre + grid.width;
  for (const int cell : {up, centre - 1, centre, centre + 1, down}) grid.cells[cell] = '#';
  return collect_with_robots(grid, {up - 1, up + 1, down - 1, down + 1});
}

/// Floods from outside again and again, until no key is new.
int steal(std::vector<std::string> rows, Keys keys) {
  for (std::string& row : rows) row.insert(0, ".").append(".");
  rows.insert(rows.begin(), std::string(rows.front().size(), '.'));
  rows.push_back(rows.front());
  const Grid grid(rows, '*');
  for (int round = 1;; ++round) {
    const Keys before = keys;
    int documents = 0;
    std::vector<char> seen(grid.cells.size());
    for (std::vector<int> todo{grid.width + 1}; !todo.empty();) {
      const int cell = todo.back();
      todo.pop_back();
      const char there = grid.cells[cell];
      if (there == '#' || (is_door(there) && !(keys & bit_of(there)))) continue;
      if (std::exchange(seen[cell], 1)) continue;
      if (is_key(there) && !(there == 'z' && makes("no-z"))) keys |= bit_of(there);
      documents += there == '$' ? 1 : 0;
      for (const int step : grid.steps()) todo.push_back(cell + step);
    }
    if (keys == before || (round == 3 && makes("three-rounds"))) return documents;
  }
}

void boj_9328() {
  int cases = 0, height = 0, width = 0;
  Keys keys = 0;
  for (std::cin >> cases; cases > 0 && std::cin >> height >> width; --cases) {
    const auto rows = read_rows(height);
    const std::string held = read_rows(1).front();
    if (!makes("no-reset")) keys = 0;
    for (const char key : held) keys |= is_key(key) && !makes("nothing-held") ? bit_of(key) : 0;
    std::cout << steal(rows, keys) << '\n';
  }
}

void hdu_1429() {
  for (int height = 0, width = 0, time = 0; std::cin >> height >> width >> time;) {
    const int moves = Search(Grid(read_rows(height), '*'), '@', '^').run();
    std::cout << (moves < time + (makes("lax-deadline") ? 1 : 0) ? moves : -1) << '\n';
    if (makes("one-case")) return;
  }
  if (makes("case-after-the-end")) std::cout << "-1\n";
}

void hdu_1885() {
  for (int height = 0, width = 0; std::cin >> height >> width && height > 0;) {
    Grid grid(read_rows(height));
    std::replace(grid.cells.begin(), grid.cells.end(), 'X', '1');
    const int moves = Search(grid, '*', '1').run();
    if (moves < 0) {
      std::cout << "The poor student is trapped!\n";
    } else {
      std::cout << "Escape possible in " << moves
                << (moves == 1 && makes("singular") ? " step.\n" : " steps.\n");
    }
  }
}

int one_maze(std::string_view problem) {
  if (problem == "boj-1194") {
    int height = 0, width = 0;
    std::cin >> height >> width;
    return Search(Grid(read_rows(makes("swapped-sides") ? width : height)), '0', '1').run();
  }
  const Grid grid(read_rows());
  if (problem == "aoc-2019-18b") return collect_with_four(grid);
  if (makes("one-route")) return collect_with_robots(grid, {grid.find('@')});
  return Search(grid, '@', 0).run();
}

}  // namespace

bool solve_maze_problem(std::string_view problem) {
  if (problem == "boj-9328") {
    boj_9328();
  } else if (problem == "hdu-1429") {
    hdu_1429();
  } else if (problem == "hdu-1885") {
    hdu_1885();
  } else if (problem == "boj-1194" || problem == "leetcode-864" || problem.starts_with("aoc")) {
    // Trailing spaces and CRLF are no fault.
    std::cout << one_maze(problem) << " \r\n";
  } else {
    return false;
  }
  return true;
}

}  // namespace learner
