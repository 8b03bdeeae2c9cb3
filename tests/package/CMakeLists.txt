# The folders here are projects of their own, which ./dev package builds outside the checkout. This
# target only brings their sources before the lint.
if(TARGET entracte::sdl)
  add_library(package_games OBJECT EXCLUDE_FROM_ALL core_game.cpp sdl_game.cpp)
  target_link_libraries(package_games PRIVATE entracte::sdl)
  set_target_properties(package_games PROPERTIES UNITY_BUILD OFF)
endif()
