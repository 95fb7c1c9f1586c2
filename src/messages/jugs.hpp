// The answer to a jug puzzle, and its picture.
#pragma once

#include "messages/message.hpp"

namespace fewest::msg {

inline constexpr MessageId<1> jug_fill{"fill {0}", "{0} 채우기"};
inline constexpr MessageId<1> jug_empty{"empty {0}", "{0} 비우기"};
inline constexpr MessageId<2> jug_pour{"pour {0} into {1}", "{0} → {1} 붓기"};
inline constexpr MessageId<1> jug_moves{"{0} {0:move/moves}", "작업 {0}번"};
inline constexpr MessageId<2> jug_water_and_moves{"{0} poured, in {1},", "물 {0}만큼 붓기, {1}"};
inline constexpr MessageId<2> jug_moves_to_hold{"{0} to hold {1}", "{1} 담기: {0}"};

inline constexpr MessageId<1> amount_in_any_jug{"{0} in any jug", "어느 한 물통에 {0}"};
inline constexpr MessageId<1> amount_in_all{"{0} in all", "모두 합쳐 {0}"};
inline constexpr MessageId<2> amount_in_named_jug{"{0} in {1}", "{1}에 {0}"};
inline constexpr MessageId<0> any_amounts{"any amounts", "아무 양이나"};

inline constexpr MessageId<3> too_much_for_jug{
    "{0} is too much: jug {2} holds {1}.", "목표는 {0}인데, 물통 {2}에는 {1}까지만 들어갑니다."};
inline constexpr MessageId<2> too_much_for_any_jug{
    "{0} is too much: the largest jug holds {1}.",
    "목표는 {0}인데, 가장 큰 물통에도 {1}까지만 들어갑니다."};
inline constexpr MessageId<2> too_much_for_all_jugs{
    "{0} is too much: the jugs together hold {1}.",
    "목표는 {0}인데, 물통을 모두 합쳐도 {1}까지만 들어갑니다."};
inline constexpr MessageId<0> jugs_have_no_water{
    "The jugs start empty and there is no tap, so there is no water.",
    "물통이 모두 비어 있고 채울 수도 없으므로 물이 없습니다."};
inline constexpr MessageId<2> too_little_water{
    "Without a tap the jugs always hold {0} in all, and the goal needs {1}.",
    "옮겨 붓기만 하면 물의 합은 언제나 {0}인데, 목표에는 {1}만큼 필요합니다."};
inline constexpr MessageId<2> too_much_water{
    "Without a tap the jugs always hold {0} in all, and the goal has room for only {1}.",
    "옮겨 붓기만 하면 물의 합은 언제나 {0}인데, 목표대로라면 {1}만큼만 담을 수 있습니다."};
inline constexpr MessageId<3> not_a_multiple{
    "{0} is not a multiple of {1}, the gcd of {2}, which divides every amount that the jugs can "
    "come to hold.",
    "물의 양은 언제나 {2}의 최대공약수인 {1}의 배수인데, 목표는 {0}입니다."};
inline constexpr MessageId<0> the_capacities{"the capacities", "용량"};
inline constexpr MessageId<0> the_capacities_and_start{"the capacities and the starting amounts",
                                                       "용량과 처음에 든 양"};
inline constexpr MessageId<0> no_jug_full_or_empty{
    "Every move leaves a jug full or empty, and the goal has no jug full or empty.",
    "작업을 하고 나면 항상 가득 차거나 빈 물통이 있는데, 목표에는 그런 물통이 없습니다."};
inline constexpr MessageId<1> amounts_never_reached{
    "No state that can be reached from the start has {0}.",
    "도달할 수 있는 상태 중에 목표({0})에 맞는 것이 없습니다."};

inline constexpr MessageId<1> jug_gap_above{"… {0} more", "… 작업 {0}번"};
inline constexpr MessageId<0> jug_gap_below{"moves …", "생략 …"};
inline constexpr MessageId<1> jug_moves_left_out{"... {0} more moves", "... 작업 {0}번 생략"};
inline constexpr MessageId<1> jug_moves_left_out_of_terminal{
    "... {0} more moves; a file or a pipe gets them all",
    "... 작업 {0}번 생략. 파일이나 파이프로 보내면 모두 나옵니다"};
inline constexpr MessageId<1> n_shortest_jug_routes{"{0} shortest {0:route/routes}",
                                                    "가장 짧은 방법 {0}가지"};
inline constexpr MessageId<1> n_best_jug_routes{"{0} best {0:route/routes}", "최선의 방법 {0}가지"};

inline constexpr MessageId<2> jug_states_explored{
    "{0} {0:state/states}, the farthest {1} {1:move/moves} from the start",
    "상태 {0}개, 가장 먼 상태까지 작업 {1}번"};
inline constexpr MessageId<3> jug_states_so_far{
    "{0} {1} states lie within {2} {2:move/moves} of the start.",
    "{0} 작업 {2}번 안에 이르는 상태는 {1}개입니다."};
inline constexpr MessageId<0> jug_depth_column{"depth", "깊이"};
inline constexpr MessageId<0> jug_states_column{"states", "상태"};
inline constexpr MessageId<0> jug_states_each{" each", "개씩"};
inline constexpr MessageId<2> largest_jug_layer{
    "The largest layer has {0} {0:state/states}, at depth {1}.",
    "상태가 가장 많은 깊이는 {1}이고, {0}개입니다."};
inline constexpr MessageId<0> jug_depth_axis{"moves from the start", "작업 횟수"};

inline constexpr MessageId<0> no_jug_puzzle{"there is no puzzle", "문제가 없습니다"};
inline constexpr MessageId<0> give_a_jug_puzzle{
    "give two capacities and the amount wanted in each, as 3 7 3 2, or write, for example: fewest "
    "jugs 3 5 --any 4",
    "3 7 3 2처럼 두 물통의 용량과 각각의 목표량을 입력하거나, fewest jugs 3 5 --any 4처럼 쓰세요"};
inline constexpr MessageId<0> the_first_capacity{"the first capacity", "첫째 물통의 용량"};
inline constexpr MessageId<0> the_second_capacity{"the second capacity", "둘째 물통의 용량"};
inline constexpr MessageId<0> the_first_amount{"the amount wanted in the first jug",
                                               "첫째 물통의 목표량"};
inline constexpr MessageId<0> the_second_amount{"the amount wanted in the second jug",
                                                "둘째 물통의 목표량"};
inline constexpr MessageId<0> the_four_numbers{"the four numbers", "네 수"};

}  // namespace fewest::msg
