#include <entracte/storage/scores.hpp>

#include <algorithm>
#include <map>
#include <utility>

#include "app/characters.hpp"
#include "storage/toml/toml_file.hpp"
#include "storage/toml/toml_values.hpp"

namespace entracte {
namespace {

constexpr std::size_t longest_score_name = 256;
constexpr std::size_t least_scores_kept = 1000;

std::string table_key(std::string_view name) { return detail::fold_case(detail::mend_utf8(name)); }

std::string fit_name(std::string_view name) {
  return std::string(detail::first_bytes(detail::mend_utf8(name), longest_score_name));
}

detail::KeyPath path_of_table(const ScoreTable& table) {
  return {"scores", detail::mend_utf8(table.name)};
}

std::string lines_of_score(const Score& score) {
  return "name = " + detail::string_literal(score.name) +
         "\nscore = " + std::to_string(score.value) + "\ndate = " + score.date + "\n";
}

bool beats(std::int64_t a, std::int64_t b, const ScoreTable& table) {
  return table.better == Better::higher ? a > b : a < b;
}

std::optional<std::string> read_date(const toml::node& node) {
  if (node.is_date()) return detail::date_literal(node.as_date()->get());
  if (node.is_date_time()) return detail::date_literal(node.as_date_time()->get().date);
  if (!node.is_string()) return {};
  // Only the year-first order is read, since 01/02/2000 is two different days.
  const std::string_view typed = detail::trim_blanks(node.as_string()->get());
  std::string text(typed.substr(0, typed.find_first_of(" T")));
  std::replace_if(text.begin(), text.end(), [](char c) { return c == '/' || c == '.'; }, '-');
  const auto date = detail::parse_toml("v = " + text, {}).root["v"].value_exact<toml::date>();
  if (!date) return {};
  return detail::date_literal(*date);
}

std::string array_of_scores(const std::vector<Score>& scores) {
  std::string text = "[\n";
  for (const Score& score : scores) {
    text += "{name = " + detail::string_literal(score.name) +
            ", score = " + std::to_string(score.value) +
            (score.date.empty() ? "" : ", date = " + score.date) + "},\n";
  }
  return text + "]";
}

}  // namespace

struct Scores::Parts {
  struct Table {
    // With those that have dropped off the table. Equal ones are together, oldest first.
    std::map<std::int64_t, std::vector<Score>> by_value;
    std::optional<std::int64_t> newest;
    std::size_t in_file = 0;

    // Visits the equal scores of each value, from the best, until `visit` returns false.
    template <class Visit>
    void from_best(const ScoreTable& which, const Visit& visit) const {
      const auto walk = [&](auto at, const auto& end) {
        while (at != end && visit(at->second)) ++at;
      };
      which.better == Better::higher ? walk(by_value.rbegin(), by_value.rend())
                                     : walk(by_value.begin(), by_value.end());
    }

    // How many are as good as `value`, counted no further than past the table's end.
    std::size_t count_as_good(const ScoreTable& which, std::int64_t value) const {
      std::size_t count = 0;
      from_best(which, [&](const std::vector<Score>& equal) {
        if (beats(value, equal.front().value, which)) return false;
        count += equal.size();
        return count <= which.size;
      });
      return count;
    }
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
      Table& scores = tables[table_key(name.str())];
      if (!list.is_array()) {
        read_score(document, list, key, scores);
        continue;
      }
      for (const toml::node& entry : *list.as_array()) read_score(document, entry, key, scores);
    }
  }

