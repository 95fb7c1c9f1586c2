// The catalogue for recorded solutions and their replay.
#pragma once

#include "messages/message.hpp"

namespace fewest::msg {

inline constexpr MessageId<0> replay_needs_moves{"a file and its moves are needed",
                                                 "파일과 이동 순서가 필요합니다"};
inline constexpr MessageId<0> both_from_standard_input{
    "the level and the moves cannot both come from standard input",
    "레벨과 이동 순서를 둘 다 표준 입력에서 읽을 수는 없습니다"};
inline constexpr MessageId<1> not_a_move{"{0} is no move here",
                                         "{0}{0:은/는} 여기서 쓸 수 있는 이동이 아닙니다"};
inline constexpr MessageId<1> write_moves{
    "write {0}, each with a count before it if need be, as in 3R",
    "{0} 중 하나를 적고, 반복은 3R처럼 적으세요"};
inline constexpr MessageId<0> moves_end_early{"the moves end after a count, or inside a bracket",
                                              "이동 순서가 횟수 뒤나 괄호 안에서 끝납니다"};
inline constexpr MessageId<1> too_many_moves{"there are more than {0} moves",
                                             "이동이 {0}번을 넘습니다"};
inline constexpr MessageId<0> no_such_walker{"the level has no such walker",
                                             "그런 번호의 말이 없습니다"};
inline constexpr MessageId<1> name_a_walker{"write @0 to @{0}", "@0부터 @{0}까지 중에서 적으세요"};

inline constexpr MessageId<1> replay_wins{"The moves win, in {0}", "{0} 만에 클리어합니다"};
inline constexpr MessageId<2> replay_wins_early{
    "The moves win, in {0}; {1} more {1:was/were} not played",
    "{0} 만에 클리어합니다. 나머지 {1}번은 두지 않았습니다"};
inline constexpr MessageId<1> replay_does_not_win{"The level is not won after {0}",
                                                  "{0} 뒤에도 클리어하지 못합니다"};
inline constexpr MessageId<1> replay_never_settles{
    "The level is not won: the rules never come to rest after {0}",
    "클리어하지 못합니다. {0} 뒤에 규칙이 끝없이 반복됩니다"};
inline constexpr MessageId<4> replay_is_barred{
    "The level is not won: move {0}, {1} from {2}, is barred, as {3}",
    "클리어하지 못합니다. {0}번째 이동({2}에서 {1})이 막혀 있습니다: {3}"};
inline constexpr MessageId<1> barred_by{"{0} is in the way", "{0}{0:이/가} 가로막고 있습니다"};
inline constexpr MessageId<0> barred_by_edge{"the grid ends there", "격자의 끝입니다"};
inline constexpr MessageId<0> barred_by_arrow{"a one-way points another way",
                                              "일방통행의 방향과 다릅니다"};
inline constexpr MessageId<1> barred_by_door{"{0} is shut", "{0}{0:이/가} 잠겨 있습니다"};
inline constexpr MessageId<0> barred_by_crate{"the crate cannot move that way",
                                              "상자를 그쪽으로 밀 수 없습니다"};
inline constexpr MessageId<0> barred_further_on{
    "the slide or the teleport would end in a hole or on a crate",
    "미끄러지거나 순간이동한 곳에 구멍이나 상자가 있습니다"};

}  // namespace fewest::msg
