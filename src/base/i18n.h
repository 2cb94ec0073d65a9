/* Translations. The catalogues are read here and not by libintl, which needs an installed locale
 * and serves one language a process. */
#pragma once

#include <glib.h>

typedef struct PaLanguage PaLanguage;

/* The language for a code such as "zh_CN", "zh-Hant", "pt_BR.UTF-8" or "en"; NULL when there is no
 * catalogue for it. Languages are loaded once and live until pa_languages_unload (). */
const PaLanguage *pa_language_find (const char *code);
/* The first language that LANGUAGE, LC_ALL, LC_MESSAGES or LANG asks for, else English. */
const PaLanguage *pa_language_from_environment (void);
const char *pa_language_get_code (const PaLanguage *language);
/* Whether its catalogue's header has FIELD, such as "X-Digit-Groups: space". English has none. */
gboolean pa_language_says (const PaLanguage *language, const char *field);
/* Whether it translates every message, as its catalogue's header says, and not only answers. */
gboolean pa_language_is_complete (const PaLanguage *language);
/* The codes of every language that can be used, sorted. */
GStrv pa_languages_dup_codes (void);
void pa_languages_unload (void);
/* For a front end whose catalogues are not plain files. READ gives NULL where there is none. */
typedef GBytes *(*PaCatalogueRead) (const char *path);
void pa_languages_read_with (PaCatalogueRead read);

/* The language of _(), at first English. Setting it returns the one before. */
const PaLanguage *pa_language_get_current (void);
const PaLanguage *pa_language_set_current (const PaLanguage *language);

const char *pa_translate (const char *message) G_GNUC_FORMAT (1);

#define _(message) pa_translate (message)
#define N_(message) (message)

/* "a, b and c" in the current language, from an array of strings. */
char *pa_dup_list (const GPtrArray *items);
