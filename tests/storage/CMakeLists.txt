if(TARGET entracte::kit)
  entracte_add_tests(storage entracte::kit ${toml_target})
endif()
