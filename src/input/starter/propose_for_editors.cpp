#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/strings.hpp"
#include "input/editor_file.hpp"
#include "input/legend/guess_role.hpp"
#include "input/starter/starter_legend.hpp"
#include "input/text/lines.hpp"

namespace fewest::input {
namespace {

/// A layer with more kinds of bare tile than this gets one rule for them all.
constexpr std::size_t max_bare_tiles = 12;

/// A pattern that matches this word alone.
std::string literal(std::string_view word) {
  std::string pattern;
  for (const char byte : word) {
    if (std::string_view("*{}\\").find(byte) != std::string_view::npos) pattern += '\\';
    pattern += byte;
  }
  return toml_string(pattern);
}

std::string property_selector(std::string_view name, const std::string& pattern) {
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

struct Sighting {
  Thing thing;
  const Layer* layer;
  std::uint64_t count;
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
      if (!object.thing.is_text) things.push_back({object.thing, &layer, 1});
    }
  }
  return things;
}

class RuleProposer {
 public:
  void add_level(const Scene& scene) {
    const std::vector<Sighting> things = things_in(scene);
    bare_tiles_.clear();
    for (const Sighting& seen : things) {
      if (!narrow_rule(seen)) bare_tiles_[seen.layer].insert(seen.thing.number.value_or(0));
      note_pairing_values(seen.thing);
    }
    std::set<std::vector<std::string>> in_this_level;
    for (const Sighting& seen : things) {
      ProposedRule rule = rule_for(seen);
      rule.first_file = scene.source.document().name();
      ProposedRule& known = rules_.try_emplace(rule.selectors, rule).first->second;
      known.count += seen.count;
      known.levels += in_this_level.insert(rule.selectors).second;
    }
    ++levels_;
  }

  Proposal finish() const {
    Proposal proposal{.levels = levels_};
    for (const auto& [selectors, rule] : rules_) proposal.rules.push_back(rule);
    // A rule that says more must come before the one that it refines.
    std::ranges::sort(proposal.rules, {}, [](const ProposedRule& rule) {
      return std::pair(-std::ssize(rule.selectors), rule.selectors);
    });
    return proposal;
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
    return ProposedRule{{selector_of(**telling)}, named(guess_role(**telling))};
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
        bare_tiles_.at(seen.layer).size() > max_bare_tiles)
      return {.selectors = {by_layer}, .is_broad = true};
    ProposedRule rule{{format("tile = {}", *seen.thing.number)}};
    if (!trimmed(seen.thing.tileset).empty())
      rule.selectors.push_back("tileset = " + literal(trimmed(seen.thing.tileset)));
    return rule;
  }

  void note_pairing_values(const Thing& thing) {
    const std::optional<Role> role = guess_role(thing);
    if (!role || !has_key(*role)) return;
    auto& values = gives_key(*role) ? key_values_ : door_values_;
    for (const Property* property : thing.own_properties()) {
      if (property->refers) links_.emplace(property->name);
      if (property->value != "true") values.insert(lower_case(property->value));
    }
    values.insert(qualifier_of(thing));
  }

  bool is_shared(const std::string& value) const {
    return !value.empty() && key_values_.contains(value) && door_values_.contains(value);
  }

  /// Keys and doors pair as the built-in rules would pair them, or else by what the two share.
  void add_pairing(const Thing& thing, ProposedRule& rule) const {
    std::vector<const Property*> properties = thing.own_properties();
    std::erase_if(properties, [&](const Property* one) {
      return one->refers || rule.selectors.back().starts_with(property_selector(one->name, ""));
    });
    const auto pair_by = [&](const auto& holds) {
      const auto property = std::ranges::find_if(properties, holds);
      if (property != properties.end())
        rule.selectors.push_back(property_selector((*property)->name, "\"{*}\""));
      return property != properties.end();
    };
    for (const char* name : pairing_properties) {
      if (pair_by([&](const Property* one) { return same_word(one->name, name); })) return;
    }
    if (pair_by([&](const Property* one) { return is_shared(lower_case(one->value)); })) return;
    const std::string qualifier = qualifier_of(thing);
    const Property* const kind = kind_property(thing);
    if (kind && is_shared(lower_case(kind->value))) {
      rule.role->name = kind->value;
    } else if (!links_.empty() && !key_values_.empty()) {
      rule.selectors.push_back("link = " + toml_string(*links_.begin()));
    } else if (is_shared(qualifier)) {
      rule.role->name = qualifier;
    }
  }

  ProposedRule rule_for(const Sighting& seen) const {
    std::optional<ProposedRule> rule = narrow_rule(seen);
    if (!rule) rule = bare_rule(seen);
    if (rule->role && has_key(rule->role->role)) add_pairing(seen.thing, *rule);
    return std::move(*rule);
  }

  std::map<std::vector<std::string>, ProposedRule> rules_;
  std::size_t levels_ = 0;
  /// The values of the properties of likely keys, and of likely doors, in small letters.
  std::set<std::string> key_values_, door_values_;
  /// The properties in which they refer to something.
  std::set<std::string> links_;

  /// Of the level that is being added.
  std::map<const Layer*, std::set<std::uint32_t>> bare_tiles_;
};

}  // namespace

Proposal propose_for_editors(const Files& files, const std::vector<Source>& maps,
                             std::string_view choice) {
  const std::vector<Rule> rules = built_in_rules();
  RuleProposer proposer;
  for (const Source& map : maps) {
    try {
      const Pack pack = read_editor_file(files, map, {.level = std::string(choice)}, rules);
      for (std::size_t index = 0; index < std::max<std::size_t>(pack.names.size(), 1); ++index)
        proposer.add_level(pack.scene_of(index, rules));
    } catch (const NotALevel&) {
      continue;
    }
  }
  return proposer.finish();
}

}  // namespace fewest::input
