/* A recursive-descent parser that types each node as it makes it. Each function has its production
 * above it. After the first mistake every function gives NULL.
 *
 *   f.self_share >= 10% and f not in @allocator
 *   sum(a.count for a in f.callers if a.caller.is_users)
 */
#include "base/i18n.h"
#include "base/spelling.h"
#include "lang/expr-token.h"
#include "lang/expr.h"
#include "lang/facts/facts.h"
#include "xml/check.h"

typedef struct {
  PaScope *scope;
  PaSpot spot;
  PaSpan source;
  PaToken token; /* the next one */
  guint nesting;
  gboolean failed;
} Parser;

static const PaExpr *parse_expression (Parser *parser);

static void
seek (Parser *parser, const char *position)
{
  parser->token = pa_token_read ((PaSpan){ position, parser->source.end });
}

static PaToken
advance (Parser *parser)
{
  PaToken token = parser->token;
  seek (parser, token.text.end);
  return token;
}

static inline gboolean
accept (Parser *parser, const char *text)
{
  if (parser->token.kind == PA_TOKEN_END || *parser->token.text.start != *text
      || !pa_span_is (parser->token.text, text))
    return FALSE;
  advance (parser);
  return TRUE;
}

G_GNUC_PRINTF (4, 5)
static const PaExpr *
fail (Parser *parser, PaToken at, const char *suggestion, const char *format, ...)
{
  if (parser->failed)
    return NULL;
  parser->failed = TRUE;
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  PaSpot spot = parser->spot;
  spot.offset += at.text.start - parser->source.start;
  pa_mistakes_add (parser->scope->mistakes, spot, "%s", message);
  pa_mistakes_suggest (parser->scope->mistakes, suggestion);
  return NULL;
}

static gboolean
expect (Parser *parser, const char *text)
{
  if (!accept (parser, text))
    fail (parser, parser->token, NULL, _ ("expected \"%s\" here"), text);
  return !parser->failed;
}

static const PaExpr *
fail_too_deep (Parser *parser)
{
  return fail (parser, parser->token, NULL,
               _ ("the expression is nested more than %d deep; simplify it"),
               PA_DEEPEST_EXPRESSION);
}

static const PaExpr *
make (Parser *parser, PaExpr expr)
{
  if (parser->failed)
    return NULL;
  const PaExpr *parts[] = { expr.a, expr.b, expr.c, expr.d };
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++) {
    if (parts[i]) {
      expr.depth = MAX (expr.depth, parts[i]->depth + 1);
      expr.varies |= parts[i]->varies;
    }
  }
  if (expr.depth > PA_DEEPEST_EXPRESSION)
    return fail_too_deep (parser);
  return pa_arena_dup (parser->scope->arena, &expr, sizeof expr);
}

static const PaExpr *
make_constant (Parser *parser, PaType type, PaValue value)
{
  return make (parser, (PaExpr){ .op = PA_OP_CONSTANT, .type = type, .constant = value });
}

static PaType
combine (Parser *parser, PaToken at, PaOp op, const PaExpr *a, const PaExpr *b)
{
  PaType type = PA_TYPE_NONE;
  if (a && b && !pa_expr_combine_types (op, a, b, &type))
    /* Translators: an operator, then two names of types. */
    fail (parser, at, NULL, _ ("\"%.*s\" does not work on %s and %s"),
          (int)pa_span_length (at.text), at.text.start, pa_type_get_name (a->type),
          pa_type_get_name (b->type));
  return type;
}

/* Reports a text among those that TEXTS can give which PROPERTY never has. */
static void
check_words (Parser *parser, const PaProperty *property, const PaExpr *texts)
{
  const char *suggestion = NULL;
  const PaExpr *word =
      property && texts ? pa_expr_find_misspelt (texts, property, &suggestion) : NULL;
  if (!word || parser->failed)
    return;
  parser->failed = TRUE;
  pa_mistakes_add (parser->scope->mistakes, *word->spot, _ ("\"%s\" is not a value of \"%s\""),
                   word->constant.text, property->name);
  pa_mistakes_suggest (parser->scope->mistakes, suggestion);
}

