// The fourth phase, and the only code that knows what a move does.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <utility>
#include <vector>

#include "base/bits.hpp"
#include "game/program.hpp"

namespace fewest::game {

enum class MoveEnd : std::uint8_t {
  settled,
  won,
  /// Its `again` never settles, so it leads nowhere. The board is one of those that it goes
  /// through.
  endless
};

/// Decoration that was dropped turns out to decide what a move does, by keeping an `again` or a
/// loop going. The work must start over with all the rules.
struct DecorationBears : std::exception {};

/// One board in play, for one thread. It allocates only when it is made.
///
/// start() and play() throw GameError where chance or real time turns out to bear on the level, or
/// a move takes more than `max_work`. They may also throw DecorationBears, and what the heartbeat
/// throws. The stepper is of no more use after that.
class Stepper {
 public:
  /// Some seconds' worth.
  static constexpr std::uint64_t default_max_work = std::uint64_t{1} << 30;

  /// The board is the level as drawn, until start() or load().
  explicit Stepper(std::shared_ptr<const Program> program, Heartbeat heartbeat = {},
                   std::uint64_t max_work = default_max_work);

  /// Runs the rules that the level starts with. They can win it.
  MoveEnd start();
  /// One input, and every `again` after it.
  MoveEnd play(Input input);

  /// Equal for equal boards and checkpoints. It has Program::state_words words.
  ConstWords state() const { return {state_.data(), program_->state_words}; }
  /// Costs as much as the two states differ.
  void load(ConstWords state);
  static bool is_won(ConstWords state) { return (state[0] & 1U) != 0; }

  Grid grid() const;
  Board board() const;
  /// Whether, in the last start() or play(), this rule of Source::rules changed an object or a
  /// movement, or gave a command that bears on play. It counts even if that was taken back.
  bool has_fired(std::size_t rule) const {
    return rule < fired_in_.size() && fired_in_[rule] == moves_;
  }

  /// Whether chance has made a draw since the stepper was made, even one that changed nothing.
  bool has_drawn() const { return chance_ != 0; }

  // The board, as bounds and macro moves look at it.
  ConstWords plane(PlaneId id) const { return {&words_[id + 1], plane_words_}; }
  bool is_vacant(const Program::Layer& layer, CellId cell) const {
    return slots_[layer.object_slots + cell] == layer.vacant;
  }
  /// The selected cells, of those in one word of a plane.
  std::uint64_t select(const Program::Selector& selector, std::size_t word) const;
  /// The cells where the pattern begins, of those in one word of Pattern::starts.
  std::uint64_t match_word(const Program::Pattern& pattern, std::size_t index) const;
  bool meets_conditions() const;

  const Program& program() const { return *program_; }
  /// All that it has done so far, in units of about one word of a plane matched.
  std::uint64_t work() const { return work_; }

 private:
  using Pattern = Program::Pattern;
  using Rewrite = Program::Rewrite;

  // Slots, planes and the packed state, which are kept in step.
  template <bool packs>
  void put(std::uint32_t slots, CellId cell, Fact fact);
  template <bool packs>
  void toggle(Fact fact, CellId cell, std::uint64_t change);
  void load_board(const std::uint64_t* packed);

  // Rules, in step_rules.cpp.
  bool holds(Program::Test test, CellId start) const;
  bool matches_at(const Pattern& pattern, CellId start) const;
  bool rewrite_at(const Rewrite& rewrite, const Pattern& pattern, CellId start);
  void put_in_scan_order(const Rewrite& rewrite, CellId* begin, CellId* end) const;
  bool find_matches(const Rewrite& rewrite);
  void for_each_match(const Rewrite& rewrite, std::size_t first, std::size_t index,
                      const auto& visit);
  void for_each_match_before(const Rewrite& rewrite, std::size_t end, const auto& visit);
  bool apply_simple(const Rewrite& rewrite);
  bool apply_compound(const Rewrite& rewrite);
  bool apply(const Program::Entry& entry);
  bool finish(const Rewrite& rewrite, bool has_changed);
  bool run_random_group(const Program::Entry* begin, const Program::Entry* end);
  bool run_block(const Program::Schedule& schedule, Program::Stretch block);
  void run(const Program::Schedule& schedule);

