// Each kind of State that the engine takes without further help.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "fewest/bfs.hpp"
#include "fewest/dijkstra.hpp"

namespace fewest::test {
namespace {

/// Crosses a board of 60 by 60 squares. `Code` turns a square into a state and back.
template <class Code>
struct Board : Code {
  using State = decltype(Code::state(0, 0));

  /// Without a default constructor or ==.
  struct Move {
    explicit Move(bool goes_down) : down(goes_down) {}
    bool down;
  };

  static State start() { return Code::state(0, 0); }
  static bool is_goal(const State& state) { return Code::square(state) == std::pair{59, 59}; }

  static void successors(const State& state, auto&& emit) {
    const auto [row, column] = Code::square(state);
    if (row < 59) emit(Move(true), Code::state(row + 1, column));
    if (column < 59) emit(Move(false), Code::state(row, column + 1));
  }
};

template <class T, class Field = int>
struct TwoFields {
  static T state(int row, int column) {
    return {static_cast<Field>(row), static_cast<Field>(column)};
  }

  static std::pair<int, int> square(const T& state) {
    const auto& [row, column] = state;
    return {static_cast<int>(row), static_cast<int>(column)};
  }
};

struct Unpadded {
  std::uint64_t row;
  std::uint64_t column;
};

struct BitFields {
  unsigned row : 7, column : 7;
};

/// It takes eight bytes, and its fields' types take more than sixteen.
struct WideBitFields {
  static constexpr std::uint64_t mask = 63;
  struct State {
    std::uint64_t row : 6, tag : 1, column : 6;
  };

  static State state(std::uint64_t row, std::uint64_t column) {
    return {row & mask, 1, column & mask};
  }
  static std::pair<int, int> square(State state) {
    return {static_cast<int>(state.row), static_cast<int>(state.column)};
  }
};

struct Padded {
  char row;
  int column;

  bool operator==(const Padded&) const = default;
};

struct PaddedWithHash : TwoFields<Padded, char> {
  static int hash(const Padded& state) { return state.row * 64 + state.column; }
};

struct Text {
  static std::string state(int row, int column) {
    return std::string(row, 'r') + std::string(column, 'c');
  }

  static std::pair<int, int> square(const std::string& text) {
    const auto rows = static_cast<int>(std::min(text.find('c'), text.size()));
    return {rows, static_cast<int>(text.size()) - rows};
  }
};

/// All of one length, or of many.
template <bool IsEven>
struct Words {
  static std::vector<std::uint64_t> state(int row, int column) {
    std::vector<std::uint64_t> words(IsEven ? 3 : 2 + row / 20, row);
    words.back() = column;
    return words;
  }

  static std::pair<int, int> square(const std::vector<std::uint64_t>& words) {
    return {static_cast<int>(words.front()), static_cast<int>(words.back())};
  }
};

struct Nested {
  using Rows = std::vector<std::tuple<char, int>>;

  static Rows state(int row, int column) { return {{'r', row}, {'c', column}}; }
  static std::pair<int, int> square(const Rows& rows) {
    return {std::get<1>(rows[0]), std::get<1>(rows[1])};
  }
};

template <class Code>
void expect_crosses(auto search) {
  const auto found = search(Board<Code>{});
  EXPECT_EQ(found.states, 3600U);
  ASSERT_EQ(found.path.size(), 118U);
  std::pair at{0, 0};
  for (const auto& [move, state] : found.path) {
    ++(move.down ? at.first : at.second);
    ASSERT_EQ(Code::square(state), at);
  }
}

constexpr auto by_bfs = [](const auto& problem) { return bfs(problem); };

TEST(States, MadeOfIntegersNeedNoHash) {
  expect_crosses<TwoFields<std::pair<char, int>, char>>(by_bfs);
  expect_crosses<TwoFields<std::array<std::uint8_t, 2>, std::uint8_t>>(by_bfs);
  expect_crosses<TwoFields<Unpadded, std::uint64_t>>(by_bfs);
}

TEST(States, MayHaveBitFields) {
  expect_crosses<TwoFields<BitFields, unsigned>>(by_bfs);
  expect_crosses<WideBitFields>(by_bfs);
}

TEST(States, MayOwnMemory) {
  expect_crosses<Nested>(by_bfs);
  expect_crosses<Text>(by_bfs);
  expect_crosses<Text>([](const auto& problem) { return dijkstra(problem); });
}

TEST(States, MayBeRunsOfWordsOfAnyLength) {
  expect_crosses<Words<true>>(by_bfs);
  expect_crosses<Words<false>>(by_bfs);
  expect_crosses<Words<false>>([](const auto& problem) { return dijkstra(problem); });
}

TEST(States, WithPaddingUseTheProblemsHash) { expect_crosses<PaddedWithHash>(by_bfs); }

}  // namespace
}  // namespace fewest::test
