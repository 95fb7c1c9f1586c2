#include "input/legend/rule.hpp"

#include <array>
#include <cassert>
#include <map>
#include <tuple>
#include <utility>

#include "base/strings.hpp"
#include "input/legend/condition.hpp"
#include "input/legend/notation.hpp"
#include "input/text/lines.hpp"
#include "messages/legend.hpp"
#include "messages/levels.hpp"
#include "messages/packs.hpp"
#include "messages/rules.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {
namespace {

using Field = Selector::Field;

bool selector_has_braces(const Selector& selector) {
  return std::ranges::any_of(selector.any_of, &Glob::has_braces);
}

/// For `needs` and `drops`. A name that will come from a property is not known yet.
void check_terms(const Rule& rule) {
  if (rule.role == Role::needs && rule.needs.empty())
    rule.fail(msg::needs_nothing(), msg::write_a_need());
  if (!rule.needs.empty() && (rule.role != Role::needs || !rule.name.empty() || !rule.link.empty()))
    rule.fail(msg::needs_is_for_doors(), msg::write_door_or_goal());
  if (!rule.drops.empty() && rule.role != Role::drop && rule.role != Role::key)
    rule.fail(msg::drops_is_for_floors(), msg::remove_it());
  if (rule.role == Role::drop && rule.drops.empty())
    rule.fail(msg::role_needs_name(name_of(rule.role)), msg::name_the_key(name_of(rule.role)));
  for (const std::string& name : rule.placeholders()) {
    if (name.empty() || (name == "*" ? !rule.has_braces() : rule.selectors.empty()))
      rule.fail(msg::bad_placeholder(excerpt("{" + name + "}")), msg::write_a_placeholder());
  }
  if (!rule.needs.empty() && rule.needs.find('{') == std::string::npos)
    check_condition(rule.needs, ConditionOf::door, rule.place);
}

/// "4,0".
std::optional<Coord> coord_in(std::string_view written) {
  const std::size_t comma = written.find(',');
  const auto x = whole_number<std::int32_t>(written.substr(0, comma));
  const auto y = whole_number<std::int32_t>(written.substr(comma + 1));
  return x && y && comma != written.npos ? std::optional(Coord{.y = *y, .x = *x}) : std::nullopt;
}

void select_character(Rule& rule, std::string_view written) {
  rule.select_tile(written == "space" ? " " : written == "empty" ? "" : written);
  if (rule.characters[0] == replacement_character) rule.fail(msg::not_utf8(), {});
  if (has_key(rule.role) && rule.name.empty()) {
    rule.fail(msg::role_needs_name(name_of(rule.role)), msg::name_the_key(name_of(rule.role)));
  }
}

/// It is not yet complete.
Rule parse_short_rule(std::string_view written, bool for_text) {
  Rule rule{.place = {.file = "--as " + excerpt(written), .option = "--as"}};
  const std::size_t equals = written.rfind('=');
  if (equals == written.npos || equals == 0) {
    rule.fail(msg::not_a_short_rule(),
              for_text ? msg::write_character_rule() : msg::write_editor_rule());
  }
  rule.set_roles({parse_role(written.substr(equals + 1), rule.place)});
  const std::string_view what = written.substr(0, equals);
  const std::size_t colon = what.find(':', for_text ? 1 : 0);
  const std::string_view field = what.substr(0, colon);
  if (colon == what.npos && for_text) {
    select_character(rule, what);
  } else if (colon == what.npos) {
    rule.selectors = {{Field::word, "class/name/layer", {Glob(what, rule.place)}}};
  } else if (field != "at") {
    rule.selectors = {{field_named(field).value_or(Field::property),
                       std::string(field),
                       {Glob(what.substr(colon + 1), rule.place)}}};
  } else if (const auto coord = coord_in(what.substr(colon + 1))) {
    rule.at = {{*coord}};
    if (rule.role == Role::start || rule.role == Role::exit) rule.source = Rule::Source::given;
  } else {
    rule.fail(msg::not_a_cell(), msg::write_coordinates());
  }
  return rule;
}

std::vector<std::string> tile_names(const Rule& rule) {
  std::vector<std::string> names = rule.words;
  for (const char32_t character : rule.characters) {
    if (character != word_cell) names.push_back(character_name(character));
  }
  return names;
}

/// What a rule selects, in words that are the same where the things are: one for each of its
/// characters or its cells, or one for all its selectors.
std::vector<std::string> subjects_of(const Rule& rule) {
  std::string shared = rule.link;
  for (const Selector& selector : rule.selectors) {
    shared += "\n" + selector.name;
    for (const Glob& pattern : selector.any_of) shared += "\t" + pattern.written();
  }
  std::vector<std::string> subjects;
  for (const Location& position : rule.at) {
    subjects.push_back("\n" + position.words().english());
    if (!rule.is_pin()) shared += subjects.back();
  }
  if (rule.is_pin()) return subjects;
  subjects.assign(std::max<std::size_t>(rule.characters.size(), 1), lower_case(shared));
  const std::vector<std::string> tiles = tile_names(rule);
  for (std::size_t index = 0; index < tiles.size(); ++index) subjects[index] += "\n" + tiles[index];
  return subjects;
}

[[noreturn]] void refuse_to_share(const Rule& rule, std::string_view one, std::string_view other) {
  rule.fail(msg::roles_cannot_share(excerpt(one), excerpt(other)),
            msg::or_own_rules(msg::what_can_share()));
}

constexpr std::array<std::pair<std::string_view, Role>, 6> built_in_words{{
    {"wall", Role::wall},
    {"start", Role::start},
    {"exit", Role::exit},
    {"key", Role::key},
    {"door", Role::door},
    {"player", Role::start},
}};

std::vector<Rule> rules_for_built_in_words() {
  std::vector<Rule> rules;
  for (const Field field : {Field::class_name, Field::name}) {
    for (const auto& [word, role] : built_in_words) {
      const Rule plain{
          .source = Rule::Source::built_in,
          .selectors = {{field, field == Field::name ? "name" : "class", {Glob(word)}}},
          .role = role};
      if (has_key(role)) {
        rules.emplace_back(plain).link = "key";
        for (const char* property : pairing_properties)
          rules.emplace_back(plain).selectors.push_back({Field::property, property, {Glob("{*}")}});
      }
      rules.push_back(plain);
    }
  }
  return rules;
}

}  // namespace

