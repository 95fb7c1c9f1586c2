// The catalogue of `stress`: its errors and its report.
// messages/message.hpp explains the patterns.
#pragma once

#include "messages/message.hpp"

namespace fewest::msg {

inline constexpr MessageId<0> not_testlib{"is neither testlib.h nor its folder",
                                          "testlib.h도, 그것이 든 폴더도 아닙니다"};
inline constexpr MessageId<0> loose_files_misused{
    "a problem's own files need a folder or --reference, and no other problem",
    "문제 파일을 직접 주려면 폴더나 --reference가 필요하고, 다른 문제를 함께 지정할 수 없습니다"};
inline constexpr MessageId<0> loose_files_example{
    "write, for example: fewest stress mine.cpp --reference slow.py --generator make.py",
    "예: fewest stress mine.cpp --reference slow.py --generator make.py"};
inline constexpr MessageId<0> two_programs{"two programs are named",
                                           "프로그램이 두 개 지정되었습니다"};
inline constexpr MessageId<0> no_program{"no program is named", "프로그램이 지정되지 않았습니다"};
inline constexpr MessageId<0> give_one_program{"give either a source file or, after --, a command",
                                               "소스 파일과 -- 뒤의 명령 가운데 하나만 주세요"};
inline constexpr MessageId<0> bad_time_limit{"--time-limit must be over 0 and at most a day",
                                             "--time-limit은 0보다 크고 하루 이하여야 합니다"};
inline constexpr MessageId<0> write_time_limit{"write it in seconds, as 2 or 0.5",
                                               "2나 0.5처럼 초 단위로 쓰세요"};
inline constexpr MessageId<0> bad_memory_limit{
    "no program starts within this --memory-limit",
    "이 --memory-limit으로는 어떤 프로그램도 시작할 수 없습니다"};
inline constexpr MessageId<0> write_memory_limit{"write it with a unit, as 128M",
                                                 "128M처럼 단위를 붙여 쓰세요"};
inline constexpr MessageId<0> stress_interrupted{"Interrupted, so there is no verdict.",
                                                 "중단되어 판정하지 못했습니다."};

inline constexpr MessageId<1> verdict_passed{"Passed {0} {0:input/inputs}.",
                                             "입력 {0}개를 모두 통과했습니다."};
inline constexpr MessageId<0> verdict_compile_error{"Compile error.", "컴파일 에러입니다."};
inline constexpr MessageId<1> verdict_time_limit{"Time limit: it does not end within {0} s.",
                                                 "시간 초과: {0}초 안에 끝나지 않습니다."};
inline constexpr MessageId<1> verdict_memory_limit{"Memory limit: it needs over {0} MB.",
                                                   "메모리 초과: {0} MB보다 많이 씁니다."};
inline constexpr MessageId<1> verdict_exit_code{"Crash: exit code {0}.",
                                                "런타임 에러: 종료 코드 {0}."};
inline constexpr MessageId<2> verdict_signal{"Crash: {0} ({1}).", "런타임 에러: {0} ({1})."};
inline constexpr MessageId<1> verdict_wrong_answer{"Wrong answer: {0}.", "틀렸습니다: {0}."};
inline constexpr MessageId<0> title_compiler{"The compiler says:", "컴파일러 메시지:"};
inline constexpr MessageId<0> empty_block{"(nothing)", "(없음)"};
inline constexpr MessageId<1> lines_left_out{"({0} {0:line/lines} more)", "({0}줄 생략)"};
inline constexpr MessageId<6> what_was_tried{
    "Tried with seed {0}: {1}. No run took more than {2} s of its {3} s, or {4} MB of its {5} MB.",
    "시드 {0}에서 {1}{1:을/를} 시험했습니다. 시간은 {3}초 중 최대 {2}초, 메모리는 {5} MB 중 최대 "
    "{4} MB를 썼습니다."};
inline constexpr MessageId<0> no_proof{
    "That is no proof. Another --seed, or more --runs, tries other inputs.",
    "맞았다는 증명은 아닙니다. --seed를 바꾸거나 --runs를 늘리면 다른 입력을 시험합니다."};
inline constexpr MessageId<0> title_input_unfinished{"Input (shrunk as far as time allowed):",
                                                     "입력(시간이 되는 데까지 줄임):"};
inline constexpr MessageId<0> title_input{"Input:", "입력:"};
inline constexpr MessageId<0> title_expected{"Expected:", "정답:"};
inline constexpr MessageId<0> title_expected_one{"Expected, for one:", "정답의 한 예:"};
inline constexpr MessageId<0> title_got{"Got:", "프로그램의 답:"};
inline constexpr MessageId<0> title_whole_output{"Its whole output:", "전체 출력:"};
inline constexpr MessageId<0> title_errors{"Standard error:", "표준 오류:"};
inline constexpr MessageId<2> check_the_format{
    "Check the format. A program reads {0}. It prints {1}.",
    "형식을 확인하세요. 입력은 {0}. 출력은 {1}."};
inline constexpr MessageId<0> title_right_way{"The right way:", "올바른 풀이:"};
inline constexpr MessageId<0> title_run_again{"To run it again:", "다시 실행하려면:"};
inline constexpr MessageId<1> case_saved_as{"the case is in {0}", "이 케이스는 {0}에 있습니다"};
inline constexpr MessageId<0> out_saves_case{"--out DIR saves the case",
                                             "--out DIR을 붙이면 이 케이스를 저장합니다"};

inline constexpr MessageId<1> helper_exit_code{"exit code {0}", "종료 코드 {0}"};
inline constexpr MessageId<0> helper_over_memory{"out of memory", "메모리 초과"};
inline constexpr MessageId<0> helper_over_output{"too much output", "출력 초과"};
inline constexpr MessageId<0> helper_over_time{"out of time", "시간 초과"};
inline constexpr MessageId<0> no_reference{"has no reference solution", "정답 프로그램이 없습니다"};
inline constexpr MessageId<0> add_reference{
    "add a source file named correct_*, or give --reference",
    "이름이 correct_로 시작하는 소스 파일을 넣거나 --reference를 쓰세요"};
inline constexpr MessageId<1> fixed_inputs{"{0} fixed", "고정 입력 {0}개"};
inline constexpr MessageId<1> generated_inputs{"{0} generated", "생성한 입력 {0}개"};
inline constexpr MessageId<2> validator_rejects{"rejects {0} ({1})",
                                                "{0}{0:을/를} 거부합니다({1})"};
inline constexpr MessageId<2> helper_fails_on{"fails on {0} ({1})", "{0}에서 실패합니다({1})"};
inline constexpr MessageId<1> reference_disagrees{"does not agree with {0}",
                                                  "출력이 {0}{0:과/와} 맞지 않습니다"};
inline constexpr MessageId<1> helper_fails{"fails ({0})", "실행에 실패합니다({0})"};
inline constexpr MessageId<1> checker_rejects{"the checker rejects it ({0})",
                                              "채점기가 오답으로 판정합니다({0})"};
inline constexpr MessageId<0> no_inputs{"has no inputs", "입력이 없습니다"};
inline constexpr MessageId<0> add_generator{
    "add a source file named generator_* or a file NAME.in, or give --generator",
    "이름이 generator_로 시작하는 소스 파일이나 .in 파일을 넣거나 --generator를 쓰세요"};
inline constexpr MessageId<0> the_empty_input{"the empty input", "빈 입력"};
inline constexpr MessageId<1> output_of{"the output of {0}", "{0}의 출력"};
inline constexpr MessageId<1> the_seed{"the seed {0}", "시드 {0}"};

inline constexpr MessageId<1> helper_does_not_compile{"does not compile: {0}",
                                                      "컴파일되지 않습니다: {0}"};
inline constexpr MessageId<0> folders_fault{
    "that is a fault of the problem's files, not of your program",
    "여러분의 프로그램이 아니라 문제 쪽 파일의 잘못입니다"};
inline constexpr MessageId<0> name_testlib{
    "name testlib.h with --testlib, or put it in third_party/testlib above the folder",
    "--testlib으로 testlib.h를 지정하거나, 상위 폴더의 third_party/testlib에 두세요"};
inline constexpr MessageId<0> install_header{
    "install the library that has that header; testcase.ac has Boost and GCC's extensions",
    "그 헤더가 들어 있는 라이브러리를 설치하세요. testcase.ac에는 Boost와 GCC 확장이 있습니다"};

inline constexpr MessageId<0> metadata_form{"write lines such as timeLimitMs: 2000",
                                            "timeLimitMs: 2000 같은 꼴로 쓰세요"};
inline constexpr MessageId<1> folder_unlisted{"cannot be listed ({0})",
                                              "폴더의 내용을 볼 수 없습니다({0})"};

inline constexpr MessageId<1> no_scratch_folder{"cannot hold a scratch folder ({0})",
                                                "임시 폴더를 만들 수 없습니다({0})"};
inline constexpr MessageId<0> set_tmpdir{"set TMPDIR to a folder that can be written",
                                         "TMPDIR을 쓸 수 있는 폴더로 지정하세요"};
inline constexpr MessageId<1> compiling_file{"compiling {0}", "{0} 컴파일 중"};
inline constexpr MessageId<1> note_harness{
    "Its function {0} is called as LeetCode calls it, and is judged by what it returns.",
    "LeetCode처럼 함수 {0}{0:을/를} 호출해서 반환값으로 채점했습니다."};
inline constexpr MessageId<0> note_input_file{
    "It reads its input from a file, so the input was put there too. A judge gives it only on "
    "standard input.",
    "입력을 파일에서 읽기에 그 파일에도 입력을 넣어 주었습니다. 실제 채점 서버는 입력을 표준 "
    "입력으로만 줍니다."};
inline constexpr MessageId<0> note_labelled{
    "Its answer was picked out from the rest of its output, and nothing after that was judged.",
    "출력 가운데 답에 해당하는 수만 골라서 채점했고, 그 뒤의 동작은 보지 않았습니다."};
inline constexpr MessageId<2> input_of{"input {0} of {1}", "입력 {1}개 중 {0}번째"};
inline constexpr MessageId<0> diagnosing{"looking for the mistake", "원인을 찾는 중"};
inline constexpr MessageId<0> note_no_validator{
    "The input was not shrunk: without a validator, nothing can tell whether a smaller one is "
    "legal. Add validator.cpp or --validator.",
    "입력을 줄이지 않았습니다. 검증기가 없으면 줄인 입력이 문제의 조건에 맞는지 알 수 없기 "
    "때문입니다. validator.cpp나 --validator를 추가하세요."};
inline constexpr MessageId<2> right_but_for_output{"{0} Apart from that, it passes all {1} inputs.",
                                                   "{0} 그것만 빼면 입력 {1}개를 모두 통과합니다."};
inline constexpr MessageId<1> wrong_besides_output{
    "{0} It is wrong besides: on the input above it fails even with that left aside.",
    "{0} 그것과 별개로 틀린 곳이 더 있습니다. 위 입력에서는 그 점을 빼고 보아도 틀립니다."};

inline constexpr MessageId<1> tool_missing{"needs {0}, which is not on the PATH",
                                           "{0}{0:이/가} 필요한데 PATH에 없습니다"};
inline constexpr MessageId<0> install_the_tool{
    "install it, or build the program yourself and name it after --",
    "설치하거나, 직접 빌드한 프로그램을 -- 뒤에 쓰세요"};
inline constexpr MessageId<1> not_a_program{"{0} is not a program that can be run",
                                            "{0}{0:은/는} 실행할 수 있는 프로그램이 아닙니다"};
inline constexpr MessageId<0> source_goes_before_dashes{
    "name a source file without --, or put what runs it first",
    "소스 파일은 -- 없이 쓰거나, 그것을 실행할 명령을 앞에 쓰세요"};
inline constexpr MessageId<0> check_program_name{
    "check its name; one in this folder is written ./NAME",
    "이름을 확인하세요. 이 폴더에 있는 프로그램은 ./이름 꼴로 씁니다"};

inline constexpr MessageId<1> not_a_source_file{"is not a source file that ends in {0}",
                                                "확장자가 {0}인 소스 파일이 아닙니다"};
inline constexpr MessageId<0> put_command_after_dashes{
    "to run anything else, put its command after --",
    "그 밖의 프로그램은 -- 뒤에 실행 명령을 쓰세요"};

inline constexpr MessageId<0> scratch_file_unwritten{"cannot be written", "쓸 수 없습니다"};
inline constexpr MessageId<1> cannot_be_run{"cannot be run ({0})", "실행할 수 없습니다({0})"};
inline constexpr MessageId<0> give_source_or_command{
    "give a source file, or after -- a command that runs from a shell",
    "소스 파일을 주거나, 셸에서 실행되는 명령을 -- 뒤에 쓰세요"};

inline constexpr MessageId<1> sample_inputs{"{0} sample", "예제 {0}개"};
inline constexpr MessageId<1> corner_inputs{"{0} corner", "경계 사례 {0}개"};
inline constexpr MessageId<1> tiny_inputs{"{0} tiny", "아주 작은 입력 {0}개"};
inline constexpr MessageId<1> small_inputs{"{0} small", "작은 입력 {0}개"};
inline constexpr MessageId<1> medium_inputs{"{0} medium", "중간 입력 {0}개"};
inline constexpr MessageId<1> large_inputs{"{0} large", "큰 입력 {0}개"};

inline constexpr MessageId<1> output_flood{"it prints over {0} MB", "출력이 {0} MB를 넘습니다"};

inline constexpr MessageId<1> documents_reached{"Documents can be reached at {0}.",
                                                "가져올 수 있는 문서의 위치: {0}."};
inline constexpr MessageId<1> route_too_large_to_draw{"It takes {0} {0:move/moves}.",
                                                      "{0}번 이동합니다."};

inline constexpr MessageId<0> no_checker{
    "has several right outputs (isSpecialJudge) and no checker",
    "정답이 여러 가지인 문제(isSpecialJudge)인데 채점기가 없습니다"};
inline constexpr MessageId<0> add_checker{"add checker.cpp, or give --checker",
                                          "checker.cpp를 넣거나 --checker를 쓰세요"};
inline constexpr MessageId<0> references_fault{
    "that is a fault of the problem's files, not of your program. Give another right solution with "
    "--reference",
    "여러분의 프로그램이 아니라 문제 쪽 파일의 잘못입니다. --reference로 다른 정답 프로그램을 "
    "지정하세요"};
inline constexpr MessageId<3> spacing_differs{
    "its spacing differs: line {0} is {1} where {2} belongs",
    "공백이 다릅니다. {0}번째 줄에 {2} 대신 {1}{1:을/를} 출력합니다"};
inline constexpr MessageId<1> problem_is_not_built_in{
    "Baekjoon {0} is not built in. Get it from testcase.ac, and then name the clone with "
    "--problems or FEWEST_PROBLEMS:",
    "백준 {0}번은 내장된 문제가 아닙니다. testcase.ac에서 받은 뒤, 그 폴더를 --problems나 "
    "FEWEST_PROBLEMS로 지정하세요:"};
inline constexpr MessageId<2> problem_is_not_in_clone{
    "{1} does not hold Baekjoon {0}. If testcase.ac has that problem, this gets it:",
    "{1}에는 백준 {0}번이 없습니다. testcase.ac에 있는 문제라면 이렇게 받을 수 있습니다:"};
inline constexpr MessageId<0> found_failure{
    "Found a failure. Shrinking it; Ctrl-C keeps the smallest so far.",
    "실패하는 입력을 찾아서 줄이는 중입니다. Ctrl-C를 누르면 지금까지 가장 작은 입력을 보여 "
    "줍니다."};
inline constexpr MessageId<0> found_slow_input{
    "Found an input on which it runs out of time. Trying that again alone; Ctrl-C keeps it.",
    "시간이 초과되는 입력을 찾아서 따로 다시 실행해 보는 중입니다. Ctrl-C를 누르면 그 입력을 보여 "
    "줍니다."};
inline constexpr MessageId<2> title_too_late{
    "The best route is too late. It takes {0} {0:move/moves}, and must take fewer than {1}:",
    "가장 빠른 경로도 늦습니다. {1}번보다 적게 움직여야 하는데 {0}번이 필요합니다:"};

}  // namespace fewest::msg
