#include "judge/folder/folder_suite.hpp"

#include <algorithm>
#include <deque>
#include <filesystem>
#include <utility>

#include "input/files.hpp"
#include "judge/builtin/plan.hpp"
#include "judge/builtin/words.hpp"
#include "judge/folder/helper.hpp"
#include "judge/folder/text_edits.hpp"
#include "messages/common.hpp"
#include "messages/stress.hpp"

namespace fewest::judge {
namespace {

constexpr std::size_t usual_generated_inputs = 200;

/// How a run ended that did not succeed.
Message how_it_failed(const Run& run) {
  switch (run.ending) {
    case Ending::exited: return msg::helper_exit_code(run.code);
    case Ending::signalled: return platform::signal_name(run.code);
    case Ending::over_memory: return msg::helper_over_memory();
    case Ending::over_output: return msg::helper_over_output();
    default: return msg::helper_over_time();
  }
}

Message with_errors(const Run& run) {
  const std::string line = main_error_line(run.errors);
  return line.empty() ? how_it_failed(run) : msg::at_place(how_it_failed(run), line);
}

[[noreturn]] void blame(const std::string& path, Message cause) {
  throw input::InputError({path}, std::move(cause), msg::folders_fault());
}

/// testlib's validator ends its message with "(stdin, line 7)".
std::optional<std::size_t> line_blamed(std::string_view errors) {
  constexpr std::string_view before = ", line ";
  const std::size_t found = errors.rfind(before);
  if (found == std::string_view::npos) return std::nullopt;
  errors.remove_prefix(found + before.size());
  return number_in(errors.substr(0, errors.find(')')));
}

class FolderSuite final : public TestSuite {
 public:
  FolderSuite(const Request& request, const platform::ScratchFolder& scratch)
      : request_(request), folder_(request.folder), scratch_(scratch) {
    if (folder_.reference.empty()) {
      throw input::InputError({folder_.name}, msg::no_reference(), msg::add_reference());
    }
    reference_ = add_helper(folder_.reference, true);
    if (folder_.validator) validator_ = add_helper(*folder_.validator);
    if (folder_.checker) checker_ = add_helper(*folder_.checker);
    for (const std::string& path : folder_.generators) generators_.push_back(add_helper(path));
    for (const FixedInput& single : folder_.single_generators)
      singles_.push_back(add_helper(single.path));
    divide_runs();
  }

  const Problem* built_in() const override { return nullptr; }
  std::string name() const override { return folder_.name; }
  Limits limits() const override { return folder_.limits; }
  bool has_one_right_output() const override { return checker_ == nullptr; }
  std::size_t size() const override { return fixed_count_ + generated_count_ + single_count_; }

  const Wording& kind(std::size_t index) const override {
    if (index < fixed_count_) return msg::fixed_inputs;
    if (index < fixed_count_ + generated_count_) return msg::generated_inputs;
    return msg::large_inputs;
  }

  Test test(std::size_t index, Worker& worker) const override {
    Provided provided = provide(index, worker);
    if (validator_) {
      const Run run = validator_->run(worker, {}, provided.input);
      if (!run.succeeded()) {
        blame(validator_->path(), msg::validator_rejects(provided.origin, with_errors(run)));
      }
    }
    Run run = reference_->run(worker, {}, provided.input);
    if (!run.succeeded()) {
      blame(reference_->path(), msg::helper_fails_on(provided.origin, with_errors(run)));
    }
    Test made{.input = std::move(provided.input)};
    made.expected = provided.answer ? input::read_source(*provided.answer).text : run.output;
    if (provided.answer && check(made, run.output, worker)) {
      blame(reference_->path(), msg::reference_disagrees(*provided.answer));
    }
    return made;
  }

  Fault check(const Test& test, std::string_view answer, Worker& worker) const override {
    if (!checker_) return compare_words(test.expected, answer);
    const auto save = [&](const char* name, std::string_view text) {
      write_scratch_file((std::filesystem::path(worker.folder) / name).string(), text);
      return name;
    };
    const Run run = checker_->run(
        worker, {save("input", test.input), save("output", answer), save("answer", test.expected)},
        "");
    if (run.succeeded()) return std::nullopt;
    // This is testlib's code for a fault of the checker or the reference.
    constexpr int own_fault = 3;
    if (run.ending != Ending::exited || run.code == own_fault) {
      blame(checker_->path(), msg::helper_fails(with_errors(run)));
    }
    return msg::checker_rejects(run.errors.empty() ? how_it_failed(run)
                                                   : main_error_line(run.errors));
  }

  bool can_shrink() const override { return validator_ != nullptr || folder_.is_output_only; }

  TestSeries edits_of(const Test& test) const override {
    const auto edits = std::make_shared<const TextEdits>(test.input);
    return {edits->size(), [this, edits](std::size_t index, Worker& worker) {
              auto smaller = edits->apply(index, [&](const std::string& input) {
                return line_blamed(validator_->run(worker, {}, input).errors);
              });
              return smaller ? std::optional(Test{.input = std::move(*smaller)}) : std::nullopt;
            }};
  }

