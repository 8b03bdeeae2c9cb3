#include "tools/explorer/shrink.hpp"

#include <algorithm>

#include "app/numbers.hpp"

namespace entracte::detail {
namespace {

std::optional<std::uint64_t> ticks_waited(const ScriptLine& line) {
  if (!line.text.starts_with("wait ")) return std::nullopt;
  return parse_integer<std::uint64_t>(std::string_view(line.text).substr(5));
}

class Shrinker {
 public:
  Shrinker(ScriptLines& lines, const std::function<bool(const ScriptLines&)>& still_fails)
      : lines_(lines), still_fails_(still_fails) {}

  void join_waits() {
    ScriptLines joined;
    for (const ScriptLine& line : lines_) {
      const auto before = joined.empty() ? std::nullopt : ticks_waited(joined.back());
      if (const auto more = ticks_waited(line); before && more) {
        joined.back().text = "wait " + std::to_string(*before + *more);
      } else {
        joined.push_back(line);
      }
    }
    lines_ = std::move(joined);
  }

  // Whatever was done between two visits to the same stack is likely to be a detour.
  void cut_detours() {
    for (std::size_t from = 0; from < lines_.size(); ++from) {
      if (lines_[from].stack.empty()) continue;
      int tries = 3;
      for (std::size_t to = lines_.size() - 1; to > from && tries > 0; --to) {
        if (lines_[to].stack != lines_[from].stack) continue;
        if (cut(from, to - from)) break;
        --tries;
      }
    }
  }

  // Every position for the short pieces: a screen that is opened and closed goes only as a whole.
  void cut_pieces() {
    for (std::size_t size = lines_.size() / 2; size > 0;
         size = size > 4 ? (std::max<std::size_t>)(size / 2, 4) : size - 1) {
      for (std::size_t from = 0; from + size <= lines_.size();) {
        if (!cut(from, size)) from += size > 4 ? size : 1;
      }
    }
  }

  // A line that only helped to pass the time cannot be cut, but it can become a wait.
  void wait_instead() {
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      if (ticks_waited(lines_[i])) continue;
      ScriptLines idler = lines_;
      idler[i].text = "wait 20";
      take(std::move(idler));
    }
  }

  void shorten_waits() {
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      std::uint64_t enough = ticks_waited(lines_[i]).value_or(0);
      for (std::uint64_t too_few = 0; enough - too_few > 1 + enough / 50;) {
        const std::uint64_t middle = (too_few + enough) / 2;
        ScriptLines shorter = lines_;
        shorter[i].text = "wait " + std::to_string(middle);
        (take(std::move(shorter)) ? enough : too_few) = middle;
      }
    }
  }

 private:
  bool cut(std::size_t from, std::size_t count) {
    ScriptLines shorter = lines_;
    const auto first = shorter.begin() + static_cast<std::ptrdiff_t>(from);
    shorter.erase(first, first + static_cast<std::ptrdiff_t>(count));
    return take(std::move(shorter));
  }

  bool take(ScriptLines candidate) {
    if (!still_fails_(candidate)) return false;
    lines_ = std::move(candidate);
    return true;
  }

  ScriptLines& lines_;
  const std::function<bool(const ScriptLines&)>& still_fails_;
};

}  // namespace

std::string to_script(const ScriptLines& lines) {
  std::string text;
  for (const ScriptLine& line : lines) text += line.text + '\n';
  return text;
}

ScriptLines shrink(ScriptLines lines, const std::function<bool(const ScriptLines&)>& still_fails) {
  Shrinker shrinker(lines, still_fails);
  shrinker.cut_detours();
  for (std::size_t before = lines.size() + 1; lines.size() < before;) {
    before = lines.size();
    shrinker.join_waits();
    shrinker.cut_pieces();
    shrinker.wait_instead();
    shrinker.join_waits();
  }
  shrinker.shorten_waits();
  return lines;
}

}  // namespace entracte::detail
