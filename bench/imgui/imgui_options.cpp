#include "imgui_options.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include <utility>

namespace {

constexpr int down_key = 1;

}  // namespace

ImGuiOptions::ImGuiOptions() {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.DisplaySize = {1280, 720};
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  io.KeyMap[ImGuiKey_DownArrow] = down_key;
  io.KeyMap[ImGuiKey_Space] = down_key + 1;
  own_font_ = io.Fonts->AddFontDefault();
  body_font_ = io.Fonts->AddFontFromFileTTF(BENCH_FONT, 34);
  heading_font_ = io.Fonts->AddFontFromFileTTF(BENCH_FONT, 62);
  ImGui_ImplOpenGL3_Init("#version 330");
}

ImGuiOptions::~ImGuiOptions() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

void ImGuiOptions::set_styled(bool styled) {
  styled_ = styled;
  ImGui::GetIO().FontDefault = styled ? body_font_ : own_font_;
  ImGuiStyle& style = ImGui::GetStyle();
  style = ImGuiStyle();
  if (!styled) return;
  style.WindowPadding = {150, 32};
  style.FramePadding = {12, 10};
  style.ItemSpacing = {12, 10};
  style.FrameRounding = style.GrabRounding = style.TabRounding = 10;
  style.GrabMinSize = 24;
}

bool ImGuiOptions::begin_tab(const char* name) {
  const bool wanted = wanted_tab_ == name;
  if (wanted) wanted_tab_ = {};
  return ImGui::BeginTabItem(name, nullptr, wanted ? ImGuiTabItemFlags_SetSelected : 0);
}

void ImGuiOptions::video() {
  ImGui::Combo("Window mode", &choices_[0], "Windowed\0Borderless\0Fullscreen\0");
  ImGui::Combo("Size", &choices_[1],
               "Default\0"
               "640 x 360\0"
               "1280 x 720\0"
               "1920 x 1080\0");
  ImGui::Checkbox("Vsync", &toggles_[0]);
  ImGui::Combo("Frame cap", &choices_[2],
               "No limit\0"
               "30 fps\0"
               "60 fps\0"
               "120 fps\0");
  ImGui::Button("Apply");
}

void ImGuiOptions::sound() {
  ImGui::SliderFloat("Master", &volumes_[0], 0, 100, "%.0f%%");
  ImGui::SliderFloat("Music", &volumes_[1], 0, 100, "%.0f%%");
  ImGui::SliderFloat("Effects", &volumes_[2], 0, 100, "%.0f%%");
}

void ImGuiOptions::controls() {
  const auto row = [](const char* action, std::initializer_list<const char*> bindings) {
    ImGui::PushID(action);
    ImGui::TextUnformatted(action);
    float x = 500;
    for (const char* binding : bindings) {
      ImGui::SameLine(std::exchange(x, x + 200));
      ImGui::Button(binding);
    }
    ImGui::PopID();
  };
  ImGui::BeginChild("rows", {0, -60}, false, ImGuiWindowFlags_NavFlattened);
  for (const char* action : {"Jump", "Fire", "Move left", "Move right"}) {
    row(action, {"Space", "-", "A"});
  }
  row("Pause", {"Esc", "-", "Start"});
  ImGui::TextUnformatted("Menus");
  for (const char* action :
       {"Up", "Down", "Left", "Right", "Confirm", "Back", "Previous tab", "Next tab"}) {
    row(action, {"Enter", "-", "A"});
  }
  ImGui::Button("Reset");
  ImGui::EndChild();
}

void ImGuiOptions::accessibility() {
  ImGui::Combo("Text size", &choices_[3],
               "75%\0"
               "100%\0"
               "125%\0"
               "150%\0"
               "175%\0"
               "200%\0");
  ImGui::Checkbox("Reduced motion", &toggles_[1]);
  ImGui::Checkbox("High contrast", &toggles_[2]);
}

int ImGuiOptions::frame() {
  ImGuiIO& io = ImGui::GetIO();
  io.KeysDown[down_key] = std::exchange(pressing_, false);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::Begin("Options", nullptr, ImGuiWindowFlags_NoDecoration);
  ImGui::PushFont(styled_ ? heading_font_ : own_font_);
  ImGui::TextUnformatted("Options");
  ImGui::PopFont();

  ImGui::BeginTabBar("tabs");
  const auto tab = [this](const char* name, void (ImGuiOptions::*fill)()) {
    if (!begin_tab(name)) return false;
    if (fill) (this->*fill)();
    ImGui::EndTabItem();
    return true;
  };
  tab("Video", &ImGuiOptions::video);
  const bool on_sliders = tab("Sound", &ImGuiOptions::sound);
  tab("Controls", &ImGuiOptions::controls);
  tab("Language", nullptr);
  tab("Accessibility", &ImGuiOptions::accessibility);
  ImGui::EndTabBar();

  ImGui::SetCursorPosY(650);
  const auto prompt = [](std::initializer_list<const char*> keys, const char* label) {
    for (const char* key : keys) {
      ImGui::SmallButton(key);
      ImGui::SameLine();
    }
    ImGui::TextUnformatted(label);
    ImGui::SameLine();
  };
  if (!on_sliders) prompt({"Enter"}, "Change");
  prompt({"Esc"}, "Back");
  prompt({"Page Up", "Page Down"}, "Switch tab");
  ImGui::End();
  ImGui::Render();

  ImDrawData* data = ImGui::GetDrawData();
  ImGui_ImplOpenGL3_RenderDrawData(data);
  int calls = 0;
  for (int i = 0; i < data->CmdListsCount; ++i) calls += data->CmdLists[i]->CmdBuffer.Size;
  return calls;
}
