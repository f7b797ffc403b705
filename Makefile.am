AM_CPPFLAGS = -I$(top_srcdir)/src -D_XOPEN_SOURCE=700 -DBW_VERSION='"$(PACKAGE_VERSION)"' \
	-DBW_DATA_DIR='"$(pkgdatadir)"' $(YAML_CFLAGS) $(INIH_CFLAGS) $(ZIP_CFLAGS) $(JANSSON_CFLAGS)
# Fused multiply-adds round differently, and a seeded match must not depend on the compiler.
# The layers are position-independent because the plug-in is made of them too.
AM_CFLAGS = -std=c11 -ffp-contract=off -fno-math-errno -fPIC -fvisibility=hidden -Wall -Wextra
ARFLAGS = cr

noinst_LIBRARIES = libbase.a
bin_PROGRAMS =
check_PROGRAMS =
EXTRA_PROGRAMS =
EXTRA_DIST =
CLEANFILES =
TESTS = $(check_PROGRAMS)

# What a program needs to link a layer and all beneath it.
LINK_BASE = libbase.a
LINK_TABLES = libtables.a $(LINK_BASE) $(YAML_LIBS) $(INIH_LIBS)
LINK_WORLD = libworld.a $(LINK_TABLES) $(ZIP_LIBS)
LINK_NAV = libnav.a $(LINK_WORLD)
LINK_BRAIN = libbrain.a $(LINK_NAV)
LINK_ARENA = libarena.a $(LINK_BRAIN)

libbase_a_SOURCES = \
	src/base/diagnostics.c src/base/diagnostics.h \
	src/base/error.c src/base/error.h \
	src/base/file.c src/base/file.h \
	src/base/hash.c src/base/hash.h \
	src/base/memory.c src/base/memory.h \
	src/base/number.c src/base/number.h \
	src/base/random.h \
	src/base/scalar.h \
	src/base/text.c src/base/text.h \
	src/base/trig.c src/base/trig.h \
	src/base/unicode.c src/base/unicode.h \
	src/base/vec.h

include src/tables/module.am
include src/world/module.am
include src/nav/module.am
include src/arena/module.am
