entracte_add_tests(os)
