entracte_add_tests(time)
