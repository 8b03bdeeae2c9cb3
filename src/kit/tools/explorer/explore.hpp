#pragma once

#include "tools/command_line.hpp"

namespace entracte::detail {

/// Runs `--explore`, with the rest of the flags. Returns the exit status; may throw `UsageError`
/// or `StartError`.
int explore(const Program& program, const CommandLine& flags);

/// Has `--graph` written at the end of an ordinary run. The app has not started yet.
/// If that fails, `error` gets the cause.
void add_flow_graph(App& app, const std::string& file, std::string& error);

}  // namespace entracte::detail
