/* What the getters of "code" share. */
#pragma once

#include "lang/facts/tables.h"

#define CODE PA_TYPE_CODE
#define CODES PA_LIST_OF (PA_TYPE_CODE)

static inline const PaCode *
pa_call_get_code (const PaCall *call)
{
  return call->self.piece->code;
}

/* NULL without source. */
static inline const PaIndex *
pa_call_get_index (const PaCall *call)
{
  return pa_study_get_index (call->study);
}

static inline PaValue
pa_call_give_code (const PaCall *call, const PaCode *code)
{
  return pa_value_code (call->scratch, call->study, code);
}

static inline PaValue
pa_call_give_codes (const PaCall *call, const GPtrArray *codes)
{
  PaListBuilder list = { 0 };
  for (guint i = 0; i < codes->len; i++)
    pa_list_builder_add (&list, pa_call_give_code (call, codes->pdata[i]), 0);
  return pa_list_builder_finish (&list, call->scratch);
}

/* The same, but it takes CODES. */
static inline PaValue
pa_call_give_found (const PaCall *call, GPtrArray *codes)
{
  g_autoptr (GPtrArray) owned = codes;
  return pa_call_give_codes (call, owned);
}
