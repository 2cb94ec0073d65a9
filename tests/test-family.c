/* The language of families, and what the shipped ones make of well-known names. */
#include "formats/readers.h"
#include "study/family.h"
#include "support.h"
#include "xml/xml.h"

typedef struct {
  PaArena *arena;
  GPtrArray *files;
  PaFamilies *families;
  PaMistakes mistakes;
  PaInput *input;
  PaProfile *profile;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer unused G_GNUC_UNUSED)
{
  fixture->files = g_ptr_array_new_with_free_func ((GDestroyNotify)pa_xml_file_free);
  fixture->arena = pa_arena_new ();
  fixture->families = pa_families_new ();
  g_autoptr (GBytes) bytes = g_bytes_new_static ("text\n", 5);
  fixture->input = pa_input_new ("test", bytes, NULL);
  g_autoptr (PaCursor) cursor = pa_cursor_new (fixture->input, (PaView){ 0 }, 0);
  const PaReader *const *reader = pa_readers;
  while (!((*reader)->format->traits & PA_TRAIT_INSTRUMENTED))
    reader++;
  fixture->profile = pa_profile_new (cursor, 0, (*reader)->format, PA_UNIT_SECONDS);
}

static void
tear_down (Fixture *fixture, gconstpointer unused G_GNUC_UNUSED)
{
  pa_profile_free (fixture->profile);
  pa_input_free (fixture->input);
  pa_families_free (fixture->families);
  g_ptr_array_unref (fixture->files);
  pa_arena_free (fixture->arena);
  pa_mistakes_propagate (&fixture->mistakes, NULL);
}

static void
add_text (Fixture *fixture, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  PaXmlFile *file = pa_xml_file_parse ("test.xml", bytes, NULL, fixture->arena, &fixture->mistakes);
  g_assert_nonnull (file);
  g_ptr_array_add (fixture->files, file);
  for (const PaElement *child = file->root->children; child; child = child->next)
    if (pa_element_is (child, "family"))
      pa_families_add (fixture->families, child, &fixture->mistakes);
}

static void
finish (Fixture *fixture)
{
  pa_families_finish (fixture->families, &fixture->mistakes);
  g_assert_cmpstr (fixture->mistakes.text ? fixture->mistakes.text->str : NULL, ==, NULL);
}

static void
load_shipped (Fixture *fixture)
{
  const char *folder = test_source_path ("rules/families");
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  for (const char *name; (name = g_dir_read_name (dir));) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autofree char *text = test_read_file (path);
    add_text (fixture, text);
  }
  finish (fixture);
}

static PaFunction *
add (Fixture *fixture, const char *name)
{
  return pa_profile_add_function (fixture->profile, pa_span (name));
}

/* IDS are separated by spaces; one that starts with "-" must not hold FUNCTION. */
static void
assert_families (Fixture *fixture, const PaFunction *function, const char *ids)
{
  g_autoptr (PaMembership) membership = pa_membership_new (fixture->families, fixture->profile);
  g_auto (GStrv) list = g_strsplit (ids, " ", -1);
  for (char **id = list; *id; id++) {
    guint family;
    gboolean is_wanted = **id != '-';
    g_assert_true (pa_families_find (fixture->families, *id + !is_wanted, &family));
    if (pa_membership_has (membership, function, family) != is_wanted) {
      g_test_message ("%s: expected %s", function->name, *id);
      g_test_fail ();
    }
  }
}

