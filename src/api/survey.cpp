#include "api/survey.hpp"

#include <algorithm>
#include <new>
#include <set>
#include <utility>

#include "input/detect.hpp"
#include "input/editor_file.hpp"
#include "input/packs/literals.hpp"
#include "messages/packs.hpp"
#include "messages/rules.hpp"
#include "messages/usage.hpp"

namespace fewest::api {
namespace {

using FileKind = input::Files::Kind;

/// Empty for a file or a folder that is to be looked into.
Message reason_to_pass_over(const input::Files::Entry& entry) {
  if (entry.name.starts_with('.')) return msg::is_hidden();
  if (input::is_backup(entry.name)) return msg::is_a_backup();
  if (entry.kind == FileKind::folder_link) return msg::is_a_folder_link();
  return entry.kind == FileKind::other ? msg::not_an_ordinary_file() : Message();
}

input::InputError no_level_in(const std::string& folder) {
  return {{folder}, msg::folder_without_levels(), msg::name_a_level_folder()};
}

/// Whether a file in a folder that fails with this error was meant to be a level.
bool is_broken_level(const input::InputError& error, bool looks_like_a_level) {
  if (dynamic_cast<const input::NotALevel*>(&error) != nullptr) return false;
  const auto* const unfit = dynamic_cast<const input::UnfitLevel*>(&error);
  return looks_like_a_level || (unfit != nullptr && unfit->is_only_strict);
}

}  // namespace

Survey::Survey(const input::Files& files, std::vector<std::string> paths,
               input::LevelOptions options)
    : files_(files), options_(std::move(options)) {
  if (paths.empty()) paths = {"-"};
  for (const std::string& path : paths) {
    if (path == "-" || !files.is_folder(path)) {
      entries_.push_back({.path = path});
      continue;
    }
    add_folder(path, path);
    entries_.push_back({.path = path, .folder = path, .ends_folder = true});
  }
  pass_over_maps_of_worlds();
  options_.is_one_of_many |=
      std::count_if(entries_.begin(), entries_.end(),
                    [](const Entry& entry) { return !entry.ends_folder; }) > 1;
}

void Survey::add_folder(const std::string& path, const std::string& named) {
  try {
    for (const input::Files::Entry& entry : files_.entries_of(path)) {
      const std::string inner = path + (path.ends_with('/') ? "" : "/") + entry.name;
      if (Message reason = reason_to_pass_over(entry); !reason.empty()) {
        entries_.push_back({inner, named, std::move(reason)});
      } else if (entry.kind == FileKind::folder) {
        add_folder(inner, named);
      } else {
        add_file(inner, named);
      }
    }
  } catch (const input::InputError&) {
    entries_.push_back({.path = path, .folder = named, .failure = std::current_exception()});
  }
}

void Survey::add_file(const std::string& path, const std::string& named) {
  // A file that cannot be opened is left to fail as a level.
  const std::optional<input::Source> head = files_.head_of(path);
  if (head && input::is_legend_or_pars(*head)) return;
  Entry& entry = entries_.emplace_back(Entry{path, named});
  entry.looks_like_a_level = !head || input::looks_like_a_level(*head);
  if (!entry.looks_like_a_level && head->text.find('\0') != std::string::npos)
    entry.passed_over = msg::not_text();
  if (entry.looks_like_a_level || !input::dialect_of(path)) return;
  try {
    entry.looks_like_a_level = input::is_included(files_, path, options_);
    if (!entry.looks_like_a_level && input::syntax_of(*head) != input::Syntax::xml)
      entry.passed_over = msg::not_included();
  } catch (const input::InputError& error) {
    entry.passed_over = msg::not_a_level(error.cause());
  }
}

/// A map that is part of a world can seldom be won alone.
void Survey::pass_over_maps_of_worlds() {
  std::set<std::string> maps;
  for (Entry& entry : entries_) {
    const bool is_world = entry.path.ends_with(".world") && !entry.ends_folder;
    if (!is_world || !entry.passed_over.empty() || entry.folder.empty()) continue;
    try {
      for (std::string& map : input::maps_of_world(files_, entry.path)) maps.insert(std::move(map));
    } catch (const input::InputError&) {
      entry.failure = std::current_exception();
    }
  }
  for (Entry& entry : entries_) {
    if (!entry.folder.empty() && !maps.empty() && maps.contains(files_.absolute(entry.path)))
      entry.passed_over = msg::part_of_a_world();
  }
}

bool Survey::has_more() const {
  return std::any_of(entries_.begin() + next_entry_, entries_.end(),
                     [](const Entry& entry) { return !entry.ends_folder; });
}

std::optional<Found> Survey::next() {
  while (next_entry_ < entries_.size()) {
    const Entry& entry = entries_[next_entry_];
    if (entry.ends_folder) {
      ++next_entry_;
      if (last_folder_ == entry.folder) continue;
      return Found{.path = entry.path, .failure = std::make_exception_ptr(no_level_in(entry.path))};
    }
    Found found = read_next(entry);
    if (!file_ || ++next_level_ == file_->size()) {
      file_.reset();
      next_level_ = 0;
      ++next_entry_;
    }
    if (found.passed_over.empty()) last_folder_ = entry.folder;
    return found;
  }
  return std::nullopt;
}

Found Survey::read_next(const Entry& entry) {
  Found found{.path = entry.path,
              .folder = entry.folder,
              .passed_over = entry.passed_over,
              .failure = entry.failure};
  if (!found.passed_over.empty() || found.failure) return found;
  try {
    if (!file_) file_.emplace(files_, entry.path, options_);
    found.name = file_->name_of(next_level_);
    found.own_name = file_->own_name_of(next_level_);
    found.pars_file = file_->pars_file();
    found.is_chosen = file_->is_narrowed();
    found.shares_settings = file_->shares_settings();
    if (file_->has_game_levels()) {
      found.game = file_->game_level(next_level_);
    } else {
      found.maze = file_->load(next_level_);
    }
  } catch (const input::InputError& error) {
    found.failure = std::current_exception();
    const bool is_in_pack = found.name || (file_ && file_->holds_grids());
    if (!entry.folder.empty() && !is_in_pack && !is_broken_level(error, entry.looks_like_a_level))
      found.passed_over = msg::not_a_level(error.cause());
  } catch (const std::bad_alloc&) {
    found.failure = std::current_exception();
  }
  return found;
}

std::vector<std::string> Survey::level_paths() const {
  std::vector<std::string> paths;
  for (const Entry& entry : entries_) {
    if (entry.failure) std::rethrow_exception(entry.failure);
    if (entry.passed_over.empty() && entry.looks_like_a_level && !entry.ends_folder)
      paths.push_back(entry.path);
  }
  if (paths.empty()) throw no_level_in(entries_.back().folder);
  return paths;
}

}  // namespace fewest::api
