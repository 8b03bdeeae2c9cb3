#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace entracte::detail {

/// The texts of a frame, for tests that look for one.
class DrawnTexts {
 public:
  void begin_frame(bool listing) {
    listing_ = listing;
    texts_.clear();
  }
  bool listing() const { return listing_; }
  /// Returns the setting that it replaces.
  bool set_listing(bool on) { return std::exchange(listing_, on); }

  void add(std::string_view text) { texts_.emplace_back(text); }
  const std::vector<std::string>& all() const { return texts_; }

 private:
  bool listing_ = false;
  std::vector<std::string> texts_;
};

}  // namespace entracte::detail
