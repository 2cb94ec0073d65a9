/* What is read from a function's code: shapes, types, callees, loops and changes. */
#include "base/quantity.h"
#include "source/amount.h"
#include "source/change.h"
#include "source/declarator.h"
#include "source/dependence.h"
#include "source/lookup.h"
#include "source/loop.h"
#include "source/shape.h"
#include "study/bodies.h"
#include "support-source.h"

/* The code defines f (). The piece is the last in it that has the shape. */
typedef struct {
  const char *code;
  const char *shape;
  const char *expected;
} Row;

typedef char *(*Describe) (const PaIndex *index, const PaCode *piece, const PaParts *parts);

static char *
dup_text (const PaCode *code)
{
  return code ? pa_code_dup_text (code) : g_strdup ("none");
}

static void
check (const Row *row, Describe describe)
{
  for (; row->code && !test_lacks_parser (); row++) {
    g_autofree char *files = g_strconcat ("@a.cc\n", row->code, NULL);
    g_autoptr (TestAdvice) advice =
        test_source_new ("main;f 900\nmain;rest 100\nmain;exit 1\n", files);
    PaStudy *study = test_source_get_study (advice);
    const PaCode *body = pa_study_get_body (study, pa_study_get_profile (study)->ranking->pdata[0]);
    g_autofree char *found = g_strdup ("no match");
    PaParts parts;
    for (const PaCode *code = body; code; code = pa_code_step (code, body)) {
      if (code->is_named && pa_shape_matches (row->shape, code, &parts)) {
        g_free (found);
        found = describe (pa_study_get_index (study), code, &parts);
      }
    }
    g_test_message ("%s", row->code);
    g_assert_cmpstr (found, ==, row->expected);
  }
}

static char *
describe_part (const PaIndex *index G_GNUC_UNUSED, const PaCode *piece G_GNUC_UNUSED,
               const PaParts *parts)
{
  return dup_text (pa_parts_find (parts, pa_span ("x")));
}

static void
test_shapes (void)
{
  static const Row rows[] = {
    { "void f() { p = p->next; }", "$p = $p.$x", "next" },
    { "void f() { p = q->next; }", "$p = $p.$x", "no match" },
    { "void f() { std::strlen(a /* ! */ + 1); }", "$(wcslen|strlen)($x)", "a + 1" },
    { "void f() { find_if(a); }", "find($x)", "no match" },
    { "void f() { g(a, b, h(c)); }", "g(..., $x)", "h(c)" },
    { "void f() { n += 2; }", "$x + $_", "no match" },
    { "void f() { v.pop_front(); }", "$x.erase($_)\n  or\n  $x.pop_front()\n", "v" },
    { "void f() { puts(\"g(a)\"); }", "g($x)", "no match" },
    { "void h() { g(deep); }\nvoid f() { h(); }", "g($x)", "deep" },
    { "void f() {\n#if 0\ng(dead);\n#endif\n}", "g($x)", "no match" },
    { 0 },
  };
  check (rows, describe_part);
}

static char *
describe_type (const PaIndex *index, const PaCode *piece G_GNUC_UNUSED, const PaParts *parts)
{
  return dup_text (pa_lookup_type (index, pa_parts_find (parts, pa_span ("x"))));
}

static void
test_types (void)
{
  static const Row rows[] = {
    { "using Ids = std::set<int>;\nvoid f(const Ids &a) { use(a); }", "use($x)", "std::set<int>" },
    { "void f() { list<int> a(9, 1); a.begin(); }", "$x.begin()", "list<int>" },
    { "void f(int a) { { char a; } use(a); }", "use($x)", "int" },
    { "void f(int a) { for (long a;;) use(a); }", "use($x)", "long" },
    { "char a;\nvoid f() { use(a); int a; }", "use($x)", "char" },
    { "void f() { for (Node **p = &head; *p;) use(p); }", "use($x)", "Node" },
    { "void f(vector<Row> v) { for (auto &r : v) use(r); }", "use($x)", "Row" },
    { "void f(vector<Row> v[]) { use(v[0]); }", "use($x)", "vector<Row>" },
    { "void f(list<Row> v) { auto it = v.begin(); use(*it); }", "use($x)", "Row" },
    { "void f(map<int, Row> v) { auto it = v.begin(); use(*it); }", "use($x)", "none" },
    { "struct A { int n; }; struct B { char n; };\nvoid f(list<B>::iterator it) { use(it->n); }",
      "use($x)", "char" },
    { "struct A { int n; }; struct B { char n; };\nvoid f(unique_ptr<A> p) { use(p->n); }",
      "use($x)", "int" },
    { "struct A { int n; }; struct B : public A {};\nvoid f(B b) { use(b.n); }", "use($x)", "int" },
    { "struct A { int n; }; struct B { char n; };\nvoid f() { use(g().n); }", "use($x)", "none" },
    { "void f() { auto a = a; use(a); }", "use($x)", "none" },
    { 0 },
  };
  check (rows, describe_type);
}

