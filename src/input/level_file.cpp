#include "input/level_file.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <map>
#include <memory>
#include <set>

#include "base/strings.hpp"
#include "input/editor_file.hpp"
#include "input/interpret/interpret.hpp"
#include "input/legend/notation.hpp"
#include "input/packs/pack.hpp"
#include "input/sokoban/sokoban.hpp"
#include "input/text/lines.hpp"
#include "input/text/read_text.hpp"
#include "messages/common.hpp"
#include "messages/editor_files.hpp"
#include "messages/game_reports.hpp"
#include "messages/legend.hpp"
#include "messages/levels.hpp"
#include "messages/packs.hpp"
#include "messages/rules.hpp"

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

/// An option such as "red, blue" takes the place of the legend's list.
void lay_over(KeyList& list, const std::optional<std::string>& option) {
  if (!option) return;
  list = {.option = list.option, .is_from_option = true};
  for (std::string_view rest = *option; !rest.empty();) {
    list.names.emplace_back(trimmed(rest.substr(0, rest.find(','))));
    rest.remove_prefix(std::min(rest.find(','), rest.size() - 1) + 1);
  }
}

/// The legend, with the options laid over it.
Legend legend_for(const Files& files, const std::string& path, const LevelOptions& options) {
  const auto file = options.legend ? options.legend : nearest_legend(files, path);
  Legend legend;
  if (file && file != "none") legend = read_legend(files.read(*file), files.absolute(path));
  legend.level = options.level.value_or(legend.level);
  legend.game_file = options.rules.value_or(legend.game_file);
  legend.strict |= options.strict;
  lay_over(legend.have, options.have);
  lay_over(legend.spent, options.spent);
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

Syntax chosen_syntax(const Source& source, const std::optional<std::string>& chosen) {
  if (!chosen) return syntax_of(source);
  if (same_word(*chosen, "sokoban")) return Syntax::sokoban;
  if (same_word(*chosen, "text")) return Syntax::grid;
  throw InputError({.option = "--format"}, msg::no_such_format(excerpt(*chosen)),
                   msg::choose(one_of({"sokoban", "text"})));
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

void warn_of_unused_settings(LoadedLevel& loaded) {
  std::ranges::move(unused_settings(loaded.settings, {loaded.file}),
                    std::back_inserter(loaded.warnings));
}

/// A game's rules take the place of these options. Among other files, they may be meant for those.
void refuse_maze_options(const std::string& file, const LevelOptions& options, bool refuses_roles) {
  for (const auto& [name, is_given] : {std::pair{"--goal", options.goal.has_value()},
                                       {"--have", options.have.has_value()},
                                       {"--spent", options.spent.has_value()},
                                       {"--as", refuses_roles && !options.as.empty()}}) {
    if (is_given && !options.is_one_of_many)
      throw InputError({.file = file, .option = name}, msg::option_is_for_mazes(name),
                       msg::leave_it_out());
  }
}

bool is_from_editor(const Source& source, Syntax syntax) {
  return syntax == Syntax::xml || (syntax == Syntax::json && is_editors_json(source));
}

void keep_only(Pack& pack, std::size_t index) {
  assert(index < pack.names.size());
  pack.names = {pack.names[index]};
  if (const auto all = pack.scene_of)
    pack.scene_of = [all, index](std::size_t, const auto& rules) { return all(index, rules); };
  if (const auto all = pack.game_level_of)
    pack.game_level_of = [all, index](std::size_t) { return all(index); };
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
  const bool is_text = !is_from_editor(source, syntax);
  if (syntax == Syntax::game) {
    refuse_maze_options(name_, options_, true);
    pack_ = read_game(source);
  } else if (!legend_.game_file.empty()) {
    refuse_maze_options(name_, options_, false);
    rules_ = rules_for(is_text, legend_, options_.as);
    pack_ = play_by_rules(files.read(legend_.game_file), rules_, is_text, [&](const auto& outline) {
      return read_levels(files, std::move(source), syntax, outline);
    });
  } else if (syntax == Syntax::sokoban) {
    // Its notation and its goal are fixed, so a legend that lies near it was not written for them.
    if (!options_.level) legend_.level.clear();
    if (!options_.have) legend_.have.names.clear();
    if (!options_.spent) legend_.spent.names.clear();
    if (!options_.goal) legend_.goal = {std::string(sokoban_goal)};
    for (const std::string& rule : options_.as)
      idle_options_.push_back({msg::rule_idle_in_sokoban(excerpt(rule))});
    rules_ = sokoban_rules();
    pack_ = read_sokoban(std::move(source));
  } else {
    rules_ = rules_for(is_text, legend_, options_.as);
    for (const Rule& rule : rules_) {
      if (rule.gives(Role::object)) rule.fail(msg::object_needs_rules(), msg::give_rules());
    }
    const std::vector<Rule>& built_in = is_text ? standard_rules() : built_in_rules();
    rules_.insert(rules_.end(), built_in.begin(), built_in.end());
    if (is_text && looks_like_sokoban(source.text) && !Notation(rules_).has_role('$'))
      notation_hint_ = msg::if_it_is_sokoban(as_in("$=crate"));
    pack_ = read_levels(files, std::move(source), syntax, rules_);
  }
  // An editor's file has made the choice already, since that decides which rooms are joined.
  if (!is_text || pack_.names.empty() || trimmed(legend_.level).empty()) return;
  whole_ = std::make_shared<const LevelFile>(*this);
  keep_only(pack_, index_of(trimmed(legend_.level)));
}

Pack LevelFile::read_levels(const Files& files, Source source, Syntax syntax,
                            const std::vector<Rule>& rules) const {
  if (syntax == Syntax::sokoban) return read_sokoban(std::move(source));
  if (is_from_editor(source, syntax))
    return read_editor_file(files, std::move(source), legend_, rules);
  const auto text = std::make_shared<const Source>(std::move(source));
  if (auto pack = read_pack(text, syntax == Syntax::json, rules, !legend_.game_file.empty()))
    return std::move(*pack);
  if (syntax == Syntax::json) return read_editor_file(files, *text, legend_, rules);
  return {.scene_of = [text, is_alone = !options_.is_one_of_many](
                          std::size_t /*index*/, const std::vector<Rule>& in_force) {
    Scene scene = read_text(*text, in_force);
    // Where no cell is a word, `--as ab=wall` was meant for two characters.
    for (const Rule& rule : in_force) {
      if (rule.place.option == "--as" && !rule.words.empty() && is_alone &&
          !scene.text->has_words())
        rule.fail(msg::several_characters(), msg::write_one_character());
    }
    return scene;
  }};
}

/// By a level's name, or else its number, or else its title.
std::size_t LevelFile::index_of(std::string_view choice) const {
  const auto is_it = [&](std::string_view name) { return same_word(name, choice); };
  const auto named = std::ranges::find_if(pack_.names, is_it);
  if (named != pack_.names.end()) return static_cast<std::size_t>(named - pack_.names.begin());
  const std::size_t number = whole_number(choice).value_or(0);
  if (number >= 1 && number <= pack_.names.size()) return number - 1;
  std::vector<std::size_t> numbers;
  for (std::size_t at = 0; at < pack_.titles.size(); ++at) {
    if (std::ranges::any_of(pack_.titles[at], is_it)) numbers.push_back(at + 1);
  }
  if (numbers.size() == 1) return numbers.front() - 1;
  if (numbers.empty()) throw choice_error(msg::file_lacks_level(excerpt(choice)));
  throw choice_error(
      msg::levels_share_title(all_of(first_few(numbers, 6, std::identity{})), excerpt(choice)));
}

InputError LevelFile::choice_error(Message cause) const {
  const Message names = msg::choose_among(one_of(first_few(pack_.names, 12, excerpt)));
  return {{.file = name_, .option = "--level"},
          std::move(cause),
          pack_.how_to_choose.empty() ? names : pack_.how_to_choose};
}

std::optional<std::string> LevelFile::name_of(std::size_t index) const {
  return size() > 1 ? std::optional(own_name_of(index)) : std::nullopt;
}

std::string LevelFile::own_name_of(std::size_t index) const {
  assert(index < size());
  return pack_.names.empty() ? "" : pack_.names[index];
}

std::size_t LevelFile::only_level() const {
  if (size() > 1) throw choice_error(msg::file_holds_levels(size()));
  return 0;
}

GameLevel LevelFile::game_level(std::size_t index) const {
  assert(has_game_levels() && index < size());
  GameLevel level = pack_.game_level_of(index);
  level.name = own_name_of(index);
  if (level.name.empty()) level.name = options_.level.value_or("1");
  level.allowed = legend_.allow;
  if (legend_.strict && !level.warnings.empty()) throw level.warnings.front().as_error();
  return level;
}

LoadedLevel LevelFile::load(std::size_t index) const {
  LoadedLevel loaded = read(index, Counting::skip);
  try {
    make_fit(loaded, legend_.goal);
    add_other_readings(index, loaded);
    read_unpaired_keys(loaded);
  } catch (const InputError& refusal) {
    warn_of_unused_settings(loaded);
    std::erase_if(loaded.warnings, [&](const Warning& one) { return one.is_told_by(refusal); });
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
  if (options_.level && pack_.names.empty() && scene.rooms.empty())
    throw InputError({name_}, msg::level_is_for_packs(), msg::leave_it_out());
  scene.assumptions = legend_.assumptions;
  if (!notation_hint_.empty()) scene.notation_hint = notation_hint_;
  scene.legend_names_characters = scene.format == Scene::Format::text && names_characters(legend_);
  add_rules_for_things(scene, rules);
  for (const Ambiguity& ambiguity : otherwise) {
    if (ambiguity.redraw) ambiguity.redraw(scene);
  }
  LoadedLevel loaded = interpret(std::move(scene), rules, legend_.otherwise_wall, counting);
  loaded.settings.insert(loaded.settings.end(), idle_options_.begin(), idle_options_.end());
  set_keys_and_goal(loaded, legend_, rules);
  if (whole_) whole_->mark_used(loaded.settings);
  loaded.legend_file = legend_.file;
  loaded.allowed = legend_.allow;
  loaded.is_strict = legend_.strict;
  return loaded;
}

void LevelFile::mark_used(std::vector<Setting>& settings) const {
  for (std::size_t at = 0; at < size() && !std::ranges::all_of(settings, &Setting::is_used); ++at) {
    try {
      for (const Setting& other : read(at, Counting::skip).settings) {
        for (Setting& own : settings) {
          own.is_used = own.is_used ||
                        (other.is_used && own.if_unused.english() == other.if_unused.english());
        }
      }
    } catch (const InputError&) {
      // A broken level that was not asked for is no obstacle.
      continue;
    }
  }
}

/// Each ambiguity is read the other way alone, and then all of them together.
void LevelFile::add_other_readings(std::size_t index, LoadedLevel& loaded) const {
  const auto add = [&](const std::vector<Ambiguity>& otherwise) {
    const InputError refusal = otherwise.front().warning.as_refusal();
    try {
      LoadedLevel other = read(index, Counting::skip, otherwise);
      make_fit(other, legend_.goal);
      loaded.other_readings.push_back({std::move(other.level), refusal});
    } catch (const InputError&) {
      if (!std::ranges::all_of(otherwise, &Ambiguity::needs_a_level)) throw InputError(refusal);
    }
  };
  for (const Ambiguity& ambiguity : loaded.ambiguities) add({ambiguity});
  if (loaded.ambiguities.size() > 1) add(loaded.ambiguities);
}

}  // namespace fewest::input
