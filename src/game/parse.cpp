#include "game/parse.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <set>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "game/palettes.hpp"
#include "game/parse_rule.hpp"
#include "game/scanner.hpp"
#include "messages/games.hpp"

namespace fewest::game {
namespace {

enum class Section : std::uint8_t { prelude, objects, legend, sounds, layers, rules, wins, levels };

/// The heading that ends each section.
constexpr std::string_view headings[] = {"objects", "legend",        "sounds", "collisionlayers",
                                         "rules",   "winconditions", "levels"};

constexpr LayerId no_layer = max_layers;
constexpr std::size_t sprite_size = 5;

bool is_digit_character(char32_t character) { return character >= '0' && character <= '9'; }

bool is_fork_option(std::string_view word) {
  return word.starts_with("mouse_") || word.starts_with("level_select") ||
         word.starts_with("tween_") || word.starts_with("runtime_metadata") ||
         is_among(word,
                  {"case_sensitive", "sprite_size", "smoothscreen", "custom_font", "font_size",
                   "text_controls", "text_message_continue", "skip_title_screen", "nokeyboard",
                   "continue_is_level_select", "message_text_align", "local_radius", "status_line",
                   "title_color", "author_color", "keyhint_color", "tags", "mappings"});
}

class Parser {
 public:
  explicit Parser(std::string_view text) : scanner_(text) {}

  Source parse() {
    while (scanner_.next_line()) read_line();
    if (section_ < Section::layers)
      throw GameError(0, msg::game_missing_section(heading_after(section_)));
    if (open_loop_) throw GameError(*open_loop_, msg::game_unclosed_loop());
    finish_objects();
    source_.player = required_name("player");
    source_.background = required_name("background");
    const Name& background = source_.names[source_.background];
    if (background.kind == Name::Kind::aggregate || layers_of(background).size() > 1) {
      throw GameError(background.line, msg::game_bad_background());
    }
    for (const Name& name : source_.names) {
      if (name.kind == Name::Kind::aggregate && layers_of(name).size() < name.objects.size()) {
        throw GameError(name.line, msg::game_aggregate_in_one_layer(excerpt(name.text)));
      }
    }
    return std::move(source_);
  }

 private:
  /// What the next line of OBJECTS is taken for.
  enum class ObjectPart : std::uint8_t { name, colors, sprite };

  static std::string heading_after(Section section) {
    std::string heading(headings[static_cast<std::size_t>(section)]);
    for (char& letter : heading) letter = upper_case(letter);
    return heading;
  }

  /// Like at_token(), but it passes over a bracket that closes no comment.
  bool at_token() {
    while (scanner_.at_token() && scanner_.peek() == ')') scanner_.skip(1);
    return !scanner_.rest().empty();
  }

  [[noreturn]] void reject_rest(const MessageId<1>& message) const {
    scanner_.fail(message(excerpt(scanner_.text_before_comment())));
  }

  void read_line() {
    // The official compiler takes what follows such a bracket for more of the line before.
    if (scanner_.at_token() && scanner_.peek() == ')' && section_ != Section::legend &&
        at_token()) {
      scanner_.fail(msg::game_stray_bracket());
    }
    if (!at_token()) {
      if (!scanner_.is_separator()) return;
      object_part_ = ObjectPart::name;
      is_in_level_ = false;
    } else if (take_underline() || take_heading()) {
      if (at_token()) reject_rest(msg::game_text_after_heading);
    } else {
      switch (section_) {
        case Section::prelude: return read_option();
        case Section::objects: return read_object_line();
        case Section::legend: return read_definition();
        case Section::sounds: return read_sound();
        case Section::layers: return read_layer();
        case Section::rules: return read_rule();
        case Section::wins: return read_win_condition();
        case Section::levels: return read_level_line();
      }
    }
  }

  bool take_underline() {
    const auto is_drawn = [](char32_t character) {
      return character != '=' && !is_blank(character);
    };
    if (section_ == Section::levels && std::ranges::any_of(scanner_.rest(), is_drawn)) return false;
    return !scanner_.take_while([](char32_t character) { return character == '='; }).empty();
  }

