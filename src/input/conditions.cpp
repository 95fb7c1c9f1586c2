#include "input/conditions.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/interpret/work_limit.hpp"
#include "input/key_options.hpp"
#include "input/legend/condition.hpp"
#include "maze/model/level_index.hpp"
#include "maze/model/rules.hpp"
#include "messages/levels.hpp"
#include "messages/rules.hpp"

namespace fewest::input {
namespace {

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
  KeyNames(LoadedLevel& loaded, const Legend& legend, const std::vector<Rule>& rules,
           const LevelOptions& options)
      : loaded_(loaded), diagnostics_(loaded), given_(legend.have) {
    if (options.have) {
      const std::vector<std::string_view> held = items_in_list(*options.have);
      given_.assign(held.begin(), held.end());
    }
    for (const Rule& rule : rules) {
      if (!has_key(rule.role)) continue;
      if (!rule.name.empty()) given_.push_back(rule.name);
      are_open_ended_ |= !rule.is_built_in() && rule.has_braces();
    }
    for (const CellTerms& terms : loaded.terms)
      given_.insert(given_.end(), terms.given_names.begin(), terms.given_names.end());
  }

  /// `others` are further words that may have been meant.
  maze::KeyId key_of(std::string_view name, const Place& where,
                     const std::vector<std::string>& others = {}) {
    std::vector<maze::Key>& keys = loaded_.level.keys;
    const auto is_it = [&](std::string_view other) { return same_word(other, name); };
    const auto known = std::ranges::find_if(keys, is_it, &maze::Key::name);
    if (known != keys.end()) return static_cast<maze::KeyId>(known - keys.begin());
    if (std::ranges::none_of(given_, is_it)) doubt(name, where, others);
    if (keys.size() == maze::max_keys)
      throw InputError(where, msg::name_past_limit(excerpt(name), maze::max_keys), {});
    keys.push_back({std::string(name)});
    return static_cast<maze::KeyId>(keys.size() - 1);
  }

 private:
  /// Where names are taken from the file, another level may have the one that this level lacks. It
  /// is then an error only if it looks like a slip of the pen, or if `candidates` has other
  /// meanings for it.
  void doubt(std::string_view name, const Place& where, std::vector<std::string> candidates) {
    const bool may_be_elsewhere = are_open_ended_ && candidates.empty();
    const maze::Level& level = loaded_.level;
    const maze::LevelIndex index = maze::index_of(level);
    candidates.insert(candidates.begin(), given_.begin(), given_.end());
    for (std::size_t key = 0; key < level.keys.size(); ++key) {
      const bool is_idle_letter =
          level.keys[key].name.size() == 1 && ((index.keys | index.doors) >> key & 1U) == 0;
      if (!is_idle_letter) candidates.insert(candidates.begin(), level.keys[key].name);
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

void set_terms(maze::Level& level, const CellTerms& terms, KeyNames& names, WorkLimit& work) {
  const auto key_of = [&](std::string_view name) { return names.key_of(name, terms.place); };
  work.spend((terms.cells.size() + 1) * 100 * (terms.needs.size() + terms.drops.size()));
  maze::KeySet dropped = 0;
  for (const std::string& name : terms.drops) dropped |= maze::only(key_of(name));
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

/// The words for something that the goal asks for and the level lacks; empty if there is none.
Message lacking_for_goal(const maze::Level& level) {
  using Kind = maze::Condition::Kind;
  const maze::LevelIndex index = maze::index_of(level);
  if (level.goal != maze::Goal::condition) return index.keys == 0 ? msg::any_key() : Message();
  const maze::KeySet placed = index.keys | level.keys_of(maze::Tile::plate);
  const maze::KeySet given = placed | level.keys_of(maze::Tile::toggle) | level.held_keys();
  Message lacking;
  level.goal_condition.for_each([&](const maze::Condition& part) {
    if (part.kind == Kind::exit && index.exits.empty()) lacking = noun_for(Role::exit);
    if (part.names_key() && !((part.kind == Kind::all ? placed : given) & maze::only(part.key)))
      lacking = excerpt(level.keys[part.key].name);
  });
  return lacking;
}

}  // namespace

void refuse_empty_goal(const LoadedLevel& loaded, const WrittenGoal& goal) {
  if (loaded.level.goal == maze::Goal::exit) return;
  const Message lacking = lacking_for_goal(loaded.level);
  if (lacking.empty()) return;
  const maze::Rules rules(loaded.level);
  if (!rules.is_goal(rules.start())) return;
  throw InputError({.file = loaded.file, .option = goal.place.option},
                   msg::goal_names_nothing(excerpt(goal.text), lacking), msg::correct_goal());
}

void set_conditions(LoadedLevel& loaded, const Legend& legend, const std::vector<Rule>& rules,
                    const LevelOptions& options) {
  KeyNames names(loaded, legend, rules, options);
  WorkLimit work(loaded.file);
  for (const CellTerms& terms : loaded.terms) set_terms(loaded.level, terms, names, work);
  if (legend.goal) set_goal(loaded.level, *legend.goal, names);
}

}  // namespace fewest::input
