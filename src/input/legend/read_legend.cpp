// toml++ asserts things about its input that a broken file makes false, and with NDEBUG it
// lets the compiler assume them. Its own checks follow, so the assertions are switched off.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES 16
#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/legend/legend.hpp"
#include "input/legend/pars.hpp"
#include "input/text/lines.hpp"
#include "input/text/notation.hpp"
#include "messages/common.hpp"
#include "messages/legend.hpp"
#include "messages/packs.hpp"
#include "messages/rules.hpp"

namespace fewest::input {
namespace {

constexpr std::size_t max_legend_bytes = std::size_t{1} << 20;
constexpr std::size_t max_rules = 10'000;
constexpr std::size_t max_dots_in_line = 200;
constexpr std::size_t max_property_name = 200;

// The behaviour of toml++ 3.3 and 3.4 is undefined when it asks whether a letter such as U+00E9 is
// a blank. It answers rightly for all above U+FEFF, so such letters cross the parser in plane 10,
// where Unicode has no characters. Lines and columns stay as they were.
constexpr char32_t plane_10 = 0xA0000;

/// Blanks and the two line separators are safe, and must keep their meaning.
bool troubles_parser(char32_t character) {
  return character > 0xA0 && character < 0xFEFF && !is_blank(character) && character != 0x2028 &&
         character != 0x2029;
}

/// Moves each such letter from the plane that starts at `from` to the one that starts at `to`.
std::string with_letters_moved(std::string_view text, char32_t from, char32_t to) {
  std::string moved;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t first = offset;
    const char32_t letter = next_character(text, offset) - from;
    if (troubles_parser(letter)) {
      moved += to_utf8(to + letter);
    } else {
      moved += text.substr(first, offset - first);
    }
  }
  return moved;
}

std::string for_parser(std::string_view text) { return with_letters_moved(text, 0, plane_10); }
std::string from_parser(std::string_view text) { return with_letters_moved(text, plane_10, 0); }

bool is_setting(std::string_view name) {
  const auto names = {"version",   "goal",   "start",  "exit",  "spent", "have",   "allow",
                      "otherwise", "strict", "assume", "rules", "pars",  "include"};
  return std::ranges::find(names, name) != names.end();
}

/// Each dot in a key is a table inside a table, which toml++ follows by recursion.
void check_dots(const Source& source) {
  std::size_t dots = 0;
  for (std::size_t at = 0; at < source.text.size(); ++at) {
    dots = source.text[at] == '\n' ? 0 : dots + std::size_t{source.text[at] == '.'};
    if (dots <= max_dots_in_line) continue;
    throw InputError(place_at(source.name, source.text, at), msg::too_many_dots(max_dots_in_line),
                     msg::split_it());
  }
}

/// Whether the pattern matches the end of the path, from one of its folders on.
bool names_file(const Glob& pattern, std::string_view path) {
  while (!pattern.match(path)) {
    if (path.find('/') == path.npos) return false;
    path.remove_prefix(path.find('/') + 1);
  }
  return true;
}

class LegendReader {
 public:
  explicit LegendReader(const std::string& file) : file_(file) {}

  Legend read(const toml::table& top, std::string_view level_path) {
    check_version(top);
    Legend legend{file_};
    read_section(top, legend, {"version", "include", "file"});
    const auto names_level = [&](const toml::node& patterns) {
      return std::ranges::any_of(patterns_in(patterns), [&](const Glob& pattern) {
        return names_file(pattern, level_path);
      });
    };
    legend.includes_file = top.contains("include") && names_level(*top.get("include"));
    // Of two sections for one file the earlier wins, as with rules, so it is laid on last.
    auto sections = tables_in(top.get("file"), "[[file]]");
    std::ranges::reverse(sections);
    for (const toml::table* section : sections) {
      if (!section->contains("name")) fail(*section, msg::section_without_name(), msg::add_name());
      const bool holds = names_level(*section->get("name"));
      Legend only_checked;
      read_section(*section, holds ? legend : only_checked, {"name"});
    }
    std::ranges::reverse(legend.rules);
    return legend;
  }

