#include "report/json_writer.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ostream>

namespace fewest::report {

JsonWriter& JsonWriter::key(std::string_view name) {
  value(name);
  out_ << ':';
  needs_comma_ = false;
  return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
  const auto is_plain = [](char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
  };
  if (std::all_of(text.begin(), text.end(), is_plain)) {
    literal("\"");
    out_ << text << '"';
    return *this;
  }
  return literal(
      nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

JsonWriter& JsonWriter::literal(std::string_view json) {
  if (needs_comma_) out_ << ',';
  out_ << json;
  needs_comma_ = true;
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  literal({&bracket, 1});
  needs_comma_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  out_ << bracket;
  needs_comma_ = true;
  return *this;
}

}  // namespace fewest::report
