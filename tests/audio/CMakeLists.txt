if(TARGET entracte::kit)
  entracte_add_tests(audio entracte::kit)
endif()
