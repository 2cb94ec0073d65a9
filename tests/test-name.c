/* Names in every language's spelling, and the forms read from them. */
#include "base/text.h"
#include "model/name.h"
#include "support.h"

/* The name, its base, and its short form where that differs from the base. */
static const char *const FORMS[][3] = {
  { "main", "main" },
  { "free@@GLIBC_2.2.5", "free" },
  { "malloc@plt", "malloc", "malloc@plt" },
  { "solve.isra.0", "solve" },
  { "solve.part.0.constprop.3", "solve", "solve.part.0" },
  { "solve.cold", "solve", "solve.cold" },
  { "solve (.constprop.9)", "solve" },
  { "helper.1234", "helper" },
  { "fib'2", "fib" },
  { "vfs_read_[k]", "vfs_read" },
  { "main._omp_fn.0", "main._omp_fn.0" },
  { "blur(Image&) [clone ._omp_fn.1]", "blur._omp_fn.1" },
  { "_platform_memmove$VARIANT$Haswell", "_platform_memmove" },
  { "DYLD-STUB$$malloc", "malloc" },
  { "solve (solver.c:12 @ 4011d6)", "solve" },
  { "operators_in(char const*)", "operators_in" },

  { "void std::vector<int>::push_back(int const&) [clone .part.0]", "std::vector::push_back",
    "std::vector<…>::push_back.part.0" },
  { "std::__cxx11::list<int>::size() const", "std::list::size", "std::list<…>::size" },
  { "std::__1::vector<int>::operator[][abi:ne180100](unsigned long)", "std::vector::operator[]",
    "std::vector<…>::operator[]" },
  { "Table::name[abi:cxx11]() const &", "Table::name" },
  { "std::pair<int, int> const* Graph::walk<true>(int)", "Graph::walk", "Graph::walk<…>" },
  { "unsigned long hash<char>(char const*)", "hash", "hash<…>" },
  { "decltype (({parm#1}.size)()) count<Bag>(Bag&)", "count", "count<…>" },
  { "std::enable_if<((3)>(2)), int>::type pick<3>()", "pick", "pick<…>" },
  { "void (*handler<int>(int))(double)", "handler", "handler<…>" },
  { "non-virtual thunk to Shape::area() const", "Shape::area" },
  { "(anonymous namespace)::Parser::next()", "Parser::next" },
  { "int (anonymous namespace)::twice<int>(int)", "twice", "twice<…>" },
  { "Shape::~Shape()", "Shape::~Shape" },
  { "Key::operator<(Key const&) const", "Key::operator<" },
  { "Key::operator()(int)", "Key::operator()" },
  { "Key::operator()", "Key::operator()" },
  { "Key::operator->() const", "Key::operator->" },
  { "Key::operator unsigned long() const", "Key::operator unsigned long" },
  { "operator new[](unsigned long)", "operator new[]" },
  { "operator delete@plt", "operator delete", "operator delete@plt" },
  { "bool std::operator< <char>(A const&, A const&)", "std::operator<", "std::operator< <…>" },
  { "bool std::operator<<char>(A const&, A const&)", "std::operator<", "std::operator< <…>" },
  { "std::ostream& std::operator<< <Traits>(std::ostream&, char)", "std::operator<<",
    "std::operator<< <…>" },
  { "void apply<Key::operator<(Key)::{lambda()#1}>(int)", "apply", "apply<…>" },
  { "main::{lambda(int, int)#2}::operator()(int, int) const", "main::{lambda}::operator()",
    "main::{lambda#2}" },
  { "Grid::step(int) const::$_0::operator()() const", "Grid::step::{lambda}::operator()",
    "Grid::step::{lambda#0}" },
  { "main::'lambda'(int)::operator()(int) const", "main::{lambda}::operator()", "main::{lambda}" },
  { "std::_Rb_tree<int, std::pair<int const, std::vec", "std::_Rb_tree", "std::_Rb_tree<…>" },
  { "void Mesh::refine(std::vector<Face, std::alloca...", "Mesh::refine" },

  { "-[Canvas drawRect:inView:]", "-[Canvas drawRect:inView:]" },
  { "tree.Node(i32,(function 'less')).insert", "tree.Node.insert" },
  { "runtime.(*mheap).alloc", "runtime.(*mheap).alloc" },
  { "example.org/shop/store.(*Table[go.shape.int]).Get", "example.org/shop/store.(*Table).Get",
    "store.(*Table[…]).Get" },
  { "example.org/shop@v1.2/store.Open", "example.org/shop@v1.2/store.Open", "store.Open" },
  { "<alloc::vec::Vec<T> as core::clone::Clone>::clone", "alloc::vec::Vec::clone",
    "alloc::vec::Vec<…>::clone" },
  { "<&shop::Item as core::fmt::Display>::fmt", "shop::Item::fmt" },
  { "<T as core::convert::Into<U>>::into", "core::convert::Into::into",
    "core::convert::Into<…>::into" },
  { "<alloc::string::String as shop::Label>::text", "shop::Label::text" },
  { "core::slice::<impl [T]>::sort", "core::slice::sort" },
  { "shop::run::{{closure}}", "shop::run::{{closure}}" },
  { "int java.util.HashMap.hash(java.lang.Object)", "java.util.HashMap.hash" },
  { "java/util/ArrayList.<init>", "java/util/ArrayList.<init>" },
  { "shop.Cart$UI.paint", "shop.Cart$UI.paint" },
  { "specialized Array<A>.append(_:)", "Array.append", "Array<…>.append" },
  { "closure #1 in Maze.search(from:to:)", "Maze.search" },
  { "protocol witness for Hashable.hash(into:) in conformance Cell", "Hashable.hash" },
  { "Maze.search(from: Swift.Int) -> Swift.Bool", "Maze.search" },
  { "render (app/view.py:31)", "render" },
  { "<module>", "<module>" },
  { "(below main)", "(below main)" },
  { "Main Thread", "Main Thread" },
  { "", "" },
};

