#include "game/parse_rule.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "messages/games.hpp"

namespace fewest::game {
namespace {

template <class Meaning>
using Vocabulary = std::pair<std::string_view, Meaning>;

constexpr Vocabulary<Modifier> modifier_words[] = {{"up", Modifier::up},
                                                   {"down", Modifier::down},
                                                   {"left", Modifier::left},
                                                   {"right", Modifier::right},
                                                   {"action", Modifier::action},
                                                   {"stationary", Modifier::stationary},
                                                   {"no", Modifier::no},
                                                   {"random", Modifier::random},
                                                   {"randomdir", Modifier::randomdir},
                                                   {">", Modifier::forward},
                                                   {"<", Modifier::backward},
                                                   {"^", Modifier::to_left},
                                                   {"v", Modifier::to_right},
                                                   {"horizontal", Modifier::horizontal},
                                                   {"vertical", Modifier::vertical},
                                                   {"orthogonal", Modifier::orthogonal},
                                                   {"moving", Modifier::moving},
                                                   {"parallel", Modifier::parallel},
                                                   {"perpendicular", Modifier::perpendicular}};

constexpr Vocabulary<Commands> command_words[] = {
    {"again", command::again},     {"cancel", command::cancel}, {"checkpoint", command::checkpoint},
    {"restart", command::restart}, {"win", command::win},       {"message", 0}};

template <class Meaning, std::size_t count>
std::optional<Meaning> meaning_of(std::string_view word,
                                  const Vocabulary<Meaning> (&words)[count]) {
  for (const auto& [text, meaning] : words) {
    if (text == word) return meaning;
  }
  return std::nullopt;
}

std::vector<Direction> directions_of(std::string_view word) {
  using enum Direction;
  if (word == "up") return {up};
  if (word == "down") return {down};
  if (word == "left") return {left};
  if (word == "right") return {right};
  if (word == "horizontal") return {left, right};
  if (word == "vertical") return {up, down};
  if (word == "orthogonal") return {up, down, left, right};
  return {};
}

class RuleParser {
 public:
  RuleParser(Scanner& scanner, const Source& source) : scanner_(scanner), source_(source) {
    rule_.line = scanner.line();
    rule_.text = scanner.text_before_comment();
  }

  std::optional<SourceRule> parse() {
    if (rule_.text.find("->") == std::string::npos) {
      scanner_.fail(scanner_.has_comment_ahead() ? msg::game_comment_in_rule()
                                                 : msg::game_rule_without_arrow());
    }
    read_prefix();
    for (std::size_t words = 1; scanner_.at_token(); ++words) {
      if (words > max_rule_words) scanner_.fail(msg::game_rule_too_long(max_rule_words));
      const bool is_ignored = scanner_.follows_comment() || is_dropped_;
      const std::string token = next_token();
      if (!is_token(token)) reject(token);
      if (!is_ignored) read(token);
      if (token == "message" && !source_.find(token)) scanner_.skip_line();
    }
    if (is_dropped_) return std::nullopt;
    if (rule_.is_late && rule_.is_rigid) scanner_.fail(msg::game_late_and_rigid());
    if (rule_.left.size() != rule_.right.size() && !(has_command_ && rule_.right.empty())) {
      return std::nullopt;
    }
    check_shape();
    return std::move(rule_);
  }

 private:
  std::string next_token() {
    for (const std::string_view mark : {"->", "[", "|", "]"}) {
      if (scanner_.take(mark)) return std::string(mark);
    }
    return scanner_.take_until(U"[|]");
  }

  bool is_token(std::string_view token) const {
    return is_among(token, {"->", "[", "|", "]", "..."}) || meaning_of(token, modifier_words) ||
           meaning_of(token, command_words) || is_sound_effect(token) || source_.find(token);
  }

  [[noreturn]] void reject(std::string_view token) const {
    if (is_among(token, {"global", "once", "goto", "gosub", "undo", "quit", "nosave", "border",
                         "status", "link", "log", "lclick", "rclick", "mclick", "reaction"})) {
      scanner_.fail(msg::game_fork_extension(excerpt(token)));
    }
    scanner_.fail(msg::game_unknown_name(excerpt(token)));
  }

  void read_prefix() {
    rule_.joins = scanner_.take("+");
    if (rule_.joins && source_.rules.empty()) scanner_.fail(msg::game_plus_without_rule());
    while (scanner_.at_token() && scanner_.peek() != '[') {
      const std::string word = next_token();
      const std::vector<Direction> directions = directions_of(word);
      if (word == "late") {
        rule_.is_late = true;
      } else if (word == "rigid") {
        rule_.is_rigid = true;
      } else if (word == "random") {
        rule_.is_random = true;
      } else if (is_among(word, {"global", "once"})) {
        reject(word);
      } else if (directions.empty()) {
        scanner_.fail(msg::game_bad_rule_prefix(excerpt(word)));
      }
      rule_.directions.insert(rule_.directions.end(), directions.begin(), directions.end());
    }
    if (rule_.joins && rule_.is_random) scanner_.fail(msg::game_random_after_plus());
    if (rule_.directions.empty()) rule_.directions = directions_of("orthogonal");
  }