  std::vector<Par> read_pars(const toml::table& top) const {
    check_version(top);
    for (const auto& [key, value] : top) {
      if (key != "version" && key != "level") refuse_field(key, {"version", "level"});
    }
    std::vector<Par> pars;
    for (const toml::table* table : tables_in(top.get("level"), "[[level]]")) {
      Par& par = pars.emplace_back(Par{.place = place_of(*table)});
      std::string moves;
      const std::map<std::string_view, std::string*> fields{
          {"file", &par.file}, {"name", &par.level}, {"moves", &moves}, {"route", &par.route}};
      for (const auto& [key, value] : *table) {
        if (!fields.contains(key.str())) refuse_field(key, {"file", "name", "moves", "route"});
        *fields.at(key.str()) = word_in(value);
      }
      if (const auto number = whole_number(moves)) par.moves = *number;
      if (par.file.empty() || (!par.moves && moves != "unsolvable"))
        fail(*table, msg::bad_par(), {});
    }
    return pars;
  }

 private:
  using Items = std::vector<const toml::node*>;

  Place place_of(const auto& part) const {
    return {file_, part.source().begin.line, part.source().begin.column};
  }

  [[noreturn]] void fail(const auto& part, Message cause, Message hint) const {
    throw InputError(place_of(part), std::move(cause), std::move(hint));
  }

  [[noreturn]] void refuse_field(const toml::key& key, std::vector<Message> choices) const {
    fail(key, msg::unknown_field(excerpt(from_parser(key.str()))),
         is_setting(key.str()) ? msg::move_above_rules()
                               : msg::fields_here(one_of(std::move(choices))));
  }

  void check_version(const toml::table& top) const {
    const toml::node* const version = top.get("version");
    if (!version) {
      throw InputError({file_, 1, 1}, msg::no_version(), msg::begin_with_version());
    }
    if (version->value_exact<std::int64_t>() == 1) return;
    fail(*version, msg::unknown_version(), msg::write_version_one());
  }

  /// Wherever a list may stand, one item may stand alone.
  static Items items_in(const toml::node& node) {
    if (!node.is_array()) return {&node};
    Items items;
    for (const toml::node& item : *node.as_array()) items.push_back(&item);
    return items;
  }

  std::vector<const toml::table*> tables_in(const toml::node* node, std::string_view form) const {
    std::vector<const toml::table*> tables;
    for (const toml::node* item : node ? items_in(*node) : Items{}) {
      if (!item->is_table()) fail(*item, msg::not_a_table(), msg::write_form(form));
      tables.push_back(item->as_table());
    }
    return tables;
  }

  /// Numbers and truth values are compared as the editors write them.
  std::string word_in(const toml::node& node) const {
    if (node.is_string()) return from_parser(node.as_string()->get());
    if (node.is_integer()) return std::to_string(node.as_integer()->get());
    if (node.is_floating_point()) return format("{}", node.as_floating_point()->get());
    if (node.is_boolean()) return node.as_boolean()->get() ? "true" : "false";
    fail(node, msg::not_a_word(), msg::write_one_value());
  }

  std::vector<std::string> words_in(const toml::node& node) const {
    std::vector<std::string> words;
    for (const toml::node* item : items_in(node)) words.push_back(word_in(*item));
    return words;
  }

  bool truth_in(const toml::node& node) const {
    if (!node.is_boolean()) fail(node, msg::not_a_truth_value(), msg::write_without_quotes());
    return node.as_boolean()->get();
  }

  std::size_t choice_in(const toml::node& node, const std::vector<std::string>& choices) const {
    const std::string word = word_in(node);
    const auto found = std::ranges::find(choices, lower_case(word));
    if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
    fail(node, msg::cannot_stand_here(excerpt(word)),
         msg::choose(one_of({choices.begin(), choices.end()})));
  }

  /// An empty selector would silently select everything, or nothing.
  void refuse_if_empty(const toml::node& node, const auto& content) const {
    if (content.empty()) fail(node, msg::empty_field(), msg::give_a_value());
  }

  std::vector<Glob> patterns_in(const toml::node& node) const {
    std::vector<Glob> patterns;
    for (const std::string& word : words_in(node)) {
      refuse_if_empty(node, trimmed(word));
      patterns.emplace_back(trimmed(word), place_of(node));
    }
    refuse_if_empty(node, patterns);
    return patterns;
  }

