if(TARGET entracte::kit)
  entracte_add_tests(app entracte::kit)
endif()
