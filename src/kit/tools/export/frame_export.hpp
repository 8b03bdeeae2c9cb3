#pragma once

#include <memory>
#include <string>
#include <vector>

#include <entracte/backend/audio_output.hpp>
#include <entracte/graphics/image.hpp>

#include "app/app.hpp"
#include "tools/command_line.hpp"
#include "tools/export/wav_writer.hpp"

namespace entracte::detail {

/// Writes each frame of a run as a PNG file, and as much sound as the frame lasts.
class FrameExport final : public Stage {
 public:
  /// Makes `launch` that of a run to export. Throws `UsageError`.
  static void prepare(Launch& launch, const ProgramOptions& options, const CommandLine& flags);

  /// The folder must be new or empty. Throws `UsageError`.
  FrameExport(App& app, std::string folder);

  void end_frame() override;

  /// Why the export stopped early, or nothing.
  const std::string& error() const { return error_; }
  /// What was written, and how to make a video of it.
  std::string summary() const;

 private:
  void write_picture();
  void write_sound();

  App& app_;
  std::string folder_;
  WavWriter sound_;
  std::shared_ptr<backend::AudioTap> tap_ = std::make_shared<backend::AudioTap>();
  std::uint64_t frames_ = 0;
  Image last_picture_;
  std::string last_png_;
  std::string error_;
};

}  // namespace entracte::detail
