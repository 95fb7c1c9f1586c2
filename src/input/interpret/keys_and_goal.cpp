// The names in conditions, in the goal and in --have and --spent, and what the goal asks of a
// level.
#include <algorithm>
#include <cstring>
#include <numeric>
#include <string>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/interpret/interpret.hpp"
#include "input/legend/notation.hpp"
#include "input/text/lines.hpp"
#include "maze/model/level_index.hpp"
#include "maze/model/rules.hpp"
#include "messages/editor_files.hpp"
#include "messages/levels.hpp"
#include "messages/rules.hpp"

namespace fewest::input {
namespace {

using maze::KeyId;
using maze::KeySet;
using maze::only;

/// What the cells of a level do with its keys. It costs a pass over the grid.
struct KeyUses {
  KeySet lying, on_plates, on_switches;
  /// By a door or a condition.
  KeySet asked_for;

  explicit KeyUses(const maze::Level& level) : KeyUses(level, maze::index_of(level)) {}
  KeyUses(const maze::Level& level, const maze::LevelIndex& index)
      : lying(index.keys),
        on_plates(level.keys_of(maze::Tile::plate)),
        on_switches(level.keys_of(maze::Tile::toggle)),
        asked_for(index.doors | level.keys_in_conditions()) {}

  KeySet given() const { return lying | on_plates | on_switches; }
};

/// The fewest letters to add, remove, change or swap, among the first 64.
std::size_t edit_distance(std::string_view first, std::string_view second) {
  const std::string one = lower_case(first.substr(0, 64));
  const std::string other = lower_case(second.substr(0, 64));
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> two_above = row;
  for (std::size_t i = 1; i <= one.size(); ++i) {
    two_above = std::exchange(above, row);
    row[0] = i;
    for (std::size_t j = 1; j <= other.size(); ++j) {
      row[j] = std::min(
          {above[j] + 1, row[j - 1] + 1, above[j - 1] + std::size_t{one[i - 1] != other[j - 1]}});
      if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
        row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

/// The names that a condition may use. One that a rule gives and the level lacks becomes a key
/// that lies nowhere.
class KeyNames {
 public:
  KeyNames(LoadedLevel& loaded, const std::vector<Rule>& rules, std::vector<std::string> held)
      : loaded_(loaded), diagnostics_(loaded), given_(std::move(held)) {
    for (const Rule& rule : rules) {
      for (const NamedRole& further : rule.further) {
        if (!further.name.empty()) given_.push_back(further.name);
      }
      if (!has_key(rule.role)) continue;
      if (!rule.name.empty()) given_.push_back(rule.name);
      are_open_ended_ |= !rule.is_built_in() && rule.has_braces();
    }
    for (const CellTerms& terms : loaded.terms)
      given_.insert(given_.end(), terms.given_names.begin(), terms.given_names.end());
  }

  /// `others` are further words that may have been meant.
  KeyId key_of(std::string_view name, const Place& where,
               const std::vector<std::string>& others = {}) {
    if (const auto known = find_key(loaded_.level, name)) return *known;
    const auto is_it = [&](std::string_view other) { return same_word(other, name); };
    if (std::ranges::none_of(given_, is_it)) report_unknown(name, where, others);
    if (const auto added = add_key(loaded_.level, name)) return *added;
    throw InputError(where, msg::name_past_limit(excerpt(name), maze::max_keys), {});
  }

 private:
  /// Where names are taken from the file, another level may have the one that this level lacks. It
  /// is then an error only if it looks like a slip of the pen, or if `candidates` has other
  /// meanings for it.
  void report_unknown(std::string_view name, const Place& where,
                      std::vector<std::string> candidates) {
    const bool may_be_elsewhere = are_open_ended_ && candidates.empty();
    const std::vector<maze::Key>& keys = loaded_.level.keys;
    const KeyUses uses(loaded_.level);
    candidates.insert(candidates.begin(), given_.begin(), given_.end());
    for (KeyId key = 0; key < static_cast<KeyId>(keys.size()); ++key) {
      if (keys[key].name.size() > 1 || ((uses.given() | uses.asked_for) & only(key)))
        candidates.insert(candidates.begin(), keys[key].name);
    }
    const auto nearest = std::ranges::min_element(
        candidates, {}, [&](const std::string& other) { return edit_distance(name, other); });
    const bool has_nearest = nearest != candidates.end();
    const Message hint = has_nearest ? msg::nearest_name(excerpt(*nearest)) : msg::give_the_name();
    if (!may_be_elsewhere || (has_nearest && edit_distance(name, *nearest) <= 1 + name.size() / 6))
      throw InputError(where, msg::unknown_name(excerpt(name)), hint);
    diagnostics_.warn("absent names", [&] { return msg::absent_name(excerpt(name)); }, hint);
  }

  LoadedLevel& loaded_;
  Diagnostics diagnostics_;
  std::vector<std::string> given_;
  /// Whether a rule takes its keys' names from the file.
  bool are_open_ended_ = false;
};

void set_terms(maze::Level& level, const CellTerms& terms, KeyNames& names, Budget& work) {
  const auto key_of = [&](std::string_view name) { return names.key_of(name, terms.place); };
  charge_steps(work, (terms.cells.size() + 1) * 100 * (terms.needs.size() + terms.drops.size()));
  KeySet dropped = 0;
  for (const std::string& name : terms.drops) dropped |= only(key_of(name));
  if (dropped != 0) {
    for (const maze::Cell cell : terms.cells) level.drops[cell] = dropped;
  }
  if (terms.needs.empty()) return;
  const maze::Condition needs =
      parse_condition(terms.needs, ConditionOf::door, terms.place, key_of);
  for (const maze::Cell cell : terms.cells) level.conditions[cell] = needs;
}

void set_goal(maze::Level& level, const WrittenGoal& goal, KeyNames& names) {
  if (const auto named = goal.named()) {
    level.goal = *named;
    return;
  }
  const auto key_of = [&](std::string_view name) {
    // Alone, a word may as well be a goal that is mistyped.
    if (name != goal.text) return names.key_of(name, goal.place);
    return names.key_of(name, goal.place, {maze::goal_names.begin(), maze::goal_names.end()});
  };
  maze::Condition condition = parse_condition(goal.text, ConditionOf::goal, goal.place, key_of);
  if (condition.kind == maze::Condition::Kind::exit) {
    level.goal = maze::Goal::exit;
  } else {
    level.goal = maze::Goal::condition;
    level.goal_condition = std::move(condition);
  }
}

/// The keys of an option such as "aab" or "red,red,blue", in which a word is a name or else
/// letters.
std::vector<KeyId> keys_in_option(LoadedLevel& loaded, const KeyList& list) {
  const std::string_view option = list.option;
  const maze::Level& level = loaded.level;
  const bool is_text = !level.labels.from_editor;
  std::vector<KeyId> keys;
  const auto add = [&](std::string_view name) {
    const std::optional<KeyId> key = find_key(level, name);
    // A capital in a text grid is a door, and no key.
    if (!key || (is_text && name.size() == 1 && is_upper(name[0]))) return false;
    keys.push_back(*key);
    return true;
  };
  for (const std::string& item : list.names) {
    if (add(item) || std::ranges::all_of(item, [&](const char& one) { return add({&one, 1}); }))
      continue;
    if (level.keys.empty()) {
      loaded.settings.push_back({msg::option_names_idle_key(option, excerpt(item))});
    } else if (is_text) {
      throw InputError({.option = option}, msg::names_no_key(option, excerpt(item)),
                       msg::give_key_letters());
    } else {
      const auto name_in_quotes = [](const maze::Key& key) { return excerpt(key.name); };
      throw InputError(loaded.place(option), msg::names_absent_key(option, excerpt(item)),
                       msg::it_has(all_of(first_few(level.keys, 12, name_in_quotes))));
    }
  }
  return keys;
}

/// The keys that an option names, or else the legend. Each name is a Setting.
std::vector<KeyId> keys_named(LoadedLevel& loaded, const KeyList& list,
                              const std::vector<Rule>& rules) {
  if (list.names.empty()) return {};
  const maze::Level& level = loaded.level;
  const KeyUses uses(level);
  const KeySet used = uses.given() | uses.asked_for | level.dropped_keys();
  std::vector<KeyId> keys;
  if (list.is_from_option) {
    keys = keys_in_option(loaded, list);
    for (const KeyId key : keys) {
      loaded.settings.push_back(
          {msg::option_names_idle_key(list.option, excerpt(level.keys[key].name)),
           (used & only(key)) != 0});
    }
    return keys;
  }
  for (const std::string& name : list.names) {
    const std::optional<KeyId> key = find_key(level, name);
    const bool may_be_absent = std::ranges::any_of(
        rules, [&](const Rule& rule) { return rule.optional && same_word(rule.name, name); });
    loaded.settings.push_back({msg::legend_names_idle_key(list.option.substr(2), excerpt(name)),
                               may_be_absent || (key && (used & only(*key)))});
    if (key) keys.push_back(*key);
  }
  return keys;
}

/// What no hand carries to a door is left alone.
void spend_all(LoadedLevel& loaded) {
  const KeyUses uses(loaded.level);
  const KeySet kept = loaded.linked_buttons | uses.on_plates | (uses.on_switches & ~uses.lying);
  std::vector<maze::Key>& keys = loaded.level.keys;
  for (KeyId key = 0; key < static_cast<KeyId>(keys.size()); ++key)
    keys[key].spent = !(kept & only(key));
}

/// The words for something that the goal asks for and the level lacks; empty if there is none.
Message lacking_for_goal(const maze::Level& level) {
  using Kind = maze::Condition::Kind;
  const maze::LevelIndex index = maze::index_of(level);
  const KeyUses uses(level, index);
  if (level.goal != maze::Goal::condition) return uses.lying == 0 ? msg::any_key() : Message();
  Message lacking;
  level.goal_condition.for_each([&](const maze::Condition& part) {
    const KeySet present =
        part.kind == Kind::all ? uses.lying | uses.on_plates : uses.given() | level.held_keys();
    if (part.names_key() && !(present & only(part.key)))
      lacking = excerpt(level.keys[part.key].name);
    if (part.kind == Kind::exit && index.exits.empty()) lacking = noun_for(Role::exit);
  });
  return lacking;
}

/// Refuses a goal that holds at the start and asks for something that the level lacks, and one of
/// every key where something that no rule matched may be a key.
void check_goal(const LoadedLevel& loaded, const WrittenGoal& goal) {
  if (loaded.level.goal == maze::Goal::exit) return;
  if (loaded.unmatched_key && loaded.level.goal != maze::Goal::condition)
    throw loaded.unmatched_key->as_refusal();
  const Message lacking = lacking_for_goal(loaded.level);
  if (lacking.empty()) return;
  const maze::Rules rules(loaded.level);
  if (!rules.is_goal(rules.start())) return;
  throw InputError(loaded.place(goal.place.option),
                   msg::goal_names_nothing(excerpt(goal.text), lacking), msg::correct_goal());
}

/// A mistyped or unmatched exit must never pass as solved, so only an '@' start and a key in a
/// text grid imply Goal::keys.
void choose_goal(LoadedLevel& loaded) {
  maze::Level& level = loaded.level;
  const auto tiles = level.grid.tiles();
  if (std::memchr(tiles.data(), maze::code_of(maze::Tile::exit), tiles.size())) return;
  for (const auto& [cell, ground] : level.grounds) {
    if (ground == maze::Tile::exit) return;
  }
  if (level.labels.from_editor) {
    throw InputError({loaded.file}, msg::level_has_no_exit(), msg::give_class_exit());
  }
  if (!loaded.starts_at_sign || maze::index_of(level).keys == 0) {
    Place place = loaded.place("--goal");
    if (place.line == 0) place.line = place.column = 1;
    throw InputError(std::move(place), msg::level_has_no_exit(), msg::mark_exit(as_in("E=exit")));
  }
  level.goal = maze::Goal::keys;
  loaded.warnings.push_back({{loaded.file}, msg::goal_is_keys()});
}

/// "a+b", "a:2", "red,blue", "2 gem" or "red or blue".
bool is_compound(std::string_view name) {
  if (name.size() < 3) return false;
  const std::size_t digits = name.find_first_not_of("0123456789");
  const std::string lowered = lower_case(name);
  return name.find_first_of("+:&|,*;/") != name.npos ||
         (digits != 0 && digits != name.npos && name[digits] == ' ') ||
         lowered.find(" and ") != name.npos || lowered.find(" or ") != name.npos;
}

}  // namespace

void set_keys_and_goal(LoadedLevel& loaded, const Legend& legend, const std::vector<Rule>& rules) {
  maze::Level& level = loaded.level;
  if (!loaded.terms.empty() || legend.goal) {
    KeyNames names(loaded, rules, legend.have.names);
    within_work_limit(loaded.file, [&](Budget& work) {
      for (const CellTerms& terms : loaded.terms) set_terms(level, terms, names, work);
    });
    if (legend.goal) set_goal(level, *legend.goal, names);
  }
  for (const KeyId key : keys_named(loaded, legend.have, legend.rules)) ++level.keys[key].held;
  if (legend.spent.names == std::vector<std::string>{"all"}) return spend_all(loaded);
  for (const KeyId key : keys_named(loaded, legend.spent, legend.rules))
    level.keys[key].spent = true;
}

void make_fit(LoadedLevel& loaded, const std::optional<WrittenGoal>& goal) {
  if (!loaded.errors.empty()) throw InputError(loaded.errors.front());
  if (loaded.bad_starts) throw InputError(*loaded.bad_starts);
  if (!goal) choose_goal(loaded);
  if (const auto items = maze::count_spent_items(loaded.level); items > maze::max_spent_items) {
    throw InputError(loaded.place("--spent"),
                     msg::too_many_spent_items(items, maze::max_spent_items),
                     msg::make_keys_reusable());
  }
  if (goal) check_goal(loaded, *goal);
}

void read_unpaired_keys(LoadedLevel& loaded) {
  const maze::Level& level = loaded.level;
  const std::vector<maze::Key>& keys = level.keys;
  if (!loaded.unmatched_key && std::ranges::none_of(keys, is_compound, &maze::Key::name)) return;
  const KeyUses uses(level);
  const KeySet shut = uses.asked_for & ~uses.given() & ~level.held_keys();
  // The first cause, and the keys whose doors it may open.
  std::optional<Warning> cause = loaded.unmatched_key;
  KeySet open = cause ? shut | (uses.asked_for & level.counted_keys()) : 0;
  Diagnostics diagnostics(loaded);
  for (KeyId key = 0; key < static_cast<KeyId>(keys.size()); ++key) {
    const KeySet unpaired = shut | (uses.given() & ~uses.asked_for);
    if (!(unpaired & only(key)) || !is_compound(keys[key].name)) continue;
    const auto as_name = [&] { return msg::condition_as_name(excerpt(keys[key].name)); };
    diagnostics.warn("compound names", as_name, msg::write_needs());
    if (open == 0) cause = Warning{{loaded.file}, as_name(), msg::write_needs()};
    open |= shut & only(key) ? only(key) : uses.asked_for;
  }
  if (open == 0) return;
  maze::Level other = level;
  for (KeyId key = 0; key < static_cast<KeyId>(keys.size()); ++key) {
    if (open & only(key)) other.keys[key] = {.name = keys[key].name, .held = maze::max_spent_items};
  }
  loaded.other_readings.push_back({std::move(other), cause->as_refusal()});
}

}  // namespace fewest::input
