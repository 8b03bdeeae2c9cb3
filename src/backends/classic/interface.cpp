#include <entracte/classic/engine.hpp>

#include "classic/engine.hpp"

namespace entracte::classic {

// A plain pointer, which stays valid while the destructor's states use the engine.
CGameEngine::CGameEngine() : engine_(new entracte::detail::Engine(*this)) {}
CGameEngine::~CGameEngine() { delete engine_; }

bool CGameEngine::Init(const char* title, int width, int height, int /*bpp*/, bool fullscreen) {
  return engine_->open(title, {width, height}, fullscreen);
}
void CGameEngine::Cleanup() { engine_->clean_up(); }

void CGameEngine::ChangeState(CGameState* state) { engine_->change(state); }
void CGameEngine::PushState(CGameState* state) { engine_->push(state); }
void CGameEngine::PopState() { engine_->pop(); }
void CGameEngine::apply_requests() { engine_->apply_requests(); }

void CGameEngine::HandleEvents() { engine_->handle_events(); }
void CGameEngine::Update() { engine_->update(); }
void CGameEngine::Draw() { engine_->draw(); }

bool CGameEngine::Running() const { return engine_->running(); }
void CGameEngine::Quit() { engine_->quit(); }

SDL_Window* CGameEngine::Window() const { return engine_->window.get(); }
SDL_Renderer* CGameEngine::Renderer() const { return engine_->window.renderer(); }

Duration CGameEngine::FrameTime() const { return engine_->clock.last_frame(); }
void CGameEngine::SetFrameRate(double frames_per_second) {
  engine_->clock.set_rate(frames_per_second);
}

Stack& CGameEngine::States() { return engine_->stack(); }

}  // namespace entracte::classic
