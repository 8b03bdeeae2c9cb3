#pragma once

#include <array>
#include <string_view>

struct ImFont;

/// The options screen's controls in Dear ImGui, on the current OpenGL context of 1280 x 720.
class ImGuiOptions {
 public:
  ImGuiOptions();
  ImGuiOptions(const ImGuiOptions&) = delete;
  ImGuiOptions& operator=(const ImGuiOptions&) = delete;
  ~ImGuiOptions();

  /// With our font, sizes and round corners, or else as Dear ImGui comes.
  void set_styled(bool styled);
  void open_tab(std::string_view name) { wanted_tab_ = name; }
  void press_down() { pressing_ = true; }
  /// Gives the number of draw calls.
  int frame();

 private:
  bool begin_tab(const char* name);
  void video();
  void sound();
  void controls();
  void accessibility();

  ImFont* own_font_;
  ImFont* body_font_;
  ImFont* heading_font_;
  bool styled_ = false;
  bool pressing_ = false;
  std::string_view wanted_tab_;
  std::array<int, 4> choices_{0, 0, 0, 1};
  std::array<bool, 3> toggles_{};
  std::array<float, 3> volumes_{100, 100, 100};
};
