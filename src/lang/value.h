/* The types and values of the condition language. */
#pragma once

#include "source/shape.h"
#include "study/group.h"

typedef enum {
  PA_TYPE_NONE, /* of a faulty expression, of the word unknown, and of a missing argument */
  PA_TYPE_NUMBER,
  PA_TYPE_SHARE,
  PA_TYPE_COST, /* in the unit of the profile */
  PA_TYPE_SECONDS,
  PA_TYPE_BYTES,
  PA_TYPE_TRUTH,
  PA_TYPE_LINE,
  /* From here on a value is a pointer. */
  PA_TYPE_TEXT,
  PA_TYPE_PROFILE,
  PA_TYPE_FUNCTION,
  PA_TYPE_ARC,
  PA_TYPE_GROUP,
  PA_TYPE_BLAME,
  PA_TYPE_CYCLE,
  PA_TYPE_THREAD,
  PA_TYPE_SOURCE_COST,
  PA_TYPE_INSTRUCTION,
  PA_TYPE_METRIC,
  PA_TYPE_COUNTER,
  PA_TYPE_SNAPSHOT,
  PA_TYPE_SITE,
  PA_TYPE_TREND,
  PA_TYPE_POINT,
  PA_TYPE_PAIR,
  PA_TYPE_CHANGE,
  PA_TYPE_EDIT,
  PA_TYPE_SERIES,
  PA_TYPE_GROWTH,
  PA_TYPE_FINDING,
  PA_TYPE_CODE,

  /* Only in tables of properties: as an owner these match several types, and as a result they
   * stand for the type that was matched. */
  PA_TYPE_ANY,
  PA_TYPE_ANY_NUMBER,

  PA_TYPE_OWN, /* this and those after it belong to the own_facts of a scope; only this can be shown
                */

  PA_TYPE_LIST = 1 << 8, /* added to the type of the items */
} PaType;

#define PA_LIST_OF(type) ((PaType)((type) | PA_TYPE_LIST))

static inline PaType
pa_type_get_item (PaType type)
{
  return (PaType)(type & ~PA_TYPE_LIST);
}

static inline gboolean
pa_type_is_list (PaType type)
{
  return (type & PA_TYPE_LIST) != 0;
}

static inline gboolean
pa_type_is_number (PaType type)
{
  return type >= PA_TYPE_NUMBER && type <= PA_TYPE_BYTES;
}

/* As rule files and their mistakes name it. The string is interned. */
const char *pa_type_get_name (PaType type);

typedef struct PaList PaList;

/* Unknown when its number is unknown and it has no pointer. */
typedef struct {
  double number; /* also a truth, as 0 or 1, and a line, as its place */
  union {
    gconstpointer object;
    const char *text;
    const PaList *list;
    const PaProfile *profile;
    const PaFunction *function;
    const PaArc *arc;
    PaGroup *group;
    const PaBlame *blame;
    const struct PaPiece *piece;
  };
  PaStudy *study; /* of the profile that a line or an object is in */
} PaValue;

/* What a rule sees as "code". */
typedef struct PaPiece {
  const PaCode *code;
  const PaParts *parts; /* of the shape by which it was found, or NULL */
} PaPiece;

/* Either values, or a borrowed array of objects. */
struct PaList {
  guint length;
  const PaValue *values;
  const gpointer *objects;
};

static inline PaValue
pa_value_number (double number)
{
  return (PaValue){ .number = isfinite (number) ? number : PA_UNKNOWN };
}

static inline PaValue
pa_value_unknown (void)
{
  return pa_value_number (PA_UNKNOWN);
}

static inline PaValue
pa_value_truth (gboolean truth)
{
  return pa_value_number (truth ? 1 : 0);
}

/* NULL is unknown. Texts are objects too. */
static inline PaValue
pa_value_object (PaStudy *study, gconstpointer object)
{
  return (PaValue){ .number = PA_UNKNOWN, .object = object, .study = study };
}

static inline PaValue
pa_value_line (PaStudy *study, PaPlace place)
{
  return (PaValue){ .number = place == PA_NOWHERE ? PA_UNKNOWN : (double)place, .study = study };
}

static inline gboolean
pa_value_is_known (PaValue value)
{
  return value.object || pa_is_known (value.number);
}

static inline gboolean
pa_value_is_true (PaValue value)
{
  return value.number > 0;
}

/* An unknown list has no items. */
static inline guint
pa_value_get_length (PaValue list)
{
  return list.list ? list.list->length : 0;
}

static inline PaValue
pa_value_get_item (PaValue list, guint index)
{
  if (index >= pa_value_get_length (list))
    return pa_value_unknown ();
  return list.list->values ? list.list->values[index]
                           : pa_value_object (list.study, list.list->objects[index]);
}

/* The same, in a loop over all items. Those of a large profile are in no cache, so one that comes
 * later is fetched meanwhile. */
static inline PaValue
pa_value_visit_item (PaValue list, guint index)
{
  enum { LEAD = 8, CACHE_LINE = 64 };
  if (index + LEAD < pa_value_get_length (list) && list.list->objects) {
    const char *later = list.list->objects[index + LEAD];
    __builtin_prefetch (later);
    __builtin_prefetch (later + CACHE_LINE);
  }
  return pa_value_get_item (list, index);
}

/* A list that borrows OBJECTS, which may be NULL for none. */
PaValue pa_value_borrow_list (PaArena *scratch, PaStudy *study, const GPtrArray *objects);

/* NULL is unknown. */
PaValue pa_value_code (PaArena *scratch, PaStudy *study, const PaCode *code);

/* Collects a list: start it zeroed, add, and finish. */
typedef struct {
  GArray *entries;
  guint n_wanted;   /* if not 0, items that cannot be among so many first ones may be dropped */
  gboolean adds_up; /* the items are numbers, and one that is their sum may stand for them */
  gboolean is_full;
  double least_key; /* of those, once it is full */
} PaListBuilder;

/* The list is ordered by KEY, largest first and unknown last; ties stay as they were added. */
void pa_list_builder_add (PaListBuilder *builder, PaValue item, double key);
PaValue pa_list_builder_finish (PaListBuilder *builder, PaArena *scratch);