static char *
describe_callee (const PaIndex *index, const PaCode *piece, const PaParts *parts G_GNUC_UNUSED)
{
  const PaCode *callee = pa_lookup_callee (index, piece);
  g_autofree char *name = callee ? pa_code_dup_qualified_name (callee) : NULL;
  return callee ? g_strdup_printf ("%s:%u", name, callee->line) : g_strdup ("none");
}

static void
test_callees (void)
{
  static const Row rows[] = {
    { "void g(int) {}\nvoid g(int, int) {}\nvoid f() { g(1, 2); }", "g(1, 2)", "g:2" },
    { "void g(int) {}\nvoid g(char) {}\nvoid f() { g(1); }", "g(...)", "none" },
    { "void g() {}\nvoid f(void (*g)()) { g(); }", "g()", "none" },
    { "struct A { void g() {} };\nvoid f(string s) { s.g(); }", "$_.g()", "none" },
    { "namespace n::m { struct A { void g(); };\nvoid A::g() {} }\nvoid f() { n::m::A a(\"x\"); "
      "a.g(); }",
      "$_.g()", "n::m::A::g:2" },
    { "struct A { void g() {} }; struct B : A {};\nvoid f(B *b) { b->g(); }", "$_.g()", "A::g:1" },
    { "struct G { int operator ()(int, int) {} };\nvoid f(G &g) { g(1, 2); }", "g(...)",
      "G::operator():1" },
    { 0 },
  };
  check (rows, describe_callee);
}

static char *
describe_loop (const PaIndex *index G_GNUC_UNUSED, const PaCode *piece,
               const PaParts *parts G_GNUC_UNUSED)
{
  const PaCode *loop = pa_code_get_loop (piece);
  g_autofree char *counter = dup_text (pa_loop_get_counter (loop));
  g_autofree char *range = dup_text (pa_loop_get_range (loop));
  return loop ? g_strdup_printf ("%s to %s", counter, range) : g_strdup ("no loop");
}

static void
test_loops (void)
{
  static const Row rows[] = {
    { "void f() { for (k = 0, i = 0; i < n; k++, i++) g(); }", "g()", "i to n" },
    { "void f() { for (it = v.begin(); it != v.end(); ++it) g(); }", "g()", "it to v" },
    { "void f() { for (auto r : rows) g(); }", "g()", "r to rows" },
    { "void f() { while (p) { g(); p = p->next; } }", "g()", "p to none" },
    { "void f() { for (i = g(); i < n; i++); }", "g()", "no loop" },
    { "void f() { do { g(); } while (0); }", "g()", "no loop" },
    { "void f() { list_for_each(p, head) { g(); } }", "g()", "none to none" },
    { "void h() { g(); }\nvoid f() { while (i++ < n) h(); }", "g()", "i to n" },
    { "void f() {\n#ifdef A\nfor (;i < n; i++) {\n#else\nfor (;;) {\n#endif\ng(); } }", "g()",
      "i to n" },
    { 0 },
  };
  check (rows, describe_loop);
}

static char *
describe_change (const PaIndex *index, const PaCode *piece, const PaParts *parts G_GNUC_UNUSED)
{
  static const char *const words[] = { "none", "passed", "contents", "value" };
  guint count = 0;
  for (PaCodeChange least = PA_CHANGE_PASSED; least <= PA_CHANGE_VALUE; least++)
    count += (guint)pa_code_changes_in (index, piece, pa_code_get_loop (piece), least);
  return g_strdup (words[count]);
}

