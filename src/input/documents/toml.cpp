#include "input/documents/toml.hpp"

// toml++ asserts things about its input that a broken file makes false, and with NDEBUG it
// lets the compiler assume them. Its own checks follow, so the assertions are switched off.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES 16
#include <toml++/toml.h>

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "messages/legend.hpp"

namespace fewest::input {
namespace {

constexpr std::size_t max_dots_in_line = 200;

// The behaviour of toml++ 3.3 and 3.4 is undefined when it asks whether a letter such as U+00E9 is
// a blank. It answers rightly for all above U+FEFF, so such letters cross the parser in plane 10,
// where Unicode has no characters. Lines and columns stay as they were.
constexpr char32_t plane_10 = 0xA0000;

/// Blanks and the two line separators are safe, and must keep their meaning.
bool troubles_parser(char32_t character) {
  return character > 0xA0 && character < 0xFEFF && !is_blank(character) && character != 0x2028 &&
         character != 0x2029;
}

/// Moves each such letter from the plane that starts at `from` to the one that starts at `to`.
std::string with_letters_moved(std::string_view text, char32_t from, char32_t to) {
  std::string moved;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t first = offset;
    const char32_t letter = next_character(text, offset) - from;
    if (troubles_parser(letter)) {
      moved += to_utf8(to + letter);
    } else {
      moved += text.substr(first, offset - first);
    }
  }
  return moved;
}

std::string for_parser(std::string_view text) { return with_letters_moved(text, 0, plane_10); }
std::string from_parser(std::string_view text) { return with_letters_moved(text, plane_10, 0); }

/// Each dot in a key is a table inside a table, which toml++ follows by recursion.
void check_dots(const Source& source) {
  std::size_t dots = 0;
  for (std::size_t at = 0; at < source.text.size(); ++at) {
    dots = source.text[at] == '\n' ? 0 : dots + std::size_t{source.text[at] == '.'};
    if (dots <= max_dots_in_line) continue;
    throw InputError(place_at(source.name, source.text, at), msg::too_many_dots(max_dots_in_line),
                     msg::split_it());
  }
}

TomlValue value_of(const toml::node& node, const std::string& file) {
  using Kind = TomlValue::Kind;
  const auto place_of = [&](const auto& part) {
    return Place{file, part.source().begin.line, part.source().begin.column};
  };
  const auto scalar = [&](Kind kind, std::string text) {
    return TomlValue{.kind = kind, .place = place_of(node), .text = std::move(text)};
  };
  if (const auto* const text = node.as_string()) return scalar(Kind::string, from_parser(**text));
  if (const auto* const whole = node.as_integer())
    return scalar(Kind::integer, format("{}", **whole));
  if (const auto* const real = node.as_floating_point())
    return scalar(Kind::fraction, format("{}", **real));
  if (const auto* const truth = node.as_boolean())
    return scalar(Kind::truth, format("{}", **truth));
  TomlValue value{Kind::time, place_of(node)};
  if (const toml::array* const list = node.as_array()) {
    value.kind = Kind::list;
    for (const toml::node& item : *list) value.parts.push_back(value_of(item, file));
  } else if (const toml::table* const table = node.as_table()) {
    value.kind = Kind::table;
    for (const auto& [key, field] : *table) {
      value.parts.push_back(value_of(field, file));
      value.parts.back().key = from_parser(key.str());
      value.parts.back().key_place = place_of(key);
    }
  }
  return value;
}

toml::table parse_toml(const Source& source) {
  check_dots(source);
  try {
    return toml::parse(for_parser(source.text));
  } catch (const toml::parse_error& error) {
    std::string cause = from_parser(error.description());
    if (!cause.empty()) cause[0] = lower_case(cause[0]);
    throw InputError({source.name, error.source().begin.line, error.source().begin.column},
                     msg::broken_toml(printable(cause)), "");
  }
}

}  // namespace

const TomlValue* TomlValue::find(std::string_view field) const {
  const auto found = std::ranges::find(parts, field, &TomlValue::key);
  return found == parts.end() ? nullptr : &*found;
}

std::span<const TomlValue> TomlValue::items() const {
  return kind == Kind::list ? std::span<const TomlValue>(parts) : std::span(this, 1);
}

std::span<const TomlValue> TomlValue::tables(std::string_view form) const {
  for (const TomlValue& item : items()) {
    if (item.kind != Kind::table) item.fail(msg::not_a_table(), msg::write_form(form));
  }
  return items();
}

const std::string& TomlValue::word() const {
  if (kind >= Kind::time) fail(msg::not_a_word(), msg::write_one_value());
  return text;
}

std::vector<std::string> TomlValue::words() const {
  std::vector<std::string> all;
  for (const TomlValue& item : items()) all.push_back(item.word());
  return all;
}

bool TomlValue::truth() const {
  if (kind != Kind::truth) fail(msg::not_a_truth_value(), msg::write_without_quotes());
  return text == "true";
}

void TomlValue::fail(Message cause, Message hint) const {
  throw InputError(place, std::move(cause), std::move(hint));
}

void TomlValue::refuse_field(std::vector<Message> choices) const {
  throw InputError(key_place, msg::unknown_field(excerpt(key)),
                   msg::fields_here(one_of(std::move(choices))));
}

TomlValue read_toml(const Source& source) {
  TomlValue top = value_of(parse_toml(source), source.name);
  const TomlValue* const version = top.find("version");
  if (!version) throw InputError({source.name, 1, 1}, msg::no_version(), msg::begin_with_version());
  if (version->kind != TomlValue::Kind::integer || version->text != "1")
    version->fail(msg::unknown_version(), msg::write_version_one());
  return top;
}

}  // namespace fewest::input
