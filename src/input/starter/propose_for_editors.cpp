#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "base/strings.hpp"
#include "input/interpret/matcher.hpp"
#include "input/legend/guess_role.hpp"
#include "input/starter/starter_legend.hpp"
#include "input/text/lines.hpp"

namespace fewest::input {
namespace {

/// A layer with more kinds of bare tile than this gets one rule for them all.
constexpr std::size_t max_bare_tiles = 12;
constexpr std::size_t max_selectors = 6;
constexpr std::string_view pairing_pattern = R"("{*}")";

/// A pattern that matches this word alone.
std::string literal(std::string_view word) {
  std::string pattern;
  for (const char byte : word) {
    if (std::string_view("*{}\\").find(byte) != std::string_view::npos) pattern += '\\';
    pattern += byte;
  }
  return toml_string(pattern);
}

std::string property_selector(std::string_view name, std::string_view pattern) {
  const bool is_bare_key = !name.empty() && std::ranges::all_of(name, [](char byte) {
    return is_letter(byte) || byte == '_';
  });
  return format("property.{} = {}", is_bare_key ? std::string(name) : toml_string(name), pattern);
}

/// Of the word that its rule selects it by.
std::string qualifier_of(const Thing& thing) {
  return qualifier_in(thing.class_name().empty() ? thing.name() : thing.class_name());
}

/// The property that tells one "Item" from another, as a key from a coin.
const Property* kind_property(const Thing& thing) {
  for (const Property* property : thing.own_properties()) {
    const bool has_value = !property->refers && !trimmed(property->value).empty();
    if (has_value && is_among(property->name, {"type", "kind"})) return property;
  }
  return nullptr;
}

std::string selector_of(const Property& property) {
  return property_selector(property.name, literal(trimmed(property.value)));
}

/// The role that `telling` suggests for a tile, unless its value or another property denies it.
std::optional<Role> undisputed_role(const Property& telling, const Thing& tile) {
  if (is_among(trimmed(telling.value), {"no", "none", "off"})) return std::nullopt;
  const std::optional<Role> role = guess_role(telling);
  if (role != Role::wall && role != Role::floor) return role;
  const Role opposite = role == Role::wall ? Role::floor : Role::wall;
  const auto denies = [&](const Property* other) { return guess_role(*other) == opposite; };
  return std::ranges::any_of(tile.own_properties(), denies) ? std::nullopt : role;
}

struct Sighting {
  Thing thing;
  const Layer* layer;
  std::uint64_t count;
  const Object* object = nullptr;
};

std::vector<Sighting> things_in(const Scene& scene) {
  std::vector<Sighting> things;
  for (const Layer& layer : scene.layers) {
    if (layer.has_parallax) continue;
    std::map<std::uint32_t, std::uint64_t> counts;
    for (const Patch& patch : layer.patches) {
      for (const std::uint32_t code : patch.codes) {
        if (code != 0) ++counts[code];
      }
    }
    for (const Stamp& stamp : layer.stamps) ++counts[stamp.code];
    for (const auto& [code, count] : counts)
      things.push_back({layer.thing_of(code), &layer, count});
    for (const Object& object : layer.objects) {
      if (!object.thing.is_text) things.push_back({object.thing, &layer, 1, &object});
    }
  }
  return things;
}

bool has_selector(const ProposedRule& rule, std::string_view start) {
  return std::ranges::any_of(rule.selectors,
                             [&](const std::string& one) { return one.starts_with(start); });
}

bool pairs_by_property(const ProposedRule& rule) {
  return rule.selectors.back().ends_with(pairing_pattern);
}

/// A thing is of the first kind that selects it, so the kinds that say more come first.
auto order_of(const ProposedRule& rule) {
  const std::initializer_list<std::string_view> fields{"class",    "entity", "name",       "value",
                                                       "property", "tile",   "layer = \"*"};
  const auto field =
      std::ranges::find_if(fields, [&](std::string_view one) { return has_selector(rule, one); });
  const bool is_any_layer = field == fields.end() - 1;
  return std::tuple(is_any_layer, field, !(rule.role && has_key(rule.role->role)),
                    -std::ssize(rule.selectors), has_selector(rule, "link"), rule.selectors);
}

/// Proposes a kind for each thing by itself. They may overlap, and some may turn out to be empty.
class RuleProposer {
 public:
  explicit RuleProposer(const std::set<Selectors>& kept) : kept_(kept) {}

