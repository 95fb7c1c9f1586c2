#include "report/check_writer.hpp"

#include <array>
#include <ostream>
#include <sstream>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "messages/common.hpp"
#include "messages/reports.hpp"
#include "messages/routes.hpp"

namespace fewest::report {

Message Overview::describe_win() const {
  if (win.outcome == Outcome::solved) return win.words;
  if (win.outcome == Outcome::unsolvable) return msg::cannot_be_won();
  Message bound =
      win.length == 0 ? msg::win_is_unknown() : msg::win_takes_at_least(msg::n_moves(win.length));
  return win.best_length == 0 ? bound : msg::then_item(bound, win.words);
}

Message Overview::summary() const {
  Message words = describe_win();
  if (win.outcome == Outcome::unsolvable) return words;
  if (trap_length == 0)
    return questions.is_answered(search::Question::soft_lock) ? msg::and_cannot_get_stuck(words)
                                                              : words;
  words = msg::but_can_get_stuck(words, msg::n_moves(trap_length));
  return is_trap_shortest ? words : msg::perhaps_not_shortest(words);
}

Message Overview::name_of(search::Question question) const {
  if (question == search::Question::soft_lock && has_unproved_trap)
    return msg::question_shortest_soft_lock();
  constexpr std::array names{
      &msg::question_win,   &msg::question_soft_lock, &msg::question_reach, &msg::question_keys,
      &msg::question_doors, &msg::question_unmatched, &msg::question_rules};
  return (*names[static_cast<std::size_t>(question)])();
}

Message severity_name(Severity severity) {
  constexpr std::array names{&msg::severity_fault, &msg::severity_note, &msg::severity_allowed};
  return (*names[static_cast<std::size_t>(severity)])();
}

void CheckWriter::write_heading(std::string_view title, const Overview& overview) const {
  constexpr std::array inks{Ink::good, Ink::warning, Ink::bad};
  out_ << screen_.paint(Ink::strong, printable(title)) << ": "
       << screen_.paint(inks[static_cast<std::size_t>(overview.verdict)], overview.summary())
       << '\n';
}

void CheckWriter::write_open_questions(const Overview& overview) const {
  for (const auto& [question, stop] : overview.questions.unknown)
    write_labelled(Ink::warning, msg::label_unknown(),
                   msg::at_place(overview.name_of(question), describe(stop)));
  if (overview.win.outcome == Outcome::unsolvable) return;
  for (const search::Omission reason : {search::Omission::rules, search::Omission::effort}) {
    std::vector<Message> names;
    for (const auto& omitted : overview.questions.left_out) {
      if (omitted.second == reason) names.push_back(overview.name_of(omitted.first));
    }
    const auto& words = reason == search::Omission::rules ? msg::not_decided : msg::takes_long;
    if (!names.empty()) write_labelled(Ink::faint, msg::label_left_out(), words(all_of(names)));
  }
}

void CheckWriter::write_finding(std::string_view name, Severity severity,
                                const Message& words) const {
  write_labelled(severity == Severity::fault ? Ink::bad : Ink::faint, severity_name(severity),
                 msg::at_place(name, words));
}

void CheckWriter::write_allowance(std::string_view name, std::string_view place) const {
  const std::string rule = format("{}{}{}", name, place.empty() ? "" : ":", place);
  write_line(2, screen_.paint(Ink::faint, msg::if_intended(rule)));
}

void CheckWriter::write_drawing(const std::function<void(std::ostream&)>& draw) const {
  std::stringstream lines;
  draw(lines);
  for (std::string line; std::getline(lines, line);) {
    if (!line.empty()) write_line(1, line);
  }
}

void CheckWriter::write_line(std::size_t depth, const Message& words) const {
  out_ << std::string(2 * depth, ' ') << words.in(screen_.language) << '\n';
}

void CheckWriter::write_labelled(Ink ink, const Message& label, const Message& words) const {
  write_line(1, msg::then_words(screen_.paint(ink, label), words));
}

void write_verdict(JsonWriter& json, Verdict verdict, const Message& par_fault) {
  json.field("verdict", name_of(par_fault.empty() ? verdict : Verdict::fault));
}

void begin_findings(JsonWriter& json, const Message& par_fault) {
  json.key("findings").begin_array();
  if (par_fault.empty()) return;
  begin_finding(json, "par", Severity::fault);
  json.field("message", par_fault.english()).end_object();
}

void begin_finding(JsonWriter& json, std::string_view name, Severity severity) {
  json.begin_object().field("name", name).field("severity", severity_name(severity).english());
}

void write_open_questions(JsonWriter& json, const search::OpenQuestions& questions,
                          bool lacks_stages) {
  const auto write_name = [&](const auto& open) {
    constexpr std::array names{"win", "soft_lock", "reach", "keys", "doors", "unmatched", "rules"};
    json.value(names[static_cast<std::size_t>(open.first)]);
  };
  json.key("left_out").begin_array();
  for (const auto& omitted : questions.left_out) write_name(omitted);
  if (lacks_stages) json.value("stages");
  json.end_array().key("unknown").array(questions.unknown, write_name);
}

}  // namespace fewest::report
