#include "input/read_moves.hpp"

#include <algorithm>
#include <cassert>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "messages/replay.hpp"

namespace fewest::input {

std::vector<WrittenMove> read_moves(const Source& source, std::string_view letters,
                                    std::size_t walkers) {
  assert(walkers >= 1 && walkers <= 10);
  struct Bracket {
    std::size_t first_move;
    std::size_t times;
  };
  const std::string_view text = source.text;
  std::vector<WrittenMove> moves;
  std::vector<Bracket> brackets;
  std::size_t count = 0;
  bool has_count = false;
  std::uint8_t walker = 0;
  std::size_t begin = 0;
  const auto fail = [&](const Message& cause, const Message& hint) {
    throw InputError(source.place_of(text.substr(begin)), cause, hint);
  };
  const auto repeat = [&](Bracket run) {
    const std::size_t size = moves.size() - run.first_move;
    if (run.first_move + std::uint64_t{size} * run.times > max_written_moves)
      fail(msg::too_many_moves(max_written_moves), {});
    moves.resize(run.first_move + size * run.times);
    for (std::size_t at = run.first_move + size; at < moves.size(); ++at)
      moves[at] = moves[at - size];
  };

  for (std::size_t end = 0; begin < text.size(); begin = end) {
    const char32_t character = next_character(text, end);
    const char letter = upper_case(text[begin]);
    if (is_blank(character) || letter == ',') continue;
    if (letter >= '0' && letter <= '9') {
      count = std::min(count * 10 + (letter - '0'), max_written_moves + 1);
      has_count = true;
      continue;
    }
    if (letters.find(letter) != std::string_view::npos) {
      moves.push_back({letter, walker});
      repeat({moves.size() - 1, has_count ? count : 1});
    } else if (letter == '(') {
      brackets.push_back({moves.size(), has_count ? count : 1});
    } else if (letter == ')' && !brackets.empty() && !has_count) {
      repeat(brackets.back());
      brackets.pop_back();
    } else if (letter == '@' && walkers > 1 && !has_count) {
      walker = static_cast<std::uint8_t>(end < text.size() ? text[end++] - '0' : -1);
      if (walker >= walkers) fail(msg::no_such_walker(), msg::name_a_walker(walkers - 1));
    } else {
      const auto word = [](char move) { return std::string(1, move); };
      fail(msg::not_a_move(excerpt(text.substr(begin, end - begin))),
           msg::write_moves(one_of(first_few(letters, letters.size(), word))));
    }
    count = 0;
    has_count = false;
  }
  if (has_count || !brackets.empty()) fail(msg::moves_end_early(), {});
  return moves;
}

}  // namespace fewest::input
