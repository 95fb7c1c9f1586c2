// The catalogue for packs of levels, for a game's own rules, and for pars.
#pragma once

#include "messages/message.hpp"

namespace fewest::msg {

inline constexpr MessageId<1> pack_too_large{"a pack of levels may have {0} MB at most",
                                             "레벨 묶음은 {0} MB를 넘을 수 없습니다"};
inline constexpr MessageId<0> split_pack{"split it into several files", "여러 파일로 나누세요"};
inline constexpr MessageId<1> bracket_never_closed{
    "the bracket on line {0} is never closed, so a part of the file may be missing",
    "{0}행의 괄호가 닫히지 않아 파일 일부가 빠졌을 수 있습니다"};
inline constexpr MessageId<0> grid_is_computed{
    "a part of this grid is computed, and no code is ever run",
    "이 격자의 일부는 계산으로 만들어지는데, 코드는 실행하지 않습니다"};
inline constexpr MessageId<2> cells_against_size{
    "this list has {0} {0:cell/cells}, which does not fit its width of {1} and its height",
    "이 목록의 칸 {0}개는 너비 {1} 및 높이와 맞지 않습니다"};
inline constexpr MessageId<0> rows_may_be_levels{
    "each row of this grid may be a whole level; if so, write its width beside the list, as in "
    "width = 10",
    "이 격자의 각 행이 레벨 하나일 수 있습니다. 그렇다면 width = 10처럼 목록 옆에 너비를 적으세요"};
inline constexpr MessageId<0> no_grid_in_code{
    "no grid was found: a flat list needs its width beside it, as in width = 10, and rows that are "
    "added one by one are not seen",
    "격자를 찾지 못했습니다. 1차원 목록은 width = 10처럼 옆에 너비가 있어야 하고, 하나씩 덧붙이는 "
    "행은 읽지 않습니다"};
inline constexpr MessageId<1> bad_thing{"thing {0} lacks a tile, or an x and a y inside the grid",
                                        "{0}번째 물체에 tile이 없거나 x, y가 격자 밖입니다"};
inline constexpr MessageId<0> spaces_may_be_a_row{
    "a line of spaces may be a row of this grid, or part it from its neighbour",
    "공백뿐인 줄이 이 격자의 행인지 격자 사이의 구분인지 알 수 없습니다"};
inline constexpr MessageId<0> level_may_be_cut{
    "the rows beside this grid have no start, so a stray line may have cut one level in two; "
    "remove that line, or give those rows a title",
    "이 격자 옆의 행들에 출발점이 없어, 잘못 들어간 줄이 레벨 하나를 둘로 나눴을 수 있습니다. "
    "그 줄을 지우거나 그 행들에 제목을 붙이세요"};
inline constexpr MessageId<0> grids_may_be_halves{
    "this grid is open to the one beside it, so a stray line may have cut one level in two; "
    "remove that line, or give each level a title",
    "이 격자가 옆의 격자 쪽으로 트여 있어, 잘못 들어간 줄이 레벨 하나를 둘로 나눴을 수 있습니다. "
    "그 줄을 지우거나 레벨마다 제목을 붙이세요"};
inline constexpr MessageId<0> read_as_two_levels{
    "this grid and the one beside it could be one level, but are read as two",
    "이 격자와 옆의 격자는 레벨 하나일 수도 있는데 둘로 읽었습니다"};
inline constexpr MessageId<0> join_or_title{"remove the line between them, or give each a title",
                                            "사이의 줄을 지우거나 각각에 제목을 붙이세요"};
inline constexpr MessageId<1> grid_is_added_to{
    "line {0} adds to this grid, and no code is ever run",
    "{0}행에서 이 격자에 내용을 덧붙이는데, 코드는 실행하지 않습니다"};
inline constexpr MessageId<0> indentation_may_be_floor{
    "the spaces before every row may be indentation, or floor that a player can reach",
    "각 행 앞의 공백이 들여쓰기인지 갈 수 있는 바닥인지 알 수 없습니다"};
inline constexpr MessageId<0> see_json_form{
    "any level can be exported in the JSON form of docs/packs.md",
    "어떤 레벨이든 docs/packs.md의 JSON 형식으로 내보낼 수 있습니다"};
inline constexpr MessageId<0> name_the_start{"say which tile is the start, as in --as P=start",
                                             "--as P=start처럼 어느 타일이 출발점인지 정하세요"};
inline constexpr MessageId<0> level_lacks_start{
    "this grid is like the levels beside it, but has no start",
    "이 격자는 옆의 레벨과 같은 종류인데 출발점이 없습니다"};
inline constexpr MessageId<1> no_level_among_grids{
    "no level was found: there {0:is/are} {0} {0:grid/grids} here, and none of known tiles with a "
    "start",
    "레벨을 찾지 못했습니다. 격자 {0}개 중에 아는 타일과 출발점을 갖춘 것이 없습니다"};
inline constexpr MessageId<3> grid_at_line{"line {0}, {1} by {2}", "{0}행, {1}×{2}"};
inline constexpr MessageId<2> grid_is_broken_level{"{0}: {1}, which lacks a start",
                                                   "{0}: {1}, 출발점 없음"};
inline constexpr MessageId<2> grid_left_out{"{0}: left out, since {1}", "{0}: 제외함. {1}"};
inline constexpr MessageId<0> grid_has_no_start{"it has no start", "출발점이 없습니다"};
inline constexpr MessageId<0> grid_is_not_tiles{"too many of its cells have no role",
                                                "역할이 없는 칸이 너무 많습니다"};
inline constexpr MessageId<0> grid_is_pairs{"it is a list of pairs", "좌표 쌍의 목록입니다"};
inline constexpr MessageId<0> no_legend_for_packs{
    "no legend is proposed for JSON of a game's own, or for source code; docs/packs.md shows how "
    "to write one",
    "게임 고유의 JSON이나 소스 코드에는 범례를 제안하지 않습니다. 작성법은 docs/packs.md에 "
    "있습니다"};
inline constexpr MessageId<0> not_included{"source code that the legend's include does not name",
                                           "범례의 include에 없는 소스 코드"};
inline constexpr MessageId<1> tile_without_role{"the tile {0} has no role",
                                                "타일 {0}에 역할이 없습니다"};
inline constexpr MessageId<1> cannot_be_read_as_level{
    "this is {0}, which cannot be read as a level", "이 파일은 {0}이어서 레벨로 읽을 수 없습니다"};
inline constexpr MessageId<0> a_picture{"a picture", "그림"};
inline constexpr MessageId<1> a_scene_of{"a scene or a resource of {0}", "{0}의 장면 또는 리소스"};
inline constexpr MessageId<0> a_binary_file{"a binary file", "이진 파일"};
inline constexpr MessageId<0> object_needs_rules{"the role object:NAME needs a game's rules",
                                                 "object:NAME 역할에는 게임 규칙이 필요합니다"};
inline constexpr MessageId<0> give_rules{"give a PuzzleScript file with --rules GAME.txt",
                                         "--rules GAME.txt로 PuzzleScript 파일을 지정하세요"};
inline constexpr MessageId<1> or_own_rules{
    "{0}; for any other rule, give a PuzzleScript file with --rules GAME.txt",
    "{0}. 그 밖의 규칙은 --rules GAME.txt로 PuzzleScript 파일을 지정하세요"};
inline constexpr MessageId<1> no_such_object{"the game has no object {0}",
                                             "게임에 {0} 오브젝트가 없습니다"};
inline constexpr MessageId<1> several_objects{"{0} stands for any of several objects",
                                              "{0}{0:은/는} 여러 오브젝트 중 하나를 뜻합니다"};
inline constexpr MessageId<0> name_an_object{"name one of its OBJECTS, as in object:Crate",
                                             "object:Crate처럼 OBJECTS 중 하나를 적으세요"};
inline constexpr MessageId<1> not_in_game_legend{"the game's LEGEND does not say what {0} is",
                                                 "게임의 LEGEND에 {0}의 뜻이 없습니다"};
inline constexpr MessageId<1> add_to_game_legend{"add it there, or name its object, {0}",
                                                 "LEGEND에 추가하거나 {0} 오브젝트를 정하세요"};
inline constexpr MessageId<2> cases_are_one_object{
    "the level has both {0} and {1}, and the game does not tell the cases apart",
    "레벨에 {0}, {1} 두 문자가 모두 있는데 게임은 대소문자를 구별하지 않습니다"};
inline constexpr MessageId<1> name_each_case{"name the object of either, {0}",
                                             "{0} 둘 중 하나의 오브젝트를 정하세요"};
inline constexpr MessageId<2> is_no_object{"{0} at {1} is no object of the game",
                                           "{1}의 {0}: 게임의 오브젝트가 아닙니다"};
inline constexpr MessageId<0> name_object_or_ignore{"give it the role object:NAME, or ignore",
                                                    "object:NAME 또는 ignore 역할을 주세요"};
inline constexpr MessageId<2> lies_between_cells{"{0} at {1} does not lie on the grid",
                                                 "{1}의 {0}: 격자에 맞지 않습니다"};
inline constexpr MessageId<1> lies_off_board{"an object lies outside the level, at {0}",
                                             "오브젝트가 레벨 밖({0})에 있습니다"};
inline constexpr MessageId<3> objects_collide{
    "{0} and {1} are both at {2}, but share a collision layer",
    "{2}에 충돌 레이어가 같은 {0}, {1} 오브젝트가 함께 있습니다"};
inline constexpr MessageId<0> level_lacks_player{"this level has no player",
                                                 "이 레벨에는 플레이어가 없습니다"};
inline constexpr MessageId<0> a_pars_file{"a file of pars", "기준 기록 파일"};
inline constexpr MessageId<0> pars_need_a_file{"--write-pars needs the path of a file",
                                               "--write-pars에는 파일 경로가 필요합니다"};
inline constexpr MessageId<0> bad_par{
    "a par needs a file, and its moves as a whole number or \"unsolvable\"",
    "기준 기록에는 file과, 정수 또는 \"unsolvable\"인 moves가 필요합니다"};
inline constexpr MessageId<0> par_given_twice{"this level has a par already",
                                              "이 레벨의 기준 기록이 이미 있습니다"};
inline constexpr MessageId<0> write_pars_again{"if that is intended, run --write-pars",
                                               "의도한 것이라면 --write-pars를 실행하세요"};
inline constexpr MessageId<3> par_short_cut{
    "the par is {0}, but it can be won in {1}: {2}",
    "기준 기록은 {0}인데 {1} 만에 클리어할 수 있습니다: {2}"};
inline constexpr MessageId<2> par_too_low{"the par is {0}, but it takes {1}",
                                          "기준 기록은 {0}인데 {1}이 필요합니다"};
inline constexpr MessageId<1> par_now_unsolvable{"the par is {0}, but it cannot be won",
                                                 "기준 기록은 {0}인데 클리어할 수 없습니다"};
inline constexpr MessageId<2> par_now_solvable{
    "it was unsolvable, but can be won in {0}: {1}",
    "풀 수 없던 레벨을 {0} 만에 클리어할 수 있습니다: {1}"};
inline constexpr MessageId<2> par_old_route{"{0}. Its stored route now ends so: {1}",
                                            "{0}. 저장된 경로의 결과: {1}"};
inline constexpr MessageId<1> level_without_par{"this level is new: it has no par in {0}",
                                                "새 레벨입니다. {0}에 기준 기록이 없습니다"};
inline constexpr MessageId<1> par_without_level{"the level {0} has a par, but is missing",
                                                "{0} 레벨은 기준 기록이 있지만 찾을 수 없습니다"};
inline constexpr MessageId<0> keep_one_par{"keep one of them", "하나만 남기세요"};

}  // namespace fewest::msg
