/* libFuzzer's way in. PRECEPT_FUZZ_TARGET names the target. */
#include <stdlib.h>

#include "base/crypto.h"
#include "targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size); /* NOLINT: libFuzzer's name */

static const FuzzTarget *start(void)
{
    Error error;
    const FuzzTarget *target = fuzz_targets;
    while (target->name && !str_is(str_from(getenv("PRECEPT_FUZZ_TARGET")), target->name))
        target++;
    if (!target->name || crypto_start(&error) != STATUS_OK)
        abort();
    return target;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const FuzzTarget *target;
    if (!target)
        target = start();
    fuzz_run(target, (Str){(const char *)data, size});
    return 0;
}
