#include "report/outcome.hpp"

#include <array>
#include <ostream>

#include "messages/routes.hpp"

namespace fewest::report {

std::string_view name_of(Outcome outcome) {
  constexpr std::array names{"solved", "unsolvable", "stopped"};
  return names[static_cast<std::size_t>(outcome)];
}

std::string_view name_of(Verdict verdict) {
  constexpr std::array names{"fine", "unknown", "fault"};
  return names[static_cast<std::size_t>(verdict)];
}

Message describe(Stop stop) {
  switch (stop) {
    case Stop::steps:
    case Stop::states: return msg::stopped_by_states();
    case Stop::bytes: return msg::stopped_by_memory();
    case Stop::time: return msg::stopped_by_time();
    case Stop::cancelled: return msg::stopped_by_user();
    case Stop::overflow: return msg::stopped_by_overflow();
    case Stop::cost: return msg::stopped_by_cost();
    case Stop::none: break;
  }
  return msg::not_stopped();
}

Message stopped_sentence(Stop stop, std::uint64_t lower_bound) {
  return stopped_sentence(stop, msg::n_moves(lower_bound));
}

Message stopped_sentence(Stop stop, const Message& lower_bound) {
  return msg::unknown_with_bound(describe(stop), lower_bound);
}

void write_stop(JsonWriter& json, Stop stop, std::uint64_t lower_bound) {
  constexpr std::array names{"none",      "states",   "memory", "time",
                             "interrupt", "overflow", "cost",   "steps"};
  json.field("lower_bound", lower_bound).field("limit", names[static_cast<std::size_t>(stop)]);
}

void write_result(std::ostream& out, const Result& result,
                  const std::optional<search::RouteCount>& count, const Screen& screen) {
  if (result.outcome == Outcome::unsolvable) {
    out << screen.paint(Ink::bad, msg::as_sentence(msg::headline_unsolvable())) << ' '
        << result.words.in(screen.language) << '\n';
  } else if (result.outcome == Outcome::stopped) {
    out << screen.paint(Ink::warning, stopped_sentence(result.stop, result.length));
    if (result.best_length != 0) out << ' ' << msg::as_sentence(result.words).in(screen.language);
    out << '\n';
  } else {
    out << screen.paint(Ink::good, result.words) << '\n';
    if (!count) return;
    out << (count->stop == Stop::none
                ? msg::n_shortest_routes(count->count).in(screen.language)
                : screen.paint(Ink::warning, msg::count_is_unknown(describe(count->stop))))
        << '\n';
  }
}

void write_result_fields(JsonWriter& json, const Result& result,
                         const std::optional<search::RouteCount>& count, std::string_view goal,
                         const std::function<void(std::string_view prefix)>& write_route) {
  // A limit on the count alone stops the whole question.
  const Stop stop = count ? count->stop : result.stop;
  json.field("outcome", name_of(stop == Stop::none ? result.outcome : Outcome::stopped));
  json.field("goal", goal);
  if (result.outcome == Outcome::solved) json.field("length", result.length);
  if (count && stop == Stop::none) json.field("count", count->count);
  if (result.outcome == Outcome::solved) write_route("");
  if (result.outcome == Outcome::unsolvable) json.field("reason", result.words.english());
  if (stop != Stop::none) write_stop(json, stop, result.length);
  if (result.best_length == 0) return;
  json.field("upper_bound", result.best_length);
  write_route("best_");
}

}  // namespace fewest::report
