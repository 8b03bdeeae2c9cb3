entracte_add_tests(input)
