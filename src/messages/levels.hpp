// The catalogue for levels whose things have been given their roles.
#pragma once

#include "messages/message.hpp"

namespace fewest::msg {

inline constexpr MessageId<0> no_such_file{"there is no such file", "그런 파일이 없습니다"};
inline constexpr MessageId<0> level_is_for_packs{
    "--level is for files of several levels, such as LDtk projects, and this is not one",
    "--level은 LDtk 프로젝트처럼 레벨이 여럿인 파일에만 쓰는데, 이 파일은 아닙니다"};
inline constexpr MessageId<0> leave_it_out{"leave it out", "이 옵션을 빼세요"};
inline constexpr MessageId<0> level_has_no_start{"the level has no start",
                                                 "레벨에 출발점이 없습니다"};
inline constexpr MessageId<0> give_class_start{
    "give one the class start, or name it in a legend or with --as; 'fewest inspect' shows what "
    "was understood",
    "클래스를 start로 정하거나 범례 또는 --as로 지정하세요. 어떻게 읽혔는지는 'fewest inspect'로 "
    "볼 수 있습니다"};
inline constexpr MessageId<2> too_many_starts{"{0} starts are past the limit of {1} walkers",
                                              "출발점이 {0}개인데 {1}개까지만 됩니다"};
inline constexpr MessageId<0> choose_a_start{
    "choose one with start = {{ x = ..., y = ... }} in a legend",
    "범례에 start = {{ x = ..., y = ... }} 줄을 적어 하나를 고르세요"};
inline constexpr MessageId<0> level_has_no_exit{"the level has no exit", "출구가 없습니다"};
inline constexpr MessageId<0> give_class_exit{
    "give one the class exit, name it in a legend or with --as, or give --goal keys; 'fewest "
    "inspect' shows what was understood",
    "클래스를 exit로 정하거나, 범례 또는 --as로 지정하거나, --goal keys를 주세요. 어떻게 "
    "읽혔는지는 'fewest inspect'로 볼 수 있습니다"};
inline constexpr MessageId<1> mark_exit{
    "mark one with 1, name its character {0}, or give --goal keys",
    "출구를 1로 표시하거나, {0} 그 문자를 지정하거나, --goal keys를 주세요"};
inline constexpr MessageId<0> goal_is_keys{
    "there is no exit, so the goal is to collect every key (--goal keys)",
    "출구가 없으므로 열쇠를 모두 모으는 것을 목표로 삼았습니다(--goal keys)"};
inline constexpr MessageId<2> goal_names_nothing{
    "the goal {0} holds at the start, as the level has no {1}",
    "레벨에 {1}{1:이/가} 없어서 목표 {0}{0:이/가} 처음부터 이루어져 있습니다"};
inline constexpr MessageId<0> any_key{"key", "열쇠"};
inline constexpr MessageId<0> correct_goal{
    "correct the goal, or give what it asks for its role with --as",
    "목표를 고치거나, 목표가 가리키는 것에 --as로 역할을 정하세요"};
inline constexpr MessageId<2> no_such_finding{"{0} names {1}, which is not a finding",
                                              "{0}에 적힌 {1}{1:은/는} 검사 항목이 아닙니다"};
inline constexpr MessageId<2> allowance_lacks_place{"{0} has {1}, with no place after the colon",
                                                    "{0}의 {1}에는 콜론 뒤에 위치가 없습니다"};
inline constexpr MessageId<1> write_allowance{
    "write {0}:ROW,COLUMN for one place, or {0} for all",
    "한 곳만 허용하려면 {0}:행,열, 모두 허용하려면 {0}만 쓰세요"};
inline constexpr MessageId<2> at_cell{"row {0}, column {1}", "{0}행 {1}열"};
inline constexpr MessageId<2> at_coord{"x {0}, y {1}", "x {0}, y {1}"};
inline constexpr MessageId<3> at_coord_in{"x {0}, y {1} in {2}", "{2}의 x {0}, y {1}"};
inline constexpr MessageId<2> too_many_spent_items{
    "{0} spent keys and doors are past the limit of {1}",
    "일회용 열쇠와 문이 {0}개인데 {1}개까지만 됩니다"};
inline constexpr MessageId<0> make_keys_reusable{"make some of the keys reusable",
                                                 "일부 열쇠는 계속 쓸 수 있게 바꾸세요"};
inline constexpr MessageId<1> warning{"warning: {0}", "경고: {0}"};
inline constexpr MessageId<2> and_more_alike{"{0} (and {1} more like it)",
                                             "{0} (비슷한 경우가 {1}개 더 있습니다)"};
inline constexpr MessageId<2> names_no_key{"{0} names {1}, which is no key",
                                           "{0}에 적은 {1}{1:은/는} 열쇠가 아닙니다"};
inline constexpr MessageId<0> give_key_letters{
    "give letters from a to z, or keys' names with commas between them",
    "a부터 z까지의 소문자나, 쉼표로 구분한 열쇠 이름을 적으세요"};
inline constexpr MessageId<2> names_absent_key{"{0} names {1}, which is no key in this level",
                                               "{0}에 적은 {1}{1:은/는} 이 레벨에 없는 열쇠입니다"};
inline constexpr MessageId<2> rule_matched_nothing{"the rule for {0} ({1}) matched nothing",
                                                   "{0} 규칙({1})에 맞는 것이 없습니다"};
inline constexpr MessageId<0> lies_outside{"lies outside the level", "레벨 밖에 있습니다"};
inline constexpr MessageId<0> move_inside{"move it inside", "안쪽으로 옮기세요"};
inline constexpr MessageId<0> stands_in_wall{"stands in a wall", "벽 속에 있습니다"};
inline constexpr MessageId<0> give_another_cell{"give another cell", "다른 칸을 지정하세요"};
inline constexpr MessageId<0> move_or_rule{
    "move it, or give the one that wins an earlier rule in a legend",
    "옮기거나, 남아야 할 쪽의 규칙을 범례에서 더 앞에 두세요"};
inline constexpr MessageId<0> wins_over_wall{"stands in a wall, and wins by its earlier rule",
                                             "벽 속에 있지만 규칙이 더 앞서므로 벽 대신 남습니다"};
inline constexpr MessageId<1> shares_cell{
    "shares its cell with {0}, and a cell cannot hold both",
    "{0}{0:과/와} 같은 칸에 있는데, 한 칸에 둘 다 둘 수는 없습니다"};
inline constexpr MessageId<0> move_one{"move one of them", "둘 중 하나를 옮기세요"};
inline constexpr MessageId<0> move_or_assume{
    "move one of them, or let the earlier rule win with --assume overlaps=rules",
    "둘 중 하나를 옮기거나, --assume overlaps=rules로 앞선 규칙이 남게 하세요"};
inline constexpr MessageId<0> is_there_twice{"is there twice, and counts once",
                                             "두 개가 겹쳐 있어 하나로 셉니다"};
inline constexpr MessageId<0> left_out_outside{"is left out, as it lies outside the level",
                                               "레벨 밖에 있어 빠집니다"};
inline constexpr MessageId<1> loses_to_wall{
    "is left out, as the wall there has the earlier rule ({0})",
    "그 자리 벽의 규칙({0})이 더 앞서므로 빠집니다"};
inline constexpr MessageId<1> past_key_limit{"is past the limit of {0} kinds of key",
                                             "열쇠 종류의 한도인 {0}가지를 넘습니다"};
inline constexpr MessageId<0> use_fewer_keys{
    "read a part of the level, or give several keys one name",
    "레벨의 일부만 읽거나 여러 열쇠에 같은 이름을 붙이세요"};
inline constexpr MessageId<0> plain_key_alone{"has no colour or other name, and opens no door",
                                              "색이나 이름이 없어 어느 문도 열지 못합니다"};
inline constexpr MessageId<0> plain_door_alone{"has no colour or other name, and no key opens it",
                                               "색이나 이름이 없어 어느 열쇠로도 열리지 않습니다"};
inline constexpr MessageId<0> past_work_limit{
    "applying the rules to this level is past the limit on work",
    "이 레벨에 규칙을 적용하는 일이 작업량 한도를 넘습니다"};
inline constexpr MessageId<0> use_fewer_rules{"use fewer rules, or fewer and smaller objects",
                                              "규칙을 줄이거나 오브젝트의 수와 크기를 줄이세요"};
inline constexpr MessageId<0> empty_map{"the map is empty", "맵이 비어 있습니다"};
inline constexpr MessageId<0> draw_something{"draw something on it", "맵에 무언가를 그리세요"};
inline constexpr MessageId<0> to_unread_level{"'to' names a level that was not read",
                                              "'to'가 읽지 않은 레벨을 가리킵니다"};
inline constexpr MessageId<0> correct_it{"correct it", "바르게 고치세요"};
inline constexpr MessageId<0> points_between{"points between two directions",
                                             "두 방향의 사이를 가리킵니다"};
inline constexpr MessageId<0> rotate_squarely{"rotate it by a multiple of 90 degrees",
                                              "90도의 배수만큼 회전하세요"};
inline constexpr MessageId<1> polyline_with_role{
    "this polyline has the role {0}, but a line covers no cells",
    "이 폴리라인의 역할은 {0}인데, 선은 어느 칸도 덮지 않습니다"};
inline constexpr MessageId<0> draw_an_area{
    "draw a rectangle or a polygon, or give it the role ignore",
    "사각형이나 다각형으로 그리거나 역할을 ignore로 하세요"};
inline constexpr MessageId<3> off_the_grid{
    "the {0} at {1} on layer {2} is off the grid, and takes the cells whose centres it covers",
    "{2} 레이어의 {1}에 있는 {0}{0:이/가} 격자에서 벗어나 있어, 중심이 덮이는 칸들을 차지한 것으로 "
    "봅니다"};
inline constexpr MessageId<0> refers_to_no_place{"does not refer to one place in what was read",
                                                 "읽은 범위 안의 한 곳을 가리키지 않습니다"};
inline constexpr MessageId<0> correct_reference{
    "correct the reference, or read the levels together", "참조를 고치거나 레벨들을 함께 읽으세요"};
inline constexpr MessageId<1> door_never_opens{
    "{0} is linked to no key or button, and stays shut",
    "{0}{0:은/는} 연결된 열쇠나 버튼이 없어 열리지 않습니다"};
inline constexpr MessageId<0> shares_some_doors{
    "shares some of its doors with another, but not all of them",
    "다른 열쇠나 버튼과 문의 일부만 공유합니다"};
inline constexpr MessageId<0> link_to_same_doors{
    "link keys and buttons that share a door to the same doors",
    "문 하나를 공유하는 열쇠와 버튼은 모두 같은 문들에 연결하세요"};
inline constexpr MessageId<3> some_tiles{"{0:tile/tiles} {1} of {2}", "{2}의 타일 {1}{0:/}"};
inline constexpr MessageId<3> looks_like{
    "{0}, at {1}, looks like a {2}, but no rule matches it",
    "{1}에 있는 {0}{0:은/는} {2}처럼 보이지만 맞는 규칙이 없습니다"};
inline constexpr MessageId<1> give_role_or_ignore{
    "give it its role, or none with --as {0}",
    "역할을 정하거나, 역할이 없다면 --as {0} 옵션을 주세요"};
inline constexpr MessageId<0> no_walls{
    "nothing was taken as a wall; 'fewest inspect' lists what no rule matched",
    "벽으로 읽힌 것이 없습니다. 어느 규칙에도 맞지 않은 것은 'fewest inspect'로 볼 수 있습니다"};
inline constexpr MessageId<1> too_many_things{
    "more than the limit of {0} cells are neither floor nor wall",
    "바닥도 벽도 아닌 칸이 한도인 {0}개를 넘습니다"};
inline constexpr MessageId<0> look_for_wide_rule{"look for a rule that selects too much",
                                                 "너무 많은 것을 고르는 규칙이 있는지 살펴보세요"};
inline constexpr MessageId<3> piece_at{"the {0}{1} at {2}", "{2}에 있는 {0}{1}"};
inline constexpr MessageId<2> subject_and_predicate{"{0} {1}", "{0}{0:은/는} {1}"};
inline constexpr MessageId<0> has_no_twin{"has no twin", "짝이 없습니다"};
inline constexpr MessageId<1> is_one_of_many{"is one of {0} alike", "같은 것 {0}개 중 하나입니다"};
inline constexpr MessageId<0> name_each_pair{
    "give each pair its own name, or say where it leads with link or to",
    "쌍마다 다른 이름을 붙이거나, link나 to로 도착지를 정하세요"};
inline constexpr MessageId<1> leads_to_no_floor{
    "leads to {0}, which is neither floor nor a teleport that leads back",
    "{0}에 이어지는데, 그곳은 바닥도 되돌아오는 순간이동도 아닙니다"};
inline constexpr MessageId<0> lead_to_free_cell{"let it lead to a free cell",
                                                "빈 칸으로 이어지게 하세요"};
inline constexpr MessageId<0> is_a_folder{"is a folder", "파일이 아니라 폴더입니다"};
inline constexpr MessageId<0> name_a_file_in_it{"name a file in it", "그 안의 파일을 지정하세요"};
inline constexpr MessageId<1> file_too_large{"is larger than the limit of {0} MiB",
                                             "한도인 {0} MiB보다 큽니다"};
inline constexpr MessageId<0> give_smaller_file{"give a smaller file", "더 작은 파일을 지정하세요"};
inline constexpr MessageId<1> cannot_be_read{"cannot be read ({0})", "읽을 수 없습니다({0})"};
inline constexpr MessageId<0> check_path{"check the path", "경로를 확인하세요"};
inline constexpr MessageId<1> answer_rests_on_guess{
    "the answer depends on how the file is read: {0}",
    "파일을 어떻게 읽느냐에 따라 답이 달라집니다: {0}"};
inline constexpr MessageId<1> strict_error{"{0} (an error in strict mode)",
                                           "{0}(엄격 모드에서는 오류입니다)"};
inline constexpr MessageId<2> option_names_idle_key{
    "{0} names {1}, but there is no such key or door",
    "{0}에 적은 {1}{1:은/는} 열쇠도 문도 없습니다"};
inline constexpr MessageId<2> legend_names_idle_key{
    "the legend's {0} names {1}, which is no key or door that was found",
    "범례의 {0}에 적은 {1}{1:은/는} 열쇠도 문도 없습니다"};
inline constexpr MessageId<1> condition_as_name{
    "{0} is taken whole as the name of one key, and pairs with nothing",
    "{0} 전체를 열쇠 하나의 이름으로 읽었는데 짝이 되는 것이 없습니다"};
inline constexpr MessageId<0> write_needs{
    "for a door that takes several keys, write a condition, as in 'needs:a and b' or 'needs:2 a'",
    "열쇠가 여러 개 필요한 문은 'needs:a and b'나 'needs:2 a'처럼 조건으로 적으세요"};
inline constexpr MessageId<2> caption_left_out{
    "{0}, at {1}, is a text label, and is left out",
    "{1}에 있는 {0}{0:은/는} 글자 상자라서 건너뛰었습니다"};
inline constexpr MessageId<0> give_caption_a_class{"give it a class if it has a role",
                                                   "역할이 있다면 클래스를 정하세요"};
inline constexpr MessageId<3> backdrop_left_out{
    "the layer {0} scrolls at another speed than the map, so what it holds is left out, such as "
    "the {1} at {2}",
    "{0} 레이어는 맵과 다른 속도로 움직이므로 {2}의 {1} 등을 건너뛰었습니다"};
inline constexpr MessageId<0> name_the_layer{"name the layer in a rule to read it or to ignore it",
                                             "읽거나 무시하려면 규칙에 이 레이어를 적으세요"};
inline constexpr MessageId<1> tile_drawn_elsewhere{
    "{0} is drawn over another cell by the offset of its tileset, but is read where it is stored",
    "{0}{0:은/는} 타일셋의 오프셋 때문에 다른 칸 위에 그려지지만, 저장된 칸에 있는 것으로 "
    "읽었습니다"};
inline constexpr MessageId<2> list_as_name{
    "also has {0} in its {1}, which could mean all of them or any",
    "{1}에 {0}도 있어 모두인지 그중 하나인지 알 수 없습니다"};
inline constexpr MessageId<0> give_one_value{
    "give it one value, or take the first with --assume lists=first",
    "값을 하나만 남기거나, --assume lists=first로 첫 값만 쓰세요"};
inline constexpr MessageId<0> too_many_unmatched{
    "things that no rule matched cover too many cells to be kept track of",
    "어느 규칙에도 맞지 않은 것들이 너무 많은 칸을 덮고 있어 다 살피지 못했습니다"};
inline constexpr MessageId<2> property_tells_keys_apart{
    "keys and doors are not paired by their property {0}, though it is {1}",
    "속성 {0}의 값이 {1}인데도 열쇠와 문을 이 속성으로 짝짓지 않았습니다"};
inline constexpr MessageId<1> name_each_kind{"name each kind in a legend, or {0}",
                                             "범례에서 종류마다 이름을 붙이거나 {0}"};
inline constexpr MessageId<2> keys_look_distinct{
    "every key opens every door, though there are {0} kinds of key and {1} of door by their names, "
    "pictures or properties",
    "이름, 그림, 속성으로 보면 열쇠가 {0}가지, 문이 {1}가지인데 모든 열쇠가 모든 문을 여는 것으로 "
    "읽었습니다"};

}  // namespace fewest::msg
