#include "input/packs/literals.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/strings.hpp"
#include "input/text/lines.hpp"
#include "messages/editor_files.hpp"
#include "messages/packs.hpp"

namespace fewest::input {
namespace {

constexpr std::size_t max_bracket_depth = 200;

bool is_decimal(char byte) { return byte >= '0' && byte <= '9'; }

bool is_word_byte(char byte) {
  return is_letter(byte) || is_decimal(byte) || byte == '_' || byte == '$' || (byte & 0x80) != 0;
}

class Lexer {
 public:
  Lexer(std::string_view text, Dialect dialect) : rest_(text), dialect_(dialect) {}

  /// A bracket is a sign. Nothing at the end of the text.
  std::optional<Literal> next() {
    bool begins_line = false;
    do {
      begins_line |= take(rest_.find_first_not_of(" \t\r\n")).find('\n') != rest_.npos;
    } while (skip_comment());
    if (rest_.empty()) return std::nullopt;
    std::optional<Literal> token = take_string();
    if (!token) token = take_word();
    if (!token) token = Literal{.text = take(regex_length().value_or(1))};
    token->begins_line = begins_line;
    awaits_operand_ = token->kind == Literal::Kind::sign ? holds_only(token->text, "(,=:[!&|?")
                                                         : token->text == "return";
    return token;
  }

 private:
  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  /// What lies between an opening of that length and `closing`, or the end of the text.
  std::string_view take_between(std::size_t opening, std::string_view closing) {
    take(opening);
    const std::string_view inside = take(rest_.find(closing));
    take(closing.size());
    return inside;
  }

  bool skip_comment() {
    const std::string_view mark = dialect_ == Dialect::python ? "#"
                                  : dialect_ == Dialect::lua  ? "--"
                                                              : "//";
    if (mark == "//" && rest_.starts_with("/*")) {
      take_between(2, "*/");
      return true;
    }
    if (!rest_.starts_with(mark)) return false;
    take(mark.size());
    if (!take_long_bracket()) take(rest_.find('\n'));
    return true;
  }

  /// Lua's [[...]] and [=[...]=].
  std::optional<std::string_view> take_long_bracket() {
    if (dialect_ != Dialect::lua || !rest_.starts_with('[')) return std::nullopt;
    const std::size_t second = rest_.find_first_not_of('=', 1);
    if (second == rest_.npos || rest_[second] != '[') return std::nullopt;
    return take_between(second + 1, "]" + std::string(second - 1, '=') + "]");
  }

  /// The strings that have no escapes: Lua's, C++'s R"(...)" and C#'s @"...".
  std::optional<std::string_view> take_raw_string() {
    if (dialect_ != Dialect::c) return take_long_bracket();
    if (rest_.starts_with("@\"")) return take_between(2, "\"");
    if (!rest_.starts_with("R\"")) return std::nullopt;
    const std::size_t open = rest_.substr(0, 20).find('(');
    if (open == rest_.npos) return std::nullopt;
    return take_between(open + 1, format("){}\"", rest_.substr(2, open - 2)));
  }

  /// Where the quote that opens at `from` closes. One that stays open is an apostrophe or the like,
  /// and so that no text is searched twice, so is any other before the place where the search
  /// ended.
  std::optional<std::size_t> closing_of(std::string_view quote, std::size_t from) {
    if (rest_.size() > quotes_resume_) return std::nullopt;
    const bool spans_lines = quote.size() == 3 || quote == "`";
    std::size_t at = from + quote.size();
    for (; at < rest_.size() && (spans_lines || rest_[at] != '\n'); ++at) {
      if (rest_.substr(at).starts_with(quote)) return at;
      if (rest_[at] == '\\') at += rest_.substr(at + 1).starts_with("\r\n") ? 2 : 1;
    }
    quotes_resume_ = rest_.size() - std::min(at, rest_.size());
    return std::nullopt;
  }

  std::optional<Literal> take_string() {
    if (const auto raw = take_raw_string())
      return Literal{.kind = Literal::Kind::string, .text = *raw};
    // Such as Python's r and f, C++'s L and u8, or C#'s $.
    const std::string_view head = rest_.substr(0, 2);
    const std::string_view prefix = head.substr(0, head.find_first_not_of("rbfuUL8$"));
    const std::size_t from = prefix.size();
    std::string_view quote = rest_.substr(from, 3);
    if (quote != "\"\"\"" && quote != "'''") quote = quote.substr(0, 1);
    if (quote.find_first_of("\"'`") != 0) return std::nullopt;
    const auto end = closing_of(quote, from);
    if (!end) return std::nullopt;
    const std::string_view text = take(*end).substr(from + quote.size());
    take(quote.size());
    const bool is_format = prefix.find_first_of("f$") != prefix.npos;
    return Literal{.kind = Literal::Kind::string,
                   .has_escapes = prefix.find('r') == prefix.npos,
                   .is_template = (is_format || quote == "`") &&
                                  text.find(is_format ? "{" : "${") != text.npos,
                   .text = text};
  }

  /// "wall", "Tile.WALL", "-1" or "0.5".
  std::optional<Literal> take_word() {
    const auto is_at = [&](std::size_t at, auto test) {
      return at < rest_.size() && test(rest_[at]);
    };
    std::size_t end = rest_.starts_with('-') && is_at(1, is_decimal) ? 1 : 0;
    if (!is_at(end, is_word_byte)) return std::nullopt;
    while (is_at(end, is_word_byte)) {
      ++end;
      if (rest_.substr(end).starts_with("::") && is_at(end + 2, is_word_byte)) end += 2;
      if (rest_.substr(end).starts_with('.') && is_at(end + 1, is_word_byte)) ++end;
    }
    return Literal{.kind = Literal::Kind::word, .text = take(end)};
  }

