/* Takes paths apart, without copying them. */
#include "source/path.h"

const char *
pa_path_get_base (const char *path)
{
  const char *slash = strrchr (path, '/');
  return slash ? slash + 1 : path;
}

PaSpan
pa_path_get_stem (const char *path)
{
  const char *base = pa_path_get_base (path);
  return (PaSpan){ base, base + strcspn (base, ". ") };
}

const char *const pa_path_code_suffixes[] = {
  ".c",   ".h", ".cc",  ".cpp", ".cxx", ".c++", ".C",   ".CPP", ".hh", ".hpp", ".hxx",
  ".h++", ".H", ".inl", ".inc", ".ipp", ".tcc", ".tpp", ".txx", ".cu", NULL,
};

gboolean
pa_path_is_code (const char *path)
{
  const char *dot = strrchr (path, '.');
  return dot && g_strv_contains (pa_path_code_suffixes, dot);
}

gboolean
pa_path_is_unit (const char *path)
{
  static const char *const suffixes[] = { ".c",   ".C",   ".cc", ".cpp", ".CPP",
                                          ".cxx", ".c++", ".cu", NULL };
  const char *dot = strrchr (path, '.');
  return dot && g_strv_contains (suffixes, dot);
}

gboolean
pa_path_names (const char *given, const char *path)
{
  while (g_str_has_prefix (given, "./") || g_str_has_prefix (given, "../"))
    given = strchr (given, '/') + 1;
  if (!g_str_has_suffix (path, given))
    return FALSE;
  gsize start = strlen (path) - strlen (given);
  return start == 0 || path[start - 1] == '/';
}
