// States are the same exactly when their own == says so, or else when their parts are.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <cstring>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <queue>
#include <set>
#include <span>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>

#include "fewest/bfs.hpp"
#include "fewest/bidirectional_bfs.hpp"
#include "fewest/explore.hpp"

namespace fewest::test {
namespace {

/// Has make(value, variety) as its starts. Those of one value are equal, however they were made.
template <class S>
struct Samples {
  using State = S;
  static constexpr int values = 100;

  State (*make)(int value, int variety);

  void starts(auto&& emit) const {
    for (int sample = 0; sample < 3 * values; ++sample) emit(make(sample / 3, sample % 3));
  }
  static void successors(const State& /*state*/, auto&& /*emit*/) {}
};

/// Each value is one state, and has a hash of its own.
template <class State>
void expect_told_apart(State (*make)(int value, int variety)) {
  EXPECT_EQ(explore(Samples<State>{make}).states, 100U) << typeid(State).name();
  std::set<std::uint64_t> hashes;
  for (int value = 0; value < 100; ++value) hashes.insert(detail::hash_value(0, make(value, 0)));
  EXPECT_EQ(hashes.size(), 100U) << typeid(State).name();
}

/// The same text at another address for each variety.
std::string_view numeral(int value, int variety) {
  static std::array<std::array<std::string, 3>, 100> texts;
  return texts[value][variety] = std::to_string(value);
}

struct Cell {
  int row, column;
};

struct Walker {
  int row;
  bool has_broken;
  char facing;
  bool operator==(const Walker&) const = default;
};

TEST(Equality, OfAStructIsThatOfItsFieldsAndNotOfItsPadding) {
  expect_told_apart<Walker>([](int value, int variety) {
    Walker walker;
    std::memset(&walker, variety, sizeof walker);
    walker.row = value / 2, walker.has_broken = value % 2 != 0, walker.facing = 'N';
    return walker;
  });
  struct Digit {
    std::uint8_t low : 2, high : 2;
  };
  expect_told_apart<std::array<Digit, 2>>([](int value, int /*variety*/) {
    std::array<Digit, 2> digits{};
    for (Digit& digit : digits) {
      digit.low = value & 3, digit.high = value >> 2 & 3;
      value /= 16;
    }
    return digits;
  });
  struct Mixed {
    char grid[2][3];
    unsigned low : 3, high : 5;
    double weight;
    std::bitset<70> flags;
  };
  expect_told_apart<Mixed>([](int value, int variety) {
    const auto bits = static_cast<unsigned>(value);
    return Mixed{{{}, {0, 0, static_cast<char>(value % 2)}},
                 bits / 2 % 5,
                 1,
                 variety == 0 ? 0.0 : -0.0,
                 bits / 10};
  });
}

TEST(Equality, OfAViewIsThatOfWhatItShows) {
  struct Room {
    std::string_view name;
    bool operator==(const Room&) const = default;
  };
  expect_told_apart<Room>([](int value, int variety) { return Room{numeral(value, variety)}; });
  using Nested = std::array<std::pair<std::span<const char>, std::int64_t>, 1>;
  expect_told_apart<Nested>(
      [](int value, int variety) { return Nested{{{numeral(value, variety), 0}}}; });
}

TEST(Equality, OfAnUnorderedContainerIgnoresItsOrder) {
  struct Bag {
    std::unordered_set<int> items;
    std::unordered_map<int, Cell> places;
  };
  expect_told_apart<Bag>([](int value, int variety) {
    Bag bag;
    bag.items.reserve(static_cast<std::size_t>(variety) * 20);
    for (int turn = 0; turn < 7; ++turn) {
      const int item = (turn + 3 * variety) % 7;
      if ((value >> item & 1) != 0) bag.items.insert(item);
      bag.places[item] = {item, 0};
    }
    return bag;
  });
}

TEST(Equality, NeedsNoOperatorWithinStandardContainers) {
  using Deep = std::tuple<std::vector<Cell>, std::optional<Cell>, std::variant<int, Cell>,
                          std::map<int, std::deque<Walker>>>;
  expect_told_apart<Deep>([](int value, int /*variety*/) {
    Deep deep{std::vector<Cell>(static_cast<std::size_t>(value % 5)),
              {},
              {},
              {{1, {{value / 20, true, 'N'}}}}};
    if (value / 5 % 2 != 0) std::get<1>(deep) = Cell{};
    if (value / 10 % 2 != 0) std::get<2>(deep) = Cell{};
    return deep;
  });
  using Pegs = std::array<std::stack<int>, 3>;
  expect_told_apart<Pegs>([](int value, int /*variety*/) {
    Pegs pegs;
    for (int disc = 0; disc < 5; ++disc, value /= 3) pegs[value % 3].push(disc);
    return pegs;
  });
}

TEST(Equality, OfAPriorityQueueIgnoresHowItsElementsLie) {
  expect_told_apart<std::priority_queue<int>>([](int value, int variety) {
    std::priority_queue<int> heap;
    for (int turn = 0; turn < 7; ++turn) {
      if (const int item = (turn + 3 * variety) % 7; (value >> item & 1) != 0) heap.push(item);
    }
    return heap;
  });
}

TEST(Equality, IsNotAConversionToBool) {
  struct Valid {
    int value;
    operator bool() const { return value >= 0; }
  };
  expect_told_apart<Valid>([](int value, int /*variety*/) { return Valid{value}; });
  using Many = std::vector<Valid>;
  expect_told_apart<Many>([](int value, int /*variety*/) { return Many{{value}}; });
}

struct Tree {
  int label;
  std::vector<Tree> children;
};

TEST(Equality, ReachesThroughARecursiveType) {
  expect_told_apart<Tree>(
      [](int value, int /*variety*/) { return Tree{value % 10, {{value / 10, {}}}}; });
}

struct Counted {
  int at, steps;
  bool operator==(const Counted& other) const { return at == other.at; }
};

TEST(Equality, MayIgnoreAField) {
  expect_told_apart<Counted>([](int value, int variety) { return Counted{value, variety}; });
  using Two = std::pair<int, Counted>;
  expect_told_apart<Two>(
      [](int value, int variety) { return Two{value % 2, {value / 2, variety}}; });
  struct Trail {
    std::vector<int> board;
    std::string moves;
    // It reads past the end of an empty board, and is not const.
    bool operator==(const Trail& other) { return board[0] == other.board[0]; }
  };
  expect_told_apart<Trail>([](int value, int variety) {
    return Trail{{value}, std::string(static_cast<std::size_t>(variety), 'U')};
  });
}

TEST(Equality, ThatReadsAFieldOnlyAtTimesStillHasItHashed) {
  struct Few {
    int count;
    std::array<int, 4> items;
    bool operator==(const Few& other) const {
      return count == other.count &&
             std::equal(items.begin(), items.begin() + count, other.items.begin());
    }
  };
  expect_told_apart<Few>(
      [](int value, int /*variety*/) { return Few{value == 0 ? 0 : 1, {value}}; });
}

TEST(Equality, OfWhatCannotBeTakenApartIsThatOfItsBytes) {
  struct Derived : Cell {
    int keys;
  };
  expect_told_apart<Derived>(
      [](int value, int /*variety*/) { return Derived{{0, value % 2}, value / 2}; });
  struct Overlaid {
    int tag;
    union {
      int whole;
      char bytes[4];
    };
  };
  expect_told_apart<Overlaid>([](int value, int /*variety*/) { return Overlaid{0, {value}}; });
}

struct Piles {
  int left, right;
  bool operator==(const Piles& other) const {
    return std::minmax(left, right) == std::minmax(other.left, other.right);
  }
};

struct GrowingPiles {
  using State = Piles;

