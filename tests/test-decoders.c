/* gzip, and the profiles in JSON or binary form: what is printed for them, and what is refused. */
#include "core/open.h"
#include "support-cli.h"
#include "support-describe.h"
#include "support-report.h"

#define SPEEDSCOPE(profiles)                                                                  \
  "{\"shared\":{\"frames\":[{\"name\":\"run\",\"file\":\"a.py\",\"line\":1},"                 \
  "{\"name\":\"scan\",\"file\":\"a.py\",\"line\":7},{\"name\":\"scan\",\"file\":\"b.py\"}]}," \
  "\"profiles\":[" profiles "]}"
#define SAMPLED(name, samples, weights)                                                     \
  "{\"type\":\"sampled\",\"name\":\"" name "\",\"unit\":\"milliseconds\",\"startValue\":0," \
  "\"samples\":" samples ",\"weights\":" weights "}"
#define NODE(id, name, rest) \
  "{\"id\":" id ",\"callFrame\":{\"functionName\":\"" name "\",\"url\":\"a.js\"}," rest "}"

static TestReport *
open_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (GError) damage = NULL;
  PaInput *input = pa_report_open (&(PaReport){ .bytes = bytes }, "input", NULL, &damage, error);
  if (!input)
    return NULL;
  if (damage)
    g_propagate_error (error, g_steal_pointer (&damage));
  TestReport *report = g_new0 (TestReport, 1);
  report->input = input;
  report->profiles = pa_scan (input);
  report->profile = report->profiles->len > 0 ? report->profiles->pdata[0] : NULL;
  test_describe_all (report->profiles);
  return report;
}

static GBytes *
read_fixture (const char *name)
{
  g_autofree char *path =
      g_build_filename (test_source_path ("tests/fixtures/decoders"), name, NULL);
  return pa_input_read_bytes (path, NULL);
}

static TestReport *
open_whole (GBytes *taken)
{
  g_autoptr (GBytes) bytes = taken;
  g_autoptr (GError) error = NULL;
  TestReport *report = open_bytes (bytes, &error);
  g_assert_no_error (error);
  g_assert_nonnull (report->profile);
  g_assert_cmpuint (report->profile->warnings->len, ==, 0);
  g_assert_false (report->profile->flags & PA_PROFILE_CUT_OFF);
  return report;
}

static TestReport *
open_text (const char *text)
{
  return open_whole (g_bytes_new (text, strlen (text)));
}

static void
assert_refused (const char *text, const char *message)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (TestReport) report = open_bytes (bytes, &error);
  g_assert_null (report ? report->profile : NULL);
  g_assert_nonnull (error);
  assert_contains (error->message, message);
}

/* The figures are those that go tool pprof prints. */
static void
test_pprof_cpu (void)
{
  g_autoptr (TestReport) report = open_whole (read_fixture ("label-cpu.pb.gz"));
  const PaProfile *profile = report->profile;
  assert_close (profile->total, 0.86);
  assert_close (profile->samples, 86);
  assert_close (test_function (profile, "runtime.memmove")->self, 0.23);
  assert_close (test_function (profile, "main.label")->inclusive, 0.5);
  g_assert_cmpuint (test_arc (profile, "main.main", "main.label")->call_site->line, ==, 53);
}

static void
test_pprof_kinds (void)
{
  g_autoptr (TestReport) allocs = open_whole (read_fixture ("label-allocs.pb.gz"));
  g_assert_true (allocs->profile->flags & PA_PROFILE_ALLOCATED);
  assert_close (test_function (allocs->profile, "main.label")->self, 3504179630.0);

  g_autoptr (TestReport) heap = open_whole (read_fixture ("keep-heap.pb.gz"));
  const PaFunction *keeper = test_function (heap->profile, "main.remember");
  g_assert_false (heap->profile->flags & PA_PROFILE_ALLOCATED);
  g_assert_true (keeper->flags & PA_FUNCTION_INLINED);
  assert_close (keeper->self, 204132286);
  assert_close (pa_metric_get (pa_profile_find_metric (heap->profile, "allocated"), keeper),
                205214162);

  g_autoptr (TestReport) mutex = open_whole (read_fixture ("lock-mutex.pb"));
  g_assert_true (mutex->profile->flags & PA_PROFILE_BLOCKED);
  g_assert_false (pa_is_known (mutex->profile->samples));
  assert_close (test_arc (mutex->profile, "main.book", "sync.(*Mutex).Unlock")->cost, 3.186598);
}

/* A type, a sample of 100, its location, its function and the strings. */
#define HEAP_OF_ONE(type)                                                            \
  "\x0a\x04\x08\x01\x10\x02\x12\x04\x08\x01\x10\x64\x22\x06\x08\x01\x22\x02\x08\x01" \
  "\x2a\x04\x08\x01\x10\x03\062\000\062\013" type "\062\005bytes\062\004keep"

