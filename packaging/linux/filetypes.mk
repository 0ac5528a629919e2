
# Each target does what Fyne's does, and then tells the desktop of the game's kinds of file.
install uninstall: Share = $(DESTDIR)$(PREFIX)/share
user-install user-uninstall: Share = $(DESTDIR)$(HOME)/.local/share
refresh = test -n "$(DESTDIR)" || { update-mime-database "$(Share)/mime"; update-desktop-database "$(Share)/applications"; } || true

install user-install: %: fyne-%
	install -Dm00644 filetypes.xml "$(Share)/mime/packages/"$(AppID).xml
	$(refresh)

uninstall user-uninstall: %: fyne-%
	rm -f "$(Share)/mime/packages/"$(AppID).xml
	$(refresh)
