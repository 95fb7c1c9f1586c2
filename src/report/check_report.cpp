// For a person, and as a picture.
#include "report/check_report.hpp"

#include <algorithm>
#include <array>
#include <ostream>
#include <span>
#include <sstream>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "maze/model/replay.hpp"
#include "messages/common.hpp"
#include "messages/reports.hpp"
#include "messages/routes.hpp"
#include "report/blockage_report.hpp"
#include "report/level_words.hpp"
#include "report/maze_report.hpp"
#include "report/maze_svg.hpp"
#include "report/outcome.hpp"
#include "report/route_report.hpp"

namespace fewest::report {
namespace {

/// Of the faults of one name, and of the soft-locks. The JSON has them all.
constexpr std::size_t max_findings_shown = 8;
constexpr std::size_t max_legs_shown = 40;

Message describe_win(const maze::Level& level, const maze::Solution& win,
                     const maze::Policy& policy) {
  if (win.outcome == Outcome::solved) return headline(level, win, policy);
  Message bound =
      win.length == 0 ? msg::win_is_unknown() : msg::win_takes_at_least(msg::n_moves(win.length));
  if (win.best_route.empty()) return bound;
  return msg::then_item(bound, describe_best_win(level, win, policy));
}

Message question_name(const maze::Check& check, maze::Question question) {
  const bool has_unproved =
      std::any_of(check.soft_locks.begin(), check.soft_locks.end(),
                  [](const maze::SoftLock& found) { return !found.is_shortest; });
  if (question == maze::Question::soft_lock && has_unproved) {
    return msg::question_shortest_soft_lock();
  }
  constexpr std::array names{&msg::question_win,   &msg::question_soft_lock,
                             &msg::question_reach, &msg::question_keys,
                             &msg::question_doors, &msg::question_unmatched};
  return (*names[static_cast<std::size_t>(question)])();
}

class Writer {
 public:
  Writer(std::ostream& out, const maze::Level& level, const maze::Check& check,
         const Screen& screen)
      : out_(out), level_(level), check_(check), screen_(screen) {}

  void write_route(const maze::Replay& replayed, bool with_drawing = false) {
    std::ostringstream lines;
    if (replayed.legs.size() <= max_legs_shown) write_legs(lines, level_, replayed, screen_);
    if (with_drawing) draw_route(lines, level_, replayed, screen_, Pictures::one);
    std::istringstream again(lines.str());
    for (std::string line; std::getline(again, line);) {
      if (!line.empty()) write_line(1, line);
    }
  }

  void write_findings(std::vector<maze::Finding> findings) {
    const auto group_of = [](const maze::Finding& finding) {
      return std::pair(finding.severity, finding.kind);
    };
    std::sort(findings.begin(), findings.end(),
              [&](const maze::Finding& one, const maze::Finding& other) {
                return std::pair(group_of(one), one.place) <
                       std::pair(group_of(other), other.place);
              });
    for (auto first = findings.begin(); first != findings.end();) {
      const auto end = std::find_if(first, findings.end(), [&](const maze::Finding& finding) {
        return group_of(finding) != group_of(*first);
      });
      write_group({&*first, static_cast<std::size_t>(end - first)});
      first = end;
    }
  }

  void write_open_questions() {
    for (const auto& [question, stop] : check_.unknown) {
      write_line(1,
                 msg::then_words(screen_.paint(Ink::warning, msg::label_unknown()),
                                 msg::at_place(question_name(check_, question), describe(stop))));
    }
    if (check_.win.outcome == Outcome::unsolvable) return;
    write_left_out(maze::Omission::rules, msg::not_decided);
    write_left_out(maze::Omission::effort, msg::takes_long);
  }

  void write_stages() {
    if (check_.stages.size() < 2) return;
    write_line(1, msg::opens_in_stages(check_.stages.size()));
    std::size_t number = 0;
    for (const maze::Stage& stage : check_.stages) {
      std::vector<maze::Cell> prizes = stage.keys;
      if (!stage.exits.empty()) prizes.insert(prizes.begin(), stage.exits.front());
      Message way = number == 0 ? msg::stage_at_start() : msg::stage_further_on();
      if (!stage.doors.empty()) way = msg::leg_through(things_named(level_, stage.doors));
      Message words = msg::stage_of_cells(way, stage.cells);
      if (!prizes.empty()) words = msg::cells_with(words, things_named(level_, prizes));
      write_line(2, msg::then_words(format("{}.", ++number), words));
    }
  }

 private:
  void write_line(std::size_t depth, const Message& words) {
    out_ << std::string(2 * depth, ' ') << words.in(screen_.language) << '\n';
  }

