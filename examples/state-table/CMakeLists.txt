add_executable(example-state-table main.cpp)
target_link_libraries(example-state-table PRIVATE entracte::entracte)

if(BUILD_TESTING AND UNIX)
  add_test(NAME example-state-table
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test.sh $<TARGET_FILE:example-state-table>)
endif()
