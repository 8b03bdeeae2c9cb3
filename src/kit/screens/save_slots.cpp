#include <entracte/screens/save_slots.hpp>

#include <algorithm>
#include <charconv>
#include <utility>

#include <entracte/core/stack.hpp>
#include <entracte/graphics/thumbnail.hpp>
#include <entracte/storage/settings.hpp>
#include <entracte/ui.hpp>

#include "screens/save_words.hpp"
#include "screens/style.hpp"

namespace entracte::screens {
namespace {

enum class SlotAction { load, save, remove };

/// What can be done with a slot that holds a save.
class SaveSlot : public Returns<SlotAction> {
 public:
  SaveSlot(ui::Text label, ui::Card card, bool loadable, bool writable)
      : Returns(layer::modal),
        label_(std::move(label)),
        card_(std::move(card)),
        loadable_(loadable),
        writable_(writable) {}

 private:
  void on_enter() override {
    ui::Menu& menu = ui::menu(*this).panel(label_).on_back(detail::close_panel(*this));
    menu.label(card_.note).tone(loadable_ ? ui::Tone::normal : ui::Tone::danger).note(card_.detail);
    const auto answer = [this](SlotAction action) {
      return [this, action] { pop(action).with(detail::panel_transition(*this)); };
    };
    menu.columns(1 + (loadable_ ? 1 : 0) + (writable_ ? 1 : 0));
    if (loadable_) menu.button("Load", answer(SlotAction::load));
    if (writable_) menu.button("Save here", answer(SlotAction::save));
    menu.button(ui::Text("Delete").in("save"), answer(SlotAction::remove)).tone(ui::Tone::danger);
  }

  ui::Text label_;
  ui::Card card_;
  bool loadable_;
  bool writable_;
};

std::string two_figures(std::int64_t number) {
  return std::to_string(100 + number % 100).substr(1);
}

ui::Text when_saved(const SaveInfo& info) {
  const DateTime& at = info.time;
  ui::Text moment =
      ui::Text("{date}, {time}")
          .with("date", ui::date(at.year, at.month, at.day))
          .with("time", ui::verbatim(two_figures(at.hour) + ':' + two_figures(at.minute)));
  const auto note = info.notes.find(std::string(time_played_note));
  if (note == info.notes.end()) return moment;
  std::uint32_t seconds = 0;
  std::from_chars(note->second.data(), note->second.data() + note->second.size(), seconds);
  const std::string played = std::to_string(seconds / 3600) + ':' + two_figures(seconds / 60 % 60) +
                             ':' + two_figures(seconds % 60);
  return ui::Text("{moment} · Played {time}")
      .with("moment", moment)
      .with("time", ui::verbatim(played));
}

ui::Card slot_card(const Saves& saves, const SaveSlotsConfig& config, const std::string& name) {
  const SaveResult fault = saves.check(name);
  if (fault.cause == SaveResult::Cause::missing) return {.note = "Empty"};
  const std::optional<SaveInfo> info = saves.info(name);
  if (!fault || !info) {
    return {.note = detail::words_for(fault.cause),
            .detail = info ? when_saved(*info) : "",
            .tone = ui::Tone::danger};
  }
  return {.note = config.describe ? config.describe(*info) : ui::verbatim(info->label),
          .detail = when_saved(*info),
          .tone = ui::Tone::normal};
}

SaveResult save_with_thumbnail(State& screen, const std::string& name) {
  State* shown = nullptr;
#ifdef ENTRACTE_DETAIL_RTTI
  shown = dynamic_cast<State*>(screen.stack().find<Saveable>());
#endif
  return screen.use<Saves>().save(name, {}, shown ? thumbnail(*shown).to_png() : "");
}

}  // namespace

SaveSlots::SaveSlots(SaveSlotsConfig config) : config_(std::move(config)) {}

void SaveSlots::on_enter() {
  ui::menu(*this)
      .page(config_.can_save ? "Save and load" : "Load game")
      .on_back(detail::close_page(*this));
  build();
}

void SaveSlots::build() {
  ui::Menu& menu = ui::menu(*this).clear();
  const Saves& saves = use<Saves>();
  const std::vector<std::string> names = saves.names();
  const std::string last = use<Settings>().get(detail::last_slot());
  const Vec2 screen = use<ui::Look>().size();

  const auto add = [&](const OwnSlot& slot, bool is_own) {
    const bool exists = std::ranges::binary_search(names, slot.name);
    const bool writable = config_.can_save && !is_own;
    if (is_own && !exists) return;
    const auto read = [this, &saves, name = slot.name] {
      ui::Card card = slot_card(saves, config_, name);
      if (const std::string file = saves.picture(name); !file.empty())
        card.picture = Image::decode(file);
      return card;
    };
    std::function<void()> press;
    if (exists || writable) press = [this, slot, writable] { choose(slot, writable); };
    const ui::Item card = menu.card(slot.label, read, std::move(press), screen.x / screen.y);
    if (!exists && !writable) card.tone(ui::Tone::muted);
    if (slot.name == last && !std::exchange(opened_, true)) card.focus();
  };
  for (const OwnSlot& slot : config_.own) add(slot, true);
  for (int i = 0; i < std::min(config_.slots, detail::most_slots); ++i) {
    add({ui::Text("Slot {number}").with("number", i + 1), detail::slot_name(i)}, false);
  }
  opened_ = true;
}

void SaveSlots::choose(const OwnSlot& slot, bool writable) {
  Saves& saves = use<Saves>();
  if (!saves.exists(slot.name)) return writable ? save(slot.name) : build();

  const auto act = [this, &saves, slot](std::optional<SlotAction> action) {
    if (!action) return;
    if (*action == SlotAction::load) return load(slot.name);
    const bool overwrites = *action == SlotAction::save;
    const ui::Text question = overwrites ? "Save over {slot}?" : "Delete {slot}?";
    confirm(*this, question.with("slot", slot.label))
        .then([this, &saves, slot, overwrites](bool yes) {
          if (!yes) return;
          if (overwrites) return save(slot.name);
          saves.remove(slot.name);
          build();
        });
  };
  push<SaveSlot>(slot.label, slot_card(saves, config_, slot.name),
                 static_cast<bool>(saves.check(slot.name)), writable)
      .with(detail::panel_transition(*this))
      .then(act);
}

void SaveSlots::save(const std::string& name) {
  const SaveResult saved =
      config_.save ? config_.save(*this, name) : save_with_thumbnail(*this, name);
  if (!saved) return detail::tell_unsaved(use<Overlay>(), saved);
  use<Settings>().set(detail::last_slot(), name);
  build();
}

void SaveSlots::load(const std::string& name) {
  if (config_.load) return config_.load(*this, name);
  const SaveResult restored = use<Saves>().restore(name, {}, detail::play_transition(*this));
  if (!restored) detail::tell_refusal(*this, "Cannot load", restored);
}

}  // namespace entracte::screens
