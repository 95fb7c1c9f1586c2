#include "input/text/read_jugs.hpp"

#include <vector>

#include "fewest/options.hpp"
#include "input/text/lines.hpp"
#include "input/text/scanner.hpp"
#include "messages/jugs.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {
namespace {

std::string_view without_brackets(std::string_view list) {
  list = trimmed(list);
  for (const std::string_view pair : {"()", "[]", "{}"}) {
    if (list.starts_with(pair[0]) && list.ends_with(pair[1]))
      return list.substr(1, list.size() - 2);
  }
  return list;
}

/// The words of a list, each of which knows its place.
class AmountList {
 public:
  AmountList(std::string_view list, std::string_view field) : list_(list), field_(field) {
    split(without_brackets(list));
    refuse_thousands_separators();
  }

  std::size_t size() const { return words_.size(); }
  std::string_view operator[](std::size_t index) const { return words_[index]; }

  jugs::Amount amount(std::size_t index, const Message& what, jugs::Amount most) const {
    return parse_number(words_[index], what, 0, most, place_of(words_[index]));
  }

  /// The error lies at the first word too many, or at the end.
  void expect(std::size_t least, std::size_t most, const Message& hint) const {
    if (size() >= least && size() <= most) return;
    throw InputError(place_of(size() > most ? words_[most] : list_.substr(list_.size())),
                     msg::amounts_given(size()), hint);
  }

 private:
  void split(std::string_view text) {
    const auto is_comma = [](char32_t character) { return character == ',' || character == ';'; };
    for (take_while(text, is_blank); !text.empty(); take_while(text, is_blank)) {
      words_.push_back(
          take_while(text, [&](char32_t one) { return !is_comma(one) && !is_blank(one); }));
      if (words_.back().empty())
        throw InputError(place_of(text), msg::amount_missing(), msg::write_before_comma());
      take_while(text, is_blank);
      if (!take_if(text, is_comma) && !text.empty()) parted_by_blanks_ = true;
    }
  }

  /// "1,000" and "1,500 2,500" must not pass for two and four amounts.
  void refuse_thousands_separators() const {
    for (std::size_t index = 1; index < size(); ++index) {
      const std::string_view word = words_[index];
      const char* const gap = words_[index - 1].data() + words_[index - 1].size();
      if (*gap != ',' || gap + 1 != word.data() || word.size() != 3) continue;
      if (word[0] != '0' && !parted_by_blanks_) continue;
      throw InputError(place_of({gap, 1}), msg::ambiguous_comma(), msg::write_plain_amounts());
    }
  }

  Place place_of(std::string_view part) const {
    return place_at(field_, list_, static_cast<std::size_t>(part.data() - list_.data()));
  }

  std::string_view list_;
  std::string_view field_;
  std::vector<std::string_view> words_;
  bool parted_by_blanks_ = false;
};

AmountList one_for_each_jug(std::string_view list, const jugs::Puzzle& puzzle,
                            std::string_view field) {
  AmountList words(list, field);
  words.expect(puzzle.size(), puzzle.size(), msg::write_one_for_each_jug(puzzle.size()));
  return words;
}

}  // namespace

jugs::Puzzle read_capacities(std::string_view list, std::string_view field) {
  const AmountList words(list, field);
  words.expect(1, jugs::max_jugs, msg::write_capacities(jugs::max_jugs));
  jugs::Amounts capacities;
  for (std::size_t jug = 0; jug < words.size(); ++jug) {
    capacities.push_back(words.amount(jug, msg::the_capacity(), jugs::max_capacity));
  }
  return jugs::Puzzle(capacities);
}

jugs::Amounts read_start(std::string_view list, const jugs::Puzzle& puzzle,
                         std::string_view field) {
  const AmountList words = one_for_each_jug(list, puzzle, field);
  jugs::Amounts start;
  for (std::size_t jug = 0; jug < words.size(); ++jug) {
    const jugs::Amount capacity = puzzle.capacities[jug];
    start.push_back(words.amount(jug, msg::amount_in_jug(capacity), capacity));
  }
  return start;
}

jugs::Goal read_goal(jugs::Goal::Kind kind, std::string_view words, const jugs::Puzzle& puzzle,
                     std::string_view field) {
  if (kind != jugs::Goal::Kind::exactly) {
    const AmountList single(words, field);
    single.expect(1, 1, msg::write_one_amount());
    return {kind, single.amount(0, msg::the_amount(), unlimited), {}};
  }
  const AmountList entries = one_for_each_jug(words, puzzle, field);
  jugs::WantedAmounts pattern(entries.size());
  for (std::size_t jug = 0; jug < entries.size(); ++jug) {
    if (entries[jug] != "_") pattern[jug] = entries.amount(jug, msg::the_amount(), unlimited);
  }
  return jugs::Goal::exactly(pattern);
}

JugsAndGoal read_two_jugs(const Source& source) {
  Scanner scanner(source);
  const jugs::Amounts capacities{scanner.number(msg::the_first_capacity(), 0, jugs::max_capacity),
                                 scanner.number(msg::the_second_capacity(), 0, jugs::max_capacity)};
  const jugs::WantedAmounts wanted{
      scanner.number(msg::the_first_amount(), 0, 2 * jugs::max_capacity),
      scanner.number(msg::the_second_amount(), 0, 2 * jugs::max_capacity)};
  scanner.expect_end(msg::the_four_numbers());
  return {jugs::Puzzle(capacities), jugs::Goal::exactly(wanted)};
}

}  // namespace fewest::input
