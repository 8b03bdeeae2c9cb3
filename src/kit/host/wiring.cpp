// Joins the kit's layers and a back end into one app.

#include <chrono>

#include <entracte/app/assets.hpp>
#include <entracte/backend/backend.hpp>
#include <entracte/graphics/image.hpp>
#include <entracte/input/actions.hpp>
#include <entracte/storage.hpp>

#include "app/app.hpp"
#include "app/characters.hpp"
#include "audio/engine.hpp"
#include "graphics/canvas_picture.hpp"
#include "graphics/transitions/compositor.hpp"
#include "host/headless_platform.hpp"
#include "host/playback.hpp"
#include "host/reload_stage.hpp"
#include "host/storage_stage.hpp"
#include "host/ui_stage.hpp"
#include "storage/files/browser_files.hpp"
#include "storage/files/data_folder.hpp"
#include "storage/files/files.hpp"
#include "storage/files/game_folder.hpp"
#include "storage/gamepad_mappings.hpp"
#include "storage/saves/save_access.hpp"
#include "tools/developer_tools.hpp"
#include "tools/inspector/inspector.hpp"
#include "ui/menu/probe.hpp"

namespace entracte {
namespace detail {
namespace {

void check_options(const ProgramOptions& options) {
  const auto is_side = [](int length) { return length >= 1 && length <= 16384; };
  if (!is_side(options.width) || !is_side(options.height)) {
    throw StartError("the logical size is " + std::to_string(options.width) + " x " +
                     std::to_string(options.height) + ", but each side must be from 1 to 16384.");
  }
}

backend::Parts open_parts(const Program::Parts& program, bool headless) {
  const backend::Backend& backend = program.backend;
  backend::Parts parts = backend.open ? backend.open(program.options, headless) : backend::Parts{};
  if (headless && !parts.platform && !parts.renderer && !backend.borrows_window) {
    parts.renderer = backend::make_software_renderer();
  }
  return parts;
}

std::unique_ptr<App> make_app(const Program::Parts& program, const Launch& launch,
                              std::shared_ptr<backend::Platform> platform) {
  const ProgramOptions& options = program.options;
  const bool borrowed = program.backend.borrows_window;
  const bool has_own_size = borrowed && platform && platform->mode() == WindowMode::windowed;
  const WindowSize size =
      has_own_size ? platform->size() : WindowSize{options.width, options.height};
  if (launch.headless) {
    platform = std::make_shared<HeadlessPlatform>(size, std::move(platform), launch.picture_size);
  }
  if (!platform) platform = std::make_shared<AbsentPlatform>(size);
  return std::make_unique<App>(
      AppConfig{.step = {options.ticks_per_second, options.max_ticks_per_frame},
                .variable_step = options.variable_step,
                .window_size = size,
                .video = options.video,
                .fullscreen_key = options.fullscreen_key,
                .borrows_window = borrowed,
                .raw_event = program.backend.raw_event,
                .stack = program.backend.stack,
                .setup = options.setup,
                .push_first = program.first},
      launch, std::move(platform), launch.headless ? nullptr : make_real_clock());
}

// A platform may create the folder when asked for it, so it is asked only if there is no other way.
GameFolder usual_data_folder(const GameNames& names, backend::Platform& platform) {
  if (const os::Path all = os::user_data_folder(); !all.empty()) {
    return prepare_game_folder(all, names);
  }
  os::Path folder = os::path_from_utf8(platform.data_folder(names.folder));
  if (!folder.has_filename()) folder = folder.parent_path();
  // On Android it does not depend on the name.
  if (os::path_to_utf8(folder.filename()) != names.folder) return {folder};
  return prepare_game_folder(folder.parent_path(), names);
}

void wire_storage(App& app, const ProgramOptions& options, backend::Platform& platform) {
  const Launch& launch = app.launch();
  const GameNames names(options.id, options.title, os::program_file());
  const bool in_memory = app.gate().replaying() || (launch.headless && launch.data_dir.empty());
  const bool is_usual = !in_memory && launch.data_dir.empty();
  std::unique_ptr<Files> owned = is_usual ? files_in_browser(names) : nullptr;
  const GameFolder usual = is_usual && !owned ? usual_data_folder(names, platform) : GameFolder{};
  const std::string path = in_memory || is_usual ? os::path_to_utf8(usual.path) : launch.data_dir;

  const bool has_no_place = !owned && path.empty() && !in_memory;
  if (!owned) owned = path.empty() ? files_in_memory() : files_on_disk(path);
  const Files& files = *owned;
  auto& folder = app.own<DataFolder>(std::move(owned), app.gate());
  if (has_no_place) {
    folder.warn("there is no folder for settings, scores and saves. Name one with --data-dir.");
  }
  if (usual.error) {
    folder.warn("cannot copy the files of " + path + " to the folder " + names.folder + ": " +
                usual.error.message() + ". They are used where they are.");
  }
  // These bypass the gate: a recording holds the buttons that they led to.
  const std::string mappings = read_gamepad_mappings(files, folder, platform.system_name());
  if (!mappings.empty()) platform.add_gamepad_mappings(mappings);

  const auto now = [&app] { return app.system().now(); };
  app.add_stage<StorageStage>(app, folder, options.file_notices);
  app.add_service<Settings>(folder);
  app.add_service<Scores>(folder, now);
  app.add_service<Unlocks>(folder);
  const auto exceptions = [&app] { return app.hooks().exceptions(); };
  app.add_service<Saves>(SaveContext{folder, app.stack(), app.random(), names.in_saves, now,
                                     former_names_in_saves(folder, names), exceptions});
  app.add_service<Rewind>(app.stack(), app.stack().use<Saves>());
}

void wire_input(App& app) {
  auto* const own = app.stack().try_use<Actions>();
  auto& actions = own ? *own : app.own<Actions>();
  if (!own) actions.attach(app.stack());
  actions.attach(app.overlay());
  actions.set_layout([&app](Key key) { return app.window().key_symbol(key); });
}

/// Has the system's fonts listed once a frame is shown, so that no later frame waits for that.
class FontStage final : public Stage {
 public:
  explicit FontStage(LayoutCache& layouts) : Stage({Step::end_frame}), layouts_(layouts) {}

