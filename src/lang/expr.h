/* Expressions of the condition language: typed when they are loaded, evaluated for each subject. */
#pragma once

#include "lang/property.h"
#include "xml/mistake.h"

enum { PA_DEEPEST_EXPRESSION = 100 };

typedef enum {
  PA_OP_CONSTANT,
  PA_OP_VARIABLE,
  PA_OP_FAMILY,
  PA_OP_PROPERTY, /* of a, with the argument b */
  PA_OP_KNOWN,
  PA_OP_NOT,
  PA_OP_AND,
  PA_OP_OR,
  PA_OP_EQUAL,
  PA_OP_UNEQUAL,
  PA_OP_LESS,
  PA_OP_LESS_EQUAL,
  PA_OP_GREATER,
  PA_OP_GREATER_EQUAL,
  PA_OP_IN,
  PA_OP_FALLBACK,
  PA_OP_ADD,
  PA_OP_SUBTRACT,
  PA_OP_MULTIPLY,
  PA_OP_DIVIDE,
  PA_OP_IF,     /* a, then b, else c */
  PA_OP_LIST,   /* the items of the list a, if any, and then b */
  PA_OP_SELECT, /* a for variable in b if c by d */
} PaOp;

typedef struct PaExpr PaExpr;

typedef struct PaVariable {
  const char *name;
  PaType type;
  guint slot;
  const PaXmlFile *file;    /* that defines it; NULL for the engine's own */
  const PaElement *source;  /* a <let> that is compiled when it is first named; or NULL */
  const PaExpr *definition; /* NULL where the engine or a loop sets it */
  const PaExpr *list;       /* that a loop takes it from, or NULL */
  const PaExpr *use;        /* the one node for all that name it; NULL before the first */
  gboolean varies;          /* with the item of the rule's for-each */
  struct PaVariable *previous;
} PaVariable;

struct PaExpr {
  PaOp op;
  PaType type;
  guint depth; /* through the definitions of its variables too */
  gboolean varies;
  const PaExpr *a, *b, *c, *d;
  const PaSpot *spot; /* of a text constant */
  union {
    PaValue constant;
    const PaVariable *variable;
    const PaProperty *property;
    guint family;
  };
};

/* The names that one rule's expressions can use. */
typedef struct {
  PaArena *arena; /* holds the expressions and variables */
  const PaFamilies *families;
  PaMistakes *mistakes;
  PaVariable *last; /* of the names that can be used, a list through previous */
  guint n_slots;
  const PaProperty *const *own_facts; /* further tables, ending in NULL; or NULL */
} PaScope;

/* NAME must outlive the scope's expressions. It hides an earlier variable of that name. */
PaVariable *pa_scope_declare (PaScope *scope, const char *name, PaType type);
PaVariable *pa_scope_find (const PaScope *scope, PaSpan name);
void pa_scope_report_type (const PaScope *scope, PaSpot spot, PaType wanted, PaType found);
/* Compiles the <let> ELEMENT into VARIABLE, which can name only those declared before it. Its
 * type stays none after a mistake. */
void pa_variable_define (PaVariable *variable, const PaElement *element, PaScope *scope);
/* The variable of this name, with its source compiled; or NULL. */
PaVariable *pa_scope_resolve (PaScope *scope, PaSpan name);
/* Declares and defines it. */
void pa_scope_add_let (PaScope *scope, const PaElement *let);

/* SOURCE stands at SPOT. Gives NULL after reporting the first mistake in it. */
const PaExpr *pa_expr_parse (PaScope *scope, PaSpot spot, PaSpan source);
/* The same, where it must be true or false. */
const PaExpr *pa_expr_parse_condition (PaScope *scope, PaSpot spot, PaSpan source);
/* Reads "NAME in LIST", declares NAME as ITEM, and gives the list. */
const PaExpr *pa_expr_parse_loop (PaScope *scope, PaSpot spot, PaSpan source, PaVariable **item);

/* The type of A OP B; FALSE where they do not go together. */
gboolean pa_expr_combine_types (PaOp op, const PaExpr *a, const PaExpr *b, PaType *type);

/* The property with a list of words whose value EXPR is, or NULL. */
const PaProperty *pa_expr_find_words (const PaExpr *expr);
/* A constant that TEXTS can give and that is not among the words of PROPERTY, or NULL. */
const PaExpr *pa_expr_find_misspelt (const PaExpr *texts, const PaProperty *property,
                                     const char **suggestion);

typedef struct {
  PaValue value;
  guint item; /* for which a definition was evaluated; 0 for never */
} PaSlot;

/* The values of one rule's variables, on one profile. */
typedef struct {
  PaStudy *study;
  PaArena *scratch;
  PaSlot *slots;
  guint item;       /* counts the items of the for-each, from 1 */
  gpointer context; /* for the getters of own_facts */
} PaFrame;

PaValue pa_expr_evaluate (const PaExpr *expr, PaFrame *frame);
PaValue pa_variable_evaluate (const PaVariable *variable, PaFrame *frame);
/* Whether CONDITION is absent or true. Unknown is not true. */
gboolean pa_expr_holds (const PaExpr *condition, PaFrame *frame);
