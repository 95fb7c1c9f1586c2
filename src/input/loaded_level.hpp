// A level, with an account of how its file was understood.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "input/scene.hpp"

namespace fewest::input {

/// Counting what matched costs a further pass over the cells.
enum class Counting : std::uint8_t { skip, keep };

/// A tile counts once for each cell, an object once.
struct RuleCount {
  Message origin;
  Message selection;
  std::string role;
  std::uint64_t count = 0;
};

struct UnmatchedCount {
  Message what;
  Message first_place;
  std::uint64_t count = 0;
};

/// A rule, or a name in a list, which may be meant for other levels than this one.
struct Setting {
  /// What is said if no level has any use for it. Its words identify it from level to level.
  Message if_unused;
  bool is_used = false;
};

/// The warnings for the first few settings that no entry has a use for.
std::vector<Warning> unused_settings(const std::vector<Setting>& settings, const Place& place);

/// Runs job(budget). The budget bounds the work that is a product of two sizes, such as rules by
/// objects, which the limit on a file's size does not. Throws InputError if it runs out.
void within_work_limit(const std::string& file, const std::function<void(Budget&)>& job);

/// What some cells need and drop, as it was written.
struct CellTerms {
  Place place;
  std::string needs;
  std::vector<std::string> drops;
  /// The names among them that a property gives, as it may give a door's.
  std::vector<std::string> given_names;
  std::vector<maze::Cell> cells;
};

/// Another fair reading of a level's file. No answer is given unless it leads to the same one.
struct OtherReading {
  maze::Level level;
  /// What to say if it does not: the cause, and the option that settles it.
  InputError refusal;
};

struct LoadedLevel {
  std::string file;
  /// Empty where there is none.
  std::string legend_file;
  maze::Level level;
  std::vector<OtherReading> other_readings;
  /// The findings that the legend accepts.
  std::vector<Allowance> allowed;
  std::vector<Warning> warnings;
  std::vector<Setting> settings;
  /// Whether --strict or the legend makes every warning an error.
  bool is_strict = false;

  /// "a text grid", "a Tiled map, with cells of 16 by 16 pixels".
  Message description;
  /// The fewest moves that its file claims for it.
  std::optional<std::uint32_t> par;
  /// In a pack, the line of each row.
  std::vector<std::size_t> lines;
  /// Of a scene with several rooms: whether a teleport leads from one plane to another, and whether
  /// the rooms are stages, which are not to be played as one level.
  bool joins_planes = false;
  bool has_stages = false;
  bool starts_at_sign = false;
  /// The keys of buttons that hold doors by reference: pressing one opens them all.
  maze::KeySet linked_buttons = 0;
  /// set_keys_and_goal() puts them into the level.
  std::vector<CellTerms> terms;
  /// The first thing that no rule matched, and that is called like a key.
  std::optional<Warning> unmatched_key;
  /// LevelFile::load() makes the other readings of them.
  std::vector<Ambiguity> ambiguities;

  /// What makes the level unfit to be solved, though it can be shown.
  std::vector<InputError> errors;
  /// If it has no start, or too many. That is no fault in a level that is only shown.
  std::optional<InputError> bad_starts;
  /// With Counting::keep.
  std::vector<RuleCount> rules;
  std::vector<UnmatchedCount> unmatched;

  /// The place of a fault of the whole level, with the option that bears on it. It has a line in a
  /// pack.
  Place place(std::string_view option = "") const;
  /// Whether the warning is of something that has another reading, and so may end as a refusal.
  bool is_guess(const Warning& warning) const;
};

/// The refusal of a level that was read, but cannot be solved as it stands. Its warnings go with
/// it, since a rule that matched nothing is the likeliest reason.
struct UnfitLevel : InputError {
  UnfitLevel(const InputError& refusal, std::vector<Warning> given, bool only_strict = false)
      : InputError(refusal), warnings(std::move(given)), is_only_strict(only_strict) {}

  std::vector<Warning> warnings;
  /// Whether nothing is wrong with it but a warning, which --strict forbids.
  bool is_only_strict;
};

/// The refusal of a file that an editor keeps for its own use.
struct NotALevel : InputError {
  using InputError::InputError;
};

/// Adds warnings and errors to a level, and only the first few of each kind. They are passed as
/// functions, so that those which are left out cost nothing to word.
class Diagnostics {
 public:
  static constexpr std::size_t most = 5;

  explicit Diagnostics(LoadedLevel& loaded) : loaded_(loaded) {}

  /// Warnings with one `topic` are of one kind.
  void warn(std::string_view topic, const auto& cause, Hint hint = {}) {
    std::vector<std::size_t>& kept = kept_[topic];
    if (kept.size() == most) {
      ++loaded_.warnings[kept.back()].more;
      return;
    }
    kept.push_back(loaded_.warnings.size());
    loaded_.warnings.push_back({{loaded_.file}, cause(), std::move(hint)});
  }

  /// Warns of the reading that was taken, and records the other.
  void read_two_ways(Ambiguity ambiguity) {
    loaded_.warnings.push_back(ambiguity.warning);
    loaded_.ambiguities.push_back(std::move(ambiguity));
  }

  /// Warns of the reading that was taken of a topic, and records its `others`.
  void read_also(Topic topic, std::initializer_list<std::string_view> others, const auto& cause,
                 const Hint& hint) {
    warn(name_of(topic), cause, hint);
    for (const std::string_view other : others) {
      if (!readings_.emplace(topic, other).second) continue;
      const auto assume_it = [topic, reading = std::string(other)](Scene& scene) {
        scene.assumptions[topic] = reading;
      };
      loaded_.ambiguities.push_back({{{loaded_.file}, cause(), hint}, {}, assume_it});
    }
  }

  void fail(const auto& error) {
    if (loaded_.errors.size() < most) loaded_.errors.push_back(error());
  }

 private:
  LoadedLevel& loaded_;
  /// Indices into LoadedLevel::warnings, by topic.
  std::map<std::string_view, std::vector<std::size_t>> kept_;
  std::set<std::pair<Topic, std::string>> readings_;
};

}  // namespace fewest::input
