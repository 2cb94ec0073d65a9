AC_PREREQ([2.69])
AC_INIT([profadvise], [1.0.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([.build-aux])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.15 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
AC_PROG_LN_S
AM_CONDITIONAL([CROSS_COMPILING], [test "$cross_compiling" = yes])

AC_ARG_VAR([MSGFMT], [gettext's compiler of message catalogues])
AC_PATH_PROG([MSGFMT], [msgfmt])
AS_IF([test -z "$MSGFMT"], [AC_MSG_ERROR([msgfmt not found; install gettext])])

PKG_CHECK_MODULES([DEPS], [glib-2.0 >= 2.68 libxml-2.0 >= 2.9 uchardet jansson zlib])
AC_DEFINE([GLIB_VERSION_MIN_REQUIRED], [GLIB_VERSION_2_68], [Oldest supported GLib])
AC_DEFINE([GLIB_VERSION_MAX_ALLOWED], [GLIB_VERSION_2_68], [Newest GLib API in use])
AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([__cxa_demangle], [supc++ c++abi stdc++], [],
  [AC_MSG_ERROR([__cxa_demangle not found; install a C++ compiler, such as g++])])

# What the build goes without, for quickstart.sh to get.
AC_SUBST([LACKING], [])

AC_ARG_WITH([libdw], [AS_HELP_STRING([--without-libdw], [do not read debug information])])
AS_IF([test "$with_libdw" != no],
  [PKG_CHECK_MODULES([LIBDW], [libdw libelf],
    [AC_DEFINE([HAVE_LIBDW], [1], [Debug information can be read])
     DEPS_CFLAGS="$DEPS_CFLAGS $LIBDW_CFLAGS" DEPS_LIBS="$DEPS_LIBS $LIBDW_LIBS"],
    [AS_IF([test "$with_libdw" = yes], [AC_MSG_ERROR([libdw not found; install libdw-dev])])
     LACKING=libdw
     AC_MSG_WARN([without libdw, debug information is not read])])])

# PA_TRY_PARSER(LIBRARIES, PROLOGUE, CONDITION, ACTION-IF-TRUE)
AC_DEFUN([PA_TRY_PARSER],
  [saved_CFLAGS=$CFLAGS saved_LIBS=$LIBS
   CFLAGS="$CFLAGS $PARSER_CFLAGS" LIBS="$1 $PARSER_LIBS $LIBS"
   m4_pushdef([program], [AC_LANG_PROGRAM([[#include <tree_sitter/api.h>
     $2]], [[TSParser *parser = ts_parser_new (); int ok = $3; ts_parser_delete (parser); return !ok;]])])
   AC_RUN_IFELSE([program], [$4], [], [AC_LINK_IFELSE([program], [$4])])
   m4_popdef([program])
   CFLAGS=$saved_CFLAGS LIBS=$saved_LIBS])

# GRAMMAR is "system"; "source", in grammar/; "missing"; or "unused", without a library to load it.
# A grammar and a library fit only if the library knows the grammar's version of their interface.
AC_ARG_WITH([parser], [AS_HELP_STRING([--without-parser], [do not read source code])])
GRAMMAR=unused
AS_IF([test "$with_parser" != no],
  [PKG_CHECK_MODULES([PARSER], [tree-sitter], [], [PARSER_LIBS=-ltree-sitter])
   AC_MSG_CHECKING([for tree-sitter's C++ grammar])
   PA_TRY_PARSER([], [],
     [TREE_SITTER_MIN_COMPATIBLE_LANGUAGE_VERSION <= 14 && TREE_SITTER_LANGUAGE_VERSION >= 14],
     [GRAMMAR=missing
      AS_IF([test -f grammar/parser.c || test -f "$srcdir/grammar/parser.c"], [GRAMMAR=source])])
   PA_TRY_PARSER([-ltree-sitter-cpp], [const TSLanguage *tree_sitter_cpp (void);],
     [ts_parser_set_language (parser, tree_sitter_cpp ())],
     [GRAMMAR=system PARSER_LIBS="-ltree-sitter-cpp $PARSER_LIBS"])
   AC_MSG_RESULT([$GRAMMAR])])
AS_CASE([$GRAMMAR],
  [system | source],
    [AC_DEFINE([HAVE_GRAMMAR], [1], [Source code can be parsed])
     DEPS_CFLAGS="$DEPS_CFLAGS $PARSER_CFLAGS" DEPS_LIBS="$DEPS_LIBS $PARSER_LIBS"],
  [missing],
    [lacking=grammar remedy="run '$srcdir/src/source/get-grammar grammar', and configure again"],
  [lacking=tree-sitter remedy="install libtree-sitter-dev, 0.20.7 or later"])
AS_CASE([$GRAMMAR:$with_parser],
  [system:* | source:* | *:no], [],
  [*:yes], [AC_MSG_ERROR([source code cannot be parsed; $remedy])],
  [LACKING="$LACKING $lacking"
   AC_MSG_WARN([source code will not be read; $remedy])])
AM_CONDITIONAL([COMPILE_GRAMMAR], [test "$GRAMMAR" = source])

WARN_CFLAGS="-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat -Wformat-security -Wwrite-strings -Wvla"
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make warnings errors])])
AS_IF([test "$enable_werror" = yes], [WARN_CFLAGS="$WARN_CFLAGS -Werror"])
AC_SUBST([WARN_CFLAGS])

# gcc would copy a span as one vector just after storing its two ends, which stalls the processor.
AC_MSG_CHECKING([whether $CC takes -fno-tree-slp-vectorize])
saved_CFLAGS=$CFLAGS CFLAGS="$CFLAGS -Werror -fno-tree-slp-vectorize"
AC_COMPILE_IFELSE([AC_LANG_PROGRAM], [SPEED_CFLAGS=-fno-tree-slp-vectorize; AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no])])
CFLAGS=$saved_CFLAGS
AC_SUBST([SPEED_CFLAGS])

AC_ARG_ENABLE([sanitizers],
  [AS_HELP_STRING([--enable-sanitizers], [build with AddressSanitizer and UBSan])])
AS_IF([test "$enable_sanitizers" = yes],
  [SANITIZE_FLAGS="-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -fno-omit-frame-pointer"])
AC_SUBST([SANITIZE_FLAGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
