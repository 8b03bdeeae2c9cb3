#include "tools/explorer/player.hpp"

#include <algorithm>
#include <cmath>

#include "tools/state_walk.hpp"

namespace entracte::detail {
namespace {

// Short lives give short scripts, and free the explorer from a state that it cannot leave.
constexpr int moves_per_life = 500;
constexpr int moves_on_one_screen = 200;
constexpr std::uint64_t idling_step = 20;
constexpr std::uint64_t longest_idling = 40'000;  // Over ten minutes, at 60 ticks a second.

}  // namespace

Player::Player(App& app, Knowledge knowledge, Reporter report, std::uint64_t seed, Budget budget)
    : app_(app),
      pilot_(app),
      knowledge_(std::move(knowledge)),
      report_(std::move(report)),
      random_(seed),
      budget_(budget),
      flow_(app.stack(), [this](const FlowEdge& edge) {
        if (!is_closing()) tell({'E', {edge.from, edge.to, edge.request}});
      }) {
  add_observer(app.stack(), *this);
  knowledge_.review();
}

void Player::tell(const Report& report) {
  knowledge_.learn(report);
  report_(report);
}

// Closing the window leads out of every state, so it tells nothing about the flow.
bool Player::is_closing() const { return ending_ || (current_ && current_->move.name == "close"); }

void Player::before_hook(State& state, Hook hook) {
  if (hook == Hook::exit && !is_closing()) tell({'X', {std::string(state.state_name())}});
}

void Player::feed() {
  try {
    while (app_.running() && (busy_ || next_line())) {
      busy_ = !pilot_.step();
      if (busy_) return;
    }
  } catch (const CommandFailed&) {
    // A menu has changed under the move. A script would end here, so this life does.
    app_.stop();
  }
}

bool Player::next_line() {
  if (lines_.empty() && app_.ticks() < idle_until_ && screen_of(app_) == current_->screen) {
    lines_.push_back("wait " + std::to_string(idling_step));
  }
  if (lines_.empty()) {
    end_move();
    if (++moves_ > moves_per_life || moves_here_ > moves_on_one_screen) {
      app_.stop();
      return false;
    }
    begin_move();
  }
  const std::string line = fill_in(lines_.front(), app_, random_);
  lines_.pop_front();
  report_({'L', {line, std::exchange(first_line_, false) ? '/' + current_->stack : ""}});
  pilot_.begin(parse_script(line).front());
  return true;
}

Player::Step Player::here() const {
  Step step{.screen = screen_of(app_)};
  for (const State* state : all_states(app_.stack())) {
    step.stack.append(state->state_name()).append("/");
    ++step.depth;
  }
  return step;
}

void Player::end_move() {
  if (!current_) return;
  const Step now = here();
  tell(
      {'G',
       {current_->screen, current_->move.name, now.screen, std::to_string(app_.ticks() - began_)}});
  if (now.stack == current_->stack) {
    ++moves_here_;
    return;
  }
  moves_here_ = 0;
  knowledge_.review();
  trail_.push_back(*current_);
  trail_.erase(std::ranges::find(trail_, now.stack, &Step::stack), trail_.end());
  look_for_growth(now);
}

// Back on an earlier screen with more states beneath it: going the same way again will tell.
void Player::look_for_growth(const Step& now) {
  if (!plan_.empty()) return;
  const auto earlier = std::find_if(trail_.rbegin(), trail_.rend(), [&](const Step& step) {
    return step.screen == now.screen && step.depth < now.depth;
  });
  if (earlier == trail_.rend() || earlier->stack.size() >= now.stack.size()) return;
  plan_.assign(std::prev(earlier.base()), trail_.end());
}

void Player::begin_move() {
  Step step = here();
  const std::vector<Move> moves = moves_for(app_, pilot_.pad_in_hand());
  for (const Move& move : moves) {
    if (knowledge_.find(step.screen, move.name)) continue;
    tell({'O', {step.screen, move.name, std::to_string(std::lround(move.appeal * 100))}});
  }
  current_ = step;

  const auto planned = plan_.empty() || plan_.front().screen != step.screen
                           ? moves.end()
                           : std::ranges::find(moves, plan_.front().move.name, &Move::name);
  if (planned != moves.end() && !knowledge_.find(step.screen, planned->name)->faulty) {
    current_->move = *planned;
    plan_.pop_front();
  } else {
    current_->move = pick(moves);
    plan_.clear();
  }

  const Move& move = current_->move;
  began_ = app_.ticks();
  idle_until_ = move.is_idling() ? began_ + idling_limit(move) : 0;
  tell({'T', {step.screen, move.name}});
  lines_.assign(move.lines.begin(), move.lines.end());
  // Mostly long enough to see what comes of it, but often in the middle of a transition.
  lines_.emplace_back(random_.chance(0.25) ? "wait ?t" : "wait 2");
  first_line_ = true;
}

std::uint64_t Player::idling_limit(const Move& move) const {
  const Knowledge::Tried& tried = *knowledge_.find(current_->screen, move.name);
  // Idling gets a quarter of the ticks in advance, and then half of the rest.
  const std::uint64_t allowed = budget_.total / 4 + (budget_.spent + app_.ticks()) * 3 / 8;
  const std::uint64_t left = allowed - (std::min)(allowed, knowledge_.idle_ticks());
  const bool is_menu = move.appeal <= 1;
  const bool pays = !tried.led_to.empty();
  // A screen that did not change in a long wait is not waited on so long again.
  const std::uint64_t wanted = pays               ? longest_idling
                               : tried.count == 0 ? 600
                               : tried.count == 1 && !is_menu
                                   ? (std::min)(longest_idling, left / 2 + budget_.total / 16)
                                   : 300;
  return std::clamp<std::uint64_t>(left, idling_step, (std::max)(wanted, idling_step));
}

Move Player::pick(const std::vector<Move>& moves) {
  // Squared, so that the most promising move wins often but not always.
  std::vector<double> sums;
  double sum = 0;
  for (const Move& move : moves) {
    const Knowledge::Tried& tried = *knowledge_.find(current_->screen, move.name);
    const bool wants_long_wait = move.is_idling() && move.appeal > 1 && tried.count == 1;
    const double promise =
        wants_long_wait && !tried.faulty ? move.appeal : knowledge_.promise(tried);
    sum += promise * promise;
    sums.push_back(sum);
  }
  const auto chosen = std::ranges::upper_bound(sums, static_cast<double>(random_.uniform()) * sum);
  return chosen == sums.end() ? moves.front()
                              : moves[static_cast<std::size_t>(chosen - sums.begin())];
}

}  // namespace entracte::detail