  std::vector<Location> positions_in(const toml::node& node) const {
    constexpr const char* form = "{ x = 4, y = 0 }";
    std::vector<Location> positions;
    for (const toml::table* table : tables_in(&node, form)) {
      Location& position = positions.emplace_back();
      for (const auto& [key, value] : *table) {
        if (key != "x" && key != "y" && key != "level") refuse_field(key, {"x", "y", "level"});
        if (key == "level") position.room = word_in(value);
      }
      const auto x = (*table)["x"].value_exact<std::int64_t>();
      const auto y = (*table)["y"].value_exact<std::int64_t>();
      if (!x || !y || !std::in_range<std::int32_t>(*x) || !std::in_range<std::int32_t>(*y)) {
        fail(*table, msg::not_a_cell(), msg::give_whole_numbers(form));
      }
      position.coord = {.y = *y, .x = *x};
    }
    refuse_if_empty(node, positions);
    return positions;
  }

  std::array<std::string, 2> arrival_in(const toml::table& table) const {
    const auto property_in = [&](const toml::node* node) {
      const std::string word = node ? word_in(*node) : "";
      if (table.size() != 2 || !word.starts_with('{') || !word.ends_with('}'))
        fail(table, msg::not_a_cell(), msg::write_arrival());
      return word.substr(1, word.size() - 2);
    };
    return {property_in(table.get("x")), property_in(table.get("y"))};
  }

  /// A table inside the table names the members of a property that is a class.
  void add_properties(Rule& rule, const toml::node& node, const std::string& prefix) const {
    if (!node.is_table()) fail(node, msg::property_without_value(), msg::write_property());
    refuse_if_empty(node, *node.as_table());
    for (const auto& [key, value] : *node.as_table()) {
      const std::string name = prefix + from_parser(key.str());
      if (name.size() > max_property_name) fail(key, msg::name_too_long(), msg::shorten_it());
      if (value.is_table()) {
        add_properties(rule, value, name + ".");
      } else {
        rule.selectors.push_back({Selector::Field::property, name, patterns_in(value)});
      }
    }
  }

  void read_rule_field(Rule& rule, const toml::key& key, const toml::node& value) const {
    if (const auto field = field_named(key.str())) {
      rule.selectors.push_back({*field, std::string(key.str()), patterns_in(value)});
    } else if (key == "property" || key == "field") {
      add_properties(rule, value, "");
    } else if (key == "char") {
      for (const std::string& word : words_in(value)) {
        if (word.empty()) rule.characters += empty_cell;
        for (std::size_t at = 0; at < word.size();)
          rule.characters += next_cell_character(word, at);
      }
      refuse_if_empty(value, rule.characters);
    } else if (key == "word") {
      for (const std::string& word : words_in(value)) rule.select_tile(word);
      refuse_if_empty(value, rule.characters);
    } else if (key == "at") {
      rule.at = positions_in(value);
    } else if (key == "link") {
      rule.link = word_in(value);
      refuse_if_empty(value, rule.link);
    } else if (key == "except") {
      for (const toml::table* table : tables_in(&value, "{ class = \"Door\" }"))
        rule.exceptions.push_back(exception_in(*table));
    } else if (key == "role") {
      std::vector<NamedRole> roles;
      for (const toml::node* item : items_in(value))
        roles.push_back(parse_role(word_in(*item), place_of(*item)));
      refuse_if_empty(value, roles);
      rule.set_roles(std::move(roles));
    } else if (key == "needs") {
      rule.needs = trimmed(word_in(value));
      refuse_if_empty(value, rule.needs);
    } else if (key == "drops") {
      rule.drops = words_in(value);
      refuse_if_empty(value, rule.drops);
    } else if (key == "to" && value.is_table() && (*value.as_table())["x"].is_string()) {
      rule.arrival = arrival_in(*value.as_table());
    } else if (key == "to") {
      if (value.is_array()) fail(value, msg::several_destinations(), msg::write_one_cell());
      rule.to = positions_in(value).front();
    } else if (key == "join" || key == "optional") {
      (key == "join" ? rule.join : rule.optional) = truth_in(value);
    } else {
      refuse_field(key, {"role",     "char",  "word",  "layer",   "class", "entity",   "name",
                         "property", "field", "tile",  "tileset", "value", "level",    "at",
                         "link",     "needs", "drops", "to",      "join",  "optional", "except"});
    }
  }

