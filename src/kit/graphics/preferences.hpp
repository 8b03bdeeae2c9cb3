#pragma once

// What the player's choices change in drawing. Games set them through `ui::Translator` and
// `ui::Look`.

#include <string_view>

namespace entracte {
class Canvas;
}

namespace entracte::detail {

/// A tag such as "ja" or "zh-TW". It chooses between regional forms of the same character.
void set_text_language(Canvas& canvas, std::string_view tag);
class InlinePictures;
InlinePictures& inline_pictures(Canvas& canvas);

/// With it, each transition but `fade` is drawn as a crossfade of the same length.
void set_reduced_motion(Canvas& canvas, bool reduced);

}  // namespace entracte::detail