static void
test_pprof_heap_of_one_type (void)
{
  static const char heaps[][sizeof HEAP_OF_ONE ("inuse_space")] = { HEAP_OF_ONE ("inuse_space"),
                                                                    HEAP_OF_ONE ("alloc_space") };
  for (gsize i = 0; i < G_N_ELEMENTS (heaps); i++) {
    g_autoptr (TestReport) report = open_whole (g_bytes_new_static (heaps[i], sizeof heaps[i] - 1));
    assert_close (test_function (report->profile, "keep")->self, 100);
    g_assert_cmpuint (report->profile->metrics->len, ==, 0);
  }
}

static void
test_cpuprofile (void)
{
  g_autoptr (TestReport) report = open_whole (read_fixture ("node.cpuprofile"));
  const PaSourceCost *line = &g_array_index (report->profile->source_costs, PaSourceCost, 0);
  g_assert_cmpstr (report->profile->format->name, ==, "cpuprofile");
  g_assert_true (report->profile->flags & PA_PROFILE_WALL_CLOCK);
  assert_close (report->profile->samples, 753);
  g_assert_cmpstr (line->function->name, ==, "addItem");
  g_assert_cmpstr (line->file, ==, "/src/shop.js");
  g_assert_cmpuint (line->line, ==, 1);

  g_autoptr (TestReport) hits = open_text (
      "{\"profile\":{\"nodes\":[" NODE ("2", "", "\"hitCount\":3,\"parent\":1") "," NODE (
          "1", "run", "\"hitCount\":1") "],\"startTime\":0,\"endTime\":8000}}");
  assert_close (test_arc (hits->profile, "run", "(anonymous) a.js")->cost, 0.006);
}

static void
test_speedscope (void)
{
  g_autoptr (TestReport) spy = open_whole (read_fixture ("py-spy.speedscope.json"));
  assert_close (spy->profile->total, 0.11);
  assert_close (spy->profile->samples, 22);
  g_assert_cmpuint (test_arc (spy->profile, "clone", "deepcopy")->call_site->line, ==, 26);

  g_autoptr (TestReport) threads = open_text (SPEEDSCOPE (
      SAMPLED ("one", "[[0,1],[0]]", "[30,10]") "," SAMPLED ("two", "[[2.0]]", "[10]")));
  g_assert_cmpuint (threads->profile->threads->len, ==, 2);
  g_assert_cmpuint (threads->profile->functions->len, ==, 3);
  assert_close (threads->profile->samples, 5);
  assert_close (test_function (threads->profile, "scan")->self, 0.03);

  g_autoptr (TestReport) events = open_text (SPEEDSCOPE (
      "{\"type\":\"evented\",\"unit\":\"seconds\",\"startValue\":0,\"endValue\":9,\"events\":["
      "{\"type\":\"O\",\"frame\":0,\"at\":1},{\"type\":\"O\",\"frame\":1,\"at\":2},"
      "{\"type\":\"C\",\"frame\":1,\"at\":6},{\"type\":\"C\",\"frame\":0,\"at\":8}]}"));
  assert_close (test_function (events->profile, "run")->self, 3);
  assert_close (test_function (events->profile, "scan")->self, 4);
}

static void
test_dhat (void)
{
  g_autoptr (TestReport) report = open_whole (read_fixture ("dhat.json"));
  const PaProfile *profile = report->profile;
  const PaFunction *site = test_function (profile, "width");
  g_assert_true (profile->ranking->pdata[0] == site);
  assert_close (site->self, 30000 * 2048);
  assert_close (pa_metric_get (pa_profile_find_metric (profile, "temporary"), site), 30000);
  assert_close (((const PaSnapshot *)profile->snapshots->pdata[0])->total, 4096);
  g_assert_nonnull (test_arc (profile, "main", "width"));
}

static void
test_in_a_post (void)
{
  g_autoptr (TestReport) report = open_text (
      "My settings are {\"size\": 3}, and the code:\nint main () {\n}\n"
      "Before: " SPEEDSCOPE (SAMPLED (
          "a", "[[0,1]]",
          "[80]")) " Why?\n"
                   "> ```json\n> {\n>   \"shared\": {\"frames\": [{\"name\": \"sc\n> an\"}]},\n"
                   ">   \"profiles\": [" SAMPLED ("a", "[[0]]", "[20]") "]\n> }\n> ```\nThanks.\n");
  g_autofree char *text = pa_span_dup (pa_input_get_text (report->input));
  g_assert_cmpuint (report->profiles->len, ==, 2);
  assert_close (test_function (report->profiles->pdata[1], "scan")->self, 0.02);
  assert_contains (text, "\nBefore:\nspeedscope profile");
  assert_contains (text, "\nWhy?\n");
  assert_contains (text, "\nThanks.\n");
}