  void read_score(const detail::TomlDocument& document, const toml::node& entry,
                  const std::string& key, Table& scores) {
    const auto field = [&](std::string_view name) {
      return entry.is_table() ? detail::find_key(*entry.as_table(), name) : nullptr;
    };
    const auto warn = [&](std::string_view name, const std::string& rule) {
      file.warn_of(document, *field(name), key + "." + std::string(name),
                   "is " + detail::show_value(document, *field(name)) + ", but it must be " + rule);
    };

    if (!field("score")) {
      return file.warn_of(document, entry, key, "has an entry without a score. It is left out.");
    }
    const std::optional<std::int64_t> value = detail::read_integer(document, *field("score"));
    if (!value) return warn("score", "a whole number, such as 1200. The entry is left out.");
    ++scores.in_file;
    Score& score = scores.by_value[*value].emplace_back(Score{.value = *value});

    if (const toml::node* name = field("name")) {
      const std::optional<std::string> text = detail::read_text(document, *name);
      score.name = fit_name(text.value_or(""));
      if (!text) warn("name", detail::describe_text(document, *name) + ". The entry has no name.");
    }
    if (const toml::node* date = field("date")) {
      score.date = read_date(*date).value_or("");
      if (score.date.empty()) warn("date", "a date such as 2000-01-31. The entry has no date.");
    }
  }

  const Table& table(const ScoreTable& which) { return tables[table_key(which.name)]; }

  detail::TomlFile file;
  std::function<DateTime()> now;
  std::map<std::string, Table> tables;
};

Scores::Scores(detail::DataFolder& folder, std::function<DateTime()> now)
    : parts_(std::make_unique<Parts>(folder, std::move(now))) {}

Scores::~Scores() = default;

std::vector<Score> Scores::list(const ScoreTable& table) const {
  std::vector<Score> best;
  parts_->table(table).from_best(table, [&](const std::vector<Score>& equal) {
    for (std::size_t i = 0; i < equal.size() && best.size() < table.size; ++i) {
      best.push_back(equal[i]);
    }
    return best.size() < table.size;
  });
  return best;
}

std::optional<std::size_t> Scores::place_for(std::int64_t value, const ScoreTable& table) const {
  if (value == 0 && table.better == Better::higher && !table.keeps_zero) return {};
  const std::size_t place = parts_->table(table).count_as_good(table, value);
  return place < table.size ? std::optional(place) : std::nullopt;
}

std::optional<std::size_t> Scores::add(std::string_view name, std::int64_t value,
                                       const ScoreTable& table) {
  const std::optional<std::size_t> place = place_for(value, table);
  if (!place) return {};
  Parts::Table& kept = parts_->tables[table_key(table.name)];
  const DateTime now = parts_->now();
  const std::string date = detail::date_literal({now.year, now.month, now.day});
  const Score& score = kept.by_value[value].emplace_back(Score{fit_name(name), value, date});
  kept.newest = value;

  // Thinning waits for twice the number to keep, since each time sets the file aside.
  const std::size_t to_keep = std::max(least_scores_kept, table.size);
  using Kind = detail::TomlEdit::Kind;
  if (++kept.in_file / 2 < to_keep) {
    parts_->file.edit({Kind::append, path_of_table(table), lines_of_score(score)});
  } else {
    const std::vector<Score> best = list({table.name, to_keep, table.better});
    parts_->file.edit({Kind::replace_all_items, path_of_table(table), array_of_scores(best)});
    kept.in_file = best.size();
  }
  return place;
}

bool Scores::rename(const Score& entry, std::string_view name, const ScoreTable& table) {
  auto& by_value = parts_->tables[table_key(table.name)].by_value;
  const auto equal = by_value.find(entry.value);
  if (equal == by_value.end()) return false;
  const auto found = std::find(equal->second.rbegin(), equal->second.rend(), entry);
  if (found == equal->second.rend()) return false;
  if (found->name == fit_name(name)) return true;

  const std::string lines = lines_of_score(*found);
  found->name = fit_name(name);
  parts_->file.edit(
      {detail::TomlEdit::Kind::replace_item, path_of_table(table), lines_of_score(*found), lines});
  return true;
}

void Scores::clear() {
  for (const auto& [name, table] : std::exchange(parts_->tables, {})) {
    if (!table.by_value.empty())
      parts_->file.edit({detail::TomlEdit::Kind::erase, {"scores", name}});
  }
}

std::optional<std::size_t> Scores::newest(const ScoreTable& table) const {
  const Parts::Table& kept = parts_->table(table);
  if (!kept.newest) return {};
  const std::size_t place = kept.count_as_good(table, *kept.newest) - 1;
  return place < table.size ? std::optional(place) : std::nullopt;
}

}  // namespace entracte
