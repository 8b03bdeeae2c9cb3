#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace entracte::detail {

class MenuModel;

/// Puts into words what has changed in the menu that the player is in.
class MenuReader {
 public:
  /// What to say of `menu`, which is null if there is none, since the last call.
  std::vector<std::string> news(MenuModel* menu);
  /// The next call reads the menu from its heading on.
  void start_over() { last_ = {}; }
  bool has_menu() const { return last_.menu != 0; }

 private:
  struct Reading {
    std::uint64_t menu = 0;
    std::string heading;
    std::string tab;
    std::string notice;
    // Of the focus.
    std::string item;
    std::string value;
    std::string place;
  };

  static Reading read(MenuModel& menu);

  Reading last_;
};

}  // namespace entracte::detail
