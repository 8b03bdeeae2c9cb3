entracte_add_tests(docs)