static const PaExpr *
make_binary (Parser *parser, PaToken at, PaOp op, const PaExpr *a, const PaExpr *b)
{
  if (a && b && (op == PA_OP_EQUAL || op == PA_OP_UNEQUAL || op == PA_OP_IN)) {
    check_words (parser, pa_expr_find_words (a), b);
    check_words (parser, pa_expr_find_words (b), a);
  }
  return make (parser,
               (PaExpr){ .op = op, .type = combine (parser, at, op, a, b), .a = a, .b = b });
}

static const PaExpr *
check (Parser *parser, PaToken at, const PaExpr *expr, gboolean is_right, PaType wanted)
{
  if (!expr || is_right)
    return expr;
  return fail (parser, at, NULL, _ ("expected the type %s here, not %s"), pa_type_get_name (wanted),
               pa_type_get_name (expr->type));
}

static const PaExpr *
parse_typed (Parser *parser, PaType type)
{
  PaToken at = parser->token;
  const PaExpr *expr = parse_expression (parser);
  return check (
      parser, at, expr,
      expr && (type == PA_TYPE_ANY_NUMBER ? pa_type_is_number (expr->type) : expr->type == type),
      type);
}

static const char *
keep (const Parser *parser, PaSpan text)
{
  return pa_arena_copy (parser->scope->arena, text);
}

/* loop = NAME "in" expression */
static const PaExpr *
parse_loop (Parser *parser, PaVariable **item)
{
  PaToken name = advance (parser);
  if (name.kind != PA_TOKEN_NAME)
    return fail (parser, name, NULL, "%s", _ ("expected a name here"));
  if (!expect (parser, "in"))
    return NULL;
  PaToken at = parser->token;
  const PaExpr *list = parse_expression (parser);
  if (!check (parser, at, list, list && pa_type_is_list (list->type), PA_LIST_OF (PA_TYPE_ANY)))
    return NULL;
  *item = pa_scope_declare (parser->scope, keep (parser, name.text), pa_type_get_item (list->type));
  (*item)->list = list;
  return list;
}

/* selection = expression "for" loop ["if" expression] ["by" expression]
 * The loop is read first, since it names the variable. */
static const PaExpr *
parse_selection (Parser *parser, const char *loop)
{
  PaToken first = parser->token;
  PaVariable *item = NULL;
  seek (parser, loop);
  PaExpr selection = { .op = PA_OP_SELECT, .b = parse_loop (parser, &item) };
  if (!item)
    return NULL;
  selection.c = accept (parser, "if") ? parse_typed (parser, PA_TYPE_TRUTH) : NULL;
  selection.d = accept (parser, "by") ? parse_typed (parser, PA_TYPE_ANY_NUMBER) : NULL;
  PaToken after = parser->token;

  parser->token = first;
  selection.a = parse_expression (parser);
  parser->scope->last = item->previous;
  if (!expect (parser, "for")
      || !check (parser, first, selection.a, !pa_type_is_list (selection.a->type), PA_TYPE_ANY))
    return NULL;
  parser->token = after;
  selection.type = PA_LIST_OF (selection.a->type);
  selection.variable = item;
  return make (parser, selection);
}

/* items = selection | expression {"," expression}
 * One expression stays itself, unless a list is wanted. */
static const PaExpr *
parse_items (Parser *parser, gboolean wants_list)
{
  const char *loop =
      pa_token_find_outermost ((PaSpan){ parser->token.text.start, parser->source.end }, "for");
  if (loop)
    return parse_selection (parser, loop + strlen ("for"));
  PaToken at = parser->token;
  const PaExpr *model = parse_expression (parser);
  if (!wants_list && !pa_span_is (parser->token.text, ","))
    return model;

  const PaExpr *list =
      make (parser, (PaExpr){ .op = PA_OP_LIST,
                              .type = combine (parser, at, PA_OP_LIST, model, model),
                              .b = model });
  for (at = parser->token; list && accept (parser, ","); at = parser->token) {
    const PaExpr *item = parse_expression (parser);
    list = make (parser, (PaExpr){ .op = PA_OP_LIST,
                                   .type = combine (parser, at, PA_OP_LIST, model, item),
                                   .a = list,
                                   .b = item });
    if (list && item->type == pa_type_get_item (list->type))
      model = item;
  }
  return list;
}

