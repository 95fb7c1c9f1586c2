#include "input/legend/role.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/text/lines.hpp"
#include "messages/common.hpp"
#include "messages/legend.hpp"
#include "messages/packs.hpp"

namespace fewest::input {
namespace {

std::vector<Role> all_roles() {
  std::vector<Role> roles;
  roles.reserve(maze::tile_kinds.size());
  for (const maze::TileKind& kind : maze::tile_kinds) roles.push_back(role_of(kind.tile));
  roles.insert(roles.begin() + 2, Role::start);
  roles.insert(roles.end(), {Role::crate, Role::ignore});
  return roles;
}

}  // namespace

std::optional<maze::KeyId> find_key(const maze::Level& level, std::string_view name) {
  for (maze::KeyId key = 0; key < static_cast<maze::KeyId>(level.keys.size()); ++key) {
    if (same_word(level.keys[key].name, name)) return key;
  }
  return std::nullopt;
}

std::optional<maze::KeyId> add_key(maze::Level& level, std::string_view name) {
  if (!find_key(level, name) && level.keys.size() < maze::max_keys)
    level.keys.push_back({std::string(name)});
  return find_key(level, name);
}

std::string_view name_of(Role role) {
  if (is_tile(role)) return kind_of(tile_for(role)).role;
  if (role == Role::crate) return maze::crate_kind.role;
  if (role == Role::object) return "object";
  return role == Role::start ? "start" : "ignore";
}

Message noun_for(Role role) {
  if (is_tile(role)) return noun_of(tile_for(role));
  if (role == Role::crate) return {maze::crate_kind.noun, {}};
  return role == Role::start ? msg::a_start() : Message(name_of(role));
}

Message every_role() {
  std::vector<Message> names;
  for (const Role role : all_roles()) names.emplace_back(name_of(role));
  return one_of(std::move(names));
}

std::string NamedRole::written() const {
  return format("{}{}{}", name_of(role), name.empty() ? "" : ":", name);
}

NamedRole parse_role(std::string_view written, const Place& where) {
  const std::size_t colon = written.find(':');
  const std::string_view kind = trimmed(written.substr(0, colon));
  if (same_word(kind, name_of(Role::object)) && colon != written.npos)
    return {Role::object, std::string(trimmed(written.substr(colon + 1)))};
  static const std::vector<Role> roles = all_roles();
  const auto found = std::find_if(roles.begin(), roles.end(),
                                  [&](Role role) { return same_word(name_of(role), kind); });
  if (found == roles.end()) {
    throw InputError(where, msg::no_such_role(excerpt(kind)),
                     msg::or_own_rules(msg::choose(every_role())));
  }
  const Role role = *found;
  if (colon == written.npos) return {role};
  const std::string_view name = trimmed(written.substr(colon + 1));
  if (role == Role::needs) return {role, std::string(name)};
  if (name.empty() || !has_identity(role) || name.find_first_of("{}") != name.npos) {
    throw InputError(where, msg::role_takes_no_name(excerpt(written)), msg::roles_with_names());
  }
  return {role, std::string(name)};
}

}  // namespace fewest::input
