#include "input/level_file.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <iterator>
#include <map>
#include <memory>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/editor_file.hpp"
#include "input/interpret/interpret.hpp"
#include "input/keys_and_goal.hpp"
#include "input/own_rules.hpp"
#include "input/packs/read_pack.hpp"
#include "input/sokoban/read_sokoban.hpp"
#include "input/text/notation.hpp"
#include "input/text/read_text.hpp"
#include "maze/model/level_index.hpp"
#include "maze/model/rules.hpp"
#include "messages/common.hpp"
#include "messages/game_reports.hpp"
#include "messages/legend.hpp"
#include "messages/levels.hpp"
#include "messages/packs.hpp"
#include "messages/rules.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {
namespace {

std::optional<std::string> nearest_legend(const Files& files, const std::string& level_path) {
  if (level_path == "-") return std::nullopt;
  for (const std::string& folder : files.folders_above(level_path)) {
    std::string path = path_in(folder, "fewest.toml");
    if (const auto file = files.find(path); file && file->is_ordinary) return path;
  }
  return std::nullopt;
}

/// The legend, with the options laid over it.
Legend legend_for(const Files& files, const std::string& path, const LevelOptions& options) {
  const auto file = options.legend ? options.legend : nearest_legend(files, path);
  Legend legend;
  if (file && file != "none") legend = read_legend(files.read(*file), files.absolute(path));
  legend.level = options.level.value_or(legend.level);
  legend.game_file = options.rules.value_or(legend.game_file);
  legend.strict |= options.strict;
  if (options.goal) legend.goal = parse_goal(*options.goal, {.option = "--goal"});
  for (const std::string& written : options.assume)
    assume(legend.assumptions, written, {.option = "--assume"});
  return legend;
}

/// The user's rules that can hold in this kind of file, in the order in which they win.
std::vector<Rule> rules_for(bool is_text, const Legend& legend,
                            const std::vector<std::string>& short_rules) {
  std::vector<Rule> rules = parse_short_rules(short_rules, is_text);
  std::set<Role> given;
  for (const Rule& rule : rules) {
    if (rule.is_given()) given.insert(rule.role);
  }
  std::ranges::copy_if(legend.rules, std::back_inserter(rules), [&](const Rule& rule) {
    return !(rule.is_given() && given.contains(rule.role));
  });

  std::vector<Rule> ordered;
  const auto take = [&](const auto& holds) {
    std::ranges::copy_if(rules, std::back_inserter(ordered), holds);
  };
  take([](const Rule& rule) { return rule.is_given(); });
  take([](const Rule& rule) { return rule.is_pin() && !rule.is_given(); });
  take([&](const Rule& rule) { return !rule.is_pin() && rule.characters.empty() != is_text; });
  return ordered;
}

std::vector<Rule> maze_rules_for(bool is_text, const Legend& legend,
                                 const std::vector<std::string>& short_rules) {
  std::vector<Rule> ordered = rules_for(is_text, legend, short_rules);
  for (const Rule& rule : ordered) {
    if (rule.gives(Role::object)) rule.fail(msg::object_needs_rules(), msg::give_rules());
  }
  const std::vector<Rule>& built_in = is_text ? standard_rules() : built_in_rules();
  ordered.insert(ordered.end(), built_in.begin(), built_in.end());
  return ordered;
}

Syntax chosen_syntax(const Source& source, const std::optional<std::string>& chosen) {
  if (!chosen) return syntax_of(source);
  if (same_word(*chosen, "sokoban")) return Syntax::sokoban;
  if (same_word(*chosen, "text")) return Syntax::grid;
  throw InputError({.option = "--format"}, msg::no_such_format(excerpt(*chosen)),
                   msg::choose(one_of({"sokoban", "text"})));
}

Pack text_pack(const std::shared_ptr<const Source>& text, bool is_one_of_many) {
  return {
      .scene_of = [text, is_one_of_many](std::size_t /*index*/, const std::vector<Rule>& rules) {
        Scene scene = read_text(*text, rules);
        // Where no cell is a word, `--as ab=wall` was meant for two characters.
        for (const Rule& rule : rules) {
          if (rule.place.option == "--as" && !rule.words.empty() && !is_one_of_many &&
              !scene.text->has_words())
            rule.fail(msg::several_characters(), msg::write_one_character());
        }
        return scene;
      }};
}

bool names_characters(const Legend& legend) {
  const auto names_some = [](const Rule& rule) { return !rule.characters.empty(); };
  return !legend.file.empty() && (legend.strict || std::ranges::any_of(legend.rules, names_some));
}

/// Each cell that things lie on gets a rule of its own, with their roles and those of its ground.
void add_rules_for_things(const Scene& scene, std::vector<Rule>& rules) {
  const Notation notation(rules);
  std::map<Coord, Rule> cells;
  for (const auto& [coord, tile] : scene.things) {
    const auto roles_of = [&, at = coord](const WrittenCell& one) {
      const Rule* const rule = notation.rule_for(one);
      if (!rule) return std::vector{parse_role(tile_name(one), scene.text->place_of(at))};
      rules[static_cast<std::size_t>(rule - rules.data())].optional = true;
      std::vector<NamedRole> roles = rule->roles();
      for (const std::string& dropped : rule->drops) roles.push_back({Role::drop, dropped});
      if (roles[0].name.empty() && has_identity(rule->role))
        roles[0].name = has_key(rule->role) ? lower_case(tile_name(one)) : tile_name(one);
      return roles;
    };
    const auto [cell, is_new] = cells.try_emplace(coord);
    Rule& rule = cell->second;
    const WrittenCell ground = scene.text->cell_at(coord);
    if (is_new) {
      rule = {
          .place = scene.text->place_of(coord), .characters = {ground.character}, .at = {{coord}}};
      if (ground.character == word_cell) rule.words.emplace_back(ground.text);
    }
    std::vector<NamedRole> roles = is_new ? roles_of(ground) : rule.roles();
    std::ranges::move(roles_of(tile), std::back_inserter(roles));
    if (roles.size() > 1 && roles[0].role == Role::floor) roles.erase(roles.begin());
    rule.set_roles(std::move(roles));
  }
  for (auto& [coord, rule] : cells) {
    rule.complete();
    rules.push_back(std::move(rule));
  }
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
    throw InputError({.file = loaded.file, .line = 1, .column = 1, .option = "--goal"},
                     msg::level_has_no_exit(), msg::mark_exit(as_in("E=exit")));
  }
  level.goal = maze::Goal::keys;
  loaded.warnings.push_back({{loaded.file}, msg::goal_is_keys()});
}

