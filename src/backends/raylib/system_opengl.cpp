#include "raylib/system_opengl.hpp"

#if defined(_WIN32)
#include <windows.h>

#include <cstdint>
#elif defined(__EMSCRIPTEN__)
#include <emscripten/html5_webgl.h>
#else
#include <dlfcn.h>

#include <initializer_list>
#include <utility>
#endif

namespace entracte::detail {

#if defined(_WIN32)

void* find_system_opengl_function(const char* name) {
  const HMODULE library = GetModuleHandleW(L"opengl32.dll");
  if (!library) return nullptr;
  // The driver has all but OpenGL 1.1, which the library exports itself.
  using Find = void*(WINAPI*)(const char*);
  void* const from_driver = reinterpret_cast<Find>(
      reinterpret_cast<void*>(GetProcAddress(library, "wglGetProcAddress")))(name);
  const auto code = reinterpret_cast<std::intptr_t>(from_driver);  // Failure is -1 to 3.
  return code < -1 || code > 3 ? from_driver
                               : reinterpret_cast<void*>(GetProcAddress(library, name));
}

#elif defined(__EMSCRIPTEN__)

void* find_system_opengl_function(const char* name) {
  return emscripten_webgl_get_proc_address(name);
}

#elif defined(__APPLE__)

void* find_system_opengl_function(const char* name) {
  static void* const library =
      dlopen("/System/Library/Frameworks/OpenGL.framework/OpenGL", RTLD_LAZY);
  return library ? dlsym(library, name) : nullptr;
}

#else

// raylib has loaded one of these.
void* find_system_opengl_function(const char* name) {
  for (const auto& [file, finder] : {std::pair{"libGLX.so.0", "glXGetProcAddressARB"},
                                     {"libGL.so.1", "glXGetProcAddressARB"},
                                     {"libEGL.so.1", "eglGetProcAddress"},
                                     {"libEGL.so", "eglGetProcAddress"}}) {
    void* const library = dlopen(file, RTLD_LAZY | RTLD_NOLOAD);
    if (!library) continue;
    const auto find = reinterpret_cast<void* (*)(const char*)>(dlsym(library, finder));
    void* const function = find ? find(name) : nullptr;
    dlclose(library);
    if (function) return function;
  }
  return nullptr;
}

#endif

}  // namespace entracte::detail
