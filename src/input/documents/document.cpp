#include "input/documents/document.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <filesystem>
#include <utility>

#include "input/detect.hpp"
#include "input/text/lines.hpp"
#include "messages/editor_files.hpp"

namespace fewest::input {

Document::Document(Source source) : source_(std::move(source)) {
  const std::string_view text = source_.text;
  for (std::size_t end = text.find('\n'); end != text.npos; end = text.find('\n', end + 1)) {
    check_count(line_starts_.size(), end);
    line_starts_.push_back(static_cast<std::uint32_t>(end + 1));
  }
  switch (syntax_of(source_)) {
    case Syntax::sokoban:
    case Syntax::xml: load_xml(); break;
    case Syntax::json: load_json(); break;
    case Syntax::game:
    case Syntax::grid: fail(0, msg::neither_xml_nor_json(), msg::save_again());
  }
}

Place Document::place_at(std::size_t offset) const {
  offset = std::min(offset, source_.text.size());
  const auto line = std::ranges::upper_bound(line_starts_, offset) - 1;
  Place place =
      input::place_at(source_.name, std::string_view(source_.text).substr(*line), offset - *line);
  place.line += static_cast<std::size_t>(line - line_starts_.begin());
  return place;
}

void Document::check_count(std::size_t count, std::size_t offset) const {
  if (count < max_entries) return;
  fail(offset, msg::too_many_values(max_entries), msg::save_layers_packed());
}

Node Document::root() { return {this, 0}; }

void Document::open(Kind kind, std::string_view name, std::string_view text, std::size_t offset) {
  if (open_entries_.size() >= max_depth) {
    fail(offset, msg::nested_too_deep(max_depth), msg::use_fewer_groups());
  }
  check_count(entries_.size(), offset);
  open_entries_.push_back(static_cast<std::uint32_t>(entries_.size()));
  entries_.push_back({name, text, static_cast<std::uint32_t>(offset), 0, 0, kind});
}

void Document::close() {
  assert(!open_entries_.empty());
  entries_[open_entries_.back()].end = static_cast<std::uint32_t>(entries_.size());
  open_entries_.pop_back();
}

std::vector<std::uint32_t>& Document::open_cells() {
  entries_[open_entries_.back()].cells = static_cast<std::uint32_t>(cells_.size() + 1);
  return cells_.emplace_back();
}

void Document::fail(std::size_t offset, Message cause, Message hint) const {
  throw InputError(place_at(offset), std::move(cause), std::move(hint));
}

double Node::number() const {
  const std::string_view digits = trimmed(text());
  double value = 0;
  const auto [stop, error] =
      fast_float::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc{} || stop != digits.data() + digits.size() || std::isnan(value)) {
    fail(msg::value_not_number(excerpt(name()), excerpt(text())), msg::save_again());
  }
  if (std::abs(value) > 2.0 * max_magnitude) {
    fail(msg::value_too_large(excerpt(name()), excerpt(text())), msg::save_again());
  }
  return value;
}

std::int64_t Node::integer(std::int64_t least, std::int64_t most) const {
  const double value = number();
  const auto whole = static_cast<std::int64_t>(value);
  if (static_cast<double>(whole) != value || whole < least || whole > most) {
    fail(msg::value_out_of_range(excerpt(name()), excerpt(text()), least, most), msg::save_again());
  }
  return whole;
}

Node Node::operator[](std::string_view member) const {
  Node found;
  for (const Node child : *this) {
    if (child.name() != member) continue;
    if (found.document_) child.fail(msg::member_twice(member), msg::remove_one());
    found = child;
  }
  return found;
}

Node Node::required(std::string_view member) const {
  const Node found = (*this)[member];
  if (!found) fail(msg::member_missing(member), msg::save_again());
  return found;
}

std::vector<Node> Node::list(std::string_view member, std::string_view element) const {
  std::vector<Node> items;
  if (is_element()) {
    for (const Node child : *this) {
      if (child.is_element() && child.name() == element) items.push_back(child);
    }
    return items;
  }
  const Node array = (*this)[member];
  if (array && !array.is_array()) array.fail(msg::member_not_list(member), msg::save_again());
  for (const Node item : array) {
    if (!item.is_object()) item.fail(msg::not_an_item(member), msg::save_again());
    items.push_back(item);
  }
  return items;
}

std::vector<std::uint32_t> Node::cells() const {
  if (is_array() && begin() != end()) {
    const Node stray = *begin();
    stray.fail(msg::not_a_tile_number(excerpt(stray.text())), msg::write_whole_numbers());
  }
  if (!has_cells()) return {};
  return document_->cells_[entry().cells - 1];
}

Place Node::place() const {
  assert(document_);
  // JSON's entries only know where the value before them ended.
  const std::string_view source = document_->source_.text;
  const std::size_t offset = source.find_first_not_of(" \t\r\n,:]}", entry().offset);
  return document_->place_at(offset);
}

void Node::fail(Message cause, Message hint) const {
  throw InputError(place(), std::move(cause), std::move(hint));
}

void Node::fail_at(std::size_t position, Message cause, Message hint) const {
  if (!is_element() || text().empty()) fail(std::move(cause), std::move(hint));
  const auto start = static_cast<std::size_t>(text().data() - document_->source_.text.data());
  document_->fail(start + position, std::move(cause), std::move(hint));
}

std::string folder_of(const Document& document) {
  const auto folder = std::filesystem::path(document.name()).parent_path();
  return folder.empty() ? "." : folder.generic_string();
}

Node DocumentCache::root_of(const std::string& path, const Files::Status& file) {
  Node& root = by_identity_[file.identity];
  return root ? root : root = add(files_.read(path));
}

Node DocumentCache::follow(Node reference, const Message& what, std::string_view relative) {
  constexpr std::size_t max_path_bytes = 4096;
  std::string path(relative.empty() ? reference.text() : relative);
  const std::string written = printable(path.substr(0, max_path_bytes));
  const auto refuse = [&](const MessageId<2>& cause) {
    reference.fail(cause(what, written), msg::put_file_at_path());
  };
  std::ranges::replace(path, '\\', '/');
  path = (std::filesystem::path(folder_of(reference.document())) / path).generic_string();
  const auto file = path.size() < max_path_bytes ? files_.find(path) : std::nullopt;
  if (!file) refuse(msg::reference_not_found);
  // A pipe or a device could keep us waiting for ever, and so could the kernel's sizeless files.
  if (!file->is_ordinary) refuse(msg::reference_not_ordinary);
  if (file->size == 0) refuse(msg::reference_empty);
  if (!by_identity_.contains(file->identity)) bytes_ += file->size;
  if (bytes_ > max_file_bytes) reference.fail(msg::references_too_large(), msg::split_level());
  return root_of(path, *file);
}

std::vector<Node> DocumentCache::nearest(Node node, std::string_view ending) {
  std::vector<Node> roots;
  if (node.document().name() == standard_input_name) return roots;
  for (const std::string& folder : files_.folders_above(node.document().name())) {
    for (const std::string& name : files_.names_in(folder, ending)) {
      const std::string path = path_in(folder, name);
      const auto file = files_.find(path);
      if (file && file->is_ordinary && file->size != 0) roots.push_back(root_of(path, *file));
    }
    if (!roots.empty()) break;
  }
  return roots;
}

}  // namespace fewest::input
