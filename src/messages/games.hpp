// Why a PuzzleScript game or one of its levels is refused.
#pragma once

#include "messages/message.hpp"

namespace fewest::msg {

// The file as a whole.
inline constexpr MessageId<1> game_missing_section{
    "the section {0} is missing; add it, even if it is empty",
    "{0} 섹션이 없습니다. 비어 있더라도 넣으세요"};
inline constexpr MessageId<1> game_section_out_of_order{
    "this section is out of order; {0} must come next, even if it is empty",
    "섹션의 순서가 맞지 않습니다. 비어 있더라도 다음에는 {0} 섹션이 와야 합니다"};
inline constexpr MessageId<1> game_text_after_heading{
    "{0} follows a heading or a row of '='; move it to a line of its own",
    "제목이나 '=' 줄 뒤에 {0}{0:이/가} 있습니다. 다른 줄로 옮기세요"};
inline constexpr MessageId<0> game_text_after_comment{
    "this line begins with a comment; move what follows it to a line of its own",
    "이 줄은 주석으로 시작합니다. 주석 뒤의 내용을 다른 줄로 옮기세요"};
inline constexpr MessageId<0> game_stray_bracket{
    "this line begins with a ')' that closes no comment; remove it",
    "이 줄은 닫을 주석이 없는 ')'로 시작합니다. 지우세요"};
inline constexpr MessageId<1> game_fork_extension{
    "{0} is an extension of a fork, such as PuzzleScript Plus or Next; only the official language "
    "is read, so write the game without it",
    "{0}{0:은/는} PuzzleScript Plus나 Next 같은 파생판의 확장입니다. 공식 언어만 읽으므로 이것 "
    "없이 작성하세요"};

// The prelude.
inline constexpr MessageId<1> game_unknown_option{
    "{0} is no option of the prelude; correct it, or put it in (parentheses) as a comment",
    "{0}{0:은/는} 머리말의 옵션이 아닙니다. 고치거나 (괄호)로 묶어 주석으로 만드세요"};
inline constexpr MessageId<1> game_option_without_value{"{0} needs a value after it",
                                                        "{0} 뒤에는 값이 있어야 합니다"};
inline constexpr MessageId<1> game_unknown_palette{
    "there is no palette {0}; name one such as arnecolors, or give a number from 1 to 14",
    "{0} 팔레트는 없습니다. arnecolors 같은 이름이나 1에서 14까지의 번호를 쓰세요"};

// Objects, the legend, sounds and layers.
inline constexpr MessageId<1> game_not_a_color{
    "{0} stands where a colour should; write a name such as red, or #ff0000, and give a sprite "
    "five rows of five",
    "색이 와야 할 자리에 {0}{0:이/가} 있습니다. red 같은 이름이나 #ff0000을 쓰고, 스프라이트는 "
    "5×5로 그리세요"};
inline constexpr MessageId<1> game_too_many_colors{"{0} has more than 10 colours; remove some",
                                                   "{0}의 색이 10개를 넘습니다. 줄이세요"};
inline constexpr MessageId<2> game_color_not_given{
    "the sprite uses colour {0}, which {1} lacks; colours count from 0",
    "스프라이트가 {1}에 없는 {0}번 색을 씁니다. 색은 0번부터 셉니다"};
inline constexpr MessageId<1> game_not_a_sprite_row{
    "{0} is in a sprite; draw with digits and dots, and leave a blank line after it",
    "스프라이트 안에 {0}{0:이/가} 있습니다. 숫자와 점으로 그리고 그 뒤에 빈 줄을 두세요"};
inline constexpr MessageId<1> game_object_without_color{
    "{0} has no colour; give one on the line after its name",
    "{0}에 색이 없습니다. 이름 다음 줄에 쓰세요"};
inline constexpr MessageId<1> game_object_without_layer{
    "{0} is in no layer; add it to a line of COLLISIONLAYERS",
    "{0}{0:이/가} 어느 레이어에도 없습니다. COLLISIONLAYERS의 한 줄에 넣으세요"};
inline constexpr MessageId<2> game_name_in_use{
    "{0} is already defined on line {1}; rename one of them, in more than its case",
    "{0}{0:은/는} {1}번째 줄에 이미 정의되어 있습니다. 대소문자는 구별하지 않으니 다른 이름을 "
    "쓰세요"};
inline constexpr MessageId<1> game_unknown_name{
    "{0} is not defined above; correct it, or define it in OBJECTS or LEGEND",
    "{0}{0:이/가} 앞에 정의되어 있지 않습니다. 고치거나 OBJECTS 또는 LEGEND에 정의하세요"};
inline constexpr MessageId<1> game_expected_name{
    "{0} stands where a name should; write one of letters and digits",
    "이름이 와야 할 자리에 {0}{0:이/가} 있습니다. 글자와 숫자로 된 이름을 쓰세요"};
inline constexpr MessageId<1> game_missing_name{
    "every game needs {0}; define it in OBJECTS or LEGEND",
    "모든 게임에는 {0}{0:이/가} 있어야 합니다. OBJECTS 또는 LEGEND에 정의하세요"};
inline constexpr MessageId<0> game_bad_definition{
    "write a line of the legend as 'A = B', 'A = B and C' or 'A = B or C'",
    "LEGEND의 줄은 'A = B', 'A = B and C', 'A = B or C' 꼴로 쓰세요"};
inline constexpr MessageId<1> game_and_mixed_with_or{
    "{0} mixes 'and' with 'or' here; use only one of them in a definition and in its parts",
    "{0} 때문에 'and'와 'or'가 섞입니다. 한 정의와 그 구성 요소에는 하나만 쓰세요"};
inline constexpr MessageId<1> game_aggregate_in_one_layer{
    "{0} is objects that share a cell, so they cannot share a layer; put each in another",
    "{0}{0:은/는} 한 칸에 함께 놓이는 물체들이라 같은 레이어에 둘 수 없습니다. 서로 다른 레이어에 "
    "넣으세요"};
inline constexpr MessageId<0> game_bad_background{
    "define the background as one object, or as objects of one layer joined by 'or'",
    "배경은 물체 하나로, 또는 같은 레이어의 물체들을 'or'로 이어서 정의하세요"};
inline constexpr MessageId<0> game_background_not_alone{
    "the background needs a layer of its own; move the other objects to another line",
    "배경은 레이어를 혼자 써야 합니다. 다른 물체는 다른 줄로 옮기세요"};
inline constexpr MessageId<0> game_bad_sound{
    "write a sound as 'sfx0 12345', or for an object or a property as 'Crate move 12345'",
    "소리는 'sfx0 12345' 꼴로, 물체나 속성에는 'Crate move 12345' 꼴로 쓰세요"};

// Rules.
inline constexpr MessageId<0> game_rule_without_arrow{
    "this rule has no '->'; write it as [ before ] -> [ after ]",
    "이 규칙에 '->'가 없습니다. [ 전 ] -> [ 후 ] 꼴로 쓰세요"};
inline constexpr MessageId<0> game_comment_in_rule{
    "a comment cuts this rule short before its '->'; move the comment to the end of the line",
    "주석 때문에 규칙이 '->' 앞에서 끊깁니다. 주석을 줄 끝으로 옮기세요"};
inline constexpr MessageId<0> game_two_arrows{
    "this rule has two '->'; write two rules",
    "이 규칙에 '->'가 두 개 있습니다. 규칙을 둘로 나누세요"};
inline constexpr MessageId<0> game_rule_without_pattern{
    "this rule matches nothing; put [ cells ] before its '->'",
    "이 규칙에는 찾을 패턴이 없습니다. '->' 앞에 [ 칸 ]을 쓰세요"};
inline constexpr MessageId<1> game_bad_rule_prefix{
    "{0} cannot begin a rule; before the first '[' write only +, late, rigid, random, or a "
    "direction such as down",
    "{0}{0:은/는} 규칙 앞에 올 수 없습니다. 첫 '[' 앞에는 +, late, rigid, random이나 down 같은 "
    "방향만 쓰세요"};
inline constexpr MessageId<0> game_plus_without_rule{
    "'+' joins a rule to the one before it, and there is none; remove the '+'",
    "'+'는 앞 규칙에 이어 붙이는데 앞 규칙이 없습니다. '+'를 지우세요"};
inline constexpr MessageId<0> game_random_after_plus{
    "only the first rule of a group can be 'random'; move the word there",
    "'random'은 그룹의 첫 규칙에만 쓸 수 있습니다. 그리로 옮기세요"};
inline constexpr MessageId<0> game_late_and_rigid{
    "a late rule moves nothing, so it cannot be rigid; remove one of the words",
    "late 규칙은 아무것도 움직이지 않으므로 rigid일 수 없습니다. 하나를 지우세요"};
inline constexpr MessageId<1> game_movement_in_late_rule{
    "nothing is moving when a late rule runs; remove {0}, or 'late'",
    "late 규칙이 실행될 때는 움직이는 것이 없습니다. {0}{0:이나/나} 'late'를 지우세요"};
inline constexpr MessageId<0> game_open_bracket{
    "a '[' comes before the last one is closed; add a ']'",
    "앞의 '['가 닫히기 전에 '['가 나옵니다. ']'를 넣으세요"};
inline constexpr MessageId<1> game_command_before_arrow{
    "{0} is a command; move it to the end of the rule",
    "{0}{0:은/는} 명령입니다. 규칙 끝으로 옮기세요"};
inline constexpr MessageId<1> game_two_modifiers{
    "{0} follows another movement or 'no'; an object takes only one",
    "{0} 앞에 다른 움직임이나 'no'가 있습니다. 물체 하나에는 하나만 쓰세요"};
inline constexpr MessageId<0> game_modifier_without_name{
    "a movement or 'no' ends a cell; write an object after it",
    "칸이 움직임이나 'no'로 끝납니다. 그 뒤에 물체를 쓰세요"};
inline constexpr MessageId<1> game_name_twice_in_cell{
    "{0} is twice in one cell; remove one", "한 칸에 {0}{0:이/가} 두 번 나옵니다. 하나를 지우세요"};
inline constexpr MessageId<2> game_unequal_rows{
    "brackets with {0} {0:cell/cells} on the left have {1} on the right; give both the same number",
    "왼쪽 대괄호는 {0}칸인데 오른쪽은 {1}칸입니다. 칸 수를 맞추세요"};
inline constexpr MessageId<0> game_ellipsis_not_alone{
    "'...' needs a cell of its own; put a '|' on each side",
    "'...'는 한 칸을 혼자 써야 합니다. 양쪽에 '|'를 넣으세요"};
inline constexpr MessageId<0> game_ellipsis_at_end{
    "'...' must stand between two cells; remove it, or add a cell",
    "'...'는 두 칸 사이에 있어야 합니다. 지우거나 칸을 더하세요"};
inline constexpr MessageId<0> game_three_ellipses{
    "one pair of brackets can hold two '...' at most; split the rule",
    "대괄호 한 쌍에는 '...'를 두 개까지만 쓸 수 있습니다. 규칙을 나누세요"};
inline constexpr MessageId<0> game_unmatched_ellipsis{
    "put each '...' in the same place on both sides of the rule",
    "'...'는 규칙 양쪽의 같은 자리에 쓰세요"};
inline constexpr MessageId<0> game_no_before_aggregate{
    "'no' cannot stand before a name defined with 'and'; put it before one of the objects",
    "'and'로 정의한 이름 앞에는 'no'를 쓸 수 없습니다. 그중 한 물체 앞에 쓰세요"};
inline constexpr MessageId<1> game_made_and_forbidden{
    "a cell on the right has an object that its 'no' before {0} takes away; remove one of them",
    "오른쪽의 한 칸이 물체를 놓으면서 {0} 앞의 'no'로 그것을 없앱니다. 하나를 지우세요"};
inline constexpr MessageId<0> game_random_on_left{
    "'random' makes an object, so it belongs on the right of the '->'",
    "'random'은 물체를 만들므로 '->'의 오른쪽에 써야 합니다"};
inline constexpr MessageId<2> game_one_layer_in_cell{
    "{0} and {1} are in one layer, so no cell holds both; move one to another layer",
    "{0}{0:과/와} {1}{1:은/는} 같은 레이어라 한 칸에 함께 있을 수 없습니다. 하나를 다른 레이어로 "
    "옮기세요"};
inline constexpr MessageId<0> game_ambiguous_movement{
    "the left side does not tell which way something on the right moves; use the same word once on "
    "the left, or name the direction",
    "오른쪽 물체가 어느 쪽으로 움직이는지 왼쪽에서 알 수 없습니다. 같은 단어를 왼쪽에 한 번만 "
    "쓰거나 방향을 직접 쓰세요"};
inline constexpr MessageId<1> game_ambiguous_property{
    "the left side does not tell which object {0} is on the right; use it once on the left, or in "
    "the same cell",
    "오른쪽의 {0}{0:이/가} 어느 물체인지 왼쪽에서 알 수 없습니다. 왼쪽에 한 번만 쓰거나 같은 칸에 "
    "쓰세요"};
inline constexpr MessageId<1> game_comment_after_loop{
    "PuzzleScript allows no comment after {0}; move it to a line of its own",
    "PuzzleScript는 {0} 뒤에 주석을 허용하지 않습니다. 다른 줄로 옮기세요"};
inline constexpr MessageId<0> game_nested_loop{
    "loops cannot nest; put an 'endloop' before this 'startloop'",
    "루프는 겹칠 수 없습니다. 이 'startloop' 앞에 'endloop'를 넣으세요"};
inline constexpr MessageId<0> game_unopened_loop{
    "this 'endloop' has no 'startloop'; add one, or remove it",
    "이 'endloop'에 맞는 'startloop'가 없습니다. 넣거나 이 줄을 지우세요"};
inline constexpr MessageId<0> game_unclosed_loop{
    "this 'startloop' has no 'endloop'; add one",
    "이 'startloop'에 맞는 'endloop'가 없습니다. 하나 넣으세요"};
inline constexpr MessageId<0> game_loop_in_group{
    "a loop begins or ends inside a group of rules; remove the '+' after this line",
    "규칙 그룹 한가운데에서 루프가 시작되거나 끝납니다. 이 줄 다음의 '+'를 지우세요"};

// Win conditions and levels.
inline constexpr MessageId<0> game_bad_win_condition{
    "write a win condition as 'no A', 'some A', 'no A on B', 'some A on B' or 'all A on B'",
    "승리 조건은 'no A', 'some A', 'no A on B', 'some A on B', 'all A on B' 꼴로 쓰세요"};
inline constexpr MessageId<1> game_unknown_glyph{
    "{0} is in a level but not in the legend; define it there, or correct it",
    "레벨에 있는 {0}{0:이/가} LEGEND에 없습니다. 정의하거나 고치세요"};
inline constexpr MessageId<1> game_property_in_level{
    "{0} is defined with 'or', so a level cannot say which object it is; use 'and', or one object",
    "{0}{0:은/는} 'or'로 정의되어 레벨에서 어느 물체인지 알 수 없습니다. 'and'나 물체 하나로 "
    "정의하세요"};
inline constexpr MessageId<1> game_wide_glyph{
    "PuzzleScript takes {0} for two characters; draw the level with another",
    "PuzzleScript는 {0}{0:을/를} 두 글자로 읽습니다. 다른 글자로 레벨을 그리세요"};

// Limits.
inline constexpr MessageId<1> game_too_many_objects{
    "a game can have {0} objects at most; remove some",
    "물체는 {0}개까지만 쓸 수 있습니다. 줄이세요"};
inline constexpr MessageId<1> game_too_many_layers{
    "a game can have {0} layers at most; merge some",
    "레이어는 {0}개까지만 쓸 수 있습니다. 일부를 합치세요"};
inline constexpr MessageId<1> game_too_many_cells{
    "a level of this game can have {0} cells at most; make it smaller",
    "이 게임의 레벨은 {0}칸까지만 가능합니다. 크기를 줄이세요"};
inline constexpr MessageId<1> game_legend_too_large{
    "the legend expands to more than {0} objects; name each only once in a property",
    "LEGEND를 펼치면 물체가 {0}개를 넘습니다. 한 속성에는 각 물체를 한 번만 쓰세요"};
inline constexpr MessageId<1> game_too_many_rules{
    "with this rule, directions and properties expand to more than {0} rules; use fewer properties "
    "in one rule, or keep each within a layer",
    "이 규칙까지 방향과 속성을 펼치면 규칙이 {0}개를 넘습니다. 한 규칙의 속성을 줄이거나 각 속성을 "
    "한 레이어 안에 두세요"};
inline constexpr MessageId<1> game_rules_too_long{
    "with this rule, the expanded rules name more than {0} objects; use fewer or smaller "
    "properties",
    "이 규칙까지 펼치면 규칙에 나오는 물체가 {0}개를 넘습니다. 속성의 수나 크기를 줄이세요"};
inline constexpr MessageId<1> game_rule_too_long{
    "a rule can have {0} words and marks at most; split it",
    "규칙 하나에는 단어와 기호를 {0}개까지만 쓸 수 있습니다. 규칙을 나누세요"};
inline constexpr MessageId<1> game_too_many_rows{
    "one side of a rule can have {0} pairs of brackets at most; split the rule",
    "규칙의 한쪽에는 대괄호를 {0}쌍까지만 쓸 수 있습니다. 규칙을 나누세요"};
inline constexpr MessageId<1> game_too_many_rigid_groups{
    "a game can have {0} rigid groups at most; join some with '+'",
    "rigid 그룹은 {0}개까지만 쓸 수 있습니다. 일부를 '+'로 합치세요"};
inline constexpr MessageId<0> game_too_many_rules_for_level{
    "there are too many rules for a level of this size; make the level smaller",
    "이 크기의 레벨에 비해 규칙이 너무 많습니다. 레벨을 줄이세요"};
inline constexpr MessageId<0> game_move_too_long{
    "one move keeps this rule firing for too long to follow; make its loop or its 'again' end "
    "sooner",
    "한 번의 이동에서 이 규칙이 너무 오래 실행되어 따라갈 수 없습니다. 루프나 'again'이 더 일찍 "
    "끝나게 하세요"};

// Chance and time.
inline constexpr MessageId<0> game_chance_bears{
    "this rule's chance can bear on winning, so the level has no fewest moves; make the rule "
    "certain, or keep it to decoration",
    "이 규칙의 무작위성이 승리에 영향을 줄 수 있어 최소 이동 수가 정해지지 않습니다. 규칙을 "
    "확정적으로 바꾸거나 장식에만 쓰세요"};
inline constexpr MessageId<0> game_decoration_never_settles{
    "this rule's 'again' can go on for ever, and with chance or real time in the level it is not "
    "known after which moves; make its animation end",
    "이 규칙의 'again'은 끝없이 이어질 수 있는데, 레벨에 무작위성이나 실시간 틱이 있어 어느 이동 "
    "뒤에 그런지 알 수 없습니다. 애니메이션이 끝나게 하세요"};
inline constexpr MessageId<0> game_real_time_bears{
    "by this line a tick of real time can bear on winning, so the level has no fewest moves; "
    "remove realtime_interval to play it by turns",
    "이 줄 때문에 실시간 틱이 승리에 영향을 줄 수 있어 최소 이동 수가 정해지지 않습니다. 턴제로 "
    "풀려면 realtime_interval을 지우세요"};

}  // namespace fewest::msg
