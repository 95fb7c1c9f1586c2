#include "cli/output_file.hpp"

#include <iostream>
#include <pugixml.hpp>
#include <system_error>
#include <utility>

#include "input/files.hpp"
#include "input/input_error.hpp"
#include "messages/usage.hpp"
#include "platform/files.hpp"

namespace fewest::cli {
namespace {

[[noreturn]] void refuse_unwritable(const std::string& path, const std::system_error& error) {
  throw input::InputError({path}, msg::cannot_be_written(error.code().message()),
                          msg::choose_path_or_make_room());
}

}  // namespace

OutputFile::OutputFile(std::string path, Kind kind)
    : path_(std::move(path)), kind_(std::move(kind)) {
  if (!is_standard_output()) refuse_another_kind();
}

void OutputFile::refuse_another_kind() const {
  const auto file = input::disk().find(path_);
  if (!file || !file->is_ordinary || file->size == 0) return;
  if (kind_.is_kind_of(input::disk().read(path_).text)) return;
  throw input::InputError({path_}, msg::would_overwrite_other_kind(kind_.noun),
                          msg::choose_another_output());
}

void OutputFile::save(std::string_view contents) const {
  if (is_standard_output()) {
    std::cout << contents;
    return;
  }
  // The file may have appeared during a long search.
  refuse_another_kind();
  try {
    platform::replace_file(path_, contents);
  } catch (const std::system_error& error) {
    refuse_unwritable(path_, error);
  }
}

bool is_svg(std::string_view text) {
  pugi::xml_document document;
  document.load_buffer(text.data(), text.size(), pugi::parse_fragment, pugi::encoding_utf8);
  const pugi::xml_node root = document.first_child();
  return std::string_view(root.name()) == "svg" && root.next_sibling().empty();
}

bool save_new_file(const std::string& path, std::string_view contents) {
  try {
    return platform::create_file(path, contents);
  } catch (const std::system_error& error) {
    refuse_unwritable(path, error);
  }
}

}  // namespace fewest::cli
