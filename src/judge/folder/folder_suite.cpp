// The tests of a problem that is given as programs: its fixed inputs, then those of its generators
// in turn, then its single large ones. The reference answers each, after the validator has passed
// it.
#include <algorithm>
#include <filesystem>
#include <mutex>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/files.hpp"
#include "input/text/lines.hpp"
#include "judge/builtin/inputs.hpp"
#include "judge/hunt.hpp"
#include "judge/words.hpp"
#include "messages/common.hpp"
#include "messages/stress.hpp"

namespace fewest::judge {
namespace {

constexpr std::size_t usual_generated_inputs = 200;

/// Unlike input::take_line(), this keeps a CR.
std::string_view take_raw_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

std::string with_replaced(std::string_view output, std::string_view from, std::string_view to) {
  std::string text(without_end_blanks(output));
  replace_all(text, from, to);
  return text;
}

/// This is how testcase.ac compares without a checker. The ends of the outputs may differ in
/// blanks. Besides that, either spaces and line ends may stand for each other, or lines may end in
/// one space; but not both.
Fault compare_outputs(std::string_view expected, std::string_view output) {
  if (without_end_blanks(expected) == without_end_blanks(output)) return std::nullopt;
  if (Fault fault = compare_words(expected, output)) return fault;
  if (with_replaced(expected, "\n", " ") == with_replaced(output, "\n", " ")) return std::nullopt;
  const std::string right = with_replaced(expected, " \n", "\n");
  const std::string given = with_replaced(output, " \n", "\n");
  std::string_view right_left = right;
  std::string_view given_left = given;
  for (std::size_t line = 1; !right_left.empty() || !given_left.empty(); ++line) {
    const std::string_view wanted = take_raw_line(right_left);
    const std::string_view printed = take_raw_line(given_left);
    if (printed != wanted) return msg::spacing_differs(line, excerpt(printed), excerpt(wanted));
  }
  return std::nullopt;
}

/// What a checker is handed: no line ends in blanks, and the last has no line end.
std::string text_for_checker(std::string_view output) {
  std::string text;
  for (output = without_end_blanks(output); !output.empty();) {
    text += without_end_blanks(take_raw_line(output));
    if (!output.empty()) text += '\n';
  }
  return text;
}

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

/// The line of a compiler's or a program's standard error that says most, made printable.
std::string main_error_line(std::string_view errors) {
  constexpr std::size_t max_bytes = 300;
  // A compiler's first error is the cause, and a traceback ends with it.
  std::string_view line;
  errors = input::trimmed(errors);
  while (!errors.empty() && !contains_any(line, {"error", "Exception"}))
    line = input::take_line(errors);
  return printable(input::trimmed(line).substr(0, max_bytes));
}

Message with_errors(const Run& run) {
  const std::string line = main_error_line(run.errors);
  return line.empty() ? how_it_failed(run) : msg::at_place(how_it_failed(run), line);
}

/// One of a problem's own programs: its reference, a generator, its validator or its checker. It is
/// built when it is first run, by whichever thread does that.
struct Helper {
  Run run(Worker& worker, std::string_view input, const CommandLine& arguments = {}) {
    const Program& built = program();
    CommandLine command = command_within(built.command, built.runtime, limits);
    command.insert(command.end(), arguments.begin(), arguments.end());
    return worker.run(command, input, resource_limits_for(built.runtime, limits));
  }

  const Program& program() {
    const std::lock_guard lock(mutex);
    if (!compiled) {
      compiled =
          build_or_load(source, options, [&] { on_progress(msg::compiling_file(source.path)); });
    }
    if (!compiled->compile_error) return *compiled;
    const std::string line = main_error_line(*compiled->compile_error);
    Message remedy = hint;
    if (contains_any(line, {"No such file", "file not found"})) remedy = msg::install_header();
    if (contains_any(line, {"testlib.h"})) remedy = msg::name_testlib();
    throw input::InputError({source.path}, msg::helper_does_not_compile(line), remedy);
  }