  void write_left_out(maze::Omission reason, const MessageId<1>& words) {
    std::vector<Message> names;
    for (const auto& omitted : check_.left_out) {
      if (omitted.second == reason) names.push_back(question_name(check_, omitted.first));
    }
    if (names.empty()) return;
    write_line(1, msg::then_words(screen_.paint(Ink::faint, msg::label_left_out()),
                                  words(all_of(std::move(names)))));
  }

  void write_labelled(const maze::Finding& finding, const Message& words) {
    const Ink ink = finding.severity == Severity::fault ? Ink::bad : Ink::faint;
    write_line(1, msg::then_words(screen_.paint(ink, severity_name(finding.severity)),
                                  msg::at_place(name_of(finding.kind), words)));
  }

  /// Notes share a line. A fault and a soft-lock each have their own, with what to do about them.
  void write_group(std::span<const maze::Finding> group) {
    const maze::Finding& first = group.front();
    const bool are_apart =
        first.severity == Severity::fault || first.kind == maze::FindingKind::soft_lock;
    if (are_apart || group.size() == 1) {
      const std::size_t shown = std::min(group.size(), max_findings_shown);
      for (const maze::Finding& finding : group.first(shown)) write_finding(finding);
      if (shown < group.size()) write_labelled(first, msg::more_in_json(group.size() - shown));
    } else {
      write_labelled(first, describe(level_, check_, group));
    }
    if (first.kind == maze::FindingKind::removable_key) write_removable_together();
  }

  void write_finding(const maze::Finding& finding) {
    write_labelled(finding, describe(level_, check_, finding));
    if (finding.severity == Severity::allowed) return;
    if (finding.route != nullptr && finding.route != &check_.win.route) {
      write_route(replay_of(level_, finding), finding.kind == maze::FindingKind::soft_lock);
    }
    if (finding.severity == Severity::fault && finding.kind != maze::FindingKind::unsolvable) {
      write_line(2, screen_.paint(Ink::faint, msg::if_intended(allowance_for(level_, finding))));
    }
  }

  void write_removable_together() {
    if (check_.removable_keys.size() < 2) return;
    write_line(2, msg::can_go_together(check_.removable_together == check_.removable_keys
                                           ? msg::all_of_them()
                                           : things_at(level_, check_.removable_together)));
  }

  std::ostream& out_;
  const maze::Level& level_;
  const maze::Check& check_;
  const Screen& screen_;
};

}  // namespace

Message summary(const maze::Level& level, const maze::Check& check, const maze::Policy& policy) {
  if (check.win.outcome == Outcome::unsolvable) return msg::cannot_be_won();
  const Message win = describe_win(level, check.win, policy);
  if (check.soft_locks.empty()) {
    return check.is_answered(maze::Question::soft_lock) ? msg::and_cannot_get_stuck(win) : win;
  }
  const maze::SoftLock& first = check.soft_locks.front();
  const Message words = msg::but_can_get_stuck(win, msg::n_moves(first.route.size()));
  return first.is_shortest ? words : msg::perhaps_not_shortest(words);
}

void write_check(std::ostream& out, std::string_view file, const maze::Level& level,
                 const maze::Check& check, const maze::Policy& policy, const Screen& screen) {
  std::vector<maze::Finding> findings = findings_of(level, check, policy);
  constexpr std::array inks{Ink::good, Ink::warning, Ink::bad};
  const Ink ink = inks[static_cast<std::size_t>(verdict_of(check, findings))];
  out << screen.paint(Ink::strong, printable(file)) << ": "
      << screen.paint(ink, summary(level, check, policy)) << '\n';
  Writer writer(out, level, check, screen);
  writer.write_route(replay_best_win(level, check.win));
  writer.write_open_questions();
  writer.write_findings(std::move(findings));
  writer.write_stages();
}

std::string check_svg(std::string_view file, const maze::Level& level, const maze::Check& check,
                      Language language) {
  const bool is_lost = check.win.outcome == Outcome::unsolvable;
  std::vector<Message> caption{is_lost ? describe(level, check.blockage)
                                       : msg::as_sentence(summary(level, check))};
  Overlay overlay{.reached = check.reached};
  if (!check.soft_locks.empty()) {
    // If one of them is a fault, it is the last.
    overlay.trap = &check.soft_locks.back();
    caption.push_back(msg::caption_fatal(describe_fatal_move(level, *overlay.trap)));
  }
  for (const auto& open : check.unknown) {
    caption.push_back(msg::caption_unknown(question_name(check, open.first)));
  }
  overlay.caption = linked(std::move(caption), msg::then_words);
  return maze_svg(level, check.win, is_lost ? msg::title_unsolvable(file) : Message(file), overlay,
                  language);
}

}  // namespace fewest::report
