// An unaligned vector load, private to each kernel's file.
#pragma once

template <class Vector>
[[gnu::always_inline]] static inline Vector load(const void* from) {
  Vector vector;
  __builtin_memcpy(&vector, from, sizeof vector);
  return vector;
}