static void
test_forms (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (FORMS); i++) {
    g_autofree char *base = pa_name_dup_base (FORMS[i][0]);
    g_autofree char *short_name = pa_name_dup_short (FORMS[i][0]);
    g_assert_cmpstr (base, ==, FORMS[i][1]);
    g_assert_cmpstr (short_name, ==, FORMS[i][2] ? FORMS[i][2] : base);
  }
}

static void
test_distinct_names (void)
{
  static const char *const rows[][3] = {
    { "long fill<1>(int)", "long fill<2>(int)", "fill<1>" },
    { "Stock<int>::add(double)", "Stock<int>::add(int)", "Stock<…>::add(double)" },
    { "Stock<int>::add(int)", "Stock<long>::add(long)", "Stock<int>::add" },
    { "long fill<1>(int)", "fill<1>", "fill<…>" },
    { "add(std::vector<Order, std::allocator<Order> > const&)",
      "add(std::vector<Offer, std::allocator<Offer> > const&)", "add(…Order…)" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GPtrArray) namesakes = g_ptr_array_new ();
    g_ptr_array_add (namesakes, (gpointer)rows[i][1]);
    g_autofree char *name = pa_name_dup_distinct (rows[i][0], namesakes);
    g_assert_cmpstr (name, ==, rows[i][2]);
  }
}

