#include "judge/hunt.hpp"

#include <memory>
#include <system_error>

#include "input/input_error.hpp"
#include "judge/adapt.hpp"
#include "judge/advice/extra_output.hpp"
#include "judge/builtin/words.hpp"
#include "judge/folder/folder_suite.hpp"
#include "judge/program/harness.hpp"
#include "judge/shrink.hpp"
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

class Hunt {
 public:
  explicit Hunt(const Request& request)
      : request_(request),
        suite_(request.problem ? built_in_suite(*request.problem, request.seed, request.runs)
                               : folder_suite(request, scratch_)) {
    if (request.source) source_ = read_source_file(*request.source);
    findings_.problem_name = suite_->name();
    findings_.has_one_right_output = suite_->has_one_right_output();
  }

  Findings run() && {
    findings_.program = build();
    const Limits usual = limits_for(findings_.program.runtime, suite_->limits());
    findings_.limits = {request_.seconds.value_or(usual.seconds),
                        request_.bytes.value_or(usual.bytes)};
    if (findings_.program.compile_error) {
      findings_.verdict = Verdict::compile_error;
      return std::move(findings_);
    }
    tester_.emplace(*suite_, findings_.program,
                    Setup{findings_.limits, request_.threads, request_.is_interrupted}, scratch_,
                    orphans_);
    if (is_harnessed_) judge_by_return_value();
    auto found = first_failure();
    while (found && adapt_to(found->trial)) found = first_failure();
    findings_.program = tester_->program();
    findings_.totals = tester_->totals();
    count_passes(found ? found->index : suite_->size());
    if (found) explain(found->trial);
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
    return {scratch_.add(folder), request_.is_interrupted,
            stack_bytes({.bytes = request_.bytes.value_or(suite_->limits().bytes)})};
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
    const bool is_bare_number = words_of(failure.answer).size() == 1 && failure.run.succeeded() &&
                                number_in(Words(failure.answer).next());
    if (is_labelled && failure.run.read_input && !failure.is_over_limit() && !is_bare_number &&
        !tester_->filter().pick && find_labelled_answer(*tester_)) {
      findings_.notes.push_back(msg::note_labelled());
      return true;
    }
    return false;
  }

  std::optional<Tester::Found> first_failure() {
    const auto make = [&](std::size_t index, Worker& worker) {
      request_.on_progress(msg::input_of(index + 1, suite_->size()));
      return suite_->test(index, worker);
    };
    const auto has_failed = [](std::size_t /*index*/, const Trial& trial) {
      return trial.has_failed();
    };
    for (std::size_t next = 0;;) {
      auto found = tester_->first({suite_->size(), make}, next, has_failed);
      if (!found || found->trial.verdict != Verdict::time_limit) return found;
      // Runs that share a machine slow each other down, so this one gets a second try, alone.
      next = found->index + 1;
      if (auto again = tester_->first({next, make}, found->index, has_failed)) return again;
    }
  }

  void count_passes(std::size_t passed) {
    findings_.passed = passed;
    for (std::size_t first = 0, end = 0; first < passed; first = end) {
      while (end < passed && &suite_->kind(end) == &suite_->kind(first)) ++end;
      findings_.passed_kinds.emplace_back(suite_->kind(first), std::vector<Message>{end - first});
    }
  }

  void keep_shrunk(const Trial& failure) {
    request_.on_progress(msg::shrinking());
    Shrunk shrunk = shrink(*tester_, failure);
    findings_.verdict = failure.verdict;
    findings_.unshrunk_bytes = failure.test.input.size();
    findings_.fully_shrunk = shrunk.finished;
    findings_.ran_out_of_time = !shrunk.finished && suite_->can_shrink();
    findings_.failure = std::move(shrunk.trial);
    request_.on_progress(msg::diagnosing());
  }

  void explain(const Trial& failure) {
    if (!suite_->can_shrink()) {
      findings_.notes.push_back(msg::note_no_validator());
    }
    keep_shrunk(failure);
    const auto extra = find_extra_output(*tester_, *findings_.failure);
    if (!extra) {
      findings_.advice = diagnose(*tester_, *findings_.failure, failure);
      return;
    }
    // Whether the program is right but for its output has to be tested like anything else.
    tester_->use(extra->filter);
    const auto other = first_failure();
    if (!other) {
      findings_.advice.mistake = msg::right_but_for_output(extra->advice, suite_->size());
    } else if (!is_wrong_besides(*tester_, other->trial)) {
      findings_.advice.mistake = extra->advice;
    } else {
      keep_shrunk(other->trial);
      findings_.advice = diagnose(*tester_, *findings_.failure, other->trial);
      const Message besides = msg::wrong_besides_output(extra->advice);
      findings_.advice.mistake = sentences({besides, findings_.advice.mistake});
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

Findings hunt(const Request& request) { return Hunt(request).run(); }

}  // namespace fewest::judge
