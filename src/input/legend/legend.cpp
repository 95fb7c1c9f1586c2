#include "input/legend/legend.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/strings.hpp"
#include "input/documents/toml.hpp"
#include "input/text/lines.hpp"
#include "messages/common.hpp"
#include "messages/legend.hpp"
#include "messages/rules.hpp"

namespace fewest::input {
namespace {

using TomlKind = TomlValue::Kind;

constexpr std::size_t max_legend_bytes = std::size_t{1} << 20;
constexpr std::size_t max_rules = 10'000;
constexpr std::size_t max_property_name = 200;

/// In TOML, a setting that stands below a [[rule]] is a field of that rule.
[[noreturn]] void refuse_field(const TomlValue& field, std::vector<Message> choices) {
  const auto settings = {"version",   "goal",   "start",  "exit",  "spent", "have",   "allow",
                         "otherwise", "strict", "assume", "rules", "pars",  "include"};
  if (std::ranges::find(settings, field.key) == settings.end())
    field.refuse_field(std::move(choices));
  throw InputError(field.key_place, msg::unknown_field(excerpt(field.key)),
                   msg::move_above_rules());
}

/// An empty selector would silently select everything, or nothing.
auto not_empty(const TomlValue& value, auto content) {
  if (content.empty()) value.fail(msg::empty_field(), msg::give_a_value());
  return content;
}

std::vector<Glob> patterns_in(const TomlValue& value) {
  std::vector<Glob> patterns;
  for (const std::string& word : not_empty(value, value.words()))
    patterns.emplace_back(not_empty(value, trimmed(word)), value.place);
  return patterns;
}

/// Whether one of the patterns matches the end of the path, from one of its folders on.
bool names_file(const TomlValue& patterns, std::string_view whole_path) {
  return std::ranges::any_of(patterns_in(patterns), [&](const Glob& pattern) {
    std::string_view path = whole_path;
    while (!pattern.match(path)) {
      if (path.find('/') == path.npos) return false;
      path.remove_prefix(path.find('/') + 1);
    }
    return true;
  });
}

std::vector<Location> locations_in(const TomlValue& value) {
  constexpr const char* form = "{ x = 4, y = 0 }";
  std::vector<Location> locations;
  for (const TomlValue& table : not_empty(value, value.tables(form))) {
    Location& location = locations.emplace_back();
    for (const TomlValue& field : table.parts) {
      if (field.key == "level") location.room = field.word();
      if (field.key != "x" && field.key != "y" && field.key != "level")
        refuse_field(field, {"x", "y", "level"});
    }
    const auto number_in = [&](const TomlValue* field) {
      const bool is_integer = field && field->kind == TomlKind::integer;
      const auto number = whole_number<std::int32_t>(is_integer ? field->text : "");
      if (!number) table.fail(msg::not_a_cell(), msg::give_whole_numbers(form));
      return *number;
    };
    location.coord = {.y = number_in(table.find("y")), .x = number_in(table.find("x"))};
  }
  return locations;
}

std::array<std::string, 2> arrival_in(const TomlValue& table) {
  const auto property_in = [&](const TomlValue* field) {
    const std::string word = field ? field->word() : "";
    if (table.parts.size() != 2 || !word.starts_with('{') || !word.ends_with('}'))
      table.fail(msg::not_a_cell(), msg::write_arrival());
    return word.substr(1, word.size() - 2);
  };
  return {property_in(table.find("x")), property_in(table.find("y"))};
}

/// A table inside the table names the members of a property that is a class.
void add_properties(Rule& rule, const TomlValue& table, const std::string& prefix) {
  if (table.kind != TomlKind::table)
    table.fail(msg::property_without_value(), msg::write_property());
  for (const TomlValue& field : not_empty(table, std::span(table.parts))) {
    const std::string name = prefix + field.key;
    if (name.size() > max_property_name)
      throw InputError(field.key_place, msg::name_too_long(), msg::shorten_it());
    if (field.kind == TomlKind::table) {
      add_properties(rule, field, name + ".");
    } else {
      rule.selectors.push_back({Selector::Field::property, name, patterns_in(field)});
    }
  }
}

void read_rule_field(Rule& rule, const TomlValue& value) {
  const std::string& key = value.key;
  if (const auto field = field_named(key)) {
    rule.selectors.push_back({*field, key, patterns_in(value)});
  } else if (key == "property" || key == "field") {
    add_properties(rule, value, "");
  } else if (key == "char") {
    for (const std::string& word : not_empty(value, value.words())) {
      if (word.empty()) rule.characters += empty_cell;
      for (std::size_t at = 0; at < word.size();) rule.characters += next_cell_character(word, at);
    }
  } else if (key == "word") {
    for (const std::string& word : not_empty(value, value.words())) rule.select_tile(word);
  } else if (key == "at") {
    rule.at = locations_in(value);
  } else if (key == "link") {
    rule.link = not_empty(value, value.word());
  } else if (key == "except") {
    for (const TomlValue& table : value.tables("{ class = \"Door\" }")) {
      Rule& exception = rule.exceptions.emplace_back();
      for (const TomlValue& part : not_empty(table, std::span(table.parts))) {
        if (!field_named(part.key) && part.key != "property" && part.key != "field" &&
            part.key != "link")
          refuse_field(part,
                       {"layer", "class", "name", "property", "tile", "value", "level", "link"});
        read_rule_field(exception, part);
      }
    }
  } else if (key == "role") {
    std::vector<NamedRole> roles;
    for (const TomlValue& item : not_empty(value, value.items()))
      roles.push_back(parse_role(item.word(), item.place));
    rule.set_roles(std::move(roles));
  } else if (key == "needs") {
    rule.needs = not_empty(value, trimmed(value.word()));
  } else if (key == "drops") {
    rule.drops = not_empty(value, value.words());
  } else if (key == "to" && value.find("x") && value.find("x")->kind == TomlKind::string) {
    rule.arrival = arrival_in(value);
  } else if (key == "to") {
    if (value.kind == TomlKind::list)
      value.fail(msg::several_destinations(), msg::write_one_cell());
    rule.to = locations_in(value).front();
  } else if (key == "join" || key == "optional") {
    (key == "join" ? rule.join : rule.optional) = value.truth();
  } else {
    refuse_field(value, {"role",     "char",  "word",  "layer",   "class", "entity",   "name",
                         "property", "field", "tile",  "tileset", "value", "level",    "at",
                         "link",     "needs", "drops", "to",      "join",  "optional", "except"});
  }
}

/// `count` is of the rules in the whole legend.
std::vector<Rule> rules_in(const TomlValue& value, std::size_t& count) {
  std::vector<Rule> rules;
  for (const TomlValue& table : value.tables("[[rule]]")) {
    Rule& rule = rules.emplace_back(Rule{.place = table.place});
    if (++count > max_rules) rule.fail(msg::too_many_rules(max_rules), msg::use_lists());
    for (const TomlValue& field : table.parts) read_rule_field(rule, field);
    if (!table.find("role")) rule.fail(msg::rule_without_role(), msg::add_a_role());
    rule.complete();
  }
  refuse_lost_roles(rules);
  return rules;
}

/// Lays a section over `legend`, whose rules are in reverse until all have been read. `others`
/// are the fields that the caller reads.
void read_section(const TomlValue& section, Legend& legend, std::size_t& rule_count,
                  std::initializer_list<std::string_view> others) {
  for (const TomlValue& value : section.parts) {
    const std::string& key = value.key;
    if (key == "rule") {
      const std::vector<Rule> rules = rules_in(value, rule_count);
      legend.rules.insert(legend.rules.end(), rules.rbegin(), rules.rend());
    } else if (key == "start" || key == "exit") {
      const Role role = key == "start" ? Role::start : Role::exit;
      std::erase_if(legend.rules, [&](Rule& rule) { return rule.is_given() && rule.role == role; });
      legend.rules.push_back({.source = Rule::Source::given,
                              .place = value.place,
                              .at = locations_in(value),
                              .role = role});
    } else if (key == "goal") {
      legend.goal = parse_goal(value.word(), value.place);
    } else if (key == "otherwise") {
      legend.otherwise_wall = same_word(value.word(), "wall");
      if (!legend.otherwise_wall && !same_word(value.text, "floor"))
        value.fail(msg::cannot_stand_here(excerpt(value.text)),
                   msg::choose(one_of({"floor", "wall"})));
    } else if (key == "strict") {
      legend.strict = value.truth();
    } else if (key == "level") {
      legend.level = value.word();
    } else if (key == "rules" || key == "pars") {
      (key == "rules" ? legend.game_file : legend.pars_file) =
          path_beside(legend.file, value.word());
    } else if (key == "have" || key == "spent") {
      (key == "have" ? legend.have : legend.spent).names = value.words();
    } else if (key == "assume") {
      for (const TomlValue& item : value.items())
        assume(legend.assumptions, item.word(), item.place);
    } else if (key == "allow") {
      for (const TomlValue& item : value.items()) legend.allow.push_back({item.word(), item.place});
    } else if (std::ranges::find(others, key) == others.end()) {
      refuse_field(
          value, {*std::rbegin(others), "goal", "start", "exit", "spent", "have", "allow", "assume",
                  "otherwise", "level", "strict", "rules", "pars", "include", "rule"});
    }
  }
}

struct TopicRow {
  std::string_view name;
  std::vector<std::string_view> readings;
};

const std::map<Topic, TopicRow>& topics() {
  static const std::map<Topic, TopicRow> rows{
      {Topic::characters, {"characters", {"standard"}}},
      {Topic::keys, {"keys", {"plain"}}},
      {Topic::lists, {"lists", {"all", "any", "first"}}},
      {Topic::offsets, {"offsets", {"stored", "drawn"}}},
      {Topic::overlaps, {"overlaps", {"rules", "things", "walls"}}},
      {Topic::shapes, {"shapes", {"centres", "touched"}}},
  };
  return rows;
}

}  // namespace

Legend read_legend(const Source& source, const std::string& level_path) {
  if (source.text.size() > max_legend_bytes)
    throw InputError({source.name}, msg::legend_too_large(), "");
  const TomlValue top = read_toml(source);
  Legend legend{source.name};
  std::size_t rule_count = 0;
  read_section(top, legend, rule_count, {"version", "include", "file"});
  if (const TomlValue* const include = top.find("include"))
    legend.includes_file = names_file(*include, level_path);
  if (const TomlValue* const files = top.find("file")) {
    // Of two sections for one file the earlier wins, as with rules, so it is laid on last.
    const std::span<const TomlValue> sections = files->tables("[[file]]");
    for (std::size_t at = sections.size(); at-- > 0;) {
      const TomlValue& section = sections[at];
      const TomlValue* const name = section.find("name");
      if (!name) section.fail(msg::section_without_name(), msg::add_name());
      Legend only_checked;
      read_section(section, names_file(*name, level_path) ? legend : only_checked, rule_count,
                   {"name"});
    }
  }
  std::ranges::reverse(legend.rules);
  return legend;
}

void assume(Assumptions& assumptions, std::string_view written, const Place& where) {
  const std::size_t equals = written.find('=');
  const std::string reading =
      equals == written.npos ? "" : lower_case(trimmed(written.substr(equals + 1)));
  std::vector<Message> choices{"keys=PROPERTY"};
  for (const auto& [topic, row] : topics()) {
    for (const std::string_view known : row.readings) {
      const bool is_reading = reading == known || (topic == Topic::keys && !reading.empty());
      if (is_reading && same_word(trimmed(written.substr(0, equals)), row.name)) {
        assumptions[topic] = reading;
        return;
      }
      choices.emplace_back(format("{}={}", row.name, known));
    }
  }
  throw InputError(where, msg::no_such_reading(excerpt(written)), msg::choose(one_of(choices)));
}

std::string_view name_of(Topic topic) { return topics().at(topic).name; }

Hint how_to_settle(Topic topic, std::string_view property) {
  std::vector<std::string> readings;
  std::vector<Message> options;
  if (!property.empty())
    options.emplace_back("--assume " + excerpt(readings.emplace_back(format("keys={}", property))));
  for (const std::string_view reading : topics().at(topic).readings) {
    readings.push_back(format("{}={}", name_of(topic), reading));
    options.emplace_back("--assume " + readings.back());
  }
  return {msg::say_what_is_meant(one_of(options)), std::move(readings)};
}

}  // namespace fewest::input
