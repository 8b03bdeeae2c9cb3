#include "storage/toml/toml_file.hpp"

#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "storage/files/files.hpp"
#include "storage/toml/toml_rewrite.hpp"
#include "storage/toml/toml_values.hpp"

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
  return format && read_integer(document, *format) > toml_file_format ? format : nullptr;
}

}  // namespace

/// What the main thread hands to the folder's thread, and what that does with it.
class TomlFile::Writer {
 public:
  Writer(const DataFolder& folder, std::string file, std::string first_lines)
      : name(std::move(file)), heading(std::move(first_lines)), folder_(folder) {}

  std::error_code write(Files& files) {
    if (const std::error_code error = retry(files)) return error;
    std::unique_lock lock(mutex);
    const TomlEdits more = std::exchange(waiting, {});
    lock.unlock();
    for (const TomlEdit& edit : more.all()) unwritten_.add(edit);

    Found found = find_toml(files, name);
    if (found.contents.error && !found.missing() && !found.unreadable())
      return found.contents.error;
    if (newer_format(found.document)) {
      folder_.report({FileProblem::Kind::newer, name});
      unwritten_ = {};
      return {};
    }
    draft_ = make_draft(files, std::move(found));
    return store_draft(files);
  }

  /// The last good copy, or else `blank`, in place of a file that cannot be read.
  TomlDocument stand_in(const Files& files, const Found& found, const std::string& blank) {
    Found copy = find_toml(files, good_copy_of(name));
    std::unique_lock lock(mutex);
    const TomlDocument& bad = found.document;
    unreadable_ = {
        bad.error + (copy.good() ? ". The last good copy is used." : ". There is no earlier copy."),
        bad.source.bad_line > 0 ? FileProblem::Cause::not_utf8 : FileProblem::Cause::other,
        bad.error_line};
    lock.unlock();
    if (!found.unreadable()) tell_left_in_place();
    TomlDocument document = copy.good() ? std::move(copy.document) : parse_toml(blank, {});
    document.file = files.describe(name);
    return document;
  }

  /// Tells of a file that `stand_in` stood in for, if it has not been set aside after all.
  void tell_left_in_place() {
    const std::lock_guard lock(mutex);
    const Reason& why = unreadable_;
    if (why.words.empty() || std::exchange(announced_, why.words) == why.words) return;
    folder_.warn(why.words + " The file is left alone.");
    folder_.report({FileProblem::Kind::unreadable, name, {}, why.cause, why.line});
  }

  bool has_good_copy(const Files& files, const std::string& bytes) const {
    return files.read(good_copy_of(name), max_toml_bytes).bytes == bytes;
  }

  const std::string name;
  const std::string heading;

  std::mutex mutex;
  std::map<KeyPath, std::map<std::string, std::string>> template_sections;
  TomlEdits waiting;

 private:
  /// Why the file is not used as it is.
  struct Reason {
    std::string words{};
    FileProblem::Cause cause = FileProblem::Cause::other;
    int line = 0;
  };

  /// A write that is ready for the disk.
  struct Draft {
    os::FileContents old;
    std::string bytes;
    bool changes = false;
    bool old_is_unreadable = false;
    bool keep_old = false;
  };

  // Tries the draft that failed again, as it is, so that a full disk does not have each new edit
  // make all earlier ones anew. Once the edits have doubled in number, it gives way to a new draft.
  std::error_code retry(Files& files) {
    std::unique_lock lock(mutex);
    const bool doubled = waiting.all().size() >= unwritten_.all().size();
    lock.unlock();
    if (draft_ && !doubled) {
      const os::FileContents now = files.read(name, max_toml_bytes);
      if (now.error == draft_->old.error && now.bytes == draft_->old.bytes)
        return store_draft(files);
    }
    draft_.reset();
    return {};
  }

  Draft make_draft(const Files& files, Found found) {
    if (found.good() && unwritten_.all().empty()) return {found.contents, found.contents.bytes};
    const bool unreadable = found.unreadable();
    TomlDocument document = found.missing() ? parse_toml(blank(), files.describe(name))
                            : found.good()  ? std::move(found.document)
                                            : stand_in(files, found, blank());
    why_rewritten_.clear();
    make_edits(document, unwritten_.all());
    const bool keep_old = unreadable || (!found.missing() && !why_rewritten_.empty());
    return {std::move(found.contents), encode_text(document.source), true, unreadable, keep_old};
  }

