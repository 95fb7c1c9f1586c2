// Names the keys and doors to which their rules give no name, or several: by their links, by a
// property, or as a condition.
#include <algorithm>
#include <map>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/interpret/context.hpp"
#include "input/legend/condition.hpp"
#include "input/legend/guess_role.hpp"
#include "messages/levels.hpp"

namespace fewest::input {
namespace {

/// As the reading of Topic::keys: no key without a name opens any door.
constexpr std::string_view pairs_with_nothing = "none";

struct IgnoringCase {
  bool operator()(std::string_view one, std::string_view other) const {
    return lower_case(one.substr(0, 200)) < lower_case(other.substr(0, 200));
  }
};

/// By the name of a property.
using Features = std::map<std::string_view, std::string, IgnoringCase>;

bool is_nameless(const Piece& piece) {
  return has_key(piece.role) && piece.name.empty() && piece.layer;
}

/// What could tell a key or a door from others: its properties, and its name as one more.
Features features_of(const Context& context, const Piece& piece) {
  charge_steps(context.work, cost_of_words + 2000 * piece.thing.property_count());
  Features features;
  for (const Property* property : piece.thing.own_properties()) {
    // What makes it a key or a door does not say which one it is.
    const auto selects_by_it = [&](const Selector& selector) {
      return same_word(selector.name, property->name);
    };
    if (!same_word(property->value, name_of(piece.role)) &&
        std::ranges::none_of(context.rule_of(piece).selectors, selects_by_it))
      features.emplace(property->name, lower_case(property->value.substr(0, 60)));
  }
  for (const std::string_view word : {piece.thing.name(), piece.thing.class_name()}) {
    if (std::string name = qualifier_in(word); !name.empty()) features["name"] = name;
  }
  return features;
}

void pair_by(std::string_view feature, Context& context) {
  for (Piece& piece : context.pieces) {
    if (!is_nameless(piece)) continue;
    if (feature == pairs_with_nothing && piece.role == Role::door) piece.name = pairs_with_nothing;
    const Features features = features_of(context, piece);
    if (const auto found = features.find(feature); found != features.end())
      piece.name = context.scene.words.emplace_back(found->second);
  }
}

/// What the keys of a level show, or its doors.
struct Side {
  /// Of those that have a name.
  std::set<std::string> names;
  /// Of the others: the values of each feature, and each whole look, picture and all.
  std::map<std::string_view, std::set<std::string>, IgnoringCase> values;
  std::set<std::string> looks;

  void add(const Context& context, const Piece& piece) {
    if (!piece.name.empty()) names.insert(lower_case(piece.name.substr(0, 60)));
    if (!is_nameless(piece)) return;
    std::string look =
        format("{} {}", piece.thing.class_name().substr(0, 60), piece.thing.number.value_or(0));
    for (const auto& [feature, value] : features_of(context, piece)) {
      values[feature].insert(value);
      look += " " + value;
    }
    looks.insert(lower_case(look));
  }
};

bool have_in_common(const std::set<std::string>& some, const std::set<std::string>& others) {
  return std::ranges::any_of(some, [&](const std::string& one) { return others.contains(one); });
}

/// Records each way in which the keys and doors that all pair as "plain" could be told apart.
void find_other_pairings(Context& context) {
  Side keys;
  Side doors;
  for (const Piece& piece : context.pieces) {
    if (has_key(piece.role)) (piece.role == Role::door ? doors : keys).add(context, piece);
  }
  std::set<std::string_view, IgnoringCase> features;
  for (const Side* side : {&keys, &doors}) {
    for (const auto& entry : side->values) features.insert(entry.first);
  }
  std::size_t found = 0;
  for (const std::string_view feature : features) {
    const std::set<std::string>& on_keys = keys.values[feature];
    const std::set<std::string>& on_doors = doors.values[feature];
    std::set<std::string> values = on_keys;
    values.insert(on_doors.begin(), on_doors.end());
    // Anything may have a name, so names pair only where a key and a door have the same.
    const bool is_on_both = same_word(feature, "name") ? have_in_common(on_keys, on_doors)
                                                       : !on_keys.empty() && !on_doors.empty();
    const bool pairs = (is_on_both && values.size() > 1) || have_in_common(on_keys, doors.names) ||
                       have_in_common(on_doors, keys.names);
    if (!pairs || ++found > Diagnostics::most) continue;
    const auto cause = [&] {
      return msg::property_tells_keys_apart(excerpt(feature),
                                            all_of(first_few(values, 4, excerpt)));
    };
    context.diagnostics.read_also(Topic::keys, {feature}, cause,
                                  how_to_settle(Topic::keys, feature));
  }
  if (found != 0 || keys.looks.size() < 2 || doors.looks.size() < 2) return;
  const Hint settle = how_to_settle(Topic::keys);
  // Which opens which is not known, but every pairing lies between all and none.
  context.diagnostics.read_also(
      Topic::keys, {pairs_with_nothing},
      [&] { return msg::keys_look_distinct(keys.looks.size(), doors.looks.size()); },
      {msg::name_each_kind(settle), settle.readings});
}

/// A key of several names gets one of its own. Gives those keys, by each name that they stand for.
std::map<std::string, std::set<std::string>> make_master_keys(Context& context) {
  std::map<std::string, std::set<std::string>> masters;
  for (Piece& key : context.pieces) {
    if (!opens_doors(key.role) || key.other_names.empty()) continue;
    std::set<std::string> names{lower_case(key.name)};
    for (const std::string_view name : key.other_names) names.insert(lower_case(name));
    key.name = context.scene.words.emplace_back(listed({names.begin(), names.end()}));
    charge_steps(context.work, names.size() * key.name.size());
    for (const std::string& name : names) masters[name].emplace(key.name);
  }
  return masters;
}

/// A door that has several names, or that a key of several opens, becomes one with a condition.
void turn_lists_into_conditions(Context& context, std::string_view joint) {
  auto masters = make_master_keys(context);
  for (Piece& door : context.pieces) {
    if (door.role != Role::door) continue;
    if (door.other_names.empty() && !masters.contains(lower_case(door.name))) continue;
    CellTerms terms{door.object ? door.object->source.place() : context.rule_of(door).place};
    terms.given_names.emplace_back(door.name);
    terms.given_names.insert(terms.given_names.end(), door.other_names.begin(),
                             door.other_names.end());
    for (const std::string& name : terms.given_names) {
      std::string openers = as_condition_word(name);
      for (const std::string& master : masters[lower_case(name)])
        openers += " or " + as_condition_word(master);
      charge_steps(context.work, cost_of_words + 20 * openers.size());
      terms.needs += format("{}({})", terms.needs.empty() ? "" : joint, openers);
    }
    door.role = Role::needs;
    door.terms = context.loaded.terms.size();
    context.loaded.terms.push_back(std::move(terms));
  }
}

Coord anchor_of(const Piece& piece) { return coord_of(piece.object->shape.anchor); }

/// A cell gives one key and a door asks for one, so the doors that are linked to the same keys or
/// buttons share a name with them. A button that is in two different such sets cannot be
/// expressed, and is an error.
class LinkNamer {
 public:
  explicit LinkNamer(Context& context) : context_(context) {}

