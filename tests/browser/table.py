"""The people round the table, each with a browser of their own."""

import re

from playwright.sync_api import expect

LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 800}
# The browser logs every failed request, a form's 422 and a stopped server included.
EXPECTED_NOISE = re.compile(
    r"status of (404|422)|net::ERR_|htmx:(sendError|afterRequest|timeout)|Error Code 404"
)


class Table:
    def __init__(self, browser, server, patience_ms):
        self.browser = browser
        self.server = server
        self.patience_ms = patience_ms
        self.contexts = []
        self.errors = []
        self.gm = self.sit_down(server.url, LAPTOP, cookies=server.cookies)

    def sit_down(self, url, viewport=PHONE, cookies=(), **options):
        context = self.browser.new_context(viewport=viewport, reduced_motion="reduce", **options)
        context.set_default_timeout(self.patience_ms)
        context.add_cookies(list(cookies))
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(url)
        return page

    def _note(self, message):
        if message.type == "error" and not EXPECTED_NOISE.search(message.text):
            self.errors.append(message.text)

    def clear_away(self):
        for context in self.contexts:
            context.close()

    def proclaim(self, roster, ruleset="gurps", days=3, name="The Grand Tournament of Caithness"):
        """As far as the roster page, with the knights entered."""
        gm = self.gm
        gm.goto(f"{self.server.url}/tournaments/new/")
        gm.get_by_label("Name", exact=True).fill(name)
        gm.check(f"#ruleset-{ruleset}")
        gm.get_by_label("Days", exact=True).fill(str(days))
        press(gm, "Create the tournament")
        gm.fill("#id_text", "\n".join(roster))
        self.home = gm.url.removesuffix("knights/")
        press(gm, "Read the knights")
        press(gm, "Add the knights")

    def open_the_story(self):
        """Renamed, so that the next test on this server is given a fresh one."""
        gm = self.gm
        press(gm, "Open the story")
        self.home = gm.url
        gm.goto(f"{self.home}settings/")
        gm.get_by_label("Name", exact=True).fill("The Widow’s Lists")
        press(gm, "Save")
        gm.goto(self.home)

    def draw(self, format_key=None):
        self.gm.get_by_label("Seeding").select_option("roster")
        if format_key:
            self.gm.click("#formats > summary")
            self.gm.check(f"#format-{format_key}")
        press(self.gm, "Make the draw")
        expect(self.gm.locator(".lists")).to_be_visible()

    def read(self, path, selector):
        """The links on one of the game master's pages, without leaving the page in hand."""
        aside = self.gm.context.new_page()
        aside.goto(self.home + path)
        links = aside.locator(selector).all_inner_texts()
        aside.close()
        return links

    def spectators_link(self):
        return self.read("share/", "#spectators-link")[0]

    def players_links(self):
        return self.read("players/", ".player-card .address")


def press(page, label):
    """Click a button or a link, and wait for the server's answer to be on the page."""
    control = page.get_by_role("button", name=label).or_(page.get_by_role("link", name=label))
    if menu := menu_hiding(page, label):
        menu.click()
    answered(page, control.first.click)


def menu_hiding(page, label):
    """What opens the menu that a control is in, unless one of that name is already in sight."""
    control = page.get_by_role("button", name=label).or_(page.get_by_role("link", name=label))
    menus = page.locator(".menu:not([open])", has=page.locator("a, button", has_text=label))
    return menus.first.locator("summary") if menus.count() and not control.count() else None


def call_the_bout(gm):
    """With no player in it, that is in the drawer."""
    if not gm.get_by_role("button", name="Call the bout").count():
        press(gm, "Bend the story")
    press(gm, "Call the bout")


def answered(page, act):
    page.evaluate(
        """() => {
            window.isAsking = true;
            document.addEventListener("htmx:afterSettle", ({ detail }) => {
                window.isAsking &&= detail.requestConfig?.elt.id === "live";
            });
        }"""
    )
    act()
    # A new document has no such flag. A function, because the page's policy forbids eval.
    page.wait_for_function("() => !window.isAsking && document.readyState === 'complete'")


def type_dice(page, dice, position=0):
    box = page.locator(".table-dice").nth(position)
    box.fill(dice)
    answered(page, lambda: box.press("Enter"))
