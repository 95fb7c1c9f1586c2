#include "input/documents/document_cache.hpp"

#include <algorithm>
#include <filesystem>

#include "base/unicode.hpp"
#include "messages/editor_files.hpp"

namespace fewest::input {
namespace {

constexpr std::size_t max_path_bytes = 4096;

std::string path_of(std::string relative, Node reference) {
  std::ranges::replace(relative, '\\', '/');
  return (std::filesystem::path(folder_of(reference.document())) / relative).generic_string();
}

}  // namespace

std::string folder_of(const Document& document) {
  const auto folder = std::filesystem::path(document.name()).parent_path();
  return folder.empty() ? "." : folder.generic_string();
}

Node DocumentCache::follow(std::string_view relative, Node reference, const Message& what) {
  const auto refuse = [&](const MessageId<2>& cause) {
    const std::string written = printable(relative.substr(0, max_path_bytes));
    reference.fail(cause(what, written), msg::put_file_at_path());
  };
  const std::string path = path_of(std::string(relative), reference);
  const auto file = path.size() < max_path_bytes ? files_.find(path) : std::nullopt;
  if (!file) refuse(msg::reference_not_found);
  // A pipe or a device could keep us waiting for ever, and so could the kernel's sizeless files.
  if (!file->is_ordinary) refuse(msg::reference_not_ordinary);
  if (file->size == 0) refuse(msg::reference_empty);
  Node& root = by_identity_[file->identity];
  if (root) return root;

  Source source = files_.read(path);
  bytes_ += source.text.size();
  if (bytes_ > max_file_bytes) {
    reference.fail(msg::references_too_large(), msg::split_level());
  }
  return root = add(std::move(source));
}

std::vector<Node> DocumentCache::nearest(Node node, std::string_view ending) {
  std::vector<Node> roots;
  if (node.document().name() == standard_input_name) return roots;
  for (const std::string& folder : files_.folders_above(node.document().name())) {
    for (const std::string& name : files_.names_in(folder, ending)) {
      const std::string path = path_in(folder, name);
      const auto file = files_.find(path);
      if (!file || !file->is_ordinary || file->size == 0) continue;
      Node& root = by_identity_[file->identity];
      if (!root) root = add(files_.read(path));
      roots.push_back(root);
    }
    if (!roots.empty()) break;
  }
  return roots;
}

}  // namespace fewest::input
