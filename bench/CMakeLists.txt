entracte_add_folders(*)
