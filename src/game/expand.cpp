#include "game/expand.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "base/unicode.hpp"
#include "messages/games.hpp"

namespace fewest::game {
namespace {

bool is_relative(Modifier modifier) {
  return (modifier >= Modifier::forward && modifier <= Modifier::to_right) ||
         modifier == Modifier::parallel || modifier == Modifier::perpendicular;
}

/// What > < ^ and v mean in a rule of this direction.
Modifier absolute(Modifier modifier, Direction direction) {
  using enum Modifier;
  if (modifier < forward || modifier > to_right) return modifier;
  constexpr Modifier meanings[4][4] = {{up, down, left, right},
                                       {down, up, right, left},
                                       {left, right, down, up},
                                       {right, left, up, down}};
  return meanings[static_cast<std::size_t>(direction)]
                 [static_cast<std::size_t>(modifier) - static_cast<std::size_t>(forward)];
}

/// The movements that a modifier leaves open: none if it is definite.
std::vector<Modifier> movements_of(Modifier modifier, Direction direction) {
  using enum Modifier;
  const bool runs_vertically = direction <= Direction::down;
  if (modifier == parallel) modifier = runs_vertically ? vertical : horizontal;
  if (modifier == perpendicular) modifier = runs_vertically ? horizontal : vertical;
  switch (modifier) {
    case horizontal: return {left, right};
    case vertical: return {up, down};
    case orthogonal: return {up, down, left, right};
    case moving: return {up, down, left, right, action};
    default: return {};
  }
}

/// The cells of one side of a rule, row after row.
template <class Rows>
auto cells_of(Rows& rows) {
  std::vector<decltype(&rows[0][0])> cells;
  for (auto& row : rows) {
    for (auto& cell : row) cells.push_back(&cell);
  }
  return cells;
}

bool has_term(const std::vector<SourceRow>& rows, const auto& is_wanted) {
  return std::ranges::any_of(cells_of(rows), [&](const SourceCell* cell) {
    return std::ranges::any_of(cell->terms, is_wanted);
  });
}

bool has_long_row(const std::vector<SourceRow>& rows) {
  return std::ranges::any_of(rows, [](const SourceRow& row) { return row.size() > 1; });
}

bool lies_in_one_layer(const Source& source, const Name& name) {
  return std::ranges::all_of(name.objects, [&](ObjectId object) {
    return source.objects[object].layer == source.objects[name.objects.front()].layer;
  });
}

/// Refuses `[X no X]` on the right.
void check_forbidden(const Source& source, const SourceCell& cell, Line line) {
  std::set<ObjectId> made;
  for (const Term& term : cell.terms) {
    const Name& name = source.names[term.name];
    const ObjectId object = name.objects.front();
    if (term.modifier != Modifier::no && name.text == source.objects[object].name)
      made.insert(object);
  }
  for (const Term& term : cell.terms) {
    if (term.modifier != Modifier::no) continue;
    const Name& name = source.names[term.name];
    if (std::ranges::any_of(name.objects, [&](ObjectId object) { return made.contains(object); })) {
      throw GameError(line, msg::game_made_and_forbidden(excerpt(name.text)));
    }
  }
}

/// Drops a `no X` where another object must fill its layer.
void drop_implied_absences(const Source& source, SourceCell& cell) {
  std::set<ObjectId> required;
  std::set<LayerId> filled;
  for (const Term& term : cell.terms) {
    const Name& name = source.names[term.name];
    if (term.modifier == Modifier::no) continue;
    if (name.kind == Name::Kind::property && !lies_in_one_layer(source, name)) continue;
    required.insert(name.objects.begin(), name.objects.end());
    for (const ObjectId object : name.objects) filled.insert(source.objects[object].layer);
  }
  std::erase_if(cell.terms, [&](const Term& term) {
    return term.modifier == Modifier::no &&
           std::ranges::all_of(source.names[term.name].objects, [&](ObjectId object) {
             return filled.contains(source.objects[object].layer) && !required.contains(object);
           });
  });
}

/// The rule without the `no` terms that say nothing. That decides which variants count as equal.
Variant tidied(const Source& source, const SourceRule& rule) {
  const auto is_excluded_aggregate = [&](const Term& term) {
    return term.modifier == Modifier::no && source.names[term.name].kind == Name::Kind::aggregate;
  };
  if (has_term(rule.left, is_excluded_aggregate) || has_term(rule.right, is_excluded_aggregate)) {
    throw GameError(rule.line, msg::game_no_before_aggregate());
  }
  Variant variant{Direction::right, rule.left, rule.right};
  const auto left = cells_of(variant.left);
  const auto right = cells_of(variant.right);
  for (std::size_t index = 0; index < right.size(); ++index) {
    check_forbidden(source, *right[index], rule.line);
    std::vector<Term>& terms = right[index]->terms;
    // The term after one that is dropped always stays, as in the official compiler.
    for (std::size_t at = 0; at < terms.size(); ++at) {
      if (terms[at].modifier == Modifier::no &&
          std::ranges::count(left[index]->terms, terms[at]) > 0) {
        terms.erase(terms.begin() + static_cast<std::ptrdiff_t>(at));
      }
    }
  }
  for (SourceCell* cell : left) drop_implied_absences(source, *cell);
  return variant;
}

/// A rule that runs up or left is the same rule written backwards, but for the order in which an
/// ellipsis finds its matches.
Variant turned(Variant variant, Direction direction) {
  const bool has_ellipsis = std::ranges::any_of(
      cells_of(variant.left), [](const SourceCell* cell) { return cell->is_ellipsis; });
  const bool is_reversed =
      !has_ellipsis && (direction == Direction::up || direction == Direction::left);
  for (auto* side : {&variant.left, &variant.right}) {
    for (SourceCell* cell : cells_of(*side)) {
      for (Term& term : cell->terms) term.modifier = absolute(term.modifier, direction);
    }
    if (is_reversed)
      std::ranges::for_each(*side, [](SourceRow& row) { std::ranges::reverse(row); });
  }
  variant.direction = !is_reversed                 ? direction
                      : direction == Direction::up ? Direction::down
                                                   : Direction::right;
  return variant;
}

/// Puts objects' own names for synonyms and aggregates.
void spell_out(const Source& source, const std::vector<NameId>& own_names, SourceCell& cell) {
  const std::size_t written = cell.terms.size();
  for (std::size_t at = 0; at < written; ++at) {
    const Name& name = source.names[cell.terms[at].name];
    if (name.kind == Name::Kind::property) continue;
    cell.terms[at].name = own_names[name.objects.front()];
    for (std::size_t more = 1; more < name.objects.size(); ++more) {
      cell.terms.push_back({cell.terms[at].modifier, own_names[name.objects[more]]});
    }
  }
}

/// What a term on the left leaves open, and the terms on both sides that follow it. It is a choice
/// of movements or of names.
struct Choice {
  std::size_t cell = 0;
  Term written;
  std::vector<Modifier> movements;
  std::vector<NameId> names;
  std::vector<Term*> terms;