  /// A regular expression may hold quotes and brackets that do not pair.
  std::optional<std::size_t> regex_length() {
    if (dialect_ != Dialect::javascript || !awaits_operand_ || !rest_.starts_with('/'))
      return std::nullopt;
    const auto end = closing_of("/", 0);
    return end ? std::optional(*end + 1) : std::nullopt;
  }

  std::string_view rest_;
  Dialect dialect_;
  bool awaits_operand_ = false;
  /// As a length of the rest.
  std::size_t quotes_resume_ = std::string_view::npos;
};

/// A list whose closing bracket is still to come.
struct OpenList {
  Literal list;
  std::string_view key;
  Variable variable;
  bool begins_value = true;

  void add(Literal item) {
    const bool begins_statement = item.begins_line && item.kind == Literal::Kind::word &&
                                  !begins_value && list.items.back().kind != Literal::Kind::sign;
    if (begins_statement) variable = {};
    item.key = key;
    item.variable = variable;
    // C++ declares with `Rows rows{...}` too.
    if (variable.name.empty() && item.kind == Literal::Kind::list && ends_with_declared_name())
      item.variable = {list.items.back().text};
    item.begins_value = std::exchange(begins_value, false);
    list.items.push_back(std::move(item));
  }

  /// Whether the last item is a name that follows its type.
  bool ends_with_declared_name() const {
    if (begins_value) return false;
    const Literal& last = list.items.back();
    return last.kind == Literal::Kind::word && !last.begins_value && !last.begins_line &&
           list.items.end()[-2].kind != Literal::Kind::list;
  }

  /// The last name is the key, as in `levels[2] =` and `int map[4][4] =`.
  void take_key(bool is_colon) {
    std::vector<Literal>& items = list.items;
    std::uint8_t indices = 0;
    for (; !begins_value && items.back().is_list("[") && items.back().items.size() <= 1; ++indices)
      drop_last();
    if (begins_value) {
      // `:=` assigns, and `==` does not.
      variable = {variable.is_field ? variable.name : ""};
      return;
    }
    key = items.back().text;
    if (!is_colon && variable.is_field && !items.back().begins_line) {
      // In `rows: string[] =` the last name is a type.
      variable.is_field = false;
    } else {
      variable = {key.substr(key.rfind('.') + 1), indices, is_colon};
      if (ends_with_declared_name()) variable.depth = 0;
    }
    if (items.back().kind != Literal::Kind::list) drop_last();
    begins_value = true;
  }

  void drop_last() {
    begins_value = list.items.back().begins_value;
    list.items.pop_back();
  }
};

}  // namespace

bool Literal::is_sign(std::initializer_list<std::string_view> signs) const {
  return kind == Kind::sign && is_among(text, signs);
}

bool Literal::is_parentheses() const {
  return is_list("(") && std::ranges::count(items, true, &Literal::begins_value) == 1;
}

std::optional<Dialect> dialect_of(std::string_view path) {
  const std::string_view ending = path.substr(std::min(path.rfind('.'), path.size()));
  if (is_among(ending, {".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx"})) return Dialect::javascript;
  if (is_among(ending, {".java", ".cs", ".c", ".h", ".cpp", ".cc", ".cxx", ".hpp"}))
    return Dialect::c;
  if (is_among(ending, {".py", ".gd", ".rb"})) return Dialect::python;
  return same_word(ending, ".lua") ? std::optional(Dialect::lua) : std::nullopt;
}

Literals read_literals(const Source& source, Dialect dialect) {
  if (source.text.size() > max_pack_bytes)
    throw InputError({source.name}, msg::pack_too_large(max_pack_bytes >> 20), msg::split_pack());
  std::vector<OpenList> open(1);
  const auto close = [&] {
    Literal list = std::move(open.back().list);
    open.pop_back();
    open.back().add(std::move(list));
  };
  Lexer lexer(source.text, dialect);
  while (std::optional<Literal> token = lexer.next()) {
    const std::string_view sign = token->kind == Literal::Kind::sign ? token->text : "";
    if (is_among(sign, {"[", "{", "("})) {
      if (open.size() > max_bracket_depth)
        throw InputError(source.place_of(sign), msg::nested_too_deep(max_bracket_depth), {});
      open.push_back({{.kind = Literal::Kind::list, .text = sign}});
    } else if (is_among(sign, {"]", "}", ")"})) {
      if (open.size() > 1) close();
    } else if (sign == ":" || sign == "=") {
      open.back().take_key(sign == ":");
    } else if (sign == "," || sign == ";") {
      Literal& list = open.back().list;
      // In Lua a semicolon parts a table's values. In JavaScript `[1, , 2]` has a hole.
      const bool is_kept = sign == ";" ? dialect != Dialect::lua || !list.is_list("{")
                                       : dialect == Dialect::javascript && open.back().begins_value;
      if (is_kept) list.items.push_back({.begins_value = true, .text = sign});
      open.back().key = {};
      open.back().variable = {};
      open.back().begins_value = true;
    } else {
      open.back().add(std::move(*token));
    }
  }
  Literals literals;
  if (open.size() > 1) literals.unclosed = open[1].list.text;
  while (open.size() > 1) close();
  literals.root = std::move(open.back().list);
  return literals;
}

}  // namespace fewest::input