  static State start() { return {}; }
  static bool is_goal(Piles piles) { return piles == Piles{3, 9}; }
  static void successors(Piles piles, auto&& emit) {
    if (piles.left < 9) emit({piles.left + 1, piles.right});
    if (piles.right < 9) emit({piles.left, piles.right + 1});
  }
};

TEST(Equality, ThatIsASymmetryAsksForAHashWhereTheAnswerDependsOnIt) {
  EXPECT_THROW(explore(GrowingPiles{}), std::logic_error);
  EXPECT_EQ(bfs(GrowingPiles{}).length, 12U);
  struct WithHash : GrowingPiles {
    static int hash(Piles piles) { return piles.left * piles.right; }
  };
  EXPECT_EQ(explore(WithHash{}).states, 55U);
}

/// One move, whose ends are spelt at a different address each time.
template <class Name>
struct OneDoor {
  using State = Name;

  // NOLINTBEGIN(bugprone-suspicious-stringview-data-usage): each numeral ends in a null.
  static State start() { return {numeral(1, 0).data()}; }
  static void goals(auto&& emit) { emit({numeral(2, 0).data()}); }
  static void successors(State at, auto&& emit) {
    if (at == start()) emit({numeral(2, 1).data()});
  }
  static void predecessors(State at, auto&& emit) {
    if (at != start()) emit({numeral(1, 1).data()});
  }
  // NOLINTEND(bugprone-suspicious-stringview-data-usage)
};

TEST(Equality, NeverLetsTheTwoSidesOfASearchMissEachOther) {
  struct Viewed {
    std::string_view text;
    bool operator==(const Viewed&) const = default;
  };
  EXPECT_EQ(bidirectional_bfs(OneDoor<Viewed>{}).length, 1U);
  struct Name {
    const char* text;
    bool operator==(const Name& other) const { return std::strcmp(text, other.text) == 0; }
  };
  EXPECT_EQ(bidirectional_bfs(OneDoor<Name>{}).length, 1U);
}

}  // namespace
}  // namespace fewest::test