void check_spent_items(const LoadedLevel& loaded) {
  const std::size_t items = maze::count_spent_items(loaded.level);
  if (items <= maze::max_spent_items) return;
  throw InputError({.file = loaded.file, .option = "--spent"},
                   msg::too_many_spent_items(items, maze::max_spent_items),
                   msg::make_keys_reusable());
}

void warn_of_unused_settings(LoadedLevel& loaded) {
  std::ranges::move(unused_settings(loaded.settings, {loaded.file}),
                    std::back_inserter(loaded.warnings));
}

void refuse_maze_options(const std::string& file, const LevelOptions& options, bool refuses_roles) {
  for (const auto& [name, is_given] : {std::pair{"--goal", options.goal.has_value()},
                                       {"--have", options.have.has_value()},
                                       {"--spent", options.spent.has_value()},
                                       {"--as", refuses_roles && !options.as.empty()}}) {
    if (is_given)
      throw InputError({.file = file, .option = name}, msg::option_is_for_mazes(name),
                       msg::leave_it_out());
  }
}

}  // namespace

bool is_included(const Files& files, const std::string& path, const LevelOptions& options) {
  return legend_for(files, path, options).includes_file;
}

std::string rules_file_for(const Files& files, const std::string& path,
                           const LevelOptions& options) {
  const bool is_game = syntax_of(files.read(path)) == Syntax::game;
  return is_game ? path : legend_for(files, path, options).game_file;
}

LevelFile::LevelFile(const Files& files, const std::string& path, LevelOptions options)
    : options_(std::move(options)), legend_(legend_for(files, path, options_)) {
  Source source = files.read(path);
  refuse_unreadable(source);
  const Syntax syntax = chosen_syntax(source, options_.format);
  name_ = source.name;
  if (syntax == Syntax::game) {
    if (!options_.is_one_of_many) refuse_maze_options(name_, options_, true);
    pack_ = read_game(source, options_.level.value_or(""));
    return;
  }
  if (syntax == Syntax::sokoban) {
    // Its notation and its goal are fixed, so a legend that lies near it was not written for them.
    legend_.have.clear();
    legend_.spent.clear();
  }
  const bool is_text =
      syntax != Syntax::xml && (syntax != Syntax::json || !is_editors_json(source));
  if (!legend_.game_file.empty()) {
    if (!options_.is_one_of_many) refuse_maze_options(name_, options_, false);
    const auto own = std::make_shared<const OwnRules>(
        files.read(legend_.game_file), rules_for(is_text, legend_, options_.as), is_text);
    own_rules_ = own;
    rules_ = syntax == Syntax::sokoban ? sokoban_rules() : own->outline();
    pack_ = read_levels(files, std::move(source), syntax, is_text);
    pack_.game_level_of = [own, draw = pack_.scene_of, rules = rules_](std::size_t index) {
      return own->level_of(draw(index, rules));
    };
    return;
  }
  if (syntax == Syntax::sokoban) {
    if (!options_.goal) legend_.goal = {std::string(sokoban_goal)};
    for (const std::string& rule : options_.as)
      idle_options_.push_back({msg::rule_idle_in_sokoban(excerpt(rule))});
    rules_ = sokoban_rules();
  } else {
    rules_ = maze_rules_for(is_text, legend_, options_.as);
  }
  pack_ = read_levels(files, std::move(source), syntax, is_text);
}

