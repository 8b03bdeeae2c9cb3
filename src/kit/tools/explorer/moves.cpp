#include "tools/explorer/moves.hpp"

#include <algorithm>
#include <set>

#include <entracte/input/actions.hpp>

#include "app/characters.hpp"
#include "tools/script/script.hpp"
#include "tools/state_walk.hpp"
#include "ui/menu/probe.hpp"

namespace entracte::detail {
namespace {

class MoveList {
 public:
  void add(double appeal, std::vector<std::string> lines) {
    std::string name;
    for (const std::string& line : lines) name += (name.empty() ? "" : "; ") + line;
    if (names_.insert(name).second) moves_.push_back({name, appeal, std::move(lines)});
  }
  std::vector<Move> take() { return std::move(moves_); }

 private:
  std::set<std::string> names_;
  std::vector<Move> moves_;
};

// A label that is not plain text stays out of scripts. It is still reached by keys and clicks.
bool can_be_named(const std::string& label) { return !label.empty() && printable(label) == label; }

void add_menu_moves(MoveList& moves, const std::vector<MenuEntry>& entries) {
  using Kind = MenuEntry::Kind;
  for (const MenuEntry& entry : entries) {
    if (!entry.enabled || !can_be_named(entry.label)) continue;
    const std::string choose = "choose " + script_quote(entry.label);
    moves.add(entry.kind == Kind::button ? 12 : 5, {choose});
    if (entry.kind == Kind::slider || entry.kind == Kind::choice) {
      moves.add(3, {choose, "press left", "press left"});
      moves.add(3, {choose, "press right"});
    }
    if (entry.kind == Kind::text_field) moves.add(5, {choose, "text \"Zoë\"", "press enter"});
  }
}

void add_binding_moves(MoveList& moves, const Actions& actions) {
  for (const ActionInfo& action : actions.all()) {
    for (int player = 0; player < max_players; ++player) {
      for (const Binding binding : actions.bindings(action.name, player)) {
        const std::string name = to_string(binding);
        if (!parse_control(name)) continue;
        moves.add(action.reserved ? 1.5 : 3, {"press " + name});
        if (!action.reserved) moves.add(1.5, {"down " + name, "wait ?t", "up " + name});
      }
    }
  }
}

// A game may read keys that it has bound to no action.
void add_other_keys(MoveList& moves) {
  for (const char* key : {"space", "tab", "backspace", "delete", "home", "end", "f1", "f2", "f5",
                          "pad.north", "pad.west", "pad.back", "mouse.right"}) {
    if (parse_control(key)) moves.add(0.6, {std::string("press ") + key});
  }
  for (const char key : std::string_view("abcdefghijklmnopqrstuvwxyz0123456789")) {
    moves.add(0.3, {std::string("press ") + key});
  }
}

void add_other_events(MoveList& moves) {
  moves.add(2, {"focus off", "wait ?t", "focus on"});
  moves.add(2, {"plug", "tilt pad.left_x 1", "wait ?t", "unplug"});
  moves.add(1, {"tilt pad.left_y 1", "wait ?t", "tilt pad.left_y 0"});
  moves.add(1, {"resize 0 0", "wait ?t", "resize 1280 720"});
  moves.add(1, {"resize 333 777"});
  moves.add(1, {"resize 1280 720"});
  moves.add(1, {"suspend", "resume"});
  moves.add(1, {"text \"é字\\\"'<%s\""});
  moves.add(1, {"scroll -1"});
  moves.add(3, {"click ?x ?y"});
  moves.add(1, {"down escape", "down enter", "wait 1", "up escape", "up enter"});
  moves.add(2, {"click ?x ?y", "wait 4", "down mouse.left", "up mouse.left"});
  // Unlike `press`, these do not wait for a menu to show.
  moves.add(2, {"down enter", "up enter", "wait 4", "down enter", "up enter", "wait 4",
                "down enter", "up enter"});
  for (const char* key : {"tab", "enter", "f4"}) {
    moves.add(0.7, {"down left_alt", std::string("press ") + key, "up left_alt"});
  }
  moves.add(0.7, {"down left_alt", "focus off", "wait ?t", "focus on", "up left_alt"});
  moves.add(0.7, {"down left_super", "press d", "up left_super"});
  moves.add(0.5, {"down left_ctrl", "press backspace", "press b", "up left_ctrl"});
  // A worn stick that stays off centre, and one that is pushed askew.
  moves.add(1, {"tilt pad.left_x 0.3", "tilt pad.left_y -0.25", "wait ?t", "tilt pad.left_x 0.35"});
  moves.add(1, {"tilt pad.left_x -0.57", "tilt pad.left_y 0.82", "wait ?t", "tilt pad.left_x 0",
                "tilt pad.left_y 0"});
  moves.add(0.5, {"tilt pad.right_x -1", "wait 1", "tilt pad.right_x -0.98"});
  moves.add(0.2, {"close"});
}

}  // namespace

std::string screen_of(App& app) {
  std::string screen;
  for (const State* state : all_states(app.stack())) {
    if (state->takes_input()) screen.append(screen.empty() ? "" : "+").append(state->state_name());
  }
  return screen;
}

std::vector<Move> moves_for(App& app, std::optional<int> pad) {
  const std::vector<MenuEntry> entries = menu_entries(app.stack(), pad);
  MoveList moves;
  // Time alone seldom changes a menu, but it ends most games.
  moves.add(entries.empty() ? 8 : 1, {});
  add_menu_moves(moves, entries);
  moves.add(6, {"press enter"});
  moves.add(6, {"press escape"});
  if (const auto* actions = app.stack().try_use<Actions>()) add_binding_moves(moves, *actions);
  for (int player = players_on_screen(app.stack()); player-- > 0;) {
    moves.add(6, {"gamepad " + std::to_string(player)});
  }
  add_other_keys(moves);
  add_other_events(moves);
  return moves.take();
}

std::string fill_in(std::string line, App& app, Random& random) {
  if (!line.starts_with("wait ?") && !line.starts_with("click ?")) return line;
  const WindowSize size = app.config().window_size;
  for (auto at = line.find('?'); at != std::string::npos; at = line.find('?')) {
    const int most = line[at + 1] == 'x' ? size.width : line[at + 1] == 'y' ? size.height : 30;
    line.replace(at, 2, std::to_string(random.between(1, most)));
  }
  return line;
}

}  // namespace entracte::detail
