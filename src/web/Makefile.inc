# The page's C is portable, so the tests and the checks see it like any other.
lib_sources += src/web/entry.c src/web/entry.h
lib_sources += src/web/examples.c src/web/examples.h
lib_sources += src/web/folder.c src/web/folder.h
lib_sources += src/web/session.c src/web/session.h
lib_sources += src/web/sheet.c src/web/sheet.h
lib_sources += src/web/shell.c src/web/shell.h
lib_sources += src/web/stock.c src/web/stock.h

web_styles = $(filter %.css,$(html_assets)) src/web/page.css
web_scripts = $(filter %.js,$(html_assets)) src/web/core.js src/web/input.js src/web/result.js src/web/page.js
web_examples = massif.txt perf-report.txt $(addprefix orders/,after.txt before.txt gprof.txt orders.c)
EXTRA_DIST += $(filter src/web/%,$(web_styles) $(web_scripts)) src/web/worker.js src/web/page.html
EXTRA_DIST += src/web/build.mk src/web/frames.js src/web/gather src/web/libraries src/web/pack

web_grammar = $(firstword $(wildcard $(srcdir)/grammar/parser.c) grammar/parser.c)
from_web = $(if $(filter /%,$1),$1,../$1)

# Builds web/index.html. The libraries in web/lib/ outlast "make clean".
.PHONY: web
web: config.h html-assets.c $(catalogues)
	@command -v emcc >/dev/null || \
	  { echo 'make web: emcc is missing. Install Emscripten, or run ./quickstart.sh --web' >&2; exit 1; }
	@test -f $(web_grammar) || $(srcdir)/src/source/get-grammar grammar
	@test -d web/lib/zlib || $(srcdir)/src/web/libraries/get web/lib
	@$(MAKE) $(AM_MAKEFLAGS) --no-print-directory -C web -f $(call from_web,$(srcdir))/src/web/build.mk \
	  srcdir=$(call from_web,$(srcdir)) grammar=$(call from_web,$(web_grammar:/parser.c=)) \
	  sources='$(filter-out src/cli/% src/collect/%,$(filter %.c,$(lib_sources)))' \
	  data_files='$(nobase_dist_pkgdata_DATA)' languages='$(languages)' examples='$(web_examples)' \
	  styles='$(web_styles)' scripts='$(web_scripts)' WARN_CFLAGS='$(WARN_CFLAGS)'

.PHONY: clean-web distclean-web
clean-local: clean-web
clean-web:
	rm -rf $(filter-out web/lib,$(wildcard web/*))
distclean-local: distclean-web
distclean-web:
	rm -rf web