Pack LevelFile::read_levels(const Files& files, Source source, Syntax syntax, bool is_text) const {
  const std::string choice = options_.level.value_or("");
  if (syntax == Syntax::sokoban) return read_sokoban(std::move(source), choice);
  if (!is_text) return read_editor_file(files, std::move(source), legend_, rules_);
  const auto text = std::make_shared<const Source>(std::move(source));
  if (auto pack = read_pack(text, rules_, choice, !legend_.game_file.empty()))
    return std::move(*pack);
  if (syntax == Syntax::grid) return text_pack(text, options_.is_one_of_many);
  return read_editor_file(files, *text, legend_, rules_);
}

std::optional<std::string> LevelFile::name_of(std::size_t index) const {
  assert(index < size());
  if (pack_.names.empty()) return std::nullopt;
  return pack_.names[index];
}

std::size_t LevelFile::only_level() const {
  if (pack_.needs_choice) throw InputError(*pack_.needs_choice);
  return 0;
}

GameLevel LevelFile::game_level(std::size_t index) const {
  assert(has_game_levels() && index < size());
  GameLevel level = pack_.game_level_of(index);
  if (level.name.empty()) level.name = own_name_of(index);
  if (level.name.empty()) level.name = options_.level.value_or("1");
  level.allowed = legend_.allow;
  return level;
}

LoadedLevel LevelFile::load(std::size_t index) const {
  LoadedLevel loaded = read(index, Counting::skip);
  try {
    make_fit(loaded);
    add_other_readings(index, loaded);
    read_unpaired_keys(loaded);
  } catch (const InputError& refusal) {
    warn_of_unused_settings(loaded);
    throw UnfitLevel(refusal, std::move(loaded.warnings));
  }
  if (!shares_settings()) warn_of_unused_settings(loaded);
  if (loaded.is_strict && !loaded.warnings.empty()) {
    throw UnfitLevel(loaded.warnings.front().as_error(),
                     {loaded.warnings.begin() + 1, loaded.warnings.end()}, true);
  }
  return loaded;
}

LoadedLevel LevelFile::inspect(std::size_t index) const {
  LoadedLevel loaded = read(index, Counting::keep);
  read_unpaired_keys(loaded);
  if (!shares_settings()) warn_of_unused_settings(loaded);
  if (loaded.is_strict) {
    std::ranges::transform(loaded.warnings, std::back_inserter(loaded.errors), &Warning::as_error);
    loaded.warnings.clear();
  }
  return loaded;
}

LoadedLevel LevelFile::read(std::size_t index, Counting counting,
                            const std::vector<Ambiguity>& otherwise) const {
  assert(index < size());
  if (has_game_levels()) throw InputError({name_}, msg::is_a_game(), msg::use_game_command());
  std::vector<Rule> rules;
  for (const Ambiguity& ambiguity : otherwise)
    rules.insert(rules.end(), ambiguity.rules.begin(), ambiguity.rules.end());
  rules.insert(rules.end(), rules_.begin(), rules_.end());
  Scene scene = pack_.scene_of(index, rules);
  scene.assumptions = legend_.assumptions;
  scene.legend_names_characters = scene.format == Scene::Format::text && names_characters(legend_);
  add_rules_for_things(scene, rules);
  for (const Ambiguity& ambiguity : otherwise) {
    if (ambiguity.redraw) ambiguity.redraw(scene);
  }
  LoadedLevel loaded = interpret(std::move(scene), rules, legend_.otherwise_wall, counting);
  loaded.settings.insert(loaded.settings.end(), idle_options_.begin(), idle_options_.end());
  if (options_.level && !loaded.is_project) {
    throw InputError({loaded.file}, msg::level_is_for_ldtk(), msg::leave_it_out());
  }
  set_keys_and_goal(loaded, legend_, rules, options_);
  loaded.legend_file = legend_.file;
  loaded.allowed = legend_.allow;
  loaded.is_strict = legend_.strict;
  return loaded;
}

void LevelFile::make_fit(LoadedLevel& loaded) const {
  if (!loaded.errors.empty()) throw InputError(loaded.errors.front());
  if (loaded.bad_starts) throw InputError(*loaded.bad_starts);
  if (!legend_.goal) choose_goal(loaded);
  check_spent_items(loaded);
  if (legend_.goal) check_goal(loaded, *legend_.goal);
}

/// Each ambiguity is read the other way alone, and then all of them together.
void LevelFile::add_other_readings(std::size_t index, LoadedLevel& loaded) const {
  const auto add = [&](const std::vector<Ambiguity>& otherwise) {
    const Warning& guess = otherwise.front().warning;
    const InputError refusal(guess.place, msg::answer_rests_on_guess(guess.cause), guess.hint);
    try {
      LoadedLevel other = read(index, Counting::skip, otherwise);
      make_fit(other);
      loaded.other_readings.push_back({std::move(other.level), refusal});
    } catch (const InputError&) {
      if (!std::ranges::all_of(otherwise, &Ambiguity::needs_a_level)) throw InputError(refusal);
    }
  };
  for (const Ambiguity& ambiguity : loaded.ambiguities) add({ambiguity});
  if (loaded.ambiguities.size() > 1) add(loaded.ambiguities);
}

}  // namespace fewest::input