  [[noreturn]] void blame(Message cause) const {
    throw input::InputError({source.path}, std::move(cause), hint);
  }

  SourceFile source;
  BuildOptions options;
  Limits limits;
  /// It ends the message about any fault of the helper.
  Message hint;
  std::function<void(const Message&)> on_progress;
  std::mutex mutex;
  std::optional<Program> compiled;
};

class FolderSuite final : public TestSuite {
 public:
  FolderSuite(const Request& request, const platform::ScratchFolder& scratch)
      : request_(request), folder_(request.folder), scratch_(scratch) {
    if (folder_.reference.empty()) {
      throw input::InputError({folder_.name}, msg::no_reference(), msg::add_reference());
    }
    if (folder_.needs_checker && !folder_.checker) {
      throw input::InputError({folder_.name}, msg::no_checker(), msg::add_checker());
    }
    reference_ = helper_at(folder_.reference);
    if (folder_.validator) validator_ = helper_at(*folder_.validator);
    if (folder_.checker) checker_ = helper_at(*folder_.checker);
    for (const std::string& path : folder_.generators) generators_.push_back(helper_at(path));
    for (const FixedInput& single : folder_.single_generators)
      singles_.push_back(helper_at(single.path));
    divide_runs();
    about = {.name = folder_.name,
             .has_one_right_output = !checker_,
             .can_shrink = validator_ || folder_.is_output_only};
  }

  std::size_t size() const override { return fixed_count_ + generated_count_ + single_count_; }

  Limits limits(Runtime runtime) const override {
    Limits limits =
        folder_.has_allowance ? with_allowance(runtime, folder_.limits) : folder_.limits;
    if (limits.seconds == 0) limits.seconds = 2;
    if (folder_.limits.bytes == 0) limits.bytes = 1024 * megabyte;
    limits.bytes = std::max(limits.bytes, least_bytes_in_a_folder(runtime));
    return limits;
  }

  const Wording& kind(std::size_t index) const override {
    if (index < fixed_count_) return msg::fixed_inputs;
    if (index < fixed_count_ + generated_count_) return msg::generated_inputs;
    return msg::large_inputs;
  }

  Test test(std::size_t index, Worker& worker) const override {
    Provided provided = provide(index, worker);
    if (validator_) {
      const Run run = validator_->run(worker, provided.input);
      if (!run.succeeded()) {
        validator_->blame(msg::validator_rejects(provided.origin, with_errors(run)));
      }
    }
    Run run = reference_->run(worker, provided.input);
    if (!run.succeeded()) {
      reference_->blame(msg::helper_fails_on(provided.origin, with_errors(run)));
    }
    if (provided.answer) {
      const Test given{.input = provided.input,
                       .expected = input::read_source(*provided.answer).text};
      if (checker_ ? check(given, run.output, worker) : compare_words(given.expected, run.output)) {
        reference_->blame(msg::reference_disagrees(*provided.answer));
      }
    }
    return {.input = std::move(provided.input), .expected = std::move(run.output)};
  }

  Fault check(const Test& test, std::string_view answer, Worker& worker) const override {
    if (!checker_) return compare_outputs(test.expected, answer);
    const auto save = [&](const char* name, std::string_view text) {
      write_scratch_file((std::filesystem::path(worker.folder) / name).string(), text);
      return name;
    };
    const Run run =
        checker_->run(worker, "",
                      {save("input", test.input), save("output", text_for_checker(answer)),
                       save("answer", text_for_checker(test.expected)), save("result", "")});
    if (run.succeeded()) return std::nullopt;
    // These are testlib's codes for a wrong answer and for one in the wrong form.
    if (run.ending != Ending::exited || (run.code != 1 && run.code != 2)) {
      checker_->blame(msg::helper_fails(with_errors(run)));
    }
    return msg::checker_rejects(run.errors.empty() ? how_it_failed(run)
                                                   : main_error_line(run.errors));
  }

