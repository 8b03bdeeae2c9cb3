#include <algorithm>
#include <numeric>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {

class TableRow;

// How far a table's type shrinks before a cell is cut short.
constexpr float least_scale = 0.6f;
// The most that a stretching column asks of the others, in ems: some twenty letters.
constexpr float widest_stretch = 10;

/// What the rows of one table share.
struct TableShape {
  void measure(const Skin& skin, float width);
  /// The width of each column's widest cell.
  std::vector<float> natural_widths(const Skin& skin) const;
  float natural_width(const Skin& skin) const;

  std::vector<ui::Column> columns;
  std::vector<const TableRow*> rows;  // The headings first. All leave the menu together.
  std::vector<float> lefts;
  std::vector<float> widths;
  float scale = 1;  // Of the type, which shrinks before any cell is cut short.
  bool measured = false;
  mutable std::optional<float> natural;
};

class TableRow final : public Widget {
 public:
  TableRow(MenuModel& owner, std::shared_ptr<TableShape> shape, std::vector<ui::Text> cells,
           std::function<void()> on_press)
      : Widget(owner, {}),
        shape_(std::move(shape)),
        cells_(std::move(cells)),
        captions_(cells_.size()),
        on_press_(std::move(on_press)),
        number_(shape_->rows.size()) {
    // The first cell with anything in it is the row's label.
    while (named_ + 1 < cells_.size() && cells_[named_].empty()) ++named_;
    if (!cells_.empty()) text = cells_[named_];
    shape_->rows.push_back(this);
    if (shape_->columns.size() < cells_.size()) shape_->columns.resize(cells_.size());
    leads = is_heading();
  }

  std::optional<Kind> kind() const override {
    return on_press_ ? std::optional(Kind::button) : std::nullopt;
  }
  void activate() override {
    if (locked) return menu.painter.deny();
    menu.painter.acknowledge();
    on_press_();
  }

  void translate(const ui::Translator& translator) override {
    Widget::translate(translator);
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      captions_[i].text = i == named_ ? label.text : translator.translate(cells_[i]);
    }
    shape_->measured = false;
    shape_->natural.reset();
  }

  std::string spoken_label() override { return is_heading() ? "" : label.text; }

  std::string spoken_value() override {
    std::string cells;
    for (std::size_t i = named_ + 1; i < captions_.size() && !is_heading(); ++i) {
      const bool is_tick = captions_[i].text == "\xE2\x9C\x93";
      cells = spoken_list(
          {cells, is_tick ? menu.context.translator.translate("Selected") : captions_[i].text});
    }
    return cells;
  }

  void widen(const Skin& skin, std::vector<float>& widths) const {
    if (!visible) return;
    for (std::size_t i = 0; i < captions_.size(); ++i) {
      widths[i] = std::max(widths[i], captions_[i].natural_width(skin, label_style(skin)));
    }
  }
  float natural_width(const Skin& skin) const override { return shape_->natural_width(skin); }

  float arrange(const Skin& skin, float width) override {
    if (!shape_->measured) shape_->measure(skin, width);
    TextStyle style = label_style(skin);
    style.size *= shape_->scale;
    const float least = std::min(0.9f, least_scale / shape_->scale);
    bool blank = true;
    for (std::size_t i = 0; i < captions_.size(); ++i) {
      captions_[i].fit(skin, style, shape_->widths[i], 1, least);
      blank = blank && captions_[i].text.empty();
    }
    if (blank && is_heading()) return 0;
    const float height = style.size * style.line_height;
    return on_press_ ? line_height(skin, height) : height + 3 * skin.unit;
  }
  float gap_after(const Skin& skin, const Widget& previous) const override {
    if (is_heading() || shape_->rows[number_ - 1] != &previous) {
      return Widget::gap_after(skin, previous);
    }
    return on_press_ ? 4 * skin.unit : 0;
  }

  void draw_ground(const Skin& skin) const override {
    if (on_press_) {
      skin.draw_face(bounds());
    } else if (number_ % 2 == 1) {
      skin.canvas.fill_rounded_rect(bounds(), skin.radius * 0.6f, skin.colors.control);
    }
    if (!highlighted) return;
    const float radius = skin.radius * (on_press_ ? 1 : 0.6f);
    skin.canvas.fill_rounded_rect(bounds(), radius, skin.colors.accent.faded(0.14f));
    skin.canvas.stroke_rounded_rect(bounds(), radius, skin.colors.accent, 1.25f * skin.unit);
  }

  void draw(const Skin& skin, float lit) const override {
    const ui::Tone shade = is_heading() || locked ? ui::Tone::muted : tone;
    const Color color = skin.ink(highlighted ? ui::Tone::accent : shade, lit).text;
    for (std::size_t i = 0; i < captions_.size(); ++i) {
      captions_[i].draw(skin, {shape_->lefts[i], 0, shape_->widths[i], rect.h},
                        shape_->columns[i].align, color);
    }
  }

 private:
  bool is_heading() const { return number_ == 0; }
  TextStyle label_style(const Skin& skin) const override {
    TextStyle style = skin.style(size.value_or(is_heading() ? ui::Size::caption : ui::Size::body));
    style.bold = is_heading() || highlighted;
    return style;
  }

  std::shared_ptr<TableShape> shape_;
  std::vector<ui::Text> cells_;
  std::vector<Caption> captions_;
  std::function<void()> on_press_;
  std::size_t number_;
  std::size_t named_ = 0;
};

