# Builds the page, in the folder web/ of the build. Makefile.inc gives it the variables srcdir,
# grammar, languages and WARN_CFLAGS, and the lists sources, data_files, examples, styles and scripts.
here = $(srcdir)/src/web
.DELETE_ON_ERROR:
.SUFFIXES:

say = $(if $(filter 1,$(V)),,@$(if $(findstring s,$(firstword -$(MAKEFLAGS))),,printf '  %-8s %s\n' $1 $@;))

# Emscripten's own clang is called without emcc, whose start takes longer than most files do.
clang_version := $(shell em-config CLANG_ADD_VERSION 2>/dev/null)
clang := $(shell em-config LLVM_ROOT)/clang$(addprefix -,$(filter-out None,$(clang_version)))
WEB_CC := $(clang) $(shell emcc --cflags)
WEB_CFLAGS = -Os

parts = $(addprefix $(srcdir)/,$(styles) $(scripts))
index.html: $(here)/pack $(here)/page.html core.js $(here)/worker.js frames.json notices.txt $(parts)
	$(call say,PACK) $< --page $(here)/page.html --module core.wasm --frames frames.json --spare data/spare \
	  --notices notices.txt --worker core.js $(here)/worker.js --parts $(parts) >$@

frames.json: $(here)/frames.js core.js
	$(call say,GEN) node $^ core.wasm data/spare en $(languages) >$@

include $(here)/libraries/build.mk

objects = $(sources:%.c=%.o) html-assets.o
own_cc = $(WEB_CC) $(WEB_CFLAGS) -std=c11 $(WARN_CFLAGS) -I$(srcdir)/src $(library_headers:%=-isystem %) \
  -DHAVE_GRAMMAR=1 -DPKGDATADIR='"/data"' -DLOCALEDIR='"/data/locale"'
compile = $(call say,WASM) mkdir -p $(@D) && $(own_cc) -include-pch first.pch -MMD -MP -c -o $@ $<

# Parsing glib.h again would be a third of each file's time.
first.pch: ../config.h $(here)/libraries/glibconfig.h | $(made_headers)
	$(call say,WASM) printf '#include "%s"\n' $< glib.h >first.h && $(own_cc) -x c-header -o $@ first.h
src/%.o: $(srcdir)/src/%.c first.pch
	$(compile)
html-assets.o: ../html-assets.c first.pch
	$(compile)
-include $(objects:.o=.d)

# What few visits need, as FILE@PLACE. It stays out of the module, which is then unpacked sooner.
spare = $(foreach file,$(examples),$(srcdir)/docs/examples/$(file)@examples/$(file)) \
  $(foreach file,$(languages:%=locale/%/LC_MESSAGES/profadvise.mo),../uninstalled/$(file)@$(file))

# GLib calls a function of two arguments with three, which WebAssembly allows only by emulation.
link_flags = -O1 -sEMULATE_FUNCTION_POINTER_CASTS -sWASM_BIGINT -sASSERTIONS=0 -sDYNAMIC_EXECUTION=0 \
  -sINITIAL_MEMORY=32MB -sTOTAL_STACK=8MB -sALLOW_MEMORY_GROWTH \
  -sENVIRONMENT=worker,node -sMODULARIZE -sEXPORT_NAME=createCore --no-entry \
  -sEXPORTED_FUNCTIONS=_pa_web_serve -sEXPORTED_RUNTIME_METHODS=FS,ccall

# It makes core.wasm too. Debian keeps emcc's modules where another build of Node.js does not look.
core.js: $(objects) libraries.a $(here)/gather $(here)/build.mk $(data_files:%=$(srcdir)/%) \
  $(foreach pair,$(spare),$(firstword $(subst @, ,$(pair))))
	$(call say,LINK) $(here)/gather data --top $(srcdir) --rules $(data_files) --spare $(spare) && \
	  NODE_PATH=/usr/share/nodejs em++ $(link_flags) --embed-file data/embedded@/data -o $@ $(objects) libraries.a
