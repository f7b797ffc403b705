AC_INIT([BrainWorks], [0.1.0], [], [brainworks])
AC_CONFIG_SRCDIR([src/brain/bot.h])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

dnl Asked before AC_PROG_CC gives CFLAGS its default.
own_cflags=${CFLAGS+yes}
AC_PROG_CC
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S
AM_CONDITIONAL([CROSS_COMPILING], [test "$cross_compiling" = yes])
dnl POSIX promises libm, and a probe for a built-in function fails under -Werror.
LIBS="-lm $LIBS"
AC_SEARCH_LIBS([pthread_create], [pthread])

dnl The default CFLAGS hold -g, which records the folders of the build. Those who bring their own
dnl flags bring their own policy: Fedora's tools need the real paths.
AS_IF([test -z "$own_cflags"], [
    AC_MSG_CHECKING([whether $CC accepts -ffile-prefix-map])
    default_cflags=$CFLAGS
    CFLAGS=-ffile-prefix-map=a=b
    AC_COMPILE_IFELSE([AC_LANG_PROGRAM()], [can_map=yes], [can_map=no])
    CFLAGS=$default_cflags
    AC_MSG_RESULT([$can_map])])
AS_IF([test "$can_map" = yes],
    [PREFIX_MAP='$${SOURCE_DATE_EPOCH:+"-ffile-prefix-map=$(srcdir)/=" "-ffile-prefix-map=$$PWD=."}'])
AC_SUBST([PREFIX_MAP])

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([install pkg-config, then run autoreconf again])])
PKG_PROG_PKG_CONFIG

dnl BW_MISSING(WHAT, DEBIAN-PACKAGE): all that is missing is reported together.
AC_DEFUN([BW_MISSING], [missing="$missing${missing:+, }$1" packages="$packages $2"])
dnl BW_NEED(VARIABLE, MODULE, DEBIAN-PACKAGE)
AC_DEFUN([BW_NEED], [PKG_CHECK_MODULES([$1], [$2], [], [BW_MISSING([$2], [$3])])])
missing= packages=
BW_NEED([YAML], [yaml-0.1], [libyaml-dev])
BW_NEED([INIH], [inih], [libinih-dev])
BW_NEED([ZIP], [libzip], [libzip-dev])
BW_NEED([JANSSON], [jansson], [libjansson-dev])
dnl libcsv and libunistring have no pkg-config file.
AC_CHECK_HEADER([csv.h], [AC_CHECK_LIB([csv], [csv_parse], [AC_SUBST([CSV_LIBS], [-lcsv])])])
AS_IF([test -z "$CSV_LIBS"], [BW_MISSING([libcsv], [libcsv-dev])])
AC_CHECK_HEADER([uniconv.h], [AC_SEARCH_LIBS([u8_conv_from_encoding], [unistring], [unistring=yes])])
AS_IF([test "$unistring" != yes], [BW_MISSING([libunistring], [libunistring-dev])])

AC_ARG_WITH([studio],
    [AS_HELP_STRING([--without-studio], [leave out the tuning page, which needs libmicrohttpd])],
    [], [with_studio=yes])
AS_IF([test "$with_studio" != no], [BW_NEED([MHD], [libmicrohttpd >= 0.9.73], [libmicrohttpd-dev])])
AM_CONDITIONAL([STUDIO], [test "$with_studio" != no])

AS_IF([test -n "$missing"], [
    AS_IF([test -z "$PKG_CONFIG"], [BW_MISSING([pkg-config], [pkg-config])])
    AS_CASE([$missing], [*libmicrohttpd*], [packages="$packages
Only the studio needs libmicrohttpd; --without-studio leaves it out."])
    AC_MSG_ERROR([not found: $missing
On Debian and Ubuntu, install:$packages])])

PKG_CHECK_MODULES([CHECK], [check], [have_check=yes],
    [have_check='no; make check needs the Check library'])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

AC_ARG_ENABLE([plugin],
    [AS_HELP_STRING([--disable-plugin], [leave out the module for ioquake3 servers])],
    [], [enable_plugin=yes])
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

AC_MSG_NOTICE([$PACKAGE_STRING will be installed under $prefix
  plug-in: $enable_plugin
  studio:  $with_studio
  tests:   $have_check])