  void add_level(const Scene& scene) {
    const std::vector<Sighting> things = things_in(scene);
    bare_tiles_.clear();
    for (const Sighting& seen : things) {
      if (!narrow_rule(seen)) bare_tiles_[seen.layer].insert(seen.thing.number.value_or(0));
      note_pairing_values(seen.thing);
    }
    for (const Sighting& seen : things) add_rules_for(seen);
  }

  std::vector<ProposedRule> finish() {
    for (const Selectors& selectors : kept_) add({selectors});
    std::vector<ProposedRule> rules;
    rules.reserve(rules_.size());
    for (auto& [selectors, rule] : rules_) rules.push_back(std::move(rule));
    std::ranges::sort(rules, {}, order_of);
    return rules;
  }

 private:
  static std::optional<NamedRole> named(std::optional<Role> role) {
    return role ? std::optional(NamedRole{*role}) : std::nullopt;
  }

  /// The rule for a thing that the file says something about.
  static std::optional<ProposedRule> narrow_rule(const Sighting& seen) {
    const Thing& thing = seen.thing;
    const auto by_word = [&](std::string_view field, std::string_view word) {
      return ProposedRule{{format("{} = {}", field, literal(word))}, named(guess_role(word))};
    };
    if (!trimmed(thing.class_name()).empty()) {
      ProposedRule rule = by_word(thing.kind == Thing::Kind::entity ? "entity" : "class",
                                  trimmed(thing.class_name()));
      if (const Property* kind = rule.role ? nullptr : kind_property(thing)) {
        rule.selectors.push_back(selector_of(*kind));
        rule.role = named(guess_role(kind->value));
      }
      return rule;
    }
    if (!trimmed(thing.name()).empty()) return by_word("name", trimmed(thing.name()));
    if (thing.kind == Thing::Kind::value) {
      const bool is_wall = guess_role(seen.layer->names.front()) == Role::wall;
      return ProposedRule{
          {"layer = " + literal(seen.layer->names.front()), format("value = {}", *thing.number)},
          named(is_wall ? std::optional(Role::wall) : std::nullopt)};
    }
    const auto properties = thing.own_properties();
    auto telling = std::ranges::find_if(
        properties, [](const Property* one) { return guess_role(*one).has_value(); });
    if (telling == properties.end()) telling = properties.begin();
    if (telling == properties.end() || trimmed((*telling)->value).empty()) return std::nullopt;
    return ProposedRule{{selector_of(**telling)}, named(undisputed_role(**telling, thing))};
  }

  ProposedRule bare_rule(const Sighting& seen) const {
    const std::string_view layer = trimmed(seen.layer->names.front());
    const std::string by_layer = "layer = " + (layer.empty() ? toml_string("*") : literal(layer));
    // Walls are often drawn on the layer that is called "Ground".
    const std::optional<Role> role = guess_role(layer);
    if (role && role != Role::floor)
      return {.selectors = {by_layer}, .role = named(role), .is_broad = true};
    // LDtk keeps its collisions in IntGrid layers, and lays other tiles as stamps.
    if (!seen.thing.number || !seen.layer->stamps.empty() ||
        bare_tiles_.at(seen.layer).size() > max_bare_tiles || kept_.contains({by_layer}))
      return {.selectors = {by_layer}, .is_broad = true};
    ProposedRule rule{{format("tile = {}", *seen.thing.number)}};
    if (!trimmed(seen.thing.tileset).empty())
      rule.selectors.push_back("tileset = " + literal(trimmed(seen.thing.tileset)));
    if (!layer.empty()) rule.selectors.push_back(by_layer);
    return rule;
  }

