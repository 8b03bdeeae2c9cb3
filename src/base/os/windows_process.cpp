#ifdef _WIN32

#include "os/process.hpp"
#include "os/windows.hpp"
// After <windows.h>, which it needs.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <future>
#include <optional>
#include <thread>

namespace entracte::os {
namespace {

// A process has one console and one session, and their callbacks can reach nothing but globals.
UINT terminals_code_page = 0;
std::optional<std::wstring> box_title;
std::atomic<void (*)()> session_listener;
std::atomic<bool> session_is_ending;

bool leads_somewhere(std::FILE* stream) {
  const int descriptor = _fileno(stream);
  return descriptor >= 0 &&
         GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor))) != FILE_TYPE_UNKNOWN;
}

void lead_to_console(std::FILE* stream) {
  std::FILE* reopened = nullptr;
  if (freopen_s(&reopened, "CONOUT$", "w", stream) != 0 || !reopened) {
#if defined(__MINGW32__) && !defined(_UCRT)
    // Wine does not reopen a stream that has no descriptor.
    stream->_file = _open("CONOUT$", _O_WRONLY | _O_TEXT);
#endif
  }
  std::setvbuf(stream, nullptr, _IONBF, 0);
}

// Windows ends the process as soon as the thread that it told has answered. So that thread does
// not answer, and goes when `main` has returned.
void delay_session_end() {
  constexpr DWORD longest_wait_ms = 20'000;
  session_is_ending = true;
  if (const auto notice = session_listener.load()) notice();
  Sleep(longest_wait_ms);
}

BOOL WINAPI on_console_event(DWORD event) {
  if (event == CTRL_CLOSE_EVENT) delay_session_end();
  return FALSE;
}

LRESULT CALLBACK on_session_message(HWND window, UINT message, WPARAM first, LPARAM second) {
  if (message == WM_ENDSESSION && first) delay_session_end();
  // Others send this to all of a program's windows, and the game may refuse to close.
  if (message == WM_CLOSE) return 0;
  return DefWindowProcW(window, message, first, second);
}

// Only top-level windows are told of a log-off, and window libraries do not pass it on. So this has
// one that is never shown, on a thread that can wait while the game's thread saves.
class SessionWatch {
 public:
  SessionWatch() {
    std::promise<DWORD> started;
    std::future<DWORD> id = started.get_future();
    thread_ = std::thread(listen, std::move(started));
    thread_id_ = id.get();
    SetConsoleCtrlHandler(on_console_event, TRUE);
  }
  SessionWatch(const SessionWatch&) = delete;
  SessionWatch& operator=(const SessionWatch&) = delete;

  // Windows holds a lock on the console's handlers while one runs.
  ~SessionWatch() {
    if (!session_is_ending) SetConsoleCtrlHandler(on_console_event, FALSE);
    PostThreadMessageW(thread_id_, WM_QUIT, 0, 0);
    session_is_ending ? thread_.detach() : thread_.join();
  }

 private:
  static void listen(std::promise<DWORD> started) {
    WNDCLASSW kind{};
    kind.lpfnWndProc = on_session_message;
    kind.hInstance = GetModuleHandleW(nullptr);
    kind.lpszClassName = L"EntracteSessionWatch";
    RegisterClassW(&kind);
    const HWND window = CreateWindowExW(WS_EX_TOOLWINDOW, kind.lpszClassName, L"", WS_POPUP, 0, 0,
                                        0, 0, nullptr, nullptr, kind.hInstance, nullptr);
    MSG message;
    PeekMessageW(&message, nullptr, 0, 0, PM_NOREMOVE);  // This makes the queue for WM_QUIT.
    started.set_value(GetCurrentThreadId());
    while (GetMessageW(&message, nullptr, 0, 0) > 0) DispatchMessageW(&message);
    DestroyWindow(window);
    UnregisterClassW(kind.lpszClassName, kind.hInstance);
  }

  std::thread thread_;
  DWORD thread_id_ = 0;
};

}  // namespace

std::vector<std::string> utf8_arguments(int argc, const char* const* argv) {
  std::vector<std::string> arguments(argv, argv + argc);
  int count = 0;
  wchar_t** const whole = CommandLineToArgvW(GetCommandLineW(), &count);
  if (!whole) return arguments;
  // The game may have added or removed some, so each is looked for, in order.
  wchar_t** next = whole;
  for (std::string& argument : arguments) {
    wchar_t** const found = std::find_if(next, whole + count, [&](const wchar_t* wide) {
      return from_utf16(wide, CP_ACP) == argument;
    });
    if (found == whole + count) continue;
    argument = from_utf16(*found);
    next = found + 1;
  }
  LocalFree(static_cast<void*>(whole));
  return arguments;
}

void attach_terminal() {
  const bool has_out = leads_somewhere(stdout);
  const bool has_err = leads_somewhere(stderr);
  // Access is denied if it is attached already.
  if (!(has_out && has_err) &&
      (AttachConsole(ATTACH_PARENT_PROCESS) || GetLastError() == ERROR_ACCESS_DENIED)) {
    if (!has_out) lead_to_console(stdout);
    if (!has_err) lead_to_console(stderr);
  }
  const UINT code_page = GetConsoleOutputCP();
  if (code_page == 0 || code_page == CP_UTF8 || !SetConsoleOutputCP(CP_UTF8)) return;
  terminals_code_page = code_page;
  std::atexit([] {
    std::fflush(stdout);
    SetConsoleOutputCP(terminals_code_page);
  });
}

bool show_errors_in_boxes(std::string_view title) {
  if (leads_somewhere(stderr)) return false;
  box_title = to_utf16(title);
  return true;
}

void show_error(std::string_view message) {
  if (!box_title) return;
  MessageBoxW(nullptr, to_utf16(message).c_str(), box_title->c_str(),
              MB_OK | MB_ICONERROR | MB_TASKMODAL | MB_SETFOREGROUND | MB_TOPMOST);
}

std::shared_ptr<void> watch_for_session_end(void (*notice)()) {
  session_listener = notice;
  return std::make_shared<SessionWatch>();
}

}  // namespace entracte::os

#endif
