/* A heap site's stack as calls in the source. */
#pragma once

#include "study/site.h"

/* Those of its largest stack, from the allocator outwards, up to the first that is not found. */
GPtrArray *pa_site_dup_calls (PaStudy *study, const PaSite *site);