Glob::Glob(std::string_view written, const Place& place) : written_(written), pieces_(1) {
  bool paired = true;
  for (std::size_t at = 0; at < written.size(); ++at) {
    const char character = written[at];
    if (character == '*') {
      pieces_.emplace_back();
    } else if (character == '{' || character == '}') {
      paired &= character == '{' ? !open_ : open_ && !close_;
      (character == '{' ? open_ : close_) = Cut{pieces_.size() - 1, pieces_.back().size()};
    } else {
      if (character == '\\' && at + 1 < written.size()) ++at;
      pieces_.back() += written[at];
    }
  }
  if (!paired || (open_ && !close_)) {
    throw InputError(place, msg::unpaired_braces(excerpt(written)), msg::put_one_pair());
  }
}

std::optional<std::string_view> Glob::match(std::string_view word) const {
  std::size_t next = 0;
  std::size_t from = 0;
  std::size_t to = 0;
  for (std::size_t index = 0; index < pieces_.size(); ++index) {
    const std::string& piece = pieces_[index];
    if (word.size() - next < piece.size()) return std::nullopt;
    const std::size_t latest = word.size() - piece.size();
    std::size_t start = index + 1 == pieces_.size() ? latest : next;
    const std::size_t last_start = index == 0 ? 0 : latest;
    while (start <= last_start && !same_word(word.substr(start, piece.size()), piece)) ++start;
    if (start > last_start) return std::nullopt;
    if (open_ && open_->piece == index) from = start + open_->offset;
    if (close_ && close_->piece == index) to = start + close_->offset;
    next = start + piece.size();
  }
  if (has_braces() && from == to) return std::nullopt;
  return word.substr(from, to - from);
}

std::size_t Glob::cost(std::string_view word) const {
  return (written_.size() + 1) * (pieces_.size() > 2 ? word.size() + 1 : 1);
}