  Rule exception_in(const toml::table& table) const {
    refuse_if_empty(table, table);
    Rule exception;
    for (const auto& [key, value] : table) {
      if (!field_named(key.str()) && key != "property" && key != "field" && key != "link")
        refuse_field(key, {"layer", "class", "name", "property", "tile", "value", "level", "link"});
      read_rule_field(exception, key, value);
    }
    return exception;
  }

  std::vector<Rule> rules_in(const toml::node& node) {
    std::vector<Rule> rules;
    for (const toml::table* table : tables_in(&node, "[[rule]]")) {
      Rule& rule = rules.emplace_back(Rule{.place = place_of(*table)});
      if (++rule_count_ > max_rules) {
        rule.fail(msg::too_many_rules(max_rules), msg::use_lists());
      }
      for (const auto& [key, value] : *table) read_rule_field(rule, key, value);
      if (!table->contains("role")) rule.fail(msg::rule_without_role(), msg::add_a_role());
      rule.complete();
    }
    refuse_lost_roles(rules);
    return rules;
  }

  void give(Legend& legend, Role role, const toml::node& cells) const {
    std::erase_if(legend.rules, [&](Rule& rule) { return rule.is_given() && rule.role == role; });
    legend.rules.push_back({.source = Rule::Source::given,
                            .place = place_of(cells),
                            .at = positions_in(cells),
                            .role = role});
  }

  /// Lays a section over `legend`, whose rules are in reverse until all have been read. `others`
  /// are the fields that the caller reads.
  void read_section(const toml::table& section, Legend& legend,
                    std::initializer_list<std::string_view> others) {
    for (const auto& [key, value] : section) {
      if (key == "rule") {
        const std::vector<Rule> rules = rules_in(value);
        legend.rules.insert(legend.rules.end(), rules.rbegin(), rules.rend());
      } else if (key == "start" || key == "exit") {
        give(legend, key == "start" ? Role::start : Role::exit, value);
      } else if (key == "goal") {
        legend.goal = parse_goal(word_in(value), place_of(value));
      } else if (key == "otherwise") {
        legend.otherwise_wall = choice_in(value, {"floor", "wall"}) == 1;
      } else if (key == "strict") {
        legend.strict = truth_in(value);
      } else if (key == "level") {
        legend.level = word_in(value);
      } else if (key == "rules" || key == "pars") {
        (key == "rules" ? legend.game_file : legend.pars_file) = path_beside(file_, word_in(value));
      } else if (key == "have" || key == "spent") {
        (key == "have" ? legend.have : legend.spent) = words_in(value);
      } else if (key == "assume") {
        for (const toml::node* item : items_in(value))
          assume(legend.assumptions, word_in(*item), place_of(*item));
      } else if (key == "allow") {
        for (const toml::node* item : items_in(value)) {
          legend.allow.push_back({word_in(*item), place_of(*item)});
        }
      } else if (std::ranges::find(others, key.str()) == others.end()) {
        refuse_field(
            key, {*std::rbegin(others), "goal", "start", "exit", "spent", "have", "allow", "assume",
                  "otherwise", "level", "strict", "rules", "pars", "include", "rule"});
      }
    }
  }

  const std::string& file_;
  std::size_t rule_count_ = 0;
};

toml::table parse_toml(const Source& source) {
  check_dots(source);
  try {
    return toml::parse(for_parser(source.text));
  } catch (const toml::parse_error& error) {
    std::string cause = from_parser(error.description());
    if (!cause.empty()) cause[0] = lower_case(cause[0]);
    throw InputError({source.name, error.source().begin.line, error.source().begin.column},
                     msg::broken_toml(printable(cause)), "");
  }
}

}  // namespace

Legend read_legend(const Source& source, const std::string& level_path) {
  if (source.text.size() > max_legend_bytes)
    throw InputError({source.name}, msg::legend_too_large(), "");
  return LegendReader(source.name).read(parse_toml(source), level_path);
}

std::vector<Par> read_pars(const Source& source) {
  return LegendReader(source.name).read_pars(parse_toml(source));
}

}  // namespace fewest::input
