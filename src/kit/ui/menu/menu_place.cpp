#include "ui/menu/menu_place.hpp"

#include <string>

#include <entracte/app/system.hpp>
#include <entracte/storage/pack.hpp>

#include "graphics/narrowed_clip.hpp"
#include "ui/split/player_part.hpp"

namespace entracte::detail {

void MenuPlace::refresh() {
  if (!owner_of(state_.stack())) return;
  const PlayerPart* part = PlayerPart::around(state_);
  follows_clip_ = !part;
  if (part) clip_.reset();
  player_ = part ? part->player : any_player;
  area_ = part ? part->area : clip_;
}

bool MenuPlace::note_drawn_clip() {
  if (!follows_clip_) return true;
  drawn_ = true;
  std::optional<Rect> clip = narrowed_clip(*context_.canvas);
  if (clip) clip = clip->intersection(context_.canvas->bounds());
  if (!clip || !clip->empty()) drawn_clip_ = clip;
  return settled_ || drawn_clip_ == clip_;
}

// The layout decides what a key or a click does, and a replay may draw nothing. So the clip comes
// through the gate, as the window's size does.
void MenuPlace::take_drawn_clip(std::size_t number) {
  if (!follows_clip_) return;
  settled_ = drawn_;
  const std::string bytes =
      state_.use<System>().ask("entracte.menu_clip." + std::to_string(number),
                               [this] { return drawn_clip_ ? pack(*drawn_clip_) : std::string(); });
  Rect clip;
  const bool is_clipped = !bytes.empty() && unpack(bytes, clip) && clip.w >= 1 && clip.h >= 1;
  clip_ = is_clipped ? std::optional(clip) : std::nullopt;
}

}  // namespace entracte::detail
