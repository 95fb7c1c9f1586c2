#include "api/pars.hpp"

#include <algorithm>
#include <sstream>
#include <tuple>

#include "api/levels.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/text/lines.hpp"
#include "messages/packs.hpp"
#include "messages/routes.hpp"

namespace fewest::api {
namespace {

std::string written_route(const maze::Route& route) {
  std::string letters;
  std::uint8_t walker = 0;
  for (const maze::Move move : route) {
    if (std::exchange(walker, move.walker) != move.walker) letters += format(" @{} ", int{walker});
    letters += maze::letter_of(move.direction);
  }
  return letters;
}

/// JSON's strings are TOML's too.
std::string toml_string(std::string_view text) {
  std::ostringstream out;
  report::JsonWriter(out).value(text);
  return out.str();
}

Message how_route_ends(const Found& found, const input::Par& par) {
  const input::Source moves{"route", par.route};
  try {
    return found.game ? report::describe_end(replay(*found.game, moves))
                      : report::describe_end(found.maze.level, replay(found.maze, moves));
  } catch (const input::InputError& error) {
    return error.cause();
  }
}

/// Empty if nothing has changed.
Message change_from(const input::Par& par, const input::Par& now, const Found& found) {
  if (par.moves == now.moves) return {};
  if (!par.moves) return msg::par_now_solvable(msg::n_moves(*now.moves), now.route);
  const Message was = msg::n_moves(*par.moves);
  if (now.moves && *now.moves < *par.moves)
    return msg::par_short_cut(was, msg::n_moves(*now.moves), now.route);
  const Message change =
      now.moves ? msg::par_too_low(was, msg::n_moves(*now.moves)) : msg::par_now_unsolvable(was);
  return par.route.empty() ? change : msg::par_old_route(change, how_route_ends(found, par));
}

}  // namespace

bool is_pars_file(std::string_view text) {
  try {
    input::read_pars({"", std::string(text)});
    return true;
  } catch (const input::InputError&) {
    return false;
  }
}

Pars::Pars(const input::Files& files, ParOptions options)
    : files_(files), options_(std::move(options)) {
  if (options_.write && files.find(*options_.write).value_or(input::Files::Status{}).size == 0)
    books_[*options_.write];
  if (const std::string path = path_for({}); !path.empty()) book_at(path);
}

Pars::Key Pars::key_of(const Found& found) const {
  return {files_.absolute(found.path),
          found.own_name.empty() ? options_.level.value_or("") : found.own_name};
}

std::string Pars::path_for(const Found& found) const {
  return options_.write.value_or(options_.read.value_or(found.pars_file));
}

Pars::Book& Pars::book_at(const std::string& path) {
  if (books_.contains(path)) return books_[path];
  Book book;
  for (const input::Par& par : input::read_pars(files_.read(path))) {
    const Key key{files_.absolute(input::path_beside(path, par.file)), par.level};
    if (!book.emplace(key, par).second)
      throw input::InputError(par.place, msg::par_given_twice(), msg::keep_one_par());
  }
  return books_[path] = std::move(book);
}

void Pars::meet(const Found& found) {
  const std::lock_guard lock(mutex_);
  met_.insert(key_of(found));
  if (found.is_chosen) met_.emplace(files_.absolute(found.path), "");
  if (const std::string path = path_for(found); !path.empty()) book_at(path);
}

Pars::Comparison Pars::compare(const Found& found, const maze::Solution& win) {
  return compare(found, win.outcome, {.moves = win.length, .route = written_route(win.route)});
}

Pars::Comparison Pars::compare(const Found& found, const game::Solution& win) {
  return compare(found, win.outcome, {.moves = win.length, .route = game::letters_of(win.route)});
}

Pars::Comparison Pars::compare(const Found& found, Outcome outcome, input::Par now) {
  Comparison comparison;
  if (outcome == Outcome::stopped) return comparison;
  if (outcome == Outcome::unsolvable) now.moves.reset();
  if (const auto own = found.game ? found.game->par : found.maze.par)
    comparison.fault = change_from({.moves = *own}, now, found);
  const std::string path = path_for(found);
  if (path.empty()) return comparison;

  const std::lock_guard lock(mutex_);
  Book& book = book_at(path);
  const Key key = key_of(found);
  if (options_.write) {
    std::tie(now.file, now.level) = key;
    now.file = input::path_from(files_.absolute(path), key.first);
    book[key] = std::move(now);
  } else if (!book.contains(key)) {
    comparison.warning = {
        {found.path}, msg::level_without_par(printable(path)), msg::write_pars_again()};
  } else if (Message change = change_from(book[key], now, found); !change.empty()) {
    comparison.fault = std::move(change);
  }
  return comparison;
}

bool Pars::is_missing(const Key& key) const {
  // A file that could not be opened, or was read in part, was met without a level's name.
  if (options_.level || met_.contains(key) || met_.contains({key.first, ""})) return false;
  return !files_.find(key.first) ||
         std::ranges::any_of(options_.paths, [&](const std::string& path) {
           const std::string whole = files_.absolute(path);
           return key.first == whole ||
                  key.first.starts_with(whole.ends_with('/') ? whole : whole + '/');
         });
}

std::vector<input::Warning> Pars::missing_levels() const {
  std::vector<input::Warning> warnings;
  for (const auto& [path, book] : books_) {
    for (const auto& [key, par] : book) {
      if (!is_missing(key)) continue;
      const std::string name = par.level.empty() ? par.file : par.file + ", " + par.level;
      warnings.push_back({par.place, msg::par_without_level(printable(name)),
                          options_.write ? Message() : msg::write_pars_again()});
    }
  }
  return warnings;
}

std::string Pars::written(bool is_run_complete) const {
  std::vector<const input::Par*> pars;
  for (const auto& [key, par] : books_.at(*options_.write)) {
    if (!is_run_complete || !is_missing(key)) pars.push_back(&par);
  }
  // Level 10 comes after level 9.
  const auto order = [](const input::Par* par) {
    return std::tuple(par->file, input::whole_number(par->level), par->level);
  };
  std::sort(pars.begin(), pars.end(),
            [&](auto one, auto other) { return order(one) < order(other); });
  std::string text = "version = 1\n";
  for (const input::Par* par : pars) {
    text += format("\n[[level]]\nfile = {}\n", toml_string(par->file));
    if (!par->level.empty()) text += format("name = {}\n", toml_string(par->level));
    text += format("moves = {}\n", par->moves ? std::to_string(*par->moves) : "\"unsolvable\"");
    if (!par->route.empty()) text += format("route = {}\n", toml_string(par->route));
  }
  return text;
}

}  // namespace fewest::api
