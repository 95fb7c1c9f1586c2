// Makes a whole program of a solution in LeetCode's form: a class Solution, or a bare function.
//
// The solution gets what the site imports for it. The harness reads the problem's input, calls the
// function, and prints what that returns as the last line, after anything that the function prints.
#include <array>
#include <utility>

#include "base/strings.hpp"
#include "input/text/lines.hpp"
#include "judge/builtin/problem.hpp"
#include "judge/program/program.hpp"

namespace fewest::judge {
namespace {

/// In `text`, $SOLUTION stands for the user's code, $NAME for the function and $ARGUMENTS for the
/// code that reads its arguments.
struct Harness {
  std::string_view text;
  /// They are in the order of Signature::Parameters.
  std::array<std::string_view, 3> arguments;
};

// The second overload is taken where no class Solution has the function.
constexpr Harness cpp_harness{R"(#include <bits/stdc++.h>
using namespace std;
#define main solution_main
$SOLUTION
#undef main
#undef int
#line 1 "harness"
class Solution;
namespace fewest_harness {
template <class S, class... A>
auto call(int, A&... a) -> decltype((new S())->$NAME(a...)) { return (new S())->$NAME(a...); }
template <class S, class... A>
auto call(long, A&... a) -> decltype($NAME(a...)) { return $NAME(a...); }
}
int main() {
  $ARGUMENTS
  std::fflush(stdout);
  std::cout << std::dec << std::boolalpha << '\n' << $RESULT << std::endl;
}
)",
                              {R"(std::vector<std::string> rows;
  for (std::string row; std::cin >> row;) rows.push_back(row);
  auto result = fewest_harness::call<Solution>(0, rows);)",
                               R"(int x, y, z;
  std::cin >> x >> y >> z;
  auto result = fewest_harness::call<Solution>(0, x, y, z);)",
                               R"(std::string text;
  int k;
  std::cin >> text >> k;
  std::vector<std::vector<int>> rows;
  for (char c : text.substr(1)) {
    if (c == '[') rows.emplace_back();
    if (c == '0' || c == '1') rows.back().push_back(c - '0');
  }
  auto result = fewest_harness::call<Solution>(0, rows, k);)"}};

// The imports share the solution's first line, so that messages have its line numbers. People
// rename the class when they keep many solutions together, so any class may have the function.
constexpr Harness java_harness{
    "import java.util.*; import java.util.function.*; import java.util.stream.*; "
    "import java.util.concurrent.*; import java.math.*; import java.io.*; "
    R"($SOLUTION
class FewestHarness {
  public static void main(String[] words) throws Throwable {
    java.util.Scanner in = new java.util.Scanner(System.in);
    $ARGUMENTS
    String[] files = new java.io.File(System.getProperty("java.class.path")).list();
    java.util.Arrays.sort(files, (a, b) -> a.equals(b) ? 0 : a.equals("Solution.class") ? -1
        : b.equals("Solution.class") ? 1 : a.compareTo(b));
    for (String file : files) {
      if (!file.endsWith(".class")) continue;
      Class<?> owner = Class.forName(file.replace(".class", ""));
      for (java.lang.reflect.Method method : owner.getDeclaredMethods()) {
        if (!method.getName().equals("$NAME") || method.getParameterCount() != arguments.length) {
          continue;
        }
        method.setAccessible(true);
        try {
          System.out.println("\n" + method.invoke(instance(owner), arguments));
        } catch (java.lang.reflect.InvocationTargetException thrown) {
          throw thrown.getCause();
        }
        return;
      }
    }
    throw new NoSuchMethodException("$NAME");
  }

  /** An inner class takes an instance of the class round it. */
  static Object instance(Class<?> owner) throws Exception {
    java.lang.reflect.Constructor<?> make = owner.getDeclaredConstructors()[0];
    make.setAccessible(true);
    return make.getParameterCount() == 0 ? make.newInstance()
        : make.newInstance(instance(owner.getEnclosingClass()));
  }
}
)",
    {R"(Object[] arguments = {in.useDelimiter("\\A").next().trim().split("\\s+")};)",
     "Object[] arguments = {in.nextInt(), in.nextInt(), in.nextInt()};",
     R"(Object[] arguments = {java.util.Arrays.stream(in.next().split("\\],"))
        .map(row -> row.chars().filter(Character::isDigit).map(c -> c - '0').toArray())
        .toArray(int[][]::new), in.nextInt()};)"}};

