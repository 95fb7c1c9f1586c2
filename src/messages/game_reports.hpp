// The catalogue for what the commands say of a game.
#pragma once

#include "messages/message.hpp"

namespace fewest::msg {

inline constexpr MessageId<0> is_a_game{"this is played by the rules of a PuzzleScript game",
                                        "PuzzleScript 게임의 규칙을 따르는 파일입니다"};
inline constexpr MessageId<0> use_game_command{"solve it with 'fewest game'",
                                               "'fewest game'으로 푸세요"};
inline constexpr MessageId<0> is_not_a_game{
    "this is no PuzzleScript game, which has headings such as OBJECTS and RULES",
    "PuzzleScript 게임이 아닙니다. 게임에는 OBJECTS, RULES 같은 제목이 있습니다"};
inline constexpr MessageId<0> use_maze_command{"solve a maze with 'fewest maze'",
                                               "미로는 'fewest maze'로 푸세요"};
inline constexpr MessageId<0> game_has_no_levels{"this game has no level",
                                                 "이 게임에는 레벨이 없습니다"};
inline constexpr MessageId<0> draw_a_level{"draw one under the heading LEVELS",
                                           "LEVELS 제목 아래에 레벨을 그리세요"};
inline constexpr MessageId<1> choose_game_level{
    "choose one with --level, from 1 to {0}; messages are not counted",
    "--level로 1부터 {0}까지 중에서 고르세요. 메시지는 세지 않습니다"};
inline constexpr MessageId<1> option_is_for_mazes{
    "{0} is for mazes, and this is a game with rules of its own",
    "{0} 옵션은 미로에 쓰는데, 이 파일은 자체 규칙이 있는 게임입니다"};

inline constexpr MessageId<1> moves_to_win{"{0} to win", "{0} 만에 클리어"};
inline constexpr MessageId<0> no_inputs_win{"No sequence of inputs wins.",
                                            "어떤 입력으로도 클리어할 수 없습니다."};
inline constexpr MessageId<0> game_has_no_goal{
    "The game has no win condition, and no rule with the command win.",
    "게임에 승리 조건도, win 명령이 있는 규칙도 없습니다."};
inline constexpr MessageId<1> level_numbered{"level {0}", "레벨 {0}"};
inline constexpr MessageId<0> level_is_refused{"refused", "거부됨"};
inline constexpr MessageId<1> at_least_moves{"at least {0}", "최소 {0}"};
inline constexpr MessageId<2> between_moves{"{0} to {1}", "{0}~{1}"};
inline constexpr MessageId<2> frame_of_moves{"moves {0}-{1}", "{0}-{1}번째"};
inline constexpr MessageId<2> fatal_input{"move {0}, {1}, leaves a board that can no longer be won",
                                          "{0}번째 이동({1}) 뒤에는 더 이상 클리어할 수 없습니다"};
inline constexpr MessageId<0> way_action{"action", "동작"};
inline constexpr MessageId<2> rule_at_line{"the rule at line {0}, {1}", "{0}행의 규칙 {1}"};
inline constexpr MessageId<1> shortest_win_never_fires{"the shortest win never fires {0}",
                                                       "최단 경로는 {0}{0:을/를} 쓰지 않습니다"};
inline constexpr MessageId<2> a_win_never_fires{"a win in {0} never fires {1}",
                                                "{0}짜리 풀이는 {1}{1:을/를} 쓰지 않습니다"};
inline constexpr MessageId<2> shortest_win_never_fires_many{
    "the shortest win never fires {0} rules, at lines {1}",
    "최단 경로는 규칙 {0}개({1}행)를 쓰지 않습니다"};

inline constexpr MessageId<2> game_is_titled{"{0} is a PuzzleScript game, {1}.",
                                             "{0}: PuzzleScript 게임 {1}."};
inline constexpr MessageId<0> game_without_title{"with no title", "(제목 없음)"};
inline constexpr MessageId<1> game_takes_inputs{"Its inputs are {0}.", "입력은 {0}입니다."};
inline constexpr MessageId<0> heading_layers{"Objects, by collision layer",
                                             "충돌 레이어별 오브젝트"};
inline constexpr MessageId<0> heading_rules{"Rules", "규칙"};
inline constexpr MessageId<0> heading_win_conditions{"Win conditions", "승리 조건"};
inline constexpr MessageId<4> heading_level{"{0^}, at line {1}: {2} columns and {3} rows",
                                            "{0}({1}행): 가로 {2}칸, 세로 {3}칸"};
inline constexpr MessageId<1> objects_that_decorate{
    "Mere decoration, which no win can tell from an empty place: {0}",
    "클리어에 영향이 없는 장식: {0}"};
inline constexpr MessageId<1> rule_that_decorates{"{0}  (decoration)", "{0}  (장식)"};
inline constexpr MessageId<1> rule_that_never_fires{"{0}  (never fires)", "{0}  (발동하지 않음)"};
inline constexpr MessageId<2> level_has_no_fewest{"It has no fewest moves. Line {0}: {1}",
                                                  "최소 이동 수가 없습니다. {0}행: {1}"};

}  // namespace fewest::msg
