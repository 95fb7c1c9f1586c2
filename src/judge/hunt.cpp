#include "judge/hunt.hpp"

#include <algorithm>
#include <memory>
#include <system_error>

#include "input/input_error.hpp"
#include "input/text/lines.hpp"
#include "judge/adapt.hpp"
#include "messages/advice.hpp"
#include "messages/stress.hpp"

namespace fewest::judge {
namespace {

platform::ScratchFolder make_scratch_folder() {
  try {
    return {};
  } catch (const std::system_error& error) {
    throw input::InputError({platform::temporary_folder()},
                            msg::no_scratch_folder(error.code().message()), msg::set_tmpdir());
  }
}

/// A program that never ends should not keep its author waiting for a generous judge's limit.
constexpr double max_seconds_on_a_small_input = 8;

bool is_cpp_named_c(const SourceFile& source) {
  return source.language == SourceLanguage::c &&
         contains_any(source.text, {"std::", "using namespace", "<cstdio>", "<bits/stdc++.h>"});
}

class Hunt {
 public:
  explicit Hunt(const Request& request)
      : request_(request),
        suite_(request.problem ? built_in_suite(*request.problem, request.seed, request.runs)
                               : folder_suite(request, scratch_)) {
    if (request.source) source_ = read_source_file(*request.source);
    findings_.problem = suite_->about;
    findings_.seed = request.seed;
  }

  Findings run() && {
    findings_.program = build();
    const Limits usual = suite_->limits(findings_.program.runtime);
    findings_.limits = {request_.seconds.value_or(usual.seconds),
                        request_.bytes.value_or(usual.bytes), usual.output_bytes};
    if (findings_.program.compile_error) {
      if (is_cpp_named_c(*source_)) findings_.advice.mistake = msg::cpp_named_c();
      return std::move(findings_);
    }
    const double small_seconds =
        request_.seconds.value_or(std::min(usual.seconds, max_seconds_on_a_small_input));
    tester_.emplace(
        *suite_, findings_.program,
        Setup{findings_.limits, small_seconds, request_.threads, request_.is_interrupted}, scratch_,
        orphans_);
    if (is_harnessed_) judge_by_return_value();
    try {
      do {
        find_failure();
      } while (findings_.failure && adapt_to(findings_.failure->trial));
    } catch (const Interrupted&) {
      if (!findings_.failure) throw;
    }
    findings_.program = tester_->program();
    findings_.totals = tester_->totals();
    describe_passes();
    if (findings_.failure) explain();
    return std::move(findings_);
  }

 private:
  /// A solution in LeetCode's form that has a main of its own is first tried as it is.
  Program build() {
    if (!source_) return program_from_command(request_.command);
    request_.on_progress(msg::compiling_file(source_->path));
    const bool needs_main =
        source_->language == SourceLanguage::cpp || source_->language == SourceLanguage::java;
    if (!needs_main || source_->mentions("main") || !may_harness()) {
      Program program = build_program(*source_, options_in("build"));
      if (!program.compile_error || !needs_main || !may_harness()) return program;
    }
    return build_harnessed();
  }

  BuildOptions options_in(std::string_view folder) const {
    const std::uint64_t bytes = request_.bytes.value_or(suite_->limits(Runtime::native).bytes);
    return {.folder = scratch_.add(folder),
            .is_interrupted = request_.is_interrupted,
            .stack_bytes = stack_bytes({.bytes = bytes}),
            .dialect = request_.folder.dialect_of(source_->path)};
  }

  bool may_harness() const {
    return !is_harnessed_ && source_ && request_.problem && request_.problem->function &&
           can_be_harnessed(*source_, *request_.problem->function);
  }

  Program build_harnessed() {
    is_harnessed_ = true;
    return build_with_harness(*source_, *request_.problem->function, options_in("harness"));
  }

  void judge_by_return_value() {
    tester_->use(last_line_filter());
    findings_.notes.push_back(msg::note_harness(request_.problem->function->name));
  }

  /// Returns true if the program now runs in another way, so that it deserves another try.
  bool adapt_to(const Trial& failure) {
    if (!failure.run.read_input && may_harness()) {
      Program program = build_harnessed();
      if (!program.compile_error) {
        tester_->use(std::move(program));
        judge_by_return_value();
        return true;
      }
    }
    if (!failure.run.read_input && !failure.is_over_limit() && !tester_->filter().pick &&
        !failure.test.input.empty() && offer_input_files(*tester_, failure, source_)) {
      findings_.notes.push_back(msg::note_input_file());
      return true;
    }
    const bool is_labelled =
        request_.problem && request_.problem->answer_kind == AnswerKind::labelled_length;
    const bool is_bare_number =
        failure.run.succeeded() && number_in(input::trimmed(failure.answer));
    if (is_labelled && failure.run.read_input && !failure.is_over_limit() && !is_bare_number &&
        !tester_->filter().pick && find_labelled_answer(*tester_)) {
      findings_.notes.push_back(msg::note_labelled());
      return true;
    }
    return false;
  }

