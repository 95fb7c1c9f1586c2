// The catalogue for why a level cannot be won, and for what a check finds.
#pragma once

#include "messages/message.hpp"

namespace fewest::msg {

// Why a level cannot be won.
inline constexpr MessageId<0> no_moves_meet_goal{"no sequence of moves meets the goal",
                                                 "어떻게 움직여도 목표를 이룰 수 없습니다"};
inline constexpr MessageId<0> keys_not_in_one_play{
    "each key can be reached, but no one play gets them all",
    "열쇠마다 갈 수는 있지만 한 번의 플레이로 모두 모을 수는 없습니다"};
inline constexpr MessageId<0> keys_and_exit_not_in_one_play{
    "each key and an exit can be reached, but no one play gets every key and then out",
    "열쇠와 출구마다 갈 수는 있지만 한 번의 플레이로 열쇠를 모두 모아 나갈 수는 없습니다"};
inline constexpr MessageId<1> condition_not_in_one_play{
    "no play meets the goal ({0})", "어떤 플레이로도 목표({0})를 이룰 수 없습니다"};
inline constexpr MessageId<1> crates_not_on_plates{
    "no play brings the crates onto the plates as the goal ({0}) asks",
    "어떤 플레이로도 목표({0})대로 상자를 발판에 올릴 수 없습니다"};
inline constexpr MessageId<2> too_few_crates{
    "the level has {0} {0:crate/crates} for {1} {1:plate/plates}",
    "발판은 {1}개인데 상자는 {0}개입니다"};
inline constexpr MessageId<1> is_walled_off{"{0} is walled off", "{0}{0:은/는} 벽에 막혀 있습니다"};
inline constexpr MessageId<1> is_behind_door{"{0} lies behind a locked door",
                                             "{0}{0:은/는} 잠긴 문 뒤에 있습니다"};
inline constexpr MessageId<2> is_cut_off{"{0} is cut off by {1}",
                                         "{0}에는 {1} 때문에 갈 수 없습니다"};
inline constexpr MessageId<1> is_never_reached{"{0} can never be reached",
                                               "{0}에는 갈 수 없습니다"};
inline constexpr MessageId<1> a_thing{"a {0}", "{0}"};
inline constexpr MessageId<1> more_keys_out_of_reach{"{0} more {0:key/keys} cannot be reached",
                                                     "그 밖에 갈 수 없는 열쇠가 {0}개 더 있습니다"};
inline constexpr MessageId<2> door_stays_shut{"{0} stays shut: {1}",
                                              "{0}{0:은/는} 열리지 않습니다. {1}"};
inline constexpr MessageId<3> doors_stay_shut{"{0} and {1} more stay shut: {2}",
                                              "{0} 외 {1}개는 열리지 않습니다. {2}"};
inline constexpr MessageId<1> more_doors_stay_shut{"doors of {0} more {0:kind/kinds} stay shut too",
                                                   "그 밖에 열리지 않는 문이 {0}종류 더 있습니다"};
inline constexpr MessageId<1> lacks_key{"the level has no {0}", "레벨에 {0}{0:이/가} 없습니다"};
inline constexpr MessageId<1> lacks_enough{"too few of {0} can be brought there",
                                           "그곳까지 가져갈 수 있는 {0}{0:이/가} 모자랍니다"};
inline constexpr MessageId<1> lacks_way_back{
    "{0} can be reached, but not brought there",
    "{0}{0:은/는} 주울 수 있지만 그곳까지 가져갈 수 없습니다"};
inline constexpr MessageId<1> lacks_switch{
    "switch {0} is never on when a player comes there",
    "그곳에 갔을 때 스위치 {0}{0:이/가} 켜져 있을 수 없습니다"};
inline constexpr MessageId<1> lacks_crate{"no crate is on plate {0} when a player comes there",
                                          "그곳에 갔을 때 발판 {0} 위에 상자가 있을 수 없습니다"};
inline constexpr MessageId<1> lacks_condition{"it needs {0}, and no player comes there with that",
                                              "조건({0})을 갖춘 채 그곳에 갈 수 없습니다"};
inline constexpr MessageId<0> the_door{"the door", "문"};
inline constexpr MessageId<0> the_goal{"the goal", "목표"};
inline constexpr MessageId<4> falls_short{
    "{0} needs {1} {2}, and {3} can be reached",
    "{0}에는 {2} {1}개가 필요한데 얻을 수 있는 것은 {3}개입니다"};
inline constexpr MessageId<2> player_reaches{
    "a player can reach {0} of the {1} open {1:cell/cells}",
    "벽이 아닌 {1}칸 중 {0}칸에 갈 수 있습니다"};
inline constexpr MessageId<2> reaches_with_keys{"{0}, with {1}",
                                                "{0}. 얻을 수 있는 것은 {1}입니다"};
inline constexpr MessageId<1> kinds_of_key{"{0} kinds of key", "열쇠 {0}종류"};

// The first line of a check.
inline constexpr MessageId<0> cannot_be_won{"cannot be won", "깰 수 없음"};
inline constexpr MessageId<0> win_is_unknown{"the shortest win is unknown",
                                             "최단 풀이는 알 수 없음"};
inline constexpr MessageId<1> win_takes_at_least{"any win takes at least {0}", "깨려면 최소 {0}"};
inline constexpr MessageId<2> but_can_get_stuck{"{0}, but a player can get stuck in {1}",
                                                "{0}, 단 {1}으로 갇힐 수 있음"};
inline constexpr MessageId<1> and_cannot_get_stuck{"{0}, and no way to get stuck",
                                                   "{0}, 갇힐 일 없음"};
inline constexpr MessageId<1> perhaps_not_shortest{"{0} (a shorter way may exist)",
                                                   "{0}(더 짧은 경로가 있을 수 있음)"};

// The fatal move.
inline constexpr MessageId<4> fatal_move_onto{"move {0}, {1} onto {2}, {3}",
                                              "{0}번째 이동({1}, {2})으로 {3}"};
inline constexpr MessageId<4> fatal_move_into{"move {0}, {1} into {2}, {3}",
                                              "{0}번째 이동({1}, {2})으로 {3}"};
inline constexpr MessageId<2> way_of_walker{"walker {0} {1}", "캐릭터 {0}, {1}"};
inline constexpr MessageId<2> and_also{"{0} and {1}", "{0}. 또 {1}"};
inline constexpr MessageId<0> fatal_one_way{"leaves no way back", "돌아올 수 없게 됩니다"};
inline constexpr MessageId<1> fatal_teleport{"leads to {0}, with no way back",
                                             "{0}에 가서 돌아올 수 없게 됩니다"};
inline constexpr MessageId<1> fatal_last_key{"uses up the last {0} in hand",
                                             "마지막 남은 {0}{0:을/를} 써 버립니다"};
inline constexpr MessageId<1> fatal_key{"uses up a {0}", "{0} 하나를 써 버립니다"};
inline constexpr MessageId<1> fatal_take{"takes {0}", "{0}{0:을/를} 얻습니다"};
inline constexpr MessageId<0> fatal_slide{"ends a slide on the ice", "얼음에서 미끄러집니다"};
inline constexpr MessageId<1> fatal_push{"pushes it to {0}", "상자를 {0}까지 밉니다"};
inline constexpr MessageId<1> fatal_fill{"pushes it into the hole at {0}",
                                         "상자를 {0}의 구멍에 빠뜨립니다"};
inline constexpr MessageId<1> fatal_crumble{"makes the floor fall at {0}",
                                            "{0}의 바닥이 무너집니다"};
inline constexpr MessageId<0> fatal_switch_on{"turns it on", "스위치가 켜집니다"};
inline constexpr MessageId<0> fatal_switch_off{"turns it off", "스위치가 꺼집니다"};
inline constexpr MessageId<1> fatal_drop{"drops {0}", "{0}{0:을/를} 잃습니다"};

// Findings, alone and in groups.
inline constexpr MessageId<0> severity_fault{"fault", "결함"};
inline constexpr MessageId<0> severity_note{"note", "참고"};
inline constexpr MessageId<0> severity_allowed{"allowed", "허용"};
inline constexpr MessageId<1> found_soft_lock{"{0}, and the level can no longer be won",
                                              "{0}. 그 뒤로는 레벨을 깰 수 없습니다"};
inline constexpr MessageId<1> found_unmatched{
    "the route takes for floor what no rule matched: {0}; give it a role, or the role ignore",
    "어느 규칙에도 맞지 않은 것을 바닥으로 보고 지나갑니다: {0}. 역할을 정하거나 ignore로 하세요"};
inline constexpr MessageId<1> found_door_without_key{"{0} has no key",
                                                     "{0}에 맞는 열쇠가 없습니다"};
inline constexpr MessageId<2> found_doors_without_key{"{0} doors have no key: {1}",
                                                      "맞는 열쇠가 없는 문이 {0}개 있습니다: {1}"};
inline constexpr MessageId<1> found_key_without_door{"{0} opens no door",
                                                     "{0}{0:은/는} 어느 문도 열지 않습니다"};
inline constexpr MessageId<2> found_keys_without_door{
    "{0} keys open no door: {1}", "어느 문도 열지 않는 열쇠가 {0}개 있습니다: {1}"};
inline constexpr MessageId<2> cells_from{"{0} cells from {1}", "{1}부터 {0}칸"};
inline constexpr MessageId<2> cells_with{"{0}, with {1}", "{0}({1} 포함)"};
inline constexpr MessageId<2> found_pocket_with{"{0}, with {1}, can never be reached",
                                                "{0}({1} 포함)에는 갈 수 없습니다"};
inline constexpr MessageId<2> found_pockets{"{0} places can never be reached: {1}",
                                            "갈 수 없는 곳이 {0}군데 있습니다: {1}"};
inline constexpr MessageId<1> found_bypass_by_win{"the shortest win does not pass {0}",
                                                  "최단 풀이는 {0}{0:을/를} 지나지 않습니다"};
inline constexpr MessageId<2> found_bypass{"a win in {0} does not pass {1}",
                                           "{1}{1:을/를} 지나지 않고 {0}으로 깰 수 있습니다"};
inline constexpr MessageId<2> found_bypasses{
    "each of {0} doors can be bypassed: {1}",
    "하나씩 보면 피해 갈 수 있는 문이 {0}개 있습니다: {1}"};
inline constexpr MessageId<1> suggest_join{
    "{0}. If like doors that touch are one door, give their rule join = true in a legend",
    "{0}. 맞닿은 같은 문들이 하나의 문이라면 범례의 규칙에 join = true를 적으세요"};
inline constexpr MessageId<1> found_removable_key{"the level can be won without {0}",
                                                  "{0} 없이도 깰 수 있습니다"};
inline constexpr MessageId<2> found_removable_keys{
    "the level can be won without any one of {0} keys: {1}",
    "열쇠 {0}개 중 어느 하나가 없어도 깰 수 있습니다: {1}"};
inline constexpr MessageId<1> can_go_together{"These can go together: {0}",
                                              "한꺼번에 빼도 되는 것: {0}"};
inline constexpr MessageId<0> all_of_them{"all of them", "전부"};
inline constexpr MessageId<1> found_needed_key{"every win needs {0}",
                                               "깨려면 {0}{0:이/가} 꼭 필요합니다"};
inline constexpr MessageId<1> more_in_json{"and {0} more, which --json lists",
                                           "그 밖의 {0}개는 --json으로 볼 수 있습니다"};
inline constexpr MessageId<1> if_intended{"If that is intended: --allow {0}",
                                          "의도한 것이라면: --allow {0}"};

// Questions without an answer.
inline constexpr MessageId<0> question_win{"the shortest win", "최단 풀이"};
inline constexpr MessageId<0> question_soft_lock{"whether a player can get stuck",
                                                 "갇힐 수 있는지"};
inline constexpr MessageId<0> question_shortest_soft_lock{"the shortest way to get stuck",
                                                          "가장 빨리 갇히는 경로"};
inline constexpr MessageId<0> question_reach{"what can be reached", "어디까지 갈 수 있는지"};
inline constexpr MessageId<0> question_keys{"which keys matter", "어느 열쇠가 필요한지"};
inline constexpr MessageId<0> question_doors{"which doors can be bypassed",
                                             "어느 문을 피해 갈 수 있는지"};
inline constexpr MessageId<0> question_unmatched{"whether a win avoids what no rule matched",
                                                 "규칙에 맞지 않은 것을 피해서 이길 수 있는지"};
inline constexpr MessageId<0> question_rules{"which rules can be bypassed",
                                             "어느 규칙을 건너뛸 수 있는지"};
inline constexpr MessageId<0> label_unknown{"unknown", "알 수 없음"};
inline constexpr MessageId<0> label_left_out{"left out", "생략"};
inline constexpr MessageId<1> not_decided{"{0}: not decided under this level's rules",
                                          "{0}: 이 레벨의 규칙에서는 판정하지 않습니다"};
inline constexpr MessageId<1> takes_long{
    "{0}: not needed for the verdict, and slow to find; --exhaustive searches on",
    "{0}: 판정에 필요하지 않고 오래 걸립니다. 끝까지 찾으려면 --exhaustive를 쓰세요"};
inline constexpr MessageId<1> known_to_have_fault{
    "{0}: has a fault; the details will follow",
    "{0}: 결함이 있습니다. 자세한 내용은 이어서 나옵니다"};
inline constexpr MessageId<1> known_to_have_no_fault{
    "{0}: has no fault; the details will follow",
    "{0}: 결함이 없습니다. 자세한 내용은 이어서 나옵니다"};

// Stages.
inline constexpr MessageId<1> opens_in_stages{"It opens up in {0} stages:",
                                              "{0}단계에 걸쳐 열립니다:"};
inline constexpr MessageId<0> stage_at_start{"from the start", "출발점에서"};
inline constexpr MessageId<0> stage_further_on{"further on", "더 나아가서"};
inline constexpr MessageId<2> stage_of_cells{"{0}: {1} {1:cell/cells}", "{0}: {1}칸"};

// The words above the picture.
inline constexpr MessageId<1> title_unsolvable{"{0} cannot be won", "{0}: 깰 수 없음"};
inline constexpr MessageId<1> caption_fatal{"Fatal: {0}.", "치명적인 이동: {0}."};

}  // namespace fewest::msg
