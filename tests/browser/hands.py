"""The ways in which a game master works the same pages: by pointer, or by keys alone."""

from playwright.sync_api import expect

from tests.browser.table import answered, menu_hiding

MOST_TABS = 150
KEY_TOWARDS = """(wanted) => {
    const focused = document.activeElement;
    const isPast = wanted.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING;
    return wanted === focused ? "" : isPast ? "Shift+Tab" : "Tab";
}"""


class Pointer:
    """A mouse or a finger."""

    def __init__(self, page):
        self.page = page

    def control(self, label):
        page = self.page
        return (
            page.get_by_role("button", name=label).or_(page.get_by_role("link", name=label)).first
        )

    def press(self, label):
        """A button or a link that the server answers. Some are in a menu."""
        if menu := menu_hiding(self.page, label):
            self.use(menu)
        self.follow(self.control(label))

    def follow(self, control):
        answered(self.page, lambda: self.use(control))

    def use(self, control):
        control.click()

    def tick(self, box):
        box.check()

    def type(self, box, text):
        box.fill(text)

    def choose(self, select, label):
        select.select_option(label=label)


class Keyboard(Pointer):
    def use(self, control):
        self._tab_to(control)
        # On a file's box, Enter would send the form.
        self.page.keyboard.press("Space" if control.get_attribute("type") == "file" else "Enter")

    def tick(self, box):
        self._tab_to(box)
        self.page.keyboard.press("Space")

    def type(self, box, text):
        self._tab_to(box)
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text)

    def choose(self, select, label):
        self._tab_to(select)
        self.page.keyboard.type(label)

    def _tab_to(self, control):
        expect(control).to_be_visible()
        for _ in range(MOST_TABS):
            if not (key := control.evaluate(KEY_TOWARDS)):
                return
            self.page.keyboard.press(key)
        expect(control).to_be_focused()
