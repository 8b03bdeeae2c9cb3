#pragma once

/// Marks a member of an aggregate, so that the aggregate can be a temporary in a `co_await`
/// expression. Each member that has a destructor needs it, and must be copyable.
///
/// GCC 12 builds such a member outside the aggregate, copies its bytes in, and destroys both. With
/// this attribute it calls the copy constructor instead. The attribute affects layout, so it is
/// there for every compiler that can link with GCC's objects.
#if defined(_MSC_VER)
#define ENTRACTE_AWAIT_SAFE
#else
#define ENTRACTE_AWAIT_SAFE [[no_unique_address]]
#endif