  /// Outside the brackets only the arrow and commands count, and inside them the arrow does not.
  void read(const std::string& token) {
    if (token == "[") {
      if (!cell_.terms.empty() || cell_.is_ellipsis || modifier_)
        scanner_.fail(msg::game_open_bracket());
      ++open_brackets_;
      is_in_row_ = true;
    } else if (token == "]") {
      end_row();
    } else if (token == "->") {
      if (!is_in_row_ && std::exchange(is_right_, true)) scanner_.fail(msg::game_two_arrows());
    } else if (const auto modifier = meaning_of(token, modifier_words)) {
      if (is_in_row_) read_modifier(*modifier, token);
    } else if (token == "|") {
      if (is_in_row_) end_cell();
    } else if (const auto name = source_.find(token)) {
      if (is_in_row_) read_name(*name);
    } else if (token == "...") {
      if (is_in_row_ && std::exchange(cell_.is_ellipsis, true))
        scanner_.fail(msg::game_ellipsis_not_alone());
    } else {
      if (!is_right_) scanner_.fail(msg::game_command_before_arrow(excerpt(token)));
      rule_.commands |= meaning_of(token, command_words).value_or(0);
      has_command_ = true;
    }
  }

  void read_modifier(Modifier modifier, std::string_view word) {
    if (modifier_) scanner_.fail(msg::game_two_modifiers(excerpt(word)));
    const bool is_movement =
        modifier != Modifier::no && modifier != Modifier::random && modifier != Modifier::randomdir;
    if (rule_.is_late && is_movement) scanner_.fail(msg::game_movement_in_late_rule(excerpt(word)));
    modifier_ = modifier;
  }

  void read_name(NameId name) {
    const Term term{std::exchange(modifier_, std::nullopt).value_or(Modifier::none), name};
    const auto [earlier, is_new] = modifiers_in_cell_.emplace(name, term.modifier);
    if (!is_new && (earlier->second != Modifier::no || term.modifier != Modifier::no)) {
      scanner_.fail(msg::game_name_twice_in_cell(excerpt(source_.names[name].text)));
    }
    cell_.terms.push_back(term);
  }

  void end_cell() {
    if (modifier_) scanner_.fail(msg::game_modifier_without_name());
    row_.push_back(std::exchange(cell_, {}));
    modifiers_in_cell_.clear();
  }

  void end_row() {
    if (open_brackets_ == 0) {
      is_dropped_ = true;
      return;
    }
    --open_brackets_;
    end_cell();
    (is_right_ ? rule_.right : rule_.left).push_back(std::exchange(row_, {}));
    is_in_row_ = false;
  }

  void check_shape() const {
    if (rule_.left.empty()) scanner_.fail(msg::game_rule_without_pattern());
    if (rule_.left.size() > max_rows) scanner_.fail(msg::game_too_many_rows(max_rows));
    const auto is_ellipsis = [](const SourceCell& cell) { return cell.is_ellipsis; };
    for (std::size_t index = 0; index < rule_.left.size(); ++index) {
      const SourceRow& left = rule_.left[index];
      const SourceRow& right = rule_.right.empty() ? left : rule_.right[index];
      if (left.size() != right.size())
        scanner_.fail(msg::game_unequal_rows(left.size(), right.size()));
      if (left.front().is_ellipsis || left.back().is_ellipsis)
        scanner_.fail(msg::game_ellipsis_at_end());
      if (std::ranges::count_if(left, is_ellipsis) > 2) scanner_.fail(msg::game_three_ellipses());
      for (std::size_t at = 0; at < left.size(); ++at) {
        if (left[at].is_ellipsis != right[at].is_ellipsis)
          scanner_.fail(msg::game_unmatched_ellipsis());
        if (left[at].is_ellipsis && !(left[at].terms.empty() && right[at].terms.empty())) {
          scanner_.fail(msg::game_ellipsis_not_alone());
        }
      }
    }
  }

  Scanner& scanner_;
  const Source& source_;
  SourceRule rule_;
  SourceRow row_;
  SourceCell cell_;
  std::map<NameId, Modifier> modifiers_in_cell_;
  /// It waits for its name.
  std::optional<Modifier> modifier_;
  std::size_t open_brackets_ = 0;
  bool is_in_row_ = false;
  bool is_right_ = false;
  bool has_command_ = false;
  bool is_dropped_ = false;
};

}  // namespace

std::optional<SourceRule> parse_rule(Scanner& scanner, const Source& source) {
  return RuleParser(scanner, source).parse();
}

bool is_sound_effect(std::string_view word) {
  return word == "sfx10" ||
         (word.size() == 4 && word.starts_with("sfx") && word[3] >= '0' && word[3] <= '9');
}

}  // namespace fewest::game
