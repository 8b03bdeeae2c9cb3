#include "screens/save_words.hpp"

#include <entracte/core/stack.hpp>
#include <entracte/ui/translator.hpp>

#include "app/characters.hpp"
#include "screens/style.hpp"
#include "screens/toast.hpp"

namespace entracte::detail {

ui::Text words_for(SaveResult::Cause cause) {
  using Cause = SaveResult::Cause;
  switch (cause) {
    case Cause::missing: return "There is no saved game.";
    case Cause::unreadable: return "This save cannot be read.";
    case Cause::damaged: return "This save is damaged.";
    case Cause::newer: return "This save is from a newer version of the game.";
    case Cause::other_game: return "This save belongs to another game.";
    case Cause::other: break;
  }
  return "The game could not load this save.";
}

// The particulars exist only in English. Other players' go where a report of the fault will look.
std::unique_ptr<screens::Message> make_refusal(const Stack& game, const ui::Text& heading,
                                               const SaveResult& fault) {
  const std::string& language = game.use<ui::Translator>().language();
  const bool reads_english = language == "en" || language.starts_with("en-");
  if (!reads_english) print_message(fault.error);
  return std::make_unique<screens::Message>(heading, words_for(fault.cause),
                                            ui::verbatim(reads_english ? fault.error : ""));
}

void tell_unsaved(const Overlay& overlay, const SaveResult& fault) {
  print_message(fault.error);
  show_toast(overlay, "The game could not be saved.");
}

void tell_refusal(State& asker, const ui::Text& heading, const SaveResult& fault) {
  asker.push(make_refusal(asker.stack(), heading, fault)).with(panel_transition(asker));
}

}  // namespace entracte::detail