std::optional<Field> field_named(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, Field>, 8> fields{{
      {"layer", Field::layer},
      {"level", Field::level},
      {"class", Field::class_name},
      {"entity", Field::class_name},
      {"name", Field::name},
      {"tileset", Field::tileset},
      {"tile", Field::tile},
      {"value", Field::value},
  }};
  for (const auto& [word, field] : fields) {
    if (word == name) return field;
  }
  return std::nullopt;
}

std::string filled_in(std::string_view text,
                      const std::function<std::string(std::string_view)>& value_of) {
  std::string filled;
  for (std::size_t open = text.find('{'); open != text.npos; open = text.find('{')) {
    const std::size_t close = text.find('}', open);
    if (close == text.npos) break;
    filled += text.substr(0, open);
    filled += value_of(trimmed(text.substr(open + 1, close - open - 1)));
    text.remove_prefix(close + 1);
  }
  return filled += text;
}

void Rule::select_tile(std::string_view written) {
  characters += whole_cell(written).character;
  if (characters.back() == word_cell) words.emplace_back(written);
}

bool Rule::selects(const WrittenCell& tile) const {
  if (tile.character != word_cell) return characters.find(tile.character) != std::u32string::npos;
  return std::ranges::any_of(words, [&](const std::string& word) {
    return ignores_case ? same_word(word, tile.text) : word == tile.text;
  });
}

std::vector<NamedRole> Rule::roles() const {
  std::vector<NamedRole> all{{role, name + needs}};
  all.insert(all.end(), further.begin(), further.end());
  return all;
}

bool Rule::gives(Role wanted) const {
  return role == wanted || std::ranges::count(further, wanted, &NamedRole::role) != 0;
}

bool Rule::has_braces() const { return std::ranges::any_of(selectors, selector_has_braces); }

std::vector<std::string> Rule::placeholders() const {
  std::vector<std::string> names;
  const auto note = [&](std::string_view written) { return names.emplace_back(written); };
  filled_in(needs, note);
  for (const std::string& dropped : drops) filled_in(dropped, note);
  return names;
}

void Rule::set_roles(std::vector<NamedRole> roles) {
  assert(!roles.empty());
  std::vector<NamedRole> kept;
  for (NamedRole& next : roles) {
    const auto holder = std::ranges::find_if(
        kept, [&](const NamedRole& other) { return !can_share(other.role, next.role); });
    if (holder == kept.end()) {
      kept.push_back(std::move(next));
    } else if (!same_word(holder->written(), next.written())) {
      refuse_to_share(*this, holder->written(), next.written());
    }
  }
  // The rule's other fields can speak only of a thing, or else of a ground.
  const auto principal = std::ranges::min_element(kept, {}, [](const NamedRole& one) {
    return std::tuple(is_terrain(one.role), is_occupant(one.role), is_ground(one.role));
  });
  role = principal->role;
  name = principal->name;
  kept.erase(principal);
  further = std::move(kept);
}

void Rule::fail(Message cause, Message hint) const {
  throw InputError(place, std::move(cause), std::move(hint));
}

void Rule::complete() {
  if (role == Role::needs && needs.empty()) needs = std::exchange(name, "");
  if (role == Role::door && !needs.empty()) role = Role::needs;
  if (role == Role::floor && !drops.empty()) role = Role::drop;
  if (role == Role::drop && !name.empty()) drops.push_back(std::exchange(name, ""));
  if (role == Role::drop && drops.empty() && has_braces()) drops = {"{*}"};
  check_terms(*this);
  if (is_pin() && at.empty()) fail(msg::selects_nothing(), msg::add_a_selector());
  if (!characters.empty() && (!selectors.empty() || !link.empty() || !exceptions.empty() || to))
    fail(msg::character_with_selector(), msg::use_char_alone());
  // For a role that pairs with nothing, a link only selects.
  const bool pairs_by_link = !link.empty() && has_identity(role);
  const auto identities = std::ranges::count_if(selectors, selector_has_braces) +
                          int{!name.empty()} + int{pairs_by_link} + int{to.has_value()};
  if (identities > 1) fail(msg::paired_in_two_ways(), msg::keep_one_pairing());
  if (identities == 1 && !has_identity(role) && role != Role::needs && role != Role::object)
    fail(msg::role_has_no_pairing(name_of(role)), msg::remove_or_escape());
  if (to && role != Role::teleport) fail(msg::to_is_for_teleports(), msg::remove_it());
  if (arrival && (role != Role::teleport || link.empty()))
    fail(msg::arrival_needs_link(), msg::remove_it());
  if (join && role != Role::door && role != Role::needs)
    fail(msg::join_is_for_doors(), msg::remove_it());
}