  // Turns.
  void move_players(Value movement);
  void resolve(const Program::Layer& layer);
  bool resolve_all();
  bool has_player_stayed() const;
  void play_turn(Value movement);
  bool has_changed() const;
  MoveEnd settle(bool may_win);
  MoveEnd win();
  MoveEnd check_hidden_turn(MoveEnd end);
  [[noreturn]] void give_up() const;

  void begin_move();
  void add_work(std::uint64_t units);
  void beat();
  std::size_t draw(std::size_t count);

  std::shared_ptr<const Program> program_;
  Heartbeat heartbeat_;
  std::uint64_t max_work_;
  /// Of one plane, and of one packed board.
  std::size_t plane_words_;
  std::size_t board_words_;

  std::vector<Fact> slots_;
  std::vector<std::uint64_t> words_;
  /// The packed board, and then the one that `restart` goes back to.
  std::vector<std::uint64_t> state_;

  // The turn in hand.
  std::vector<std::uint64_t> before_;
  Plane players_;
  Commands commands_ = 0;
  /// For each slot of a movement, the rigid groups that set it; and the slots that have any.
  std::vector<std::uint8_t> rigid_marks_;
  std::vector<std::uint32_t> marked_slots_;
  /// A bit for each rigid number.
  std::uint32_t banned_groups_ = 0;

  // The rule in hand: for each pattern, where it matched before the rule changed anything, as a
  // plane and as a list, and where it lies in the match in hand.
  std::vector<Plane> found_;
  std::vector<std::vector<CellId>> found_cells_;
  std::vector<CellId> places_;
  std::vector<CellId> drawn_places_;

  // The move in hand.
  /// A state that it went through. To meet that again is to go round for ever.
  std::vector<std::uint64_t> landmark_;
  std::vector<std::uint64_t> fired_in_;
  std::uint64_t moves_ = 0;
  Line last_line_ = 0;
  /// A turn asked for another, which might do more, but changed nothing itself.
  bool has_stalled_ = false;
  /// The turn in hand is only tried out, so what fires in it is no part of the move.
  bool is_trying_ = false;

  std::uint64_t chance_ = 0;
  std::uint64_t work_ = 0;
  std::uint64_t work_before_move_ = 0;
  std::uint64_t next_heartbeat_ = 0;
};

inline std::uint64_t Stepper::select(const Program::Selector& selector, std::size_t word) const {
  std::uint64_t in_any = 0;
  std::uint64_t in_all = ~std::uint64_t{0};
  for (const PlaneId plane : selector.planes) {
    in_any |= words_[plane + 1 + word];
    in_all &= words_[plane + 1 + word];
  }
  return selector.needs_all ? in_all : in_any;
}

inline std::uint64_t Stepper::match_word(const Pattern& pattern, std::size_t index) const {
  const std::uint64_t* const words = &words_[pattern.first_word + index];
  std::uint64_t cells = pattern.starts[index];
  for (const Program::Test test : pattern.tests) {
    const std::uint64_t* const pair = words + test.bit / 64;
    const unsigned shift = test.bit % 64;
    cells &=
        (pair[0] >> shift | pair[1] << 1 << (63 - shift)) ^ (std::uint64_t{0} - test.wants_clear);
    if (cells == 0) break;
  }
  return cells;
}

template <bool packs>
inline void Stepper::toggle(Fact fact, CellId cell, std::uint64_t change) {
  const Program::FactUse& use = program_->facts[fact];
  for (const PlaneId plane : use.planes) {
    words_[plane] += change;
    words_[plane + 1 + cell / 64] ^= std::uint64_t{1} << cell % 64;
  }
  if (packs && !use.codes.empty()) {
    const Program::Code code = use.codes[cell];
    state_[code.first_bit / 64] ^= std::uint64_t{code.number} << code.first_bit % 64;
  }
}

template <bool packs>
inline void Stepper::put(std::uint32_t slots, CellId cell, Fact fact) {
  toggle<packs>(std::exchange(slots_[slots + cell], fact), cell, ~std::uint64_t{0});
  toggle<packs>(fact, cell, 1);
}

inline void Stepper::add_work(std::uint64_t units) {
  work_ += units;
  if (work_ >= next_heartbeat_) beat();
}

}  // namespace fewest::game