static const PaProperty *
find_own_property (const PaScope *scope, PaType owner, const char *name)
{
  for (const PaProperty *const *table = scope->own_facts; table && *table; table++) {
    for (const PaProperty *property = *table; property->name; property++) {
      if (property->owner == owner && g_str_equal (property->name, name))
        return property;
    }
  }
  return NULL;
}

/* property = NAME ["(" expression ")"] */
static const PaExpr *
parse_property (Parser *parser, PaToken name, const PaExpr *owner)
{
  if (!owner)
    return NULL;
  if (name.kind != PA_TOKEN_NAME)
    return fail (parser, name, NULL, "%s", _ ("expected a name here"));
  if (pa_span_is (name.text, "known"))
    return make (parser, (PaExpr){ .op = PA_OP_KNOWN, .type = PA_TYPE_TRUTH, .a = owner });

  g_autofree char *text = pa_span_dup (name.text);
  const char *suggestion = NULL;
  const PaProperty *property = find_own_property (parser->scope, owner->type, text);
  property = property ? property : pa_property_find (owner->type, text, &suggestion);
  if (!property)
    return fail (parser, name, suggestion, _ ("the type %s has no property \"%s\""),
                 pa_type_get_name (owner->type), text);
  PaExpr expr = { .op = PA_OP_PROPERTY,
                  .type = pa_property_get_type (property, owner->type),
                  .a = owner,
                  .property = property };
  if (property->argument != PA_TYPE_NONE && expect (parser, "(")) {
    expr.b = parse_typed (parser, property->argument);
    check_words (parser, property, expr.b);
    expect (parser, ")");
  }
  return make (parser, expr);
}

static const PaExpr *
parse_variable (Parser *parser, PaToken name)
{
  PaVariable *variable = pa_scope_resolve (parser->scope, name.text);
  if (variable && variable->type == PA_TYPE_NONE) {
    /* Its definition was reported. */
    parser->failed = TRUE;
    return NULL;
  }
  if (variable && !variable->use) {
    guint depth = variable->definition ? variable->definition->depth + 1 : 0;
    variable->use = make (parser, (PaExpr){ .op = PA_OP_VARIABLE,
                                            .type = variable->type,
                                            .depth = depth,
                                            .varies = variable->varies,
                                            .variable = variable });
  }
  if (variable)
    return variable->use;
  g_autofree char *text = pa_span_dup (name.text);
  PaSpelling spelling = { .word = text };
  for (variable = parser->scope->last; variable; variable = variable->previous)
    pa_spelling_offer (&spelling, variable->name);
  return fail (parser, name, spelling.best, _ ("\"%s\" is not defined before this point"), text);
}

/* name = "true" | "false" | "unknown" | NAME "(" items ")" | NAME */
static const PaExpr *
parse_name (Parser *parser, PaToken name)
{
  if (pa_span_is (name.text, "true") || pa_span_is (name.text, "false"))
    return make_constant (parser, PA_TYPE_TRUTH, pa_value_truth (*name.text.start == 't'));
  if (pa_span_is (name.text, "unknown"))
    return make_constant (parser, PA_TYPE_NONE, pa_value_unknown ());
  if (!accept (parser, "("))
    return parse_variable (parser, name);
  const PaExpr *owner = parse_items (parser, FALSE);
  return expect (parser, ")") ? parse_property (parser, name, owner) : NULL;
}

static const PaExpr *
parse_family (Parser *parser, PaToken token)
{
  const PaFamilies *families = parser->scope->families;
  g_autofree char *id = pa_span_dup ((PaSpan){ token.text.start + 1, token.text.end });
  PaExpr expr = { .op = PA_OP_FAMILY, .type = PA_TYPE_GROUP };
  if (pa_families_find (families, id, &expr.family))
    return make (parser, expr);
  return fail (parser, token, pa_families_suggest (families, id), _ ("there is no family \"%s\""),
               id);
}

static const PaExpr *
parse_quantity (Parser *parser, PaToken token)
{
  double number = 0;
  PaType type = PA_TYPE_NONE;
  if (!pa_expr_parse_quantity (token.text, &number, &type))
    return fail (parser, token, NULL, _ ("expected a number, with no unit or one of: %s"),
                 PA_UNIT_SUFFIXES);
  return make_constant (parser, type, pa_value_number (number));
}

