// The catalogue of the advice that `stress` draws from the evidence.
// messages/message.hpp explains the patterns.
#pragma once

#include "messages/message.hpp"

namespace fewest::msg {

inline constexpr MessageId<0> when_no_way{"there is no way", "길이 없을 때"};
inline constexpr MessageId<0> when_start_is_goal{"the start is the goal already",
                                                 "처음부터 목표에 있을 때"};
inline constexpr MessageId<1> when_letter{"the maze has the key or the door of {0}",
                                          "미로에 열쇠 {0}{0:이나/나} 그 문이 있을 때"};
inline constexpr MessageId<0> when_one_line{"the grid is a single row or column",
                                            "격자가 한 줄뿐일 때"};
inline constexpr MessageId<0> when_not_square{"the grid is not square",
                                              "격자가 정사각형이 아닐 때"};
inline constexpr MessageId<0> when_tall{"the grid has more rows than columns",
                                        "행이 열보다 많을 때"};
inline constexpr MessageId<0> when_wide{"the grid has more columns than rows",
                                        "열이 행보다 많을 때"};
inline constexpr MessageId<2> when_equal{"{0} is {1}", "{0}{0:이/가} {1}일 때"};
inline constexpr MessageId<2> when_greater{"{0} is greater than {1}", "{0}{0:이/가} {1}보다 클 때"};
inline constexpr MessageId<1> when_full_side{"the grid has {0} rows or columns",
                                             "격자의 행이나 열이 {0}개일 때"};
inline constexpr MessageId<2> when_at_least{"{0} is {1} or more", "{0}{0:이/가} {1} 이상일 때"};
inline constexpr MessageId<0> the_number_of_cells{"the number of cells", "칸의 수"};
inline constexpr MessageId<0> when_past_32_bits{"the right answer does not fit in 32 bits",
                                                "정답이 32비트 정수에 들어가지 않을 때"};

inline constexpr MessageId<0> waits_idle{
    "It waits without working. A judge gives it nothing after the input, not even a key press.",
    "아무 일도 하지 않고 기다리기만 합니다. 채점 서버는 입력을 준 뒤에는 키 입력조차 주지 "
    "않습니다."};
inline constexpr MessageId<0> no_visited_set{
    "It ends when the goal is near, and behaves like a search with no visited set, or one that "
    "misses some states. It goes round the same few states again and again.",
    "목표가 가까우면 끝나지만, 방문 표시가 없거나 일부 상태에 표시를 빠뜨리는 탐색처럼 동작합니다. "
    "같은 상태 몇 개를 끝없이 되풀이합니다."};
inline constexpr MessageId<0> square_visited{
    "It passes the small inputs that were tried, and behaves like a search with an a×b visited "
    "array. Only states with a jug full or empty can be reached, about 2(a+b) of them: keep those "
    "in a set.",
    "시험해 본 작은 입력은 통과하지만, a×b 크기의 방문 배열을 쓰는 탐색처럼 동작합니다. 한쪽 "
    "물통이 가득 차거나 빈 상태 약 2(a+b)개에만 도달할 수 있으니, 그것만 집합에 담으세요."};
inline constexpr MessageId<0> deep_recursion{
    "Its recursion goes too deep. A search can keep its states in a queue, and needs no recursion "
    "then.",
    "재귀가 너무 깊습니다. 상태를 큐에 담아 탐색하면 재귀가 필요 없습니다."};
inline constexpr MessageId<1> no_function_no_input{
    "It never reads standard input, and no function {0} could be called. Give it one, as on "
    "LeetCode, or a main that reads the input and prints the answer.",
    "표준 입력을 읽지 않고, 호출할 수 있는 함수 {0}도 없습니다. LeetCode에서처럼 그 함수를 "
    "만들거나, 입력을 읽어 답을 출력하는 main을 만드세요."};
inline constexpr MessageId<0> never_reads{
    "It never reads standard input, which is where a judge gives the input.",
    "표준 입력을 전혀 읽지 않습니다. 채점 서버는 입력을 표준 입력으로 줍니다."};
inline constexpr MessageId<0> opens_a_file{
    "It ends before it reads standard input. If it opens a file of its own, read standard input "
    "instead: a judge gives the input there.",
    "표준 입력을 읽기 전에 끝납니다. 따로 파일을 연다면 대신 표준 입력을 읽으세요. 채점 서버는 "
    "입력을 표준 입력으로 줍니다."};
inline constexpr MessageId<0> right_alone{"It is right on each of these cases alone.",
                                          "이 케이스들을 하나씩 따로 주면 모두 맞습니다."};
inline constexpr MessageId<0> stops_early{
    "It behaves like a program that stops early: every case of the input needs its answer.",
    "중간에 끝나 버리는 프로그램처럼 동작합니다. 입력의 모든 케이스에 답해야 합니다."};
inline constexpr MessageId<0> carries_state{
    "So it behaves like a program that carries something from one case into the next. Reset "
    "visited, the queue and the keys, and end each answer's line.",
    "앞 케이스의 값을 다음 케이스로 끌고 가는 프로그램처럼 동작합니다. 케이스마다 방문 표시, 큐, "
    "열쇠를 초기화하고, 답 뒤에는 줄을 바꾸세요."};
inline constexpr MessageId<0> silent_without_a_way{
    "It behaves like a search that gives no answer when it runs out of states. That is how it "
    "knows there is no way, and it has to say so.",
    "상태가 바닥났을 때 아무 답도 내지 않는 탐색처럼 동작합니다. 그때가 바로 길이 없다는 뜻이므로, "
    "그렇다고 출력해야 합니다."};
inline constexpr MessageId<2> two_sentences{"{0} {1}", "{0} {1}"};

inline constexpr MessageId<0> wrong_capitals{
    "Its output differs in capital letters, which a judge does not forgive.",
    "출력의 대소문자가 다릅니다. 채점 서버는 대소문자를 구분합니다."};
inline constexpr MessageId<0> one_more_line{
    "One more line follows its last answer. Either that is debug output, or it takes the end of "
    "the input for another case.",
    "마지막 답 뒤에 한 줄이 더 나옵니다. 디버그 출력이거나, 입력의 끝을 케이스 하나로 잘못 읽은 "
    "것입니다."};
inline constexpr MessageId<0> extra_output{
    "It prints more than the answer: debug output, a prompt or a second answer. A judge reads all "
    "of standard output, so print the answer once, and send anything else to standard error.",
    "답 말고도 디버그 출력, 안내 문구, 또 다른 답 같은 것을 출력합니다. 채점 서버는 표준 출력을 "
    "전부 읽으므로, 답은 한 번만 출력하고 나머지는 표준 오류로 보내세요."};

inline constexpr MessageId<0> number_one{"one", "1"};
inline constexpr MessageId<1> too_many{"{0} too many", "{0}만큼 큽니다"};
inline constexpr MessageId<1> too_few{"{0} too few", "{0}만큼 작습니다"};
inline constexpr MessageId<1> always_off{"Its answer is always {0}.", "답이 언제나 {0}."};

inline constexpr MessageId<0> wrong_shape{"Its output does not have the shape of an answer.",
                                          "출력이 답의 형식에 맞지 않습니다."};

inline constexpr MessageId<1> fails_only_when{
    "Of the inputs that were tried, it fails only when {0}.",
    "시험한 입력 중에서는 {0}에만 실패합니다."};
inline constexpr MessageId<1> mostly_off{
    "On most of the inputs that were tried, its answer is {0}.",
    "시험한 입력 대부분에서 답이 {0}."};
inline constexpr MessageId<0> never_ends{"It never ends, even on an input this small.",
                                         "이렇게 작은 입력에서도 끝나지 않습니다."};
inline constexpr MessageId<0> cpp_named_c{
    "This is C++, and a file that ends in .c is compiled as C. Name it .cpp.",
    "C++ 코드인데, .c로 끝나는 파일은 C로 컴파일됩니다. 확장자를 .cpp로 바꾸세요."};

}  // namespace fewest::msg
