#include "report/outcome.hpp"

#include <array>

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

}  // namespace fewest::report
