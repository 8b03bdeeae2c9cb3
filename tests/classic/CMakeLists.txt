entracte_add_tests(classic)
