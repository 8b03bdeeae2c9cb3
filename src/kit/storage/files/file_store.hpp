#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "os/os.hpp"

namespace entracte::detail {

/// The folder that holds the player's files. Names are relative to it, in UTF-8 with "/".
/// One thread may read while another writes. Each call acts on the file that a symbolic link leads
/// to, and leaves the link; one that leads nowhere counts as a missing file.
class Files {
 public:
  virtual ~Files() = default;

  /// False if its calls never wait, so that no thread is needed.
  virtual bool is_slow() const = 0;
  /// How a message should name that file. An empty name gives the folder.
  virtual std::string describe(const std::string& name) const = 0;

  virtual os::FileContents read(const std::string& name, std::size_t limit) const = 0;
  virtual bool exists(const std::string& name) const = 0;
  /// A text that changes when the file is replaced. It may be cheaper to get than the file.
  virtual std::string stamp(const std::string& name) const { return read(name, SIZE_MAX).bytes; }
  /// The names of the files in a subfolder, without that folder.
  virtual std::vector<std::string> list(const std::string& folder) const = 0;

  /// Runs `work` while no other copy of the game writes here. The calls below belong inside it.
  virtual std::error_code exclusively(const std::function<std::error_code()>& work) = 0;
  /// Atomic and durable.
  virtual std::error_code write(const std::string& name, std::string_view bytes) = 0;
  virtual std::error_code rename(const std::string& from, const std::string& to) = 0;
  /// A missing file is no error.
  virtual std::error_code remove(const std::string& name) = 0;

  struct LateFailure {
    std::string name;
    std::error_code error;
  };
  /// The writes that seemed to succeed and have failed since the last call, as a browser's can.
  /// They are tried again with the next write.
  virtual std::vector<LateFailure> take_late_failures() { return {}; }
};

}  // namespace entracte::detail
