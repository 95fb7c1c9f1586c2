// What `stress` found, for a person and in JSON.
#include <algorithm>
#include <array>
#include <cassert>
#include <ostream>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/text/lines.hpp"
#include "judge/hunt.hpp"
#include "messages/stress.hpp"
#include "platform/shell.hpp"
#include "report/json_writer.hpp"

namespace fewest::judge {
namespace {

using report::columns_of;
using report::Ink;

constexpr std::size_t max_lines_shown = 24;
constexpr std::size_t max_bytes_in_a_line = 200;
constexpr std::size_t max_output_in_json = 64 << 10;

std::string_view name_of(Verdict verdict) {
  constexpr std::array names{"passed",       "wrong-answer", "time-limit",
                             "memory-limit", "crash",        "compile-error"};
  return names[static_cast<std::size_t>(verdict)];
}

std::uint64_t megabytes(std::uint64_t bytes) { return (bytes + megabyte - 1) / megabyte; }

Message headline(const Findings& findings) {
  if (findings.verdict() == Verdict::passed) {
    return msg::verdict_passed(findings.passed);
  }
  if (!findings.failure) return msg::verdict_compile_error();
  const Trial& trial = findings.failure->trial;
  const Run& run = trial.run;
  switch (trial.verdict) {
    case Verdict::time_limit: return msg::verdict_time_limit(format("{}", trial.seconds_allowed));
    case Verdict::memory_limit: return msg::verdict_memory_limit(megabytes(findings.limits.bytes));
    case Verdict::crash:
      if (run.ending == Ending::exited) return msg::verdict_exit_code(run.code);
      return msg::verdict_signal(platform::signal_name(run.code),
                                 platform::signal_description(run.code));
    default: return msg::verdict_wrong_answer(trial.fault);
  }
}

std::vector<std::string_view> lines_of(std::string_view text) {
  text = text.substr(0, text.find_last_not_of("\r\n") + 1);
  std::vector<std::string_view> lines;
  while (!text.empty()) lines.push_back(input::take_line(text));
  return lines;
}

struct TextWriter {
  void write_failure() const {
    const Trial& failure = findings.failure->trial;
    write_headline();
    const bool is_unfinished = findings.problem.can_shrink && !findings.failure->is_fully_shrunk;
    write_block(is_unfinished ? msg::title_input_unfinished() : msg::title_input(),
                failure.test.input, screen.rows);
    write_block(
        findings.problem.has_one_right_output ? msg::title_expected() : msg::title_expected_one(),
        failure.test.expected);
    if (failure.verdict == Verdict::wrong_answer || !failure.answer.empty()) {
      write_block(msg::title_got(), failure.answer);
    }
    if (input::trimmed(failure.answer) != input::trimmed(failure.run.output)) {
      write_block(msg::title_whole_output(), failure.run.output);
    }
    if (!failure.run.errors.empty()) write_block(msg::title_errors(), failure.run.errors);
    if (findings.problem.built_in != nullptr && failure.test.cases.size() <= 3) {
      write_witnesses(out, *findings.problem.built_in, failure.test.input, screen);
    }
  }

  void write_conclusion(const CommandLine& again) const {
    if (!findings.failure) write_headline();
    if (findings.verdict() == Verdict::passed) return write_pass();
    if (const auto& error = findings.program.compile_error) {
      write_block(msg::title_compiler(), *error, 2 * max_lines_shown);
    }
    write_paragraph(findings.advice.shared);
    write_paragraph(findings.advice.mistake);
    if (findings.advice.concerns_format && findings.problem.built_in != nullptr) {
      write_paragraph(msg::check_the_format((*findings.problem.built_in->reads)(),
                                            (*findings.problem.built_in->prints)()));
    }
    write_paragraph(sentences(findings.notes));
    if (findings.failure) write_how_to_repeat(findings.failure->trial.test.input, again);
  }

  std::string words(const Message& message) const { return message.in(screen.language); }

  void write_headline() const {
    const bool passed = findings.verdict() == Verdict::passed;
    out << screen.paint(passed ? Ink::good : Ink::bad, headline(findings)) << '\n';
  }

  void write_title(const Message& title) const {
    out << '\n' << screen.paint(Ink::strong, title) << '\n';
  }

