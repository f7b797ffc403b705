AC_INIT([BrainWorks], [0.1.0], [], [brainworks])
AC_CONFIG_SRCDIR([src/brain/bot.h])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S
AM_CONDITIONAL([CROSS_COMPILING], [test "$cross_compiling" = yes])
dnl POSIX promises libm, and a probe for a built-in function fails under -Werror.
LIBS="-lm $LIBS"
AC_SEARCH_LIBS([pthread_create], [pthread])

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([install pkg-config, then run autoreconf again])])
PKG_PROG_PKG_CONFIG

dnl BW_NEED(VARIABLE, MODULE, DEBIAN-PACKAGE)
AC_DEFUN([BW_NEED], [PKG_CHECK_MODULES([$1], [$2], [],
    [AC_MSG_ERROR([the library $2 was not found; on Debian and Ubuntu, install $3])])])
BW_NEED([YAML], [yaml-0.1], [libyaml-dev])
BW_NEED([INIH], [inih], [libinih-dev])
BW_NEED([ZIP], [libzip], [libzip-dev])
BW_NEED([JANSSON], [jansson], [libjansson-dev])
dnl libcsv has no pkg-config file.
AC_CHECK_LIB([csv], [csv_parse], [AC_SUBST([CSV_LIBS], [-lcsv])],
    [AC_MSG_ERROR([the library libcsv was not found; on Debian and Ubuntu, install libcsv-dev])])
PKG_CHECK_MODULES([CHECK], [check], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

AC_ARG_WITH([studio],
    [AS_HELP_STRING([--without-studio], [leave out the tuning page, which needs libmicrohttpd])])
AS_IF([test "$with_studio" != no], [PKG_CHECK_MODULES([MHD], [libmicrohttpd >= 0.9.73], [],
    [AC_MSG_ERROR([the studio needs libmicrohttpd 0.9.73 or later, which was not found; on Debian
and Ubuntu, install libmicrohttpd-dev, or else configure with --without-studio])])])
AM_CONDITIONAL([STUDIO], [test "$with_studio" != no])

AC_ARG_ENABLE([plugin],
    [AS_HELP_STRING([--disable-plugin], [leave out the module for ioquake3 servers])])
AM_CONDITIONAL([PLUGIN], [test "$enable_plugin" != no])
AC_CHECK_LIB([dl], [dlopen], [AC_SUBST([DL_LIBS], [-ldl])])
AC_ARG_VAR([ENGINE_ARCH], [the ARCH of qagameARCH.so, where the engine's name for it is unusual])
engine_cpu=$($CC -dumpmachine | sed "s,-.*,,")
AS_IF([test -z "$ENGINE_ARCH"], [AS_CASE([$engine_cpu],
    [i?86], [ENGINE_ARCH=x86],
    [amd64], [ENGINE_ARCH=x86_64],
    [arm64], [ENGINE_ARCH=aarch64],
    [arm*], [ENGINE_ARCH=arm],
    [powerpc64*], [ENGINE_ARCH=ppc64],
    [powerpc*], [ENGINE_ARCH=ppc],
    [ENGINE_ARCH=$engine_cpu])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
