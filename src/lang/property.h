/* The facts that conditions can read. Each file in facts/ has a table of them; "x.name" and
 * "name(x)" both look there. A property of an unknown value is unknown, so a getter never sees one.
 */
#pragma once

#include "lang/value.h"

typedef struct PaProperty PaProperty;

typedef struct {
  const PaProperty *property;
  PaValue self;
  PaValue argument;
  PaStudy *study;           /* of self, else of the profile that the rule runs on */
  const PaProfile *profile; /* the study's */
  PaArena *scratch;         /* for results; lives while the rule runs */
  gpointer context;         /* the frame's */
} PaCall;

/* What a property of lists reads, so that a selection need keep no more. */
typedef enum {
  PA_USES_ALL,
  PA_USES_HEAD, /* as many first items as its argument says, or else one */
  PA_USES_SUM,
} PaListUse;

struct PaProperty {
  PaType owner;
  const char *name;
  PaType type;
  const char *description; /* for the generated reference */
  PaValue (*get) (const PaCall *call);
  gsize detail; /* for a getter that serves several properties: an offset, a flag */
  PaType argument;
  /* Every text that the property can be, or else that its argument can be, ending in NULL. A rule
   * that writes another has a mistake. */
  const char *const *(*get_words) (void);
  gboolean has_further_words; /* then only a near miss is a mistake */
  PaListUse list_use;
};

/* Defines FUNCTION, for get_words. */
#define PA_DEFINE_WORDS(function, ...)                        \
  static const char *const *function (void)                   \
  {                                                           \
    static const char *const words[] = { __VA_ARGS__, NULL }; \
    return words;                                             \
  }

/* In place of a getter: a double, a PaPlace or a pointer in the owner's struct, by the property's
 * type; a GPtrArray for a list. */
#define PA_FIELD(Struct, member) \
  .get = pa_property_get_field, .detail = G_STRUCT_OFFSET (Struct, member)
PaValue pa_property_get_field (const PaCall *call);
/* Getters for whether a function has a role, or a profile a trait, that is in the detail. */
PaValue pa_property_get_role (const PaCall *call);
PaValue pa_property_get_trait (const PaCall *call);

/* Takes TEXT, which may be NULL. */
PaValue pa_call_give_text (const PaCall *call, char *text);
/* Takes TEXTS; NULL gives an empty list. */
PaValue pa_call_give_texts (const PaCall *call, GStrv texts);
/* Takes OBJECTS, which are of the call's study. */
PaValue pa_call_give_list (const PaCall *call, GPtrArray *objects);

/* Its type when read from a value of type OWNER. */
PaType pa_property_get_type (const PaProperty *property, PaType owner);