  bool take_heading() {
    if (section_ == Section::levels) return false;
    for (std::size_t index = 0; index < std::size(headings); ++index) {
      if (!scanner_.take_word(headings[index])) continue;
      if (index != static_cast<std::size_t>(section_)) {
        scanner_.fail(msg::game_section_out_of_order(heading_after(section_)));
      }
      section_ = static_cast<Section>(index + 1);
      if (section_ == Section::objects) finish_prelude();
      return true;
    }
    return false;
  }

  // The prelude.

  void read_option() {
    const std::string text = scanner_.text_before_comment();
    const std::string word = scanner_.take_name();
    Prelude& prelude = source_.prelude;
    if (is_among(word, {"title", "author", "homepage", "youtube", "background_color", "text_color",
                        "color_palette", "key_repeat_interval", "realtime_interval",
                        "again_interval", "flickscreen", "zoomscreen"})) {
      if (!scanner_.at_token() || scanner_.text_before_comment().empty()) {
        scanner_.fail(msg::game_option_without_value(excerpt(word)));
      }
      read_value(word, scanner_.text_before_comment());
    } else if (word == "noaction") {
      prelude.has_action = false;
    } else if (word == "run_rules_on_level_start") {
      prelude.runs_rules_on_level_start = true;
    } else if (word == "require_player_movement") {
      prelude.requires_player_movement = true;
    } else if (is_fork_option(word)) {
      scanner_.fail(msg::game_fork_extension(excerpt(word)));
    } else if (!is_among(word, {"norepeat_action", "debug", "verbose_logging", "throttle_movement",
                                "noundo", "norestart", "scanline"})) {
      scanner_.fail(msg::game_unknown_option(excerpt(text)));
    }
    skip_tokens();
  }

  void read_value(std::string_view option, const std::string& value) {
    Prelude& prelude = source_.prelude;
    if (option == "title") {
      prelude.title = value;
    } else if (option == "author") {
      prelude.author = value;
    } else if (option == "color_palette") {
      const auto palette = find_palette(folded(value));
      if (!palette) scanner_.fail(msg::game_unknown_palette(excerpt(value)));
      palette_ = *palette;
    } else if (option.ends_with("_color")) {
      if (!color_of(value)) scanner_.fail(msg::game_not_a_color(excerpt(value)));
      if (option == "background_color") prelude.background_color = value;
    } else if (option == "realtime_interval") {
      char* end = nullptr;
      const bool ticks = std::strtod(value.c_str(), &end) > 0 && *end == '\0';
      prelude.real_time = ticks ? std::optional(scanner_.line()) : std::nullopt;
    }
  }

  std::optional<std::string> color_of(std::string_view text) const {
    Scanner scanner(text);
    scanner.next_line();
    const auto color = take_color(scanner, palette_);
    return scanner.rest().empty() ? color : std::nullopt;
  }

  /// The palette may be chosen after a colour was named.
  void finish_prelude() {
    source_.prelude.background_color = *color_of(source_.prelude.background_color);
  }

  /// What is left of the line means nothing, but may open a comment.
  void skip_tokens() {
    while (scanner_.at_token()) scanner_.skip_to_comment();
  }

  // Names.

  void define(Name name) {
    const auto [entry, is_new] = source_.name_ids.emplace(name.text, source_.names.size());
    if (!is_new)
      scanner_.fail(msg::game_name_in_use(excerpt(name.text), source_.names[entry->second].line));
    name.spelling = scanner_.spelling_of(name.text);
    source_.names.push_back(std::move(name));
  }

  NameId take_known_name() {
    const std::string text = at_token() ? scanner_.take_name() : "";
    if (text.empty()) reject_rest(msg::game_expected_name);
    const auto name = source_.find(text);
    if (!name) scanner_.fail(msg::game_unknown_name(excerpt(text)));
    return *name;
  }

