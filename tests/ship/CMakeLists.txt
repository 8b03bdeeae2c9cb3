# What shipping is made of. The shipped games themselves are played by ./dev linux, web and windows.
if(NOT TARGET entracte::kit OR CMAKE_CROSSCOMPILING OR NOT UNIX)
  return()
endif()

add_test(NAME ship_sources COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/sources.sh ${CMAKE_COMMAND})
add_test(NAME ship_arguments COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/arguments.sh ${CMAKE_COMMAND})

find_file(ENTRACTE_TEST_CJK NotoSansCJK-Regular.ttc PATHS /usr/share/fonts/opentype/noto)
find_path(ENTRACTE_TEST_NOTO NotoSansArabic-Regular.ttf PATHS /usr/share/fonts/truetype/noto)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(subsetter QUIET harfbuzz-subset>=6)
endif()
if(NOT ENTRACTE_TEST_CJK OR NOT ENTRACTE_TEST_NOTO OR NOT subsetter_FOUND)
  message(STATUS "Leaving out ship_tests. For it, install: libharfbuzz-dev fonts-noto-core fonts-noto-cjk")
  return()
endif()
add_subdirectory(${PROJECT_SOURCE_DIR}/cmake/ship/fonts subset-fonts)
include(${PROJECT_SOURCE_DIR}/cmake/ship/fonts.cmake)

# As a project below the top one, its assets are not installed with Entracte.
project(ship_tests LANGUAGES CXX)
entracte_add_tests(ship entracte::kit)
entracte_game(ship_tests ASSETS assets)
file(GLOB scripts ${ENTRACTE_TEST_NOTO}/NotoSans[A-H]*-Regular.ttf)
entracte_embed_subsets(ship_tests subset-fonts ${ENTRACTE_TEST_CJK} ${scripts})
target_compile_definitions(ship_tests PRIVATE
  WHOLE_FONT="${ENTRACTE_REGULAR_FILE}" WHOLE_BOLD="${ENTRACTE_BOLD_FILE}"
  WHOLE_CJK="${ENTRACTE_TEST_CJK}" NOTO_FOLDER="${ENTRACTE_TEST_NOTO}")
set_tests_properties(ship PROPERTIES ENVIRONMENT FONTCONFIG_FILE=${CMAKE_CURRENT_SOURCE_DIR}/no_fonts.conf)

add_test(NAME ship_assets COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/assets.sh $<TARGET_FILE:ship_tests>)