  void end_frame() override { layouts_.prepare_system_fonts(); }

 private:
  LayoutCache& layouts_;
};

Graphics& wire_graphics(App& app, const ProgramOptions& options, backend::Renderer& renderer) {
  auto& picture = app.own<CanvasPicture>(
      renderer,
      GraphicsOptions{.window_size = [&app] { return app.platform().pixel_size(); },
                      .logical = {options.width, options.height},
                      .pixel_exact = options.pixel_exact,
                      .background = options.background,
                      .keeps_window = app.config().borrows_window && options.background.a == 0,
                      .pictures = !app.launch().headless || app.launch().pictures});
  picture.serve(app.stack());
  picture.serve_overlay(app.overlay());
  app.set_picture(picture);
  if (!app.launch().headless) app.add_stage<FontStage>(picture.graphics().layouts);
  return picture.graphics();
}

class AudioStage final : public Stage {
 public:
  AudioStage(AudioEngine& engine, const App& app)
      : Stage({Step::end_frame}), engine_(engine), app_(app) {}

  void end_frame() override {
    engine_.set_muted(!app_.launch().headless && !app_.platform().visible());
    engine_.end_frame(std::chrono::steady_clock::now().time_since_epoch());
  }
  void shutdown() override { engine_.connect(nullptr); }

