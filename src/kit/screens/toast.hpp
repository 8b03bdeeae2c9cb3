#pragma once

#include <entracte/app/overlay.hpp>
#include <entracte/core/basics.hpp>
#include <entracte/ui/text.hpp>

namespace entracte::detail {

/// `screens::toast`, where there is no state to ask from.
void show_toast(const Overlay& overlay, ui::Text text, Duration duration = std::chrono::seconds(3));

}  // namespace entracte::detail
