#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>

namespace entracte::os {

using Tell = std::function<void(std::string_view message)>;

struct ApartOptions {
  /// The work is ended if it says nothing for this long.
  std::chrono::seconds patience{30};
  /// Discards what it writes to stdout and stderr.
  bool silent = false;
};

/// Runs `work` in a copy of this process, where a crash does no harm, and passes its messages to
/// `listen`. Gives an empty string if it returned, otherwise how it ended ("a crash (Segmentation
/// fault)"). Call it while no other thread runs. Where a process cannot be copied, as on Windows,
/// `work` runs here and a crash is the caller's own.
std::string run_apart(const std::function<void(const Tell&)>& work, const Tell& listen,
                      ApartOptions options);

}  // namespace entracte::os