static void
test_rust_crates (void)
{
  static const char *const rows[][2] = {
    { "_RNvMs4_NtCslNYArtu3iFV_5alloc7raw_vec4grow", "alloc::_R" },
    { "_RINvCs1a_4shop4sortNtCs2b_3std4PathE", "shop::_R" },
    { "_RNvCs1a_7___rustc12___rust_alloc", "__rustc::_R" },
    { "_RNvCs1a_99short", "_R" },
    { "_RN", "_R" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *base = pa_name_dup_base (rows[i][0]);
    g_assert_true (g_str_has_prefix (base, rows[i][1]));
  }
}

static void
test_long_names_keep_their_ends (void)
{
  g_autofree char *nested = pa_name_dup_short (
      "shop::warehouse_management::internal_details::StockLedger<int>::reconcile_all(int)");
  g_assert_cmpstr (nested, ==, "shop::…::internal_details::StockLedger<…>::reconcile_all");

  g_autoptr (GString) wide = g_string_new ("start_");
  for (guint i = 0; i < 80; i++)
    g_string_append (wide, "函");
  g_string_append (wide, "_end");
  g_autofree char *cut = pa_name_dup_short (wide->str);
  g_assert_true (g_utf8_validate (cut, -1, NULL));
  g_assert_cmpuint (pa_text_width (pa_span (cut)), <=, 60);
  g_assert_true (g_str_has_prefix (cut, "start_函") && g_str_has_suffix (cut, "函_end"));
}

/* Each piece is a block of its own, so that the sanitizers see any read past either end. */
static void
test_any_piece_has_a_name (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (FORMS); i++) {
    const char *name = FORMS[i][0];
    gsize length = strlen (name);
    for (gsize n = 0; n < 2 * length; n++) {
      g_autofree char *piece = n < length ? g_strndup (name, n + 1) : g_strdup (name + n - length);
      g_autofree char *base = pa_name_dup_base (piece);
      g_autofree char *short_name = pa_name_dup_short (piece);
      g_assert_cmpstr (base, !=, "");
      g_assert_cmpstr (short_name, !=, "");
      g_strfreev (pa_name_dup_parameters (piece));
      g_free (pa_name_dup_lambda_home (piece));
      g_autoptr (GPtrArray) namesakes = g_ptr_array_new ();
      g_ptr_array_add (namesakes, (gpointer)FORMS[(i + 1) % G_N_ELEMENTS (FORMS)][0]);
      g_free (pa_name_dup_distinct (piece, namesakes));
    }
  }
}

static void
test_deep_nesting (void)
{
  g_autofree char *opens = g_strnfill (200000, '<');
  g_autofree char *closes = g_strnfill (200000, '>');
  g_autofree char *name = g_strconcat ("Tree", opens, closes, "::walk()", NULL);
  g_autofree char *base = pa_name_dup_base (name);
  g_assert_cmpstr (base, ==, "Tree::walk");
}

static void
test_demangle (void)
{
  static const char *const rows[][2] = {
    { "_ZN5Graph4walkEi", "Graph::walk(int)" },
    { "__ZN5Graph4walkEi", "Graph::walk(int)" },
    { "_Znwm@plt", "operator new(unsigned long)@plt" },
    { "_Z5solvev.isra.0", "solve() [clone .isra.0]" },
    { "_ZN4core3ptr13drop$LT$T$GT$17h0123456789abcdefE", "core::ptr::drop<T>" },
    { "_ZN29_$LT$a..B$u20$as$u20$c..D$GT$3run17h0123456789abcdefE.llvm.7", "<a::B as c::D>::run" },
    { "shop::run::_$u7b$$u7b$closure$u7d$$u7d$::h0123456789abcdef", "shop::run::{{closure}}" },
    { "f", NULL },
    { "_Z", NULL },
    { "_ZN5Gra", NULL },
    { "shop::handle_every_order", NULL },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *name = pa_name_demangle (rows[i][0]);
    g_assert_cmpstr (name, ==, rows[i][1]);
  }
}

/* Each parameter is a pair of the one before, so that the name doubles with each. */
static char *
dup_doubling_symbol (guint depth)
{
  GString *symbol = g_string_new ("_Z1f1PIiiE");
  for (guint i = 0; i < depth; i++) {
    char last = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[i];
    g_string_append_printf (symbol, "S_IS%c_S%c_E", last, last);
  }
  return g_string_free (symbol, FALSE);
}

