#include <algorithm>
#include <array>

#include <entracte/input/actions.hpp>
#include <entracte/input/events.hpp>
#include <entracte/input/state_input.hpp>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {
namespace {

constexpr int binding_cells = 3;
constexpr int pad_cell = 2;
// A gamepad has no button to spare for cancelling, so the wait ends by itself.
constexpr Duration capture_time = std::chrono::seconds(5);

class BindingRow final : public ControlRow {
 public:
  BindingRow(MenuModel& owner, ui::Text words, std::string_view action, int player)
      : ControlRow(owner, std::move(words)), action_(action), player_(player) {}

  std::optional<Kind> kind() const override { return Kind::binding; }

  void translate(const ui::Translator& translator) override {
    ControlRow::translate(translator);
    for (int i = 0; i < binding_cells; ++i) {
      const auto binding = bound(i);
      names_[i].text = binding ? translator.translate(ui::control(
                                     actions().as_marked(action_, *binding, player_), player_))
                               : "";
    }
  }

  std::string spoken_value() override {
    constexpr const char* cell_names[] = {"First key", "Second key", "Gamepad"};
    const ui::Translator& words = menu.context.translator;
    const std::string& name = names_[cell()].text;
    return spoken_list(
        {words.translate(cell_names[cell()]), name.empty() ? words.translate("Not set") : name});
  }

  // Alt can be bound, but only once it comes up again without having been part of a chord.
  bool take_system_key(const KeyDown& key) override {
    const bool is_alt = key.key == Key::left_alt || key.key == Key::right_alt;
    if (!key.repeat) alt_alone_ = is_alt && capturing() && waiting_cell_ != pad_cell;
    return false;
  }

  bool capturing() const override { return deadline_.has_value(); }
  bool engaged() const override { return capturing(); }
  void disengage() override {
    alt_alone_ = false;
    if (std::exchange(deadline_, std::nullopt)) menu.prompts.notify({});
  }
  void poll() override {
    if (deadline_ && menu.context.now >= *deadline_) cancel();
  }

  void activate() override {
    waiting_cell_ = cell();
    deadline_ = menu.context.now + capture_time;
    const ui::Text ask =
        waiting_cell_ == pad_cell ? "Press a button for {action}" : "Press a key for {action}";
    menu.prompts.notify(ask.with("action", text), ui::Tone::accent, capture_time);
    menu.painter.acknowledge();
  }
  bool adjust(int direction, bool repeat) override {
    const int next = cell() + direction;
    if (next >= 0 && next < binding_cells) {
      select(next);
      menu.context.play(&ui::Sounds::move);
    } else if (!repeat) {
      menu.painter.deny();
    }
    return true;
  }
  void hover(Vec2 point) override {
    for (int i = 0; i < binding_cells; ++i) {
      if (point.x >= cells_[i].x && point.x < cells_[i].right()) select(i);
    }
  }
  void click(Vec2 point, bool /*had_focus*/) override {
    hover(point);
    activate();
  }

  bool intercept(const Event& event) override {
    // The system makes a click from each touch, which is no control of the player's.
    if (const auto* click = event.get<MouseDown>(); click && click->from_touch) return capturing();
    const auto* up = event.get<KeyUp>();
    const bool taps_alt = alt_alone_ && up && !up->cancelled &&
                          (up->key == Key::left_alt || up->key == Key::right_alt);
    const auto control = taps_alt ? up->key : input(menu.state).control(event);
    if (!capturing()) {
      const bool clears = control == Binding(Key::del) || control == Binding(Key::keypad_period) ||
                          control == Binding(Key::backspace) || control == Binding(PadButton::west);
      if (clears) unbind();
      return clears;
    }
    if (control && *control != Binding(Key::escape) &&
        on_pad(*control) == (waiting_cell_ == pad_cell)) {
      bind(*control);
    } else if (event.is<TouchDown>() || event.is<MouseDown>() || control == Binding(Key::escape) ||
               control == actions().as_marked(menu_action::back, PadButton::east, player_)) {
      cancel();
    }
    return true;
  }

 private:
  static bool on_pad(Binding binding) { return binding.device() == Device::gamepad; }
  Actions& actions() const { return menu.context.actions; }
  bool using_pad() const { return menu.device() == Device::gamepad; }

  // All rows share the column, and each kind of device has its own.
  int cell() const { return capturing() ? waiting_cell_ : menu.binding_cell[using_pad() ? 1 : 0]; }
  void select(int index) { menu.binding_cell[using_pad() ? 1 : 0] = index; }