std::vector<float> TableShape::natural_widths(const Skin& skin) const {
  std::vector<float> found(columns.size());
  for (const TableRow* row : rows) row->widen(skin, found);
  return found;
}

float TableShape::natural_width(const Skin& skin) const {
  if (!natural) {
    const std::vector<float> found = natural_widths(skin);
    natural = std::accumulate(found.begin(), found.end(),
                              2 * skin.pad * static_cast<float>(found.size()));
  }
  return *natural;
}

void TableShape::measure(const Skin& skin, float width) {
  measured = true;
  widths = natural_widths(skin);
  const std::size_t count = widths.size();
  if (count == 0) return;
  const auto stretch = std::find_if(columns.begin(), columns.end(),
                                    [](const ui::Column& column) { return column.stretch; });
  // With no column asking for it, the widest gives and takes.
  float& elastic = stretch != columns.end() ? widths[stretch - columns.begin()]
                                            : *std::max_element(widths.begin(), widths.end());
  if (stretch != columns.end()) {
    elastic = std::min(elastic, widest_stretch * skin.style(ui::Size::body).size);
  }
  const auto sum = [this] { return std::accumulate(widths.begin(), widths.end(), 0.0f); };
  const auto gaps = static_cast<float>(count - 1);
  const float inner = width - 2 * skin.pad;
  const float gap = count > 1 ? std::clamp((inner - sum()) / gaps, 8 * skin.em, 2 * skin.pad) : 0;
  const float room = std::max(inner - gap * gaps, skin.unit);

  scale = sum() > room ? std::max(least_scale, room / sum()) : 1;
  for (float& column : widths) column *= scale;
  elastic = std::max(elastic + room - sum(), std::min(elastic, room / 4));
  const float squeeze = std::min(1.0f, room / sum());
  lefts.clear();
  float x = skin.pad;
  for (float& column : widths) {
    column *= squeeze;
    lefts.push_back(x);
    x += column + gap;
  }
}

}  // namespace entracte::detail

namespace entracte::ui {

Item Menu::table(std::vector<Column> columns) {
  std::vector<Text> headings;
  headings.reserve(columns.size());
  for (const Column& column : columns) headings.push_back(column.heading);
  model_->table = std::make_shared<detail::TableShape>();
  model_->table->columns = std::move(columns);
  return Item(model_->add<detail::TableRow>(model_->table, std::move(headings), nullptr));
}

Item Menu::row(std::vector<Text> cells, std::function<void()> on_press) {
  if (!model_->table) table({}).show(false);
  return Item(model_->add<detail::TableRow>(model_->table, std::move(cells), std::move(on_press)));
}

}  // namespace entracte::ui