  std::string draft_of(const Test& test) const override { return test.input; }

  /// A failure is in hand already, so a draft on which the reference fails is only passed over.
  std::optional<Test> test_from(const std::string& draft, const Test& /*original*/,
                                Worker& worker) const override {
    if (!validator_->run(worker, draft).succeeded()) return std::nullopt;
    Run run = reference_->run(worker, draft);
    if (!run.succeeded()) return std::nullopt;
    return Test{.input = draft, .expected = std::move(run.output)};
  }

  /// testlib's validator ends its message with "(stdin, line 7)".
  std::optional<std::size_t> rejected_line(const std::string& draft,
                                           Worker& worker) const override {
    constexpr std::string_view before = ", line ";
    const std::string errors = validator_->run(worker, draft).errors;
    const std::size_t found = errors.rfind(before);
    if (found == std::string::npos) return std::nullopt;
    const std::string_view rest = std::string_view(errors).substr(found + before.size());
    return number_in(rest.substr(0, rest.find(')')));
  }

  std::size_t spare_drafts(const Test& test) const override {
    constexpr std::size_t readable_bytes = 60;
    return test.input.size() <= readable_bytes ? 0 : generated_count_;
  }

  std::string spare_draft(std::size_t index, Worker& worker) const override {
    return provide(fixed_count_ + index, worker).input;
  }

 private:
  struct Provided {
    std::string input;
    /// What a message calls the input.
    Message origin;
    std::optional<std::string> answer;
  };

  /// Only the reference is optimised: that would double the time that testlib takes to compile.
  std::unique_ptr<Helper> helper_at(const std::string& path) {
    const bool is_reference = path == folder_.reference;
    auto helper = std::make_unique<Helper>();
    helper->source = read_source_file(path);
    // A reference may be a slow one, written to be plainly right.
    helper->limits = {std::max(30.0, 10 * folder_.limits.seconds),
                      std::max(2048 * megabyte, 2 * folder_.limits.bytes), input::max_file_bytes};
    helper->options = {.folder = scratch_.add("helper" + std::to_string(helper_count_++)),
                       .is_interrupted = request_.is_interrupted,
                       .stack_bytes = stack_bytes(helper->limits),
                       .dialect = folder_.dialect_of(path),
                       .optimizes = is_reference};
    if (folder_.testlib) helper->options.include_folders = {*folder_.testlib};
    helper->hint = is_reference ? msg::references_fault() : msg::folders_fault();
    helper->on_progress = request_.on_progress;
    return helper;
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
      return {generate(*singles_[single], {}, worker),
              msg::output_of(singles_[single]->source.path),
              folder_.single_generators[single].answer};
    }
    // Each --seed has a range of its own, and every seed fits the int that a generator may read.
    constexpr std::uint64_t ranges = 2000;
    const std::string seed =
        std::to_string((request_.seed - 1) % ranges * max_inputs + number / generators_.size() + 1);
    Helper& generator = *generators_[number % generators_.size()];
    return {generate(generator, {seed}, worker),
            msg::output_of(generator.source.path + ' ' + seed)};
  }

  static std::string generate(Helper& generator, const std::vector<std::string>& arguments,
                              Worker& worker) {
    Run run = generator.run(worker, "", arguments);
    if (run.succeeded()) return std::move(run.output);
    generator.blame(arguments.empty()
                        ? msg::helper_fails(with_errors(run))
                        : msg::helper_fails_on(msg::the_seed(arguments.front()), with_errors(run)));
  }

  const Request& request_;
  const ProblemFolder& folder_;
  const platform::ScratchFolder& scratch_;
  std::unique_ptr<Helper> reference_;
  std::unique_ptr<Helper> validator_;
  std::unique_ptr<Helper> checker_;
  std::vector<std::unique_ptr<Helper>> generators_;
  std::vector<std::unique_ptr<Helper>> singles_;
  std::size_t helper_count_ = 0;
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