  void note_pairing_values(const Thing& thing) {
    for (const Property* property : thing.own_properties()) {
      if (property->refers) links_.emplace(property->name);
    }
    const std::optional<Role> role = guess_role(thing);
    if (!role || !has_key(*role)) return;
    auto& values = gives_key(*role) ? key_values_ : door_values_;
    for (const Property* property : thing.own_properties()) {
      if (property->value != "true") values.insert(lower_case(property->value));
    }
    values.insert(qualifier_of(thing));
  }

  bool is_shared(const std::string& value) const {
    return !value.empty() && key_values_.contains(value) && door_values_.contains(value);
  }

  /// Keys and doors pair as the built-in rules would pair them, or else by what the two share. A
  /// thing with no likely role may yet be given one of theirs.
  void add_pairing(const Thing& thing, ProposedRule& rule) const {
    std::vector<const Property*> properties = thing.own_properties();
    std::erase_if(properties, [&](const Property* one) {
      return one->refers || has_selector(rule, property_selector(one->name, ""));
    });
    const auto pair_by = [&](const auto& holds) {
      const auto property = std::ranges::find_if(properties, holds);
      if (property != properties.end())
        rule.selectors.push_back(property_selector((*property)->name, pairing_pattern));
      return property != properties.end();
    };
    for (const char* name : pairing_properties) {
      if (pair_by([&](const Property* one) { return same_word(one->name, name); })) return;
    }
    if (!rule.role) return;
    if (pair_by([&](const Property* one) { return is_shared(lower_case(one->value)); })) return;
    const Property* const kind = kind_property(thing);
    if (kind && is_shared(lower_case(kind->value))) {
      rule.role->name = kind->value;
    } else if (is_shared(qualifier_of(thing))) {
      rule.role->name = qualifier_of(thing);
    }
  }

  /// Any property of a tile may be the one that makes it solid, so each sets it apart.
  static void add_other_properties(const Thing& thing, ProposedRule& rule) {
    for (const Property* property : thing.own_properties()) {
      const bool is_new = !has_selector(rule, property_selector(property->name, ""));
      if (is_new && !trimmed(property->value).empty() && rule.selectors.size() < max_selectors)
        rule.selectors.push_back(selector_of(*property));
    }
  }

  void add_rules_for(const Sighting& seen) {
    const std::optional<ProposedRule> narrow = narrow_rule(seen);
    ProposedRule rule = narrow ? *narrow : bare_rule(seen);
    const bool is_lock = rule.role && has_key(rule.role->role);
    if (!is_lock && !seen.object && rule.selectors.front().starts_with("property")) {
      add_other_properties(seen.thing, rule);
    } else if (is_lock || !rule.role) {
      add_pairing(seen.thing, rule);
    }
    add(rule);
    const bool is_wall = rule.role && rule.role->role == Role::wall;
    if (!seen.object || pairs_by_property(rule) || (rule.role && !is_lock && !is_wall)) return;
    for (const std::string& link : links_) {
      ProposedRule linked = rule;
      linked.selectors.push_back("link = " + toml_string(link));
      // A wall that something refers to is there to be opened.
      if (linked.role) linked.role = {is_wall ? Role::door : rule.role->role};
      add(linked);
    }
  }

  void add(const ProposedRule& rule) { rules_.try_emplace(rule.selectors, rule); }

  const std::set<Selectors>& kept_;
  std::map<Selectors, ProposedRule> rules_;
  /// The values of the properties of likely keys, and of likely doors, in small letters.
  std::set<std::string> key_values_, door_values_;
  /// The properties in which things refer to something.
  std::set<std::string> links_;