  /// The text is indented and made printable. Of a long one, only the two ends are shown.
  void write_block(const Message& title, std::string_view text,
                   std::size_t max_lines = max_lines_shown) const {
    write_title(title);
    const std::vector<std::string_view> lines = lines_of(text);
    if (lines.empty()) out << "  " << words(msg::empty_block()) << '\n';
    for (std::size_t index = 0; index < lines.size(); ++index) {
      if (lines.size() > max_lines && index == max_lines / 2) {
        out << "  " << words(msg::lines_left_out(lines.size() - max_lines)) << '\n';
        index = lines.size() - max_lines / 2;
      }
      const std::string_view line = lines[index];
      out << (line.empty() ? "" : "  ") << printable(line.substr(0, max_bytes_in_a_line))
          << (line.size() > max_bytes_in_a_line ? "...\n" : "\n");
    }
  }

  void write_paragraph(const Message& message) const {
    if (message.empty()) return;
    const std::string text = words(message);
    std::size_t column = 0;
    out << '\n';
    for (const std::string_view word : words_of(text)) {
      if (column > 0) {
        const bool fits = column + 1 + columns_of(word) <= std::min(screen.columns, 96U);
        out << (fits ? ' ' : '\n');
        column = fits ? column + 1 : 0;
      }
      out << word;
      column += columns_of(word);
    }
    out << '\n';
  }

  void write_pass() const {
    write_paragraph(sentences(findings.notes));
    write_paragraph(msg::what_was_tried(
        findings.seed, all_of(findings.passed_kinds),
        format("{:.2f}", std::max(findings.totals.max_seconds, 0.01)),
        format("{}", findings.limits.seconds), megabytes(findings.totals.max_bytes),
        megabytes(findings.limits.bytes)));
    out << words(msg::no_proof()) << '\n';
  }

  void write_how_to_repeat(const std::string& input, const CommandLine& again) const {
    const CommandLine& program = findings.program.by_hand;
    const std::vector<std::string_view> lines = lines_of(input);
    write_title(msg::title_run_again());
    if (!program.empty() && findings.saved) {
      out << "  " << printable(platform::shell_redirect(*findings.saved, program)) << '\n';
    } else if (!program.empty() && input.size() <= max_bytes_in_a_line) {
      out << "  " << printable(platform::shell_pipe({lines.begin(), lines.end()}, program)) << '\n';
    }
    const Message remark =
        findings.saved ? msg::case_saved_as(printable(*findings.saved)) : msg::out_saves_case();
    out << "  " << printable(platform::shell_command(again)) << "  # " << words(remark) << '\n';
  }

  std::ostream& out;
  const Findings& findings;
  const report::Screen& screen;
};

}  // namespace

void write_failure(std::ostream& out, const Findings& findings, const report::Screen& screen) {
  assert(findings.failure);
  TextWriter{out, findings, screen}.write_failure();
}

void write_conclusion(std::ostream& out, const Findings& findings, const CommandLine& again,
                      const report::Screen& screen) {
  TextWriter{out, findings, screen}.write_conclusion(again);
}

void write_json(std::ostream& out, const Findings& findings) {
  report::JsonWriter json(out);
  json.begin_object().field("verdict", name_of(findings.verdict()));
  if (const auto& failure = findings.failure) {
    const Trial& trial = failure->trial;
    const Run& run = trial.run;
    json.field("input", trial.test.input)
        .field("expected", without_end_blanks(trial.test.expected));
    json.field("got", without_end_blanks(trial.answer).substr(0, max_output_in_json));
    if (run.ending == Ending::signalled) json.field("signal", platform::signal_name(run.code));
    if (run.ending == Ending::exited) json.field("exit_code", run.code);
    json.field("stderr", run.errors).field("fully_shrunk", failure->is_fully_shrunk);
    json.field("unshrunk_bytes", failure->unshrunk_bytes);
  }
  const Advice& advice = findings.advice;
  if (!advice.mistake.empty()) json.field("mistake", advice.mistake.english());
  if (!advice.shared.empty()) json.field("pattern", advice.shared.english());
  if (findings.program.compile_error) json.field("stderr", *findings.program.compile_error);
  if (findings.saved) json.field("saved", *findings.saved);
  json.key("notes").begin_array();
  for (const Message& note : findings.notes) json.value(note.english());
  json.end_array();
  json.field("summary", headline(findings).english()).field("problem", findings.problem.name);
  json.field("seed", findings.seed).field("passed", findings.passed);
  json.key("time_limit").literal(format("{}", findings.limits.seconds));
  json.field("memory_limit", findings.limits.bytes).end_object();
  out << '\n';
}

}  // namespace fewest::judge
