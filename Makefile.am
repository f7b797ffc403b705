AM_CPPFLAGS = -I$(top_srcdir)/src -D_XOPEN_SOURCE=700 -DBW_VERSION='"$(PACKAGE_VERSION)"' \
	$(YAML_CFLAGS) $(INIH_CFLAGS) $(ZIP_CFLAGS) $(JANSSON_CFLAGS) $(MHD_CFLAGS) $(CHECK_CFLAGS)
# Fused multiply-adds round differently, and a seeded match must not depend on the compiler.
# The layers are position-independent because the plug-in is made of them too.
AM_CFLAGS = -std=c11 -ffp-contract=off -fno-math-errno -fPIC -fvisibility=hidden -Wall -Wextra \
	$(PREFIX_MAP)
ARFLAGS = cr

noinst_LIBRARIES =
bin_PROGRAMS = brainworks
check_PROGRAMS =
check_DATA =
EXTRA_PROGRAMS =
EXTRA_DIST = .ci .clang-format .clang-tidy .gitignore data debian docs run scripts test \
	tests/client tests/guides.py tests/installed tests/needs tests/packaging tests/test_scripts.sh
CLEANFILES = brainworks-data compile_flags.txt
TESTS = $(check_PROGRAMS) tests/test_scripts.sh

TEST_EXTENSIONS = .py .sh
PY_LOG_COMPILER = $(SHELL) $(srcdir)/tests/needs python3
SH_LOG_COMPILER = $(SHELL) $(srcdir)/tests/needs bash

# The last of -pie and -shared wins, and the user's flags may hold -pie.
LINK_MODULE = $(CCLD) $(AM_CFLAGS) $(CFLAGS) $(AM_LDFLAGS) $(LDFLAGS) -shared -o $@

# What a program needs to link a layer and all beneath it.
LINK_BASE = libbase.a
LINK_TABLES = libtables.a $(LINK_BASE) $(YAML_LIBS) $(INIH_LIBS) $(ZIP_LIBS)
LINK_WORLD = libworld.a $(LINK_TABLES)
LINK_GAME = libgame.a $(LINK_WORLD)
LINK_NAV = libnav.a $(LINK_GAME)
LINK_BRAIN = libbrain.a $(LINK_NAV)
LINK_MATCH = libmatch.a $(LINK_BRAIN)
LINK_LAB = liblab.a $(LINK_MATCH) $(JANSSON_LIBS)
LINK_TEST = libtestsupport.a $(CHECK_LIBS)

brainworks_LDADD = $(noinst_LIBRARIES) $(YAML_LIBS) $(INIH_LIBS) $(ZIP_LIBS) $(JANSSON_LIBS) \
	$(CSV_LIBS)

# From the top layer down, so that noinst_LIBRARIES is in the order a linker needs.
include src/cli/module.am
include src/plugin/module.am
include src/studio/module.am
include tests/plugin/relay/module.am
include src/report/module.am
include src/lab/module.am
include src/match/module.am
include src/brain/module.am
include src/nav/module.am
include src/game/module.am
include src/world/module.am
include src/tables/module.am
include src/base/module.am
include tests/fuzz/module.am
include bench/module.am
include bench/server/module.am
include man/module.am
include tests/cli/module.am
include tests/frozen/module.am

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

# Two folders are installed whole, so that a new weapon, map or guide needs no line here. The guides
# keep their place beside the README, which links to them.
dist_doc_DATA = NEWS README.md
INSTALL_TREE = $(SHELL) '$(srcdir)/scripts/install-tree'

install-data-local:
	$(INSTALL_TREE) '$(srcdir)/data' "$(DESTDIR)$(pkgdatadir)" $(INSTALL_DATA)
	$(INSTALL_TREE) '$(srcdir)/docs' "$(DESTDIR)$(docdir)/docs" $(INSTALL_DATA)

uninstall-local:
	$(INSTALL_TREE) '$(srcdir)/data' "$(DESTDIR)$(pkgdatadir)" --remove
	$(INSTALL_TREE) '$(srcdir)/docs' "$(DESTDIR)$(docdir)/docs" --remove
	test -z "$(installed_plugin_dir)" || rm -f "$(DESTDIR)$(pkglibdir)/$(plugin_name)"

# Only folders that are named for the package, and only if nobody has added to them.
uninstall-hook:
	for folder in "$(pkgdatadir)" "$(pkglibdir)" "$(pkglibexecdir)" "$(docdir)"; do \
	    case $${folder##*/} in $(PACKAGE)*) ;; *) continue ;; esac; \
	    find "$(DESTDIR)$$folder" -depth -type d -exec rmdir {} + 2>/dev/null || :; \
	done

# A staged program must be told where its data waits; an installed one must know.
installcheck-local:
	stage="$(DESTDIR)"; BRAINWORKS_DATA=$${stage:+"$$stage$(pkgdatadir)"} \
	    "$(DESTDIR)$(bindir)/$$(echo brainworks | sed '$(transform)')$(EXEEXT)" check

# Whole folders are distributed, and editors and Debian's tools leave things in them.
dist-hook:
	chmod -R u+w "$(distdir)"
	cd "$(distdir)" && find . \( -name '*~' -o -name '.*.sw?' -o -name '*.orig' \
	    -o -name __pycache__ \) -prune -exec rm -rf {} +
	cd "$(distdir)/debian" && rm -rf $$(sed 's|^/||' .gitignore)

# For clang-tidy and clangd: clang-tidy -p build FILE
compile_flags.txt: Makefile
	$(AM_V_GEN)printf '%s\n' -xc -std=c11 $(libtestsupport_a_CPPFLAGS) >$@
