#include <entracte/sdl.hpp>

#include "limelight.hpp"

int main(int argc, char** argv) {
  return entracte::sdl::run<entracte::screens::Intro>(limelight::options(), argc, argv);
}
