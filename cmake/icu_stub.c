/* What ICU's static library refers to and hmmseg never uses. */
#include <unicode/utypes.h>

#pragma GCC visibility push(hidden)

/* Canonical composition is compiled into ICU's code, so none of its 30 MB of data is needed. */
const uint64_t U_ICUDATA_ENTRY_POINT[8] = {0};

#if defined(__GLIBC__) && defined(__x86_64__)
/* Debian compiles the archive for programs, so its time zone code reaches these two variables
 * of the C library in a way that a shared library cannot. Private ones let it link. */
long __timezone; /* NOLINT(bugprone-reserved-identifier) */
char* tzname[2];
#endif
