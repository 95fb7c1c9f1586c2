#include "report/game_board.hpp"

#include <algorithm>
#include <ostream>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "messages/game_reports.hpp"
#include "messages/routes.hpp"
#include "report/side_by_side.hpp"

namespace fewest::report {
namespace {

using Objects = std::set<game::ObjectId>;

constexpr std::size_t max_frames = 16;
constexpr std::size_t max_cells_in_frames = 40'000;
constexpr std::size_t max_inputs_in_caption = 12;

/// After how many moves each frame but the first stands.
std::vector<std::size_t> frame_ends(const game::Game& game, const game::Board& board,
                                    const game::Relevance& relevance, const game::Route& route) {
  // By the number of moves made.
  std::vector<bool> acts;
  game::replay(game, board, route, [&](const game::Stepper& stepper) {
    acts.push_back(false);
    for (std::size_t rule = 0; rule < game.rules.size(); ++rule) {
      if (relevance.rules[rule] == game::Relevance::Part::bearing && stepper.has_fired(rule))
        acts.back() = true;
    }
  });
  std::vector<std::size_t> ends;
  for (std::size_t made = 1; made < acts.size(); ++made) {
    const bool is_last = made + 1 == acts.size();
    if (is_last || (acts[made] && !(acts[made + 1] && route[made] == route[made - 1])))
      ends.push_back(made);
  }
  const std::size_t most =
      std::clamp<std::size_t>(max_cells_in_frames / board.cells.size(), 2, max_frames) - 1;
  if (ends.size() <= most) return ends;
  std::vector<std::size_t> spread;
  for (std::size_t frame = 1; frame <= most; ++frame)
    spread.push_back(ends[frame * ends.size() / most - 1]);
  return spread;
}

/// One character for each cell.
class BoardGlyphs {
 public:
  BoardGlyphs(const game::Game& game, const game::Relevance& relevance)
      : game_(game), relevance_(relevance) {
    for (const game::Name& name : game.names) {
      std::size_t end = 0;
      next_character(name.text, end);
      if (end != name.text.size() || name.kind == game::Name::Kind::property) continue;
      exact_.emplace(foreground_of(name.objects), name.spelling);
      alike_.emplace(bearing_part_of(name.objects), name.spelling);
    }
    // Bare ground comes before any character that only decorates it.
    if (exact_.contains({})) alike_[{}] = exact_.at({});
  }

  std::string at(const std::vector<game::ObjectId>& cell) {
    if (const auto glyph = exact_.find(foreground_of(cell)); glyph != exact_.end())
      return glyph->second;
    const auto [glyph, is_new] = alike_.try_emplace(bearing_part_of(cell));
    if (is_new) glyph->second = glyph->first.empty() ? " " : spare_for(cell);
    return glyph->second;
  }

  /// "a = Player and Target", for each spare character.
  const std::vector<std::string>& key() const { return key_; }

 private:
  /// The objects but the one that the engine puts under every cell.
  Objects foreground_of(const std::vector<game::ObjectId>& cell) const {
    Objects objects(cell.begin(), cell.end());
    objects.erase(game_.names[game_.background].objects.front());
    return objects;
  }

  Objects bearing_part_of(const std::vector<game::ObjectId>& cell) const {
    Objects objects;
    for (const game::ObjectId object : foreground_of(cell)) {
      if (relevance_.stands_for[object]) objects.insert(*relevance_.stands_for[object]);
    }
    return objects;
  }

  std::string spare_for(const std::vector<game::ObjectId>& cell) {
    constexpr std::string_view spares = "abcdefghijklmnopqrstuvwxyz0123456789!$%&+=~^:;/";
    while (next_spare_ < spares.size() && game_.find(spares.substr(next_spare_, 1))) ++next_spare_;
    if (next_spare_ == spares.size()) return "?";
    std::vector<std::string> names;
    for (const game::ObjectId object : foreground_of(cell)) {
      if (relevance_.stands_for[object]) names.push_back(spelling_of(game_, object));
    }
    std::string spare(1, spares[next_spare_++]);
    key_.push_back(format("{} = {}", spare, listed(names)));
    return spare;
  }

  const game::Game& game_;
  const game::Relevance& relevance_;
  std::map<Objects, std::string> exact_, alike_;
  std::size_t next_spare_ = 0;
  std::vector<std::string> key_;
};

}  // namespace

std::vector<Frame> frames_of(const game::Game& game, const game::Board& board,
                             const game::Relevance& relevance, const game::Route& route) {
  const std::vector<std::size_t> ends = frame_ends(game, board, relevance, route);
  const std::string letters = game::letters_of(route);
  std::vector<Frame> frames;
  std::size_t made = 0;
  std::size_t shown = 0;
  game::replay(game, board, route, [&](const game::Stepper& stepper) {
    if (made == 0) {
      frames.push_back({msg::frame_at_start(), stepper.board()});
    } else if (made == ends[frames.size() - 1]) {
      const bool is_short = made - shown <= max_inputs_in_caption;
      frames.push_back({is_short ? Message(letters.substr(shown, made - shown))
                                 : msg::frame_of_moves(shown + 1, made),
                        stepper.board()});
      shown = made;
    }
    ++made;
  });
  return frames;
}

std::string spelling_of(const game::Game& game, game::ObjectId object) {
  return printable(game.names[game.find(game.objects[object].name).value()].spelling);
}

void draw_frames(std::ostream& out, const game::Game& game, const game::Relevance& relevance,
                 const std::vector<Frame>& frames, const Screen& screen) {
  const std::size_t width = frames.front().board.width;
  if (frames.front().board.height > screen.rows || width + 2 > screen.columns) {
    out << '\n' << msg::too_big_to_draw().in(screen.language) << '\n';
    return;
  }
  BoardGlyphs glyphs(game, relevance);
  std::vector<Picture> pictures;
  const game::Board* before = &frames.front().board;
  for (const Frame& frame : frames) {
    Picture& picture = pictures.emplace_back(Picture{frame.caption.in(screen.language)});
    picture.rows.resize(frame.board.height);
    for (std::size_t cell = 0; cell < frame.board.cells.size(); ++cell) {
      const std::string glyph = printable(glyphs.at(frame.board.cells[cell]));
      const bool has_changed = frame.board.cells[cell] != before->cells[cell];
      picture.rows[cell / width] += has_changed ? screen.paint(Ink::route, glyph) : glyph;
    }
    before = &frame.board;
  }
  write_side_by_side(out, pictures, width, screen);
  if (!glyphs.key().empty()) out << '\n';
  for (const std::string& line : glyphs.key()) out << "  " << line << '\n';
}

}  // namespace fewest::report
