#include "storage/toml_file.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include "storage/files.hpp"
#include "storage/toml_values.hpp"

namespace entracte::detail {
namespace {

constexpr int toml_file_format = 1;
constexpr int most_warnings_per_file = 20;

/// A file as it was found.
struct Found {
  os::FileContents contents;
  TomlDocument document;

  bool missing() const { return is_missing(contents.error); }
  bool good() const { return !contents.error && document; }
  /// False for a passing fault, such as too many open files, which is no reason to set it aside.
  bool unreadable() const {
    const std::error_code error = contents.error;
    return error ? error == std::errc::file_too_large || error == std::errc::permission_denied ||
                       error == std::errc::is_a_directory || error == std::errc::invalid_argument
                 : !document;
  }
};

std::string good_copy_of(const std::string& name) { return name + ".good"; }

Found find_toml(const Files& files, const std::string& name) {
  Found found{files.read(name, max_toml_bytes), {}};
  found.document = parse_toml(found.contents, files.describe(name));
  // The game never writes an empty file, but an editor that crashes leaves one.
  if (found.good() && found.contents.bytes.empty() && files.exists(good_copy_of(name))) {
    found.document.error = found.document.file + ": the file is empty (to start afresh, delete it)";
  }
  return found;
}

const toml::node* newer_format(const TomlDocument& document) {
  const toml::node* format = find_key(document.root, "file_format");
  return format && read_integer(*format) > toml_file_format ? format : nullptr;
}

}  // namespace

/// What the main thread hands to the folder's thread, and what that does with it.
class TomlFile::Writer {
 public:
  Writer(const DataFolder& folder, std::string file, std::string first_lines)
      : name(std::move(file)), heading(std::move(first_lines)), folder_(folder) {}

  std::error_code write(Files& files) {
    std::unique_lock lock(mutex);
    std::vector<TomlEdit> edits = std::exchange(waiting, {});
    const std::string blank = heading + body;
    thin_ = thin;
    lock.unlock();

    const std::error_code error = apply(files, edits, blank);
    if (error) {
      lock.lock();
      waiting.insert(waiting.begin(), std::make_move_iterator(edits.begin()),
                     std::make_move_iterator(edits.end()));
    }
    return error;
  }

  /// The last good copy, or else `blank`, in place of a file that cannot be read.
  TomlDocument stand_in(const Files& files, const Found& found, const std::string& blank) {
    Found copy = find_toml(files, good_copy_of(name));
    std::unique_lock lock(mutex);
    unreadable_ = found.document.error +
                  (copy.good() ? ". The last good copy is used." : ". There is no earlier copy.");
    lock.unlock();
    if (!found.unreadable()) tell_left_in_place();
    TomlDocument document = copy.good() ? std::move(copy.document) : parse_toml(blank, {});
    document.file = files.describe(name);
    return document;
  }

  /// Tells of a file that `stand_in` stood in for, if it has not been set aside after all.
  void tell_left_in_place() {
    const std::lock_guard lock(mutex);
    if (unreadable_.empty() || std::exchange(announced_, unreadable_) == unreadable_) return;
    folder_.warn(unreadable_ + " The file is left alone.");
    folder_.report({FileProblem::Kind::unreadable, name});
  }

  bool has_good_copy(const Files& files, const std::string& bytes) const {
    return files.read(good_copy_of(name), max_toml_bytes).bytes == bytes;
  }

  const std::string name;
  const std::string heading;

  std::mutex mutex;
  std::string body;
  Thin thin;
  std::vector<TomlEdit> waiting;

 private:
  std::error_code apply(Files& files, const std::vector<TomlEdit>& edits,
                        const std::string& blank) {
    Found found = find_toml(files, name);
    if (found.contents.error && !found.missing() && !found.unreadable())
      return found.contents.error;
    if (newer_format(found.document)) {
      folder_.report({FileProblem::Kind::newer, name});
      return {};
    }

    bool keep_old = found.unreadable();
    const bool changes = !found.good() || !edits.empty();
    TomlDocument document = found.missing() ? parse_toml(blank, files.describe(name))
                            : keep_old      ? stand_in(files, found, blank)
                                            : std::move(found.document);
    why_rewritten_.clear();
    for (const TomlEdit& edit : edits) {
      if (make_room(document, edit)) keep_old = !found.missing();
      if (!make_edit(document, edit)) keep_old = !found.missing();
    }

    const std::string bytes = changes ? encode_text(document.source) : found.contents.bytes;
    if (bytes.size() > max_toml_bytes) return std::make_error_code(std::errc::file_too_large);
    if (keep_old) {
      if (const std::error_code error = set_aside(files, found)) return error;
    }
    if (changes) {
      if (const std::error_code error = files.write(name, bytes)) return error;
    }
    // The edits are safe now, and must not be made again if only this fails.
    if (!bytes.empty() && !has_good_copy(files, bytes))
      std::ignore = files.write(good_copy_of(name), bytes);
    return {};
  }

