if(TARGET entracte::kit)
  entracte_add_tests(ui entracte::kit)
endif()
