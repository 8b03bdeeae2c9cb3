#pragma once

#include <memory>

#include "app/app.hpp"
#include "tools/command_line.hpp"

namespace entracte::detail {

class FrameExport;
class LastFrame;
class Recorder;
class Replay;
class Resume;
class ScriptPlayer;

/// The command line of one run: it attaches the tools that the flags ask for, reports what goes
/// wrong on stderr, and works out the exit status. It must outlive the app that it gives.
class Session {
 public:
  /// Gives an app that has not started. Null if that failed, or the flags ask for no ordinary run.
  std::unique_ptr<App> open(const Program& program, int argc, const char* const* argv);
  /// Takes the tools' results, once the app has finished.
  void close(const App& app);
  int exit_code() const { return status_; }

 private:
  std::unique_ptr<App> build(const Program& program);
  void add_checks(App& app);
  void add_trace(App& app);
  void fail(int status, const std::string& message);

  CommandLine flags_;
  std::shared_ptr<Replay> replay_;
  std::shared_ptr<Recorder> recorder_;
  std::string trace_error_;
  std::string graph_error_;
  std::string failed_check_;
  FrameExport* export_ = nullptr;
  ScriptPlayer* script_ = nullptr;
  LastFrame* last_frame_ = nullptr;
  Resume* resume_ = nullptr;
  int status_ = 0;
};

}  // namespace entracte::detail
