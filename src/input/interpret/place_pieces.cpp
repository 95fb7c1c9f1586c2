// A cell holds a ground, a thing on it, and a crate or a start. Roles that cannot share it are an
// error, but a wall and what is drawn on it are settled by the order of their rules.
#include <set>
#include <span>
#include <tuple>

#include "base/strings.hpp"
#include "input/interpret/context.hpp"
#include "messages/levels.hpp"
#include "messages/rules.hpp"

namespace fewest::input {
namespace {

using maze::Cell;

/// The limit on the cells that need more than a tile to say what they are.
constexpr std::size_t max_rule_cells = std::size_t{1} << 18;

/// Like floor, these are often painted under the walls too.
constexpr bool is_surface(Role role) { return role == Role::ice || role == Role::crumble; }

/// Whether it replaces what is drawn, and so hides it on purpose.
bool replaces(const Rule& rule) { return rule.is_pin() && !rule.is_given(); }

maze::Labels labels_of(const Scene& scene) {
  maze::Labels labels{!scene.text, scene.box.top, scene.box.left};
  labels.from_sokoban = scene.format == Scene::Format::sokoban;
  if (scene.rooms.size() < 2) return labels;
  for (const Room& room : scene.rooms) {
    labels.areas.push_back({std::string(room.name),
                            static_cast<std::uint32_t>(room.box.top - scene.box.top),
                            static_cast<std::uint32_t>(room.box.left - scene.box.left),
                            static_cast<std::uint32_t>(room.box.rows()),
                            static_cast<std::uint32_t>(room.box.columns())});
  }
  return labels;
}

/// Gives each further role of a rule a piece of its own, which claims the same cells.
void add_further_roles(Context& context) {
  std::vector<Claim>& claims = context.claims;
  std::vector<std::uint32_t> first_further;
  for (std::size_t index = 0, count = context.pieces.size(); index < count; ++index) {
    first_further.push_back(static_cast<std::uint32_t>(context.pieces.size()));
    const Piece piece = context.pieces[index];
    for (const NamedRole& further : context.rule_of(piece).further) {
      context.pieces.push_back(
          {piece.rule, further.role, further.name, piece.layer, piece.object, piece.thing});
    }
  }
  for (std::size_t index = 0, count = claims.size(); index < count; ++index) {
    const Claim claim = claims[index];
    const std::size_t roles = context.rule_of(context.pieces[claim.piece]).further.size();
    for (std::uint32_t role = 0; role < roles; ++role)
      claims.push_back({claim.coord, first_further[claim.piece] + role});
  }
}

/// A start or an exit that is given from outside takes the place of the level's own.
void drop_idle_claims(Context& context) {
  std::set<Role> replaced{Role::ignore};
  for (const Piece& piece : context.pieces) {
    if (context.rule_of(piece).is_given()) replaced.insert(piece.role);
  }
  std::erase_if(context.claims, [&](const Claim& claim) {
    const Piece& piece = context.pieces[claim.piece];
    if (context.rule_of(piece).is_given()) return false;
    if (piece.role == Role::start) context.drawn_starts.push_back(claim.coord);
    return replaced.contains(piece.role);
  });
}

/// Makes one lock of each group of touching doors of one of `keys`.
void join_doors(maze::Level& level, maze::KeySet keys) {
  if (keys == 0) return;
  const maze::Grid& grid = level.grid;
  std::vector<bool> seen(grid.size());
  for (Cell first = 0; first < grid.size(); ++first) {
    const maze::Tile tile = grid[first];
    if (!maze::is_door(tile) || !(keys & maze::only(maze::key_of(tile))) || seen[first]) continue;
    std::vector<Cell> lock{first};
    seen[first] = true;
    for (std::size_t done = 0; done < lock.size(); ++done) {
      for (const maze::Direction direction : maze::directions) {
        const Cell next = grid.next_to(lock[done], direction);
        if (grid[next] != tile || seen[next]) continue;
        seen[next] = true;
        lock.push_back(next);
      }
    }
    for (const Cell cell : lock) {
      if (lock.size() > 1) {
        level.wide_doors[cell] = first;
      } else {
        level.wide_doors.erase(cell);
      }
    }
  }
}

class PiecePlacer {
 public:
  explicit PiecePlacer(Context& context)
      : context_(context), first_cells_(context.pieces.size()), keys_(context.pieces.size()) {}

  std::vector<Claim> place_all() {
    level_.labels = labels_of(context_.scene);
    std::vector<Claim>& claims = context_.claims;
    std::erase_if(claims, [&](const Claim& claim) { return lies_under_wall(claim); });
    std::ranges::sort(claims, {}, [&](const Claim& claim) {
      return std::tuple(claim.coord, piece_of(claim).rule, claim.piece);
    });
    const auto is_repeat = [](const Claim& one, const Claim& other) {
      return one.coord == other.coord && one.piece == other.piece;
    };
    claims.erase(std::unique(claims.begin(), claims.end(), is_repeat), claims.end());
    for (auto first = claims.begin(), last = first; first != claims.end(); first = last) {
      while (last != claims.end() && last->coord == first->coord) ++last;
      settle({&*first, static_cast<std::size_t>(last - first)});
    }
    report_left_out();
    report_unpaired_plain();
    join_doors(level_, joined_keys_);
    return std::move(teleports_);
  }

