#include <array>

#include "judge/builtin/catalog.hpp"
#include "judge/builtin/generate/mazes.hpp"
#include "judge/builtin/reading.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

constexpr MazeStyle style{.objective = MazeStyle::Objective::all_keys,
                          .max_side = 30,
                          .keys = "abcdef",
                          .every_key_has_a_door = true};

constexpr auto samples = std::to_array<std::string_view>({"0Aa", "0Aa/...", "fEdCbA0aBcDeF"});

constexpr Signature all_keys_path{"shortestPathAllKeys", Signature::Parameters::strings};

}  // namespace

constinit const Problem leetcode_864{
    .id = "leetcode-864",
    .slug = "shortest-path-to-get-all-keys",
    .title = "LeetCode 864: the shortest path to all keys",
    .reads = &msg::reads_leetcode_864,
    .prints = &msg::prints_leetcode_864,
    .limits = {2, 256 * megabyte},
    .maze = &style,
    .function = &all_keys_path,
    .samples = samples,
    .answer =
        [](const input::Source& source, JudgeContext& context) {
          return Output{length_line(context.solve(read_whole_maze(source, style, context)))};
        },
    .is_legal = [](const Case& test) { return style.allows(test.maze); },
    .generate = [](const CaseRequest& request) { return random_maze(style, request); },
    .write = [](const Input& input) { return style.rows_text(input.front().maze); },
};

}  // namespace fewest::judge
