#include <array>

#include "judge/builtin/catalog.hpp"
#include "judge/builtin/generate/mazes.hpp"
#include "judge/builtin/reading.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

constexpr MazeStyle style{
    .max_side = 50, .keys = "abcdef", .start = '0', .exit = '1', .min_exits = 1};

constexpr auto samples = std::to_array<std::string_view>({"f0.F..1", "c.0.C.C.C.1", "0c/d./CE/1."});

}  // namespace

constinit const Problem boj_1194{
    .id = "boj-1194",
    .title = "Baekjoon 1194: the way out, with six keys",
    .reads = &msg::reads_boj_1194,
    .prints = &msg::prints_boj_1194,
    .limits = {2, 128 * megabyte},
    .maze = &style,
    .samples = samples,
    .answer =
        [](const input::Source& source, JudgeContext& context) {
          return Output{length_line(context.solve(read_whole_maze(source, style, context)))};
        },
    .is_legal = [](const Case& test) { return style.allows(test.maze); },
    .generate = [](const CaseRequest& request) { return random_maze(style, request); },
    .write = [](const Input& input) { return style.sized_text(input.front()); },
};

}  // namespace fewest::judge
