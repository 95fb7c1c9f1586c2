// The catalogue for text grids, numbers and lists of amounts.
#pragma once

#include "messages/message.hpp"

namespace fewest::msg {

inline constexpr MessageId<2> rows_against_size_line{
    "the size line says {0} {0:row/rows}, but the maze has {1}",
    "첫 줄에 적힌 크기는 {0}행인데 미로는 {1}행입니다"};
inline constexpr MessageId<0> write_rows_first{"write the rows first, then the columns",
                                               "크기는 행, 열 순서로 적으세요"};
inline constexpr MessageId<0> correct_either{"correct the one or the other",
                                             "둘 중 하나를 고치세요"};
inline constexpr MessageId<0> starts_on_both_sides{
    "a blank line parts rows with a start from more rows with a start",
    "빈 줄 앞뒤에 모두 출발점이 있습니다"};
inline constexpr MessageId<0> keep_one_maze_or_join{
    "keep one maze in a file or, if it is one, remove the blank line",
    "미로는 하나만 넣고, 하나라면 빈 줄을 지우세요"};
inline constexpr MessageId<0> no_maze{"there is no maze here", "미로가 비어 있습니다"};
inline constexpr MessageId<0> give_rows{"give rows of cells, such as 0.a.A1",
                                        "0.a.A1처럼 한 줄에 한 행씩 적으세요"};
inline constexpr MessageId<1> taken_as_title{"{0} is taken as a title",
                                             "{0}{0:은/는} 제목으로 보고 건너뛰었습니다"};
inline constexpr MessageId<0> bit_matrix{"0 is read as a start and 1 as an exit",
                                         "0은 출발점, 1은 출구로 읽었습니다"};
inline constexpr MessageId<0> the_last_row{"the last row of the maze", "미로의 마지막 행"};
inline constexpr MessageId<1> as_in_double_quotes{"as in --as \"{0}\"", "--as \"{0}\"처럼"};
inline constexpr MessageId<1> as_in{"as in --as '{0}'", "--as '{0}'처럼"};
inline constexpr MessageId<2> key_past_limit{
    "the key {0} is past the limit of {1} kinds, a to z included",
    "열쇠 {0}{0:은/는} a부터 z까지를 포함한 한도인 {1}가지를 넘습니다"};
inline constexpr MessageId<0> name_keys_by_letters{"name some of them by single letters",
                                                   "일부는 알파벳 한 글자로 이름을 붙이세요"};
inline constexpr MessageId<2> not_whole_number{"{0}, {1}, is not a whole number",
                                               "{0} {1}{1:은/는} 정수가 아닙니다"};
inline constexpr MessageId<2> is_negative{"{0}, {1}, is negative", "{0} {1}{1:은/는} 음수입니다"};
inline constexpr MessageId<2> too_large{"{0}, {1}, is too large", "{0} {1}{1:은/는} 너무 큽니다"};
inline constexpr MessageId<2> too_small{"{0}, {1}, is too small", "{0} {1}{1:은/는} 너무 작습니다"};
inline constexpr MessageId<2> write_number_between{"write a number from {0} to {1} in plain digits",
                                                   "{0}부터 {1}까지의 수를 숫자로만 적으세요"};
inline constexpr MessageId<2> input_goes_on{"{0} follows {1}", "{1} 뒤에 {0}{0:이/가} 더 있습니다"};
inline constexpr MessageId<0> input_should_end{"the input should end there",
                                               "입력은 거기서 끝나야 합니다"};
inline constexpr MessageId<1> number_missing{"{0} is missing", "{0}{0:이/가} 빠졌습니다"};
inline constexpr MessageId<0> write_or_remove_separator{"write it, or remove the extra separator",
                                                        "값을 적거나 남는 구분 문자를 지우세요"};
inline constexpr MessageId<1> input_ends_before{"the input ends before {0}",
                                                "{0}{0:이/가} 나오기 전에 입력이 끝났습니다"};
inline constexpr MessageId<0> add_it{"add it", "빠진 부분을 적으세요"};
inline constexpr MessageId<0> save_as_utf8{"save the file as UTF-8", "파일을 UTF-8로 저장하세요"};
inline constexpr MessageId<1> give_space_a_role{"if it is a cell, give it a role, {0}",
                                                "미로의 한 칸이라면 {0} 뜻을 정하세요"};
inline constexpr MessageId<0> remove_it{"remove it", "지우세요"};
inline constexpr MessageId<1> give_a_role{"correct it, or give it a role, {0}",
                                          "오타라면 고치고, 아니라면 {0} 뜻을 정하세요"};
inline constexpr MessageId<2> row_against_size_line{
    "this row has {0} {0:cell/cells}, but the size line says {1}",
    "이 줄은 {0}칸인데 첫 줄에 적힌 크기는 {1}칸입니다"};
inline constexpr MessageId<2> row_against_others{
    "this row has {0} {0:cell/cells}, but others have {1}",
    "이 줄은 {0}칸인데 다른 줄은 {1}칸입니다"};
inline constexpr MessageId<0> even_rows_or_remove_title{
    "make the rows equally long or, if it is a title, remove it",
    "모든 줄의 길이를 같게 맞추고, 제목이라면 지우세요"};
inline constexpr MessageId<0> even_rows{"make the rows equally long",
                                        "모든 줄의 길이를 같게 맞추세요"};
inline constexpr MessageId<1> pair_teleports{
    "teleports come in pairs, so give each pair its own character; if it is none, give it a role, "
    "{0}",
    "순간이동은 둘이 한 쌍이니 쌍마다 다른 문자를 쓰세요. 순간이동이 아니라면 {0} 뜻을 정하세요"};
inline constexpr MessageId<0> empty_cell{"this cell is empty", "이 칸이 비어 있습니다"};
inline constexpr MessageId<0> write_dot_for_floor{
    "write '.' for floor, and one separator between cells",
    "바닥은 마침표(.)로 쓰고, 칸 사이에는 구분 문자를 하나만 넣으세요"};
inline constexpr MessageId<1> not_one_cell{"{0} is not one cell", "{0}{0:은/는} 한 칸이 아닙니다"};
inline constexpr MessageId<1> if_space_is_cell{"if a space is a cell, say so, {0}",
                                               "공백도 한 칸이라면 {0} 지정하세요"};
inline constexpr MessageId<1> unknown_character{"unknown character {0}",
                                                "알 수 없는 문자입니다: {0}"};
inline constexpr MessageId<0> maze_has_no_start{"the maze has no start", "출발점이 없습니다"};
inline constexpr MessageId<1> mark_start{
    "mark one with 0 or @, or name its character, {0}",
    "출발할 칸을 0이나 @로 표시하거나, {0} 그 문자를 지정하세요"};
inline constexpr MessageId<1> remove_starts{
    "remove some or, if the character is floor, say so, {0}",
    "몇 개를 지우거나, 그 문자가 바닥이라면 {0} 지정하세요"};
inline constexpr MessageId<3> maze_too_large{"{0} by {1} is past the limit of {2} cells",
                                             "{0}×{1}칸은 한도인 {2}칸을 넘습니다"};
inline constexpr MessageId<0> give_smaller_maze{"give a smaller maze", "더 작은 미로를 넣으세요"};
inline constexpr MessageId<1> amounts_given{"{0} {0:amount is/amounts are} given",
                                            "수가 {0}개 적혀 있습니다"};
inline constexpr MessageId<0> amount_missing{"an amount is missing", "수가 하나 빠졌습니다"};
inline constexpr MessageId<0> write_before_comma{"write it before the comma",
                                                 "쉼표 앞에 수를 적으세요"};
inline constexpr MessageId<0> ambiguous_comma{
    "this comma could part two amounts or mark thousands",
    "쉼표가 수 사이의 구분인지 천 단위 구분인지 알 수 없습니다"};
inline constexpr MessageId<0> write_plain_amounts{
    "write each amount in plain digits, and part them all in the same way",
    "천 단위 쉼표 없이 적고, 수 사이는 모두 같은 방법으로 구분하세요"};
inline constexpr MessageId<1> write_one_for_each_jug{
    "write {0}, one for each jug, with commas between",
    "물통마다 하나씩 {0}개를 쉼표로 구분해 적으세요"};
inline constexpr MessageId<1> write_capacities{"write the capacities of 1 to {0} jugs, such as 3 5",
                                               "3 5처럼 용량을 적으세요. 물통은 {0}개까지 됩니다"};
inline constexpr MessageId<0> the_capacity{"the capacity", "용량"};
inline constexpr MessageId<1> amount_in_jug{"the amount in the jug of {0}",
                                            "용량이 {0}인 물통의 물의 양"};
inline constexpr MessageId<0> write_one_amount{"write one", "수를 하나만 적으세요"};
inline constexpr MessageId<0> the_amount{"the amount", "물의 양"};
inline constexpr MessageId<1> follows_list{"{0} follows the list of rows",
                                           "행 목록 뒤에 {0}{0:이/가} 더 있습니다"};
inline constexpr MessageId<1> not_quoted_row{"{0} is not a quoted row",
                                             "{0}{0:은/는} 따옴표로 묶은 행이 아닙니다"};
inline constexpr MessageId<0> quote_each_row{"put each row between quotes",
                                             "각 행을 따옴표로 묶으세요"};
inline constexpr MessageId<0> unclosed_list{"this list is never closed",
                                            "목록이 닫히지 않았습니다"};
inline constexpr MessageId<0> close_list{"end it with ']'", "끝에 ]를 붙이세요"};
inline constexpr MessageId<1> row_stands_apart{
    "{0} could be a row, but stands apart from the others",
    "{0} 줄은 미로의 한 행 같은데 다른 행과 떨어져 있습니다"};
inline constexpr MessageId<0> move_among_rows{"move it among them, or remove it",
                                              "다른 행에 붙이거나 지우세요"};
inline constexpr MessageId<0> text_follows_maze{"more than a few words follow the maze",
                                                "미로 뒤에 다른 내용이 이어집니다"};
inline constexpr MessageId<0> keep_one_maze{"keep one maze in a file",
                                            "한 파일에는 미로를 하나만 넣으세요"};
inline constexpr MessageId<0> number_of_rows{"the number of rows", "행의 수"};
inline constexpr MessageId<0> number_of_columns{"the number of columns", "열의 수"};
inline constexpr MessageId<0> a_text_grid{"a text grid", "텍스트 미로"};
inline constexpr MessageId<1> one_number_or_two{"{0} may be one number or two",
                                                "{0}{0:이/가} 수 하나인지 둘인지 알 수 없습니다"};
inline constexpr MessageId<0> write_without_commas{
    "write a number without commas, and a space between two numbers",
    "수는 쉼표 없이 적고, 두 수 사이는 띄어 쓰세요"};
inline constexpr MessageId<1> separator_or_cell{
    "if it only parts the cells, write commas in its place; if it is a cell, give it a role, {0}",
    "칸 사이의 구분이라면 쉼표로 바꾸고, 미로의 한 칸이라면 {0} 뜻을 정하세요"};
inline constexpr MessageId<1> column_labels{
    "{0} looks like the columns' labels, but is read as a row",
    "{0} 줄은 열 이름 같은데 미로의 한 행으로 읽었습니다"};
inline constexpr MessageId<1> word_as_row{
    "{0} looks like a word, but is read as a row of keys and doors",
    "{0} 줄은 낱말 같은데 열쇠와 문이 놓인 행으로 읽었습니다"};
inline constexpr MessageId<0> row_labels_first{
    "the first column looks like the rows' labels, but is read as cells",
    "첫 열은 행 번호 같은데 미로의 칸으로 읽었습니다"};
inline constexpr MessageId<0> row_labels_last{
    "the last column looks like the rows' labels, but is read as cells",
    "마지막 열은 행 번호 같은데 미로의 칸으로 읽었습니다"};
inline constexpr MessageId<1> count_line{
    "{0} looks like a count of cases or another number, not a row",
    "{0} 줄은 미로의 행이 아니라 테스트 케이스의 개수 같은 수로 보입니다"};
inline constexpr MessageId<0> remove_count_line{
    "keep one maze, with at most its rows and columns above it; 'fewest judge' reads a judge's "
    "whole input",
    "미로 하나와 그 위의 행과 열의 수만 남기세요. 채점 사이트의 입력 전체는 'fewest judge'로 "
    "읽습니다"};
inline constexpr MessageId<0> ones_are_exits{"1 is read as an exit", "1은 출구로 읽었습니다"};
inline constexpr MessageId<0> zeros_are_starts{"0 is read as a start", "0은 출발점으로 읽었습니다"};
inline constexpr MessageId<0> give_digits_roles{
    "if 0 is floor and 1 is wall, give --as 0=floor --as 1=wall, and name the start and the exit "
    "in the same way",
    "0이 바닥이고 1이 벽이라면 --as 0=floor --as 1=wall을 주고, 출발점과 출구도 같은 방법으로 "
    "지정하세요"};
inline constexpr MessageId<1> say_what_it_is{"say what it is, {0}", "{0} 뜻을 정하세요"};
inline constexpr MessageId<0> indentation_as_cells{
    "every row begins with a space, which is read as a cell",
    "모든 행이 공백으로 시작하는데, 이 공백도 칸으로 읽었습니다"};
inline constexpr MessageId<1> if_empty_is_floor{"if an empty cell is floor, say so, {0}",
                                                "빈 칸이 바닥이라면 {0} 지정하세요"};
inline constexpr MessageId<0> empty_row_left_out{"this row of empty cells is left out",
                                                 "빈 칸만 있는 이 행은 건너뛰었습니다"};
inline constexpr MessageId<0> gap_in_rows{"a blank line parts the rows, which are read as one maze",
                                          "행 사이에 빈 줄이 있는데 하나의 미로로 읽었습니다"};
inline constexpr MessageId<0> remove_gap{"remove the blank line, or what is no part of the maze",
                                         "빈 줄을 지우거나 미로가 아닌 부분을 지우세요"};
inline constexpr MessageId<0> misaligned_row{
    "this row is indented otherwise than the first, but is read as if it were not",
    "이 행은 첫 행과 들여쓰기가 다른데, 왼쪽에 맞춘 것으로 읽었습니다"};
inline constexpr MessageId<1> if_blanks_are_outside{
    "line the rows up or, if the blanks lie outside the maze, say so, {0}",
    "행의 시작을 맞추거나, 공백이 미로의 바깥이라면 {0} 지정하세요"};
inline constexpr MessageId<0> margin_left_out{
    "the empty cells at the edge of the grid are left out",
    "격자 가장자리의 빈 칸들은 건너뛰었습니다"};
inline constexpr MessageId<2> second_character{
    "{0} is read as another {1}, beside the one that a rule names",
    "규칙으로 지정한 것 말고도 {0}{0:을/를} {1}{1:으로/로} 읽었습니다"};
inline constexpr MessageId<1> unnamed_characters{
    "the legend does not name {0}, and by default a small letter is a key, a capital a door and a "
    "digit a teleport",
    "범례에 {0}{0:이/가} 없습니다. 기본 표기에서 소문자는 열쇠, 대문자는 문, 숫자는 "
    "순간이동입니다"};
inline constexpr MessageId<1> add_character_rules{
    "give each a rule, such as {{ char = \"{0}\", role = \"floor\" }}",
    "{{ char = \"{0}\", role = \"floor\" }}처럼 문자마다 규칙을 적으세요"};
inline constexpr MessageId<0> write_one_character_a_cell{
    "write one character in each cell, and remove any labels or remarks",
    "칸마다 문자를 하나만 적고, 이름표나 메모는 지우세요"};
inline constexpr MessageId<0> remove_or_give_size{
    "remove it if it is no part of the maze, or else write the numbers of rows and columns on a "
    "line above",
    "미로의 일부가 아니라면 지우고, 일부라면 윗줄에 행과 열의 수를 적으세요"};
inline constexpr MessageId<2> letter_as_terrain{
    "{0} stands where walls or floor would, but is read as a {1}",
    "{0}{0:은/는} 벽이나 바닥이 있을 자리에 있는데 {1}{1:으로/로} 읽었습니다"};
inline constexpr MessageId<1> or_assume_standard{
    "{0}; if it is read rightly, give --assume characters=standard",
    "{0}. 맞게 읽은 것이라면 --assume characters=standard를 주세요"};
inline constexpr MessageId<1> remove_or_floor{
    "remove it or, if an empty cell is floor, say so, {0}",
    "이 행을 지우거나, 빈 칸이 바닥이라면 {0} 지정하세요"};
inline constexpr MessageId<1> floor_or_wall{"say whether an empty cell is floor or wall, {0}",
                                            "빈 칸이 바닥인지 벽인지 {0} 지정하세요"};
inline constexpr MessageId<0> line_rows_up{"line the rows up", "행의 시작을 맞추세요"};
inline constexpr MessageId<0> indented_by_cells{
    "this row is indented otherwise than the first, by what could be whole cells",
    "이 행은 첫 행과 들여쓰기가 다른데, 그 차이가 미로의 칸일 수도 있습니다"};
inline constexpr MessageId<1> too_many_kinds{
    "this cell is past the limit of {0} kinds that are not one character of ASCII",
    "이 칸은 ASCII 문자 하나가 아닌 칸의 한도인 {0}가지를 넘습니다"};
inline constexpr MessageId<0> use_fewer_kinds{"write cells that mean the same in the same way",
                                              "뜻이 같은 칸은 같은 문자로 적으세요"};

}  // namespace fewest::msg
