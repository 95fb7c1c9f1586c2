// The class and the custom properties of anything in a Tiled file.
#include <algorithm>
#include <bit>
#include <iterator>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/text/lines.hpp"
#include "input/tiled/tiled.hpp"
#include "messages/editor_files.hpp"
#include "messages/legend.hpp"

namespace fewest::input {
namespace {

constexpr std::size_t max_defaults = std::size_t{1} << 22;

/// XML may write a long value as the element's text.
Node value_in(Node declaration) {
  const Node value = declaration["value"];
  return value || !declaration.is_element() ? value : declaration;
}

/// An enum of flags that is stored as a number, with several of them set, is also a list of those.
void add_flags(Metadata& metadata, std::string_view name, Node value, Node type) {
  if (!type["valuesAsFlags"].is_true() || type["storageType"].text() != "int") return;
  auto flags = static_cast<std::uint64_t>(value.integer(0));
  if (std::popcount(flags) < 2) return;
  for (const Node flag : type["values"]) {
    if (flags & 1U) metadata.properties.push_back({name, flag.text()});
    flags >>= 1;
  }
}

}  // namespace

std::string_view class_of(Node owner) {
  const std::string_view type = owner["type"].text();
  return type.empty() ? owner["class"].text() : type;
}

void expect_kind(Node root, std::string_view kind, Node reference) {
  const std::string_view found = root.is_element() ? root.name() : root["type"].text();
  if (found == kind || (found.empty() && !root["layers"])) return;
  reference.fail(msg::wrong_kind_of_file(printable(reference.text()), kind), msg::correct_path());
}

MetadataReader::MetadataReader(Node map, DocumentCache& documents, Scene& scene) : scene_(scene) {
  const std::vector<Node> projects = documents.nearest(map, ".tiled-project");
  for (const Node project : projects) {
    for (const Node type : project.list("propertyTypes")) {
      const auto [known, is_new] = types_.emplace(type["name"].text(), type);
      if (is_new || &known->second.document() == &project.document()) continue;
      scene.warnings.push_back(
          {type.place(),
           msg::type_in_two_projects(excerpt(known->first), known->second.document().name()),
           msg::keep_one_project()});
    }
  }
}

Metadata& MetadataReader::read(Node owner) {
  Metadata& metadata = make();
  add_members(metadata, "", owner);
  return metadata;
}

Metadata& MetadataReader::read_with_defaults(Node owner) {
  Metadata& metadata = read(owner);
  add_defaults(metadata, 0, "", type_named(owner["class"].text()));
  return metadata;
}

const Metadata* MetadataReader::defaults_of(std::string_view class_name) {
  const Node type = type_named(class_name);
  if (!type) return nullptr;
  const Metadata*& known = defaults_[class_name];
  if (known) return known;
  Metadata& metadata = make();
  add_defaults(metadata, 0, "", type);
  return known = &metadata;
}

void MetadataReader::add(Metadata& metadata, std::string_view name, Node value, Node declaration) {
  const std::string_view kind = declaration["type"].text();
  // A map and a project spell this differently.
  const Node type_name =
      declaration["propertytype"] ? declaration["propertytype"] : declaration["propertyType"];
  const Node type = type_named(type_name.text());
  if (kind == "list" || value.is_array()) {
    for (const Node item : value) {
      if (!value.is_element() || item.name() == "item") add(metadata, name, value_in(item), item);
    }
  } else if (kind == "class" || value.is_object()) {
    add_class(metadata, name, value, type);
  } else if (kind == "object") {
    // The object 0 is none, yet it still overrides what is inherited.
    const bool is_set = !is_among(value.text(), {"", "0"});
    metadata.properties.push_back({name, is_set ? value.text() : "", is_set});
  } else {
    const bool is_untyped_member = !declaration && name.find('.') != name.npos;
    metadata.properties.push_back({.name = name,
                                   .value = value.text(),
                                   .may_refer = is_untyped_member && value.text() != "0"});
    add_flags(metadata, name, value, type);
  }
}

void MetadataReader::add_members(Metadata& metadata, std::string_view outer, Node owner) {
  const Node properties = owner["properties"];
  if (properties.is_object()) {  // JSON before Tiled 1.2
    add(metadata, outer, properties);
    return;
  }
  for (const Node property :
       (owner.is_element() ? properties : owner).list("properties", "property")) {
    add(metadata, member_name(outer, trimmed(property["name"].text()), property),
        value_in(property), property);
  }
}

void MetadataReader::add_class(Metadata& metadata, std::string_view name, Node value, Node type) {
  const std::size_t first = metadata.properties.size();
  if (value.is_element()) {
    add_members(metadata, name, value);
  } else {
    std::map<std::string_view, Node> declarations;
    for (const Node member : type["members"]) declarations.emplace(member["name"].text(), member);
    for (const Node member : value) {
      add(metadata, member_name(name, member.name(), member), member, declarations[member.name()]);
    }
  }
  add_defaults(metadata, first, name, type);
}

/// Adds the members of the class `type` that the properties from `first` on do not set.
void MetadataReader::add_defaults(Metadata& metadata, std::size_t first, std::string_view outer,
                                  Node type) {
  if (!type) return;
  std::set<std::string_view> given;
  for (const Property& property : std::span(metadata.properties).subspan(first))
    given.insert(property.name);
  Metadata defaults;
  for (const Node member : type.list("members")) {
    if (++defaults_added_ > max_defaults) {
      member.fail(msg::too_many_defaults(max_defaults), msg::use_fewer_classes());
    }
    // Names grow with each level, which ends a class that holds itself.
    if (member["name"].text().empty()) continue;
    add(defaults, member_name(outer, member["name"].text(), member), member["value"], member);
  }
  std::ranges::copy_if(defaults.properties, std::back_inserter(metadata.properties),
                       [&](const Property& property) { return !given.contains(property.name); });
}

std::string_view MetadataReader::member_name(std::string_view outer, std::string_view inner,
                                             Node member) {
  if (outer.empty()) return inner;
  if (outer.size() + inner.size() >= 200)
    member.fail(msg::property_name_too_long(), msg::shorten_it());
  return scene_.words.emplace_back(format("{}.{}", outer, inner));
}

Node MetadataReader::type_named(std::string_view name) const {
  const auto type = types_.find(name);
  return type == types_.end() ? Node{} : type->second;
}

}  // namespace fewest::input
