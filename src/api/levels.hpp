// What can be asked of a maze, and of a game's level. The command and the page both ask here, so
// they cannot disagree. Each function throws InputError: for a game's level that is refused, at the
// line of the rule that is the cause.
//
// Where a file has other fair readings, each question is put to all of them. If one leads to
// another answer, or meets a limit, its refusal is thrown: an answer never rests on a guess.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "input/level_file.hpp"
#include "maze/check/answer.hpp"
#include "report/check_report.hpp"
#include "report/game_report.hpp"
#include "report/replay_report.hpp"

namespace fewest::api {

/// A game's answer has its inputs even with `length`, but no scenery to draw them with.
enum class Detail : std::uint8_t { length, route, route_and_count };

/// The fewest moves.
maze::Answer solve(const input::LoadedLevel& loaded, const Options& options, Detail detail);
report::GameAnswer solve(const input::GameLevel& level, const Options& options, Detail detail);

/// --allow and --deny, as the user wrote them.
struct FindingOptions {
  std::vector<std::string> allow, deny;
};

/// `allowed` is a legend's.
search::Policy policy_of(const FindingOptions& options,
                         const std::vector<input::Allowance>& allowed = {});

/// What the findings add up to.
struct Judgement {
  Verdict verdict = Verdict::unknown;
  /// The names of the findings that are faults, each once.
  std::vector<std::string> faults;
  /// One that no finding needs is mistyped, or has outlived its finding.
  std::vector<input::Setting> allowances;
};

struct Checked : report::MazeCheck, Judgement {};
struct CheckedGame : report::GameCheck, Judgement {};

/// All that a designer asks.
Checked check(const input::LoadedLevel& loaded, const FindingOptions& findings,
              const Options& options, search::CheckOptions effort = {});
CheckedGame check(const input::GameLevel& level, const FindingOptions& findings,
                  const Options& options, const search::CheckOptions& effort = {});

/// Plays written moves by all the rules, up to a win. For play by hand, `play.board` is where they
/// lead, and `play.board_at` gives the boards on the way.
report::MazeReplay replay(const input::LoadedLevel& loaded, const input::Source& moves);
report::GameReplay replay(const input::GameLevel& level, const input::Source& moves);

/// The fewest moves that are left after the written ones. Its first is the next best move, and if
/// it is unsolvable, the player is stuck.
search::Solution<game::Input> solve_after(const input::GameLevel& level, const input::Source& moves,
                                          const Options& options);

/// Which rules and objects bear on the win.
game::Relevance inspect(const input::GameLevel& level);

}  // namespace fewest::api
