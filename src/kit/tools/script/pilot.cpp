#include "tools/script/pilot.hpp"

#include <algorithm>

#include <entracte/ui/narrator.hpp>

#include "app/characters.hpp"
#include "tools/script/pictures.hpp"
#include "tools/state_walk.hpp"
#include "tools/trace.hpp"
#include "ui/menu/probe.hpp"

namespace entracte::detail {
namespace {

// Beyond one press for each item, for tabs and for long texts that are scrolled through.
constexpr std::size_t spare_menu_presses = 2000;

// For a menu to take presses.
constexpr Span longest_wait{.time = std::chrono::seconds(60)};

// Whether `test` holds for a state of that name, child stacks included.
template <class Test>
bool any_named(Stack& stack, std::string_view name, const Test& test) {
  return std::ranges::any_of(all_states(stack), [&](const State* state) {
    return state->state_name() == name && test(*state);
  });
}

bool any_holds(const std::vector<std::string>& texts, std::string_view part) {
  return std::ranges::any_of(texts, [wanted = composed(part)](const std::string& text) {
    return composed(text).find(wanted) != std::string::npos;
  });
}

}  // namespace

void Pilot::begin(Command next) {
  command_ = std::move(next);
  began_tick_ = app_.ticks();
  began_time_ = app_.elapsed();
  tap_phase_ = 0;
  menu_presses_ = 0;
  menu_control_.reset();
}

bool Pilot::step() {
  return std::visit([this](const auto& current) { return step(current); }, command_);
}

bool Pilot::finds(std::string_view name, command::Presence presence) const {
  using command::Presence;
  const bool found = any_named(app_.stack(), name, [presence](const State& state) {
    return presence == Presence::absent || state.is_paused() == (presence == Presence::paused);
  });
  return found != (presence == Presence::absent);
}

bool Pilot::shows(std::string_view text) { return any_holds(app_.drawn_texts(), text); }

std::string Pilot::stack_text() const {
  return "at tick " + std::to_string(app_.ticks()) + " the stack is " +
         describe_names(state_names(app_.stack()));
}

bool Pilot::has_passed(Span span) const {
  return app_.ticks() - began_tick_ >= span.ticks && app_.elapsed() - began_time_ >= span.time;
}

void Pilot::send(InputEvent event) {
  const bool from_pad = std::holds_alternative<PadDown>(event) ||
                        std::holds_alternative<PadUp>(event) ||
                        std::holds_alternative<PadAxisMove>(event);
  if (from_pad && !connected_pads_.contains(pad_)) send(PadConnected{pad_, "Scripted gamepad"});
  if (from_pad || std::holds_alternative<KeyDown>(event)) using_pad_ = from_pad;
  if (const auto* pad = std::get_if<PadConnected>(&event); pad && pad->pad == pad_) {
    if (!connected_pads_.insert(pad_).second) return;
  }
  if (const auto* pad = std::get_if<PadDisconnected>(&event); pad && pad->pad == pad_) {
    using_pad_ = false;
    if (connected_pads_.erase(pad_) == 0) return;
  }
  if (auto* move = std::get_if<MouseMove>(&event)) {
    if (move->delta == Vec2{}) move->delta = move->position - pointer_;
    pointer_ = move->position;
  }
  if (auto* wheel = std::get_if<MouseWheel>(&event); wheel && wheel->position == Vec2{}) {
    wheel->position = pointer_;
  }
  app_.events().play(event);
}

void Pilot::hold(Control control, bool down) {
  if (const auto* button = std::get_if<PadButton>(&control)) {
    return down ? send(PadDown{*button, pad_}) : send(PadUp{*button, pad_});
  }
  if (const auto* button = std::get_if<MouseButton>(&control)) {
    return down ? send(MouseDown{pointer_, *button}) : send(MouseUp{pointer_, *button});
  }
  const Key key = std::get<Key>(control);
  if (key >= Key::left_ctrl && key <= Key::right_super) {
    const int bit = 1 << (static_cast<int>(key) - static_cast<int>(Key::left_ctrl));
    modifier_keys_ = static_cast<std::uint8_t>(down ? modifier_keys_ | bit : modifier_keys_ & ~bit);
  }
  const int either_side = modifier_keys_ | modifier_keys_ >> 4;
  const Modifiers mods{.shift = (either_side & 2) != 0,
                       .ctrl = (either_side & 1) != 0,
                       .alt = (either_side & 4) != 0,
                       .super = (either_side & 8) != 0};
  down ? send(KeyDown{key, us_symbol(key), mods}) : send(KeyUp{key, us_symbol(key), mods});
}

// A tick follows each half, so that a state that polls its actions has seen both by the end.
bool Pilot::tap(Control control) {
  if (tap_phase_ == 2) {
    tap_phase_ = 0;
    return true;
  }
  hold(control, tap_phase_++ == 0);
  return !app_.running();
}

bool Pilot::step(const command::Wait& wait) const { return has_passed(wait.span); }

bool Pilot::must_wait() const {
  return !takes_presses(app_.stack(), pad_in_hand()) && !has_passed(longest_wait);
}

bool Pilot::step(const command::Press& press) {
  const bool is_waiting = app_.ticks() > began_tick_;
  if (tap_phase_ == 0 && must_wait() &&
      (!press.timed || is_waiting || has_new_menu(app_.stack(), pad_in_hand())))
    return false;
  return tap(press.control);
}

bool Pilot::step(const command::Hold& held) {
  hold(held.control, held.down);
  return true;
}

bool Pilot::step(const command::Click& click) {
  if (tap_phase_ == 0 && !takes_click(app_.stack(), click.position) && !has_passed(longest_wait))
    return false;
  if (tap_phase_ == 0) send(MouseMove{click.position});
  return tap(MouseButton::left);
}

bool Pilot::step(const command::Send& sent) {
  if (std::holds_alternative<TextInput>(sent.event) && must_wait()) return false;
  send(sent.event);
  return true;
}

bool Pilot::step(const command::SendFromPad& sent) {
  InputEvent event = sent.event;
  std::visit(
      [this](auto& value) {
        if constexpr (requires { value.pad; }) value.pad = pad_;
      },
      event);
  send(std::move(event));
  return true;
}

bool Pilot::step(const command::TakePad& taken) {
  pad_ = taken.pad;
  using_pad_ = true;
  return true;
}

bool Pilot::step(const command::Choose& choose) {
  if (menu_control_) {
    if (!tap(*menu_control_)) return false;
    if (menu_finishing_) return true;
    if (!app_.running()) return false;
  }
  menu_control_.reset();
  if (must_wait()) return false;
  const MenuStep next = step_towards(app_.stack(), choose.label, pad_in_hand());
  if (next.kind == MenuStep::Kind::arrived) return true;
  if (next.kind == MenuStep::Kind::failed || ++menu_presses_ > next.items + spare_menu_presses) {
    const std::string why = next.error.empty() ? "the focus never gets there" : next.error;
    throw CommandFailed("cannot choose " + script_quote(choose.label) + ": " + why + " (" +
                        stack_text() + ')');
  }
  menu_finishing_ = next.kind == MenuStep::Kind::finish;
  menu_control_ = using_pad_ ? Control(next.button) : Control(next.key);
  return tap(*menu_control_) && menu_finishing_;
}

bool Pilot::step(const command::Until& until) const {
  const auto ready = [](const State& state) { return !state.is_paused() && state.takes_input(); };
  if (any_named(app_.stack(), until.state, ready) && takes_presses(app_.stack(), pad_in_hand()))
    return true;
  if (!has_passed(until.limit)) return false;
  throw CommandFailed("waited " + std::to_string(app_.ticks() - began_tick_) + " ticks for " +
                      until.state + " to run and take input, but " + stack_text());
}

bool Pilot::step(const command::Expect& expect) const {
  using command::Presence;
  if (finds(expect.state, expect.presence)) return true;
  const std::string wanted = expect.presence == Presence::absent ? "no " + expect.state
                             : expect.presence == Presence::paused
                                 ? expect.state + " to be paused"
                                 : expect.state + " to be running";
  const char* const actual = finds(expect.state, Presence::running)  ? "it is running"
                             : finds(expect.state, Presence::paused) ? "it is paused"
                                                                     : "there is none";
  throw CommandFailed("expected " + wanted + ", but " + actual + ": " + stack_text());
}

bool Pilot::step(const command::ExpectText& expect) {
  std::vector<std::string> texts = app_.drawn_texts();
  if (any_holds(texts, expect.text) == expect.drawn) return true;
  for (std::string& text : texts) text = script_quote(text);
  throw CommandFailed(std::string(expect.drawn ? "expected the text " : "expected no text ") +
                      script_quote(expect.text) + ", but the frame draws " +
                      (texts.empty() ? "none" : describe_names(texts)) + "; " + stack_text());
}

bool Pilot::step(const command::ExpectSaid& expect) const {
  const std::string& said = app_.stack().use<ui::Narrator>().said();
  if (any_holds({said}, expect.text) == expect.said) return true;
  throw CommandFailed(std::string(expect.said ? "expected to hear " : "expected not to hear ") +
                      script_quote(expect.text) + ", but the narrator said " +
                      (said.empty() ? "nothing" : script_quote(said)) + "; " + stack_text());
}

bool Pilot::step(const command::ExpectNoErrors& /*expect*/) const {
  if (app_.hooks().first_error().empty()) return true;
  throw CommandFailed("expected no errors, but the stack reported: " + app_.hooks().first_error());
}

bool Pilot::step(const command::ExpectDepth& expect) const {
  if (all_states(app_.stack()).size() <= expect.most) return true;
  throw CommandFailed("expected at most " + std::to_string(expect.most) + " states, but " +
                      stack_text());
}

bool Pilot::step(const command::Screenshot& screenshot) {
  const std::string error = save_screenshot(app_.screenshot(), screenshot.file);
  if (!error.empty()) throw OutputFailed(error);
  if (!app_.launch().headless) app_.time().resync();
  return true;
}

void ScriptPlayer::play() {
  while (true) {
    if (!busy_) {
      if (!app_.running()) return;
      std::optional<Command> next = script_.next();
      if (!next) return app_.stop();
      pilot_.begin(std::move(*next));
      busy_ = true;
    }
    if (!pilot_.step()) return;
    busy_ = false;
  }
}

void ScriptPlayer::feed() {
  try {
    play();
  } catch (const CommandFailed& error) {
    failure_ = script_.where() + error.what();
    if (dynamic_cast<const OutputFailed*>(&error)) status_ = 2;
    app_.stop();
  }
}

void ScriptPlayer::shutdown() {
  if (!failure_.empty()) return;
  try {
    // The game may have ended in the very tick that the last command needed.
    if (busy_) busy_ = !pilot_.step();
  } catch (const CommandFailed&) {
    busy_ = true;
  }
  if (!busy_ && !script_.next()) return;
  failure_ = script_.where() + "the game ended at tick " + std::to_string(app_.ticks()) +
             (busy_ ? ", during this command" : ", with this command left");
}

}  // namespace entracte::detail
