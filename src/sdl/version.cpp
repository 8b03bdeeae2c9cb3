namespace entracte::detail {

const char* library_version() { return ENTRACTE_VERSION; }

}  // namespace entracte::detail
