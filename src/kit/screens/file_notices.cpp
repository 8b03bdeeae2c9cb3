#include "screens/file_notices.hpp"

#include <algorithm>

#include "screens/toast.hpp"

namespace entracte::detail {
namespace {

constexpr Duration notice_length = std::chrono::seconds(6);
constexpr Duration notice_repeat = std::chrono::minutes(1);

ui::Text without_folder(std::string_view file) {
  return ui::verbatim(file.substr(file.rfind('/') + 1));
}

ui::Text what_was_not_written(std::string_view file) {
  if (file == "settings.toml") return "The settings could not be saved.";
  if (file == "scores.toml") return "The high scores could not be saved.";
  if (file == "unlocks.toml") return "Your progress could not be saved.";
  return "The game could not be saved.";
}

ui::Text what_happened(const FileProblem& problem) {
  const auto naming_file = [&](const char* sentence) {
    return ui::Text(sentence).with("file", without_folder(problem.file));
  };
  switch (problem.kind) {
    case FileProblem::Kind::set_aside:
      return naming_file("{file} could not be used, and is set aside as {name}.")
          .with("name", without_folder(problem.detail));
    case FileProblem::Kind::unreadable: return naming_file("{file} could not be read.");
    case FileProblem::Kind::newer:
      return naming_file("{file} is from a newer version. Changes are not saved.");
    case FileProblem::Kind::not_removed: return "The saved game could not be removed.";
    case FileProblem::Kind::not_written: break;
  }
  return what_was_not_written(problem.file);
}

// Empty if the player can do nothing about it.
ui::Text why_it_happened(const FileProblem& problem) {
  switch (problem.cause) {
    case FileProblem::Cause::disk_full: return "The disk is full.";
    case FileProblem::Cause::read_only: return "Writing is not permitted.";
    case FileProblem::Cause::locked: return "Another program is using the file.";
    case FileProblem::Cause::not_utf8: return "Save it as UTF-8.";
    case FileProblem::Cause::other: break;
  }
  if (problem.line == 0) return {};
  return ui::Text("There is a mistake in line {number}.").with("number", problem.line);
}

ui::Text notice_of(const FileProblem& problem) {
  const ui::Text cause = why_it_happened(problem);
  if (cause.empty()) return what_happened(problem);
  return ui::Text("{problem} {cause}").with("problem", what_happened(problem)).with("cause", cause);
}

}  // namespace

void FileNotices::show(const Overlay& overlay, const FileProblem& problem, Duration now) {
  std::erase_if(recent_, [&](const Notice& notice) {
    return now - notice.happened >= notice_length || now - notice.shown >= notice_repeat;
  });
  ui::Text text = notice_of(problem);
  if (const auto same = std::ranges::find(recent_, text, &Notice::text); same != recent_.end()) {
    same->happened = now;
    return;
  }
  recent_.push_back({text, now, now});
  show_toast(overlay, std::move(text), notice_length);
}

}  // namespace entracte::detail
