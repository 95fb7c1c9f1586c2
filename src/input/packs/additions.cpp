// Where source code adds to a literal. No code is run, so such a grid is known only in part.
#include <cassert>

#include "base/strings.hpp"
#include "input/packs/pack.hpp"
#include "input/text/lines.hpp"

namespace fewest::input {
namespace {

using Items = std::span<const Literal>;

/// Takes the last part off a name such as "this.rows.push".
std::string_view take_last_part(std::string_view& name) {
  const std::string_view last = name.substr(name.rfind('.') + 1);
  name.remove_suffix(std::min(last.size() + 1, name.size()));
  return last;
}

/// A method that adds the items of its argument.
bool adds_items(std::string_view method) {
  return is_among(method, {"addAll", "AddRange", "append_array", "concat", "extend"});
}

bool adds(std::string_view method) {
  return adds_items(method) ||
         is_among(method, {"add", "append", "AppendLine", "emplace_back", "insert", "prepend",
                           "push", "push_back", "push_front", "splice", "unshift"});
}

/// Past either end, an item that is nothing.
const Literal& item_at(Items items, std::size_t at) {
  static const Literal nothing{.begins_value = true};
  return at < items.size() ? items[at] : nothing;
}

/// The function that the list at `at` holds the arguments of. Empty if there is none.
std::string_view function_before(Items items, std::size_t at) {
  const bool is_call = items[at].is_list("(") && !items[at].begins_value &&
                       item_at(items, at - 1).kind == Literal::Kind::word;
  std::string_view name = is_call ? items[at - 1].text : "";
  return take_last_part(name);
}

/// In `a += value` the lexer takes the sign for the key.
bool is_added(const Literal& value) { return value.begins_value && value.key == "+"; }

/// A number is no row, nor is a blank line. In a call, neither is a line end or the prose of a
/// message.
bool may_be_rows(const Literal& operand, bool is_in_call) {
  if (operand.kind == Literal::Kind::sign || is_among(operand.text, {"", "\\n\\n"})) return false;
  if (operand.kind != Literal::Kind::string) return !holds_only(operand.text, "-.0123456789");
  return !is_in_call || (operand.text != "\\n" && !has_word(operand.text));
}

/// Lua's index in `a[#a + 1]`.
bool is_past_end(const Literal& index) {
  return index.is_list("[") && index.items.size() == 4 && index.items[0].is_sign({"#"}) &&
         index.items[2].is_sign({"+"});
}

/// `levels[0].push`: a variable, the method that is called on it, and the item after its indices.
struct VariableUse {
  Variable variable;
  std::string_view method;
  std::size_t end = 0;
};

VariableUse use_at(Items items, std::size_t at) {
  VariableUse use{.end = at + 1};
  const auto next = [&](std::size_t step) -> const Literal& {
    return item_at(items, use.end + step);
  };
  std::string_view path = items[at].text;
  if (next(0).is_list("(") && !next(0).begins_value) use.method = take_last_part(path);
  use.variable.name = take_last_part(path);
  use.variable.is_field = !path.empty() || item_at(items, at - 1).is_sign({"."});
  for (; next(0).is_list("[") && !next(0).begins_value && !is_past_end(next(0)); ++use.end) {
    const Literal& index = item_at(next(0).items, 0);
    ++use.variable.depth;
    if (index.kind == Literal::Kind::string) use.variable = {index.text, 0, true};
  }
  if (next(0).is_sign({"."}) && next(2).is_list("(")) use.method = next(1).text;
  return use;
}

/// What the variable's last index is an index into.
Variable outer(Variable variable) {
  assert(variable.depth > 0);
  --variable.depth;
  return variable;
}

/// Whether the items from `first` to `end` are joined to more rows: by `+`, by Lua's `..`, by
/// Ruby's `<<`, or by being spread in a longer list, as `...a` and `*a` are.
bool is_joined(const Literal& list, std::size_t first, std::size_t end) {
  const auto item = [&](std::size_t at) -> const Literal& { return item_at(list.items, at); };
  // A stream is written to with `<<`.
  if (item(first - 1).is_sign({"<"})) return false;
  const auto joins = [&](const Literal& sign, const Literal& second, const Literal& third) {
    const bool goes_on = second.text == "\\n" && third.is_sign({"+"});
    if (sign.is_sign({"+"})) return may_be_rows(second, list.is_list("(") && !goes_on);
    return sign.is_sign({".", "<"}) && second.is_sign({sign.text}) &&
           may_be_rows(third, list.is_list("("));
  };
  const std::size_t mark = first - (item(first - 1).is_sign({"*"}) ? 1 : 3);
  const bool is_spread = list.is_list("[") && item(mark).is_sign({"*", "."}) &&
                         item(mark).begins_value && list.items.size() > end - mark;
  return is_spread || joins(item(end), item(end + 1), item(end + 2)) ||
         joins(item(first - 1), item(first - 2), item(first - 3));
}

}  // namespace

bool is_operand(Items items, std::size_t first, std::size_t end) {
  assert(first < end && end <= items.size());
  if (is_added(items[first]) || adds(function_before(items, first))) return true;
  if (!items[first].begins_value && item_at(items, first - 1).is_sign({"+", "."})) return true;
  if (item_at(items, end).is_sign({"\\"})) ++end;
  const Literal& next = item_at(items, end);
  if (next.begins_value) return false;
  if (!next.is_sign({"."})) return next.is_list("[") || next.is_sign({"+", "*"});
  const std::string_view method = item_at(items, end + 1).text;
  return adds(method) ||
         is_among(method, {".", "format", "gsub", "replace", "replaceAll", "reverse"});
}

bool holds_operand(Items items, std::size_t at, Dialect dialect) {
  const std::string_view function = function_before(items, at);
  if (function.empty()) return is_operand(items, at, at + 1);
  // In Python, `append` adds one more level to a list. In the C family it adds to a string.
  const bool builds_string = dialect == Dialect::c && is_among(function, {"append", "AppendLine"});
  return adds_items(function) || builds_string ||
         (!adds(function) && item_at(items, at + 1).is_sign({"."}) &&
          adds(item_at(items, at + 2).text));
}

std::string_view Additions::after(std::string_view value, const Variable& variable) const {
  const auto statements = found_.find({variable.name, variable.depth, variable.is_field});
  if (statements == found_.end()) return {};
  const auto next = statements->second.upper_bound(value.data());
  return next == statements->second.end() ? std::string_view() : next->second;
}

/// A field may be reached without its dot, but a bare name does not reach the field of a record.
void Additions::add(const Variable& variable, std::string_view statement) {
  for (const bool is_field : {false, variable.is_field})
    found_[{variable.name, variable.depth, is_field}].emplace(statement.data(), statement);
}

void Additions::look_inside(const Literal& list) {
  for (std::size_t at = 0; at < list.items.size(); ++at) {
    const Literal& item = list.items[at];
    if (item.kind == Literal::Kind::word && !whole_number(item.text)) look_at_word(list, at);
    if (item.kind == Literal::Kind::list) look_inside(item);
    const Variable& variable = item.variable;
    if (!item.begins_value || variable.name.empty() || variable.is_field || list.is_list("("))
      continue;
    const bool is_list = item.kind == Literal::Kind::list;
    const bool is_anew = is_list ? item.items.empty() : is_among(item.text, {"", "new"});
    const bool is_qualified = item.key != variable.name;
    if (variable.depth == 0 && is_anew)
      add({variable.name, 0, is_qualified}, item.text.substr(0, 0));
    // `a[2] = "..."` writes out a row of a.
    const bool is_row =
        is_list ? !is_anew : item.kind == Literal::Kind::string && item.text.size() > 1;
    if (variable.depth > 0 && is_row) add(outer(variable), variable.name);
  }
}

void Additions::look_at_word(const Literal& list, std::size_t at) {
  const Items items = list.items;
  const std::string_view word = items[at].text;
  const Items arguments = item_at(items, at + 1).items;
  if (is_among(word, {"table.insert", "strcat", "strncat"}) && !arguments.empty())
    return add(use_at(arguments, 0).variable, word);
  const auto [variable, method, end] = use_at(items, at);
  const Literal& next = item_at(items, end);
  const bool is_extended =
      adds(method) || (is_added(next) && may_be_rows(next, false)) || is_past_end(next);
  if (is_extended || (method.empty() && is_joined(list, at, end))) add(variable, word);
  // What is added to a row is added to its grid, but `cells[i] += n` and `splice` change a cell.
  if (is_extended && variable.depth > 0 && next.kind != Literal::Kind::word && method != "splice")
    add(outer(variable), word);
}

}  // namespace fewest::input