  NameId required_name(std::string_view text) const {
    const auto name = source_.find(text);
    if (!name) throw GameError(0, msg::game_missing_name(excerpt(text)));
    return *name;
  }

  std::set<LayerId> layers_of(const Name& name) const {
    std::set<LayerId> layers;
    for (const ObjectId object : name.objects) layers.insert(source_.objects[object].layer);
    return layers;
  }

  // OBJECTS.

  void read_object_line() {
    const bool is_pixel = scanner_.peek() == '.' || is_digit_character(scanner_.peek());
    if (object_part_ == ObjectPart::colors) {
      read_colors();
    } else if (object_part_ == ObjectPart::sprite &&
               (is_pixel || !source_.objects.back().sprite.empty())) {
      read_sprite_row();
    } else if (const std::string name = scanner_.take_name(); !name.empty()) {
      if (source_.objects.size() == max_objects)
        scanner_.fail(msg::game_too_many_objects(max_objects));
      source_.objects.push_back({name, scanner_.line(), {}, {}, no_layer});
      name_last_object(name);
      read_aliases();
    } else {
      skip_tokens();
    }
  }

  void name_last_object(const std::string& name) {
    if (name.starts_with("copy:")) scanner_.fail(msg::game_fork_extension(excerpt(name)));
    define({name,
            scanner_.line(),
            Name::Kind::object,
            {static_cast<ObjectId>(source_.objects.size() - 1)}});
    object_part_ = ObjectPart::colors;
  }

  void read_aliases() {
    while (at_token()) name_last_object(scanner_.take_until(U"()"));
  }

  void read_colors() {
    Object& object = source_.objects.back();
    while (at_token()) {
      const auto color = take_color(scanner_, palette_);
      if (!color) reject_rest(msg::game_not_a_color);
      object.colors.push_back(*color);
    }
    if (object.colors.size() > 10) scanner_.fail(msg::game_too_many_colors(excerpt(object.name)));
    object_part_ = ObjectPart::sprite;
  }

  /// A row that is too long is cut. Only a fifth row of five ends the sprite without a blank line.
  void read_sprite_row() {
    Object& object = source_.objects.back();
    std::string& row = object.sprite.emplace_back();
    while (at_token()) {
      const char32_t pixel = scanner_.peek();
      if (pixel != '.' && !is_digit_character(pixel)) reject_rest(msg::game_not_a_sprite_row);
      if (row.size() == sprite_size) return skip_tokens();
      if (pixel != '.' && pixel - '0' >= object.colors.size()) {
        scanner_.fail(msg::game_color_not_given(static_cast<char>(pixel), excerpt(object.name)));
      }
      row += static_cast<char>(pixel);
      scanner_.skip(1);
      if (object.sprite.size() == sprite_size && row.size() == sprite_size) {
        object_part_ = ObjectPart::name;
        return read_aliases();
      }
    }
  }

  void finish_objects() {
    for (std::size_t index = 0; index < source_.objects.size(); ++index) {
      const Object& object = source_.objects[index];
      if (object.colors.empty())
        throw GameError(object.line, msg::game_object_without_color(excerpt(object.name)));
      if (object.layer == no_layer)
        throw GameError(object.line, msg::game_object_without_layer(excerpt(object.name)));
      source_.layers[object.layer].push_back(static_cast<ObjectId>(index));
    }
  }

  // LEGEND.

