#pragma once

// Contexts that need no display, of the kind that ENTRACTE_TEST_CONTEXT names: core, compatibility
// or es.

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <GL/glext.h>

#include <entracte/opengl.hpp>

namespace entracte::testing {

/// What the screens that are opened next are like.
struct ScreenKind {
  int samples = 0;
  bool srgb = false;
  /// The game has left all that it can in the renderer's way.
  bool awkward = true;
  bool opens_window = false;
};
ScreenKind& screen_kind();

opengl::Loader loader();
bool is_es();
bool is_compatibility();
/// Whether the context is at least that version, such as 33. Zero means never.
bool since(int desktop, int es);

/// A program whose vertices are a `vec3` at location 0, and whose colour is the uniform `color`.
GLuint make_flat_program();

}  // namespace entracte::testing
