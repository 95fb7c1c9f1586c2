// The catalogue of the known mistakes that `stress` names.
// messages/message.hpp explains the patterns.
#pragma once

#include "messages/message.hpp"

namespace fewest::msg {

inline constexpr MessageId<0> counts_moves{
    "It behaves like a search that counts moves. This problem counts cells, the first and the last "
    "included.",
    "이동 횟수를 세는 탐색처럼 동작합니다. 이 문제는 첫 칸과 마지막 칸을 포함한 칸의 수를 "
    "묻습니다."};
inline constexpr MessageId<0> walls_broken{"walls broken", "부순 벽의 수"};
inline constexpr MessageId<0> jumps_made{"jumps made", "점프한 횟수"};
inline constexpr MessageId<1> visited_ignores_power{
    "It behaves like a search whose visited is indexed by cell alone. A cell is worth entering "
    "again with fewer {0}: index it by both.",
    "방문 배열을 칸으로만 색인하는 탐색처럼 동작합니다. {0}{0:이/가} 더 적다면 같은 칸에 다시 "
    "들어가 볼 가치가 있으니, 둘 다로 색인하세요."};
inline constexpr MessageId<0> never_jumps{"It behaves like a search that never jumps.",
                                          "말처럼 뛰는 이동을 전혀 하지 않는 탐색처럼 동작합니다."};
inline constexpr MessageId<0> never_breaks{"It behaves like a search that never breaks a wall.",
                                           "벽을 전혀 부수지 않는 탐색처럼 동작합니다."};
inline constexpr MessageId<1> one_use_short{
    "It behaves like a search that stops one short of the number of {0} that is allowed. Check < "
    "against <=.",
    "{0}{0:을/를} 허용된 것보다 하나 적게까지만 쓰는 탐색처럼 동작합니다. <와 <=를 확인하세요."};
inline constexpr MessageId<1> one_use_over{
    "It behaves like a search that goes one past the number of {0} that is allowed. Check < "
    "against <=.",
    "{0}{0:을/를} 허용된 것보다 하나 더 쓰는 탐색처럼 동작합니다. <와 <=를 확인하세요."};
inline constexpr MessageId<1> uses_unlimited{
    "It behaves like a search that sets no limit on the number of {0}. Keep that number in each "
    "queue entry.",
    "{0}에 제한을 두지 않는 탐색처럼 동작합니다. 그 값을 큐의 원소마다 따로 담으세요."};

inline constexpr MessageId<0> visited_by_cell{
    "It behaves like a search whose visited is indexed by cell alone. A cell is worth entering "
    "again with new keys: index it by cell and key set.",
    "방문 배열을 칸으로만 색인하는 탐색처럼 동작합니다. 새 열쇠를 얻었다면 같은 칸에 다시 들어가 "
    "볼 가치가 있으니, 칸과 열쇠 집합으로 색인하세요."};
inline constexpr MessageId<0> visited_by_key_count{
    "It behaves like a search whose visited stores the number of keys. Two sets of one size open "
    "different doors: index it by the set itself.",
    "방문 배열에 열쇠의 개수를 저장하는 탐색처럼 동작합니다. 개수가 같아도 열쇠가 다르면 여는 문이 "
    "다르니, 열쇠 집합 자체로 색인하세요."};
inline constexpr MessageId<0> visited_by_larger_mask{
    "It behaves like a search whose visited keeps only the larger key mask. A larger number is not "
    "a better set of keys: index it by the set itself.",
    "방문 배열에 더 큰 열쇠 비트마스크만 남기는 탐색처럼 동작합니다. 수가 크다고 더 좋은 열쇠 "
    "집합은 아니니, 집합 자체로 색인하세요."};
inline constexpr MessageId<0> visited_by_all_keys_seen{
    "It behaves like a search whose visited merges all key sets seen at a cell. Having been there "
    "with a, and with b, is not having been there with both.",
    "한 칸에서 본 열쇠 집합을 모두 합쳐 기록하는 탐색처럼 동작합니다. a를 들고 와 봤고 b를 들고 와 "
    "봤다고 해서 둘 다 들고 와 본 것은 아닙니다."};
inline constexpr MessageId<0> restarts_at_a_key{
    "It behaves like a search that restarts when it finds a key. The nearest key may be of no use: "
    "keep the other states in the queue.",
    "열쇠를 찾으면 처음부터 다시 시작하는 탐색처럼 동작합니다. 가장 가까운 열쇠가 쓸모없을 수도 "
    "있으니, 큐의 다른 상태를 버리지 마세요."};
inline constexpr MessageId<0> shares_keys{
    "It behaves like a search with one key set shared by all paths. A key opens doors only for the "
    "path that fetched it: keep the set in each queue entry.",
    "모든 경로가 열쇠 집합 하나를 함께 쓰는 탐색처럼 동작합니다. 열쇠는 그것을 주운 경로에서만 쓸 "
    "수 있으니, 큐의 원소마다 따로 담으세요."};
inline constexpr MessageId<0> leaks_keys{
    "It behaves like a search in which a key picked up for one neighbour leaks into the next. Give "
    "each neighbour its own copy of the key set.",
    "한 이웃 칸에서 주운 열쇠가 다음 이웃 칸으로 새는 탐색처럼 동작합니다. 이웃 칸마다 열쇠 집합을 "
    "복사해서 쓰세요."};
inline constexpr MessageId<0> spends_keys{
    "It behaves like a search in which a door uses its key up. A key opens any number of doors.",
    "문을 열면 열쇠가 없어지는 탐색처럼 동작합니다. 열쇠 하나로 문을 몇 번이든 열 수 있습니다."};
inline constexpr MessageId<0> toggles_keys{
    "It behaves like a search that picks keys up with ^, and so drops one on passing it again. Use "
    "|.",
    "열쇠를 ^ 연산으로 줍는 탐색처럼 동작합니다. 같은 열쇠를 다시 지나면 잃어버리니 | 연산을 "
    "쓰세요."};
inline constexpr MessageId<0> adds_keys{
    "It behaves like a search that picks keys up with +, so that one key twice makes another. Use "
    "|.",
    "열쇠를 + 연산으로 줍는 탐색처럼 동작합니다. 같은 열쇠를 두 번 주우면 다른 열쇠가 되니 | "
    "연산을 쓰세요."};
inline constexpr MessageId<0> keeps_last_key{
    "It behaves like a search that keeps only the last key picked up. Add it to the others with |.",
    "마지막에 주운 열쇠만 기억하는 탐색처럼 동작합니다. | 연산으로 가진 열쇠에 더하세요."};
inline constexpr MessageId<0> any_key_opens{
    "It behaves like a search in which any key opens any door. Test the door's own bit.",
    "아무 열쇠로나 문이 열리는 탐색처럼 동작합니다. 그 문에 해당하는 비트를 검사하세요."};
inline constexpr MessageId<0> erases_keys{
    "It behaves like a search that erases a key from the grid. All paths share the grid, and the "
    "others still need that key.",
    "주운 열쇠를 격자에서 지우는 탐색처럼 동작합니다. 격자는 모든 경로가 함께 쓰고, 다른 경로에도 "
    "그 열쇠가 필요합니다."};
inline constexpr MessageId<0> erases_doors{
    "It behaves like a search that erases an opened door from the grid. All paths share the grid, "
    "and the others may not have its key.",
    "연 문을 격자에서 지우는 탐색처럼 동작합니다. 격자는 모든 경로가 함께 쓰는데, 다른 경로에는 그 "
    "열쇠가 없을 수 있습니다."};
inline constexpr MessageId<0> start_is_wall{
    "It behaves like a search that cannot step on the start again. It is floor, and the way back "
    "from a key may cross it.",
    "시작 칸을 다시 밟지 못하는 탐색처럼 동작합니다. 시작 칸도 빈 칸이고, 열쇠를 들고 돌아오는 "
    "길에 지날 수 있습니다."};
inline constexpr MessageId<0> wipes_visited{
    "It behaves like a search that clears visited whenever the keys change. Paths with other keys "
    "mark the same cells again, and shut this one out: index visited by cell and by the set of "
    "keys.",
    "열쇠가 바뀔 때마다 방문 배열을 지우는 탐색처럼 동작합니다. 다른 열쇠를 든 경로가 같은 칸에 "
    "다시 표시해서 이 경로를 막으니, 방문 배열을 칸과 열쇠 집합으로 색인하세요."};
inline constexpr MessageId<0> visited_with_flag{
    "It behaves like a search whose visited has only a flag for the keys, such as whether they "
    "changed. The whole way back has to be open too: index visited by cell and by the set of keys.",
    "방문 배열에서 열쇠를 '바뀌었는지' 같은 플래그 하나로만 구분하는 탐색처럼 동작합니다. "
    "되돌아가는 길 전체가 열려 있어야 하니, 방문 배열을 칸과 열쇠 집합으로 색인하세요."};
inline constexpr MessageId<0> doors_always_open{
    "It behaves like a search in which doors are always open. In C, C++ and JavaScript, keys & bit "
    "== 0 means keys & (bit == 0): add brackets.",
    "문이 언제나 열려 있는 탐색처럼 동작합니다. C, C++, JavaScript에서 keys & bit == 0은 keys & "
    "(bit == 0)으로 계산되니 괄호를 넣으세요."};
inline constexpr MessageId<0> doors_never_open{
    "It behaves like a search in which doors never open. Check that a key and its door use the "
    "same bit, and compare keys & bit with 0, not with 1.",
    "문이 전혀 열리지 않는 탐색처럼 동작합니다. 열쇠와 문이 같은 비트를 쓰는지 확인하고, keys & "
    "bit는 1이 아니라 0과 비교하세요."};
inline constexpr MessageId<0> misses_last_letter{
    "It behaves like a search that never picks up the last letter's key. Check the end of the "
    "range of letters.",
    "마지막 글자의 열쇠를 줍지 않는 탐색처럼 동작합니다. 글자 범위의 끝을 확인하세요."};
inline constexpr MessageId<0> only_first_exit{
    "It behaves like a search that knows only the first exit. There can be many, and any will do.",
    "첫 번째 출구만 아는 탐색처럼 동작합니다. 출구는 여러 개일 수 있고, 어느 것으로 나가도 "
    "됩니다."};
inline constexpr MessageId<0> only_last_exit{
    "It behaves like a search that knows only the last exit. There can be many, and any will do.",
    "마지막 출구만 아는 탐색처럼 동작합니다. 출구는 여러 개일 수 있고, 어느 것으로 나가도 됩니다."};
inline constexpr MessageId<0> allows_t_moves{
    "It behaves like a program that allows t moves. At move t it is too late: the way must be "
    "shorter.",
    "t번 이동까지 허용하는 프로그램처럼 동작합니다. t번째에는 이미 늦으므로 그보다 짧아야 합니다."};
inline constexpr MessageId<0> gives_up_early{
    "It behaves like a program that gives up one move early. A way of t - 1 moves is in time.",
    "한 걸음 일찍 포기하는 프로그램처럼 동작합니다. t - 1번 이동하는 경로는 늦지 않습니다."};
inline constexpr MessageId<0> ignores_deadline{"It behaves like a program that ignores t.",
                                               "t를 무시하는 프로그램처럼 동작합니다."};
inline constexpr MessageId<0> ignores_held_keys{
    "It behaves like a search that ignores the keys held from the start.",
    "처음부터 가진 열쇠를 무시하는 탐색처럼 동작합니다."};
inline constexpr MessageId<0> one_route_between_keys{
    "It behaves like a search that assumes one route between two keys. Where corridors form a "
    "loop, a longer way may pass fewer doors.",
    "두 열쇠 사이의 길이 하나뿐이라고 가정하는 탐색처럼 동작합니다. 통로가 고리를 이루면, 더 먼 "
    "길이 문을 덜 지날 수 있습니다."};
inline constexpr MessageId<0> quadrants_apart{
    "It behaves like a search of each quadrant on its own, with the other robots' doors open. "
    "Waiting for such a door can change the order of a robot's keys.",
    "다른 로봇의 문은 열려 있다고 치고 네 구역을 따로 푸는 탐색처럼 동작합니다. 그런 문을 기다리다 "
    "보면 열쇠를 줍는 순서가 달라질 수 있습니다."};
inline constexpr MessageId<0> counts_cells{
    "It behaves like a search that counts one move too many. The start is 0 moves away, not 1.",
    "이동을 한 번 더 세는 탐색처럼 동작합니다. 시작 칸까지의 거리는 1이 아니라 0입니다."};

inline constexpr MessageId<0> joins_digits{
    "It behaves like a search that stores a state as two numbers joined with no separator, so that "
    "(1, 12) and (11, 2) are one. Use a pair, or put a comma between them.",
    "두 수를 구분자 없이 이어 붙여 상태로 쓰는 탐색처럼 동작합니다. 그러면 (1, 12)와 (11, 2)가 "
    "같아지니, 쌍으로 저장하거나 사이에 쉼표를 넣으세요."};
inline constexpr MessageId<0> pours_one_way{
    "It behaves like a search that only ever pours one way. Either it lacks the other pour, or it "
    "goes depth first (a stack, or recursion) and takes the first route that it meets.",
    "한쪽으로만 붓는 탐색처럼 동작합니다. 반대로 붓는 동작이 빠졌거나, 스택이나 재귀로 깊이 우선 "
    "탐색을 해서 처음 만난 경로를 답하는 것입니다."};
inline constexpr MessageId<0> never_empties{
    "It behaves like a search that lacks the move that empties a jug. There are six moves: fill, "
    "empty and pour, for each jug.",
    "물통을 비우는 동작이 빠진 탐색처럼 동작합니다. 동작은 물통마다 채우기, 비우기, 붓기로 모두 "
    "여섯 가지입니다."};
inline constexpr MessageId<0> never_fills{
    "It behaves like a search that lacks the move that fills a jug. There are six moves: fill, "
    "empty and pour, for each jug.",
    "물통을 채우는 동작이 빠진 탐색처럼 동작합니다. 동작은 물통마다 채우기, 비우기, 붓기로 모두 "
    "여섯 가지입니다."};
inline constexpr MessageId<0> start_untested{
    "It behaves like a search that never tests the start. Two empty jugs take 0 moves.",
    "시작 상태를 검사하지 않는 탐색처럼 동작합니다. 두 물통을 모두 비우는 데는 0번이면 됩니다."};
inline constexpr MessageId<0> looks_in_one_jug{
    "It behaves like a search that looks for the amount in one jug only. Either will do.",
    "한쪽 물통에서만 목표량을 찾는 탐색처럼 동작합니다. 어느 물통이든 됩니다."};
inline constexpr MessageId<0> no_total_check{
    "It behaves like a program that never checks target <= x + y. The jugs cannot hold more than "
    "both.",
    "target <= x + y를 검사하지 않는 프로그램처럼 동작합니다. 두 물통을 합친 것보다 많이 담을 수는 "
    "없습니다."};
inline constexpr MessageId<0> parity_for_gcd{
    "It behaves like a program that tests parity in place of the gcd. Every amount is a multiple "
    "of gcd(x, y), which can be 3 or 5 as well as 2.",
    "최대공약수 대신 홀짝을 따지는 프로그램처럼 동작합니다. 만들 수 있는 양은 모두 gcd(x, y)의 "
    "배수이고, 그 값은 2뿐 아니라 3이나 5일 수도 있습니다."};
inline constexpr MessageId<0> target_in_one_jug{
    "It behaves like a program that looks for the target in one jug. It is the total of both.",
    "목표량을 물통 하나에서 찾는 프로그램처럼 동작합니다. 목표량은 두 물통의 합입니다."};
inline constexpr MessageId<0> forgets_both_full{
    "It behaves like a program that forgets that both jugs can be full: target = x + y is true.",
    "두 물통이 모두 가득 찰 수 있다는 것을 빠뜨린 프로그램처럼 동작합니다. target = x + y이면 "
    "true입니다."};
inline constexpr MessageId<0> never_passes_target{
    "It behaves like a search that never goes past K. Doubling past it and stepping back can be "
    "shorter.",
    "K보다 큰 위치로는 가지 않는 탐색처럼 동작합니다. 두 배로 뛰어 지나친 뒤 되돌아오는 편이 더 "
    "빠를 수 있습니다."};
inline constexpr MessageId<0> never_steps_back{
    "It behaves like a search that never steps back on its way up. A step back before a doubling "
    "can save many steps after it.",
    "앞으로 가는 동안 뒤로는 걷지 않는 탐색처럼 동작합니다. 두 배로 뛰기 전에 한 칸 물러서면 그 "
    "뒤의 여러 걸음을 아낄 수 있습니다."};

inline constexpr MessageId<0> keeps_one_robot{
    "It behaves like a search with one robot. The input has one @, and the program has to make it "
    "four, with walls between them.",
    "로봇이 하나뿐인 탐색처럼 동작합니다. 입력에는 @가 하나만 있으므로, 프로그램이 직접 넷으로 "
    "나누고 그 사이에 벽을 세워야 합니다."};
inline constexpr MessageId<0> counts_keys_before_pickup{
    "It behaves like a search whose visited stores the number of keys, and compares that before "
    "the pickup. Two sets of one size open different doors: pick the key up first, and index "
    "visited by the set itself.",
    "방문 배열에 열쇠의 개수를 저장하고, 그 개수를 열쇠를 줍기 전에 비교하는 탐색처럼 동작합니다. "
    "개수가 같아도 열쇠가 다르면 여는 문이 다르니, 열쇠를 먼저 줍고 열쇠 집합 자체로 색인하세요."};
inline constexpr MessageId<0> visited_by_last_keys{
    "It behaves like a search in which a cell remembers only its last key set. Two routes then "
    "overwrite each other for ever: index visited by cell and key set.",
    "칸마다 마지막 열쇠 집합만 기억하는 탐색처럼 동작합니다. 그러면 두 경로가 서로의 기록을 끝없이 "
    "덮어쓰니, 칸과 열쇠 집합으로 색인하세요."};

}  // namespace fewest::msg
