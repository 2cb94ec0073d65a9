# The libraries, from their sources in lib/. Only the files that the core needs are compiled.
glib = garcbox garray gatomic gbase64 gbitlock gbytes gcharset gchecksum gconvert gdataset \
  gdatetime gdir genviron gerror gfileutils ggettext ghash glib-init glist gmain gmappedfile \
  gmarkup gmem gmessages gnode gpattern gprimes gprintf gqsort gquark gqueue grand grcbox \
  grefcount grefstring gregex gsequence gshell gslice gslist gstdio gstrfuncs gstring gstringchunk \
  gstrvbuilder gtestutils gthread gthread-posix gtimer gtimezone gtranslit gtree gunibreak \
  gunidecomp guniprop guri gutf8 gutils libcharset/localcharset
pcre2 = auto_possess chartables compile config context dfa_match error extuni find_bracket \
  jit_compile match match_data newline ord2utf pattern_info script_run string_utils study \
  substring tables ucd valid_utf xclass
libxml2 = SAX2 buf chvalid dict encoding entities error globals hash list parser parserInternals \
  threads tree uri valid xmlIO xmlmemory xmlstring
jansson = dump error hashtable hashtable_seed load memory pack_unpack strbuffer strconv utf value
zlib = adler32 crc32 inffast inflate inftrees uncompr zutil
uchardet = $(wildcard lib/uchardet/src/*.cpp lib/uchardet/src/LangModels/*.cpp)

library_objects = $(glib:%=lib/glib2.0/glib/%.o) $(pcre2:%=lib/pcre2/src/pcre2_%.o) \
  $(libxml2:%=lib/libxml2/%.o) $(jansson:%=lib/jansson/src/%.o) $(zlib:%=lib/zlib/%.o) \
  $(uchardet:.cpp=.o) lib/tree-sitter/lib/src/lib.o lib/libiberty/libiberty/cp-demangle.o \
  $(addprefix lib/grammar/,tables.o scanner.o grammar.o)
library_headers = $(here)/libraries lib/include lib/glib2.0 lib/glib2.0/glib lib/libxml2/include \
  lib/jansson/src lib/zlib lib/uchardet/src lib/tree-sitter/lib/include
made_headers = $(addprefix lib/include/,pcre2.h jansson_config.h jansson_private_config.h \
  libxml/xmlversion.h)

lib/glib2.0/%.o: flags = -DGLIB_COMPILATION -DG_LOG_DOMAIN='"GLib"'
lib/pcre2/%.o: flags = -DPCRE2_CODE_UNIT_WIDTH=8 -DSUPPORT_UNICODE -DHAVE_MEMMOVE \
  -include lib/pcre2/src/config.h.generic
lib/jansson/%.o: flags = -DHAVE_CONFIG_H
lib/uchardet/%.o: flags = -fno-exceptions -fno-rtti
lib/tree-sitter/%.o: flags = -Ilib/tree-sitter/lib/src
# The demangler of libstdc++, so that names are spelt as the program spells them.
lib/libiberty/%.o: flags = -DHAVE_CONFIG_H -DIN_GLIBCPP_V3 -Ilib/libiberty/include

compile_library = $(call say,WASM) mkdir -p $(@D) && \
  $(WEB_CC) $(WEB_CFLAGS) -w -DNDEBUG $(flags) $(library_headers:%=-I%) -c -o $@ $<
lib/%.o: lib/%.c
	$(compile_library)
lib/%.o: lib/%.cpp
	$(compile_library)
lib/grammar/scanner.o: $(grammar)/scanner.c
	$(compile_library)
lib/grammar/grammar.o: $(here)/libraries/grammar.c
	$(compile_library)
lib/grammar/tables.o: flags = -I$(grammar)
lib/grammar/tables.c: $(grammar)/parser.c
	@mkdir -p $(@D) && sed -e 's/ \*tree_sitter_cpp(/ *tree_sitter_cpp_without_tables(/' \
	  -e 's/^static const uint16_t ts_[a-z_]*parse_table\[/__attribute__((section("grammar"))) &/' $< >$@
$(library_objects): $(here)/libraries/config.h $(here)/libraries/glibconfig.h | $(made_headers)

libraries.a: $(library_objects)
	$(call say,AR) rm -f $@ && emar rcs $@ $^

lib/pcre2/src/pcre2_chartables.c:
	@cp $@.dist $@
lib/include/pcre2.h:
	@mkdir -p $(@D) && cp lib/pcre2/src/pcre2.h.generic $@
lib/include/jansson_config.h:
	@mkdir -p $(@D) && cp lib/jansson/android/jansson_config.h $@
lib/include/jansson_private_config.h:
	@mkdir -p $(@D) && cp $(here)/libraries/config.h $@
# libxml2 without any of its optional parts.
lib/include/libxml/xmlversion.h:
	@mkdir -p $(@D) && sed -e 's/@WITH_[A-Z0-9_]*@/0/' -e 's/@LIBXML_VERSION_NUMBER@/20914/' \
	  lib/libxml2/include/libxml/xmlversion.h.in >$@

# Each library's notice, and the licences that those name without quoting them.
notices = $(wildcard lib/*/debian/copyright) $(grammar)/LICENSE \
  $(wildcard /usr/share/doc/emscripten/copyright) \
  $(addprefix lib/glib2.0/LICENSES/,LGPL-2.1-or-later.txt GPL-2.0-or-later.txt Apache-2.0.txt)
notices.txt: $(here)/libraries/notice.txt $(notices)
	$(call say,GEN) { cat $<; for file in $(notices); do \
	  printf '\n\n==== %s ====\n\n' "$$(echo "$$file" | \
	    sed 's,/debian/,/,; s,/LICENSES/,/,; s,.*/\([^/]*/[^/]*\)$$,\1,; s,^grammar,tree-sitter-cpp,')"; \
	  cat "$$file"; done; } >$@
