# Builds and runs the libFuzzer targets. "make fuzz" calls it in the build tree's fuzz/.
MAKEFLAGS += --no-builtin-rules

flags = -std=c11 -g -O1 -Werror=implicit-function-declaration \
  -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
# Tracing every comparison would take most of the time. Words are still learnt from memcmp ().
coverage = -fsanitize-coverage=inline-8bit-counters,pc-table
defines = -include ../config.h -I$(top)/src $(DEPS_CFLAGS) -DPKGDATADIR='""' -DLOCALEDIR='""'
objects = $(sources:.c=.o) tests/support-describe.o tests/fuzz/support.o

export G_DEBUG = fatal-warnings
export G_SLICE = always-malloc
# To see where a block came from, run a target on the input that failed, without these.
export ASAN_OPTIONS = malloc_context_size=0:quarantine_size_mb=8

seeds-input = $(top)/tests/fixtures -dict=$(top)/tests/fuzz/markup.dict
seeds-reader = seeds/$*
seeds-scan = $(seeds-input)
seeds-advice = $(seeds-input)
seeds-source = snippets
seeds-question = questions
seeds-diff = $(top)/tests/fixtures/diffs
seeds-rules = $(top)/rules

length = 4096
reader-%: length = 2048
run-source: length = 500
run-question: length = 200

# usage: $(call fuzz,TARGET,CORPUS)
fuzz = mkdir -p corpus-$2 && ./fuzz-$1 corpus-$2 $(seeds-$1) -runs=$(runs) -max_len=$(length) \
  -timeout=20 -entropic=0 -reload=0 -verbosity=0 -print_funcs=0 -artifact_prefix=$2- 2>$2.log \
  && echo '$2: passed' || { cat $2.log; false; }

run-%: fuzz-%
	$(call fuzz,$*,$*)

run-reader: fuzz-reader make-seeds
	rm -rf seeds && ./make-seeds $(top)/tests/fixtures/*/*
	$(MAKE) -f $(firstword $(MAKEFILE_LIST)) $$(ls seeds | sed s/^/reader-/)

reader-%:
	export FUZZ_READER=$*; $(call fuzz,reader,$@)

# The code in the rules' examples, which is short and makes them fire.
run-source: snippets
snippets: $(wildcard $(top)/rules/*/*.xml)
	rm -rf $@ && mkdir $@ && sed 's/<!\[CDATA\[//; s/]]>//; s/&lt;/</g; s/&amp;/\&/g; s/^ *//' $^ \
	  | awk -v RS='</source>' 'sub (/.*<source[^>]*>/, "") { print > "$@/" NR; close ("$@/" NR) }'

run-question: questions
questions: $(wildcard $(top)/tests/fixtures/questions/*.tsv)
	rm -rf $@ && mkdir $@ && cut -s -f2 $^ | split -l1 -a4 - $@/

fuzz-%: tests/fuzz/%.o library.a
	$(CC) $(flags) -fsanitize=fuzzer -o $@ $^ $(LIBS)

make-seeds: tests/fuzz/seeds.o library.a
	$(CC) $(flags) -o $@ $^ $(LIBS)

library.a: $(objects)
	rm -f $@
	$(AR) qcs $@ $^

vpath %.c $(top) ..
%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(flags) $(coverage) $(defines) -MMD -MP -c -o $@ $<

.SECONDARY:
-include $(objects:.o=.d) $(wildcard tests/fuzz/*.d)
