#include "screens/toast.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include <entracte/core/stack.hpp>
#include <entracte/graphics.hpp>
#include <entracte/screens/dialogs.hpp>
#include <entracte/time/easing.hpp>
#include <entracte/ui.hpp>

namespace entracte::detail {
namespace {

constexpr std::size_t toasts_shown = 3;
constexpr std::size_t toasts_waiting = 16;
constexpr Duration toast_fade = std::chrono::milliseconds(200);

struct Toast {
  ui::Text text;
  Duration left;
  Duration age{};
  std::string language{};  ///< The one that `shown` is in.
  std::string shown{};
};

/// A service of the overlay, so that toasts can be added before their state has entered.
struct ToastQueue {
  std::span<Toast> shown() { return {all.data(), (std::min)(all.size(), toasts_shown)}; }

  std::vector<Toast> all;
  const State* presenter = nullptr;
};

/// On the overlay for as long as there is a toast.
class Toasts : public State {
 public:
  explicit Toasts(ToastQueue& queue) : State(layer::hud), queue_(queue) { queue.presenter = this; }
  ~Toasts() override { step_down(); }

 private:
  void step_down() {
    if (queue_.presenter == this) queue_.presenter = nullptr;
  }

  void on_update(const Tick& tick) override {
    for (Toast& toast : queue_.shown()) {
      toast.age += tick.dt;
      toast.left -= tick.dt;
    }
    std::erase_if(queue_.all, [](const Toast& toast) { return toast.left <= Duration::zero(); });
    if (!queue_.all.empty()) return;
    step_down();
    pop();
  }

  void on_draw(const Frame& /*frame*/) override {
    const auto batch = use<Canvas>().batch();
    float y = 12 * use<ui::Look>().unit();
    for (Toast& toast : queue_.shown()) y += draw(toast, y);
  }

  // Returns the height that it takes, which grows and shrinks with its fade.
  float draw(Toast& toast, float y) {
    Canvas& canvas = use<Canvas>();
    const ui::Look& look = use<ui::Look>();
    const ui::Translator& translator = use<ui::Translator>();
    if (toast.language != translator.language()) {
      toast.language = translator.language();
      toast.shown = translator.translate(toast.text);
    }

    const float unit = look.unit();
    const Vec2 padding{16 * unit, 8 * unit};
    const float dot = 14 * unit;
    TextStyle style = look.text_style(ui::Size::body);
    style.align = look.mirrored() ? Align::right : Align::left;
    style.valign = VAlign::top;
    style.max_width = canvas.size().x * 0.85f - 2 * padding.x - dot;
    style.max_lines = look.accessibility().text_size > 1 ? 4 : 2;
    const Vec2 size = canvas.measure_text(toast.shown, style) + padding * 2 + Vec2{dot, 0};

    const double part =
        std::chrono::duration<double>((std::min)(toast.age, toast.left)) / toast_fade;
    const float shown = ease::out_cubic(std::clamp(static_cast<float>(part), 0.0f, 1.0f));
    const float moved = look.accessibility().reduced_motion ? 1 : shown;
    const Rect card{(canvas.size().x - size.x) / 2, y - (1 - moved) * 10 * unit, size.x, size.y};

    const auto saved = canvas.save();
    canvas.fade(shown);
    look.draw_panel(card);
    const auto inward = [&](float by) { return look.mirrored() ? card.right() - by : card.x + by; };
    canvas.fill_rounded_rect(
        Rect::centered({inward(padding.x + 2 * unit), card.center().y}, Vec2{6, 6} * unit),
        style.font.dots_per_em() > 0 ? 0 : 3 * unit, look.colors().accent);
    canvas.draw_text(toast.shown, {inward(padding.x + dot), card.y + padding.y}, style);
    return (size.y + 6 * unit) * moved;
  }

  ToastQueue& queue_;
};

}  // namespace

void show_toast(const Overlay& overlay, ui::Text text, Duration duration) {
  if (text.empty() || duration <= Duration::zero()) return;
  Stack& stack = overlay.stack();
  stack.use<ui::Narrator>().say(text);
  auto* queue = stack.try_use<ToastQueue>();
  if (!queue) queue = &stack.provide(std::make_unique<ToastQueue>());

  if (const auto same = std::ranges::find(queue->all, text, &Toast::text);
      same != queue->all.end()) {
    same->left = (std::max)(same->left, duration);
  } else if (queue->all.size() < toasts_shown + toasts_waiting) {
    queue->all.push_back({std::move(text), duration});
  }
  if (!queue->presenter) stack.push<Toasts>(*queue);
}

}  // namespace entracte::detail

void entracte::screens::toast(State& from, ui::Text text, AnyDuration duration) {
  detail::show_toast(from.use<Overlay>(), std::move(text), duration);
}
