// The page's own words, where the command would name an option.
#include "call.hpp"
#include "messages/editor_files.hpp"
#include "messages/legend.hpp"
#include "messages/levels.hpp"
#include "messages/packs.hpp"
#include "messages/reports.hpp"
#include "messages/routes.hpp"
#include "messages/rules.hpp"
#include "messages/text_input.hpp"

namespace fewest::web {
namespace {

constexpr MessageId<1> under_other_characters{"with {0} under “Other characters”",
                                              "“다른 문자 지정” 칸에 {0}처럼 적어"};
constexpr MessageId<0> other_characters{"“Other characters”", "“다른 문자 지정”"};
constexpr MessageId<1> mark_exit{
    "mark one with 1, name its character {0}, or choose the goal “Collect every key”",
    "출구를 1로 표시하거나, {0} 그 문자를 지정하거나, 목표를 “열쇠 모두 모으기”로 바꾸세요"};
constexpr MessageId<0> goal_is_keys{"there is no exit, so the goal is to collect every key",
                                    "출구가 없으므로 열쇠를 모두 모으는 것을 목표로 삼았습니다"};
constexpr MessageId<0> choose_start{"give something the role start under “What each thing is”",
                                    "“종류별 역할”에서 출발점을 지정하세요"};
constexpr MessageId<0> choose_exit{
    "give something the role exit under “What each thing is”, or choose another goal",
    "“종류별 역할”에서 출구를 지정하거나 다른 목표를 고르세요"};
constexpr MessageId<0> digits_as_ground{
    "if 0 is floor and 1 is wall, write 0=floor 1=wall under “Other characters”, and name the "
    "start and the exit there too",
    "0이 바닥이고 1이 벽이라면 “다른 문자 지정” 칸에 0=floor 1=wall을 적고, 출발점과 출구도 거기서 "
    "지정하세요"};

constexpr MessageId<0> choose_reading{"choose a reading with the buttons under the board",
                                      "그림 아래의 버튼으로 해석을 고르세요"};
constexpr MessageId<0> choose_role{"give it a role, or ignore, under “What each thing is”",
                                   "“종류별 역할”에서 역할이나 무시를 지정하세요"};
constexpr MessageId<0> drop_that_file{"drop that file on this page too, or the whole folder",
                                      "그 파일이나 폴더 전체도 이 페이지에 끌어다 놓으세요"};
constexpr MessageId<0> drop_rules{"drop a PuzzleScript file with the levels",
                                  "PuzzleScript 파일을 레벨과 함께 끌어다 놓으세요"};

const Rewordings page_words{
    {&msg::say_what_is_meant, choose_reading},
    {&msg::or_assume_standard,
     {"{0}; if it is read rightly, say so with the button under the board",
      "{0}. 맞게 읽은 것이라면 그림 아래의 버튼을 누르세요"}},
    {&msg::move_or_assume,
     {"move one of them, or let the earlier rule win with the button under the board",
      "하나를 옮기거나, 그림 아래의 버튼으로 앞선 규칙이 우선하게 하세요"}},
    {&msg::give_one_value,
     {"give it one value, or take the first with the button under the board",
      "값을 하나만 주거나, 그림 아래의 버튼으로 첫 값을 쓰세요"}},
    {&msg::give_role_or_ignore, choose_role},
    {&msg::name_object_or_ignore, choose_role},
    {&msg::unnamed_characters,
     {"no role has been given to {0}, and by default a small letter is a key, a capital a door and "
      "a digit a teleport",
      "{0}에 역할을 지정하지 않았고, 기본적으로 소문자는 열쇠, 대문자는 문, 숫자는 "
      "순간이동입니다"}},
    {&msg::add_character_rules,
     {"give each a role under “What each thing is”", "“종류별 역할”에서 각각 역할을 지정하세요"}},
    {&msg::correct_goal,
     {"correct the goal, or give what it asks for its role",
      "목표를 고치거나, 목표에 필요한 것에 역할을 지정하세요"}},
    {&msg::name_the_start,
     {"say which tile is the start, with P=start under “Other characters”, or drop the game's "
      "rules",
      "“다른 문자 지정” 칸에 P=start처럼 출발점을 적거나, 게임의 규칙 파일을 끌어다 놓으세요"}},
    {&msg::no_such_file,
     {"this file is missing; drop it on this page too",
      "이 파일이 없습니다. 함께 끌어다 놓으세요"}},
    {&msg::put_file_at_path, drop_that_file},
    {&msg::see_json_form,
     {"have the game write its levels as plain text or JSON",
      "게임이 레벨을 일반 텍스트나 JSON으로 내보내게 하세요"}},
    {&msg::give_a_level_file,
     {"drop one of those, a text grid or a pack of levels",
      "둘 중 하나나 텍스트 미로, 또는 레벨 모음을 끌어다 놓으세요"}},
    {&msg::how_to_collect_copies,
     {"To collect every copy of a key, name it under “Keys that a door uses up”.",
      "같은 열쇠를 전부 모으려면 “문을 열면 사라지는 열쇠” 칸에 적으세요."}},
    {&msg::move_or_rule,
     {"move it, or give one of the two the role ignore",
      "옮기거나, 둘 중 하나의 역할을 무시로 바꾸세요"}},
    {&msg::name_each_kind,
     {"name each kind under “What each thing is”, or {0}",
      "“종류별 역할”에서 종류마다 이름을 붙이거나, {0}"}},
    {&msg::names_absent_key,
     {"the list of keys names {1}, which is no key in this level",
      "이 레벨에 {1} 이름의 열쇠는 없습니다"}},
    {&msg::give_rules, drop_rules},
    {&msg::or_own_rules,
     {"{0}; any other rule can be written under “Game”",
      "{0}. 그 밖의 규칙은 “게임” 탭에서 쓸 수 있습니다"}},
    {&msg::move_or_choose, {"move it in the editor", "편집기에서 옮기세요"}},
    {&msg::rule_idle_in_sokoban,
     {"{0} has no effect on a Sokoban file", "소코반 파일에는 {0} 지정이 적용되지 않습니다"}},
    {&msg::as_in, under_other_characters},
    {&msg::as_in_double_quotes, under_other_characters},
    {&msg::option_as, other_characters},
    {&msg::give_class_start, choose_start},
    {&msg::give_class_exit, choose_exit},
    {&msg::give_digits_roles, digits_as_ground},
    {&msg::mark_exit, mark_exit},
    {&msg::no_walls, {"nothing was taken as a wall", "벽으로 읽힌 것이 없습니다"}},
    {&msg::option_names_idle_key,
     {"the list of keys names {1}, but there is no such key or door",
      "열쇠 목록에 적은 {1}{1:은/는} 열쇠도 문도 없습니다"}},
    {&msg::goal_is_keys, goal_is_keys},
    {&msg::names_no_key,
     {"the list of keys names {1}, which is no key", "{1} 이름의 열쇠는 없습니다"}}};

}  // namespace

void write_message(report::JsonWriter& json, const Message& message) {
  json.begin_object().field("en", message.in(Language::english, page_words));
  json.field("ko", message.in(Language::korean, page_words)).end_object();
}

void write_remark(report::JsonWriter& json, const input::Place& place, const Message& cause,
                  const input::Hint& hint) {
  json.begin_object().field(
      "field", place.option.empty() ? std::string_view(place.file) : place.option.substr(2));
  json.field("line", place.line).field("column", place.column).key("readings").array(hint.readings);
  write_message(json.key("message"), input::located({}, cause, hint));
  json.end_object();
}

void write_warnings(report::JsonWriter& json, const std::vector<input::Warning>& warnings) {
  json.key("warnings").begin_array();
  for (const input::Warning& warning : warnings)
    write_remark(json, warning.place, warning.cause, warning.hint);
  json.end_array();
}

Language language_of(const Arguments& arguments) {
  return arguments.at("language") == "ko" ? Language::korean : Language::english;
}

void begin_finding(report::JsonWriter& json, std::string_view kind, Severity severity,
                   const Message& words) {
  json.begin_object()
      .field("kind", kind)
      .field("severity", report::severity_name(severity).english());
  write_message(json.key("words"), words);
}

}  // namespace fewest::web
