// The inputs of a run, from the samples to the worst cases.
#pragma once

#include "judge/builtin/problem.hpp"

namespace fewest::judge {

inline constexpr std::size_t max_inputs = 1'000'000;

std::string_view name_of(Stage stage);

/// A legal case, which depends on nothing but the arguments.
Case random_case(const Problem& problem, std::uint64_t seed, Stage stage, std::uint64_t number);

/// Any input can be made on its own, on any thread.
class InputSeries {
 public:
  /// Without a count, every fixed case and the usual number of random ones. More inputs add random
  /// ones; fewer are spread over all the stages.
  InputSeries(const Problem& problem, std::uint64_t seed, std::optional<std::size_t> count = {});

  std::size_t size() const { return entries_.size(); }
  Stage stage(std::size_t index) const { return entries_[index].stage; }
  Input input(std::size_t index) const;

  /// The samples and the corner cases, which are all legal.
  const std::vector<Case>& fixed_cases() const { return fixed_; }

 private:
  /// The cases `first` to `first + count` of a stage.
  struct Entry {
    Stage stage;
    std::size_t first;
    std::size_t count;
  };

  void add_fixed_cases();
  void add_random_cases(std::size_t inputs);
  void sample_down_to(std::size_t count);

  const Problem& problem_;
  std::uint64_t seed_;
  std::vector<Case> fixed_;
  std::vector<Entry> entries_;
};

}  // namespace fewest::judge