static const PaExpr *
parse_text (Parser *parser, PaToken token)
{
  PaSpan text = { token.text.start + 1, token.text.end - 1 };
  PaSpot spot = parser->spot;
  spot.offset += text.start - parser->source.start;
  return make (parser, (PaExpr){ .op = PA_OP_CONSTANT,
                                 .type = PA_TYPE_TEXT,
                                 .constant = pa_value_object (NULL, keep (parser, text)),
                                 .spot = pa_arena_dup (parser->scope->arena, &spot, sizeof spot) });
}

/* primary = QUANTITY | TEXT | FAMILY | name | "(" expression ")" | "[" items "]" */
static const PaExpr *
parse_primary (Parser *parser)
{
  PaToken token = advance (parser);
  if (token.kind == PA_TOKEN_QUANTITY)
    return parse_quantity (parser, token);
  if (token.kind == PA_TOKEN_TEXT)
    return parse_text (parser, token);
  if (token.kind == PA_TOKEN_FAMILY)
    return parse_family (parser, token);
  if (token.kind == PA_TOKEN_NAME)
    return parse_name (parser, token);

  gboolean is_list = pa_span_is (token.text, "[");
  if (!is_list && !pa_span_is (token.text, "("))
    return fail (parser, token, NULL, "%s", _ ("expected a value here"));
  const PaExpr *inner = is_list ? parse_items (parser, TRUE) : parse_expression (parser);
  return expect (parser, is_list ? "]" : ")") ? inner : NULL;
}

/* operand = ["-"] primary {"." property} */
static const PaExpr *
parse_operand (Parser *parser)
{
  PaToken at = parser->token;
  gboolean is_negative = accept (parser, "-");
  const PaExpr *expr = parse_primary (parser);
  while (expr && accept (parser, "."))
    expr = parse_property (parser, advance (parser), expr);
  if (is_negative)
    return make_binary (parser, at, PA_OP_SUBTRACT,
                        make_constant (parser, PA_TYPE_NUMBER, pa_value_number (0)), expr);
  return expr;
}

typedef enum { OR, AND, NOT, COMPARISON, FALLBACK, SUM, PRODUCT, OPERAND } Precedence;

typedef struct {
  const char *text;
  PaOp op;
  Precedence precedence;
} Operator;

static const Operator *
find_operator (PaToken token)
{
  static const Operator operators[] = {
    { "or", PA_OP_OR, OR },
    { "and", PA_OP_AND, AND },
    { "==", PA_OP_EQUAL, COMPARISON },
    { "!=", PA_OP_UNEQUAL, COMPARISON },
    { "lt", PA_OP_LESS, COMPARISON },
    { "<", PA_OP_LESS, COMPARISON },
    { "le", PA_OP_LESS_EQUAL, COMPARISON },
    { "<=", PA_OP_LESS_EQUAL, COMPARISON },
    { ">", PA_OP_GREATER, COMPARISON },
    { ">=", PA_OP_GREATER_EQUAL, COMPARISON },
    { "in", PA_OP_IN, COMPARISON },
    { "not", PA_OP_NOT, COMPARISON },
    { "??", PA_OP_FALLBACK, FALLBACK },
    { "+", PA_OP_ADD, SUM },
    { "-", PA_OP_SUBTRACT, SUM },
    { "*", PA_OP_MULTIPLY, PRODUCT },
    { "/", PA_OP_DIVIDE, PRODUCT },
  };
  if (token.kind == PA_TOKEN_END || *token.text.start == ')')
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (operators); i++) {
    if (*token.text.start == *operators[i].text && pa_span_is (token.text, operators[i].text))
      return &operators[i];
  }
  return NULL;
}

static const PaExpr *
negate (Parser *parser, PaToken at, const PaExpr *expr)
{
  check (parser, at, expr, expr && expr->type == PA_TYPE_TRUTH, PA_TYPE_TRUTH);
  return make (parser, (PaExpr){ .op = PA_OP_NOT, .type = PA_TYPE_TRUTH, .a = expr });
}

