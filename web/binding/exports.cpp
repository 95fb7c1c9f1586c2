// The two functions that JavaScript calls: one to hand over an argument, one to run a call.
#include <new>
#include <sstream>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "call.hpp"

/// Defined in imports.js.
extern "C" void fewest_progress(double states, double lower_bound);

namespace fewest::web {
namespace {

/// Half of the WebAssembly's memory: a table that grows leaves holes behind.
constexpr std::uint64_t search_bytes = std::uint64_t{512} << 20;
constexpr double progress_seconds = 0.1;

std::map<std::string, std::string> pending;

std::string result_of(std::string_view name) {
  static const std::map<std::string_view, void (*)(const Arguments&, report::JsonWriter&)> calls{
      {"file_identity", file_identity}, {"files_levels", files_levels},
      {"files_kinds", files_kinds},     {"tile_table", tile_table},
      {"maze_read", maze_read},         {"maze_solve", maze_solve},
      {"maze_waves", maze_waves},       {"maze_check", maze_check},
      {"maze_walk", maze_walk},         {"maze_stuck", maze_stuck},
      {"maze_svg", maze_svg},           {"maze_time", maze_time},
      {"game_solve", game_solve},       {"game_solve_after", game_solve_after},
      {"game_check", game_check},       {"game_play", game_play},
      {"game_svg", game_svg},           {"jugs_solve", jugs_solve}};
  std::ostringstream out;
  out.exceptions(std::ios::badbit);
  report::JsonWriter json(out);
  json.begin_object().key("result");
  calls.at(name)(Arguments(std::exchange(pending, {})), json);
  json.end_object();
  return out.str();
}

std::string refusal_of(const input::InputError& error) {
  std::ostringstream out;
  report::JsonWriter json(out);
  write_remark(json.begin_object().key("refusal"), error.place(), error.cause(), error.hint());
  json.end_object();
  return out.str();
}

std::string reply_to(std::string_view name) {
  constexpr const char* limit = R"({"failure":"limit"})";
  try {
    return result_of(name);
  } catch (const input::InputError& error) {
    return refusal_of(error);
  } catch (const std::bad_alloc&) {
    return limit;
  } catch (const std::length_error&) {
    return limit;
  }
}

}  // namespace

Options Arguments::search_options() const {
  Options options;
  if (!at("seconds").empty()) options.max_seconds = std::stoi(at("seconds"));
  options.max_bytes = search_bytes;
  options.on_progress = [due = progress_seconds](const Progress& progress) mutable {
    if (progress.seconds < due) return true;
    due = progress.seconds + progress_seconds;
    fewest_progress(static_cast<double>(progress.states),
                    static_cast<double>(progress.lower_bound));
    return true;
  };
  return options;
}

/// Room for the `size` bytes of an argument of the next call.
extern "C" char* fewest_argument(const char* name, std::size_t size) {
  return pending[name].assign(size, '\0').data();
}

/// JSON, which lasts until the next call.
extern "C" const char* fewest_call(const char* name) {
  static std::string reply;
  reply = reply_to(name);
  return reply.c_str();
}

}  // namespace fewest::web
