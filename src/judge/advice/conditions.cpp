// The conditions on inputs by which programs are seen to fail, each with its lesson.
#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <numeric>
#include <utility>

#include "base/unicode.hpp"
#include "fewest/explore.hpp"
#include "input/text/lines.hpp"
#include "judge/advice/pattern.hpp"
#include "judge/builtin/catalog.hpp"
#include "judge/builtin/words.hpp"
#include "judge/mistakes/mistake.hpp"
#include "maze/model/rules.hpp"
#include "messages/advice.hpp"

namespace fewest::judge {
namespace {

/// Whether every shortest route comes to some cell later than another route can, or, `with_ties`,
/// at the same time as one that brings something else. A search that visits each cell once,
/// whatever the walker holds, can miss the answer only then.
template <class Space>
bool must_come_second(const Space& space, const auto& cell_of, bool with_ties) {
  using State = typename Space::State;
  struct Arrival {
    std::uint64_t depth;
    std::size_t states = 0;
  };
  std::map<std::uint32_t, Arrival> first;
  std::uint64_t length = unlimited;
  explore(space, [&](const State& state, std::uint64_t depth) {
    Arrival& arrival = first.try_emplace(cell_of(state), Arrival{depth}).first->second;
    arrival.states += arrival.depth == depth ? 1 : 0;
    if (space.is_goal(state)) length = std::min(length, depth);
  });
  if (length == unlimited) return false;

  // These are the states that routes reach if they always come first.
  std::vector<State> layer{space.start()};
  for (std::uint64_t depth = 1; depth <= length; ++depth) {
    std::vector<State> next_layer;
    const auto offer = [&](const auto& /*move*/, const State& next) {
      const Arrival arrival = first.at(cell_of(next));
      const bool is_tied = with_ties && arrival.states > 1 && !space.is_goal(next);
      if (arrival.depth != depth || is_tied) return;
      if (std::find(next_layer.begin(), next_layer.end(), next) == next_layer.end())
        next_layer.push_back(next);
    };
    for (const State& state : layer) space.successors(state, offer);
    layer = std::move(next_layer);
  }
  return std::none_of(layer.begin(), layer.end(),
                      [&](const State& state) { return space.is_goal(state); });
}

/// The round numbers and the sizes of integer types that `value` has just passed.
std::vector<std::uint64_t> marks_below(std::uint64_t value) {
  std::vector<std::uint64_t> marks{100, 128, 256, 1000, 10'000, 32'768, 50'000, 65'536, 100'000};
  std::erase_if(marks, [&](std::uint64_t mark) { return mark > value || mark * 10 < value; });
  std::reverse(marks.begin(), marks.end());
  return marks;
}

class ConditionLister {
 public:
  ConditionLister(const Problem& problem, const Test& failure)
      : problem_(problem), failure_(failure), failed_(failure.cases.front()) {}

  std::vector<Condition> list() && {
    if (problem_.answer_kind != AnswerKind::other) add_lengths();
    if (is_small(failure_) && problem_.maze) add_mazes(*problem_.maze);
    if (is_small(failure_) && problem_.crossing) add_crossings(*problem_.crossing);
    if (failed_.maze.size() > 0) add_shapes();
    add_numbers();
    if (&problem_ == &boj_1697) add_chases();
    if (&problem_ == &leetcode_365) add_totals();
    if (!is_small(failure_)) add_sizes();
    return std::move(conditions_);
  }

 private:
  void add(Message when, const std::function<bool(const Case&)>& holds, Message lesson = {},
           std::vector<ErrorKind> explains = {}) {
    conditions_.push_back({std::move(when),
                           [holds](const Test& test) { return holds(test.cases.front()); },
                           std::move(lesson), std::move(explains)});
  }

  /// The condition is that a change to the case changes its answer.
  void add_dependence(Message when, const std::function<void(Case&)>& change, Message lesson) {
    const auto holds = [&problem = problem_, change](const Test& test) {
      Case changed = test.cases.front();
      change(changed);
      return right_numbers(problem, changed) != numbers_in(test.expected);
    };
    conditions_.push_back({std::move(when), holds, std::move(lesson), {ErrorKind::misses_routes}});
  }

  void add_lengths() {
    conditions_.push_back({msg::when_no_way(),
                           [](const Test& test) { return numbers_in(test.expected).empty(); },
                           msg::lesson_no_way(),
                           {ErrorKind::constant, ErrorKind::crash}});
    const Numbers at_start{problem_.crossing && problem_.crossing->counts_cells ? 1U : 0U};
    conditions_.push_back({msg::when_start_is_goal(),
                           [=](const Test& test) { return numbers_in(test.expected) == at_start; },
                           msg::lesson_start_is_goal()});
  }

  void add_mazes(const MazeStyle& style) {
    using Objective = MazeStyle::Objective;
    if (style.objective == Objective::documents) {
      add_dependence(msg::when_held_keys_matter(), [](Case& test) { test.held.clear(); }, {});
      add_outer_walls();
    } else if (&problem_ != &aoc_2019_18b) {
      add_second_visits(style);
    }
    add_dependence(msg::when_door_needed(),
                   [](Case& test) {
                     std::replace_if(test.maze.cells.begin(), test.maze.cells.end(), is_door, '#');
                   },
                   {});
    add_dependence(msg::when_door_in_way(),
                   [](Case& test) {
                     std::replace_if(test.maze.cells.begin(), test.maze.cells.end(), is_door, '.');
                   },
                   {});
    if (style.objective == Objective::exit) {
      add(
          msg::when_several_exits(), [](const Case& test) { return test.maze.count('1') > 1; },
          msg::lesson_several_exits());
    }
    add(msg::when_key_twice(), [](const Case& test) {
      return std::any_of(test.maze.cells.begin(), test.maze.cells.end(),
                         [&](char cell) { return is_key(cell) && test.maze.count(cell) > 1; });
    });
    add(msg::when_several_keys(), [](const Case& test) {
      return std::count_if(alphabet.begin(), alphabet.end(),
                           [&](char key) { return test.maze.has(key); }) > 1;
    });
    for (int letter = 0; letter < style.letters(); ++letter) {
      add(
          msg::when_letter(style.keys[letter]),
          [=](const Case& test) {
            return test.maze.has(key_for(letter)) || test.maze.has(door_for(letter));
          },
          msg::lesson_letter());
    }
  }

  void add_second_visits(const MazeStyle& style) {
    const Message lesson = msg::lesson_second_visit();
    for (const bool with_ties : {false, true}) {
      const auto holds = [&style, with_ties](const Case& test) {
        const maze::Level level = level_of(test.maze, style.goal());
        const maze::Rules rules(level);
        return must_come_second(
            rules, [&](const auto& state) { return rules.walker(state, 0); }, with_ties);
      };
      add(with_ties ? msg::when_tied_with_keys() : msg::when_walking_back(), holds, lesson,
          {ErrorKind::misses_routes});
    }
  }

  void add_outer_walls() {
    const auto add_for = [&](Message item, bool (*is_it)(char)) {
      add(
          msg::when_in_outer_wall(std::move(item)),
          [=](const Case& test) {
            for (int cell = 0; cell < test.maze.size(); ++cell) {
              if (test.maze.on_edge(cell) && is_it(test.maze.cells[cell])) return true;
            }
            return false;
          },
          msg::lesson_outer_wall());
    };
    add_for(msg::edge_key(), is_key);
    add_for(msg::edge_door(), is_door);
    add_for(msg::edge_document(), [](char cell) { return cell == '1'; });
  }

  void add_crossings(const CrossingStyle& style) {
    if (style.power != Power::knight_jump) {
      conditions_.push_back({msg::when_route_turns_back(),
                             [&style](const Test& test) {
                               const CharGrid& grid = test.cases.front().maze;
                               return numbers_in(test.expected) >
                                      Numbers{*style.answer_for(grid.rows + grid.columns - 2)};
                             },
                             msg::lesson_turns_back(),
                             {ErrorKind::misses_routes}});
    }
    if (style.power == Power::none) return;
    const Message uses = style.power == Power::break_wall ? msg::walls_broken() : msg::jumps_made();
    for (const bool with_ties : {false, true}) {
      const auto holds = [&style, with_ties](const Case& test) {
        return must_come_second(
            style.crossing_of(test), [](const auto& state) { return state.cell; }, with_ties);
      };
      add(with_ties ? msg::when_tied_with_power(uses) : msg::when_saving_power(uses), holds,
          msg::lesson_save_power(uses), {ErrorKind::misses_routes});
    }
    const auto add_need = [&](Message when, bool of_all) {
      add(std::move(when), [&style, of_all](const Case& test) {
        const std::uint64_t allowed = style.uses_in(test);
        return allowed > 0 &&
               length_of(style.crossing_of(test)) !=
                   length_of(Crossing(test.maze, style.power, of_all ? allowed - 1 : 0));
      });
    };
    add_need(msg::when_power_needed(uses), false);
    add_need(msg::when_all_power_needed(uses), true);
    add(msg::when_power_unneeded(uses), [&style](const Case& test) {
      const Length length = length_of(style.crossing_of(test));
      return length && length == length_of(Crossing(test.maze, Power::none, 0));
    });
  }

  void add_shapes() {
    add(msg::when_one_line(),
        [](const Case& test) { return std::min(test.maze.rows, test.maze.columns) == 1; });
    const auto add_shape = [&](Message when, auto compare) {
      add(
          std::move(when),
          [=](const Case& test) { return compare(test.maze.rows, test.maze.columns); },
          msg::lesson_not_square());
      conditions_.back().explains_only_most = true;
    };
    add_shape(msg::when_not_square(), std::not_equal_to{});
    add_shape(msg::when_tall(), std::greater{});
    add_shape(msg::when_wide(), std::less{});
  }

  void add_numbers() {
    const std::vector<std::string_view> names = words_of(problem_.number_names);
    for (std::size_t index = 0; index < names.size(); ++index) {
      const std::uint64_t value = failed_.numbers[index];
      const auto has_value = [=](const Case& test) { return test.numbers[index] == value; };
      const Message when = msg::when_equal(names[index], value);
      Case larger = failed_;
      ++larger.numbers[index];
      if (value <= 1) add(when, has_value, msg::lesson_smallest());
      if (value >= 30 && value % 10 == 0 && !problem_.is_legal(larger))
        add(when, has_value, msg::lesson_largest());
    }
    for (std::size_t first = 0; first < names.size(); ++first) {
      for (std::size_t second = 0; second < names.size(); ++second) {
        if (first < second) {
          add(msg::when_same(names[first], names[second]),
              [=](const Case& test) { return test.numbers[first] == test.numbers[second]; });
        }
        add(msg::when_greater(names[first], names[second]),
            [=](const Case& test) { return test.numbers[first] > test.numbers[second]; });
      }
    }
    if (names.size() < 3) return;
    add(msg::when_shared_factor(names[0], names[1]),
        [](const Case& test) { return std::gcd(test.numbers[0], test.numbers[1]) > 1; });
  }

  void add_chases() {
    const auto holds = [&problem = problem_](const Test& test) {
      // Without passing K, the last move to an odd K is a step up.
      Case lower = test.cases.front();
      const auto [origin, target] = std::pair(lower.numbers[0], lower.numbers[1]--);
      return origin < target && target % 2 == 1 &&
             right_numbers(problem, lower).front() >= numbers_in(test.expected).front();
    };
    conditions_.push_back(
        {msg::when_overshoot(), holds, msg::lesson_overshoot(), {ErrorKind::misses_routes}});
  }

  void add_totals() {
    add(msg::when_greater("target", "x + y"),
        [](const Case& test) { return test.numbers[2] > test.numbers[0] + test.numbers[1]; });
    add(msg::when_same("target", "x + y"),
        [](const Case& test) { return test.numbers[2] == test.numbers[0] + test.numbers[1]; });
    add(msg::when_greater("target", "max(x, y)"), [](const Case& test) {
      return test.numbers[2] > std::max(test.numbers[0], test.numbers[1]);
    });
  }

  void add_sizes() {
    const Message largest = msg::lesson_largest();
    const int side = problem_.maze       ? problem_.maze->max_side
                     : problem_.crossing ? problem_.crossing->max_side
                                         : 0;
    if (side > 0) {
      add(
          msg::when_full_side(side),
          [=](const Case& test) { return std::max(test.maze.rows, test.maze.columns) == side; },
          largest);
    }
    const auto add_marks = [&](const Message& name,
                               const std::function<std::uint64_t(const Test&)>& size,
                               const Message& lesson) {
      for (const std::uint64_t mark : marks_below(size(failure_))) {
        conditions_.push_back({msg::when_at_least(name, mark),
                               [=](const Test& test) { return size(test) >= mark; }, lesson});
      }
    };
    const Message too_small = msg::lesson_large();
    add_marks(
        msg::the_right_answer(),
        [](const Test& test) {
          const Numbers answer = numbers_in(test.expected);
          return answer.empty() ? 0 : answer.front();
        },
        too_small);
    add_marks(
        msg::the_number_of_cells(),
        [](const Test& test) { return test.cases.front().maze.cells.size(); }, too_small);
    const std::vector<std::string_view> names = words_of(problem_.number_names);
    for (std::size_t index = 0; index < names.size(); ++index) {
      add_marks(
          names[index], [=](const Test& test) { return test.cases.front().numbers[index]; },
          too_small);
    }
  }

  const Problem& problem_;
  const Test& failure_;
  const Case& failed_;
  std::vector<Condition> conditions_;
};

/// Of a problem from a folder, only the right answers are understood.
std::vector<Condition> answer_conditions(const Test& failure) {
  std::vector<Condition> conditions{{msg::when_past_32_bits(),
                                     [](const Test& test) {
                                       const Numbers numbers = numbers_in(test.expected);
                                       return std::any_of(
                                           numbers.begin(), numbers.end(),
                                           [](std::uint64_t number) { return number >> 31 != 0; });
                                     },
                                     msg::lesson_overflow()}};
  const std::string answer(input::trimmed(failure.expected));
  if (words_of(answer).size() == 1) {
    conditions.push_back(
        {msg::when_equal(msg::the_right_answer(), excerpt(answer)),
         [=](const Test& test) { return input::trimmed(test.expected) == answer; }});
  }
  return conditions;
}

}  // namespace

std::vector<Condition> conditions_for(const TestSuite& suite, const Test& failure) {
  if (suite.built_in() == nullptr) return answer_conditions(failure);
  return ConditionLister(*suite.built_in(), failure).list();
}

}  // namespace fewest::judge
