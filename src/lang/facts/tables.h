/* The table of each file here. It ends with an empty row. */
#pragma once

#include "lang/property.h"

extern const PaProperty pa_access_facts[];
extern const PaProperty pa_basic_facts[];
extern const PaProperty pa_call_facts[];
extern const PaProperty pa_cause_facts[];
extern const PaProperty pa_code_facts[];
extern const PaProperty pa_counter_facts[];
extern const PaProperty pa_body_facts[];
extern const PaProperty pa_contrast_facts[];
extern const PaProperty pa_declaration_facts[];
extern const PaProperty pa_dependence_facts[];
extern const PaProperty pa_edit_facts[];
extern const PaProperty pa_flow_facts[];
extern const PaProperty pa_format_facts[];
extern const PaProperty pa_function_facts[];
extern const PaProperty pa_group_facts[];
extern const PaProperty pa_heap_facts[];
extern const PaProperty pa_instruction_facts[];
extern const PaProperty pa_joined_facts[];
extern const PaProperty pa_loop_facts[];
extern const PaProperty pa_ownership_facts[];
extern const PaProperty pa_profile_facts[];
extern const PaProperty pa_runs_facts[];
extern const PaProperty pa_search_facts[];
extern const PaProperty pa_thread_facts[];
extern const PaProperty pa_trust_facts[];