  void read_definition() {
    const std::string text = scanner_.take_until(U"=(");
    if (!at_token() || !scanner_.take("=")) scanner_.fail(msg::game_bad_definition());
    std::vector<NameId> parts{take_known_name()};
    std::string joint;
    while (at_token()) {
      const std::string word = scanner_.take_name();
      if (joint.empty()) joint = word;
      if (word != joint || (word != "and" && word != "or"))
        scanner_.fail(msg::game_bad_definition());
      parts.push_back(take_known_name());
    }
    Name name{text, scanner_.line(), source_.names[parts.front()].kind, {}};
    if (!joint.empty()) name.kind = joint == "or" ? Name::Kind::property : Name::Kind::aggregate;
    for (const NameId id : parts) {
      const Name& part = source_.names[id];
      if (part.kind != Name::Kind::object && part.kind != name.kind) {
        scanner_.fail(msg::game_and_mixed_with_or(excerpt(part.text)));
      }
      name.objects.insert(name.objects.end(), part.objects.begin(), part.objects.end());
      defined_objects_ += part.objects.size();
      if (defined_objects_ > max_expanded_names)
        scanner_.fail(msg::game_legend_too_large(max_expanded_names));
    }
    define(std::move(name));
  }

  // SOUNDS, which are checked and forgotten.

  void read_sound() {
    const std::string first = scanner_.take_name();
    if (first.empty()) return skip_tokens();
    const bool is_event =
        is_sound_effect(first) ||
        is_among(first, {"undo", "restart", "titlescreen", "startgame", "cancel", "endgame",
                         "startlevel", "endlevel", "showmessage", "closemessage"});
    const auto name = source_.find(first);
    if (!is_event && !name) scanner_.fail(msg::game_unknown_name(excerpt(first)));
    if (!at_token()) return;
    if (!is_event) {
      const std::string verb = scanner_.take_name();
      const bool takes_directions = is_among(verb, {"move", "cantmove"});
      if (source_.names[*name].kind == Name::Kind::aggregate ||
          (!takes_directions && !is_among(verb, {"action", "create", "destroy"}))) {
        scanner_.fail(msg::game_bad_sound());
      }
      while (at_token() && takes_directions && !is_digit_character(scanner_.peek())) {
        if (!is_among(scanner_.take_name(),
                      {"up", "down", "left", "right", "horizontal", "vertical", "orthogonal"})) {
          scanner_.fail(msg::game_bad_sound());
        }
      }
    }
    if (scanner_.take_while(is_digit_character).empty() || at_token())
      scanner_.fail(msg::game_bad_sound());
  }

  // COLLISIONLAYERS. An object that is named in several stays in the last.

  void read_layer() {
    if (scanner_.take("--")) scanner_.fail(msg::game_fork_extension(excerpt("--")));
    if (source_.layers.size() == max_layers) scanner_.fail(msg::game_too_many_layers(max_layers));
    const auto layer = static_cast<LayerId>(source_.layers.size());
    source_.layers.emplace_back();
    std::size_t names = 0;
    bool has_background = false;
    while (at_token()) {
      if (scanner_.take(",")) continue;
      const Name& name = source_.names[take_known_name()];
      if (name.kind == Name::Kind::aggregate)
        scanner_.fail(msg::game_aggregate_in_one_layer(excerpt(name.text)));
      for (const ObjectId object : name.objects) source_.objects[object].layer = layer;
      has_background = has_background || name.text == "background";
      if (++names > 1 && has_background) scanner_.fail(msg::game_background_not_alone());
    }
  }

  // RULES.

  void read_rule() {
    if (scanner_.follows_comment()) scanner_.fail(msg::game_text_after_comment());
    const std::string text = folded(scanner_.text_before_comment());
    if (is_among(text, {"startloop", "endloop"}) && scanner_.has_comment_ahead()) {
      scanner_.fail(msg::game_comment_after_loop(excerpt(text)));
    } else if (text == "startloop") {
      if (std::exchange(open_loop_, scanner_.line())) scanner_.fail(msg::game_nested_loop());
    } else if (text == "endloop") {
      if (!open_loop_) scanner_.fail(msg::game_unopened_loop());
      source_.loops.push_back({*std::exchange(open_loop_, std::nullopt), scanner_.line()});
    } else if (text.starts_with("subroutine")) {
      scanner_.fail(msg::game_fork_extension(excerpt("subroutine")));
    } else if (auto rule = parse_rule(scanner_, source_)) {
      source_.rules.push_back(std::move(*rule));
    }
    skip_tokens();
  }

