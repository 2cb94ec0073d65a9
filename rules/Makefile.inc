rule_files =
rule_files += rules/blocks.xml
rule_files += rules/families/c-library.xml
rule_files += rules/families/details.xml
rule_files += rules/families/heap.xml
rule_files += rules/families/kernel.xml
rule_files += rules/families/languages.xml
rule_files += rules/families/libraries.xml
rule_files += rules/families/memory.xml
rule_files += rules/families/roles.xml
rule_files += rules/families/work.xml
rule_files += rules/heap/blocks.xml
rule_files += rules/heap/curves.xml
rule_files += rules/heap/owners.xml
rule_files += rules/heap/trust.xml
rule_files += rules/questions/de.xml
rule_files += rules/questions/en.xml
rule_files += rules/questions/es.xml
rule_files += rules/questions/fr.xml
rule_files += rules/questions/intents.xml
rule_files += rules/questions/ja.xml
rule_files += rules/questions/ko.xml
rule_files += rules/questions/pt.xml
rule_files += rules/questions/ru.xml
rule_files += rules/questions/zh_CN.xml
rule_files += rules/questions/zh_TW.xml
rule_files += rules/runs/compare.xml
rule_files += rules/runs/growth.xml
rule_files += rules/runs/headings.xml
rule_files += rules/terms/columns.xml
rule_files += rules/terms/symbols.xml
rule_files += rules/time/algorithms.xml
rule_files += rules/time/allocation.xml
rule_files += rules/time/calls.xml
rule_files += rules/time/causes.xml
rule_files += rules/time/copying.xml
rule_files += rules/time/runtime.xml
rule_files += rules/time/shape.xml
rule_files += rules/time/system.xml
rule_files += rules/time/threads.xml
rule_files += rules/trust/build.xml
rule_files += rules/trust/callers.xml
rule_files += rules/trust/samples.xml
nobase_dist_pkgdata_DATA = $(rule_files)

# The cache only saves time, so a cross build goes without it. Where the tool does not start, as
# with libraries off the loader's path, the cache is left empty and old, to be tried again.
if !CROSS_COMPILING
noinst_PROGRAMS = cache-rules
cache_rules_SOURCES = src/cli/cache-rules.c
cache_rules_LDADD = libprofadvise.a $(DEPS_LIBS)
nodist_pkgdata_DATA = uninstalled/rules.cache
uninstalled/rules.cache: cache-rules$(EXEEXT) $(rule_files)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && ./cache-rules$(EXEEXT) $(srcdir)/rules $@ \
	  || { echo "Going on without a cache of the rules." >&2; : >$@ && touch -t 200001010000 $@; }
endif
