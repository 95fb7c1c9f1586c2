// A level's file and the files that it refers to.
#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "input/documents/document.hpp"

namespace fewest::input {

/// "." for a file that is named without one.
std::string folder_of(const Document& document);

/// Owns the documents, which a Scene points into. Each file is read once.
class DocumentCache {
 public:
  explicit DocumentCache(const Files& files) : files_(files) {}

  Node add(Source source) { return documents_.emplace_back(std::move(source)).root(); }

  /// The root of the file that `reference` names, from the folder of the file that it stands in.
  /// `what` is "tileset" or the like. Throws InputError.
  Node follow(Node reference, const Message& what) {
    return follow(reference.text(), reference, what);
  }
  /// The same for a path that `reference` stands for, and does not spell out.
  Node follow(std::string_view relative, Node reference, const Message& what);

  /// The roots of the files with this ending in the nearest folder, beside or above the file of
  /// `node`, that has any. Throws InputError.
  std::vector<Node> nearest(Node node, std::string_view ending);

  const Files& files() const { return files_; }

 private:
  const Files& files_;
  std::deque<Document> documents_;
  std::map<std::string, Node> by_identity_;
  std::size_t bytes_ = 0;
};

}  // namespace fewest::input
