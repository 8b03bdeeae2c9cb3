#pragma once

#include <entracte/app/program_options.hpp>

namespace entracte::sdl {

using Options = ProgramOptions;
using OpenGL = OpenGLOptions;

}  // namespace entracte::sdl
