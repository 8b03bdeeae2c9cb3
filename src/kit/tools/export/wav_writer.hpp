#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "tools/named_files.hpp"

namespace entracte::detail {

/// Writes the mixer's samples as 16-bit stereo. The file is whole after each call, so it outlasts
/// a crash. Both calls throw `UsageError`.
class WavWriter {
 public:
  explicit WavWriter(std::string name);

  void append(std::span<const float> samples);

 private:
  std::string name_;
  OutputFile file_;
  std::uint32_t data_size_ = 0;
};

}  // namespace entracte::detail
