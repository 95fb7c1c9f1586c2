// The catalogue for answers, routes and pictures. In Korean no particle follows a name in a leg,
// since the name may end in a colour code.
#pragma once

#include "messages/message.hpp"

namespace fewest::msg {

// Things.
inline constexpr MessageId<1> as_sentence{"{0^}.", "{0}."};
inline constexpr MessageId<2> then_words{"{0} {1}", "{0} {1}"};
inline constexpr MessageId<2> then_clause{"{0}, {1}", "{0}, {1}"};
inline constexpr MessageId<2> then_item{"{0}; {1}", "{0}; {1}"};
inline constexpr MessageId<1> the_thing{"the {0}", "{0}"};
inline constexpr MessageId<1> door_that_needs{"the door that needs {0}", "조건({0})이 붙은 문"};
inline constexpr MessageId<2> thing_at_place{"{0} at {1}", "{1}의 {0}"};
inline constexpr MessageId<2> thing_times{"{0} ({1} of them)", "{0}({1}개)"};
inline constexpr MessageId<3> things_from{"{0} ({1} of them, from {2})", "{2} 등의 {0}({1}개)"};
inline constexpr MessageId<1> n_moves{"{0} {0:move/moves}", "{0}번 이동"};
inline constexpr MessageId<1> n_poured_units{"{0} poured {0:unit/units}", "물 {0}만큼 붓기"};
inline constexpr MessageId<1> n_doors{"{0} doors", "문 {0}개"};

// Limits.
inline constexpr MessageId<0> stopped_by_states{"the limit on states was reached",
                                                "상태 수 한도에 도달했습니다"};
inline constexpr MessageId<0> stopped_by_memory{
    "the memory limit was reached; raise --max-memory",
    "메모리 한도에 도달했습니다. --max-memory를 늘리세요"};
inline constexpr MessageId<0> stopped_by_time{"the time limit was reached; raise --max-seconds",
                                              "시간 한도에 도달했습니다. --max-seconds를 늘리세요"};
inline constexpr MessageId<0> stopped_by_user{"the search was interrupted",
                                              "탐색이 중단되었습니다"};
inline constexpr MessageId<0> stopped_by_overflow{"a number grew past what the search can hold",
                                                  "수가 탐색에서 다룰 수 있는 범위를 넘었습니다"};
inline constexpr MessageId<0> stopped_by_cost{"no answer lies within the bound on its cost",
                                              "비용 한도 안에는 답이 없습니다"};
inline constexpr MessageId<0> not_stopped{"the search ran to its end", "탐색을 끝까지 마쳤습니다"};
inline constexpr MessageId<1> is_unknown{"Unknown: {0}.", "알 수 없음: {0}."};
inline constexpr MessageId<2> unknown_with_bound{
    "Unknown: {0}. Any solution takes at least {1}.",
    "알 수 없음: {0}. 어떤 풀이든 최소 {1}{1:이/가} 필요합니다."};
inline constexpr MessageId<1> best_win_found{
    "the best win found takes {0} {0:move/moves}, and may not be the shortest",
    "찾은 가장 좋은 풀이는 {0}번 이동이며 최단이 아닐 수 있습니다"};

// Headlines.
inline constexpr MessageId<0> headline_unknown{"Unknown", "알 수 없음"};
inline constexpr MessageId<0> headline_unsolvable{"Unsolvable", "풀 수 없음"};
inline constexpr MessageId<1> moves_to_exit{"{0} to the exit", "출구까지 {0}"};
inline constexpr MessageId<2> moves_to_goal{"{0} to the goal ({1})", "목표({1})까지 {0}"};
inline constexpr MessageId<2> moves_to_keys{"{0} to collect {1}", "{1} 모으기까지 {0}"};
inline constexpr MessageId<2> moves_to_keys_and_exit{"{0} to collect {1} and reach the exit",
                                                     "{1} 모으고 출구까지 {0}"};
inline constexpr MessageId<0> every_key{"every key", "열쇠를 모두"};
inline constexpr MessageId<0> one_of_each_key{"one of each key", "열쇠를 종류마다 하나씩"};
inline constexpr MessageId<0> how_to_collect_copies{
    "To collect every copy of a key, name it in --spent; a door then uses one up.",
    "같은 열쇠를 전부 모으려면 --spent에 적으세요. 그러면 문을 열 때마다 하나씩 없어집니다."};
inline constexpr MessageId<2> by_unmatched{"{0}, by a route through {1}, which no rule matched",
                                           "{0}(어느 규칙에도 맞지 않은 {1} 통과)"};
inline constexpr MessageId<1> n_shortest_routes{"{0} shortest {0:route/routes}", "최단 경로 {0}개"};
inline constexpr MessageId<1> count_is_unknown{"The number of shortest routes is unknown: {0}",
                                               "최단 경로의 수는 알 수 없습니다: {0}"};

// Legs.
inline constexpr MessageId<0> way_up{"up", "위"};
inline constexpr MessageId<0> way_down{"down", "아래"};
inline constexpr MessageId<0> way_left{"left", "왼쪽"};
inline constexpr MessageId<0> way_right{"right", "오른쪽"};
inline constexpr MessageId<2> leg_of_walker{"walker {0}: {1}", "캐릭터 {0}: {1}"};
inline constexpr MessageId<2> leg_straight{"{0} {1}", "{1}{1:으로/로} {0}"};
inline constexpr MessageId<2> leg_run{"{0} {1}", "{1} {0}"};
inline constexpr MessageId<2> leg_of_runs{"{0} ({1})", "{0}({1})"};
inline constexpr MessageId<2> leg_to_place{"{0} to {1}", "{1}까지 {0}"};
inline constexpr MessageId<0> leg_slides{"sliding on the ice", "얼음에서 미끄러짐"};
inline constexpr MessageId<0> leg_teleports{"by teleport", "순간이동"};
inline constexpr MessageId<1> leg_crumbles{"crumbling {0} {0:cell/cells} of floor",
                                           "바닥 {0}칸 무너짐"};
inline constexpr MessageId<1> leg_through{"through {0}", "{0} 통과"};
inline constexpr MessageId<0> leg_fills_hole{"push the crate into the hole",
                                             "상자를 구멍에 밀어 넣기"};
inline constexpr MessageId<1> leg_pushes_onto{"push the crate onto {0}", "상자를 {0} 위로 밀기"};
inline constexpr MessageId<1> leg_pushes_to{"push the crate to {0}", "상자를 {0}까지 밀기"};
inline constexpr MessageId<1> leg_switches_on{"turn {0} on", "{0} 켜기"};
inline constexpr MessageId<1> leg_switches_off{"turn {0} off", "{0} 끄기"};
inline constexpr MessageId<1> leg_drops{"drop {0}", "{0} 잃음"};
inline constexpr MessageId<1> leg_takes{"take {0}", "{0} 줍기"};
inline constexpr MessageId<1> leg_presses{"press {0}", "{0} 누르기"};
inline constexpr MessageId<1> leg_reaches{"reach {0}", "{0} 도착"};
inline constexpr MessageId<0> at_start{"start", "시작"};
inline constexpr MessageId<1> leg_caption{"leg {0}", "구간 {0}"};
inline constexpr MessageId<0> too_big_to_draw{
    "The grid is too big to draw here; --svg FILE saves a picture.",
    "미로가 너무 커서 여기에 그릴 수 없습니다. --svg FILE로 그림을 저장하세요."};
inline constexpr MessageId<0> too_many_legs{
    "There are too many legs to draw here; --svg FILE saves a picture.",
    "구간이 너무 많아 여기에 그릴 수 없습니다. --svg FILE로 그림을 저장하세요."};

// The key to a picture's marks.
inline constexpr MessageId<1> mark_wall_blocks{
    "walls, in blocks of {0} by {0} cells: darker has more", "벽({0}×{0}칸 단위, 진할수록 많음)"};
inline constexpr MessageId<0> marks_left_out{
    "too many keys, doors and one-ways to draw: most are left out",
    "열쇠, 문, 일방통행이 너무 많아 대부분 생략"};
inline constexpr MessageId<0> mark_shortest_route{"shortest route", "최단 경로"};
inline constexpr MessageId<0> mark_best_route{"best route found", "찾은 가장 좋은 경로"};
inline constexpr MessageId<0> mark_shortest_trap{"shortest way to get stuck",
                                                 "가장 빨리 갇히는 경로"};
inline constexpr MessageId<0> mark_trap{"a way to get stuck", "갇히는 경로"};
inline constexpr MessageId<0> mark_fatal_move{"the fatal move", "치명적인 이동"};
inline constexpr MessageId<0> mark_stops{"order of the route's stops", "경로에서 들르는 순서"};
inline constexpr MessageId<0> mark_teleport_end{"where a teleport ends", "순간이동 도착지"};
inline constexpr MessageId<0> mark_never_reached{"never reached", "갈 수 없는 곳"};
inline constexpr MessageId<0> mark_lone_start{"start", "출발점"};
inline constexpr MessageId<0> mark_walker_start{"a walker's start", "캐릭터의 출발점"};
inline constexpr MessageId<0> mark_crate_end{"where a crate ends", "상자가 놓이는 곳"};
inline constexpr MessageId<0> mark_unmatched{"matched by no rule", "맞는 규칙이 없는 것"};

}  // namespace fewest::msg
