// What the searches that can pause have in common.
#pragma once

#include "fewest/detail/language.hpp"

#include <cstdint>
#include <memory>
#include <utility>

#include "fewest/budget.hpp"
#include "fewest/detail/conclude.hpp"

namespace fewest {
namespace detail {

/// Refers to a value, or owns it if it was a temporary.
template <class T>
struct Held {
  Held(const T& lasting) : value(lasting) {}
  Held(T&& temporary) : owner(std::make_shared<const T>(std::move(temporary))), value(*owner) {}
  Held(const T&& temporary) : Held(T(temporary)) {}

  std::shared_ptr<const T> owner;
  const T& value;
};

}  // namespace detail

/// A search that advances by steps, each of which expands one state. However the steps are divided
/// among calls, the result is the same. It can be moved, and it frees its memory once it is done.
///
/// A Method has `steps()`, and `advance_to(steps, result)`, which sets `result.states`, and the
/// rest of `result` at a goal, and says whether it has ended.
template <class P, class Method, class Answer = ResultOf<P>>
class Search {
 public:
  /// `problem` must outlive the search, unless it is a temporary, which is moved into it.
  explicit Search(detail::Held<P> problem, const Options& options = {})
      : Search(std::move(problem), nullptr, options) {}

  /// Also charges its states and memory to `shared`, which must outlive it, and stops when that
  /// does. Where memory is refused, only this search stops. `options` are its own.
  Search(detail::Held<P> problem, Budget& shared, const Options& options = {})
      : Search(std::move(problem), &shared, options) {}

  /// Takes at most so many steps, and returns `done()`. An exception ends the search as cancelled.
  bool advance(std::uint64_t steps) {
    if (done()) return true;
    std::unique_ptr<Running> running = std::move(running_);
    result_.stop = Stop::cancelled;
    const bool has_ended = running->method.advance_to(detail::add_costs(steps_, steps), result_);
    steps_ = running->method.steps();
    result_.stop = Stop::none;
    if (result_.solved()) return true;
    detail::conclude_without_goal(result_, running->budget);
    if (has_ended || running->budget.stopped()) return true;
    result_.outcome = Outcome::stopped;
    running_ = std::move(running);
    return false;
  }

  /// A solution of this cost is known, so only cheaper ones are sought from now on. A search that
  /// finds none ends with Stop::cost, and `lower_bound()` says what that proves.
  void set_upper_bound(std::uint64_t cost) {
    if (!done()) running_->budget.set_upper_bound(cost);
  }

  bool done() const { return running_ == nullptr; }
  std::uint64_t steps() const { return steps_; }
  /// How many were found so far.
  std::uint64_t states() const { return result_.states; }
  /// No solution costs less.
  std::uint64_t lower_bound() const { return result_.lower_bound; }
  /// Until the search is done, it is `stopped` with Stop::none.
  Answer result() const { return Answer(result_); }

  /// Advances to the end, and gives up the result.
  Answer finish() && {
    advance(unlimited);
    return Answer(std::move(result_));
  }

 protected:
  template <class... Setting>
  Search(detail::Held<P> problem, Budget* shared, const Options& options, Setting... setting)
      : running_(std::make_unique<Running>(std::move(problem), shared, options, setting...)) {
    result_.outcome = Outcome::stopped;
  }

 private:
  struct Running {
    template <class... Setting>
    Running(detail::Held<P> given, Budget* shared, Options limits, Setting... setting)
        : problem(std::move(given)),
          options(std::move(limits)),
          budget(options, shared),
          method(problem.value, budget, setting...) {}

    detail::Held<P> problem;
    Options options;
    Budget budget;
    Method method;
  };

  std::unique_ptr<Running> running_;
  ResultOf<P> result_;
  std::uint64_t steps_ = 0;
};

}  // namespace fewest
