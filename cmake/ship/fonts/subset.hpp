#pragma once

#include <hb.h>

#include <memory>
#include <set>
#include <string>

using CharacterSet = std::set<char32_t>;

/// A font file; of a collection, its first font.
class SourceFont {
 public:
  /// Throws `std::runtime_error`, which gives `name`, if it is no font.
  SourceFont(const std::string& bytes, std::string name);

  const std::string& name() const { return name_; }
  const CharacterSet& characters() const { return characters_; }

  struct Extras {
    bool hints = true;
    /// The forms that depend on the language.
    bool local_forms = true;
  };
  /// A font file with those of the characters that this has, and all that shaping them takes.
  std::string subset(const CharacterSet& kept, Extras extras) const;

 private:
  std::string name_;
  std::unique_ptr<hb_face_t, void (*)(hb_face_t*)> face_{nullptr, hb_face_destroy};
  CharacterSet characters_;
};
