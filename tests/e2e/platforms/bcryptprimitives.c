/* Rust's standard library imports this function, and Wine 8 lacks its DLL. For tests only. */
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T length) {
  return RtlGenRandom(bytes, (ULONG)length);
}