static void
test_refusals (void)
{
  assert_refused ("See:\n```\n{\"nodes\":[" NODE ("1", "a", "\"hitCount\":1") ",\n{\"id\n```\nWhy?",
                  "cut off or damaged in line 4");
  assert_refused ("...," NODE ("9", "a", "\"hitCount\":1") "]}", "cut off");
  assert_refused (SPEEDSCOPE (SAMPLED ("a", "[[3]]", "[1]")), "field \"samples\"");
  assert_refused (SPEEDSCOPE (SAMPLED ("a", "[]", "[]")), "holds no samples");
  assert_refused ("{\"nodes\":[" NODE ("1", "a", "\"children\":[1]") "]}", "field \"children\"");
  assert_refused ("{\"dhatFileVersion\":2,\"bklt\":true,\"pps\":[{\"tb\":\"9\"}]}", "field \"tb\"");
  assert_refused ("{\"dhatFileVersion\":2,\"mode\":\"copy\",\"bklt\":false}", "--mode=heap");

  g_autofree char *brackets = g_strnfill (100000, '[');
  g_autofree char *nested = g_strconcat ("{\"callFrame\":", brackets, NULL);
  assert_refused (nested, "nested deeper than the limit");

  g_autofree char *large = g_strnfill ((64 << 20) + 1, ' ');
  memcpy (large, nested, 64);
  assert_refused (large, "larger than the limit of 64 MiB");
}

static void
test_every_cut (gconstpointer name)
{
  g_autoptr (GBytes) whole = read_fixture (name);
  for (gsize size = 1; size + 2 < g_bytes_get_size (whole); size += 7) {
    g_autoptr (GBytes) part = g_bytes_new_from_bytes (whole, 0, size);
    g_autoptr (TestReport) report = open_bytes (part, NULL);
    g_assert_null (report ? report->profile : NULL);
  }
}

static void
test_saved (gconstpointer name)
{
  g_autoptr (TestDesk) desk = test_desk_new ();
  g_autofree char *fixture = g_build_filename ("decoders", name, NULL);
  g_autofree char *line =
      g_strdup_printf ("profadvise -f json --save kept.txt %s >first.json", (const char *)name);
  test_desk_copy (desk, fixture);
  test_desk_expect (desk, 0, line);
  test_desk_expect (desk, 0, "grep -q '\"printed\": true' first.json");
  test_desk_expect (desk, 0,
                    "plain() { grep -v -e '\"printed\"' -e '\"command\"' | tr -d ,; }; "
                    "plain <first.json >want; profadvise -f json kept.txt | plain | cmp - want");
}

static void
test_gzip (void)
{
  g_autoptr (TestDesk) desk = test_desk_new ();
  test_desk_copy (desk, "languages/pprof-list.txt");
  test_desk_expect (desk, 0,
                    "profadvise <pprof-list.txt >want; "
                    "(head -n 5 pprof-list.txt | gzip; tail -n +6 pprof-list.txt | gzip) "
                    "| profadvise | cmp - want");
  test_desk_expect (desk, 2,
                    "head -c 9000000 /dev/zero | gzip >part; "
                    "for i in $(seq 64); do cat part; done | profadvise");
  assert_contains (desk->err, "more than the limit of 512 MiB");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/pprof/cpu", test_pprof_cpu);
  g_test_add_func ("/pprof/kinds", test_pprof_kinds);
  g_test_add_func ("/pprof/heap-of-one-type", test_pprof_heap_of_one_type);
  g_test_add_func ("/cpuprofile", test_cpuprofile);
  g_test_add_func ("/speedscope", test_speedscope);
  g_test_add_func ("/dhat", test_dhat);
  g_test_add_func ("/in-a-post", test_in_a_post);
  g_test_add_func ("/refusals", test_refusals);
  g_test_add_data_func ("/cut/json", "dhat.json", test_every_cut);
  g_test_add_data_func ("/cut/gzip", "keep-heap.pb.gz", test_every_cut);
  g_test_add_data_func ("/saved/pprof", "label-allocs.pb.gz", test_saved);
  g_test_add_data_func ("/saved/cpuprofile", "node.cpuprofile", test_saved);
  g_test_add_data_func ("/saved/speedscope", "py-spy.speedscope.json", test_saved);
  g_test_add_data_func ("/saved/dhat", "dhat.json", test_saved);
  g_test_add_func ("/gzip", test_gzip);
  return g_test_run ();
}