  std::optional<Binding> bound(int index) const {
    int skip = index == pad_cell ? 0 : index;
    for (const Binding binding : actions().bindings(action_, player_)) {
      if (on_pad(binding) == (index == pad_cell) && skip-- == 0) return binding;
    }
    return std::nullopt;
  }

  bool has(std::string_view action, Binding control) const {
    for (int player = 0; player < max_players; ++player) {
      if (std::ranges::count(actions().bindings(action, player), control) > 0) return true;
    }
    return false;
  }

  void cancel() {
    disengage();
    menu.context.play(&ui::Sounds::back);
  }

  void bind(Binding control) {
    const std::optional<Binding> given_up = bound(waiting_cell_);
    const int slot = waiting_cell_ == pad_cell ? 0 : waiting_cell_;
    disengage();
    const RebindResult result =
        actions().rebind(action_, control, {.slot = slot, .player = player_});
    if (!result.done) {
      menu.prompts.notify(ui::Text("The menus need {control}")
                              .with("control", name_of(actions(), control, player_)),
                          ui::Tone::danger);
      return menu.painter.deny();
    }
    for (const ActionInfo& other : actions().all()) {
      if (result.conflicts.empty() || other.name != result.conflicts.front()) continue;
      // What the menus must keep, such as Escape, is not passed on.
      const bool swapped = given_up && has(other.name, *given_up);
      const ui::Text news = swapped ? "Swapped with {action}" : "Taken from {action}";
      menu.prompts.notify(news.with("action", other.label),
                          swapped ? ui::Tone::accent : ui::Tone::danger);
    }
    changed();
  }

  void unbind() {
    const auto binding = bound(cell());
    if (!binding) return menu.painter.deny();
    const auto all = actions().bindings(action_, player_);
    std::vector<Binding> rest(all.begin(), all.end());
    std::erase(rest, *binding);
    actions().set_bindings(action_, std::move(rest), player_);
    changed();
  }

  // The same in every row, so that the cells form columns.
  Vec2 control_size(const Skin& skin) const override {
    return {150 * skin.unit + 105 * skin.em, 17.5f * skin.em};
  }
  void arrange_control(const Skin& skin) override {
    const float gap = 4 * skin.unit;
    const float shares[] = {0.29f, 0.29f, 0.42f};
    float x = control_.x;
    for (int i = 0; i < binding_cells; ++i) {
      cells_[i] = Rect{x, control_.y, (control_.w - 2 * gap) * shares[i], control_.h}.inset(
          0, -2.5f * skin.unit);
      x += cells_[i].w + gap;
      names_[i].fit(skin, skin.style(ui::Size::body), cells_[i].w - gap, 1, 0.4f);
    }
  }
  void draw_control(const Skin& skin, const Ink& ink, float lit) const override {
    for (int i = 0; i < binding_cells; ++i) {
      const Rect box = cells_[i];
      const float radius = skin.radius * 0.6f;
      const float chosen = i == cell() && menu.focus.widget() == this ? lit : 0;
      skin.canvas.fill_rounded_rect(box, radius, ink.track.faded(0.3f));
      if (chosen > 0) skin.canvas.fill_rounded_rect(box, radius, ink.text.faded(chosen));
      const Color color = chosen > 0 ? mix(ink.text, ink.ground, chosen) : ink.text;
      if (capturing() && i == waiting_cell_) {
        const std::chrono::duration<float> left = *deadline_ - menu.context.now;
        const float width = (box.w - box.h) * std::max(0.0f, left / capture_time);
        skin.canvas.fill_rect(Rect::centered(box.center(), {width, 3 * skin.em}), color);
      } else if (names_[i].text.empty()) {
        skin.canvas.fill_rect(Rect::centered(box.center(), {7 * skin.em, skin.em}),
                              mix(ink.track, color, chosen));
      } else {
        names_[i].draw(skin, box, Align::center, color);
      }
    }
  }

  std::string action_;
  int player_;
  std::optional<Duration> deadline_;
  int waiting_cell_ = 0;
  bool alt_alone_ = false;
  std::array<Caption, binding_cells> names_;
  std::array<Rect, binding_cells> cells_;
};

}  // namespace
}  // namespace entracte::detail

namespace entracte::ui {

Item Menu::binding(Text label, std::string_view action, int player) {
  return Item(model_->add<detail::BindingRow>(std::move(label), action, player));
}

}  // namespace entracte::ui
