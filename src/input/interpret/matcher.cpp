#include "input/interpret/matcher.hpp"

#include "base/strings.hpp"
#include "input/legend/condition.hpp"
#include "input/text/lines.hpp"
#include "messages/rules.hpp"

namespace fewest::input {
namespace {

using Field = Selector::Field;

/// Calls `test` on what the subject has in a selector's field, until one passes.
bool any_word(const Selector& selector, const Subject& subject, const auto& test) {
  const Thing& thing = subject.thing;
  const auto test_set = [&](std::string_view word) { return !word.empty() && test(word); };
  const auto test_layer = [&] { return std::ranges::any_of(subject.layer.names, test); };
  const bool is_value = thing.kind == Thing::Kind::value;
  switch (selector.field) {
    case Field::layer: return test_layer();
    case Field::level: return test_set(subject.layer.room);
    case Field::class_name: return test_set(thing.class_name());
    case Field::name: return test_set(thing.name());
    case Field::tileset: return test_set(thing.tileset);
    case Field::tile:
    case Field::value:
      return thing.number && is_value == (selector.field == Field::value) &&
             test(std::to_string(*thing.number));
    case Field::word: return test_set(thing.class_name()) || test_set(thing.name()) || test_layer();
    case Field::property: break;
  }
  return std::ranges::any_of(thing.values_of(selector.name),
                             [&](const Property* property) { return test_set(property->value); });
}

/// What a placeholder stands for. Empty if the thing lacks it.
std::vector<std::string_view> values_for(std::string_view placeholder, const Thing& thing,
                                         const Match& match) {
  if (placeholder == "*")
    return match.name.empty() ? std::vector<std::string_view>{} : std::vector{match.name};
  std::vector<std::string_view> values;
  for (const Property* property : thing.values_of(placeholder)) {
    if (!trimmed(property->value).empty()) values.push_back(trimmed(property->value));
  }
  return values;
}

/// The placeholder that is all of the text, if one is.
std::optional<std::string_view> lone_placeholder(std::string_view text) {
  if (!text.starts_with('{') || text.find('}') != text.size() - 1) return std::nullopt;
  return trimmed(text.substr(1, text.size() - 2));
}

}  // namespace

Matcher::Matcher(const Scene& scene, const std::vector<Rule>& rules, Budget& work)
    : scene_(scene), rules_(rules), work_(work) {
  for (const Rule& rule : rules) {
    std::vector<Coord>& coords = coords_.emplace_back();
    charge_steps(work, 4 * rule.at.size() * scene.rooms.size());
    for (const Location& position : rule.at) {
      if (const auto coord = scene.locate(position)) coords.push_back(*coord);
    }
    placeholders_.push_back(rule.placeholders());
    if (!rule.is_pin()) singled_out_.insert(coords.begin(), coords.end());
  }
}

std::optional<Match> Matcher::match(const Subject& subject, std::uint32_t first) {
  charge_steps(work_, 8 * rules_.size());
  const auto excepts = [&](const Rule& exception) {
    const auto holds = [&](const Selector& one) { return select(one, subject).has_value(); };
    return std::ranges::all_of(exception.selectors, holds) &&
           (exception.link.empty() ||
            references_in(exception.link).partners.contains(subject.object));
  };
  for (std::uint32_t index = first; index < rules_.size(); ++index) {
    const Rule& rule = rules_[index];
    if (rule.is_pin() || std::ranges::any_of(rule.exceptions, excepts)) continue;
    Match match{index, rule.name};
    const bool selected = std::ranges::all_of(rule.selectors, [&](const Selector& selector) {
      const auto name = select(selector, subject);
      if (name && !name->empty()) {
        match.name = *name;
        if (selector.field == Field::property) match.property = selector.name;
      }
      return name.has_value();
    });
    const auto is_lacking = [&](const std::string& placeholder) {
      charge_steps(work_, (subject.thing.property_count() + 4) * (placeholder.size() + 4));
      return values_for(placeholder, subject.thing, match).empty();
    };
    if (!selected || std::ranges::any_of(placeholders_[index], is_lacking)) continue;
    if (!rule.at.empty() && !(subject.shape && stands_at(*subject.shape, coords_[index]))) continue;
    if (rule.link.empty() || references_in(rule.link).partners.contains(subject.object))
      return match;
    if (rule.role != Role::teleport) continue;
    charge_steps(work_, subject.thing.property_count() * (rule.link.size() + 4));
    if (!level_named_in(subject.thing, rule.link).empty()) return match;
  }
  return std::nullopt;
}

std::optional<std::string_view> Matcher::select(const Selector& selector, const Subject& subject) {
  if (selector.field == Field::property)
    charge_steps(work_, subject.thing.property_count() * (selector.name.size() + 4));
  const bool is_number = selector.field == Field::tile || selector.field == Field::value;
  std::optional<std::string_view> name;
  any_word(selector, subject, [&](std::string_view written) {
    const std::string_view word = trimmed(written);
    charge_steps(work_, 4 * (written.size() - word.size()));
    for (const Glob& pattern : selector.any_of) {
      charge_steps(work_, 8 + pattern.cost(word));
      name = pattern.match(word);
      if (!name) continue;
      if (is_number) name = *numbers_.emplace(*name).first;
      return true;
    }
    return false;
  });
  return name;
}

std::vector<std::string_view> Matcher::other_names(const Subject& subject, const Match& match) {
  std::vector<std::string_view> names;
  for (const Selector& selector : rules_[match.rule].selectors) {
    if (selector.field != Field::property || selector.name != match.property) continue;
    for (const Property* property : subject.thing.values_of(selector.name)) {
      for (const Glob& pattern : selector.any_of) {
        charge_steps(work_, 8 + pattern.cost(property->value));
        const auto name = pattern.match(trimmed(property->value));
        if (name && !name->empty() && !same_word(*name, match.name)) names.push_back(*name);
      }
    }
  }
  return names;
}

CellTerms Matcher::terms_of(const Thing& thing, const Match& match) {
  const Rule& rule = rules_[match.rule];
  CellTerms terms{rule.place};
  const auto values_of = [&](std::string_view placeholder) {
    const std::vector<std::string_view> values = values_for(placeholder, thing, match);
    for (const std::string_view value : values) charge_steps(work_, 500 + 50 * value.size());
    return values;
  };
  const auto one_value = [&](std::string_view placeholder) {
    const std::vector<std::string_view> values = values_of(placeholder);
    if (values.size() > 1)
      rule.fail(msg::placeholder_is_a_list(excerpt(placeholder)), msg::let_it_stand_alone());
    return std::string(values.front());
  };

  if (const auto placeholder = lone_placeholder(rule.needs)) {
    // Each value is a condition of its own, and a list asks for all of them.
    for (const std::string_view value : values_of(*placeholder)) {
      terms.given_names.emplace_back(value);
      terms.needs += format("{}({})", terms.needs.empty() ? "" : " and ", value);
    }
  } else {
    terms.needs = filled_in(rule.needs, [&](std::string_view name) {
      return as_condition_word(terms.given_names.emplace_back(one_value(name)));
    });
  }
  for (const std::string& dropped : rule.drops) {
    const std::size_t first = terms.drops.size();
    if (const auto placeholder = lone_placeholder(dropped)) {
      for (const std::string_view value : values_of(*placeholder)) terms.drops.emplace_back(value);
    } else {
      terms.drops.push_back(filled_in(dropped, one_value));
    }
    if (terms.drops[first] == dropped) continue;
    terms.given_names.insert(terms.given_names.end(),
                             terms.drops.begin() + static_cast<std::ptrdiff_t>(first),
                             terms.drops.end());
  }
  return terms;
}

bool Matcher::stands_at(const Shape& shape, const std::vector<Coord>& coords) {
  charge_steps(work_, 4 * (coords.size() + shape.corners()));
  const Box box = shape.box();
  const Coord anchor = coord_of(shape.anchor);
  return std::ranges::any_of(coords,
                             [&](Coord coord) { return coord == anchor || box.contains(coord); });
}

std::string_view level_named_in(const Thing& thing, std::string_view property) {
  const std::vector<const Property*> values = thing.values_of(property);
  if (values.size() != 1 || values[0]->refers || values[0]->may_refer) return "";
  const std::string_view name = trimmed(values[0]->value);
  const bool is_quoted = name.size() > 1 && name.starts_with('"') && name.ends_with('"');
  return is_quoted ? name.substr(1, name.size() - 2) : name;
}

const References& Matcher::references_in(const std::string& property) {
  const auto [entry, is_new] = references_.try_emplace(property);
  References& references = entry->second;
  if (!is_new) return references;
  // The ids of a world's objects hold only within their map.
  const auto scoped = [&](const Layer& layer, std::string_view id) {
    return std::pair(scene_.is_world ? layer.room : "", id);
  };
  std::map<std::pair<std::string_view, std::string_view>, const Object*> by_id;
  for (const Layer& layer : scene_.layers) {
    for (const Object& object : layer.objects) by_id.emplace(scoped(layer, object.id), &object);
  }
  for (const Layer& layer : scene_.layers) {
    for (const Object& object : layer.objects) {
      charge_steps(work_, 200 + (object.thing.property_count() + 4) * (property.size() + 4));
      for (const Property* value : object.thing.values_of(property)) {
        if (!value->refers && !value->may_refer) continue;
        charge_steps(work_, 500 + value->value.size());
        std::vector<const Object*>& partners = references.partners[&object];
        std::optional<Point>& target = references.targets[&object].emplace_back();
        if (const auto other = by_id.find(scoped(layer, value->value)); other != by_id.end()) {
          target = other->second->shape.anchor;
          partners.push_back(other->second);
          references.partners[other->second].push_back(&object);
        } else if (scene_.points.contains(value->value)) {
          target = scene_.points.at(value->value);
        }
      }
    }
  }
  return references;
}

}  // namespace fewest::input
