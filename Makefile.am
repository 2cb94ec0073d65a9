AM_CPPFLAGS = -include config.h -I$(top_srcdir)/src $(DEPS_CFLAGS) \
  -DPKGDATADIR='"$(pkgdatadir)"' -DLOCALEDIR='"$(localedir)"'
AM_CFLAGS = -std=c11 $(WARN_CFLAGS) $(SPEED_CFLAGS) $(SANITIZE_FLAGS)
AM_LDFLAGS = $(SANITIZE_FLAGS)
ARFLAGS = cr

EXTRA_DIST = README.md autogen.sh quickstart.sh
EXTRA_DIST += .github/actions .gitlab/profadvise.yml
CLEANFILES = quickstart.log
noinst_DATA =

# Everything but main() is in one library, which the program and the tests both link.
noinst_LIBRARIES = libprofadvise.a
libprofadvise_a_SOURCES = $(lib_sources)
lib_sources =

# tree-sitter's grammar, unless the system has it. It is generated code, and others' work, so it
# gets none of our flags. get-grammar puts it in the build folder, and a tarball has it at the top.
EXTRA_DIST += src/source/get-grammar
grammar_files = LICENSE parser.c scanner.c tree_sitter
grammar_library =
if COMPILE_GRAMMAR
grammar_library += libtree-sitter-cpp.a
noinst_LIBRARIES += libtree-sitter-cpp.a
nodist_libtree_sitter_cpp_a_SOURCES = grammar/parser.c grammar/scanner.c
libtree_sitter_cpp_a_CPPFLAGS =
libtree_sitter_cpp_a_CFLAGS = -std=c11 -w
endif

bin_PROGRAMS = profadvise
profadvise_SOURCES = src/cli/main.c
profadvise_LDADD = libprofadvise.a $(grammar_library) $(DEPS_LIBS)

include src/base/Makefile.inc
include src/input/Makefile.inc
include src/model/Makefile.inc
include src/formats/Makefile.inc
include src/source/Makefile.inc
include src/xml/Makefile.inc
include src/study/Makefile.inc
include src/lang/Makefile.inc
include src/rules/Makefile.inc
include src/advice/Makefile.inc
include src/ask/Makefile.inc
include src/teach/Makefile.inc
include src/output/Makefile.inc
include src/core/Makefile.inc
include src/collect/Makefile.inc
include src/cli/Makefile.inc
include src/web/Makefile.inc
include src/debian/Makefile.inc
include rules/Makefile.inc
include po/Makefile.inc
include docs/Makefile.inc
include tests/Makefile.inc
include tests/fuzz/Makefile.inc

# A program with this folder beside it is in the build tree, and reads its data from there.
all-local: uninstalled/rules
uninstalled/rules:
	$(AM_V_GEN)$(MKDIR_P) uninstalled && $(LN_S) '$(abs_top_srcdir)/rules' $@

clean-local:
	rm -rf uninstalled deb

# The installed program finds its rules, and its catalogues without any locale.
installcheck-local:
	env -i '$(bindir)/profadvise' $(srcdir)/docs/examples/gprof.txt | grep -q free-dominant
	for lang in $(languages); do \
	  env -i '$(bindir)/profadvise' --lang "$$lang" -f json $(srcdir)/docs/examples/gprof.txt \
	    | grep -q "\"language\": *\"$$lang\"" || exit; \
	done

# EXTRA_DIST names whole folders. The tarball has the grammar even where this build needs none.
dist-hook:
	find '$(distdir)' -name __pycache__ -prune -exec rm -rf {} +
	from='$(srcdir)/grammar'; test -f "$$from/parser.c" || from=grammar; \
	{ test -f "$$from/parser.c" || '$(srcdir)/src/source/get-grammar' grammar; } \
	  && $(MKDIR_P) '$(distdir)/grammar' \
	  && cp -pR $(grammar_files:%="$$from"/%) '$(distdir)/grammar'
