# SFML 3 renamed its components and targets. A parent project may have made either already.
if(NOT TARGET SFML::Graphics AND NOT TARGET sfml-graphics)
  # Only SFML 2 has this file. A search for SFML 3 would forget a folder that the user has named.
  if(NOT EXISTS "${SFML_DIR}/SFMLConfigDependencies.cmake")
    find_package(SFML 3 CONFIG QUIET COMPONENTS Graphics)
  endif()
  if(NOT TARGET SFML::Graphics)
    find_package(SFML 2.5 CONFIG QUIET COMPONENTS graphics)
  endif()
endif()

if(TARGET SFML::Graphics)
  set(library SFML::Graphics)
  set(package "SFML 3 CONFIG COMPONENTS Graphics")
else()
  set(library sfml-graphics)
  set(package "SFML 2.5 CONFIG COMPONENTS graphics")
endif()
entracte_add_backend(sfml
  USES speaker
  LINKS ${library}
  INSTALL "libsfml-dev (2.5 or later)"
  PACKAGES "${package} HINTS \"${SFML_DIR}\""
  PC_REQUIRES sfml-graphics)
