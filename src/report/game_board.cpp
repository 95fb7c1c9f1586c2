#include "report/game_board.hpp"

#include <algorithm>
#include <map>
#include <ostream>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "messages/game_reports.hpp"
#include "messages/routes.hpp"
#include "report/svg.hpp"

namespace fewest::report {
namespace {

using Objects = std::set<game::ObjectId>;

constexpr std::size_t max_frames = 16;
constexpr std::size_t max_cells_in_frames = 40'000;
constexpr std::size_t max_inputs_in_caption = 12;

/// The moments of all frames but the first.
std::vector<const game::Moment*> frame_ends(const game::Route& route, const game::Play& play,
                                            const game::Relevance& relevance) {
  const auto acts = [&](const game::Moment& moment) {
    return std::ranges::any_of(moment.fired, [&](std::size_t rule) {
      return relevance.rules[rule] == game::Relevance::Part::bearing;
    });
  };
  const auto ends_run = [&](const game::Moment& moment, const game::Moment& next) {
    return acts(moment) && !(acts(next) && route[next.played - 1] == route[moment.played - 1]);
  };
  std::vector<const game::Moment*> ends;
  for (std::size_t index = 1; index < play.moments.size(); ++index) {
    if (index + 1 == play.moments.size() || ends_run(play.moments[index], play.moments[index + 1]))
      ends.push_back(&play.moments[index]);
  }
  const std::size_t most =
      std::clamp<std::size_t>(max_cells_in_frames / play.board.cells.size(), 2, max_frames) - 1;
  if (ends.size() <= most) return ends;
  std::vector<const game::Moment*> spread;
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

// In pixels.
constexpr std::size_t picture_width = 960;
constexpr std::size_t picture_margin = 16;
constexpr std::size_t caption_height = 22;
constexpr std::size_t caption_letter_width = 9;
/// A sprite has so many pixels each way, and a cell is a multiple of that, so that none is blurred.
constexpr std::size_t sprite_size = 5;

/// One path for each colour.
std::string sprite_of(const game::Object& object) {
  std::vector<std::string> paths(object.colors.size());
  if (object.sprite.empty()) paths.front() = format("M0 0h{0}v{0}H0z", sprite_size);
  for (std::size_t y = 0; y < std::min(object.sprite.size(), sprite_size); ++y) {
    for (std::size_t x = 0; x < std::min(object.sprite[y].size(), sprite_size); ++x) {
      const auto color = static_cast<std::size_t>(object.sprite[y][x] - '0');
      if (color < paths.size()) paths[color] += format("M{} {}h1v1h-1z", x, y);
    }
  }
  std::string sprite;
  for (std::size_t color = 0; color < paths.size(); ++color) {
    if (paths[color].empty() || object.colors[color] == "transparent") continue;
    sprite +=
        format(R"(<path fill="{}" d="{}"/>)", escape_markup(object.colors[color]), paths[color]);
  }
  return sprite;
}

/// In the pixels of sprites.
std::string board_of_sprites(const game::Game& game, const game::Board& board,
                             std::set<game::ObjectId>& used) {
  std::string marks =
      format(R"(<rect width="{}" height="{}" fill="{}"/>)", board.width * sprite_size,
             board.height * sprite_size, escape_markup(game.prelude.background_color));
  for (std::size_t cell = 0; cell < board.cells.size(); ++cell) {
    std::vector<game::ObjectId> objects = board.cells[cell];
    std::sort(objects.begin(), objects.end(), [&](game::ObjectId one, game::ObjectId other) {
      return game.objects[one].layer < game.objects[other].layer;
    });
    for (const game::ObjectId object : objects) {
      used.insert(object);
      marks += format(R"(<use href="#o{}" x="{}" y="{}"/>)", object,
                      cell % board.width * sprite_size, cell / board.width * sprite_size);
    }
  }
  return marks;
}

}  // namespace

std::vector<Frame> frames_of(const game::Route& route, const game::Play& play,
                             const game::Relevance& relevance) {
  const std::string letters = game::letters_of(route);
  std::vector<Frame> frames{{msg::at_start(), play.board_at(play.moments.front())}};
  std::size_t shown = 0;
  for (const game::Moment* const end : frame_ends(route, play, relevance)) {
    const std::size_t moves = end->played - shown;
    frames.push_back({moves <= max_inputs_in_caption ? Message(letters.substr(shown, moves))
                                                     : msg::frame_of_moves(shown + 1, end->played),
                      play.board_at(*end)});
    shown = end->played;
  }
  return frames;
}

std::string spelling_of(const game::Game& game, game::ObjectId object) {
  return printable(game.names[game.find(game.objects[object].name).value()].spelling);
}

void draw_frames(std::ostream& out, const game::Game& game, const game::Relevance& relevance,
                 const std::vector<Frame>& frames, const Screen& screen) {
  const std::size_t width = frames.front().board.width;
  if (!fits_or_says_so(out, frames.front().board.height, width, screen)) return;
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

std::string game_svg(const game::Game& game, const Message& title, const std::vector<Strip>& strips,
                     Language language) {
  const game::Board& first = strips.front().frames.front().board;
  const std::size_t zoom = std::clamp<std::size_t>(60 / std::max(first.width, first.height), 2, 5);
  const std::size_t frame_height =
      first.height * sprite_size * zoom + caption_height + picture_margin;
  const std::size_t pitch =
      std::max(first.width * sprite_size * zoom, 12 * caption_letter_width) + picture_margin;
  const std::size_t abreast = std::max<std::size_t>(1, picture_width / pitch);

  std::string body;
  std::size_t width = 0;
  std::size_t top = picture_margin;
  const auto write = [&](std::size_t x, std::size_t y, std::string_view style,
                         const Message& words) {
    const std::string text = words.in(language);
    body += format(R"(<text x="{}" y="{}" font-size="14" {}>{}</text>)", x, y + 14, style,
                   escape_markup(text)) +
            '\n';
    width = std::max(width, x + columns_of(text) * caption_letter_width + picture_margin);
  };
  write(picture_margin, top, R"(font-weight="bold")", title);
  top += caption_height;
  std::set<game::ObjectId> used;
  for (const Strip& strip : strips) {
    write(picture_margin, top, R"(fill="#222")", strip.heading);
    top += caption_height;
    for (std::size_t index = 0; index < strip.frames.size(); ++index) {
      const std::size_t x = picture_margin + index % abreast * pitch;
      const std::size_t y = top + index / abreast * frame_height;
      write(x, y, R"(font-family="monospace")", strip.frames[index].caption);
      body +=
          format(
              R"svg(<g transform="translate({} {}) scale({})" shape-rendering="crispEdges">{}</g>)svg",
              x, y + caption_height, zoom,
              board_of_sprites(game, strip.frames[index].board, used)) +
          '\n';
      width = std::max(width, x + pitch);
    }
    top += (strip.frames.size() + abreast - 1) / abreast * frame_height;
  }
  std::string sprites;
  for (const game::ObjectId object : used) {
    sprites += format(R"(<g id="o{}"><title>{}</title>{}</g>)", object,
                      escape_markup(spelling_of(game, object)), sprite_of(game.objects[object])) +
               '\n';
  }
  return svg_document(static_cast<double>(width), static_cast<double>(top), title.in(language),
                      format("<defs>\n{}</defs>\n{}", sprites, body));
}

}  // namespace fewest::report
