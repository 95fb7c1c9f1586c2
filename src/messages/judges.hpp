// The catalogue of the judges' problems and their readers.
// messages/message.hpp explains the patterns.
#pragma once

#include "messages/message.hpp"

namespace fewest::msg {

inline constexpr MessageId<1> cannot_be_made_a_folder{"cannot be made a folder ({0})",
                                                      "폴더로 만들 수 없습니다({0})"};
inline constexpr MessageId<0> choose_another_out{"choose another --out",
                                                 "--out을 다른 곳으로 지정하세요"};
inline constexpr MessageId<0> case_file_differs{
    "exists with other contents, and would be overwritten",
    "내용이 다른 파일이 이미 있어서 덮어쓰게 됩니다"};
inline constexpr MessageId<0> remove_or_choose_out{
    "remove it, or choose another --out", "그 파일을 지우거나 --out을 다른 곳으로 지정하세요"};

inline constexpr MessageId<2> saved_cases{"Saved {0} {0:case/cases} in {1}.",
                                          "{1}에 케이스 {0}개를 저장했습니다."};
inline constexpr MessageId<0> inputs_need_files{"each of several inputs needs a file of its own",
                                                "입력이 여러 개이면 각각 파일이 필요합니다"};
inline constexpr MessageId<0> add_out_option{"add --out DIR", "--out DIR을 붙이세요"};

inline constexpr MessageId<1> list_reads{"reads {0}", "입력: {0}"};
inline constexpr MessageId<1> list_prints{"prints {0}", "출력: {0}"};

inline constexpr MessageId<0> no_problem_named{"no problem is named", "문제가 지정되지 않았습니다"};
inline constexpr MessageId<1> unknown_problem{"there is no problem {0}", "{0} 문제는 없습니다"};

inline constexpr MessageId<2> wrong_amounts{
    "its moves leave {0} and {1} in the jugs",
    "출력한 대로 하면 물통에 {0}{0:과/와} {1}{1:이/가} 남습니다"};

inline constexpr MessageId<0> nothing_more{"nothing", "출력의 끝"};

inline constexpr MessageId<0> no_room_for_robots{"there is no room for four robots round this '@'",
                                                 "이 '@' 둘레에는 로봇 넷이 설 자리가 없습니다"};
inline constexpr MessageId<0> move_start_inwards{
    "move it off the edge, or mark the four starts yourself",
    "가장자리에서 안쪽으로 옮기거나, 시작 칸 넷을 직접 표시하세요"};
inline constexpr MessageId<0> reads_aoc_2019_18{
    "the rows, one a line, to the end of the input: . # @ (start), keys a-z, doors A-Z",
    "입력이 끝날 때까지 한 줄에 한 행씩: . # @(시작), 열쇠 a-z, 문 A-Z"};
inline constexpr MessageId<0> prints_aoc_2019_18a{"the fewest steps to hold every key",
                                                  "모든 열쇠를 모으는 최소 걸음 수"};
inline constexpr MessageId<0> prints_aoc_2019_18b{
    "the fewest steps in all, once the 3x3 round the @ is @#@ / ### / @#@",
    "@ 둘레의 3x3을 @#@ / ### / @#@로 바꾼 뒤의 최소 총 걸음 수"};

inline constexpr MessageId<0> reads_boj_1194{
    "N M, then N rows of M cells: . # 0 (start) 1 (exit), keys a-f, doors A-F",
    "N M, 이어서 M칸짜리 N개의 줄: . # 0(시작) 1(출구), 열쇠 a-f, 문 A-F"};
inline constexpr MessageId<0> prints_boj_1194{"the fewest moves to any exit, or -1",
                                              "출구까지의 최소 이동 횟수, 갈 수 없으면 -1"};

inline constexpr MessageId<0> reads_boj_14867{
    "a b c d: the two capacities, and the amount wanted in each",
    "a b c d(두 물통의 용량과 각각의 목표량)"};
inline constexpr MessageId<0> prints_boj_14867{"the fewest moves, or -1",
                                               "최소 작업 수, 불가능하면 -1"};

inline constexpr MessageId<0> the_number_of_jumps{"the number of jumps",
                                                  "말처럼 움직일 수 있는 횟수"};
inline constexpr MessageId<0> reads_boj_1600{
    "K, then W H, then H rows of W numbers: 0 is floor, 1 an obstacle",
    "K, 다음 줄에 W H, 이어서 수 W개로 된 H개의 줄(0은 평지, 1은 장애물)"};

inline constexpr MessageId<0> reads_boj_1697{"N K: the two positions, from 0 to 100000",
                                             "N K(0 이상 100000 이하의 두 위치)"};
inline constexpr MessageId<0> prints_boj_1697{
    "the fewest moves of -1, +1 and x2 that lead from N to K",
    "-1, +1, x2 이동으로 N에서 K까지 가는 최소 횟수"};

inline constexpr MessageId<0> reads_boj_2178{"N M, then N rows of M digits: 1 is floor, 0 a wall",
                                             "N M, 이어서 숫자 M개로 된 N개의 줄(1은 길, 0은 벽)"};
inline constexpr MessageId<0> prints_boj_2178{
    "the fewest cells on a route from the top left to the bottom right",
    "왼쪽 위에서 오른쪽 아래까지 지나는 최소 칸 수"};
inline constexpr MessageId<0> reads_boj_2206{"N M, then N rows of M digits: 0 is floor, 1 a wall",
                                             "N M, 이어서 숫자 M개로 된 N개의 줄(0은 길, 1은 벽)"};
inline constexpr MessageId<0> prints_boj_2206{
    "the fewest cells on a route from the top left to the bottom right, or -1",
    "왼쪽 위에서 오른쪽 아래까지 지나는 최소 칸 수, 갈 수 없으면 -1"};

inline constexpr MessageId<0> the_three_numbers{"the three numbers", "세 수"};
inline constexpr MessageId<0> reads_boj_2251{"A B C: three capacities, of which C starts full",
                                             "A B C(세 물통의 용량, 처음에는 C만 가득 참)"};
inline constexpr MessageId<0> prints_boj_2251{
    "every amount that C can hold while A is empty, ascending",
    "A가 비어 있을 때 C에 담길 수 있는 모든 양(오름차순)"};

inline constexpr MessageId<0> the_keys_held{"the keys held, or 0", "가진 열쇠의 목록(없으면 0)"};
inline constexpr MessageId<1> not_a_key_list{"{0} is not a list of keys",
                                             "{0}{0:은/는} 열쇠의 목록이 아닙니다"};
inline constexpr MessageId<0> write_keys_held{
    "after the rows, write the small letters of the keys held, or 0",
    "지도 다음 줄에 가진 열쇠를 소문자로 쓰고, 없으면 0을 쓰세요"};
inline constexpr MessageId<0> reads_boj_9328{
    "T, then for each case h w, h rows (. * $, keys a-z, doors A-Z), the keys held or 0",
    "T, 이어서 케이스마다 h w, h개의 줄(. * $, 열쇠 a-z, 문 A-Z), 가진 열쇠 또는 0"};
inline constexpr MessageId<0> prints_boj_9328{
    "for each case the most documents that can be reached",
    "케이스마다 훔칠 수 있는 문서의 최대 개수"};

inline constexpr MessageId<0> the_deadline{"the time t", "제한 시간 t"};
inline constexpr MessageId<0> reads_hdu_1429{
    "cases to the end of the input: n m t, then n rows: . * @ ^, keys a-j, doors A-J",
    "입력이 끝날 때까지 케이스마다 n m t와 n개의 줄: . * @ ^, 열쇠 a-j, 문 A-J"};
inline constexpr MessageId<0> prints_hdu_1429{
    "for each case the fewest moves if that is less than t, else -1",
    "케이스마다 최소 이동 횟수가 t보다 작으면 그 값, 아니면 -1"};

inline constexpr MessageId<0> the_closing_zeros{"the closing 0 0", "끝을 알리는 0 0"};
inline constexpr MessageId<0> reads_hdu_1885{
    "cases up to 0 0: R C, then R rows: . # * (start) X (exit), keys byrg, doors BYRG",
    "0 0이 나올 때까지 케이스마다 R C와 R개의 줄: . # *(시작) X(출구), 열쇠 byrg, 문 BYRG"};
inline constexpr MessageId<0> prints_hdu_1885{
    "for each case 'Escape possible in S steps.' or 'The poor student is trapped!'",
    "케이스마다 'Escape possible in S steps.' 또는 'The poor student is trapped!'"};

inline constexpr MessageId<0> write_a_matrix{
    "write the grid and k as the site does: [[0,1],[1,0]], k = 1",
    "사이트에서처럼 격자와 k를 [[0,1],[1,0]], k = 1 꼴로 쓰세요"};
inline constexpr MessageId<0> no_list_of_rows{"there is no whole list of rows here",
                                              "여기에 온전한 행의 목록이 없습니다"};
inline constexpr MessageId<0> reads_leetcode_1293{
    "the grid on one line, as [[0,1],[1,0]], where 1 is an obstacle; then k",
    "한 줄에 [[0,1],[1,0]] 꼴의 격자(1은 장애물), 다음 줄에 k"};
inline constexpr MessageId<0> prints_moves_across{
    "the fewest moves from the top left to the bottom right, or -1",
    "왼쪽 위에서 오른쪽 아래까지의 최소 이동 횟수, 갈 수 없으면 -1"};

inline constexpr MessageId<0> reads_leetcode_365{"x y target, on one line", "한 줄에 x y target"};
inline constexpr MessageId<0> prints_leetcode_365{
    "'true' if the two jugs can hold target together, else 'false'",
    "두 물통에 합쳐서 target만큼 담을 수 있으면 'true', 아니면 'false'"};

inline constexpr MessageId<0> reads_leetcode_864{
    "the rows, one a line, to the end of the input: . # @ (start), keys a-f, locks A-F",
    "입력이 끝날 때까지 한 줄에 한 행씩: . # @(시작), 열쇠 a-f, 자물쇠 A-F"};
inline constexpr MessageId<0> prints_leetcode_864{
    "the fewest moves to hold every key, or -1",
    "모든 열쇠를 모으는 최소 이동 횟수, 불가능하면 -1"};

inline constexpr MessageId<1> move_number{"move {0}", "{0}번째 동작"};
inline constexpr MessageId<0> reads_poj_3414{
    "A B C: the two capacities, and the amount wanted in either pot",
    "A B C(두 물통의 용량과, 어느 한쪽에 담을 양)"};
inline constexpr MessageId<0> prints_poj_3414{
    "the fewest moves, then each: FILL(i), DROP(i) or POUR(i,j); or 'impossible'",
    "최소 동작 수와 각 동작(FILL(i), DROP(i), POUR(i,j)), 불가능하면 'impossible'"};

inline constexpr MessageId<0> reads_spoj_pour1{
    "t, then for each case a, b and c, each on its own line",
    "t, 이어서 케이스마다 한 줄에 하나씩 a, b, c"};
inline constexpr MessageId<0> prints_spoj_pour1{
    "for each case the fewest moves to have c in either jug, or -1",
    "케이스마다 어느 한 물통에 c를 담는 최소 동작 수, 불가능하면 -1"};

inline constexpr MessageId<0> reads_uva_10603{
    "T, then T lines of a b c d: three jugs, of which the third is full, and an amount",
    "T, 이어서 T개의 줄에 a b c d(셋째만 가득 찬 세 물통과 목표량)"};
inline constexpr MessageId<0> prints_uva_10603{
    "for each line the least water poured to get d, or the nearest below, and that amount",
    "줄마다 d(안 되면 그보다 작은 가장 가까운 양)를 만들 때 붓는 최소 물의 양과 그 양"};

inline constexpr MessageId<0> move_or_success{"a move or 'success'", "동작이나 'success'라는 단어"};
inline constexpr MessageId<1> wrong_amount_in_b{"{0}, with the wrong amount in B",
                                                "{0}. B에 든 양이 목표와 다릅니다"};
inline constexpr MessageId<0> reads_uva_571{
    "lines of Ca Cb N to the end of the input: N is wanted in jug B",
    "입력이 끝날 때까지 줄마다 Ca Cb N(N은 물통 B에 담을 양)"};
inline constexpr MessageId<0> prints_uva_571{
    "for each line its moves (fill A, empty B, pour A B and so on), then 'success'",
    "줄마다 동작들(fill A, empty B, pour A B 등)과 'success'"};

inline constexpr MessageId<1> legend_floor_and_wall{"'.' for floor, '{0}' for a wall",
                                                    "바닥은 '.', 벽은 '{0}'"};
inline constexpr MessageId<1> legend_start{"'{0}' for the one start", "하나뿐인 시작 칸은 '{0}'"};
inline constexpr MessageId<1> legend_document{"'{0}' for a document", "문서는 '{0}'"};
inline constexpr MessageId<1> legend_exit{"'{0}' for an exit", "출구는 '{0}'"};
inline constexpr MessageId<1> legend_keys{"{0} for keys", "열쇠는 {0}"};
inline constexpr MessageId<0> small_letters{"letters", "소문자"};
inline constexpr MessageId<1> judge_legend{"this problem has {0}, with doors in capitals",
                                           "이 문제에서 {0}, 문은 대문자입니다"};
inline constexpr MessageId<1> several_starts{"the maze has {0} starts",
                                             "미로에 시작 칸이 {0}개 있습니다"};
inline constexpr MessageId<1> keep_one_start{
    "keep one '{0}', and make the others floor",
    "'{0}'{0:은/는} 하나만 남기고 나머지는 바닥으로 바꾸세요"};
inline constexpr MessageId<0> the_columns_of_no_rows{"the number of columns in no rows",
                                                     "행이 없을 때의 열의 수"};
inline constexpr MessageId<2> digit_grid_legend{
    "each row has {0} {0:cell/cells}, 0 or 1; {1} is a wall, and the first and last cells are "
    "floor",
    "각 행은 0 또는 1인 칸 {0}개로 이루어집니다. {1}{1:이/가} 벽이고, 첫 칸과 마지막 칸은 벽이 "
    "아니어야 합니다"};
inline constexpr MessageId<1> grid_too_large{"the grid has over {0} cells",
                                             "격자의 칸이 {0}개를 넘습니다"};
inline constexpr MessageId<1> not_a_digit_cell{"{0} is not a cell",
                                               "{0}{0:은/는} 칸이 될 수 없습니다"};
inline constexpr MessageId<2> row_of_other_length{"this row has {0} {0:cell/cells}, not {1}",
                                                  "이 행의 칸은 {1}개가 아니라 {0}개입니다"};
inline constexpr MessageId<0> corner_is_wall{"an end of the route is a wall",
                                             "출발 칸이나 도착 칸이 벽입니다"};
inline constexpr MessageId<0> the_third_capacity{"the third capacity", "셋째 물통의 용량"};
inline constexpr MessageId<0> the_amount_wanted{"the amount wanted", "목표량"};

inline constexpr MessageId<0> the_number_of_cases{"the number of cases", "테스트 케이스의 개수"};
inline constexpr MessageId<0> the_last_case{"the last of the cases that the first line counts",
                                            "첫 줄에 적힌 개수만큼의 케이스"};

inline constexpr MessageId<1> output_ends_early{"its output ends where {0} belongs",
                                                "{0}{0:이/가} 와야 할 곳에서 출력이 끝납니다"};
inline constexpr MessageId<2> output_has_other_word{
    "it prints {0} where {1} belongs", "{1}{1:이/가} 와야 할 곳에 {0}{0:을/를} 출력합니다"};

}  // namespace fewest::msg
