# A game's own copy of GLFW is used as it is.
if(NOT TARGET glfw)
  find_package(glfw3 3.3 CONFIG QUIET)
endif()

entracte_add_backend(glfw
  USES opengl speaker
  LINKS glfw INSTALL "libglfw3-dev (3.3 or later)" PACKAGES "glfw3 3.3 CONFIG" PC_REQUIRES glfw3)
