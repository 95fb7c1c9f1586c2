#include <algorithm>
#include <pugixml.hpp>

#include "base/strings.hpp"
#include "input/documents/document.hpp"
#include "input/text/lines.hpp"
#include "messages/editor_files.hpp"

namespace fewest::input {

/// Parses the source in place, so every name and value is also its own offset.
class XmlLoader {
 public:
  explicit XmlLoader(Document& document) : document_(document) {}

  void load() {
    std::string& words = document_.source_.text;
    // The library's tree is many times the size of the file, so the values are counted first.
    const auto is_mark = [](char byte) { return byte == '<' || byte == '='; };
    if (words.size() > Document::max_entries)
      document_.check_count(static_cast<std::size_t>(std::ranges::count_if(words, is_mark)), 0);
    pugi::xml_document tree;
    // Line ends are left alone: joining CR and LF would shift the offsets inside a long text.
    const pugi::xml_parse_result parsed = tree.load_buffer_inplace(
        words.data(), words.size(), pugi::parse_cdata | pugi::parse_escapes, pugi::encoding_utf8);
    if (!parsed) {
      document_.fail(static_cast<std::size_t>(parsed.offset),
                     msg::broken_xml(lower_case(parsed.description())), msg::save_again());
    }
    add_element(tree.document_element());
  }

 private:
  using Kind = Document::Kind;

  std::size_t offset_of(const char* word) const {
    return static_cast<std::size_t>(word - document_.source_.text.data());
  }

  void add_element(pugi::xml_node element) {
    const std::string_view name = element.name();
    document_.open(Kind::element, name, element.child_value(), offset_of(element.name()) - 1);
    for (const pugi::xml_attribute attribute : element.attributes()) {
      document_.open(Kind::scalar, attribute.name(), attribute.value(),
                     offset_of(attribute.name()));
      document_.close();
    }
    if ((name == "data" || name == "chunk") && element.child("tile")) {
      add_tiles(element);
    } else {
      for (const pugi::xml_node child : element) {
        if (child.type() == pugi::node_element) add_element(child);
      }
    }
    document_.close();
  }

  void add_tiles(pugi::xml_node data) {
    std::vector<std::uint32_t>& cells = document_.open_cells();
    for (pugi::xml_node tile = data.child("tile"); tile; tile = tile.next_sibling("tile")) {
      const pugi::xml_attribute gid = tile.attribute("gid");
      const auto number = gid ? whole_number(gid.value()) : 0;
      if (!number) {
        document_.fail(offset_of(gid.name()), msg::not_a_tile_number(excerpt(gid.value())),
                       msg::save_again());
      }
      cells.push_back(*number);
    }
  }

  Document& document_;
};

void Document::load_xml() { XmlLoader(*this).load(); }

}  // namespace fewest::input