 private:
  const Piece& piece_of(const Claim& claim) const { return context_.pieces[claim.piece]; }
  const Rule& rule_of(const Claim& claim) const { return context_.rule_of(piece_of(claim)); }
  Message name_of(const Claim& claim) const {
    return context_.name_of(piece_of(claim), claim.coord);
  }
  void fail(const Claim& claim, const Message& what, const Hint& hint) const {
    context_.fail(piece_of(claim), claim.coord, what, hint);
  }
  Message say_of(const Claim& claim, const Message& what) const {
    return context_.say_of(piece_of(claim), claim.coord, what);
  }
  void warn(std::string_view topic, const Claim& claim, const MessageId<0>& what) const {
    context_.diagnostics.warn(topic, [&] { return say_of(claim, what()); });
  }

  /// The claims on one cell, by rule.
  void settle(std::span<const Claim> claims) {
    const Claim& winner = claims.front();
    const Rank rank = context_.rank_at(winner.coord);
    if (rank == outside) {
      for (const Claim& claim : claims) leave_outside(claim);
    } else if (is_wall(rank) && !beats_wall(winner, rank)) {
      left_out_.insert(left_out_.end(), claims.begin(), claims.end());
    } else {
      choose_sharers(claims, is_wall(rank));
      // From the bottom up.
      std::ranges::sort(sharers_, {}, [&](const Claim& claim) {
        const Role role = piece_of(claim).role;
        return std::tuple(!is_terrain(role), !is_ground(role), is_occupant(role));
      });
      for (const Claim& claim : sharers_) place(claim);
    }
  }

  void choose_sharers(std::span<const Claim> claims, bool in_wall) {
    sharers_.clear();
    for (const Claim& claim : claims) {
      const Role role = piece_of(claim).role;
      const auto holder = std::ranges::find_if(sharers_, [&](const Claim& other) {
        const Role held = piece_of(other).role;
        const bool hides =
            replaces(rule_of(other)) && !is_occupant(held) && !rule_of(claim).is_pin();
        const bool has_button_in_wall = in_wall && (role == Role::button || held == Role::button) &&
                                        !is_terrain(role) && !is_terrain(held);
        return hides || has_button_in_wall || !can_share(role, held);
      });
      if (holder == sharers_.end()) {
        sharers_.push_back(claim);
      } else if (!replaces(rule_of(*holder))) {
        report_collision(claim, *holder);
      }
    }
  }

  void leave_outside(const Claim& claim) {
    if (piece_of(claim).role == Role::start || rule_of(claim).is_pin()) {
      fail(claim, msg::lies_outside(), msg::move_inside());
    } else {
      left_out_.push_back(claim);
    }
  }

  /// The reading of Topic::overlaps, for a claim that beats a wall only by its earlier rule.
  std::string_view settled_overlaps(const Claim& claim) const {
    return context_.reading_of(Topic::overlaps, {"walls"},
                               [&] { return say_of(claim, msg::wins_over_wall()); });
  }

  bool lies_under_wall(const Claim& claim) const {
    if (!is_surface(piece_of(claim).role) || rule_of(claim).is_pin()) return false;
    const Rank rank = context_.rank_at(claim.coord);
    if (!is_wall(rank) || rank == outside || rank >= unruled) return false;
    return rule_in(rank) < piece_of(claim).rule || settled_overlaps(claim) == "walls";
  }

  /// What has an error is shown all the same.
  bool beats_wall(const Claim& claim, Rank wall) {
    const Rule& rule = rule_of(claim);
    const Role role = piece_of(claim).role;
    if (rule.is_given()) fail(claim, msg::stands_in_wall(), msg::give_another_cell());
    if (rule.is_pin() || role == Role::button || wall >= unruled) return true;

    const bool undecided = rule.is_built_in() && context_.rules[rule_in(wall)].is_built_in();
    const bool wall_first = !undecided && rule_in(wall) < piece_of(claim).rule;
    const std::string_view assumed = context_.scene.assumed(Topic::overlaps);
    if (assumed == "things" || (!wall_first && !takes_one_cell(role))) return true;
    if (role != Role::start && (wall_first || assumed == "walls")) return false;
    if (undecided || wall_first || assumed == "walls") {
      fail(claim, msg::stands_in_wall(), msg::move_or_rule());
    } else {
      settled_overlaps(claim);
    }
    return true;
  }

