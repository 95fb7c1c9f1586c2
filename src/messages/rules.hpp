// The catalogue for reading conditions, the roles that use them, Sokoban files and joined maps.
#pragma once

#include "messages/message.hpp"

namespace fewest::msg {

inline constexpr MessageId<2> the_condition{"the condition {0} {1}", "조건 {0}: {1}"};
inline constexpr MessageId<1> ends_without{"ends where {0} should follow",
                                           "끝에 {0}{0:이/가} 빠졌습니다"};
inline constexpr MessageId<2> has_in_place_of{"has {0} where {1} should stand",
                                              "{1}{1:이/가} 올 자리에 {0}{0:이/가} 있습니다"};
inline constexpr MessageId<0> and_or_or{"'and' or 'or'", "'and'나 'or'"};
inline constexpr MessageId<0> a_name{"a name", "이름"};
inline constexpr MessageId<0> closing_quote{"a closing quote", "닫는 따옴표"};
inline constexpr MessageId<0> write_a_condition{
    "write, say, 'red', 'all gem' or '3 gem and (red or not lamp)'",
    "'red', 'all gem', '3 gem and (red or not lamp)'처럼 적으세요"};
inline constexpr MessageId<1> has_too_many_words{"has more than {0} words",
                                                 "낱말이 {0}개를 넘습니다"};
inline constexpr MessageId<1> is_too_deep{"is nested more than {0} deep",
                                          "{0}겹보다 깊게 겹쳐 있습니다"};
inline constexpr MessageId<0> simplify_it{"simplify it", "간단하게 줄이세요"};
inline constexpr MessageId<1> has_large_count{"has a number past the limit of {0}",
                                              "한도인 {0}보다 큰 수가 있습니다"};
inline constexpr MessageId<0> exit_in_a_door{"asks for 'exit', which only a goal can",
                                             "'exit'는 목표에만 쓸 수 있습니다"};
inline constexpr MessageId<0> move_to_goal{
    "move it to the goal, or put it in quotes if it is a key's name",
    "목표로 옮기거나, 열쇠 이름이라면 따옴표로 묶으세요"};

inline constexpr MessageId<1> unknown_name{"no key, switch or plate is called {0}",
                                           "이름이 {0}인 열쇠나 스위치, 발판이 없습니다"};
inline constexpr MessageId<1> absent_name{
    "nothing in this level is called {0}, so it is taken to have none",
    "이 레벨에는 이름이 {0}인 것이 없어 하나도 없는 것으로 봅니다"};
inline constexpr MessageId<1> nearest_name{"the nearest name is {0}",
                                           "가장 비슷한 이름은 {0}입니다"};
inline constexpr MessageId<0> give_the_name{"give the name in a rule, as in key:red",
                                            "key:red처럼 규칙에서 이름을 붙이세요"};
inline constexpr MessageId<2> name_past_limit{"the name {0} is past the limit of {1} names",
                                              "{0} 때문에 이름이 한도인 {1}개를 넘습니다"};
inline constexpr MessageId<1> too_many_rule_cells{
    "the level has more than {0} crates, plates, switches, drops and doors with a condition",
    "상자, 발판, 스위치, 떨어뜨리는 칸, 조건이 붙은 문이 {0}개를 넘습니다"};

inline constexpr MessageId<0> needs_is_for_doors{
    "'needs' is for a door that has no other condition",
    "'needs'는 다른 조건이 없는 문에만 씁니다"};
inline constexpr MessageId<0> write_door_or_goal{
    "write role = \"door\", with no name or link; what an exit needs goes in the goal",
    "이름이나 link 없이 role = \"door\"로 적고, 출구의 조건은 goal에 적으세요"};
inline constexpr MessageId<0> drops_is_for_floors{"'drops' is for a floor or a key",
                                                  "'drops'는 바닥이나 열쇠에만 씁니다"};
inline constexpr MessageId<0> needs_nothing{"this does not say what the door needs",
                                            "문에 무엇이 필요한지 적혀 있지 않습니다"};
inline constexpr MessageId<0> write_a_need{"write, say, 'needs:3 gem'",
                                           "'needs:3 gem'처럼 적으세요"};
inline constexpr MessageId<1> bad_placeholder{"the braces in {0} stand for nothing",
                                              "{0}의 중괄호가 가리키는 것이 없습니다"};
inline constexpr MessageId<1> placeholder_is_a_list{
    "the property {0} holds a list, where one value is needed",
    "값이 하나여야 하는데 {0} 속성은 목록입니다"};
inline constexpr MessageId<0> let_it_stand_alone{
    "give it one value, or write it alone in its quotes",
    "값을 하나만 주거나, 따옴표 안에 그것만 적으세요"};
inline constexpr MessageId<0> write_a_placeholder{
    "in a rule for an editor's things, write {{count}} for the property count, or {{*}} for what a "
    "selector has in braces",
    "편집기 파일의 규칙에서 count 속성은 {{count}}로, 선택자의 중괄호 부분은 {{*}}로 적으세요"};

inline constexpr MessageId<1> no_such_format{"there is no format {0}", "{0} 형식은 없습니다"};
inline constexpr MessageId<2> a_sokoban_level{"Sokoban level {0} of {1}",
                                              "소코반 레벨 {1}개 중 {0}번"};
inline constexpr MessageId<0> sokoban_notation{
    "write rows of # @ + $ * . with space, - or _ for floor, and begin a comment with ;",
    "줄은 # @ + $ * . 로, 바닥은 공백이나 -, _로 적고, 주석은 ;로 시작하세요"};
inline constexpr MessageId<1> if_it_is_sokoban{
    "for Sokoban, give a text file the ending .xsb, and JSON or source code the legend of "
    "docs/packs.md; otherwise give each character its role, {0}",
    "소코반이라면 텍스트 파일은 확장자를 .xsb로 바꾸고, JSON이나 소스 코드에는 docs/packs.md의 "
    "범례를 쓰세요. 아니라면 {0} 문자마다 역할을 지정하세요"};
inline constexpr MessageId<0> no_sokoban_level{"the file holds no Sokoban level",
                                               "파일에 소코반 레벨이 없습니다"};
inline constexpr MessageId<1> file_holds_levels{"the file holds {0} levels",
                                                "파일에 레벨이 {0}개 있습니다"};
inline constexpr MessageId<1> choose_sokoban_level{
    "choose one with --level, by its title or by its number from 1 to {0}",
    "--level에 제목이나 1부터 {0}까지의 번호를 주어 하나를 고르세요"};
inline constexpr MessageId<1> file_lacks_level{"the file has no level {0}",
                                               "파일에 {0} 레벨이 없습니다"};
inline constexpr MessageId<2> levels_share_title{"the levels {0} are all called {1}",
                                                 "레벨 {0}의 제목이 모두 {1}입니다"};
inline constexpr MessageId<0> second_sokoban_player{
    "this is a second player, and a Sokoban level has one",
    "플레이어가 둘째인데, 소코반 레벨에는 하나만 있어야 합니다"};
inline constexpr MessageId<0> keep_one_player{
    "remove one or, if these are two levels, put a blank line between them",
    "하나를 지우거나, 레벨이 둘이라면 사이에 빈 줄을 넣으세요"};
inline constexpr MessageId<1> bad_run_lengths{
    "the run lengths of this line are incomplete, or take the level past their limit of {0} cells",
    "이 줄의 반복 횟수 표기가 완전하지 않거나, 한도인 {0}칸을 넘습니다"};
inline constexpr MessageId<0> write_run_lengths{
    "write a count above 0 before a character or a group in brackets, as in 3#2(-$)#",
    "3#2(-$)#처럼 문자나 괄호 앞에 1 이상의 횟수를 적으세요"};
inline constexpr MessageId<0> no_sokoban_player{"this level has no start",
                                                "이 레벨에 출발점이 없습니다"};
inline constexpr MessageId<0> mark_the_player{
    "mark it with @, or with + on a target, and leave no blank line among its rows",
    "@로, 목표 칸 위라면 +로 표시하고, 줄 사이에 빈 줄을 두지 마세요"};
inline constexpr MessageId<2> crates_against_targets{
    "this level has {0} {0:crate/crates} and {1} {1:target/targets}",
    "이 레벨에는 상자가 {0}개, 목표 칸이 {1}개 있습니다"};
inline constexpr MessageId<0> open_sokoban_level{
    "the player can reach the end of a short row, and what lies beyond is taken as wall",
    "짧은 줄의 끝까지 갈 수 있는데, 그 너머는 벽으로 봅니다"};
inline constexpr MessageId<0> close_the_wall{"close the wall, or fill the row with -",
                                             "벽을 막거나 줄을 -로 채우세요"};
inline constexpr MessageId<1> rule_idle_in_sokoban{
    "--as {0} has no effect on a Sokoban file",
    "--as {0}{0:은/는} 소코반 파일에 영향을 주지 않습니다"};

inline constexpr MessageId<1> a_tiled_world{"{0} of a Tiled world", "Tiled 월드의 {0}"};
inline constexpr MessageId<1> bad_world_pattern{
    "this is not a regular expression with two groups, of at most {0} bytes",
    "그룹이 둘이고 {0}바이트 이하인 정규식이 아닙니다"};
inline constexpr MessageId<1> isometric_in_world{
    "the map {0} is isometric, so it cannot be joined by its position",
    "맵 {0}{0:은/는} 아이소메트릭이어서 위치로 이을 수 없습니다"};
inline constexpr MessageId<0> only_teleports_join{
    "only teleports are taken to lead in and out of such a level",
    "이런 레벨은 순간이동으로만 드나드는 것으로 봅니다"};
inline constexpr MessageId<2> start_left_out{
    "the start at {0} is left out, as the game begins in {1}",
    "게임이 {1}에서 시작하므로 {0}의 출발점은 뺍니다"};
inline constexpr MessageId<0> give_the_start{
    "to begin elsewhere, or with several walkers, give 'start' in the legend",
    "다른 곳에서 시작하거나 여럿이 움직이려면 범례에 'start'를 적으세요"};
inline constexpr MessageId<2> leads_to_unread_level{
    "{0} leads to {1}, which is not the name of one level that was read, so it is floor",
    "{0}: {1}{1:은/는} 읽은 레벨 하나의 이름이 아니어서 바닥으로 봅니다"};
inline constexpr MessageId<1> has_no_arrival{
    "leads to {0}, where it has no single teleport back and no single start to arrive at",
    "{0}에 이어지는데, 그곳에는 도착할 순간이동이나 출발점이 하나로 정해지지 않습니다"};
inline constexpr MessageId<0> write_arrival{
    "say where it arrives, as in to = {{ x = \"{{x}}\", y = \"{{y}}\" }} for the properties x and "
    "y",
    "x, y 속성이라면 to = {{ x = \"{{x}}\", y = \"{{y}}\" }}처럼 도착지를 적으세요"};
inline constexpr MessageId<1> has_no_whole_number{"has no whole number in its property {0}",
                                                  "{0} 속성에 정수가 없습니다"};
inline constexpr MessageId<1> leads_outside{"leads to a cell outside {0}",
                                            "{0} 바깥의 칸에 이어집니다"};
inline constexpr MessageId<0> count_in_cells{
    "count in cells from that level's corner, not in pixels",
    "픽셀이 아니라 그 레벨의 모서리부터 칸으로 세세요"};
inline constexpr MessageId<2> strays_from_level{"a {0} of {1} lies outside it, and is left out",
                                                "{1}의 {0} 하나가 레벨 바깥에 있어 뺍니다"};
inline constexpr MessageId<0> arrival_needs_link{
    "a cell from properties is for a teleport whose 'link' names its level",
    "속성으로 적은 칸은 'link'로 레벨을 정한 순간이동에만 씁니다"};
inline constexpr MessageId<0> part_of_a_world{"checked with its world", "월드와 함께 검사함"};

}  // namespace fewest::msg
