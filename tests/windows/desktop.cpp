// Treats a program as Windows' desktop does, and prints what its user would see.
//
//   windows-desktop explorer -- PROGRAM       its icon and version
//   windows-desktop click -- PROGRAM FLAG...  starts it with no terminal; any message box's text
//   windows-desktop type -- PROGRAM FLAG...   starts it from a terminal; the terminal's lines

#include <windows.h>
// After <windows.h>, which they need.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cstdio>
#include <string>

namespace {

void print_line(const std::wstring& text) {
  std::string line(text.size() * 3 + 1, '\0');
  WideCharToMultiByte(CP_UTF8, 0, text.c_str(), -1, line.data(), static_cast<int>(line.size()),
                      nullptr, nullptr);
  std::puts(line.c_str());
  std::fflush(stdout);
}

int describe(const wchar_t* program) {
  HICON icon = nullptr;
  if (ExtractIconExW(program, 0, &icon, nullptr, 1) == 1 && icon) print_line(L"has an icon");
  std::string block(GetFileVersionInfoSizeW(program, nullptr), '\0');
  if (!GetFileVersionInfoW(program, 0, static_cast<DWORD>(block.size()), block.data())) return 1;
  for (const std::wstring name : {L"ProductName", L"ProductVersion"}) {
    void* value = nullptr;
    UINT size = 0;
    if (VerQueryValueW(block.data(), (LR"(\StringFileInfo\040904b0\)" + name).c_str(), &value,
                       &size)) {
      print_line(name + L": " + static_cast<const wchar_t*>(value));
    }
  }
  return 0;
}

bool print_message_box() {
  constexpr int text_control = 0xFFFF;
  const HWND box = FindWindowW(L"#32770", nullptr);
  wchar_t title[100]{};
  wchar_t text[1000]{};
  if (!box || !IsWindowVisible(box) || !GetWindowTextW(box, title, 100) ||
      !GetDlgItemTextW(box, text_control, text, 1000)) {
    return false;
  }
  print_line(std::wstring(L"box ") + title + L": " + text);
  return true;
}

int start(std::wstring command) {
  STARTUPINFOW handles{};
  handles.cb = sizeof handles;
  handles.dwFlags = STARTF_USESTDHANDLES;
  PROCESS_INFORMATION child{};
  if (!CreateProcessW(nullptr, command.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr,
                      &handles, &child)) {
    return 127;
  }
  for (bool seen = false; WaitForSingleObject(child.hProcess, 50) == WAIT_TIMEOUT;) {
    seen = seen || print_message_box();
  }
  DWORD status = 0;
  GetExitCodeProcess(child.hProcess, &status);
  return static_cast<int>(status);
}

void print_terminal() {
  const HANDLE screen =
      CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                  nullptr, OPEN_EXISTING, 0, nullptr);
  CONSOLE_SCREEN_BUFFER_INFO about{};
  GetConsoleScreenBufferInfo(screen, &about);
  for (SHORT row = 0; row < about.dwCursorPosition.Y; ++row) {
    std::wstring line(static_cast<std::size_t>(about.dwSize.X), L' ');
    DWORD length = 0;
    ReadConsoleOutputCharacterW(screen, line.data(), static_cast<DWORD>(line.size()), {0, row},
                                &length);
    print_line(line.substr(0, line.find_last_not_of(L' ') + 1));
  }
}

}  // namespace

int main() {
  _setmode(_fileno(stdout), _O_BINARY);
  const std::wstring whole = GetCommandLineW();
  int count = 0;
  wchar_t** const words = CommandLineToArgvW(whole.c_str(), &count);
  if (count < 4) return 127;
  const std::wstring action = words[1];
  if (action == L"explorer") return describe(words[3]);

  FreeConsole();
  if (action == L"type") AllocConsole();
  const int status = start(whole.substr(whole.find(L" -- ") + 4));
  if (action == L"type") print_terminal();
  return status;
}
