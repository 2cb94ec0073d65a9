LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/.build-aux/tap-driver.sh
AM_TESTS_ENVIRONMENT = G_DEBUG=fatal-warnings G_SLICE=always-malloc; export G_DEBUG G_SLICE;
TESTS = $(check_PROGRAMS)
EXTRA_DIST += tests/cases tests/fixtures tests/valgrind.supp

VALGRIND = valgrind --quiet --error-exitcode=99 --suppressions=$(abs_top_srcdir)/tests/valgrind.supp --leak-check=full \
  --show-leak-kinds=definite,indirect --errors-for-leak-kinds=definite,indirect
.PHONY: check-valgrind
check-valgrind:
	$(MAKE) $(AM_MAKEFLAGS) check LOG_COMPILER='$(VALGRIND)'

# A test program is tests/test-NAME.c and one line below.
check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = tests/support.c tests/support.h
tests_libsupport_a_SOURCES += tests/support-report.c tests/support-report.h
tests_libsupport_a_SOURCES += tests/support-describe.c tests/support-describe.h
tests_libsupport_a_SOURCES += tests/support-advice.c tests/support-advice.h
tests_libsupport_a_SOURCES += tests/support-source.c tests/support-source.h
tests_libsupport_a_SOURCES += tests/support-cli.c tests/support-cli.h
tests_libsupport_a_CPPFLAGS = $(AM_CPPFLAGS) \
  -DTEST_SRCDIR='"$(abs_top_srcdir)"' -DTEST_BUILDDIR='"$(abs_top_builddir)"'
LDADD = tests/libsupport.a libprofadvise.a $(grammar_library) $(DEPS_LIBS)

check_PROGRAMS =
check_PROGRAMS += tests/test-action
check_PROGRAMS += tests/test-apple-readers
check_PROGRAMS += tests/test-base
check_PROGRAMS += tests/test-callgrind
check_PROGRAMS += tests/test-cases
check_PROGRAMS += tests/test-catalogue
check_PROGRAMS += tests/test-causes
check_PROGRAMS += tests/test-class
check_PROGRAMS += tests/test-checker-readers
check_PROGRAMS += tests/test-cli
check_PROGRAMS += tests/test-code
check_PROGRAMS += tests/test-core
check_PROGRAMS += tests/test-counters
check_PROGRAMS += tests/test-decoders
check_PROGRAMS += tests/test-definitions
check_PROGRAMS += tests/test-diff
check_PROGRAMS += tests/test-documents
check_PROGRAMS += tests/test-engine
check_PROGRAMS += tests/test-expr
check_PROGRAMS += tests/test-family
check_PROGRAMS += tests/test-gprof-pasted
check_PROGRAMS += tests/test-gprof
check_PROGRAMS += tests/test-heap-readers
check_PROGRAMS += tests/test-heap-rules
check_PROGRAMS += tests/test-html
check_PROGRAMS += tests/test-input
check_PROGRAMS += tests/test-investigate
check_PROGRAMS += tests/test-languages
check_PROGRAMS += tests/test-layout
check_PROGRAMS += tests/test-lesson
check_PROGRAMS += tests/test-meter
check_PROGRAMS += tests/test-name
check_PROGRAMS += tests/test-needs
check_PROGRAMS += tests/test-packaging
check_PROGRAMS += tests/test-pasting
check_PROGRAMS += tests/test-perf-chains
check_PROGRAMS += tests/test-perf-report
check_PROGRAMS += tests/test-perf-stacks
check_PROGRAMS += tests/test-positions
check_PROGRAMS += tests/test-answers
check_PROGRAMS += tests/test-questions
check_PROGRAMS += tests/test-quiz
check_PROGRAMS += tests/test-redact
check_PROGRAMS += tests/test-reference
check_PROGRAMS += tests/test-review
check_PROGRAMS += tests/test-run
check_PROGRAMS += tests/test-runs
check_PROGRAMS += tests/test-scan
check_PROGRAMS += tests/test-source-files
check_PROGRAMS += tests/test-stored
check_PROGRAMS += tests/test-summary
check_PROGRAMS += tests/test-table-readers
check_PROGRAMS += tests/test-trend
check_PROGRAMS += tests/test-tutorial
check_PROGRAMS += tests/test-web
check_PROGRAMS += tests/test-writers

# Profiles the gallery with the real tools, which takes minutes. GALLERY="NAME..." narrows it.
EXTRA_DIST += tests/gallery
.PHONY: gallery
gallery: all
	$(srcdir)/tests/gallery/run-gallery --profadvise profadvise$(EXEEXT) \
	  --build-dir gallery-build $(GALLERY)

# Lists the changes to the rules that no example notices. MUTANTS="RULE..." narrows it.
EXTRA_DIST += tests/mutants
.PHONY: mutants
mutants: all
	@$(srcdir)/tests/mutants ./profadvise$(EXEEXT) $(srcdir)/rules $(MUTANTS)

# Uses the page in Chromium, and compares its JSON with the program's. WEB_TESTS="NAME..." narrows it.
EXTRA_DIST += tests/web
.PHONY: check-web
check-web: all web
	$(srcdir)/tests/web/run-web web/index.html profadvise$(EXEEXT) $(WEB_TESTS)

# Measures speed and memory against their targets, which takes minutes. BENCH="PART..." narrows it.
EXTRA_DIST += tests/bench
.PHONY: bench
bench: all
	@$(srcdir)/tests/bench/run-bench --profadvise profadvise$(EXEEXT) --work-dir bench-inputs $(BENCH)

mostlyclean-local:
	rm -rf gallery-build bench-inputs fuzz
EXTRA_DIST += tests/validate-sarif

.PHONY: reference
reference: tests/test-reference$(EXEEXT) uninstalled/rules
	UPDATE_GOLDENS=1 tests/test-reference$(EXEEXT)
