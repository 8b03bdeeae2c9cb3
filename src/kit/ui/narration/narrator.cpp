#include <entracte/ui/narrator.hpp>

#include <algorithm>
#include <utility>

#include "app/characters.hpp"
#include "graphics/preferences.hpp"
#include "graphics/text/inline_pictures.hpp"
#include "ui/context.hpp"

namespace entracte::ui {
namespace {

// Minutes of speech. A game that says something in every tick must not fill the memory.
constexpr std::size_t longest_speech = 16'384;

}  // namespace

bool Narrator::on() const { return context_->accessibility.narration; }

void Narrator::say(const Text& text, bool interrupts) {
  if (!on()) return;
  if (interrupts) waiting_.clear();
  add(context_->translator.translate(text), interrupts);
}

void Narrator::set_output(std::function<void(const Utterance&)> output) {
  output_ = std::move(output);
}

void Narrator::add(const std::string& translated, bool interrupts) {
  std::string words = detail::mend_utf8(detail::first_bytes(translated, longest_speech));
  if (context_->canvas) words = detail::inline_pictures(*context_->canvas).in_words(words);
  if (!words.empty())
    waiting_.push_back({std::move(words), context_->translator.language(), interrupts});
}

// One tick's lines are never cut off by each other.
void Narrator::flush() {
  if (waiting_.empty()) return;
  bool interrupts =
      std::exchange(outdated_, false) || std::ranges::any_of(waiting_, &Utterance::interrupts);
  for (Utterance& next : std::exchange(waiting_, {})) {
    next.interrupts = std::exchange(interrupts, false);
    if (next.interrupts || said_.size() > longest_speech) said_.clear();
    said_ += next.text + '\n';
    if (output_) output_(next);
  }
}

}  // namespace entracte::ui
