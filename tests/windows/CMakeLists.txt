# For play.sh, which ./dev windows runs on the shipped demo.
if(WIN32)
  add_executable(windows-desktop desktop.cpp)
  target_compile_features(windows-desktop PRIVATE cxx_std_20)
  target_link_libraries(windows-desktop PRIVATE version)
endif()
