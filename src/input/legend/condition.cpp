// Recursive descent over
//   disjunction = conjunction {"or" conjunction}
//   conjunction = term {"and" term}
//   term        = "not" term | "(" disjunction ")" | "exit" | ["all" | NUMBER] NAME
#include "input/legend/condition.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/strings.hpp"
#include "input/text/lines.hpp"
#include "messages/rules.hpp"

namespace fewest::input {
namespace {

using maze::Condition;

constexpr std::string_view word_ends = " \t\r\n()";

bool is_quoted(std::string_view word) { return word.starts_with('"') || word.starts_with('\''); }
bool is_reserved(std::string_view word) {
  return is_among(word, {"", "(", ")", "and", "or", "not", "all", "exit"});
}

class ConditionParser {
 public:
  ConditionParser(std::string_view written, ConditionOf owner, const Place& where,
                  const KeyOfName& key_of)
      : written_(written), rest_(written), owner_(owner), where_(where), key_of_(key_of) {}

  Condition parse() {
    take_word();
    Condition whole = disjunction(0);
    if (!word_.empty()) refuse_word(msg::and_or_or());
    return whole;
  }

 private:
  using Kind = Condition::Kind;

  [[noreturn]] void fail(const Message& what, const Message& hint) const {
    throw InputError(where_, msg::the_condition(excerpt(written_), what), hint);
  }

  [[noreturn]] void refuse_word(const Message& wanted) const {
    fail(word_.empty() ? msg::ends_without(wanted) : msg::has_in_place_of(excerpt(word_), wanted),
         msg::write_a_condition());
  }

  /// Gives the present word, and moves on to the next, which is empty at the end.
  std::string_view take_word() {
    rest_ = trimmed(rest_);
    std::size_t length = std::max<std::size_t>(rest_.find_first_of(word_ends), 1);
    if (is_quoted(rest_)) {
      length = rest_.find(rest_.front(), 1);
      if (length++ == std::string_view::npos)
        fail(msg::ends_without(msg::closing_quote()), msg::write_a_condition());
    }
    const std::string_view next = rest_.substr(0, length);
    rest_.remove_prefix(next.size());
    if (!next.empty() && ++words_ > max_condition_words)
      fail(msg::has_too_many_words(max_condition_words), msg::simplify_it());
    return std::exchange(word_, next);
  }

  bool accept(std::string_view word) {
    if (!same_word(word_, word)) return false;
    take_word();
    return true;
  }

  Condition list_of(Kind kind, std::string_view joint, const auto& read_part) {
    Condition list{kind};
    list.parts.push_back(read_part());
    while (accept(joint)) list.parts.push_back(read_part());
    if (list.parts.size() == 1) return std::move(list.parts.front());
    return list;
  }

  Condition disjunction(std::size_t depth) {
    return list_of(Kind::disjunction, "or",
                   [&] { return list_of(Kind::conjunction, "and", [&] { return term(depth); }); });
  }

  Condition term(std::size_t depth) {
    if (depth > max_condition_depth)
      fail(msg::is_too_deep(max_condition_depth), msg::simplify_it());
    if (accept("not")) {
      Condition negation{Kind::negation};
      negation.parts.push_back(term(depth + 1));
      return negation;
    }
    if (accept("(")) {
      Condition inside = disjunction(depth + 1);
      if (!accept(")")) refuse_word("')'");
      return inside;
    }
    if (accept("exit")) {
      if (owner_ != ConditionOf::goal) fail(msg::exit_in_a_door(), msg::move_to_goal());
      return {Kind::exit};
    }
    if (accept("all")) return {Kind::all, name()};
    if (word_.empty() || !holds_only(word_, decimal_digits)) return {Kind::has, name()};
    const auto count = whole_number<std::int32_t>(take_word());
    if (!count) fail(msg::has_large_count(std::numeric_limits<std::int32_t>::max()), {});
    return {Kind::at_least, name(), static_cast<std::uint32_t>(*count)};
  }

  maze::KeyId name() {
    const std::string_view bare = is_quoted(word_) ? word_.substr(1, word_.size() - 2) : word_;
    if (is_reserved(word_) || bare.empty()) refuse_word(msg::a_name());
    take_word();
    return key_of_(bare);
  }

  std::string_view written_;
  std::string_view rest_;
  std::string_view word_;
  std::size_t words_ = 0;
  ConditionOf owner_;
  const Place& where_;
  const KeyOfName& key_of_;
};

}  // namespace

Condition parse_condition(std::string_view written, ConditionOf owner, const Place& where,
                          const KeyOfName& key_of) {
  return ConditionParser(written, owner, where, key_of).parse();
}

void check_condition(std::string_view written, ConditionOf owner, const Place& where) {
  parse_condition(written, owner, where, [](std::string_view /*name*/) { return maze::KeyId{0}; });
}

std::string as_condition_word(std::string_view value) {
  if (!is_reserved(value) && !is_quoted(value) && value.find_first_of(word_ends) == value.npos)
    return std::string(value);
  return format("{0}{1}{0}", value.find('"') == value.npos ? '"' : '\'', value);
}

std::optional<maze::Goal> WrittenGoal::named() const {
  using maze::goal_names;
  const auto found = std::ranges::find(goal_names, lower_case(text)) - goal_names.begin();
  if (found == std::ssize(goal_names)) return std::nullopt;
  return static_cast<maze::Goal>(found);
}

WrittenGoal parse_goal(std::string_view written, const Place& where) {
  check_condition(written, ConditionOf::goal, where);
  return {std::string(trimmed(written)), where};
}

}  // namespace fewest::input
