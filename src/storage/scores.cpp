#include <entracte/storage/scores.hpp>

#include <algorithm>
#include <map>

#include "storage/toml_file.hpp"
#include "storage/toml_values.hpp"

namespace entracte {
namespace {

constexpr std::size_t longest_score_name = 256;

std::string table_key(std::string_view name) { return detail::fold_case(detail::mend_utf8(name)); }

std::string fit_name(std::string_view name) {
  std::string text = detail::mend_utf8(name);
  std::size_t size = std::min(text.size(), longest_score_name);
  while ((text[size] & 0xC0) == 0x80) --size;
  text.resize(size);
  return text;
}

bool beats(std::int64_t a, std::int64_t b, const ScoreTable& table) {
  return table.better == Better::higher ? a > b : a < b;
}

std::optional<std::string> read_date(const toml::node& node) {
  if (node.is_date()) return detail::date_literal(node.as_date()->get());
  if (node.is_date_time()) return detail::date_literal(node.as_date_time()->get().date);
  if (!node.is_string()) return {};
  // Only the year-first order is read, since 01/02/2000 is two different days.
  std::string text(detail::trim_blanks(node.as_string()->get()).substr(0, 10));
  std::replace_if(text.begin(), text.end(), [](char c) { return c == '/' || c == '.'; }, '-');
  const auto date = detail::parse_toml("v = " + text, {}).root["v"].value_exact<toml::date>();
  if (!date) return {};
  return detail::date_literal(*date);
}

}  // namespace

struct Scores::Parts {
  struct Table {
    std::vector<Score> scores;  // Oldest first, with those that have dropped off the table.
    bool grew = false;
  };

  Parts(detail::DataFolder& folder, std::function<DateTime()> clock)
      : file(folder, "scores.toml",
             "High scores, oldest first. The game shows the best of each table."),
        now(std::move(clock)) {
    const detail::TomlDocument document = file.load();
    for (const auto& [key, node] : document.root) {
      if (detail::same_folded(key.str(), "scores")) read_tables(document, node);
    }
  }

  void read_tables(const detail::TomlDocument& document, const toml::node& all) {
    if (!all.is_table()) {
      return file.warn_of(document, all, "scores", "must hold tables, such as [[scores.main]].");
    }
    for (const auto& [name, list] : *all.as_table()) {
      const std::string key = "scores." + detail::key_literal(name.str());
      std::vector<Score>& scores = tables[table_key(name.str())].scores;
      if (!list.is_array()) {
        read_score(document, list, key, scores);
        continue;
      }
      for (const toml::node& entry : *list.as_array()) read_score(document, entry, key, scores);
    }
  }

  void read_score(const detail::TomlDocument& document, const toml::node& entry,
                  const std::string& key, std::vector<Score>& scores) {
    const auto field = [&](std::string_view name) {
      return entry.is_table() ? detail::find_key(*entry.as_table(), name) : nullptr;
    };
    const auto warn = [&](std::string_view name, const std::string& rule) {
      file.warn_of(document, *field(name), key + "." + std::string(name),
                   "is " + detail::show_value(*field(name)) + ", but it must be " + rule);
    };

    if (!field("score")) {
      return file.warn_of(document, entry, key, "has an entry without a score. It is left out.");
    }
    const std::optional<std::int64_t> value = detail::read_integer(*field("score"));
    if (!value) return warn("score", "a whole number, such as 1200. The entry is left out.");
    Score& score = scores.emplace_back(Score{.value = *value});

    if (const toml::node* name = field("name"); name && name->is_string()) {
      score.name = fit_name(name->as_string()->get());
    } else if (name && (name->is_integer() || name->is_boolean())) {
      score.name = detail::show_value(*name);
    } else if (name) {
      warn("name", "a text in quotes. The entry has no name.");
    }
    if (const toml::node* date = field("date")) {
      score.date = read_date(*date).value_or("");
      if (score.date.empty()) warn("date", "a date such as 2000-01-31. The entry has no date.");
    }
  }

  const Table& table(const ScoreTable& which) { return tables[table_key(which.name)]; }

  // The place of a score that is newer than the table's first `count`.
  std::optional<std::size_t> place(const ScoreTable& which, std::int64_t value, std::size_t count) {
    const auto first = table(which).scores.begin();
    const auto ahead = static_cast<std::size_t>(
        std::count_if(first, first + static_cast<std::ptrdiff_t>(count),
                      [&](const Score& old) { return !beats(value, old.value, which); }));
    return ahead < which.size ? std::optional(ahead) : std::nullopt;
  }

  detail::TomlFile file;
  std::function<DateTime()> now;
  std::map<std::string, Table> tables;
};

Scores::Scores(detail::DataFolder& folder, std::function<DateTime()> now)
    : parts_(std::make_unique<Parts>(folder, std::move(now))) {}

Scores::~Scores() = default;

std::vector<Score> Scores::list(const ScoreTable& table) const {
  std::vector<const Score*> order;
  for (const Score& score : parts_->table(table).scores) order.push_back(&score);
  const auto last = order.begin() + static_cast<std::ptrdiff_t>(std::min(table.size, order.size()));
  std::partial_sort(order.begin(), last, order.end(), [&](const Score* a, const Score* b) {
    return a->value == b->value ? a < b : beats(a->value, b->value, table);
  });
  std::vector<Score> best;
  for (auto score = order.begin(); score != last; ++score) best.push_back(**score);
  return best;
}

std::optional<std::size_t> Scores::place_for(std::int64_t value, const ScoreTable& table) const {
  return parts_->place(table, value, parts_->table(table).scores.size());
}

std::optional<std::size_t> Scores::add(std::string_view name, std::int64_t value,
                                       const ScoreTable& table) {
  const std::optional<std::size_t> place = place_for(value, table);
  if (!place) return {};
  Parts::Table& kept = parts_->tables[table_key(table.name)];
  const DateTime now = parts_->now();
  const std::string date = detail::date_literal({now.year, now.month, now.day});
  const Score& score = kept.scores.emplace_back(Score{fit_name(name), value, date});
  kept.grew = true;
  parts_->file.edit({detail::TomlEdit::Kind::append,
                     {"scores", detail::mend_utf8(table.name)},
                     "name = " + detail::string_literal(score.name) +
                         "\nscore = " + std::to_string(value) + "\ndate = " + score.date + "\n"});
  return place;
}

std::optional<std::size_t> Scores::newest(const ScoreTable& table) const {
  const Parts::Table& kept = parts_->table(table);
  if (!kept.grew) return {};
  return parts_->place(table, kept.scores.back().value, kept.scores.size() - 1);
}

}  // namespace entracte