Message Rule::origin() const {
  if (is_built_in()) return msg::built_in();
  if (place.line == 0) return msg::option_as();
  return format("{}:{}", printable(place.file), place.line);
}

Message Rule::selection() const {
  std::vector<Message> parts;
  const auto add = [&](std::string_view field, const auto& values, const auto& words_for) {
    if (values.empty()) return;
    parts.push_back(msg::field_values(printable(field), one_of(first_few(values, 4, words_for))));
  };
  for (const Selector& selector : selectors) {
    add(selector.name, selector.any_of, [](const Glob& one) { return excerpt(one.written()); });
  }
  add(words.empty() ? "char" : "word", tile_names(*this), excerpt);
  if (!link.empty()) parts.push_back(msg::field_values("link", excerpt(link)));
  add("at", at, [](const Location& one) { return one.words(); });
  return all_of(std::move(parts));
}

std::string Rule::written_role() const {
  std::string written;
  for (const NamedRole& one : roles()) {
    written += written.empty() ? one.written() : " and " + one.written();
    if (one.role == role && !drops.empty())
      written += (role == Role::drop ? ":" : ", drops ") + listed(drops);
  }
  return printable(written);
}

Message Location::words() const {
  if (room.empty()) return msg::at_coord(coord.x, coord.y);
  return msg::at_coord_in(coord.x, coord.y, printable(room));
}

std::vector<Rule> parse_short_rules(const std::vector<std::string>& written, bool for_text) {
  std::vector<Rule> rules;
  for (const std::string& one : written) {
    Rule rule = parse_short_rule(one, for_text);
    const auto earlier = std::ranges::find(rules, subjects_of(rule), subjects_of);
    if (earlier == rules.end() || rule.is_pin()) {
      rules.push_back(std::move(rule));
      continue;
    }
    std::vector<NamedRole> roles = earlier->roles();
    roles.push_back({rule.role, rule.name});
    earlier->place = rule.place;
    earlier->set_roles(std::move(roles));
  }
  for (Rule& rule : rules) rule.complete();
  refuse_lost_roles(rules);
  return rules;
}

void refuse_lost_roles(const std::vector<Rule>& rules) {
  std::map<std::string, const Rule*> first_rules;
  for (const Rule& rule : rules) {
    const std::vector<std::string> subjects = subjects_of(rule);
    std::vector<const Rule*> earlier;
    for (const std::string& subject : subjects) {
      const auto first = first_rules.find(subject);
      if (first != first_rules.end()) earlier.push_back(first->second);
    }
    for (const Rule* first : earlier) {
      if (same_word(first->written_role(), rule.written_role())) continue;
      if (!can_share(first->role, rule.role)) {
        // A rule may make an exception to a later one that selects more.
        if (earlier.size() == subjects.size())
          refuse_to_share(rule, first->written_role(), rule.written_role());
      } else if (!rule.is_pin() && rule.role != Role::floor) {
        rule.fail(msg::second_rule(rule.selection(), first->origin()),
                  msg::write_role_list(printable(first->roles().front().written()),
                                       printable(rule.roles().front().written())));
      }
    }
    // One with a placeholder selects only the things that have that property.
    if (!rule.placeholders().empty() || !rule.exceptions.empty()) continue;
    for (const std::string& subject : subjects) first_rules.emplace(subject, &rule);
  }
}

const std::vector<Rule>& built_in_rules() {
  static const std::vector<Rule> rules = rules_for_built_in_words();
  return rules;
}

bool is_built_in_word(std::string_view word) {
  return std::ranges::any_of(built_in_words,
                             [&](const auto& known) { return same_word(known.first, word); });
}

}  // namespace fewest::input
