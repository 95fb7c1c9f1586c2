// The catalogue for the files of Tiled and LDtk.
#pragma once

#include "messages/message.hpp"

namespace fewest::msg {

inline constexpr MessageId<1> an_entity{"entity {0}", "엔티티 {0}"};
inline constexpr MessageId<0> an_object{"object", "오브젝트"};
inline constexpr MessageId<1> a_value{"value {0}", "값 {0}"};
inline constexpr MessageId<2> a_tile{"tile {0} of {1}", "{1}의 타일 {0}"};
inline constexpr MessageId<1> a_tile_object{"object with {0}", "{0}{0:을/를} 쓴 오브젝트"};
inline constexpr MessageId<2> of_class{"{0}, class {1}", "클래스가 {1}인 {0}"};
inline constexpr MessageId<1> too_many_layers{"there are more than the limit of {0} layers",
                                              "레이어가 한도인 {0}개를 넘습니다"};
inline constexpr MessageId<0> split_level{"split the level", "레벨을 나누세요"};
inline constexpr MessageId<3> level_too_large{
    "the level spans {0} by {1} cells, which is past the limit of {2} cells",
    "레벨이 {0}×{1}칸이라 한도인 {2}칸을 넘습니다"};
inline constexpr MessageId<0> look_for_stray{
    "look for something stray far from the rest, or split the level",
    "멀리 동떨어진 것이 있는지 살펴보거나 레벨을 나누세요"};
inline constexpr MessageId<2> named{"{0} named {1}", "이름이 {1}인 {0}"};
inline constexpr MessageId<2> with_properties{"{0} ({1})", "{0}({1})"};
inline constexpr MessageId<2> on_layer{"{0} on layer {1}", "{1} 레이어의 {0}"};
inline constexpr MessageId<1> not_a_map{"this is a Tiled {0}, not a map",
                                        "맵이 아니라 Tiled의 {0} 파일입니다"};
inline constexpr MessageId<0> give_its_map{"give a map that it belongs to",
                                           "이 파일을 쓰는 맵을 지정하세요"};
inline constexpr MessageId<0> lone_ldtk_level{
    "this is one level of an LDtk project, without the project's definitions",
    "LDtk 프로젝트의 레벨 하나만 담긴 파일이라 프로젝트의 정의가 없습니다"};
inline constexpr MessageId<1> give_its_project{"give the .ldtk file, with --level {0}",
                                               ".ldtk 파일을 --level {0} 옵션과 함께 지정하세요"};
inline constexpr MessageId<1> unknown_document{
    "this {0} is neither a Tiled map nor an LDtk project",
    "이 {0} 파일은 Tiled 맵도 LDtk 프로젝트도 아닙니다"};
inline constexpr MessageId<0> give_a_level_file{
    "give one of those, or a text grid, or the JSON form of docs/packs.md",
    "둘 중 하나나 텍스트 미로, 또는 docs/packs.md의 JSON 형식을 지정하세요"};
inline constexpr MessageId<0> no_levels{"there is no level here", "레벨이 하나도 없습니다"};
inline constexpr MessageId<0> add_a_level{"add one in LDtk", "LDtk에서 레벨을 추가하세요"};
inline constexpr MessageId<0> choose_level{"choose a level with --level NAME",
                                           "--level NAME으로 레벨을 고르세요"};
inline constexpr MessageId<1> choose_among{"choose a level with --level {0}",
                                           "--level에 {0} 중 하나를 주어 레벨을 고르세요"};
inline constexpr MessageId<0> move_or_choose{"move it, or choose a level with --level NAME",
                                             "옮기거나 --level NAME으로 레벨을 고르세요"};
inline constexpr MessageId<1> name_in_full{"name it in full, as in {0}",
                                           "{0}처럼 전체 이름을 적으세요"};
inline constexpr MessageId<1> levels_share_name{"several levels are called {0}",
                                                "이름이 {0}인 레벨이 여러 개입니다"};
inline constexpr MessageId<1> no_such_level{"the project has no level {0}",
                                            "프로젝트에 {0} 레벨이 없습니다"};
inline constexpr MessageId<1> it_has{"it has {0}", "있는 것: {0}"};
inline constexpr MessageId<1> not_a_pair{"{0} is not [x, y]", "{0}{0:이/가} [x, y] 꼴이 아닙니다"};
inline constexpr MessageId<2> levels_overlap{
    "the levels {0} and {1} overlap, so they cannot be joined",
    "레벨 {0}{0:과/와} {1}{1:이/가} 겹쳐 있어 하나로 합칠 수 없습니다"};
inline constexpr MessageId<3> wrong_value_count{
    "the layer holds {0} {0:value/values}, but is {1} by {2} cells",
    "레이어는 {1}×{2}칸인데 값은 {0}개입니다"};
inline constexpr MessageId<0> a_level_file{"level file", "레벨 파일"};
inline constexpr MessageId<1> levels_share_file{"two levels name the file '{0}'",
                                                "두 레벨이 같은 파일 '{0}'{0:을/를} 가리킵니다"};
inline constexpr MessageId<1> too_many_levels{"more than {0} levels cannot be joined",
                                              "레벨은 {0}개까지만 합칠 수 있습니다"};
inline constexpr MessageId<2> an_ldtk_project{
    "{0} of an LDtk project, with cells of {1} by {1} pixels",
    "LDtk 프로젝트의 {0}(한 칸은 {1}×{1}픽셀)"};
inline constexpr MessageId<1> the_level{"the level {0}", "레벨 {0}"};
inline constexpr MessageId<1> joined_levels{"{0} joined levels", "이어진 레벨 {0}개"};
inline constexpr MessageId<2> levels_misaligned{
    "the cells of the level {0} do not line up with those of {1}",
    "레벨 {0}의 칸이 {1}의 칸과 어긋나 있습니다"};
inline constexpr MessageId<1> not_points{"{0} is not a list of points",
                                         "{0}{0:은/는} 점의 목록이 아닙니다"};
inline constexpr MessageId<0> a_template{"template", "템플릿"};
inline constexpr MessageId<0> template_includes_itself{"this template includes itself",
                                                       "이 템플릿이 자기 자신을 포함합니다"};
inline constexpr MessageId<0> template_includes_another{
    "this template includes another, which Tiled does not allow",
    "이 템플릿이 다른 템플릿을 포함하는데, Tiled는 이를 허용하지 않습니다"};
inline constexpr MessageId<0> remove_reference{"remove the reference", "참조를 지우세요"};
inline constexpr MessageId<0> template_embeds_tileset{"a template cannot embed its tileset",
                                                      "템플릿에는 타일셋을 내장할 수 없습니다"};
inline constexpr MessageId<0> export_tileset{"export the tileset to a file",
                                             "타일셋을 파일로 내보내세요"};
inline constexpr MessageId<0> tile_without_number{"this tile has no number",
                                                  "이 타일에 번호가 없습니다"};
inline constexpr MessageId<1> tile_in_no_tileset{
    "the tile {0} is used here, but is in none of the tilesets",
    "여기 쓰인 타일 {0}{0:이/가} 어느 타일셋에도 없습니다"};
inline constexpr MessageId<0> erase_missing_tiles{
    "Tiled marks such tiles with a red cross: erase them, or restore the tileset",
    "Tiled에서 빨간 X로 보이는 타일이니, 지우거나 타일셋을 되살리세요"};
inline constexpr MessageId<0> a_tileset{"tileset", "타일셋"};
inline constexpr MessageId<1> unsupported_orientation{
    "the map is {0}, and only orthogonal and isometric maps can be read as cells with four "
    "neighbours",
    "맵이 {0} 방식인데, 이웃이 넷인 칸으로 읽을 수 있는 것은 orthogonal과 isometric뿐입니다"};
inline constexpr MessageId<2> a_tiled_map{"a Tiled map, with cells of {0} by {1} pixels",
                                          "Tiled 맵(한 칸은 {0}×{1}픽셀)"};
inline constexpr MessageId<1> too_many_tiles{
    "the layers hold more than {0} tiles, which is the limit of 256 MiB once decoded",
    "레이어의 타일이 {0}개를 넘어, 풀고 나면 한도인 256 MiB를 넘습니다"};
inline constexpr MessageId<0> property_name_too_long{
    "this property's name, with those that it lies in, passes 200 bytes",
    "이 속성의 이름이 바깥 속성의 이름까지 합쳐 200바이트를 넘습니다"};
inline constexpr MessageId<2> wrong_kind_of_file{"'{0}' is not a {1}",
                                                 "'{0}'{0:은/는} {1} 파일이 아닙니다"};
inline constexpr MessageId<0> correct_path{"correct the path", "경로를 고치세요"};
inline constexpr MessageId<2> wrong_tile_count{
    "the tile data holds {0}, but its width and height call for {1} {1:tile/tiles}",
    "너비와 높이로는 타일 {1}개여야 하는데 데이터에는 {0}{0:이/가} 들어 있습니다"};
inline constexpr MessageId<0> more_tiles{"more tiles", "그보다 많은 타일"};
inline constexpr MessageId<1> tile_count{"{0} {0:tile/tiles}", "타일 {0}개"};
inline constexpr MessageId<1> byte_count{"{0} {0:byte/bytes}", "{0}바이트"};
inline constexpr MessageId<1> not_a_tile_number{"{0} is not a tile's number",
                                                "{0}{0:은/는} 타일 번호가 아닙니다"};
inline constexpr MessageId<1> broken_base64{"the Base64 is broken by {0}",
                                            "Base64에 쓸 수 없는 문자 {0}{0:이/가} 있습니다"};
inline constexpr MessageId<0> base64_cut_short{"the Base64 is cut short",
                                               "Base64가 중간에 잘렸습니다"};
inline constexpr MessageId<1> unknown_compression{"the compression {0} is not one of Tiled's",
                                                  "{0}{0:은/는} Tiled의 압축 방식이 아닙니다"};
inline constexpr MessageId<0> save_with_known_compression{
    "save the map with zlib, gzip, Zstandard or none",
    "zlib, gzip, Zstandard 중 하나로, 또는 압축 없이 저장하세요"};
inline constexpr MessageId<0> more_tiles_decompressed{"more tiles once decompressed",
                                                      "압축을 풀면 그보다 많은 타일"};
inline constexpr MessageId<1> broken_compression{"the tile data is not whole {0} data",
                                                 "타일 데이터가 온전한 {0} 데이터가 아닙니다"};
inline constexpr MessageId<1> unknown_encoding{"the encoding {0} is not one of Tiled's",
                                               "{0}{0:은/는} Tiled의 인코딩이 아닙니다"};
inline constexpr MessageId<0> save_with_known_encoding{"save the map with CSV or Base64",
                                                       "CSV나 Base64로 저장하세요"};
inline constexpr MessageId<0> put_file_at_path{
    "put the file where this path leads, or correct the path",
    "파일을 이 경로에 두거나 경로를 고치세요"};
inline constexpr MessageId<2> reference_not_found{"the {0} '{1}' cannot be found",
                                                  "{0} '{1}'{1:을/를} 찾을 수 없습니다"};
inline constexpr MessageId<2> reference_not_ordinary{"the {0} '{1}' is not an ordinary file",
                                                     "{0} '{1}'{1:은/는} 일반 파일이 아닙니다"};
inline constexpr MessageId<2> reference_empty{"the {0} '{1}' is empty",
                                              "{0} '{1}'{1:이/가} 비어 있습니다"};
inline constexpr MessageId<0> references_too_large{
    "the files that this one refers to pass the limit of 256 MiB together",
    "이 파일이 참조하는 파일들을 합치면 한도인 256 MiB를 넘습니다"};
inline constexpr MessageId<1> broken_xml{"the XML is broken: {0}", "XML이 깨져 있습니다: {0}"};
inline constexpr MessageId<0> neither_xml_nor_json{"this file is neither XML nor JSON",
                                                   "XML도 JSON도 아닌 파일입니다"};
inline constexpr MessageId<0> save_again{"open the file in its editor and save it again",
                                         "편집기에서 파일을 열어 다시 저장하세요"};
inline constexpr MessageId<1> too_many_values{
    "the file holds more than the limit of {0} values or lines",
    "파일의 값이나 줄이 한도인 {0}개를 넘습니다"};
inline constexpr MessageId<0> save_layers_packed{
    "save the tile layers as CSV or Base64, or split the level",
    "타일 레이어를 CSV나 Base64로 저장하거나 레벨을 나누세요"};
inline constexpr MessageId<1> nested_too_deep{"the nesting is deeper than the limit of {0}",
                                              "중첩이 한도인 {0}단계보다 깊습니다"};
inline constexpr MessageId<0> use_fewer_groups{"use fewer groups inside groups",
                                               "그룹 안의 그룹을 줄이세요"};
inline constexpr MessageId<2> value_not_number{"{0} is {1}, which is not a number",
                                               "{0}의 값 {1}{1:은/는} 수가 아닙니다"};
inline constexpr MessageId<2> value_too_large{"{0} is {1}, which is too large",
                                              "{0}의 값 {1}{1:이/가} 너무 큽니다"};
inline constexpr MessageId<4> value_out_of_range{
    "{0} is {1}, but must be a whole number from {2} to {3}",
    "{0}의 값이 {1}인데, {2}부터 {3}까지의 정수여야 합니다"};
inline constexpr MessageId<1> member_twice{"'{0}' is given twice", "'{0}'{0:이/가} 두 번 나옵니다"};
inline constexpr MessageId<0> remove_one{"remove one", "하나를 지우세요"};
inline constexpr MessageId<1> member_missing{"'{0}' is missing here",
                                             "여기에 '{0}'{0:이/가} 없습니다"};
inline constexpr MessageId<1> member_not_list{"'{0}' is not a list",
                                              "'{0}'{0:은/는} 목록이 아닙니다"};
inline constexpr MessageId<1> not_an_item{"this is no item of '{0}'",
                                          "'{0}'의 항목이 될 수 없는 값입니다"};
inline constexpr MessageId<0> write_whole_numbers{"write whole numbers from 0, without quotes",
                                                  "0 이상의 정수를 따옴표 없이 적으세요"};
inline constexpr MessageId<1> broken_json{"the JSON is broken: {0}", "JSON이 깨져 있습니다: {0}"};
inline constexpr MessageId<0> rule_map{"this map holds rules for AutoMapping, not a level",
                                       "레벨이 아니라 AutoMapping 규칙이 담긴 맵입니다"};
inline constexpr MessageId<2> type_in_two_projects{
    "{0} is also defined in {1}, which is used",
    "{0}{0:은/는} {1}에도 정의되어 있어 그쪽을 씁니다"};
inline constexpr MessageId<0> keep_one_project{"keep one project file in the folder",
                                               "폴더에는 프로젝트 파일을 하나만 두세요"};
inline constexpr MessageId<1> too_many_defaults{
    "the classes' defaults come to more than the limit of {0} values",
    "클래스의 기본값이 한도인 {0}개를 넘습니다"};
inline constexpr MessageId<0> use_fewer_classes{"use fewer classes inside classes",
                                                "클래스 안의 클래스를 줄이세요"};

}  // namespace fewest::msg