  std::error_code store_draft(Files& files) {
    auto& [old, bytes, changes, old_is_unreadable, keep_old] = *draft_;
    if (bytes.size() > max_toml_bytes) return std::make_error_code(std::errc::file_too_large);
    if (keep_old) {
      if (const std::error_code error = set_aside(files, old, old_is_unreadable)) return error;
      keep_old = false;
    }
    if (changes) {
      if (const std::error_code error = files.write(name, bytes)) return error;
    }
    // The edits are safe now, and must not be made again if only the copy fails.
    unwritten_ = {};
    const std::string written = std::move(bytes);
    draft_.reset();
    if (!written.empty() && !has_good_copy(files, written))
      std::ignore = files.write(good_copy_of(name), written);
    return {};
  }

  std::string blank() {
    const std::lock_guard lock(mutex);
    std::string text = heading;
    for (const auto& [path, lines] : template_sections) {
      text += path.empty() ? "\n" : "\n[" + path_literal(path) + "]\n";
      for (const auto& [key, line] : lines) text += "# " + key_literal(key) + " = " + line + "\n";
    }
    return text;
  }

  // Sets `why_rewritten_` if part of the old text had to go.
  void make_edits(TomlDocument& document, std::span<const TomlEdit> edits) {
    if (edits.empty()) return;
    TomlDocument edited = edit_in_place(document, edits);
    if (edited) {
      document = std::move(edited);
      return;
    }

    TomlDocument rewritten = edit_by_rewriting(document, edits);
    if (rewritten) {
      document = std::move(rewritten);
      why_rewritten_ = edited.error + ". It is written anew.";
    } else if (edits.size() == 1) {
      folder_.warn(rewritten.error + ", so " + path_literal(edits[0].path) + " is not written.");
      folder_.report({FileProblem::Kind::not_written, name, rewritten.error});
    } else {  // One of them passes a limit, and the others must not be lost with it.
      make_edits(document, edits.first(edits.size() / 2));
      make_edits(document, edits.subspan(edits.size() / 2));
    }
  }

  // Copies where it can: a kill after a rename would leave no file, which reads as a fresh start.
  std::error_code set_aside(Files& files, const os::FileContents& old, bool unreadable) {
    const std::string aside = name_to_set_aside(files, name);
    const std::string& bytes = old.bytes;
    for (int number = 1; !old.error && numbered_aside(name, number) != aside; ++number) {
      // An earlier try got this far.
      const os::FileContents earlier = files.read(numbered_aside(name, number), bytes.size());
      if (earlier.error || earlier.bytes != bytes) continue;
      tell_set_aside(unreadable, numbered_aside(name, number));
      return {};
    }
    const std::error_code error = old.error ? files.rename(name, aside) : files.write(aside, bytes);
    if (!error) tell_set_aside(unreadable, aside);
    return error;
  }

  void tell_set_aside(bool unreadable, const std::string& aside) {
    const std::lock_guard lock(mutex);
    const Reason why = unreadable ? unreadable_ : Reason{why_rewritten_};
    unreadable_ = {};
    if (std::exchange(announced_, why.words + aside) == why.words + aside) return;
    folder_.warn(why.words + " The old file is set aside as " + aside + ".");
    folder_.report({FileProblem::Kind::set_aside, name, aside, why.cause, why.line});
  }

  const DataFolder& folder_;
  Reason unreadable_;  // `mutex` guards it and `announced_`.
  std::string announced_;

  // The folder's thread's own.
  std::string why_rewritten_;
  TomlEdits unwritten_;
  std::optional<Draft> draft_;  // Holds those edits, and is kept while storing it fails.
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
    folder_.warn(document->where(*format) + ": file_format is " + show_value(*document, *format) +
                 ", from a newer version of the game. The file is read but not changed.");
    folder_.report({FileProblem::Kind::newer, name});
  }
  if (needs_care) schedule();
  return std::move(*document);
}

void TomlFile::edit(TomlEdit edit) {
  {
    const std::lock_guard lock(writer_->mutex);
    writer_->waiting.add(std::move(edit));
  }
  schedule();
}

void TomlFile::add_to_template(const KeyPath& path, const std::string& text) {
  const std::lock_guard lock(writer_->mutex);
  writer_->template_sections[{path.begin(), path.end() - 1}][path.back()] = text;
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

void TomlFile::warn_of_keys_given_twice(const TomlDocument& document, const toml::table& table) {
  std::map<std::string, const toml::node*> by_folded_key;
  for (const auto& [key, node] : table) {
    const auto [other, is_first] = by_folded_key.emplace(fold_case(key.str()), &node);
    if (!is_first) {
      warn_of(document, node, key_literal(key.str()),
              "is also on line " + std::to_string(other->second->source().begin.line) +
                  ", in another letter case. Only one of the two is read.");
    }
    if (node.is_table()) warn_of_keys_given_twice(document, *node.as_table());
  }
}

}  // namespace entracte::detail
