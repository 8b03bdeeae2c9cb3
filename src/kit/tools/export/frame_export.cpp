#include "tools/export/frame_export.hpp"

#include <cerrno>
#include <cmath>
#include <iomanip>
#include <locale>
#include <sstream>

#include "audio/engine.hpp"
#include "graphics/image_files.hpp"
#include "os/os.hpp"
#include "tools/script/pictures.hpp"

namespace entracte::detail {
namespace {

/// Gives the path of the sound's file.
std::string make_export_folder(const std::string& folder) {
  const os::Path path = os::path_from_utf8(folder);
  std::error_code error;
  std::filesystem::create_directories(path, error);
  const bool empty = !error && std::filesystem::is_empty(path, error);
  if (error) throw UsageError("cannot make the folder " + folder + ": " + error.message());
  // The frames of a longer export would become the end of this one's video.
  if (!empty)
    throw UsageError("--replay-to needs a new or empty folder, but " + folder + " is not");
  return folder + "/sound.wav";
}

}  // namespace

void FrameExport::prepare(Launch& launch, const ProgramOptions& options, const CommandLine& flags) {
  // Below this the loop would leave ticks for later, and the video would run slow.
  const double least_fps = std::ceil(static_cast<double>(options.ticks_per_second) /
                                     (std::max)(options.max_ticks_per_frame, 1));
  if (flags.fps > 0 && flags.fps < least_fps) {
    throw UsageError("--replay-to needs an --fps of at least " +
                     std::to_string(std::lround(least_fps)) + " to keep this game's speed");
  }
  launch.headless = launch.pictures = true;
  launch.draw = false;
  launch.fps = flags.fps > 0 ? flags.fps : (std::max)(60.0, least_fps);
  launch.picture_size = flags.replay_size.value_or(WindowSize{options.width, options.height});
}

FrameExport::FrameExport(App& app, std::string folder)
    : Stage({Step::end_frame}),
      app_(app),
      folder_(std::move(folder)),
      sound_(make_export_folder(folder_)) {
  AudioAccess::engine(app.stack().use<Audio>())->connect(tap_);
}

void FrameExport::end_frame() {
  if (!app_.running()) return;
  try {
    write_picture();
    write_sound();
    ++frames_;
  } catch (const UsageError& error) {
    error_ = error.what();
    app_.stop();
  }
}

void FrameExport::write_picture() {
  app_.loop().draw({.rasterise = true}, app_.loop().alpha());
  const Screenshot shot = app_.picture().capture();
  if (!shot.error.empty()) throw UsageError(shot.error);
  if (Image picture = to_image(shot); picture != last_picture_) {
    last_png_ = encode_png(picture, PngEffort::quick);
    last_picture_ = std::move(picture);
  }

  std::string number = std::to_string(frames_ + 1);
  if (number.size() < 6) number.insert(0, 6 - number.size(), '0');
  const std::string name = folder_ + '/' + number + ".png";
  const auto refuse = [&](int cause) {
    throw UsageError("cannot write the frame " + name + ": " +
                     std::generic_category().message(cause));
  };
  if (last_png_.empty()) refuse(ENOMEM);
  const OutputFile file = create_named_file(name, "the frame");
  if (std::fwrite(last_png_.data(), 1, last_png_.size(), file.get()) != last_png_.size() ||
      std::fflush(file.get()) != 0) {
    refuse(errno);
  }
}

// What this frame's ticks have begun to play starts with this frame.
void FrameExport::write_sound() {
  // From the frame's number, so that no rounding adds up.
  const auto start_of = [this](std::uint64_t frame) {
    return std::llround(static_cast<double>(frame) * backend::AudioOutput::rate /
                        app_.launch().fps);
  };
  std::vector<float> samples(2 *
                             static_cast<std::size_t>(start_of(frames_ + 1) - start_of(frames_)));
  tap_->mix(samples);
  sound_.append(samples);
}

std::string FrameExport::summary() const {
  std::ostringstream text;
  text.imbue(std::locale::classic());
  text << "wrote " << frames_ << (frames_ == 1 ? " frame" : " frames") << " and sound.wav to "
       << folder_ << '.';
  if (frames_ == 0) return text.str();
  text << " In that folder, this makes a video: ffmpeg -framerate " << std::setprecision(10)
       << app_.launch().fps << " -i %06d.png -i sound.wav";
  const int width = last_picture_.width();
  const int height = last_picture_.height();
  // The usual video format has even sides.
  if (width % 2 != 0 || height % 2 != 0) {
    text << " -vf pad=" << width + width % 2 << ':' << height + height % 2;
  }
  text << " -pix_fmt yuv420p replay.mp4";
  return text.str();
}

}  // namespace entracte::detail
