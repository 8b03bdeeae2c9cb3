#pragma once

#include <functional>
#include <memory>

#include "app/app.hpp"
#include "tools/command_line.hpp"

namespace entracte::detail {

class LastFrame;
class Recorder;
class Replay;
class ScriptPlayer;

/// One run of a program under its command line: it sets up what the flags ask for, reports what
/// goes wrong on stderr, and works out the exit status.
class Session {
 public:
  /// `prepare` gets the app before it starts.
  Session(const Program& program, int argc, const char* const* argv,
          const std::function<void(App&)>& prepare = {});

  bool frame();
  int exit_code() const { return status_; }
  /// Null if no game was started.
  App* app() const { return app_.get(); }

 private:
  void open(const Program& program);
  void add_trace();
  void close();
  void fail(int status, const std::string& message);

  CommandLine flags_;
  std::shared_ptr<Replay> replay_;
  std::shared_ptr<Recorder> recorder_;
  std::string trace_error_;
  std::string graph_error_;
  std::unique_ptr<App> app_;
  ScriptPlayer* script_ = nullptr;
  LastFrame* last_frame_ = nullptr;
  int status_ = 0;
  bool closed_ = false;
};

}  // namespace entracte::detail
