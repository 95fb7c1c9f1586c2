// Explores up to eight water jugs on many processes, or finds the fewest moves to an amount:
//
//   mpirun -n 4 mpi_jugs 97 101 103 107
//   mpirun -n 4 mpi_jugs 3 5 --any 4
#include <algorithm>
#include <charconv>
#include <cstdint>
#include <fewest/mpi.hpp>
#include <iostream>
#include <optional>
#include <string_view>
#include <vector>

namespace {

struct Jugs {
  using State = std::uint64_t;  // a byte for each jug
  using Move = const char*;

  std::vector<State> capacities;
  std::optional<State> wanted;

  static State in(State state, std::size_t jug) { return state >> 8 * jug & 255; }

  State start() const { return 0; }

  bool is_goal(State state) const {
    for (std::size_t jug = 0; jug < capacities.size(); ++jug) {
      if (in(state, jug) == wanted) return true;
    }
    return false;
  }

  void successors(State state, auto&& emit) const {
    for (std::size_t from = 0; from < capacities.size(); ++from) {
      const State held = in(state, from);
      if (held < capacities[from]) emit("fill", state + ((capacities[from] - held) << 8 * from));
      if (held == 0) continue;
      emit("empty", state - (held << 8 * from));
      for (std::size_t to = 0; to < capacities.size(); ++to) {
        const State poured = std::min(held, capacities[to] - in(state, to));
        if (to != from && poured != 0)
          emit("pour", state - (poured << 8 * from) + (poured << 8 * to));
      }
    }
  }
};

std::optional<Jugs> parse(const std::vector<std::string_view>& words) {
  Jugs jugs;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool is_wanted = words[at] == "--any" && at + 2 == words.size();
    const std::string_view word = words[is_wanted ? ++at : at];
    std::uint8_t litres = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), litres);
    if (error != std::errc{} || end != word.data() + word.size()) return std::nullopt;
    if (is_wanted) {
      jugs.wanted = litres;
    } else {
      jugs.capacities.push_back(litres);
    }
  }
  if (jugs.capacities.empty() || jugs.capacities.size() > 8) return std::nullopt;
  return jugs;
}

int explore(const Jugs& jugs, std::ostream& out) {
  const auto found = fewest::mpi::explore(jugs, MPI_COMM_WORLD);
  if (!found.complete()) out << "out of memory after ";
  out << found.states << " states, depth " << found.depth() << ", " << found.bytes_sent
      << " bytes sent\n";
  return found.complete() ? 0 : 3;
}

int solve(const Jugs& jugs, std::ostream& out) {
  const auto found = fewest::mpi::bfs(jugs, MPI_COMM_WORLD);
  if (!found.solved()) {
    out << (found.outcome == fewest::Outcome::stopped ? "out of memory\n" : "unsolvable\n");
    return found.outcome == fewest::Outcome::stopped ? 3 : 1;
  }
  for (const auto& [move, state] : found.path) {
    out << move << ':';
    for (std::size_t jug = 0; jug < jugs.capacities.size(); ++jug)
      out << ' ' << Jugs::in(state, jug);
    out << '\n';
  }
  out << found.length << " moves\n";
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  MPI_Init(&argc, &argv);
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  // Every process gets the answer, and the first prints it.
  std::ostream out(rank == 0 ? std::cout.rdbuf() : nullptr);
  int status = 2;
  if (const std::optional<Jugs> jugs = parse({argv + 1, argv + argc})) {
    status = jugs->wanted ? solve(*jugs, out) : explore(*jugs, out);
  } else if (rank == 0) {
    std::cerr
        << "usage: mpi_jugs CAPACITY... [--any LITRES], with 1 to 8 jugs of up to 255 litres\n";
  }
  out.flush();
  MPI_Finalize();
  return status;
}
