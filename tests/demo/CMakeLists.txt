if(NOT TARGET limelight)
  return()
endif()

entracte_add_tests(demo limelight)

if(UNIX AND TARGET entracte-demo)
  add_executable(demo-rehearse rehearse.cpp)
  target_link_libraries(demo-rehearse PRIVATE limelight)
  target_include_directories(demo-rehearse PRIVATE ..)

  foreach(check tour keyboard gamepad round_trip)
    add_test(NAME demo_${check}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/runs.sh ${check} $<TARGET_FILE:entracte-demo>
                     $<TARGET_FILE:demo-rehearse>)
  endforeach()

  add_test(NAME demo_window
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window.sh $<TARGET_FILE:entracte-demo>)
  set_tests_properties(demo_window PROPERTIES LABELS "window;sdl" SKIP_RETURN_CODE 77)

  foreach(backend opengl glfw sfml raylib)
    if(TARGET entracte-demo-${backend})
      add_test(NAME demo_on_${backend}
               COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/other_backend.sh $<TARGET_FILE:entracte-demo>
                       $<TARGET_FILE:entracte-demo-${backend}>)
      set_tests_properties(demo_on_${backend} PROPERTIES LABELS window SKIP_RETURN_CODE 77)
    endif()
  endforeach()
endif()
