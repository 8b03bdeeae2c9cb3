// Parsing and printing allocate in step with their work, so the bytes allocated measure it.

#include <random>

#include "storage/player.hpp"
#include "storage/toml/toml_edit.hpp"
#include "support/allocations.hpp"

namespace entracte::storage_test::many_edits_test {

/// Files in memory that can refuse to be written.
class FillingDisk : public detail::Files {
 public:
  bool is_slow() const override { return false; }
  std::string describe(const std::string& name) const override { return name; }
  os::FileContents read(const std::string& name, std::size_t limit) const override {
    return memory_->read(name, limit);
  }
  bool exists(const std::string& name) const override { return memory_->exists(name); }
  std::vector<std::string> list(const std::string&) const override { return {}; }
  std::error_code exclusively(const std::function<std::error_code()>& work) override {
    return work();
  }
  std::error_code write(const std::string& name, std::string_view bytes) override {
    return full ? std::make_error_code(std::errc::no_space_on_device) : memory_->write(name, bytes);
  }
  std::error_code rename(const std::string& from, const std::string& to) override {
    return memory_->rename(from, to);
  }
  std::error_code remove(const std::string& name) override { return memory_->remove(name); }

  detail::TomlDocument parsed(const std::string& name) const {
    return detail::parse_toml(read(name, detail::max_toml_bytes), name);
  }

  bool full = false;