  std::optional<Tester::Found> first_to_fail(std::size_t begin, Patience patience) {
    const auto make = [&](std::size_t index, Worker& worker) {
      request_.on_progress(msg::input_of(index + 1, suite_->size()));
      return suite_->test(index, worker);
    };
    const auto has_failed = [](std::size_t /*index*/, const Trial& trial) {
      return trial.has_failed();
    };
    return tester_->first(begin, suite_->size(), make, has_failed, patience);
  }

  /// Sets Findings::failure and Findings::passed.
  void find_failure() {
    findings_.failure.reset();
    for (std::size_t next = 0; !findings_.failure; next = findings_.passed + 1) {
      auto found = first_to_fail(next, Patience::in_company);
      findings_.passed = found ? found->index : suite_->size();
      if (!found) return;
      if (found->trial.verdict == Verdict::time_limit) {
        try_again_alone(found->trial);
      } else {
        findings_.failure.emplace(std::move(found->trial));
      }
    }
  }

  /// A slow input is shrunk first, so that the whole time limit is usually waited for only once.
  void try_again_alone(const Trial& slow) {
    if (slow.seconds_allowed >= tester_->seconds_for(slow.test, Patience::full)) {
      // Ctrl-C keeps it from here on.
      findings_.failure.emplace(slow);
      request_.on_found(msg::found_slow_input());
    }
    Failure failure = shrink(*tester_, slow);
    failure.trial = tester_->try_one(failure.trial.test);
    if (!failure.trial.has_failed() && failure.trial.test.input != slow.test.input) {
      failure = Failure(tester_->try_one(slow.test));
    }
    findings_.failure = failure.trial.has_failed() ? std::optional(failure) : std::nullopt;
  }

  void describe_passes() {
    for (std::size_t first = 0, end = 0; first < findings_.passed; first = end) {
      while (end < findings_.passed && &suite_->kind(end) == &suite_->kind(first)) ++end;
      findings_.passed_kinds.emplace_back(suite_->kind(first), std::vector<Message>{end - first});
    }
  }

  void shrink_and_show() {
    Failure& failure = *findings_.failure;
    if (suite_->about.can_shrink && !failure.is_fully_shrunk &&
        failure.trial.verdict != Verdict::time_limit) {
      request_.on_found(msg::found_failure());
      failure = shrink(*tester_, failure.trial);
    }
    request_.on_shrunk(findings_);
    request_.on_progress(msg::diagnosing());
  }

  void explain() {
    if (!suite_->about.can_shrink) findings_.notes.push_back(msg::note_no_validator());
    const Trial original = findings_.failure->trial;
    shrink_and_show();
    run_unless_cut_short([&] { advise(original); });
  }

  void advise(const Trial& original) {
    Advice& advice = findings_.advice;
    const auto extra = find_extra_output(*tester_, findings_.failure->trial);
    if (!extra) {
      advice = diagnose(*tester_, findings_.failure->trial, original);
      return;
    }
    // Whether the program is right but for its output has to be tested like anything else.
    advice.mistake = extra->advice;
    tester_->use(extra->filter);
    const auto other = first_to_fail(0, Patience::full);
    if (!other) {
      advice.mistake = msg::right_but_for_output(extra->advice, suite_->size());
    } else if (is_wrong_besides(*tester_, other->trial)) {
      const Message besides = msg::wrong_besides_output(extra->advice);
      advice.mistake = besides;
      findings_.failure.emplace(other->trial);
      shrink_and_show();
      advice = diagnose(*tester_, findings_.failure->trial, other->trial);
      advice.mistake = sentences({besides, advice.mistake});
    }
  }

  const Request& request_;
  const platform::ScratchFolder scratch_ = make_scratch_folder();
  const platform::OrphanReaper orphans_;
  std::unique_ptr<TestSuite> suite_;
  std::optional<SourceFile> source_;
  bool is_harnessed_ = false;
  std::optional<Tester> tester_;
  Findings findings_;
};

}  // namespace

Findings hunt(const Request& request) {
  prepare_toolchains();
  return Hunt(request).run();
}

}  // namespace fewest::judge
