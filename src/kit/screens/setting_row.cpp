#include <algorithm>
#include <cmath>

#include <entracte/screens/options.hpp>

#include "screens/style.hpp"

namespace entracte::screens {
namespace {

template <class T>
ui::Value<T> setting_value(State& screen, const Setting<T>& setting) {
  Settings& all = screen.use<Settings>();
  return {[&all, setting] { return all.get(setting); },
          [&all, setting](const T& value) { all.set(setting, value); }};
}

}  // namespace

SettingRow::SettingRow(ui::Text label, Setting<bool> setting)
    : add_([label = std::move(label), setting = std::move(setting)](State& screen, ui::Menu& menu) {
        menu.toggle(label, setting_value(screen, setting));
      }) {}

SettingRow::SettingRow(ui::Text label, Setting<std::string> setting, std::vector<ui::Text> labels) {
  if (setting.choices().empty()) {
    add_ = [label = std::move(label), setting = std::move(setting)](State& screen, ui::Menu& menu) {
      menu.text_field(label, setting_value(screen, setting), {.max_length = 1024});
    };
    return;
  }
  const auto get = [setting](Settings& all) {
    const std::vector<std::string>& words = setting.choices();
    return static_cast<int>(std::ranges::find(words, all.get(setting)) - words.begin());
  };
  const auto set = [setting](Settings& all, int index) {
    all.set(setting, setting.choices()[static_cast<std::size_t>(index)]);
  };
  *this = SettingRow(std::move(label), setting.choices(), std::move(labels), get, set);
}

SettingRow::SettingRow(ui::Text label, double from, double to, float step, bool whole,
                       std::function<double(Settings&)> get,
                       std::function<void(Settings&, double)> set) {
  // A setting with no range of its own gets one that a slider can show.
  const double low = from < -1e9 ? (std::min)(0.0, to - 100) : from;
  const double high = to > 1e9 ? (std::max)(100.0, low + 100) : to;
  ui::SliderOptions options{.from = static_cast<float>(low), .to = static_cast<float>(high)};
  options.step = step > 0 ? step : whole ? 1 : static_cast<float>((high - low) / 20);
  if (whole) {
    options.format = [](float value) { return ui::verbatim(std::to_string(std::llround(value))); };
  }
  add_ = [=, label = std::move(label), get = std::move(get), set = std::move(set)](State& screen,
                                                                                   ui::Menu& menu) {
    Settings& all = screen.use<Settings>();
    const auto read = [&all, get] { return static_cast<float>(get(all)); };
    const auto write = [&all, set, whole, low, high](float value) {
      set(all, std::clamp<double>(whole ? std::round(value) : value, low, high));
    };
    menu.slider(label, {read, write}, options);
  };
}

SettingRow::SettingRow(ui::Text label, const std::vector<std::string>& words,
                       std::vector<ui::Text> labels, std::function<int(Settings&)> get,
                       std::function<void(Settings&, int)> set) {
  labels.resize(words.size());
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (labels[i].empty()) labels[i] = detail::label_for(words[i]);
  }
  add_ = [label = std::move(label), labels = std::move(labels), get = std::move(get),
          set = std::move(set)](State& screen, ui::Menu& menu) {
    Settings& all = screen.use<Settings>();
    menu.choice(label, labels,
                {[&all, get] { return get(all); }, [&all, set](int index) { set(all, index); }});
  };
}

void SettingRow::add_to(State& screen) const {
  if (add_) add_(screen, ui::menu(screen));
}

}  // namespace entracte::screens
