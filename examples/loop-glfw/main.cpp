// The core inside a GLFW and OpenGL loop. Dear ImGui's buttons change state from inside on_draw,
// which is safe: a request waits until no hook is running.

#include <cstdio>

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl2.h>
#include <imgui.h>

#include <entracte/adapters/glfw.hpp>
#include <entracte/entracte.hpp>

using namespace entracte;

namespace {

bool button(const char* label) { return ImGui::Button(label, {200, 44}); }

void begin_panel(const char* title, ImVec2 at) {
  ImGui::SetNextWindowPos(at);
  ImGui::Begin(title, nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoCollapse);
}

struct Title : State {
  void on_enter() override { std::puts("title"); }
  void on_draw(const Frame&) override;
};

struct Pause : State {
  Pause() : State(layer::modal) {}
  void on_enter() override { std::puts("paused"); }

  void on_update(const Tick&) override {
    if (input(*this).pressed(menu_action::pause)) pop();
  }

  void on_draw(const Frame&) override {
    begin_panel("Paused", {212, 170});
    if (button("Resume")) pop();
    if (button("Back to the title")) change_all<Title>();
    ImGui::End();
  }
};

struct Spin : State {
  void on_enter() override { std::puts("spinning"); }
  void on_resume() override { std::puts("resumed"); }

  void on_update(const Tick& tick) override {
    degrees += 60 * tick.seconds();
    if (input(*this).pressed(menu_action::pause)) push<Pause>();
  }

  void on_draw(const Frame&) override {
    glLoadIdentity();
    glScalef(0.75f, 1, 1);
    glRotatef(degrees, 0, 0, 1);
    glBegin(GL_TRIANGLES);
    glColor3f(1, 0.4f, 0.35f);
    glVertex2f(0, 0.9f);
    glColor3f(1, 0.85f, 0.3f);
    glVertex2f(-0.78f, -0.45f);
    glColor3f(0.3f, 0.7f, 1);
    glVertex2f(0.78f, -0.45f);
    glEnd();
    ImGui::GetForegroundDrawList()->AddText({12, 10}, IM_COL32_WHITE, "Escape pauses");
  }

  float degrees = 0;
};

void Title::on_draw(const Frame&) {
  begin_panel("Your own GLFW loop", {212, 170});
  if (button("Start")) change<Spin>();
  if (button("Quit")) quit();
  ImGui::End();
}

void run(GLFWwindow* window) {
  Stack stack;
  Actions actions(stack);
  GlfwTranslator translator(window);  // ImGui's callbacks go on working.
  stack.push<Title>();

  Pacer pacer(60);
  auto last = std::chrono::steady_clock::now();
  while (stack.running()) {
    glfwPollEvents();
    translator.deliver(stack);

    const auto now = std::chrono::steady_clock::now();
    stack.update(now - last);
    last = now;

    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL2_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
    stack.draw();
    ImGui::Render();
    ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window);
    pacer.wait();
  }
}

}  // namespace

int main() {
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  glfwSetErrorCallback([](int, const char* why) { std::fprintf(stderr, "GLFW: %s\n", why); });
  if (!glfwInit()) return 1;
  glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
  GLFWwindow* window = glfwCreateWindow(640, 480, "Your own GLFW loop", nullptr, nullptr);
  if (!window) return 1;
  glfwMakeContextCurrent(window);
  glClearColor(0.11f, 0.125f, 0.21f, 1);

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(window, true);
  ImGui_ImplOpenGL2_Init();

  run(window);

  ImGui_ImplOpenGL2_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
  return 0;
}