 private:
  std::unique_ptr<Files> memory_ = detail::files_in_memory();
};

std::size_t count_values(const toml::node& node) {
  std::size_t count = node.is_value() ? 1 : 0;
  if (const auto* table = node.as_table()) {
    for (const auto& [key, inner] : *table) count += count_values(inner);
  } else if (const auto* list = node.as_array()) {
    for (const toml::node& inner : *list) count += count_values(inner);
  }
  return count;
}

struct Workload {
  std::string file;
  std::string before;
  std::size_t values_before;
  std::size_t values_each;
  void (*edit)(Session&, int);
};

void add_score(Session& run, int i) { run.scores.add("Ada", i + 1); }
void add_table(Session& run, int i) { run.scores.add("Ada", 1, {.name = std::to_string(i)}); }
void add_unlock(Session& run, int i) { run.unlocks.add(std::to_string(i)); }
void add_setting(Session& run, int i) {
  run.settings.set(Setting<int>{"game.n" + std::to_string(i), 0}, 1);
}
void add_section(Session& run, int i) {
  run.settings.set(Setting<int>{"s" + std::to_string(i) + ".n", 0}, 1);
}

/// What `count` edits cost, all of which must arrive.
std::size_t cost_of(const Workload& work, int count, bool full) {
  auto* disk = new FillingDisk;
  EXPECT_FALSE(disk->write(work.file, work.before));
  Session run{std::unique_ptr<detail::Files>(disk)};
  disk->full = full;
  const std::size_t start = testing::allocated_bytes;
  for (int i = 0; i < count; ++i) {
    work.edit(run, i);
    if (full) run.data.flush();
  }
  disk->full = false;
  run.data.flush();
  const std::size_t cost = testing::allocated_bytes - start;
  EXPECT_EQ(count_values(disk->parsed(work.file).root),
            work.values_before + work.values_each * static_cast<std::size_t>(count));
  return cost;
}

TEST(ManyEdits, TenTimesAsManyCostAboutTenTimesAsMuchAlsoWhileWritesFail) {
  const Workload workloads[] = {{"scores.toml", "\n", 0, 3, add_score},
                                {"scores.toml", "\n", 0, 3, add_table},
                                {"scores.toml", "scores = { main = [] }", 0, 3, add_score},
                                {"scores.toml", "[scores.main]\nscore = 0", 1, 3, add_score},
                                {"unlocks.toml", "[Unlocked]", 0, 1, add_unlock},
                                {"unlocks.toml", "unlocked = {}", 0, 1, add_unlock},
                                {"settings.toml", "game.x = 1", 1, 1, add_setting},
                                {"settings.toml", "\n", 0, 1, add_section}};
  for (const Workload& work : workloads) {
    for (const bool full : {false, true}) {
      const std::size_t few = cost_of(work, 100, full);
      EXPECT_EQ(few > 0, ENTRACTE_COUNTS_ALLOCATIONS == 1);
      EXPECT_LE(cost_of(work, 1000, full), 20 * few) << work.before << (full ? ", full" : "");
    }
  }
}

TEST(ManyEdits, PlayersEditBetweenTwoTriesSurvives) {
  auto* disk = new FillingDisk;
  Session run{std::unique_ptr<detail::Files>(disk)};
  disk->full = true;
  run.unlocks.add("a");
  run.unlocks.add("b");
  run.data.flush();
  disk->full = false;
  ASSERT_FALSE(disk->write("unlocks.toml", "[unlocked]\nmine = true\n"));
  run.data.flush();
  EXPECT_EQ(disk->parsed("unlocks.toml").source.text,
            "[unlocked]\nmine = true\na = true\nb = true\n");
}

TEST(ManyEdits, OneThatPassesALimitDoesNotTakeTheOthersWithIt) {
  std::string deep = "a";
  for (int i = 0; i < 40; ++i) deep += ".a";
  auto* disk = new FillingDisk;
  Session run{std::unique_ptr<detail::Files>(disk)};
  run.settings.set(lives, 4);
  run.settings.set(Setting<int>{deep, 0}, 1);
  run.settings.set(shake, false);
  EXPECT_THAT(run.warnings(), ElementsAre(HasSubstr(deep + " is not written")));
  const detail::TomlDocument written = disk->parsed("settings.toml");
  EXPECT_EQ(written.root["game"]["lives"].value<int>(), 4);
  EXPECT_EQ(written.root["game"]["shake"].value<bool>(), false);
}

TEST(ManyEdits, AnyMixtureFitsAnySpellingOfTheFile) {
  using Kind = detail::TomlEdit::Kind;
  std::vector<detail::KeyPath> paths;
  for (detail::KeyPath path : std::vector<detail::KeyPath>{{},
                                                           {"a"},
                                                           {"a", "in"},
                                                           {"b"},
                                                           {"c"},
                                                           {"c", "d"},
                                                           {"e"},
                                                           {"f"},
                                                           {"f", "g"},
                                                           {"n", "m"}}) {
    path.emplace_back();
    for (const char* key : {"x", "y", "z"}) paths.emplace_back(path).back() = key;
  }
  std::mt19937 random(1);
  for (int game = 0; game < 30; ++game) {
    detail::TomlDocument document = detail::parse_toml(
        "a = { in = {}, w = é }\nb = {}\nc.d.w = 1 # one\n[E] # two\n# y = 0\n[f.g.h]", "file");
    std::map<detail::KeyPath, int> expected;
    for (int round = 0; round < 8; ++round) {
      detail::TomlEdits edits;
      for (int i = 0; i < 30; ++i) {
        const detail::KeyPath& path = paths[random() % paths.size()];
        const int value = expected[path] = random() % 2 == 0 ? 0 : 1 + round * 30 + i;
        edits.add({value == 0 ? Kind::erase : Kind::set, path, std::to_string(value)});
      }
      const std::string before = document.source.text;
      document = detail::edit_in_place(document, edits.all());
      ASSERT_EQ(document.error, "") << before;
      detail::KeyIndex keys(document.root);
      for (const auto& [path, value] : expected) {
        ASSERT_EQ(keys.find(path) ? keys.find(path)->value_or(-1) : 0, value)
            << document.source.text;
      }
    }
    EXPECT_THAT(document.source.text,
                AllOf(HasSubstr("w = é"), HasSubstr("# one\n"), HasSubstr("# two\n")));
  }
}

}  // namespace entracte::storage_test::many_edits_test