  std::size_t size() const { return movements.size() + names.size(); }

  void take(std::size_t option) const {
    for (Term* term : terms) {
      if (names.empty()) {
        term->modifier = movements[option];
      } else {
        term->name = names[option];
      }
    }
  }
};

/// The one choice that fits, or null if there are none or several.
Choice* only(std::vector<Choice>& choices, const auto& fits) {
  return std::ranges::count_if(choices, fits) == 1 ? &*std::ranges::find_if(choices, fits)
                                                   : nullptr;
}

/// A movement on the right follows the same term in the same cell, or else the only such term, or
/// else the only such word. The choices of the last cell come first.
std::vector<Choice> movement_choices(Variant& variant, Line line) {
  std::vector<Choice> choices;
  const auto in_place = [&](std::size_t cell, const Term& term) {
    return only(choices, [&](const Choice& choice) {
      return choice.cell == cell && choice.written == term;
    });
  };
  const auto left = cells_of(variant.left);
  for (std::size_t cell = left.size(); cell-- > 0;) {
    for (Term& term : left[cell]->terms) {
      std::vector<Modifier> movements = movements_of(term.modifier, variant.direction);
      if (movements.empty()) continue;
      if (in_place(cell, term) == nullptr)
        choices.push_back({cell, term, std::move(movements), {}, {}});
      in_place(cell, term)->terms.push_back(&term);
      // Each choice at least doubles the variants.
      if (choices.size() > 32) throw GameError(line, msg::game_too_many_rules(max_expanded_rules));
    }
  }
  const auto right = cells_of(variant.right);
  for (std::size_t cell = 0; cell < right.size(); ++cell) {
    for (Term& term : right[cell]->terms) {
      if (term.modifier < Modifier::horizontal) continue;
      Choice* choice = in_place(cell, term);
      if (choice == nullptr)
        choice = only(choices, [&](const Choice& other) { return other.written == term; });
      if (choice == nullptr)
        choice = only(choices,
                      [&](const Choice& other) { return other.written.modifier == term.modifier; });
      if (choice == nullptr) throw GameError(line, msg::game_ambiguous_movement());
      choice->terms.push_back(&term);
    }
  }
  return choices;
}

/// A property on the right follows the same one in the same cell, or else the only such one.
std::vector<Choice> property_choices(const Source& source, const std::vector<NameId>& own_names,
                                     Variant& variant, Line line) {
  const auto is_open = [&](const Term& term) {
    return source.names[term.name].kind == Name::Kind::property && term.modifier != Modifier::no &&
           term.modifier != Modifier::random;
  };
  const auto left = cells_of(variant.left);
  const auto right = cells_of(variant.right);
  std::set<NameId> copied;
  for (std::size_t cell = 0; cell < right.size(); ++cell) {
    for (const Term& term : right[cell]->terms) {
      const auto is_same = [&](const Term& other) {
        return other.name == term.name && is_open(other);
      };
      if (is_open(term) && std::ranges::none_of(left[cell]->terms, is_same))
        copied.insert(term.name);
    }
  }
  std::vector<Choice> choices;
  for (std::size_t cell = 0; cell < left.size(); ++cell) {
    for (Term& term : left[cell]->terms) {
      const Name& name = source.names[term.name];
      if (!is_open(term) || (!copied.contains(term.name) && lies_in_one_layer(source, name)))
        continue;
      Choice& choice = choices.emplace_back(Choice{cell, term, {}, {}, {&term}});
      for (const ObjectId object : name.objects) choice.names.push_back(own_names[object]);
      if (choices.size() > 32) throw GameError(line, msg::game_too_many_rules(max_expanded_rules));
    }
  }
  for (std::size_t cell = 0; cell < right.size(); ++cell) {
    for (Term& term : right[cell]->terms) {
      if (!is_open(term)) continue;
      const auto has_name = [&](const Choice& other) { return other.written.name == term.name; };
      Choice* choice =
          only(choices, [&](const Choice& other) { return other.cell == cell && has_name(other); });
      if (choice == nullptr) choice = only(choices, has_name);
      if (choice != nullptr) {
        choice->terms.push_back(&term);
      } else if (copied.contains(term.name)) {
        throw GameError(line, msg::game_ambiguous_property(excerpt(source.names[term.name].text)));
      }
    }
  }
  return choices;
}

/// Equal for variants that are written alike. The direction of single cells does not count.
std::u32string spelling_of(const Variant& variant) {
  std::u32string spelling(
      1, has_long_row(variant.left) ? static_cast<char32_t>(variant.direction) : 0);
  for (const auto* side : {&variant.left, &variant.right}) {
    for (const SourceCell* cell : cells_of(*side)) {
      spelling += static_cast<char32_t>(cell->terms.size());
      for (const Term& term : cell->terms)
        spelling += {static_cast<char32_t>(term.modifier), term.name};
    }
  }
  return spelling;
}

/// Keeps the last of equal variants.
void drop_repeats(std::vector<Variant>& variants) {
  std::set<std::u32string> seen;
  std::ranges::reverse(variants);
  std::erase_if(variants,
                [&](const Variant& variant) { return !seen.insert(spelling_of(variant)).second; });
  std::ranges::reverse(variants);
}

/// The cells of a variant, and the objects that it names.
std::size_t size_of(const Source& source, const Variant& variant) {
  std::size_t size = 0;
  for (const auto* side : {&variant.left, &variant.right}) {
    for (const SourceCell* cell : cells_of(*side)) {
      ++size;
      for (const Term& term : cell->terms) size += source.names[term.name].objects.size();
    }
  }
  return size;
}

}  // namespace

Expander::Expander(const Source& source) : source_(source) {
  for (const Object& object : source.objects) own_names_.push_back(*source.find(object.name));
}

std::vector<Variant> Expander::expand(const SourceRule& rule) {
  const auto count_names = [&](std::size_t names) {
    names_ += names;
    if (names_ > max_expanded_names)
      throw GameError(rule.line, msg::game_rules_too_long(max_expanded_names));
  };
  count_names(size_of(source_, {Direction::right, rule.left, rule.right}));
  const Variant written = tidied(source_, rule);
  const auto turns = [](const Term& term) { return is_relative(term.modifier); };
  const bool is_directed =
      has_long_row(rule.left) || has_term(rule.left, turns) || has_term(rule.right, turns);

  std::vector<Variant> variants;
  for (const Direction direction : rule.directions) {
    Variant variant = turned(written, direction);
    for (auto* side : {&variant.left, &variant.right}) {
      for (SourceCell* cell : cells_of(*side)) spell_out(source_, own_names_, *cell);
    }
    std::vector<Choice> choices = movement_choices(variant, rule.line);
    for (Choice& choice : property_choices(source_, own_names_, variant, rule.line))
      choices.push_back(std::move(choice));

    std::size_t count = 1;
    for (const Choice& choice : choices) {
      count = static_cast<std::size_t>(
          std::min<std::uint64_t>(std::uint64_t{count} * choice.size(), max_expanded_rules + 1));
    }
    rules_ += count;
    if (rules_ > max_expanded_rules)
      throw GameError(rule.line, msg::game_too_many_rules(max_expanded_rules));
    // The variant's number is written with a digit for each choice.
    for (std::size_t number = 0; number < count; ++number) {
      std::size_t place = count;
      for (const Choice& choice : choices)
        choice.take(number / (place /= choice.size()) % choice.size());
      count_names(size_of(source_, variant));
      variants.push_back(variant);
    }
    if (!is_directed) break;
  }
  drop_repeats(variants);
  return variants;
}

}  // namespace fewest::game
