if(TARGET entracte::kit)
  entracte_add_tests(ui entracte::kit)
endif()

# The plural rules are checked against ICU's, where the system has all of it.
find_package(ICU QUIET COMPONENTS i18n uc)
if(TARGET ui_tests AND ICU_FOUND AND NOT CMAKE_CROSSCOMPILING)
  target_link_libraries(ui_tests PRIVATE ICU::i18n ICU::uc)
  target_compile_definitions(ui_tests PRIVATE ENTRACTE_HAS_ICU_RULES)
endif()