/// The site provides this class of JavaFX.
constexpr std::string_view java_pair = R"(
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  Pair(K key, V value) { super(key, value); }
})";

// The solution runs under another name than __main__, so its own tests do not.
constexpr Harness python_harness{
    R"(import sys
words = sys.stdin.read().split()
scope = {"__name__": "solution"}
sys.modules["solution"] = sys.modules[__name__]
modules = "string copy collections heapq bisect math itertools functools operator sys typing"
exec("".join(f"import {name}\nfrom {name} import *\n" for name in modules.split()), scope)
exec("from builtins import abs, pow\nfrom collections import Counter, OrderedDict\nimport copy", scope)
sys.setrecursionlimit(500000)
exec(compile($SOLUTION, "exec"), scope)
owners = [scope.get("Solution"), *scope.values()]
owners = [owner for owner in owners if isinstance(owner, type) and hasattr(owner, "$NAME")]
function = owners[0]().$NAME if owners else scope["$NAME"]
print("\n" + str($RESULT))
)",
    {"function(words)", "function(*map(int, words))", "function(eval(words[0]), int(words[1]))"}};

// The site provides the Queue of datastructures-js.
constexpr Harness javascript_harness{
    "globalThis.Queue = class { #items; #head = 0; constructor(items = []) { this.#items = items; }"
    " enqueue(item) { this.#items.push(item); return this; } push(item) { return "
    "this.enqueue(item); }"
    " dequeue() { return this.isEmpty() ? null : this.#items[this.#head++]; }"
    " pop() { return this.dequeue(); } front() { return this.#items[this.#head] ?? null; }"
    " size() { return this.#items.length - this.#head; } isEmpty() { return this.size() === 0; } "
    "}; "
    R"($SOLUTION
;{
  const words = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
  const call = typeof $NAME === 'function' ? $NAME : (...a) => new Solution().$NAME(...a);
  console.log('\n' + $RESULT);
}
)",
    {"call(words)", "call(...words.map(Number))", "call(...words.map(word => JSON.parse(word)))"}};

/// The solution is put in last, so that nothing in it is taken for a placeholder.
std::string filled(const Harness& harness, const Signature& function, std::string_view result,
                   std::string_view solution) {
  std::string text(harness.text);
  replace_all(text, "$RESULT", result);
  replace_all(text, "$ARGUMENTS", harness.arguments[static_cast<std::size_t>(function.parameters)]);
  replace_all(text, "$NAME", function.name);
  replace_all(text, "$SOLUTION", solution);
  return text;
}

/// Empties the lines that name a package, which imports must not come before, or import the Pair.
std::string java_without_packages(const SourceFile& source) {
  std::string text;
  for (std::string_view rest = source.text; !rest.empty();) {
    const std::string_view line = input::take_line(rest);
    const std::string_view code = input::trimmed(line);
    if (!code.starts_with("package ") && !code.starts_with("import javafx.")) text += line;
    text += '\n';
  }
  const bool has_pair = source.mentions("class Pair") || source.mentions("record Pair");
  return has_pair ? text : text.append(java_pair);
}

/// Where a boolean is due, the site takes whatever counts as true in the language.
std::string harnessed_text(const SourceFile& source, const Signature& function) {
  const bool is_boolean = function.returns_boolean;
  switch (source.language) {
    case SourceLanguage::cpp:
      return filled(cpp_harness, function, is_boolean ? "bool(result)" : "result",
                    line_directive(source) + source.text);
    case SourceLanguage::java:
      return filled(java_harness, function, "", java_without_packages(source));
    case SourceLanguage::python:
      return filled(python_harness, function,
                    is_boolean ? "'true' if $ARGUMENTS else 'false'" : "$ARGUMENTS",
                    string_literal(source.text) + ", " + string_literal(source.path));
    default:
      return filled(javascript_harness, function, is_boolean ? "!!$ARGUMENTS" : "$ARGUMENTS",
                    source.text);
  }
}

}  // namespace

bool can_be_harnessed(const SourceFile& source, const Signature& function) {
  using enum SourceLanguage;
  const SourceLanguage language = source.language;
  return (language == cpp || language == java || language == python || language == javascript) &&
         source.mentions(function.name);
}

Program build_with_harness(SourceFile source, const Signature& function, BuildOptions options) {
  source.text = harnessed_text(source, function);
  source.is_changed = true;
  options.main_class = "FewestHarness";
  Program program = build_program(source, options);
  program.by_hand.clear();
  return program;
}

}  // namespace fewest::judge