  // WINCONDITIONS.

  void read_win_condition() {
    if (scanner_.follows_comment()) scanner_.fail(msg::game_text_after_comment());
    WinCondition condition;
    condition.line = scanner_.line();
    condition.text = scanner_.text_before_comment();
    const std::string quantifier = scanner_.take_name();
    if (!is_among(quantifier, {"no", "some", "any", "all"}))
      scanner_.fail(msg::game_bad_win_condition());
    condition.quantifier = quantifier == "no"    ? WinCondition::Quantifier::no
                           : quantifier == "all" ? WinCondition::Quantifier::all
                                                 : WinCondition::Quantifier::some;
    condition.subject = take_known_name();
    if (scanner_.follows_comment()) scanner_.fail(msg::game_bad_win_condition());
    if (at_token() && !scanner_.take_word("on")) scanner_.fail(msg::game_bad_win_condition());
    if (at_token()) {
      const NameId on = take_known_name();
      if (!scanner_.follows_comment()) condition.on = on;
    }
    if (at_token()) scanner_.fail(msg::game_bad_win_condition());
    source_.win_conditions.push_back(std::move(condition));
  }

  // LEVELS.

  void read_level_line() {
    if (scanner_.take("message")) {
      is_in_level_ = false;
      return scanner_.skip_line();
    }
    if (!std::exchange(is_in_level_, true)) source_.levels.push_back({scanner_.line(), {}});
    std::vector<std::vector<NameId>>& rows = source_.levels.back().rows;
    const std::string text = folded(scanner_.text_before_comment());
    std::vector<NameId> row;
    for (std::size_t at = 0; at < text.size();) {
      const char32_t character = next_character(text, at);
      const bool is_cut = !rows.empty() && row.size() == rows.front().size();
      if (is_cut && (is_blank(character) || character == ')')) continue;
      const NameId glyph = glyph_of(character, text);
      if (!is_cut) row.push_back(glyph);
    }
    rows.push_back(std::move(row));
    if (rows.size() * rows.front().size() > max_cells)
      scanner_.fail(msg::game_too_many_cells(max_cells));
    skip_tokens();
  }

  NameId glyph_of(char32_t character, std::string_view row) const {
    const std::string text = to_utf8(character);
    const auto name = source_.find(text);
    if (name && source_.names[*name].kind == Name::Kind::property)
      scanner_.fail(msg::game_property_in_level(excerpt(text)));
    // The official compiler reads a level in UTF-16 units.
    if (character > 0xFFFF) scanner_.fail(msg::game_wide_glyph(excerpt(text)));
    if (name) return *name;
    const std::string_view word = row.substr(0, row.find(' '));
    if (is_among(word, {"section", "goto", "level", "link", "title", "input"})) {
      scanner_.fail(msg::game_fork_extension(excerpt(word)));
    }
    scanner_.fail(msg::game_unknown_glyph(excerpt(text)));
  }

  Scanner scanner_;
  Source source_;
  Section section_ = Section::prelude;
  std::size_t palette_ = default_palette;
  ObjectPart object_part_ = ObjectPart::name;
  /// Properties may repeat objects, so a few lines could define billions.
  std::size_t defined_objects_ = 0;
  std::optional<Line> open_loop_;
  bool is_in_level_ = false;
};

}  // namespace

bool is_game(std::string_view text) {
  // A line is looked at alone, so that a comment left open hides no heading.
  std::set<std::string_view> found;
  while (!text.empty() && found.size() < 3) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    for (const std::string_view heading : headings) {
      if (!same_word(line.substr(0, heading.size()), heading)) continue;
      const std::size_t next = line.find_first_not_of(" \t\r", heading.size());
      if (next == std::string_view::npos || line[next] == '(') found.insert(heading);
    }
  }
  return found.size() == 3 && (found.contains("objects") || found.contains("collisionlayers"));
}

Source parse(std::string_view text) { return Parser(text).parse(); }

}  // namespace fewest::game
