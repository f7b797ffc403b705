AM_CPPFLAGS = -I$(top_srcdir)/src -D_XOPEN_SOURCE=700 -DBW_VERSION='"$(PACKAGE_VERSION)"' \
	-DBW_DATA_DIR='"$(pkgdatadir)"' $(YAML_CFLAGS) $(INIH_CFLAGS) $(ZIP_CFLAGS) $(JANSSON_CFLAGS) \
	$(MHD_CFLAGS) $(CHECK_CFLAGS) $(STUDIO_CPPFLAGS)
# Fused multiply-adds round differently, and a seeded match must not depend on the compiler.
# The layers are position-independent because the plug-in is made of them too.
AM_CFLAGS = -std=c11 -ffp-contract=off -fno-math-errno -fPIC -fvisibility=hidden -Wall -Wextra
ARFLAGS = cr

noinst_LIBRARIES =
bin_PROGRAMS = brainworks
check_PROGRAMS =
check_DATA =
EXTRA_PROGRAMS =
EXTRA_DIST = .ci data docs run scripts test tests/test_scripts.sh
CLEANFILES = brainworks-data compile_flags.txt
TESTS = $(check_PROGRAMS) tests/test_scripts.sh

# What a program needs to link a layer and all beneath it.
LINK_BASE = libbase.a
LINK_TABLES = libtables.a $(LINK_BASE) $(YAML_LIBS) $(INIH_LIBS)
LINK_WORLD = libworld.a $(LINK_TABLES) $(ZIP_LIBS)
LINK_NAV = libnav.a $(LINK_WORLD)
LINK_BRAIN = libbrain.a $(LINK_NAV)
LINK_ARENA = libarena.a $(LINK_BRAIN)
LINK_LAB = liblab.a $(LINK_ARENA) $(JANSSON_LIBS)
LINK_TEST = libtestsupport.a $(CHECK_LIBS)

# A layer's module.am adds the sources of its own subcommands.
brainworks_SOURCES = \
	src/cli/arguments.c src/cli/arguments.h \
	src/cli/check.c \
	src/cli/cli.h \
	src/cli/folders.c \
	src/cli/help.c \
	src/cli/main.c \
	src/cli/map_names.c \
	src/cli/output.c \
	src/cli/show.c
brainworks_LDADD = $(noinst_LIBRARIES) $(YAML_LIBS) $(INIH_LIBS) $(ZIP_LIBS) $(JANSSON_LIBS) \
	$(CSV_LIBS)

# From the top layer down, so that noinst_LIBRARIES is in the order a linker needs.
include src/plugin/module.am
include src/studio/module.am
include tests/mirror/module.am
include src/lab/module.am
include src/lab/view/module.am
include src/arena/module.am
include src/brain/module.am
include src/nav/module.am
include src/world/module.am
include src/tables/module.am
include src/base/module.am
include tests/fuzz/module.am
include bench/module.am
include bench/server/module.am
include man/module.am

check_LIBRARIES = libtestsupport.a
libtestsupport_a_SOURCES = tests/support.c tests/support.h
libtestsupport_a_CPPFLAGS = $(AM_CPPFLAGS) -DBW_TEST_SOURCE_DIR='"$(abs_top_srcdir)"' \
	-DBW_TEST_BUILD_DIR='"$(abs_top_builddir)"' \
	-DBW_TEST_PROGRAM='"$(abs_top_builddir)/brainworks$(EXEEXT)"'

if !HAVE_CHECK
$(libtestsupport_a_OBJECTS): need-check
endif
need-check:
	@echo 'The tests need the Check library; on Debian and Ubuntu, install check.' >&2; exit 1
.PHONY: need-check

# The uninstalled program finds its data through this link.
all-local:
	@test brainworks-data -ef '$(top_srcdir)/data' || \
	{ rm -f brainworks-data && $(LN_S) '$(top_srcdir)/data' brainworks-data; }

# The data folder is installed whole, so that a new weapon or map needs no line here.
list_data = (cd '$(srcdir)/data' && find . -type f ! -name '.*' ! -name '*~')

install-data-local:
	$(list_data) | while IFS= read -r file; do \
	    $(MKDIR_P) "$(DESTDIR)$(pkgdatadir)/$${file%/*}" && \
	    $(INSTALL_DATA) "$(srcdir)/data/$$file" "$(DESTDIR)$(pkgdatadir)/$$file" || exit 1; \
	done

uninstall-local:
	$(list_data) | while IFS= read -r file; do rm -f "$(DESTDIR)$(pkgdatadir)/$$file"; done

installcheck-local:
	BRAINWORKS_DATA= '$(bindir)/brainworks$(EXEEXT)' check

# For clang-tidy and clangd: clang-tidy -p build FILE
compile_flags.txt: Makefile
	$(AM_V_GEN)printf '%s\n' -xc -std=c11 $(libtestsupport_a_CPPFLAGS) >$@
