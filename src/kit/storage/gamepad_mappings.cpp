#include "storage/gamepad_mappings.hpp"

#include <algorithm>

#include "storage/files/files.hpp"
#include "storage/files/text.hpp"

namespace entracte::detail {
namespace {

bool is_gamepad_mapping(std::string_view line) {
  const std::string guid = fold_case(line.substr(0, line.find(',')));
  const bool is_guid = guid.size() == 32 && guid.find_first_not_of("0123456789abcdef") == guid.npos;
  return (is_guid || guid == "xinput" || guid == "hidapi" || guid == "default") &&
         line.find(':', line.find(',', guid.size() + 1)) != line.npos;
}

}  // namespace

std::string read_gamepad_mappings(const Files& files, const DataFolder& folder,
                                  std::string_view platform) {
  const std::string name = "gamecontrollerdb.txt";
  const auto [bytes, error] = files.read(name, std::size_t{16} << 20);
  if (error && !is_missing(error)) {
    const bool large = error == std::errc::file_too_large;
    folder.warn(files.describe(name) + ": " +
                (large ? "the file is larger than the limit of 16 MB" : error.message()) +
                ". Its gamepad mappings are not used.");
    folder.report({FileProblem::Kind::unreadable, name});
  }

  const DecodedText decoded = decode_text(bytes);
  if (decoded.bad_line > 0) {
    folder.warn(files.describe(name) + ":" + std::to_string(decoded.bad_line) + ": " +
                not_utf8_message + ". Its gamepad mappings are not used.");
    folder.report(
        {FileProblem::Kind::unreadable, name, {}, FileProblem::Cause::not_utf8, decoded.bad_line});
  }

  const std::string& text = decoded.text;
  std::string mappings;
  int warnings_left = 5;
  for (std::size_t at = 0, number = 1; at < text.size(); ++number) {
    const std::size_t end = std::min(text.find('\n', at), text.size());
    const std::string_view line = trim_blanks(std::string_view(text).substr(at, end - at));
    at = end + 1;
    if (line.empty() || line.starts_with('#')) continue;
    if (is_gamepad_mapping(line)) {
      const std::size_t start = mappings.size();
      (mappings += line) += line.ends_with(',') ? "" : ",";
      // The published lists use the system's old name, which SDL 3.2 does not take.
      constexpr std::string_view old_name = "platform:Mac OS X";
      if (const std::size_t old = line.find(old_name); old != line.npos && platform == "macOS")
        mappings.replace(start + old, old_name.size(), "platform:macOS");
      if (line.find("platform:") == line.npos)
        mappings += "platform:" + std::string(platform) + ",";
      mappings += '\n';
    } else if (warnings_left > 0) {
      --warnings_left;
      folder.warn(files.describe(name) + ":" + std::to_string(number) +
                  ": this line is not a gamepad mapping (GUID,name,a:b0,...), and is skipped.");
    }
  }
  return mappings;
}

}  // namespace entracte::detail
