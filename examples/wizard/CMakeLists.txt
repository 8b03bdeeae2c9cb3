add_executable(example-wizard main.cpp)
target_link_libraries(example-wizard PRIVATE entracte::entracte)

if(BUILD_TESTING AND UNIX)
  add_test(NAME example-wizard
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test.sh $<TARGET_FILE:example-wizard>)
endif()
