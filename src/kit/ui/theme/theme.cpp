#include <entracte/ui/theme.hpp>

#include "ui/theme/sounds.hpp"

namespace entracte::ui {

Theme Theme::midnight() {
  return {.colors = {.background = rgb(0x0C1024),
                     .background_end = rgb(0x171A3A),
                     .surface = rgb(0x181D3C),
                     .control = rgb(0x242A50),
                     .line = rgb(0x3D4577),
                     .text = rgb(0xF3F2FA),
                     .muted = rgb(0xA3A9D0),
                     .accent = rgb(0xFFC24B),
                     .on_accent = rgb(0x1B1533),
                     .danger = rgb(0xFF8A8A)},
          .high_contrast = {.background = colors::black,
                            .background_end = colors::black,
                            .surface = colors::black,
                            .control = rgb(0x141414),
                            .line = rgb(0x9A9A9A),
                            .text = colors::white,
                            .muted = rgb(0xE4E4E4),
                            .accent = rgb(0xFFE600),
                            .on_accent = colors::black,
                            .danger = rgb(0xFF9E9E)},
          .radius = 6,
          .sounds = detail::glass_sounds()};
}

Theme Theme::paper() {
  return {.colors = {.background = rgb(0xF8F3E8),
                     .background_end = rgb(0xF3ECDC),
                     .surface = rgb(0xFDFAF3),
                     .control = rgb(0xEAE1CC),
                     .line = rgb(0xC2B69B),
                     .text = rgb(0x221E1A),
                     .muted = rgb(0x62584A),
                     .accent = rgb(0xB5341A),
                     .on_accent = rgb(0xFFFBF2),
                     .danger = rgb(0x9E1240)},
          .high_contrast = {.background = colors::white,
                            .background_end = colors::white,
                            .surface = colors::white,
                            .control = rgb(0xF2F2F2),
                            .line = rgb(0x666666),
                            .text = colors::black,
                            .muted = rgb(0x222222),
                            .accent = rgb(0x0B2AA8),
                            .on_accent = colors::white,
                            .danger = rgb(0x9A0000)},
          .radius = 1,
          .sounds = detail::wood_sounds()};
}

}  // namespace entracte::ui
