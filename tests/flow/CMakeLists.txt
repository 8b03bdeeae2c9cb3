entracte_add_tests(flow)