static void
test_shipped_names (Fixture *fixture, gconstpointer unused G_GNUC_UNUSED)
{
  static const char *const rows[][2] = {
    { "__GI___libc_malloc", "library allocate allocator system-allocator -free" },
    { "cfree@GLIBC_2.2.5", "library free" },
    { "_int_free", "library system-allocator -own-free" },
    { "_Znam", "library allocate cxx" },
    { "operator new(unsigned long, void*)", "trivial-accessor -allocate" },
    { "Node::operator new(unsigned long)", "allocate -library" },
    { "nanov2_malloc", "library allocator" },
    { "runtime.mallocgc", "library allocate go" },
    { "xmalloc", "allocate allocation-wrapper -library" },
    { "pool_put", "free arena -library -system-allocator" },
    { "Arena::grow(unsigned long)", "allocate arena -library" },
    { "vault_free", "free -library" },
    { "DeallocateNode", "free -allocate" },
    { "__grid_MOD_dealloc", "free fortran -library" },
    { "buffer_realloc", "reallocate -allocate" },
    { "freeze", "-free -allocator" },
    { "freelance", "-free -allocator" },
    { "is_free", "-free" },
    { "find_free_slot", "-free" },
    { "lockFreePush", "-free" },
    { "ThreadPool::get()", "-arena -allocate" },
    { "max_pool_2x2", "-arena" },
    { "spool_put", "-arena -free" },
    { "boost::simple_segregated_storage<unsigned long>::find_prev(void*)", "sorted-pool library" },
    { "void std::vector<int>::_M_realloc_insert<int>(int&&)", "container-growth library" },
    { "__memmove_avx_unaligned_erms", "copy library" },
    { "_platform_memset$VARIANT$Haswell", "zeroing library" },
    { "__strlen_evex", "string-scan library" },
    { "memcpy_avx", "-copy -library" },
    { "__ieee754_pow_fma", "math library" },
    { "log(char const*)", "-math -library" },
    { "__mpn_divrem", "formatted-io -bignum" },
    { "__gmpn_mul_basecase", "bignum library" },
    { "____strtod_l_internal", "formatted-io library" },
    { "__libc_write", "io-call library" },
    { "Journal::write(char const*)", "-io-call -library" },
    { "___pthread_mutex_lock", "lock library" },
    { "__select", "waiting library" },
    { "select", "-waiting -library" },
    { "schedule", "-kernel -waiting -library" },
    { "_Unwind_Find_FDE", "exception library" },
    { "_Unwind_SjLj_Register", "sjlj -exception" },
    { "_dl_relocate_object", "dynamic-loader library" },
    { "std::_Rb_tree_increment(std::_Rb_tree_node_base*)", "tree-lookup library" },
    { "std::vector<int> sorted<int>(std::vector<int>)", "-library -sort" },
    { "msort_with_tmp.part.0", "sort library" },
    { "swift_release", "refcount swift library" },
    { "<alloc::vec::Vec<T> as core::clone::Clone>::clone", "rust library -cxx" },
    { "core::Engine::step()", "-library -rust" },
    { "sort._omp_fn.0", "openmp -library" },
    { "main._omp_fn.0", "openmp -main -go" },
    { "_mcount_private", "profiler" },
    { "_fu12___ZSt4cout", "startup" },
    { "_init", "startup -setup" },
    { "init", "setup -startup" },
    { "loadTables()", "setup" },
    { "download", "-setup" },
    { "_start", "process-entry library" },
    { "start", "-process-entry -library" },
    { "MAIN__", "main fortran -library" },
    { "Game::main()", "-main" },
    { "PMPI_Allreduce", "mpi library" },
  };
  load_shipped (fixture);
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    assert_families (fixture, add (fixture, rows[i][0]), rows[i][1]);
}

static void
test_shipped_origins (Fixture *fixture, gconstpointer unused G_GNUC_UNUSED)
{
  static const char *const rows[][3] = {
    { "select", "/usr/lib/x86_64-linux-gnu/libc.so.6", "library waiting" },
    { "log", "libm.so.6", "library math" },
    { "log", "shop", "-library -math" },
    { "log@plt", "shop", "library linker-stub" },
    { "malloc", "shop", "library allocate" },
    { "__helper", "shop", "-library" },
    { "clear_page_cache", "shop", "-kernel -page-fault" },
    { "clear_page_erms", "[kernel.kallsyms]", "kernel page-fault" },
    { "free_unref_page", "[kernel.kallsyms]", "kernel library -free" },
    { "__memcpy", "[kernel.kallsyms]", "kernel -copy" },
  };
  load_shipped (fixture);
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    PaFunction *function = add (fixture, rows[i][0]);
    function->object = rows[i][1];
    assert_families (fixture, function, rows[i][2]);
  }
  PaFunction *marked = add (fixture, "schedule");
  marked->flags |= PA_FUNCTION_KERNEL;
  assert_families (fixture, marked, "kernel waiting");
  PaFunction *counted = add (fixture, "qsort");
  assert_families (fixture, counted, "library");
  counted->calls = 12;
  assert_families (fixture, counted, "-library");
}