static void
test_demangle_limits (void)
{
  g_autofree char *small = dup_doubling_symbol (1);
  g_autofree char *name = pa_name_demangle (small);
  g_assert_cmpstr (name, ==, "f(P<int, int>, P<P<int, int>, P<int, int> >)");
  g_autofree char *huge = dup_doubling_symbol (35);
  g_assert_null (pa_name_demangle (huge));
  g_autofree char *pointers = g_strnfill (100000, 'P');
  g_autofree char *deep = g_strconcat ("_Z1f", pointers, "i", NULL);
  g_assert_null (pa_name_demangle (deep));
}

static void
test_unresolved (void)
{
  static const char *const unresolved[] = {
    "???",         "[unknown]",         "0x00007f12",       "0000000000401136", "ffffffff81001000",
    "[libc.so.6]", "<Unknown Address>", "0x10a3f (in demo)"
  };
  static const char *const named[] = { "add", "face", "dead", "f1", "-[A b]", "2d_blur", "" };
  for (gsize i = 0; i < G_N_ELEMENTS (unresolved); i++)
    g_assert_true (pa_name_is_unresolved (unresolved[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (named); i++)
    g_assert_false (pa_name_is_unresolved (named[i]));
}

static void
test_parameters (void)
{
  static const char *const rows[][2] = {
    { "total(std::map<int, long>, Item const&)", "std::map<int, long>|Item const&" },
    { "run(void (*)(int, int), int) [clone .isra.0]", "void (*)(int, int)|int" },
    { "main::{lambda(int)#1}::operator()(long) const", "long" },
    { "cut(int, std::vector<int> con", "int" },
    { "cut(int, std::function<void (int)", "int" },
    { "tick()", "" },
    { "tick(void)", "" },
    { "tick", NULL },
    { "Key::operator()", NULL },
    { "store.(*Table).Get", NULL },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_auto (GStrv) types = pa_name_dup_parameters (rows[i][0]);
    g_autofree char *joined = types ? g_strjoinv ("|", types) : NULL;
    g_assert_cmpstr (joined, ==, rows[i][1]);
  }
}

static void
test_lambda_home (void)
{
  static const char *const rows[][2] = {
    { "void std::sort<int*, main::{lambda(int, int)#1}>(int*, int*)", "main" },
    { "std::__sort<A*, Comp<Shop::rank(std::map<int, int>&, int) const::{lambda(A)#1}> >",
      "Shop::rank(std::map<int, int>&, int) const" },
    { "std::_Function_handler<void (), plan(int)::$_1>::_M_invoke", "plan(int)" },
    { "main::{lambda()#1}::operator()() const", NULL },
    { "std::sort<int*>", NULL },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *home = pa_name_dup_lambda_home (rows[i][0]);
    g_assert_cmpstr (home, ==, rows[i][1]);
  }
}

static void
test_fortran_modules (void)
{
  static const char *const symbols[] = { "__field_MOD_relax", "__field_NMOD_relax",
                                         "field_mp_relax_", "_QMfieldPrelax" };
  for (gsize i = 0; i < G_N_ELEMENTS (symbols); i++) {
    g_autofree char *name = pa_name_dup_short (symbols[i]);
    g_assert_cmpstr (name, ==, "field::relax");
  }
  g_autofree char *other = pa_name_dup_short ("bn_mp_mul");
  g_assert_cmpstr (other, ==, "bn_mp_mul");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/name/distinct", test_distinct_names);
  g_test_add_func ("/name/rust-crates", test_rust_crates);
  g_test_add_func ("/name/forms", test_forms);
  g_test_add_func ("/name/long-names-keep-their-ends", test_long_names_keep_their_ends);
  g_test_add_func ("/name/any-piece-has-a-name", test_any_piece_has_a_name);
  g_test_add_func ("/name/deep-nesting", test_deep_nesting);
  g_test_add_func ("/name/demangle", test_demangle);
  g_test_add_func ("/name/demangle-limits", test_demangle_limits);
  g_test_add_func ("/name/unresolved", test_unresolved);
  g_test_add_func ("/name/parameters", test_parameters);
  g_test_add_func ("/name/lambda-home", test_lambda_home);
  g_test_add_func ("/name/fortran-modules", test_fortran_modules);
  return g_test_run ();
}
