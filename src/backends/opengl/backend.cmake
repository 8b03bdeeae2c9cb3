# It finds OpenGL through the game's loader, so it needs only the kit.
entracte_add_backend(opengl)
