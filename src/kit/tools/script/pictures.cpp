#include "tools/script/pictures.hpp"

#include <algorithm>
#include <cstdlib>

#include "os/os.hpp"

namespace entracte::detail {
namespace {

int channel_distance(Color a, Color b) {
  return (std::max)({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

std::string size_text(const Image& image) {
  return std::to_string(image.width()) + " x " + std::to_string(image.height());
}

// "title.png" gives "title.actual.png".
std::string beside_golden(const std::string& file, const std::string& kind) {
  return os::path_to_utf8(os::path_from_utf8(file).replace_extension(kind + ".png"));
}

std::string save_with_folders(const Image& image, const std::string& file) {
  std::error_code ignored;
  std::filesystem::create_directories(os::path_from_utf8(file).parent_path(), ignored);
  return image.save_png(file);
}

// Why the pictures differ, or nothing. `marked` gets the differing pixels in red.
std::string find_difference(const Image& actual, const Image& golden, Tolerance tolerance,
                            Image& marked) {
  if (!golden) return std::string(golden.error());
  if (golden.size() != actual.size()) {
    return "the frame is " + size_text(actual) + ", but the golden image is " + size_text(golden);
  }
  marked = actual;
  const auto expected = golden.pixels();
  const auto pixels = marked.edit();
  std::size_t count = 0;
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    const bool differs = channel_distance(pixels[i], expected[i]) > tolerance.channel;
    count += differs ? 1 : 0;
    pixels[i] = differs ? rgb(0xff0000) : mix(pixels[i], colors::white, 0.75f);
  }
  const double allowed = tolerance.pixels * static_cast<double>(pixels.size());
  if (static_cast<double>(count) <= allowed) return {};
  return std::to_string(count) + " of " + std::to_string(pixels.size()) + " pixels differ";
}

}  // namespace

Image to_image(const Screenshot& shot) {
  if (shot.width <= 0 || shot.height <= 0) return {1, 1, colors::black};
  Image image(shot.width, shot.height);
  std::ranges::copy(shot.pixels, image.edit().begin());
  return image;
}

std::string save_screenshot(const Screenshot& shot, const std::string& file) {
  return shot.error.empty() ? to_image(shot).save_png(file) : shot.error;
}

Comparison compare_with_golden(const Image& actual, const std::string& file, Tolerance tolerance) {
  const std::string actual_file = beside_golden(file, "actual");
  const std::string diff_file = beside_golden(file, "diff");
  std::error_code ignored;
  std::filesystem::remove(os::path_from_utf8(actual_file), ignored);
  std::filesystem::remove(os::path_from_utf8(diff_file), ignored);

  const char* const update = std::getenv("ENTRACTE_UPDATE_GOLDEN");
  if (update && std::string_view(update) == "1") {
    const std::string error = save_with_folders(actual, file);
    return {error.empty(), error};
  }

  Image marked;
  const std::string difference = find_difference(actual, Image::load(file), tolerance, marked);
  if (difference.empty()) return {true};
  std::string message = file + ": " + difference + ". ";
  const std::string error = save_with_folders(actual, actual_file);
  message += error.empty() ? "The frame is in " + actual_file : error;
  if (marked && marked.save_png(diff_file).empty()) message += ", the differences in " + diff_file;
  return {false, message + ". If the frame is right, run again with ENTRACTE_UPDATE_GOLDEN=1."};
}

void LastFrame::on_request(const Ticket& request) {
  const std::vector<State*> leaving = request.leaving();
  if (request.incoming() || leaving.empty() || leaving.size() < app_.stack().size()) return;
  // A state whose on_enter failed is in no shape to be drawn.
  const auto entered = [](const State* state) { return inspect(*state).phase == Phase::active; };
  if (std::ranges::all_of(leaving, entered)) kept_ = app_.screenshot();
}

Screenshot LastFrame::shot() { return kept_ ? *kept_ : app_.screenshot(); }

}  // namespace entracte::detail