 private:
  AudioEngine& engine_;
  const App& app_;
};

void wire_audio(App& app, std::shared_ptr<backend::AudioOutput> output) {
  AudioEngine& engine = *AudioAccess::engine(app.add_service<Audio>());
  if (!app.launch().headless) engine.connect(std::move(output));
  app.add_stage<AudioStage>(engine, app);
}

// Never in a recording or a replay, since a new layout changes what a click does.
bool reloads_files(App& app) {
  const Launch& launch = app.launch();
#ifdef NDEBUG
  return !launch.journal && launch.watched;
#else
  return !launch.journal && (launch.watched || (!launch.headless && !launch.scripted));
#endif
}

void wire_ui(App& app) {
  Stack& stack = app.stack();
  std::string languages;
  for (const std::string& tag : app.system().languages()) languages += tag + ':';
  auto& context = app.add_service<UiContext>(stack.try_use<Canvas>(), stack.use<Actions>(),
                                             stack.use<Audio>(), app.window(), languages);
  app.provide(context.look);
  app.provide(context.translator);
  app.provide(context.narrator);
  app.add_stage<UiStage>(app, context, stack.use<Settings>());
  if (has_developer_tools && reloads_files(app)) app.add_stage<ReloadStage>(app, context);
  app.mouse().set_menu_test(has_menu_to_point_at);
}

void provide_backend(App& app, const backend::Parts& parts, Graphics* graphics) {
  BackendServices services(app.stack(), graphics);
  if (parts.platform) parts.platform->provide(services);
  if (parts.renderer) parts.renderer->provide(services);
}

// A copy has no window and no sound of its own, and draws as a state of the game would.
void wire_playbacks(App& game, const Program::Parts& program, Graphics* graphics) {
  Program::Parts copy{program.options, program.first};
  const auto build = [&game, copy, graphics](const Launch& launch) {
    std::unique_ptr<App> app = make_app(copy, launch, nullptr);
    wire_storage(*app, copy.options, app->platform());
    wire_input(*app);
    if (graphics) {
      app->provide(graphics->canvas());
      for (Stack* stack : {&app->stack(), &app->overlay()})
        Compositor::attach(*stack, *graphics, stack != &app->stack());
    }
    wire_audio(*app, nullptr);
    wire_ui(*app);
    provide_backend(*app, game.stack().use<backend::Parts>(), graphics);
    return app;
  };
  game.stack().provide(make_playbacks(game, std::move(copy), build));
}

void wire_icon([[maybe_unused]] backend::Platform& platform) {
#ifndef __EMSCRIPTEN__  // The page shows it, and a game without images then needs no decoder.
  const GameFiles* const files = GameFiles::of_this_program();
  if (!files || files->icon.empty()) return;
  const Image icon = Image::decode(files->icon);
  if (icon) {
    platform.set_icon({icon.width(), icon.height()}, icon.pixels().data());
  } else {
    print_message("the icon is not shown: " + std::string(icon.error()));
  }
#endif
}

void wire_inspector(App& app, [[maybe_unused]] bool asked_for) {
#ifdef NDEBUG
  if (!asked_for) return;
#endif
  if (Canvas* canvas = app.stack().try_use<Canvas>()) app.add_stage<Inspector>(app, *canvas);
}

}  // namespace

Program make_program(const ProgramOptions& options, FirstState first) {
  return Program(std::make_shared<const Program::Parts>(Program::Parts{options, std::move(first)}));
}

}  // namespace detail

Program backend::with_backend(const Program& program, Backend backend) {
  auto parts = std::make_shared<Program::Parts>(detail::ProgramAccess::parts(program));
  parts->backend = std::move(backend);
  return Program(std::move(parts));
}

std::unique_ptr<detail::App> Program::Parts::build(const detail::Launch& launch) const {
  using namespace detail;
  check_options(options);
  const backend::Parts parts = open_parts(*this, launch.headless);
  std::unique_ptr<App> app = make_app(*this, launch, parts.platform);
  app->add_service<backend::Parts>(parts);  // First, so that they outlive all that follows.

  wire_storage(*app, options, parts.platform ? *parts.platform : app->platform());
  wire_input(*app);
  Graphics* graphics = parts.renderer ? &wire_graphics(*app, options, *parts.renderer) : nullptr;
  wire_audio(*app, parts.audio);
  wire_ui(*app);
  if (has_developer_tools) wire_inspector(*app, options.inspector);
  if (!launch.headless) wire_icon(app->platform());

  wire_playbacks(*app, *this, graphics);
  provide_backend(*app, parts, graphics);
  return app;
}

}  // namespace entracte
