"""What every page must pass: WCAG 2.2 AA in both themes, and fitting its screen."""

from axe_playwright_python.base import AXE_SCRIPT

WIDTHS = (390, 768, 1366)
WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
# A theme changes nothing but colours, and the whole of axe is slow.
COLOURS = {"runOnly": ["color-contrast", "link-in-text-block"]}
# Axe would copy the stage's style sheets inline, which the policy forbids, for a rule that is off.
VIOLATIONS = """async (options) => {
    const chosen = { ...options, preload: false, resultTypes: ["violations"] };
    const found = [];
    for (const { id, nodes } of (await axe.run(chosen)).violations) {
        for (const { target } of nodes) {
            // What has scrolled under a fixed bar is judged where the reader would bring it.
            if (id === "target-size" && typeof target[0] === "string") {
                const [control, top] = [document.querySelector(target[0]), scrollY];
                control.scrollIntoView({ block: "center" });
                const again = await axe.run(control, { ...chosen, runOnly: [id] });
                scrollTo(0, top);
                if (!again.violations.length) continue;
            }
            found.push(`${id} at ${target}`);
        }
    }
    return found;
}"""


def faults_of(page):
    """At the page's present width."""
    found = []
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    for scheme, options in ("light", WCAG), ("dark", COLOURS):
        page.emulate_media(color_scheme=scheme)
        found += [f"{page.url}, {scheme}: {each}" for each in page.evaluate(VIOLATIONS, options)]
    if page.evaluate("() => document.documentElement.scrollWidth > innerWidth"):
        found.append(f"{page.url}: scrolls sideways")
    return found


def faults_at_every_width(page):
    found, before = [], page.viewport_size
    for width in WIDTHS:
        page.set_viewport_size({"width": width, "height": 800})
        found += [f"{width} px, {fault}" for fault in faults_of(page)]
    page.set_viewport_size(before)
    return found
