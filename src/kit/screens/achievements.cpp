#include <entracte/screens/achievements.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include <entracte/graphics/canvas.hpp>
#include <entracte/screens/dialogs.hpp>
#include <entracte/storage/unlocks.hpp>
#include <entracte/ui.hpp>

#include "screens/style.hpp"

namespace entracte::screens {
namespace {

std::string key_of(const Achievement& achievement) { return "achievement." + achievement.id; }

void draw_star(Canvas& canvas, Rect box, Color ink, bool filled) {
  std::array<Vec2, 10> corners;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const float angle = static_cast<float>(i) * std::numbers::pi_v<float> / 5;
    corners[i] = box.center() + Vec2{std::sin(angle), 0.1f - std::cos(angle)} *
                                    (box.h * (i % 2 == 0 ? 0.38f : 0.17f));
  }
  filled ? canvas.fill_polygon(corners, ink)
         : canvas.stroke_polygon(corners, ink.faded(0.5f), box.h / 30);
}

void draw_pixel_star(Canvas& canvas, Rect box, Color ink, bool filled) {
  constexpr std::array rows{"....#....", "...###...", "...###...", "#########", ".#######.",
                            "..#####..", "..#####..", ".###.###.", ".##...##."};
  const float dot = box.h / 13;
  for (int y = 0; y < 9; ++y) {
    for (int x = 0; x < 9; ++x) {
      if (rows[y][x] != '#') continue;
      const Vec2 place{static_cast<float>(x - 4), static_cast<float>(y - 4)};
      canvas.fill_rect(Rect::centered(box.center() + place * dot, {dot, dot}),
                       ink.faded(filled ? 1 : 0.22f));
    }
  }
}

ui::Card card_of(const State& screen, const Achievement& achievement) {
  const Unlocks& unlocks = screen.use<Unlocks>();
  const bool earned = unlocks.has(key_of(achievement));
  const bool secret = achievement.hidden && !earned;
  ui::Card card{.note = secret ? "Keep playing to find it." : achievement.description};
  if (earned) {
    card.detail = "Earned";
  } else if (!secret && achievement.goal > 1) {
    const std::int64_t done =
        std::clamp<std::int64_t>(unlocks.progress(key_of(achievement)), 0, achievement.goal);
    card.detail = ui::Text("{place} of {all}").with("place", done).with("all", achievement.goal);
    card.progress = static_cast<float>(done) / static_cast<float>(achievement.goal);
  }
  card.draw = [&screen, icon = secret ? Image() : achievement.icon, earned](Rect box, Color ink) {
    Canvas& canvas = screen.use<Canvas>();
    const ui::Theme& theme = screen.use<ui::Look>().theme();
    if (icon) {
      const Color tint = earned ? colors::white : rgb(0x606060).faded(0.6f);
      canvas.draw_image(icon, box.inset(box.h / 12),
                        {.tint = tint, .smooth = theme.pictures.smooth});
    } else {
      (theme.font.dots_per_em() > 0 ? draw_pixel_star : draw_star)(canvas, box, ink, earned);
    }
  };
  return card;
}

}  // namespace

bool achieve(State& from, const Achievement& achievement, std::int64_t steps) {
  Unlocks& unlocks = from.use<Unlocks>();
  const std::string key = key_of(achievement);
  if (steps <= 0 || unlocks.has(key)) return false;
  if (achievement.goal > 1) {
    const std::int64_t done = std::clamp<std::int64_t>(unlocks.progress(key), 0, achievement.goal);
    const std::int64_t left = achievement.goal - done;
    unlocks.set_progress(key, done + std::min(steps, left));
    if (steps < left) return false;
  }
  unlocks.add(key);
  toast(from, ui::Text("Achievement: {name}").with("name", achievement.name),
        std::chrono::seconds(4));
  return true;
}

Achievements::Achievements(std::vector<Achievement> list) : list_(std::move(list)) {}

void Achievements::on_enter() {
  ui::Menu& menu = ui::menu(*this).page("Achievements").on_back(detail::close_page(*this));
  int earned = 0;
  for (const Achievement& one : list_) {
    const bool has = use<Unlocks>().has(key_of(one));
    earned += has ? 1 : 0;
    // So that --missing-strings meets those of a hidden one too.
    for (const ui::Text& text : {one.name, one.description})
      (void)use<ui::Translator>().translate(text);
    menu.card(one.hidden && !has ? "Hidden achievement" : one.name,
              [this, &one] { return card_of(*this, one); })
        .tone(has ? ui::Tone::accent : ui::Tone::normal);
  }
  menu.subheading(
      ui::Text("{open} of {all} unlocked").with("open", earned).with("all", list_.size()));
}

}  // namespace entracte::screens
