// The catalogue for legends and the rules of --as.
#pragma once

#include "messages/message.hpp"

namespace fewest::msg {

inline constexpr MessageId<1> unpaired_braces{"the braces in {0} are not one pair",
                                              "{0}의 중괄호가 한 쌍이 아닙니다"};
inline constexpr MessageId<0> put_one_pair{
    "put one pair round the part that names the key, as in \"door_{{*}}\"",
    "\"door_{{*}}\"처럼 열쇠 이름이 되는 부분을 한 쌍으로 감싸세요"};
inline constexpr MessageId<0> legend_too_large{"the legend is larger than the limit of 1 MiB",
                                               "범례가 한도인 1 MiB보다 큽니다"};
inline constexpr MessageId<1> too_many_dots{"this line has more than {0} dots",
                                            "이 줄에 점이 {0}개보다 많습니다"};
inline constexpr MessageId<0> split_it{"split it", "줄을 나누세요"};
inline constexpr MessageId<0> section_without_name{"this [[file]] has no name",
                                                   "이 [[file]]에 name이 없습니다"};
inline constexpr MessageId<0> add_name{"add name = ...", "name = ... 줄을 넣으세요"};
inline constexpr MessageId<1> unknown_field{"unknown field {0}", "알 수 없는 항목입니다: {0}"};
inline constexpr MessageId<0> move_above_rules{"move it above the first [[rule]]",
                                               "첫 [[rule]]보다 위로 옮기세요"};
inline constexpr MessageId<1> fields_here{"here there can be {0}",
                                          "여기에 쓸 수 있는 항목은 {0}입니다"};
inline constexpr MessageId<0> no_version{"the legend has no version", "범례에 version이 없습니다"};
inline constexpr MessageId<0> begin_with_version{"begin it with version = 1",
                                                 "첫 줄에 version = 1을 적으세요"};
inline constexpr MessageId<0> unknown_version{"this release reads legends of version 1 only",
                                              "이 버전은 version이 1인 범례만 읽습니다"};
inline constexpr MessageId<0> write_version_one{
    "write version = 1, or use the release that the legend was written for",
    "version = 1로 적거나, 이 범례에 맞는 버전의 fewest를 쓰세요"};
inline constexpr MessageId<0> not_a_table{"this is not a table", "테이블이 아닙니다"};
inline constexpr MessageId<1> write_form{"write {0}", "{0} 꼴로 적으세요"};
inline constexpr MessageId<0> not_a_word{"this is not a word or a number", "낱말도 수도 아닙니다"};
inline constexpr MessageId<0> write_one_value{"write one value, with text in quotes",
                                              "값을 하나만 적고, 글자는 따옴표로 묶으세요"};
inline constexpr MessageId<0> not_a_truth_value{"this is not true or false",
                                                "true도 false도 아닙니다"};
inline constexpr MessageId<0> write_without_quotes{"write one, without quotes",
                                                   "둘 중 하나를 따옴표 없이 적으세요"};
inline constexpr MessageId<1> cannot_stand_here{"{0} cannot stand here",
                                                "여기에는 {0}{0:을/를} 쓸 수 없습니다"};
inline constexpr MessageId<0> empty_field{"this is empty", "값이 비어 있습니다"};
inline constexpr MessageId<0> give_a_value{"give a value, or remove the field",
                                           "값을 적거나 항목을 지우세요"};
inline constexpr MessageId<0> not_a_cell{"this is not a cell", "칸의 좌표가 아닙니다"};
inline constexpr MessageId<1> give_whole_numbers{"give whole numbers, as in {0}",
                                                 "{0}처럼 정수로 적으세요"};
inline constexpr MessageId<0> property_without_value{"this names no value",
                                                     "값이 적혀 있지 않습니다"};
inline constexpr MessageId<0> write_property{"write property = {{ NAME = VALUE }}",
                                             "property = {{ NAME = VALUE }} 꼴로 적으세요"};
inline constexpr MessageId<0> name_too_long{"this name is too long", "이름이 너무 깁니다"};
inline constexpr MessageId<0> shorten_it{"shorten it", "짧게 줄이세요"};
inline constexpr MessageId<0> several_destinations{"a teleport leads to one cell",
                                                   "순간이동의 도착지는 한 칸이어야 합니다"};
inline constexpr MessageId<0> write_one_cell{"write {{ x = 4, y = 0 }}",
                                             "{{ x = 4, y = 0 }} 꼴로 적으세요"};
inline constexpr MessageId<1> too_many_rules{"this rule is past the limit of {0}",
                                             "규칙이 한도인 {0}개를 넘습니다"};
inline constexpr MessageId<0> use_lists{"use lists", "목록으로 묶어 적으세요"};
inline constexpr MessageId<0> rule_without_role{"this rule has no role",
                                                "이 규칙에 role이 없습니다"};
inline constexpr MessageId<0> add_a_role{"add, say, role = \"wall\"",
                                         "role = \"wall\" 같은 줄을 넣으세요"};
inline constexpr MessageId<1> broken_toml{"the TOML is broken: {0}", "TOML이 깨져 있습니다: {0}"};
inline constexpr MessageId<0> several_characters{"this names more than one character",
                                                 "문자가 둘 이상입니다"};
inline constexpr MessageId<0> write_one_character{
    "write one character, 'space' or 'empty' before the '='",
    "'=' 앞에는 문자 하나나 'space', 'empty'를 적으세요"};
inline constexpr MessageId<0> not_utf8{"this is not UTF-8", "UTF-8이 아닙니다"};
inline constexpr MessageId<1> role_needs_name{"this does not say which {0}",
                                              "어느 {0}인지 적혀 있지 않습니다"};
inline constexpr MessageId<1> name_the_key{"name it, as in {0}:a", "{0}:a처럼 이름을 붙이세요"};
inline constexpr MessageId<0> selects_nothing{"this rule selects nothing",
                                              "이 규칙은 아무것도 고르지 않습니다"};
inline constexpr MessageId<0> add_a_selector{"add a selector, such as layer, class or char",
                                             "layer, class, char 같은 선택자를 넣으세요"};
inline constexpr MessageId<0> character_with_selector{
    "a character has no layer, class, property, link or 'to'",
    "문자에는 layer, class, property, link, to를 쓸 수 없습니다"};
inline constexpr MessageId<0> use_char_alone{"use char alone, or with at",
                                             "char는 혼자 쓰거나 at과 함께 쓰세요"};
inline constexpr MessageId<0> paired_in_two_ways{"this rule says in two ways what belongs together",
                                                 "이 규칙은 짝을 두 가지 방법으로 정하고 있습니다"};
inline constexpr MessageId<0> keep_one_pairing{
    "keep one of a name in the role, braces, link and to",
    "역할에 붙인 이름, 중괄호, link, to 중 하나만 남기세요"};
inline constexpr MessageId<1> role_has_no_pairing{"braces and to mean nothing for the role {0}",
                                                  "{0} 역할에는 중괄호와 to가 아무 뜻이 없습니다"};
inline constexpr MessageId<0> remove_or_escape{
    "remove them, or write \\{{ and \\}} for braces in a name",
    "지우거나, 이름 속의 중괄호라면 \\{{와 \\}}로 적으세요"};
inline constexpr MessageId<0> to_is_for_teleports{"'to' is for teleports",
                                                  "'to'는 순간이동에만 씁니다"};
inline constexpr MessageId<0> join_is_for_doors{"'join' is for doors", "'join'은 문에만 씁니다"};
inline constexpr MessageId<0> built_in{"built in", "기본 규칙"};
inline constexpr MessageId<0> option_as{"--as", "--as"};
inline constexpr MessageId<2> field_values{"{0} {1}", "{0} {1}"};
inline constexpr MessageId<0> not_a_short_rule{"this is not WHAT=ROLE", "대상=역할 꼴이 아닙니다"};
inline constexpr MessageId<0> write_character_rule{
    "write, say, S=start, *=wall or +=key:a",
    "S=start, *=wall, +=key:a처럼 문자 하나와 그 뜻을 적으세요"};
inline constexpr MessageId<0> write_editor_rule{
    "write, say, Walls=wall, layer:Walls=wall or at:4,0=start",
    "Walls=wall, layer:Walls=wall, at:4,0=start처럼 적으세요"};
inline constexpr MessageId<0> write_coordinates{"write its x and y, as in at:4,0=start",
                                                "at:4,0=start처럼 x와 y를 적으세요"};
inline constexpr MessageId<2> roles_cannot_share{
    "the roles {0} and {1} cannot share a cell",
    "역할 {0}{0:과/와} {1}{1:은/는} 한 칸에 함께 둘 수 없습니다"};
inline constexpr MessageId<0> what_can_share{
    "keep one; a cell may have a ground (floor, ice, crumble, plate or exit) under a start, a "
    "crate, a key or a door",
    "하나만 남기세요. 한 칸에는 바닥(floor, ice, crumble, plate, exit)과 그 위의 start, crate, "
    "key, door를 둘 수 있습니다"};
inline constexpr MessageId<2> second_rule{
    "this rule for {0} is lost where an earlier one ({1}) selects the same",
    "{0} 규칙은 앞선 규칙({1})이 같은 것을 고르는 곳에서는 쓰이지 않습니다"};
inline constexpr MessageId<2> write_role_list{
    "for a cell with both, write one rule with role = [\"{0}\", \"{1}\"]",
    "한 칸에 둘 다 두려면 규칙 하나에 role = [\"{0}\", \"{1}\"] 꼴로 적으세요"};
inline constexpr MessageId<1> no_such_reading{"there is no reading {0} to assume",
                                              "가정할 수 있는 해석 중에 {0}{0:은/는} 없습니다"};
inline constexpr MessageId<1> say_what_is_meant{"say what is meant, with {0}",
                                                "{0} 옵션으로 뜻을 정하세요"};
inline constexpr MessageId<0> a_start{"start", "출발점"};
inline constexpr MessageId<1> no_such_role{"there is no role {0}", "{0} 역할은 없습니다"};
inline constexpr MessageId<1> role_takes_no_name{
    "{0} is not a role with a name", "{0}{0:은/는} 이름을 붙인 역할로 읽을 수 없습니다"};
inline constexpr MessageId<0> roles_with_names{
    "only key, door, button, teleport, drop, switch and plate take one, as in key:red; braces go "
    "in a selector",
    "key:red처럼 이름을 붙일 수 있는 것은 key, door, button, teleport, drop, switch, plate뿐이고, "
    "중괄호는 선택자에 "
    "씁니다"};

}  // namespace fewest::msg
