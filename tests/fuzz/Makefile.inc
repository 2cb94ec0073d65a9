# "make fuzz" builds the library again with clang and the sanitizers, and runs each libFuzzer target
# on FUZZ_RUNS inputs. Whatever fails one is left in fuzz/, as is the corpus for the next run.
EXTRA_DIST += tests/fuzz/fuzz.h tests/fuzz/markup.dict tests/fuzz/fuzz.mk
EXTRA_DIST += tests/fuzz/advice.c tests/fuzz/input.c tests/fuzz/reader.c tests/fuzz/rules.c
EXTRA_DIST += tests/fuzz/diff.c tests/fuzz/question.c tests/fuzz/scan.c tests/fuzz/source.c
EXTRA_DIST += tests/fuzz/seeds.c tests/fuzz/support.c tests/fuzz/support.h

FUZZ_CC = clang
FUZZ_RUNS = 100000
# The readers, which are many short runs, come last, so that "make -j" ends evenly.
FUZZ_TARGETS = advice source question rules scan input diff reader

.PHONY: fuzz
fuzz: config.h html-assets.c uninstalled/rules $(grammar_library)
	$(AM_V_at)$(MKDIR_P) fuzz
	$(AM_V_at)$(MAKE) -C fuzz -f '$(abs_top_srcdir)/tests/fuzz/fuzz.mk' $(FUZZ_TARGETS:%=run-%) \
	  top='$(abs_top_srcdir)' sources='$(filter %.c,$(lib_sources)) html-assets.c' runs='$(FUZZ_RUNS)' \
	  CC='$(FUZZ_CC)' DEPS_CFLAGS='$(DEPS_CFLAGS)' \
	  LIBS='$(LDFLAGS) $(grammar_library:%=../%) $(DEPS_LIBS) $(LIBS)'