  // True if part of the old text had to go.
  bool make_room(TomlDocument& document, const TomlEdit& edit) {
    const auto is_full = [&](const TomlDocument& text) {
      constexpr std::size_t for_punctuation = 64;
      const std::size_t more = path_literal(edit.path).size() + edit.source.size();
      return encode_text(text.source).size() + more + for_punctuation > max_toml_bytes;
    };
    if (!thin_ || !is_full(document)) return false;
    toml::table root = document.root;
    thin_(root);
    TomlDocument thinned = printed_anew(document, root);
    if (!thinned || is_full(thinned)) return false;
    why_rewritten_ = document.file + " has reached the limit of 16 MB. It is written anew with " +
                     "what the game still shows.";
    document = std::move(thinned);
    return true;
  }

  // False if part of the old text had to go.
  bool make_edit(TomlDocument& document, const TomlEdit& edit) {
    if (std::optional<TomlDocument> edited = edit_in_place(document, edit)) {
      document = std::move(*edited);
      return true;
    }
    TomlDocument rewritten = edit_by_rewriting(document, edit);
    const std::string key = path_literal(edit.path);
    if (!rewritten) {
      folder_.warn(rewritten.error + ", so " + key + " is not written.");
      return true;
    }
    why_rewritten_ =
        document.file + ": something else is in the place of " + key + ". It is written anew.";
    document = std::move(rewritten);
    return false;
  }

  // Copies where it can: a kill after a rename would leave no file, which reads as a fresh start.
  std::error_code set_aside(Files& files, const Found& found) {
    const std::string aside = name_to_set_aside(files, name);
    const std::string& bytes = found.contents.bytes;
    for (int number = 1; !found.contents.error && numbered_aside(name, number) != aside; ++number) {
      // An earlier try got this far.
      const os::FileContents earlier = files.read(numbered_aside(name, number), bytes.size());
      if (earlier.error || earlier.bytes != bytes) continue;
      tell_set_aside(found, numbered_aside(name, number));
      return {};
    }
    const std::error_code error =
        found.contents.error ? files.rename(name, aside) : files.write(aside, bytes);
    if (!error) tell_set_aside(found, aside);
    return error;
  }

  void tell_set_aside(const Found& found, const std::string& aside) {
    const std::lock_guard lock(mutex);
    const std::string why = found.unreadable() ? unreadable_ : why_rewritten_;
    unreadable_.clear();
    if (std::exchange(announced_, why + aside) == why + aside) return;
    folder_.warn(why + " The old file is set aside as " + aside + ".");
    folder_.report({FileProblem::Kind::set_aside, name, aside});
  }

  const DataFolder& folder_;
  std::string unreadable_;  // Why, and what stands in. `mutex` guards it and `announced_`.
  std::string announced_;
  std::string why_rewritten_;
  Thin thin_;  // The folder's thread's own copy.
};

TomlFile::TomlFile(DataFolder& folder, std::string name, const std::string& comment)
    : folder_(folder),
      writer_(std::make_shared<Writer>(
          folder, std::move(name),
          "# " + comment + "\nfile_format = " + std::to_string(toml_file_format) + "\n")) {}

TomlDocument TomlFile::load() {
  const std::string& name = writer_->name;
  std::optional<TomlDocument> document;
  bool needs_care = false;
  const Answer text = folder_.read(name, [&](const Files& files) -> Answer {
    Found found = find_toml(files, name);
    if (found.missing()) return {};
    needs_care = found.good() ? !found.document.root.empty() && !newer_format(found.document) &&
                                    !writer_->has_good_copy(files, found.contents.bytes)
                              : found.unreadable();
    document = found.good() ? std::move(found.document) : writer_->stand_in(files, found, "");
    return document->source.text;
  });
  if (!document) document = parse_toml(text.value_or(""), folder_.describe(name));

  if (const toml::node* format = newer_format(*document)) {
    folder_.warn(document->where(*format) + ": file_format is " + show_value(*format) +
                 ", from a newer version of the game. The file is read but not changed.");
    folder_.report({FileProblem::Kind::newer, name});
  }
  if (needs_care) schedule();
  return std::move(*document);
}

void TomlFile::edit(TomlEdit edit) {
  {
    const std::lock_guard lock(writer_->mutex);
    if (edit.kind != TomlEdit::Kind::append) {
      std::erase_if(writer_->waiting, [&](const TomlEdit& old) { return old.path == edit.path; });
    }
    writer_->waiting.push_back(std::move(edit));
  }
  schedule();
}

void TomlFile::set_template(const std::string& text) {
  const std::lock_guard lock(writer_->mutex);
  writer_->body = text;
}

void TomlFile::when_full(Thin thin) {
  const std::lock_guard lock(writer_->mutex);
  writer_->thin = std::move(thin);
}

void TomlFile::create() { schedule(); }

void TomlFile::schedule() {
  folder_.write(
      writer_->name, [writer = writer_](Files& files) { return writer->write(files); },
      [writer = writer_] { writer->tell_left_in_place(); });
}

void TomlFile::warn_of(const TomlDocument& document, const toml::node& node, const std::string& key,
                       const std::string& problem) {
  if (warnings_ > most_warnings_per_file) return;
  folder_.warn(++warnings_ > most_warnings_per_file
                   ? document.file + ": further bad values are not listed."
                   : document.where(node) + ": " + key + " " + problem);
}

}  // namespace entracte::detail
