entracte_embed(${target} regular_font ${ENTRACTE_FONT})
entracte_embed(${target} bold_font ${ENTRACTE_BOLD_FILE})
