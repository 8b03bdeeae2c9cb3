#include <entracte/sdl.hpp>

#include "limelight.hpp"

int main(int argc, char** argv) {
  entracte::ProgramOptions options = limelight::options();
  options.opengl.emplace();
  return entracte::sdl::run<entracte::screens::Intro>(options, argc, argv);
}
