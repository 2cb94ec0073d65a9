lib_sources += src/cli/combinations.c src/cli/combinations.h
lib_sources += src/cli/console.c src/cli/console.h
lib_sources += src/cli/destination.c src/cli/destination.h
lib_sources += src/cli/dialogue.c src/cli/dialogue.h
lib_sources += src/cli/exhaustion.c src/cli/exhaustion.h
lib_sources += src/cli/ini.c src/cli/ini.h
lib_sources += src/cli/job.c src/cli/job.h
lib_sources += src/cli/local.c src/cli/local.h
lib_sources += src/cli/meter.c src/cli/meter.h
lib_sources += src/cli/modes.c src/cli/modes.h
lib_sources += src/cli/options.c src/cli/options.h
lib_sources += src/cli/rule-choice.c src/cli/rule-choice.h
lib_sources += src/cli/settings.c src/cli/settings.h
lib_sources += src/cli/source-files.c src/cli/source-files.h

# A shell finds a completion by the name of its file.
EXTRA_DIST += src/cli/completion.bash src/cli/completion.zsh
bashcompletiondir = $(datadir)/bash-completion/completions
bashcompletion_DATA = completion/profadvise
zshcompletiondir = $(datadir)/zsh/site-functions
zshcompletion_DATA = completion/_profadvise
CLEANFILES += $(bashcompletion_DATA) $(zshcompletion_DATA)
completion/profadvise: src/cli/completion.bash
	$(AM_V_GEN)$(MKDIR_P) $(@D) && cat $< >$@
completion/_profadvise: src/cli/completion.zsh
	$(AM_V_GEN)$(MKDIR_P) $(@D) && cat $< >$@
