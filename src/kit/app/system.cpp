#include <entracte/app/system.hpp>

#include <chrono>
#include <ctime>
#include <sstream>

#include "app/app.hpp"
#include "app/numbers.hpp"

namespace entracte {
namespace {

constexpr std::int64_t noon_of_2000 = 946'728'000;
constexpr std::int64_t end_of_9999 = 253'402'300'799;

// How far the player's clock is ahead of UTC, in seconds.
std::int64_t zone_offset(std::int64_t unix_time) {
  using namespace std::chrono;
  const auto time = static_cast<std::time_t>(unix_time);
  std::tm local{};
#ifdef _WIN32
  if (localtime_s(&local, &time) != 0) return 0;
#else
  if (!localtime_r(&time, &local)) return 0;
#endif
  const sys_days date = year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
  const seconds wall = date.time_since_epoch() + hours(local.tm_hour) + minutes(local.tm_min) +
                       seconds(local.tm_sec);
  return wall.count() - unix_time;
}

template <class Read>
std::int64_t ask_seconds(detail::Gate& gate, std::string_view key, Read read) {
  const auto answer = gate.ask(key, [&] { return std::to_string(read()); });
  const auto value = detail::parse_integer<std::int64_t>(answer.value_or("")).value_or(0);
  return value >= -end_of_9999 && value <= end_of_9999 ? value : 0;
}

}  // namespace

DateTime System::now() const {
  using namespace std::chrono;
  const bool made_up = app_->launch().fixed_world;
  const std::int64_t unix_time = ask_seconds(app_->gate(), "time", [&]() -> std::int64_t {
    if (made_up) return noon_of_2000 + floor<seconds>(app_->elapsed()).count();
    return floor<seconds>(system_clock::now().time_since_epoch()).count();
  });
  const std::int64_t offset =
      ask_seconds(app_->gate(), "zone", [&] { return made_up ? 0 : zone_offset(unix_time); });

  const sys_seconds wall{seconds(unix_time + offset)};
  const year_month_day date(floor<days>(wall));
  const hh_mm_ss clock(wall - floor<days>(wall));
  return {.year = static_cast<int>(date.year()),
          .month = static_cast<int>(static_cast<unsigned>(date.month())),
          .day = static_cast<int>(static_cast<unsigned>(date.day())),
          .hour = static_cast<int>(clock.hours().count()),
          .minute = static_cast<int>(clock.minutes().count()),
          .second = static_cast<int>(clock.seconds().count()),
          .unix_time = unix_time};
}

std::string System::language() const { return languages().front(); }

std::vector<std::string> System::languages() const {
  const auto answer = app_->gate().ask("language", [this] {
    return app_->launch().fixed_world ? std::string() : app_->platform().language();
  });
  std::vector<std::string> tags;
  std::istringstream words(answer.value_or(""));
  for (std::string tag; std::getline(words, tag, ':');) {
    if (!tag.empty()) tags.push_back(tag);
  }
  if (tags.empty()) tags.emplace_back("en");
  return tags;
}

std::uint64_t System::seed() const { return app_->seed(); }

std::string System::ask(std::string_view name, const std::function<std::string()>& read) const {
  return app_->gate().ask("game:" + std::string(name), [&] { return read(); }).value_or("");
}

bool System::headless() const { return app_->launch().headless; }

bool System::replaying() const { return app_->gate().replaying(); }

}  // namespace entracte
