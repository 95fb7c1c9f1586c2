// An XML or JSON file as one kind of tree, in which every value knows its place. The readers of
// the formats are written once against it, and never see the two parsing libraries.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "input/files.hpp"

namespace fewest::input {

/// No coordinate, size or offset is larger, so that sums of them cannot overflow.
inline constexpr std::int64_t max_magnitude = std::int64_t{1} << 31;

class Node;

class Document {
 public:
  static constexpr std::size_t max_depth = 200;
  static constexpr std::size_t max_entries = std::size_t{1} << 25;

  enum class Kind : std::uint8_t { null, scalar, array, object, element };

  /// A value, an element or an attribute. Its descendants follow it directly.
  struct Entry {
    std::string_view name;
    /// Numbers and truth values are text too.
    std::string_view text;
    std::uint32_t offset = 0;
    /// The index after its last descendant.
    std::uint32_t end = 0;
    /// A list of tile numbers is not made into entries: this is 1 + its index in cells_.
    std::uint32_t cells = 0;
    Kind kind = Kind::null;
  };

  /// Throws InputError.
  explicit Document(Source source);
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  Node root();
  const std::string& name() const { return source_.name; }

 private:
  friend class Node;
  friend class XmlLoader;
  friend class JsonLoader;

  void check_count(std::size_t count, std::size_t offset) const;
  void load_xml();
  void load_json();

  void open(Kind kind, std::string_view name, std::string_view text, std::size_t offset);
  void close();
  /// Gives the open entry a list of tile numbers.
  std::vector<std::uint32_t>& open_cells();
  Place place_at(std::size_t offset) const;
  [[noreturn]] void fail(std::size_t offset, Message cause, Message hint) const;

  /// XML is parsed in place, which writes over some of its line ends.
  Source source_;
  std::vector<std::uint32_t> line_starts_{0};
  /// What the views of JSON's entries point into.
  std::string words_;
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> open_entries_;
  std::vector<std::vector<std::uint32_t>> cells_;
};

/// A handle on an entry, or on nothing: a missing member is a Node too, with no text and no
/// children. The readers of values throw InputError at the value's place.
class Node {
 public:
  class Iterator;

  Node() = default;
  Node(Document* document, std::uint32_t index) : document_(document), index_(index) {}

  /// False for what is missing, and for JSON's null.
  explicit operator bool() const { return kind() != Document::Kind::null; }
  bool is_element() const { return kind() == Document::Kind::element; }
  bool is_array() const { return kind() == Document::Kind::array; }
  bool is_object() const { return kind() == Document::Kind::object; }

  std::string_view name() const { return document_ ? entry().name : ""; }
  std::string_view text() const { return document_ ? entry().text : ""; }
  std::int64_t integer(std::int64_t least = -max_magnitude,
                       std::int64_t most = max_magnitude) const;
  std::int64_t integer_or(std::int64_t missing) const { return *this ? integer() : missing; }
  double number() const;
  double number_or(double missing) const { return *this ? number() : missing; }
  bool is_true() const { return text() == "1" || text() == "true"; }

  /// A member, an attribute or a child element. One that is there twice is an error.
  Node operator[](std::string_view member) const;
  Node required(std::string_view member) const;
  /// The items of the JSON array `member`, or the XML children called `element`.
  std::vector<Node> list(std::string_view member, std::string_view element = "") const;
  /// Whether it is a JSON array called "data" or "intGridCsv", or holds XML's <tile gid>s.
  bool has_cells() const { return document_ && entry().cells != 0; }
  /// A copy of those numbers.
  std::vector<std::uint32_t> cells() const;

  Iterator begin() const;
  Iterator end() const;

  const Document& document() const { return *document_; }
  Place place() const;
  [[noreturn]] void fail(Message cause, Message hint) const;
  /// Fails at a position in text().
  [[noreturn]] void fail_at(std::size_t position, Message cause, Message hint) const;

 private:
  const Document::Entry& entry() const { return document_->entries_[index_]; }
  Document::Kind kind() const { return document_ ? entry().kind : Document::Kind::null; }

  Document* document_ = nullptr;
  std::uint32_t index_ = 0;
};

class Node::Iterator {
 public:
  explicit Iterator(Node node) : node_(node) {}
  Node operator*() const { return node_; }
  void operator++() { node_.index_ = node_.entry().end; }
  bool operator==(const Iterator& other) const { return node_.index_ == other.node_.index_; }

 private:
  Node node_;
};

inline Node::Iterator Node::begin() const { return Iterator({document_, index_ + 1}); }
inline Node::Iterator Node::end() const {
  return document_ ? Iterator({document_, entry().end}) : begin();
}

/// "." for a file that is named without one.
std::string folder_of(const Document& document);

/// Owns the documents, which a Scene points into. Each file is read once.
class DocumentCache {
 public:
  explicit DocumentCache(const Files& files) : files_(files) {}

  Node add(Source source) { return documents_.emplace_back(std::move(source)).root(); }

  /// The root of the file that `reference` names, from the folder of the file that it stands in.
  /// `what` is "tileset" or the like. Throws InputError.
  /// `relative` is the path, where the reference does not spell it out.
  Node follow(Node reference, const Message& what, std::string_view relative = {});

  /// The roots of the files with this ending in the nearest folder, beside or above the file of
  /// `node`, that has any. Throws InputError.
  std::vector<Node> nearest(Node node, std::string_view ending);

 private:
  Node root_of(const std::string& path, const Files::Status& file);

  const Files& files_;
  std::deque<Document> documents_;
  std::map<std::string, Node> by_identity_;
  std::uintmax_t bytes_ = 0;
};

}  // namespace fewest::input
