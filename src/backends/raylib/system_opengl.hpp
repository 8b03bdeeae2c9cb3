#pragma once

namespace entracte::detail {

/// A function of the current OpenGL context, from the system's library, or null. raylib 5 has no
/// call for that, and a shared raylib hides its GLFW.
void* find_system_opengl_function(const char* name);

}  // namespace entracte::detail
