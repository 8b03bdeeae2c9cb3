#include "tools/session.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "app/characters.hpp"
#include "os/os.hpp"
#include "os/process.hpp"
#include "tools/developer_tools.hpp"
#include "tools/explorer/checks.hpp"
#include "tools/explorer/explore.hpp"
#include "tools/export/frame_export.hpp"
#include "tools/named_files.hpp"
#include "tools/recording/recorder.hpp"
#include "tools/recording/replay.hpp"
#include "tools/resume.hpp"
#include "tools/script/pictures.hpp"
#include "tools/script/pilot.hpp"
#include "tools/script/raw_readers.hpp"
#include "tools/trace.hpp"

namespace entracte::detail {
namespace {

void check_named_files(const CommandLine& flags) {
  const std::string trace = flags.trace == "-" ? "" : flags.trace;
  const std::pair<const std::string&, const char*> outputs[] = {
      {flags.screenshot, "the screenshot"},
      {trace, "the trace"},
      {flags.record, "the recording"},
      {flags.resume, "the place"},
      {flags.graph, "the graph"}};
  for (const auto& [file, what] : outputs) {
    if (file.empty()) continue;
    check_distinct(file, flags.script);
    check_distinct(file, flags.replay);
    for (const auto& other : outputs) {
      if (&other.first != &file) check_separate(file, other.first);
    }
    check_writable(file, what);
  }
  std::error_code ignored;
  const auto folder = std::filesystem::status(os::path_from_utf8(flags.data_dir), ignored);
  if (std::filesystem::exists(folder) && !std::filesystem::is_directory(folder)) {
    throw UsageError("--data-dir needs a folder, but " + flags.data_dir + " is a file");
  }
}

}  // namespace

std::unique_ptr<App> Session::open(const Program& program, int argc, const char* const* argv) {
  try {
    const Program::Parts& parts = ProgramAccess::parts(program);
    flags_ = parse_command_line(parts, argc, argv);
    if (!flags_.information.empty()) {
      std::fputs(flags_.information.c_str(), stdout);
      return nullptr;
    }
    check_named_files(flags_);
    apply_game_flags(parts, flags_.game_flags);
    if (has_developer_tools && (flags_.explore || !flags_.missing_strings.empty())) {
      status_ = explore(program, flags_);
      return nullptr;
    }
    return build(program);
  } catch (const ScriptError& error) {
    fail(2, error.what());
  } catch (const UsageError& error) {
    fail(2, std::string("entracte: ") + error.what());
  } catch (const StartError& error) {
    fail(1, std::string("entracte: ") + error.what());
  }
  return nullptr;
}

std::unique_ptr<App> Session::build(const Program& program) {
  const Program::Parts& parts = ProgramAccess::parts(program);
  std::optional<Script> script;
  if (has_developer_tools && !flags_.script.empty()) {
    script.emplace(read_named_file(flags_.script, "the script", max_script_size), flags_.script);
  }

  Launch launch{.headless = flags_.headless,
                .scripted = script.has_value(),
                .fps = flags_.fps,
                .pictures = (has_developer_tools && script && script->takes_screenshots()) ||
                            !flags_.screenshot.empty(),
                .ticks = flags_.ticks,
                .seed = flags_.seed,
                .data_dir = flags_.data_dir,
                .watched = !flags_.resume.empty()};
  if (!flags_.replay.empty()) {
    launch.journal = replay_ = Replay::open(flags_.replay, parts);
    launch.draw = !flags_.headless || flags_.fps > 0;
    flags_.game_flags = replay_->header().flags;
    apply_game_flags(parts, flags_.game_flags);
  }
  if (has_developer_tools && !flags_.replay_to.empty()) {
    FrameExport::prepare(launch, parts.options, flags_);
  }
  if (!flags_.record.empty()) {
    const RecordingHeader header{parts.options.title, parts.options.version, flags_.game_flags,
                                 parts.options.id};
    launch.journal = recorder_ = std::make_shared<Recorder>(flags_.record, header, replay_);
  }

  std::unique_ptr<App> app = parts.build(launch);
  if (replay_) replay_->join(*app);
  if (recorder_) recorder_->join(*app);
  if (has_developer_tools && (!flags_.resume.empty() || replay_)) {
    resume_ = &app->add_stage<Resume>(*app, flags_.resume);
  }
  if (has_developer_tools && (script || replay_)) add_checks(*app);
  if (has_developer_tools && !flags_.replay_to.empty()) {
    export_ = &app->add_stage<FrameExport>(*app, flags_.replay_to);
  }
  if (has_developer_tools && script) {
    script_ = &app->add_stage<ScriptPlayer>(*app, std::move(*script));
    app->own<RawReaders>(*app);
  }
  if (has_developer_tools && !flags_.screenshot.empty()) last_frame_ = &app->own<LastFrame>(*app);
  if (!flags_.trace.empty()) add_trace(*app);
  if (has_developer_tools && !flags_.graph.empty())
    add_flow_graph(*app, flags_.graph, graph_error_);
  return app;
}

void Session::add_checks(App& app) {
  app.add_stage<Checks>(app, [this, &app](const FailedCheck& check) {
    if (failed_check_.empty()) failed_check_ = check.message();
    app.stop();
  });
}

void Session::add_trace(App& app) {
  std::FILE* file = stdout;
  if (flags_.trace != "-") {
    file = app.own<OutputFile>(create_named_file(flags_.trace, "the trace")).get();
  }
  app.own<Trace>(app, [this, file](const std::string& line) {
    // Line by line, so that it can be followed and survives a crash.
    if (std::fprintf(file, "%s\n", line.c_str()) < 0 || std::fflush(file) != 0) {
      trace_error_ = std::generic_category().message(errno);
    }
  });
}

void Session::close(const App& app) {
  status_ = app.exit_code();
  if (!failed_check_.empty()) fail(1, "entracte: " + failed_check_);
  if (script_ && !script_->failure().empty()) fail(script_->status(), script_->failure());
  if (replay_ && !replay_->divergence().empty()) fail(1, "entracte: " + replay_->divergence());
  if (recorder_ && !recorder_->error().empty()) status_ = 2;
  if (!trace_error_.empty()) {
    fail(2, "entracte: cannot write the trace " + flags_.trace + ": " + trace_error_);
  }
  if (resume_ && !resume_->error().empty()) fail(2, "entracte: " + resume_->error());
  if (!graph_error_.empty()) fail(2, "entracte: " + graph_error_);
  if (has_developer_tools && export_) {
    print_message(export_->summary());
    if (!export_->error().empty()) fail(2, "entracte: " + export_->error());
  }
  if (has_developer_tools && last_frame_) {
    const std::string error = save_screenshot(last_frame_->shot(), flags_.screenshot);
    if (!error.empty()) fail(2, "entracte: " + error);
  }
}

void Session::fail(int status, const std::string& message) {
  std::fputs((printable(message) + '\n').c_str(), stderr);
  constexpr std::string_view prefix = "entracte: ";
  os::show_error(printable(message.substr(message.starts_with(prefix) ? prefix.size() : 0)));
  status_ = status;
}

}  // namespace entracte::detail