  void report_collision(const Claim& loser, const Claim& winner) const {
    const Piece& lost = piece_of(loser);
    const Piece& won = piece_of(winner);
    charge_steps(context_.work, lost.name.size());
    const auto terms_of = [&](const Piece& piece) {
      const CellTerms& terms = loaded_.terms[piece.terms.value()];
      return std::tie(terms.needs, terms.drops);
    };
    const bool same_terms =
        lost.terms && won.terms ? terms_of(lost) == terms_of(won) : lost.terms == won.terms;
    const bool alike = lost.role == won.role && same_word(lost.name, won.name) && same_terms;
    if (alike) {
      if (has_identity(lost.role) || lost.role == Role::crate)
        warn("things that are there twice", loser, msg::is_there_twice);
    } else if (lost.rule == won.rule || rule_of(winner).is_built_in() ||
               rule_of(winner).is_given()) {
      fail(loser, msg::shares_cell(name_of(winner)), msg::move_one());
    } else if (context_.scene.assumed(Topic::overlaps).empty()) {
      fail(loser, msg::shares_cell(name_of(winner)), {msg::move_or_assume(), {"overlaps=rules"}});
    }
  }

  /// An object that shows elsewhere has only been drawn generously.
  void report_left_out() const {
    for (const Claim& claim : left_out_) {
      if (first_cells_[claim.piece]) continue;
      const Rank rank = context_.rank_at(claim.coord);
      if (rank == outside) {
        warn("things outside", claim, msg::left_out_outside);
        continue;
      }
      context_.reading_of(Topic::overlaps, {"things"}, [&] {
        const Message origin = context_.rules[rule_in(rank)].origin();
        return say_of(claim, msg::loses_to_wall(origin));
      });
    }
  }

  maze::KeyId key_of(const Claim& claim) {
    std::optional<maze::KeyId>& key = keys_[claim.piece];
    if (key) return *key;
    const std::string_view name = piece_of(claim).name_or_plain();
    charge_steps(context_.work, name.size() * level_.keys.size());
    key = add_key(level_, name);
    if (!key) {
      fail(claim, msg::past_key_limit(maze::max_keys), msg::use_fewer_keys());
      key = maze::max_keys - 1;
    }
    return *key;
  }

  void place(const Claim& claim) {
    const Piece& piece = piece_of(claim);
    const Rule& rule = rule_of(claim);
    const Cell cell = context_.cell_of(claim.coord);
    const maze::KeyId key = has_key(piece.role) ? key_of(claim) : 0;
    maze::Tile& tile = level_.grid[cell];
    if (!is_occupant(piece.role) || tile == maze::Tile::wall) {
      if (is_ground(role_of(tile))) level_.grounds[cell] = tile;
      tile = tile_for(piece.role, key, tile == maze::Tile::wall);
    }
    if (piece.role == Role::crate) level_.crates.push_back(cell);
    if (is_device(piece.role)) level_.device_keys[cell] = key;
    if (piece.terms) loaded_.terms[*piece.terms].cells.push_back(cell);
    rule_cells_ += piece.role == Role::crate || is_device(piece.role) || piece.terms;
    if (rule_cells_ > max_rule_cells)
      throw InputError({loaded_.file}, msg::too_many_rule_cells(max_rule_cells), {});
    if (piece.role == Role::start) level_.starts.push_back(cell);
    if (piece.role == Role::teleport) teleports_.push_back(claim);
    if (piece.role == Role::button && !rule.link.empty()) loaded_.linked_buttons |= maze::only(key);
    if (rule.join && piece.role == Role::door) joined_keys_ |= maze::only(key);
    if (has_key(piece.role) && piece.name.empty()) {
      auto& plain = opens_doors(piece.role) ? plain_key_ : plain_door_;
      if (!plain) plain = claim;
    }
    if (piece.object) add_to_object(piece, first_cells_[claim.piece], cell);
  }

  void add_to_object(const Piece& piece, std::optional<Cell>& first, Cell cell) {
    if (!first) {
      first = cell;
      const std::string_view name = piece.object->thing.name().substr(0, 200);
      const bool says_more = !is_among(name, {"", input::name_of(piece.role), piece.name});
      if (says_more) level_.labels.names[cell] = name;
    } else if (piece.role == Role::door) {
      charge_steps(context_.work, 500);
      level_.wide_doors[*first] = *first;
      level_.wide_doors[cell] = *first;
    }
  }

  void report_unpaired_plain() const {
    if (plain_key_.has_value() == plain_door_.has_value() || level_.keys.size() < 2) return;
    warn("keys without a name", plain_key_ ? *plain_key_ : *plain_door_,
         plain_key_ ? msg::plain_key_alone : msg::plain_door_alone);
  }

  Context& context_;
  LoadedLevel& loaded_ = context_.loaded;
  maze::Level& level_ = loaded_.level;
  /// By piece; a first cell only for objects.
  std::vector<std::optional<Cell>> first_cells_;
  std::vector<std::optional<maze::KeyId>> keys_;
  /// The claims that share the cell that is being settled.
  std::vector<Claim> sharers_;
  std::vector<Claim> left_out_;
  std::vector<Claim> teleports_;
  std::optional<Claim> plain_key_, plain_door_;
  maze::KeySet joined_keys_ = 0;
  std::size_t rule_cells_ = 0;
};

}  // namespace

std::vector<Claim> place_pieces(Context& context) {
  add_further_roles(context);
  drop_idle_claims(context);
  return PiecePlacer(context).place_all();
}

}  // namespace fewest::input
