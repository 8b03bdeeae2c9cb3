#include "subset.hpp"

#include <hb-subset.h>

#include <stdexcept>
#include <utility>

namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

}  // namespace

SourceFont::SourceFont(const std::string& bytes, std::string name) : name_(std::move(name)) {
  const Owned<hb_blob_t> blob(hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()),
                                             HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr),
                              hb_blob_destroy);
  face_.reset(hb_face_create(blob.get(), 0));
  const Owned<hb_set_t> codes(hb_set_create(), hb_set_destroy);
  hb_face_collect_unicodes(face_.get(), codes.get());
  for (hb_codepoint_t code = HB_SET_VALUE_INVALID; hb_set_next(codes.get(), &code);) {
    characters_.insert(characters_.end(), code);
  }
  if (characters_.empty()) throw std::runtime_error(name_ + " is not a TrueType or OpenType font");
}

std::string SourceFont::subset(const CharacterSet& kept, Extras extras) const {
  const Owned<hb_subset_input_t> input(hb_subset_input_create_or_fail(), hb_subset_input_destroy);
  if (!input) throw std::bad_alloc();
  for (const char32_t code : kept) hb_set_add(hb_subset_input_unicode_set(input.get()), code);

  // The outline of a missing character is what shows that one is missing. Without subroutines a
  // font compresses better.
  unsigned flags = HB_SUBSET_FLAGS_NOTDEF_OUTLINE;
  flags |= HB_SUBSET_FLAGS_DESUBROUTINIZE;
  if (!extras.hints) flags |= HB_SUBSET_FLAGS_NO_HINTING;
  hb_subset_input_set_flags(input.get(), flags);

  // Text is never set vertically.
  hb_set_t* const features = hb_subset_input_set(input.get(), HB_SUBSET_SETS_LAYOUT_FEATURE_TAG);
  for (const char* tag : {"vert", "vrt2", "vkrn", "vpal", "valt", "vchw"}) {
    hb_set_del(features, hb_tag_from_string(tag, -1));
  }
  if (!extras.local_forms) hb_set_del(features, hb_tag_from_string("locl", -1));

  const Owned<hb_face_t> cut(hb_subset_or_fail(face_.get(), input.get()), hb_face_destroy);
  if (!cut) throw std::runtime_error("HarfBuzz cannot take a part of " + name_);
  const Owned<hb_blob_t> blob(hb_face_reference_blob(cut.get()), hb_blob_destroy);
  unsigned size = 0;
  const char* const bytes = hb_blob_get_data(blob.get(), &size);
  return {bytes, size};
}
