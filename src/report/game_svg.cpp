#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "report/game_board.hpp"
#include "report/svg.hpp"

namespace fewest::report {
namespace {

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