static void
test_patterns (Fixture *fixture, gconstpointer unused G_GNUC_UNUSED)
{
  add_text (fixture, "<rules>"
                     "<family id='a'><names>ab*ba, *_end\n*mid*dle*,exact name</names></family>"
                     "<family id='long'><names>stream_read*, *_locked_io</names></family>"
                     "<family id='short'><names>stream*, *_io, strict*</names></family>"
                     "<family id='w'><words>thread_pool sha256</words></family>"
                     "<family id='s'><scope-words>cache</scope-words></family>"
                     "</rules>");
  finish (fixture);
  static const char *const rows[][2] = {
    { "abba", "a" },
    { "ab_ba", "a" },
    { "aba", "-a" },
    { "_end", "a" },
    { "x_ends", "-a" },
    { "amid_a_dle", "a" },
    { "dlemid", "-a" },
    { "exact name", "a" },
    { "__abba_avx2", "a" },
    { "stream_read", "long short" },
    { "stream_rea", "-long short" },
    { "strictly", "-long short" },
    { "strea", "-long -short" },
    { "a_locked_io", "long short" },
    { "blocked_io", "-long short" },
    { "runThreadPool", "w" },
    { "pool_thread", "-w" },
    { "SHA256Update", "w" },
    { "sha2560", "-w" },
    { "ThreadPool::run()", "-w" },
    { "LRUCache::get()", "s" },
    { "cache", "-s" },
    { "-[Cache get:]", "s" },
    { "cache.Get.func1", "s" },
    { "__cache_MOD_get", "s" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    assert_families (fixture, add (fixture, rows[i][0]), rows[i][1]);
}

static void
test_links_and_roles (Fixture *fixture, gconstpointer unused G_GNUC_UNUSED)
{
  add_text (fixture, "<rules>"
                     "<family id='all' role='library startup'><except family='z'/>"
                     "<only family='short'/><include family='x'/></family>"
                     "<family id='x'><names>replaced</names></family>"
                     "<family id='short'><names>x1, x2, y, replaced</names></family>"
                     "<family id='z'><names>*2</names></family>"
                     "<family id='x'><names>x*</names></family>"
                     "<family id='none'/>"
                     "</rules>");
  finish (fixture);
  const PaFunction *member = add (fixture, "x1");
  const PaFunction *excepted = add (fixture, "x2");
  add (fixture, "x3");
  add (fixture, "y");
  add (fixture, "replaced");
  g_autoptr (PaMembership) membership = pa_membership_new (fixture->families, fixture->profile);
  g_assert_cmpuint (pa_families_get_count (fixture->families), ==, 5);
  g_autoptr (GPtrArray) members = pa_membership_dup_members (membership, 0);
  g_assert_cmpuint (members->len, ==, 1);
  g_assert_true (members->pdata[0] == member);
  g_assert_null (pa_membership_dup_members (membership, 4));
  g_assert_cmpuint (pa_membership_get_roles (membership, member), ==,
                    PA_ROLE_LIBRARY | PA_ROLE_STARTUP);
  g_assert_cmpuint (pa_membership_get_roles (membership, excepted), ==, 0);
}

static void
test_beneath (Fixture *fixture, gconstpointer unused G_GNUC_UNUSED)
{
  static const char *const calls[][2] = {
    { "main", "do_syscall_64" }, { "do_syscall_64", "dispatch" }, { "dispatch", "dispatch" },
    { "dispatch", "schedule" },  { "dispatch", "hash" },          { "main", "hash" },
  };
  load_shipped (fixture);
  PaProfile *profile = fixture->profile;
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    pa_profile_ensure_arc (profile, pa_profile_ensure_function (profile, pa_span (calls[i][0])),
                           pa_profile_ensure_function (profile, pa_span (calls[i][1])));
  pa_profile_finish (profile);
  assert_families (fixture, pa_profile_find_function (profile, pa_span ("schedule")), "kernel");
  assert_families (fixture, pa_profile_find_function (profile, pa_span ("hash")), "-kernel");
}

static const char *const MISTAKES[][3] = {
  { "no-id", "<family/>", "needs the attribute \"id\"" },
  { "role", "<family id='a' role='libary'/>", "did you mean \"library\"" },
  { "child", "<family id='a'><name>x</name></family>", "did you mean \"names\"" },
  { "mark", "<family id='a'><marked as='kernal'/></family>", "did you mean \"kernel\"" },
  { "star-in-word", "<family id='a'><words>ok al*</words></family>", "test.xml:1:33:" },
  { "empty-word", "<family id='a'><words>_</words></family>", "a word holds only" },
  { "stray-text", "<family id='a'>malloc</family>", "belong inside <names>" },
  { "unknown", "<family id='lock'><only family='lok'/></family>", "did you mean \"lock\"" },
  { "cycle",
    "<family id='a'><include family='b'/></family><family id='b'><except family='a'/></family>",
    "\"b\" is defined in terms of itself" },
};

static void
test_mistake (Fixture *fixture, gconstpointer data)
{
  const char *const *row = data;
  g_autofree char *text = g_strconcat ("<rules>", row[1], "</rules>", NULL);
  add_text (fixture, text);
  pa_families_finish (fixture->families, &fixture->mistakes);
  g_assert_cmpuint (fixture->mistakes.count, ==, 1);
  g_assert_nonnull (strstr (fixture->mistakes.text->str, row[2]));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add ("/family/shipped-names", Fixture, NULL, set_up, test_shipped_names, tear_down);
  g_test_add ("/family/shipped-origins", Fixture, NULL, set_up, test_shipped_origins, tear_down);
  g_test_add ("/family/patterns", Fixture, NULL, set_up, test_patterns, tear_down);
  g_test_add ("/family/links-and-roles", Fixture, NULL, set_up, test_links_and_roles, tear_down);
  g_test_add ("/family/beneath", Fixture, NULL, set_up, test_beneath, tear_down);
  for (gsize i = 0; i < G_N_ELEMENTS (MISTAKES); i++) {
    g_autofree char *path = g_strconcat ("/family/mistake/", MISTAKES[i][0], NULL);
    g_test_add (path, Fixture, MISTAKES[i], set_up, test_mistake, tear_down);
  }
  return g_test_run ();
}
