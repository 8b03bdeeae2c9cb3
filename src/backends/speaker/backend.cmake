# A game's own copy of cubeb is used as it is.
if(NOT TARGET cubeb::cubeb AND TARGET cubeb)
  add_library(cubeb::cubeb INTERFACE IMPORTED)
  target_link_libraries(cubeb::cubeb INTERFACE cubeb)
elseif(NOT TARGET cubeb::cubeb)
  find_package(cubeb CONFIG QUIET)
endif()

entracte_add_backend(speaker
  LINKS cubeb::cubeb INSTALL libcubeb-dev PACKAGES "cubeb CONFIG" PC_LIBS -lcubeb)
