// What all reports share: how a search ended, for a person and as JSON.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string_view>
#include <utility>

#include "report/json_writer.hpp"
#include "report/screen.hpp"
#include "search/questions.hpp"

namespace fewest::report {

std::string_view name_of(Outcome outcome);
std::string_view name_of(Verdict verdict);

/// "the time limit was reached; raise --max-seconds".
Message describe(Stop stop);

/// "Unknown: ...", with a lower bound in moves, or in words such as "3 poured units".
Message stopped_sentence(Stop stop, std::uint64_t lower_bound);
Message stopped_sentence(Stop stop, const Message& lower_bound);

/// The fields "lower_bound" and "limit".
void write_stop(JsonWriter& json, Stop stop, std::uint64_t lower_bound);

/// The search for the fewest moves through a maze or a game's level.
struct Result {
  Result(const auto& solution, Message said)
      : outcome(solution.outcome),
        stop(solution.stop),
        length(solution.length),
        best_length(solution.best_route.size()),
        words(std::move(said)) {}

  Outcome outcome;
  Stop stop;
  std::uint64_t length;
  /// Of the best win of a search that was stopped. 0 if it knows none.
  std::uint64_t best_length;
  /// They tell of the shortest win, of why there is none, or of the best win at a limit.
  Message words;
};

/// The lines that stand above the route.
void write_result(std::ostream& out, const Result& result,
                  const std::optional<search::RouteCount>& count, const Screen& screen);

/// The fields of an open object. `write_route(prefix)` adds those of the best win, if one is known.
void write_result_fields(JsonWriter& json, const Result& result,
                         const std::optional<search::RouteCount>& count, std::string_view goal,
                         const std::function<void(std::string_view prefix)>& write_route);

}  // namespace fewest::report