  TestSeries restarts_from(const Test& test) const override {
    constexpr std::size_t readable_bytes = 60;
    if (test.input.size() <= readable_bytes) return {};
    return {generated_count_, [this, bytes = test.input.size()](std::size_t index, Worker& worker) {
              Test fresh{.input = provide(fixed_count_ + index, worker).input};
              return fresh.input.size() < bytes ? std::optional(std::move(fresh)) : std::nullopt;
            }};
  }

  /// A failure is in hand already, so an edit on which the reference fails is only passed over.
  bool complete(Test& test, Worker& worker) const override {
    if (!validator_->run(worker, {}, test.input).succeeded()) return false;
    Run run = reference_->run(worker, {}, test.input);
    test.expected = std::move(run.output);
    return run.succeeded();
  }

 private:
  struct Provided {
    std::string input;
    /// What a message calls the input.
    Message origin;
    std::optional<std::string> answer;
  };

  /// Only the reference is optimised: that would double the time that testlib takes to compile.
  const Helper* add_helper(const std::string& path, bool optimizes = false) {
    BuildOptions options{.folder = scratch_.add("helper" + std::to_string(helpers_.size())),
                         .is_interrupted = request_.is_interrupted,
                         .optimizes = optimizes};
    if (folder_.testlib) options.include_folders = {*folder_.testlib};
    if (folder_.standards.contains(path)) options.standard = folder_.standards.at(path);
    // A reference may be a slow one, written to be plainly right.
    const Limits ample{std::max(30.0, 10 * folder_.limits.seconds),
                       std::max(2048 * megabyte, 2 * folder_.limits.bytes)};
    return &helpers_.emplace_back(path, std::move(options), ample, [this, path] {
      request_.on_progress(msg::compiling_file(path));
    });
  }

  void divide_runs() {
    const std::size_t fixed = folder_.is_output_only ? 1 : folder_.fixed_inputs.size();
    const std::size_t others = fixed + singles_.size();
    if (others == 0 && generators_.empty()) {
      throw input::InputError({folder_.name}, msg::no_inputs(), msg::add_generator());
    }
    const std::size_t runs = request_.runs.value_or(others + usual_generated_inputs);
    fixed_count_ = std::min(fixed, runs);
    single_count_ = std::min(singles_.size(), runs - fixed_count_);
    generated_count_ = generators_.empty() ? 0 : runs - fixed_count_ - single_count_;
  }

  Provided provide(std::size_t index, Worker& worker) const {
    if (index < fixed_count_) {
      if (folder_.is_output_only) return {"", msg::the_empty_input()};
      const FixedInput& fixed = folder_.fixed_inputs[index];
      std::string text = input::read_source(fixed.path).text;
      // A checkout on Windows has other line ends than a validator allows.
      std::erase(text, '\r');
      return {std::move(text), fixed.path, fixed.answer};
    }
    const std::size_t number = index - fixed_count_;
    if (number >= generated_count_) {
      const std::size_t single = number - generated_count_;
      return {generate(*singles_[single], {}, worker), msg::output_of(singles_[single]->path()),
              folder_.single_generators[single].answer};
    }
    // Each --seed has a range of its own, and every seed fits the int that a generator may read.
    constexpr std::uint64_t ranges = 2000;
    const std::string seed =
        std::to_string((request_.seed - 1) % ranges * max_inputs + number / generators_.size() + 1);
    const Helper& generator = *generators_[number % generators_.size()];
    return {generate(generator, {seed}, worker), msg::output_of(generator.path() + ' ' + seed)};
  }

  static std::string generate(const Helper& generator, const std::vector<std::string>& arguments,
                              Worker& worker) {
    Run run = generator.run(worker, arguments, "");
    if (run.succeeded()) return std::move(run.output);
    blame(generator.path(),
          arguments.empty()
              ? msg::helper_fails(with_errors(run))
              : msg::helper_fails_on(msg::the_seed(arguments.front()), with_errors(run)));
  }

  const Request& request_;
  const ProblemFolder& folder_;
  const platform::ScratchFolder& scratch_;
  std::deque<Helper> helpers_;
  const Helper* reference_ = nullptr;
  const Helper* validator_ = nullptr;
  const Helper* checker_ = nullptr;
  std::vector<const Helper*> generators_;
  std::vector<const Helper*> singles_;
  std::size_t fixed_count_ = 0;
  std::size_t generated_count_ = 0;
  std::size_t single_count_ = 0;
};

}  // namespace

std::unique_ptr<TestSuite> folder_suite(const Request& request,
                                        const platform::ScratchFolder& scratch) {
  return std::make_unique<FolderSuite>(request, scratch);
}

}  // namespace fewest::judge
