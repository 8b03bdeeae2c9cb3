#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <entracte/app/flag.hpp>
#include <entracte/app/window.hpp>
#include <entracte/core/await_safe.hpp>
#include <entracte/graphics/color.hpp>

namespace entracte {

class Stack;

/// The OpenGL context that a back end makes for a window that it opens.
struct OpenGLOptions {
  int major_version = 3;
  int minor_version = 3;
  bool core_profile = true;
  bool es = false;
  int depth_bits = 24;
  int stencil_bits = 8;
  int samples = 0;
};

/// How a game runs. Name the ones that you need, in this order.
struct ProgramOptions {
  /// The window's title. It names the data folder too, unless `id` does.
  ENTRACTE_AWAIT_SAFE std::string title = "Game";
  /// For `--version` and recordings.
  ENTRACTE_AWAIT_SAFE std::string version{};
  /// Names the folder for settings, scores and saves, and tells this game's saves and recordings
  /// from another's. Choose one that no other game has, and never change it.
  ENTRACTE_AWAIT_SAFE std::string id{};

  /// The logical size: the units of drawing and of the mouse, whatever the window's size.
  int width = 1280;
  int height = 720;
  /// Scales by whole numbers only, for pixel art.
  bool pixel_exact = false;
  /// What each frame starts as. The bars of a letterbox are black. In a window that the game has
  /// made, `colors::transparent` keeps what the game has drawn before the frame, and has no bars.
  Color background = colors::black;

  /// The window until the player chooses another. Its size defaults to the logical one, or to a
  /// whole multiple of it if that would be small on the display.
  VideoSettings video{};
  /// These two are for a back end that opens the window.
  bool resizable = true;
  std::optional<OpenGLOptions> opengl{};

  int ticks_per_second = 60;
  /// A slower frame than this many ticks slows the game down.
  int max_ticks_per_frame = 8;
  /// One update a frame, as long as the frame was, in place of the fixed step.
  bool variable_step = false;

  /// Offers the inspector in a release build too.
  bool inspector = false;
  /// Tells the player of each `FileProblem` with a toast. Turn it off to do that yourself.
  bool file_notices = true;
  /// Alt+Enter switches between a window and fullscreen. Turn it off if your own loop does that.
  bool fullscreen_key = true;

  ENTRACTE_AWAIT_SAFE std::vector<Flag> flags{};
  /// Runs before the first state is made: provide services and bind actions here. The explorer and
  /// each test driver start the game afresh, and call it again.
  ENTRACTE_AWAIT_SAFE std::function<void(Stack&)> setup{};
};

}  // namespace entracte