/* operation = ("not" operation | operand) {OPERATOR operation}, by precedence climbing */
static const PaExpr *
parse_operation (Parser *parser, Precedence least)
{
  PaToken at = parser->token;
  const PaExpr *left = least <= NOT && accept (parser, "not")
                           ? negate (parser, at, parse_operation (parser, COMPARISON))
                           : parse_operand (parser);
  for (const Operator *found;
       left && (found = find_operator (parser->token)) && found->precedence >= least;) {
    at = advance (parser);
    gboolean is_not_in = found->op == PA_OP_NOT && expect (parser, "in");
    const PaExpr *right = parse_operation (parser, found->precedence + 1);
    left = make_binary (parser, at, is_not_in ? PA_OP_IN : found->op, left, right);
    if (is_not_in)
      left = negate (parser, at, left);
  }
  return left;
}

/* choice = "if" expression "then" expression "else" expression */
static const PaExpr *
parse_choice (Parser *parser)
{
  PaExpr choice = { .op = PA_OP_IF, .a = parse_typed (parser, PA_TYPE_TRUTH) };
  choice.b = expect (parser, "then") ? parse_expression (parser) : NULL;
  PaToken at = parser->token;
  choice.c = expect (parser, "else") ? parse_expression (parser) : NULL;
  choice.type = combine (parser, at, PA_OP_IF, choice.b, choice.c);
  return make (parser, choice);
}

/* expression = choice | operation */
static const PaExpr *
parse_expression (Parser *parser)
{
  if (parser->failed)
    return NULL;
  if (parser->nesting >= PA_DEEPEST_EXPRESSION)
    return fail_too_deep (parser);
  parser->nesting++;
  const PaExpr *expr = accept (parser, "if") ? parse_choice (parser) : parse_operation (parser, OR);
  parser->nesting--;
  return parser->failed ? NULL : expr;
}

static const PaExpr *
finish (Parser *parser, const PaExpr *expr)
{
  if (expr && parser->token.kind != PA_TOKEN_END)
    return fail (parser, parser->token, pa_span_is (parser->token.text, "=") ? "==" : NULL, "%s",
                 _ ("expected an operator or the end here"));
  return expr;
}

const PaExpr *
pa_expr_parse (PaScope *scope, PaSpot spot, PaSpan source)
{
  Parser parser = {
    .scope = scope, .spot = spot, .source = source, .token = pa_token_read (source)
  };
  return finish (&parser, parse_expression (&parser));
}

const PaExpr *
pa_expr_parse_condition (PaScope *scope, PaSpot spot, PaSpan source)
{
  const PaExpr *condition = pa_expr_parse (scope, spot, source);
  if (condition && condition->type != PA_TYPE_TRUTH)
    pa_scope_report_type (scope, spot, PA_TYPE_TRUTH, condition->type);
  return condition;
}

const PaExpr *
pa_expr_parse_loop (PaScope *scope, PaSpot spot, PaSpan source, PaVariable **item)
{
  Parser parser = {
    .scope = scope, .spot = spot, .source = source, .token = pa_token_read (source)
  };
  return finish (&parser, parse_loop (&parser, item));
}

void
pa_variable_define (PaVariable *variable, const PaElement *element, PaScope *scope)
{
  PaSpot spot = pa_spot_value (element, NULL);
  PaVariable *last = scope->last;
  scope->last = variable->previous;
  const PaExpr *definition = pa_expr_parse (scope, spot, pa_span (element->text));
  scope->last = last;
  int unit =
      pa_element_choose (element, "as", "number share cost seconds bytes", -1, scope->mistakes);
  if (!definition)
    return;
  if ((unit >= 0 && !pa_type_is_number (definition->type)) || definition->type == PA_TYPE_NONE)
    pa_scope_report_type (scope, spot, unit >= 0 ? PA_TYPE_ANY_NUMBER : PA_TYPE_ANY,
                          definition->type);
  variable->type = unit >= 0 ? (PaType)(PA_TYPE_NUMBER + unit) : definition->type;
  variable->definition = definition;
  variable->source = NULL;
  variable->varies = definition->varies;
}

PaVariable *
pa_scope_resolve (PaScope *scope, PaSpan name)
{
  PaVariable *variable = pa_scope_find (scope, name);
  if (variable && variable->source)
    pa_variable_define (variable, variable->source, scope);
  return variable;
}

void
pa_scope_add_let (PaScope *scope, const PaElement *let)
{
  pa_element_check_attributes (let, "name as", scope->mistakes);
  const char *name = pa_element_require (let, "name", scope->mistakes);
  pa_variable_define (pa_scope_declare (scope, name ? name : "", PA_TYPE_NONE), let, scope);
}