static void
test_changes (void)
{
  static const Row rows[] = {
    { "void f(char *s) { for (s = t; g(s);) i++; }", "g(s)", "none" },
    { "void f(char *s) { while (g(s)) s++; }", "g(s)", "value" },
    { "void f(char *s) { while (g(s)) s[i] = 0; }", "g(s)", "contents" },
    { "void f(char *s) { while (g(s)) h(s); }", "g(s)", "passed" },
    { "void f(const char *s) { while (g(s)) h(s); }", "g(s)", "none" },
    { "void f(int s) { while (g(s)) h(s); }", "g(s)", "none" },
    { "void f(int s) { while (g(s)) h(&s); }", "g(s)", "passed" },
    { "void f(const char *s) { while (g(s)) h(&s); }", "g(s)", "passed" },
    { "void f(const char *const s) { while (g(s)) h(&s); }", "g(s)", "none" },
    { "void f(const char **s) { while (g(s)) h(s); }", "g(s)", "passed" },
    { "void h(const char *&p) { p++; }\nvoid f(const char *s) { while (g(s)) h(s); }", "g(s)",
      "passed" },
    { "void h(int &n) { n++; }\nvoid f(int s) { while (g(s)) h(s); }", "g(s)", "passed" },
    { "void h(const int &n) {}\nvoid f(int s) { while (g(s)) h(s); }", "g(s)", "none" },
    { "void f(A *s) { while (g(s->a)) s->b = 0; }", "g($_)", "none" },
    { "void h() { int s; s++; }\nvoid f(int s) { while (g(s)) h(); }", "g(s)", "none" },
    { "int s; void h() { s++; }\nvoid f() { while (g(s)) h(); }", "g(s)", "value" },
    { 0 },
  };
  check (rows, describe_change);
}

static char *
describe_dependence (const PaIndex *index, const PaCode *piece, const PaParts *parts G_GNUC_UNUSED)
{
  g_autoptr (GPtrArray) inputs = pa_code_dup_inputs (index, piece);
  g_autoptr (GPtrArray) changes = pa_code_dup_changes (index, piece, pa_code_get_loop (piece));
  return g_strdup (inputs->len == 0 ? "constant" : changes->len == 0 ? "steady" : "changes");
}

static void
test_pointers_to_const (void)
{
  static const Row rows[] = {
    { "const char *s = \"a\"; void f() { while (n) g(s); }", "g(s)", "constant" },
    { "const char *s = \"a\"; void h(int s) { s++; }\nvoid f() { while (n) g(s); }", "g(s)",
      "constant" },
    { "const char *s = \"a\"; void f() { while (g(s)) s = t; }", "g(s)", "changes" },
    { "const char *s = \"a\"; void h() { s = t; }\nvoid f() { while (*s) n++; }", "*s", "steady" },
    { "const char *s[] = { \"a\" }; void f() { while (g(s)) s[0] = t; }", "g(s)", "changes" },
    { "void f() { const char *s = \"a\"; while (n) g(s); }", "g(s)", "constant" },
    { "void f() { const char *s = \"a\"; while (g(s)) s++; }", "g(s)", "changes" },
    { "void h(const char **p) { *p += 1; }\nvoid f(const char *s) { while (*s) h(&s); }", "*s",
      "changes" },
    { "void h(const char *&p) { p++; }\nvoid f(const char *s) { while (*s) h(s); }", "*s",
      "changes" },
    { "void h(const char *p) { p++; }\nvoid f(const char *s) { while (*s) h(s); }", "*s",
      "steady" },
    { "constinit int s = 1; void f() { while (g(s)) s++; }", "g(s)", "changes" },
    { 0 },
  };
  check (rows, describe_dependence);
}

static char *
describe_number (const PaIndex *index, const PaCode *piece G_GNUC_UNUSED, const PaParts *parts)
{
  double number = pa_code_evaluate (index, pa_parts_find (parts, pa_span ("x")));
  return pa_is_known (number) ? g_strdup_printf ("%.0f", number) : g_strdup ("unknown");
}

static void
test_macros_as_numbers (void)
{
  static const Row rows[] = {
    { "#define N (1u << 4) /* rows */\nvoid f() { g(N); }", "g($x)", "16" },
    { "#define N (2 * 8L)\nvoid f() { g(N); }", "g($x)", "16" },
    { "#define N (2 * L)\nvoid f() { g(N); }", "g($x)", "unknown" },
    { "#define N (1 << L)\nvoid f() { g(N); }", "g($x)", "unknown" },
    { 0 },
  };
  check (rows, describe_number);
}

static void
test_deep_nesting (void)
{
  g_autofree char *open = g_strnfill (20000, '(');
  g_autofree char *close = g_strnfill (20000, ')');
  g_autofree char *code = g_strdup_printf ("void f() { a = %s1%s; g(after); }", open, close);
  check ((Row[]){ { code, "g($x)", "after" }, { 0 } }, describe_part);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/code/shapes", test_shapes);
  g_test_add_func ("/code/types", test_types);
  g_test_add_func ("/code/callees", test_callees);
  g_test_add_func ("/code/loops", test_loops);
  g_test_add_func ("/code/changes", test_changes);
  g_test_add_func ("/code/pointers-to-const", test_pointers_to_const);
  g_test_add_func ("/code/macros-as-numbers", test_macros_as_numbers);
  g_test_add_func ("/code/deep-nesting", test_deep_nesting);
  return g_test_run ();
}