  /// Of the level that is being added.
  std::map<const Layer*, std::set<std::uint32_t>> bare_tiles_;
};

/// As a legend's reader takes them, so that the kinds are what the written rules will select.
std::vector<Rule> rules_of(const std::vector<ProposedRule>& kinds) {
  std::string toml = "version = 1\n";
  for (const ProposedRule& kind : kinds) {
    toml += "[[rule]]\nrole = 'key'\n";
    for (const std::string& selector : kind.selectors) toml += selector + '\n';
  }
  return read_legend({"", toml}, "").rules;
}

/// Counts each thing of the level for the first kind that selects it.
void count_things(const DrawnLevel& level, const std::vector<Rule>& rules, Proposal& proposal) {
  within_work_limit(level.scene.file(), [&](Budget& work) {
    Matcher kinds(level.scene, rules, work);
    Matcher roles(level.scene, level.file->rules(), work);
    for (const Sighting& seen : things_in(level.scene)) {
      const Subject subject{seen.thing, *seen.layer, seen.object ? &seen.object->shape : nullptr,
                            seen.object};
      std::optional<Match> match = kinds.match(subject);
      if (!match) continue;
      ProposedRule& kind = proposal.rules[match->rule];
      const std::optional<Match> role = roles.match(subject);
      kind.add(seen.count, proposal.levels, level.scene,
               role ? &level.file->rules()[role->rule] : nullptr, role ? role->name : "");
      while ((match = kinds.match(subject, match->rule + 1)))
        proposal.rules[match->rule].exceptions.insert(kind.selectors);
    }
  });
  ++proposal.levels;
}

/// Where a class of door has a property for its key, one that leaves it empty is likely to open at
/// a touch, unless there are keys with no name too.
void open_unlocked_doors(std::vector<ProposedRule>& kinds) {
  const auto is_plain = [](const ProposedRule& kind, Role role) {
    return kind.role && kind.role->role == role && kind.role->name.empty() &&
           !pairs_by_property(kind) && !has_selector(kind, "link");
  };
  if (std::ranges::any_of(kinds, [&](const auto& kind) { return is_plain(kind, Role::key); }))
    return;
  for (ProposedRule& kind : kinds) {
    const auto is_locked_twin = [&](const ProposedRule& other) {
      return other.selectors.front() == kind.selectors.front() && pairs_by_property(other);
    };
    if (is_plain(kind, Role::door) && std::ranges::any_of(kinds, is_locked_twin))
      kind.role = {Role::ignore};
  }
}

/// Whether it is selected by a property such as `solid` or `collisionType`.
bool states_solidity(const ProposedRule& kind) {
  return std::ranges::any_of(kind.selectors, [](const std::string& selector) {
    const std::string field = lower_case(selector.substr(0, selector.find(" = ")));
    return field.find("solid") != field.npos || field.find("colli") != field.npos;
  });
}

/// Where some of the tiles that are called walls are also said to be solid, the others may only
/// look like walls, as an archway does.
void drop_doubtful_walls(std::vector<ProposedRule>& kinds) {
  std::set<std::string> of_solids;
  for (const ProposedRule& kind : kinds) {
    if (states_solidity(kind)) of_solids.insert(kind.selectors.begin(), kind.selectors.end());
  }
  for (ProposedRule& kind : kinds) {
    const bool is_wall = kind.role && kind.role->role == Role::wall;
    if (is_wall && !states_solidity(kind) && of_solids.contains(kind.selectors.front()))
      kind.role.reset();
  }
}

}  // namespace

Proposal propose_for_editors(const DrawnLevels& levels, const std::set<Selectors>& kept) {
  RuleProposer proposer(kept);
  for (const DrawnLevel& level : levels) proposer.add_level(level.scene);
  Proposal proposal{proposer.finish()};
  const std::vector<Rule> rules = rules_of(proposal.rules);
  for (const DrawnLevel& level : levels) {
    if (!level.scene.text) count_things(level, rules, proposal);
  }
  std::erase_if(proposal.rules, [](const ProposedRule& rule) { return rule.count == 0; });
  open_unlocked_doors(proposal.rules);
  drop_doubtful_walls(proposal.rules);
  return proposal;
}

}  // namespace fewest::input
