if(TARGET entracte::kit)
  entracte_add_tests(inspector entracte::kit)
endif()
