// The one function of this library that Rust's programs call, pydantic among them. Wine 8 lacks it.
#include <windows.h>

BOOLEAN NTAPI SystemFunction036(void* bytes, ULONG count);  // RtlGenRandom

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE* bytes, SIZE_T count) {
  return SystemFunction036(bytes, count);
}
