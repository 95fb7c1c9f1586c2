// A cell gives one key and a door asks for one, so the doors that are linked to the same keys or
// buttons share a name with them. A button that is in two different such sets cannot be
// expressed, and is an error.
#include "input/interpret/links.hpp"

#include <charconv>
#include <map>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/interpret/context.hpp"
#include "input/text/lines.hpp"
#include "messages/levels.hpp"
#include "messages/rules.hpp"

namespace fewest::input {
namespace {

Coord anchor_of(const Piece& piece) { return coord_of(piece.object->shape.anchor); }

class LinkFollower {
 public:
  LinkFollower(Context& context, Links& links) : context_(context), links_(links) {
    for (Piece& piece : context.pieces) {
      if (piece.object && !context.rule_of(piece).link.empty()) linked_[piece.object] = &piece;
    }
  }

  void follow() {
    if (linked_.empty()) return;
    for (const Piece& piece : context_.pieces) taken_.insert(lower_case(piece.name.substr(0, 100)));
    for (const Rule& rule : context_.rules) taken_.insert(lower_case(rule.name));
    taken_.emplace(plain_name);
    // In the order of the file, so that the names do not depend on addresses.
    for (Piece& piece : context_.pieces) {
      if (!linked_.contains(piece.object)) continue;
      if (piece.role == Role::teleport) aim(piece);
      if (piece.role == Role::door) lock(piece);
    }
    for (Piece& piece : context_.pieces) {
      if (linked_.contains(piece.object) && opens_doors(piece.role) && piece.name.empty()) {
        piece.name = new_name(piece);
      }
    }
  }

 private:
  const Links::References& references_in(const Piece& piece) {
    return links_.references_in(context_.rule_of(piece).link);
  }

  void aim(Piece& teleport) {
    if (!level_named_in(teleport.thing, context_.rule_of(teleport).link).empty()) return;
    const auto& targets = references_in(teleport).targets;
    const auto own = targets.find(teleport.object);
    if (own != targets.end()) {
      if (own->second.size() == 1 && own->second.front()) {
        teleport.destination = coord_of(*own->second.front());
        return;
      }
      context_.fail(teleport, anchor_of(teleport), msg::refers_to_no_place(),
                    msg::correct_reference());
    }
    // Without a reference of its own, it is only where another one leads.
    teleport.role = Role::ignore;
  }

  std::set<Piece*> openers_of(const Piece& door) {
    std::set<Piece*> openers;
    for (const Object* partner : references_in(door).partners.at(door.object)) {
      const auto other = linked_.find(partner);
      if (other != linked_.end() && opens_doors(other->second->role)) openers.insert(other->second);
    }
    return openers;
  }

  void lock(Piece& door) {
    const std::set<Piece*> openers = openers_of(door);
    if (openers.empty()) {
      context_.diagnostics.warn("doors that nothing opens", [&] {
        return msg::door_never_opens(context_.name_of(door, anchor_of(door)));
      });
      door.name = new_name(door);
      return;
    }
    std::string_view& name = names_[openers];
    if (name.empty()) {
      name = new_name(**openers.begin());
      for (Piece* opener : openers) {
        if (!opener->name.empty()) {
          context_.fail(*opener, anchor_of(*opener), msg::shares_some_doors(),
                        msg::link_to_same_doors());
        }
        opener->name = name;
      }
    }
    door.name = name;
  }

  /// The object's own name, or else its class and its cell: "Button_27_2".
  std::string_view new_name(const Piece& piece) {
    const Thing& thing = piece.object->thing;
    std::string name(thing.name().substr(0, 60));
    if (name.empty() || !taken_.insert(lower_case(name)).second) {
      const std::string_view kind = thing.class_name().substr(0, 60);
      name = format("{}_{}_{}", kind.empty() ? name_of(piece.role) : kind, anchor_of(piece).x,
                    anchor_of(piece).y);
      if (!taken_.insert(lower_case(name)).second) name += format("_{}", ++repeats_);
    }
    return context_.scene.words.emplace_back(std::move(name));
  }

  Context& context_;
  Links& links_;
  std::map<const Object*, Piece*> linked_;
  std::map<std::set<Piece*>, std::string_view> names_;
  std::set<std::string> taken_;
  std::size_t repeats_ = 0;
};

}  // namespace

std::string_view level_named_in(const Thing& thing, std::string_view property) {
  const std::vector<const Property*> values = thing.values_of(property);
  if (values.size() != 1 || values[0]->refers || values[0]->may_refer) return "";
  const std::string_view name = trimmed(values[0]->value);
  const bool is_quoted = name.size() > 1 && name.starts_with('"') && name.ends_with('"');
  return is_quoted ? name.substr(1, name.size() - 2) : name;
}

const Links::References& Links::references_in(const std::string& property) {
  const auto [entry, is_new] = by_property_.try_emplace(property);
  References& references = entry->second;
  if (!is_new) return references;
  for (const Layer& layer : scene_.layers) {
    for (const Object& object : layer.objects) {
      charge_steps(work_, (object.thing.property_count() + 4) * (property.size() + 4));
      for (const Property* value : object.thing.values_of(property)) {
        if (!value->refers && !value->may_refer) continue;
        charge_steps(work_, 500 + value->value.size());
        std::vector<const Object*>& partners = references.partners[&object];
        std::optional<Point>& target = references.targets[&object].emplace_back();
        if (const Object* const other = object_of(scope_of(layer), value->value)) {
          target = other->shape.anchor;
          partners.push_back(other);
          references.partners[other].push_back(&object);
        } else if (scene_.points.contains(value->value)) {
          target = scene_.points.at(value->value);
        }
      }
    }
  }
  return references;
}

const Object* Links::object_of(std::string_view scope, std::string_view id) {
  if (by_id_.empty()) {
    for (const Layer& layer : scene_.layers) {
      for (const Object& object : layer.objects)
        by_id_.emplace(std::pair(scope_of(layer), object.id), &object);
    }
  }
  const auto found = by_id_.find({scope, id});
  return found == by_id_.end() ? nullptr : found->second;
}

void follow_level_name(const Context& context, Piece& teleport, Coord coord) {
  const Rule& rule = context.rule_of(teleport);
  const std::string_view name = level_named_in(teleport.thing, rule.link);
  if (name.empty()) return;
  charge_steps(context.work, context.scene.rooms.size() * (20 + 4 * name.size()));
  const Room* const room = context.scene.room_named(name);
  if (!room) {
    context.diagnostics.warn("unread levels", [&] {
      return msg::leads_to_unread_level(context.name_of(teleport, coord), excerpt(name));
    });
    teleport.role = Role::ignore;
    return;
  }
  teleport.destination_room = room;
  if (!rule.arrival) return;
  const auto number_in = [&](const std::string& property) {
    const std::vector<const Property*> values = teleport.thing.values_of(property);
    const std::string_view text = values.size() == 1 ? values[0]->value : "";
    std::int32_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size())
      context.fail(teleport, coord, msg::has_no_whole_number(excerpt(property)), msg::correct_it());
    return number;
  };
  const auto& [x, y] = *rule.arrival;
  teleport.destination = room->box.first() + Coord{.y = number_in(y), .x = number_in(x)};
  if (!room->box.contains(*teleport.destination))
    context.fail(teleport, coord, msg::leads_outside(excerpt(room->name)), msg::count_in_cells());
}

void follow_links(Context& context, Links& links) { LinkFollower(context, links).follow(); }

}  // namespace fewest::input