  void name_all() {
    // In the order of the file, so that the names do not depend on addresses.
    std::vector<Piece*> linked;
    for (Piece& piece : context_.pieces) {
      if (piece.object && !context_.rule_of(piece).link.empty()) linked.push_back(&piece);
    }
    if (linked.empty()) return;
    for (const Piece& piece : context_.pieces) taken_.insert(lower_case(piece.name.substr(0, 100)));
    for (const Rule& rule : context_.rules) taken_.insert(lower_case(rule.name));
    for (Piece* piece : linked) {
      if (opens_doors(piece->role)) openers_[piece->object] = piece;
    }
    for (Piece* piece : linked) {
      if (piece->role == Role::door) lock(*piece);
    }
    for (Piece* piece : linked) {
      if (opens_doors(piece->role) && piece->name.empty()) piece->name = new_name(*piece);
    }
  }

 private:
  void lock(Piece& door) {
    const References& references = context_.matcher.references_in(context_.rule_of(door).link);
    std::set<Piece*> openers;
    for (const Object* partner : references.partners.at(door.object)) {
      if (openers_.contains(partner)) openers.insert(openers_.at(partner));
    }
    if (openers.empty()) {
      context_.diagnostics.warn("doors that nothing opens", [&] {
        return msg::door_never_opens(context_.name_of(door, anchor_of(door)));
      });
      door.name = new_name(door);
      return;
    }
    std::string_view& name = names_[openers];
    if (name.empty()) {
      name = new_name(**openers.begin());
      for (Piece* opener : openers) {
        if (!opener->name.empty()) {
          context_.fail(*opener, anchor_of(*opener), msg::shares_some_doors(),
                        msg::link_to_same_doors());
        }
        opener->name = name;
      }
    }
    door.name = name;
  }

  /// The object's own name, or else its class and its cell: "Button_27_2".
  std::string_view new_name(const Piece& piece) {
    const Thing& thing = piece.object->thing;
    std::string name(thing.name().substr(0, 60));
    if (name.empty() || !taken_.insert(lower_case(name)).second) {
      const std::string_view kind = thing.class_name().substr(0, 60);
      name = format("{}_{}_{}", kind.empty() ? name_of(piece.role) : kind, anchor_of(piece).x,
                    anchor_of(piece).y);
      if (!taken_.insert(lower_case(name)).second) name += format("_{}", ++repeats_);
    }
    return context_.scene.words.emplace_back(std::move(name));
  }

  Context& context_;
  std::map<const Object*, Piece*> openers_;
  std::map<std::set<Piece*>, std::string_view> names_;
  std::set<std::string> taken_{std::string(plain_name)};
  std::size_t repeats_ = 0;
};

}  // namespace

void name_linked_keys(Context& context) { LinkNamer(context).name_all(); }

void settle_key_names(Context& context) {
  const std::string_view pairing = context.scene.assumed(Topic::keys);
  if (pairing != plain_name && !pairing.empty()) pair_by(pairing, context);
  if (pairing != plain_name && pairing != pairs_with_nothing) find_other_pairings(context);

  const std::string_view lists = context.scene.assumed(Topic::lists);
  if (lists == "all" || lists == "any")
    turn_lists_into_conditions(context, lists == "all" ? " and " : " or ");
}

}  // namespace fewest::input
