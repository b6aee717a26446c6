# make install      the program, libhashi.a, hashi.h and hashi.pc, under $(DESTDIR)$(PREFIX)
# make uninstall    removes those four files

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include

HASHI_VERSION = $(shell sed -n 's/^.define HASHI_VERSION "\(.*\)"/\1/p' engine/hashi.h)

.PHONY: install uninstall
install: $(BUILD)/gadoji $(ENGINE)
	umask 022 && mkdir -p "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(INCLUDEDIR)" \
		"$(DESTDIR)$(LIBDIR)/pkgconfig"
	install -m 755 $(BUILD)/gadoji "$(DESTDIR)$(BINDIR)/gadoji"
	install -m 644 engine/hashi.h "$(DESTDIR)$(INCLUDEDIR)/hashi.h"
	install -m 644 $(ENGINE) "$(DESTDIR)$(LIBDIR)/libhashi.a"
	@sed -e 's|@PREFIX@|$(PREFIX)|' -e 's|@LIBDIR@|$(LIBDIR)|' -e 's|@INCLUDEDIR@|$(INCLUDEDIR)|' \
		-e 's|@VERSION@|$(HASHI_VERSION)|' engine/hashi.pc.in \
		> "$(DESTDIR)$(LIBDIR)/pkgconfig/hashi.pc"
	chmod 644 "$(DESTDIR)$(LIBDIR)/pkgconfig/hashi.pc"

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/gadoji" "$(DESTDIR)$(INCLUDEDIR)/hashi.h" \
		"$(DESTDIR)$(LIBDIR)/libhashi.a" "$(DESTDIR)$(LIBDIR)/pkgconfig/hashi.pc"
