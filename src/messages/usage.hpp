// The catalogue for slips in the use of the command.
#pragma once

#include "messages/message.hpp"

namespace fewest::msg {

inline constexpr MessageId<1> cannot_be_listed{"cannot be listed ({0})",
                                               "폴더의 내용을 읽을 수 없습니다({0})"};
inline constexpr MessageId<0> check_permissions{"check its permissions", "권한을 확인하세요"};
inline constexpr MessageId<0> folder_without_levels{"this folder holds no level",
                                                    "이 폴더에는 레벨이 없습니다"};
inline constexpr MessageId<0> name_a_level_folder{
    "name a folder of text grids, Tiled maps or LDtk projects",
    "텍스트 미로, Tiled 맵, LDtk 프로젝트가 든 폴더를 지정하세요"};
inline constexpr MessageId<2> list_was_parted{"{0} has only {1}", "{0}에 {1}만 적혀 있습니다"};
inline constexpr MessageId<0> write_list_without_spaces{
    "write an amount for each jug, with commas between and no spaces",
    "물통마다 하나씩, 띄어쓰기 없이 쉼표로 구분해 적으세요"};
inline constexpr MessageId<0> no_jug_goal{"there is no goal", "목표가 없습니다"};
inline constexpr MessageId<0> add_a_jug_goal{
    "add --any N, --exactly A,B,..., --total N or --explore",
    "--any N, --exactly A,B,..., --total N, --explore 중 하나를 주세요"};
inline constexpr MessageId<1> cannot_minimize{"--minimize cannot be {0}",
                                              "--minimize에는 {0}{0:을/를} 쓸 수 없습니다"};
inline constexpr MessageId<1> value_of_option{"the value of {0}", "{0}의 값"};
inline constexpr MessageId<1> do_not_go_together{"{0} do not go together",
                                                 "{0} 옵션은 함께 쓸 수 없습니다"};
inline constexpr MessageId<0> choose_one_option{"choose one", "하나만 고르세요"};
inline constexpr MessageId<3> value_is_not{"the value of {0}, {1}, is not {2}",
                                           "{0}의 값 {1}{1:은/는} {2}{2:이/가} 아닙니다"};
inline constexpr MessageId<1> write_it_as{"write it as {0}", "{0}처럼 적으세요"};
inline constexpr MessageId<0> a_size{"a size", "크기"};
inline constexpr MessageId<0> a_number_of_seconds{"a number of seconds", "초 단위의 시간"};
inline constexpr MessageId<1> count_is_for_one_walker{
    "--count is for one walker, and there are {0}",
    "--count는 출발점이 하나일 때만 쓰는데 {0}개입니다"};
inline constexpr MessageId<2> in_part{"{0} (--level {1})", "{0} (--level {1})"};
inline constexpr MessageId<0> out_of_memory{"the memory ran out, so the answer is unknown",
                                            "메모리가 부족해 답을 알 수 없습니다"};
inline constexpr MessageId<1> unknown_after_failure{"fewest: {0}, so the answer is unknown",
                                                    "fewest: 오류가 나서 답을 알 수 없습니다({0})"};
inline constexpr MessageId<1> output_cannot_be_written{
    "fewest: standard output cannot be written ({0})", "fewest: 표준 출력에 쓸 수 없습니다({0})"};
inline constexpr MessageId<0> command_needed{"a command is needed", "명령이 필요합니다"};
inline constexpr MessageId<0> help_lists_commands{"'fewest --help' lists them",
                                                  "'fewest --help'로 목록을 볼 수 있습니다"};
inline constexpr MessageId<1> no_such_command{"there is no command {0}", "{0} 명령은 없습니다"};
inline constexpr MessageId<1> see_help{"see 'fewest {0} --help'", "'fewest {0} --help'를 보세요"};
inline constexpr MessageId<1> argument_too_many{"'{0}' is one argument too many",
                                                "'{0}'{0:은/는} 남는 인자입니다"};
inline constexpr MessageId<2> see_help_or_example{
    "see 'fewest {0} --help', or follow this example: {1}",
    "'fewest {0} --help'를 보거나 이 예를 따라 하세요: {1}"};
inline constexpr MessageId<1> option_repeated{"{0} is given more than once",
                                              "{0} 옵션이 두 번 이상 나옵니다"};
inline constexpr MessageId<0> keep_one_option{"keep one", "하나만 남기세요"};
inline constexpr MessageId<1> no_such_option{"there is no option {0}", "{0} 옵션은 없습니다"};
inline constexpr MessageId<1> no_such_language{"there is no language {0}", "{0} 언어는 없습니다"};
inline constexpr MessageId<1> cannot_be_written{"cannot be written ({0})", "쓸 수 없습니다({0})"};
inline constexpr MessageId<0> choose_path_or_make_room{"choose another path, or make room",
                                                       "다른 경로를 고르거나 공간을 확보하세요"};
inline constexpr MessageId<1> would_overwrite_other_kind{"is not {0}, and would be overwritten",
                                                         "{0}이 아니라서 덮어쓸 수 없습니다"};
inline constexpr MessageId<0> an_svg_picture{"an SVG picture", "SVG 그림"};
inline constexpr MessageId<0> choose_another_output{"choose another name for the output",
                                                    "출력에는 다른 이름을 쓰세요"};
inline constexpr MessageId<0> not_text{"not text", "텍스트가 아님"};
inline constexpr MessageId<0> is_hidden{"hidden", "숨김 항목"};
inline constexpr MessageId<0> is_a_backup{"a backup", "백업"};
inline constexpr MessageId<0> not_an_ordinary_file{"not an ordinary file", "일반 파일이 아님"};
inline constexpr MessageId<0> is_a_folder_link{"a link to a folder", "폴더를 가리키는 링크"};
inline constexpr MessageId<0> inspect_one_level{
    "inspect shows one level; only --write-legend takes several",
    "inspect는 레벨 하나를 보여 주고, 여러 개는 --write-legend만 받습니다"};
inline constexpr MessageId<1> files_passed_over{"{0} {0:file was/files were} passed over:",
                                                "건너뛴 파일 {0}개:"};
inline constexpr MessageId<2> allowance_matched_nothing{
    "the allowance {0} ({1}) matched no finding", "허용 항목 {0}({1})에 해당하는 것이 없습니다"};
inline constexpr MessageId<1> not_a_level{"not a level ({0})", "레벨이 아님({0})"};
inline constexpr MessageId<0> svg_draws_one_level{"--svg draws one level, and there are several",
                                                  "--svg는 레벨 하나만 그리는데 여러 개입니다"};
inline constexpr MessageId<0> name_one_level{"name one file, or one level with --level",
                                             "파일을 하나만 지정하거나 --level로 레벨을 고르세요"};
inline constexpr MessageId<0> interrupted_before_last_level{
    "interrupted, so the other levels were not checked",
    "중단되어 나머지 레벨은 검사하지 않았습니다"};
inline constexpr MessageId<0> interrupted_while_reading{"interrupted, so the answer is unknown",
                                                        "중단되어 답을 알 수 없습니다"};

}  // namespace fewest::msg
