// Draws the inspector, in units of a picture 720 high.

#include <algorithm>
#include <cstdio>

#include <entracte/flow/timers.hpp>

#include "tools/inspector/inspector.hpp"
#include "tools/state_walk.hpp"

namespace entracte::detail {
namespace {

constexpr float panel_width = 640;
constexpr float panel_margin = 16;
constexpr float row_height = 22;
constexpr std::size_t most_state_rows = 12;
constexpr Color bright_ink = rgb(0xeef1f6);
constexpr Color dim_ink = rgb(0x93a0b4);
constexpr Color good_ink = rgb(0x6fdc9c);
constexpr Color bad_ink = rgb(0xff9a76);

std::string decimal(double value, int places) {
  const double scale = places == 1 ? 10 : 100;
  const auto whole =
      static_cast<long long>(value * scale + 0.5);  // NOLINT(bugprone-incorrect-roundings)
  std::array<char, 48> text{};
  std::snprintf(text.data(), text.size(), "%lld.%0*lld", whole / static_cast<long long>(scale),
                places, whole % static_cast<long long>(scale));
  return text.data();
}

struct StateRow {
  const State* state;
  int depth;
};

class Panel {
 public:
  Panel(Canvas& canvas, App& app, const Inspection& inspection)
      : canvas_(canvas), app_(app), inspection_(inspection) {
    const auto add_row = [this](State& state, int depth) { rows_.push_back({&state, depth}); };
    walk_states(app.overlay(), WalkOrder::top_down, add_row);
    walk_states(app.stack(), WalkOrder::top_down, add_row);
  }

  void draw() {
    const std::size_t lines =
        (std::min)(rows_.size(), most_state_rows + 1) + inspection_.notes.size();
    const float height = 2 * panel_margin + 94 + row_height * static_cast<float>(lines + 4);
    canvas_.fill_rounded_rect({0, 0, panel_width, height}, 10, rgb(0x0d1117).faded(0.92f));
    draw_heading();
    draw_graph();
    draw_states();
    draw_notes();
    y_ += 10;
    text("F9 freeze     F10 step     F11 slow     F12 close", panel_margin, dim_ink);
  }

 private:
  void text(std::string_view words, float x, Color color, Align align = Align::left,
            float width = 0) {
    canvas_.draw_text(
        words, {x, y_},
        {.size = 15, .color = color, .align = align, .max_width = width, .max_lines = 1});
  }

  void draw_heading() {
    const double speed = app_.loop().debug_speed();
    text("Tick " + std::to_string(app_.ticks()), panel_margin, bright_ink);
    if (speed != 1) {
      text(speed == 0 ? "Frozen" : "1/" + std::to_string(static_cast<int>(1 / speed)) + " speed",
           panel_width / 2, bad_ink, Align::center);
    }
    const float worst = *std::ranges::max_element(inspection_.frame_times);
    text(decimal(app_.time().frame_rate(), 1) + " fps, worst " + decimal(worst, 1) + " ms",
         panel_width - panel_margin, bright_ink, Align::right);
    y_ += row_height + 4;
  }

  // Half of its height is one frame at 60 Hz.
  void draw_graph() {
    const Rect area{panel_margin, y_, panel_width - 2 * panel_margin, 56};
    const auto& times = inspection_.frame_times;
    const float bar = area.w / static_cast<float>(times.size());
    canvas_.fill_rect(area, colors::white.faded(0.05f));
    for (std::size_t i = 0; i < times.size(); ++i) {
      const float time = times[(inspection_.frames + i) % times.size()];
      const float height = area.h * (std::min)(time / 33.3f, 1.0f);
      canvas_.fill_rect(
          {area.x + bar * static_cast<float>(i), area.bottom() - height, bar - 1, height},
          (time > 20 ? bad_ink : good_ink).faded(0.8f));
    }
    canvas_.fill_rect({area.x, area.center().y, area.w, 1}, colors::white.faded(0.3f));
    y_ += area.h + 12;
  }

  void cells(const std::array<std::string, 5>& numbers, Color color) {
    constexpr std::array<float, 5> edges{372, 430, 486, 550, panel_width - panel_margin};
    for (std::size_t i = 0; i < edges.size(); ++i) text(numbers[i], edges[i], color, Align::right);
    y_ += row_height;
  }

  void draw_states() {
    text("State", panel_margin, dim_ink);
    text("status", 170, dim_ink);
    text("passes", 245, dim_ink);
    cells({"clock", "timers", "event", "update", "draw ms"}, dim_ink);
    for (std::size_t i = 0; i < rows_.size() && i < most_state_rows; ++i) draw_state_row(rows_[i]);
    if (rows_.size() <= most_state_rows) return;
    text("and " + std::to_string(rows_.size() - most_state_rows) + " more", panel_margin, dim_ink);
    y_ += row_height;
  }

  void draw_state_row(const StateRow& row) {
    const Record& record = inspect(*row.state);
    const Color color = record.paused ? dim_ink : bright_ink;
    const float indent = 12 * static_cast<float>((std::min)(row.depth, 6));
    text(row.state->state_name(), panel_margin + indent, color, Align::left, 148 - indent);
    text(record.held     ? "held"
         : record.paused ? "paused"
                         : "running",
         170, record.paused ? dim_ink : good_ink);
    const auto [updates, draws, input] = record.layer;
    text(std::string(updates ? "U " : "– ") + (draws ? "D " : "– ") + (input ? "I" : "–"), 245,
         color);
    const auto known = inspection_.hook_times.find(row.state);
    const auto times =
        known == inspection_.hook_times.end() ? Inspection::HookTimes{} : known->second;
    cells({decimal(std::chrono::duration<double>(record.time).count(), 1) + " s",
           std::to_string(job_count(*row.state)), decimal(times.event, 2), decimal(times.update, 2),
           decimal(times.draw, 2)},
          color);
  }

  void draw_notes() {
    y_ += 10;
    text("Requests", panel_margin, dim_ink);
    y_ += row_height;
    for (const Inspection::Note& note : inspection_.notes) {
      text(std::to_string(note.tick), 70, dim_ink, Align::right);
      text(note.text, 84, note.is_bad ? bad_ink : bright_ink, Align::left, panel_width - 100);
      y_ += row_height;
    }
  }

  Canvas& canvas_;
  App& app_;
  const Inspection& inspection_;
  std::vector<StateRow> rows_;
  float y_ = panel_margin;
};

}  // namespace

void draw_inspection(Canvas& canvas, App& app, const Inspection& inspection) {
  const auto batch = canvas.batch();
  const auto saved = canvas.save();
  canvas.scale((std::min)(canvas.size().y / 720, canvas.size().x / (panel_width + 24)));
  canvas.translate({12, 12});
  Panel(canvas, app, inspection).draw();
}

}  // namespace entracte::detail
