"""Films the stage frame by frame, so that a slow machine makes the same picture as a fast one."""

from io import BytesIO

from PIL import Image

FRAME_MS = 80
SMALL = {"quality": 40, "method": 6}
HOLD_STILL = """() => document.addEventListener("stage:change", () => {
    document.getElementById("stage").shadowRoot.getAnimations().forEach((each) => each.pause());
})"""
SEEK = """(ms) => document.getElementById("stage").shadowRoot.getAnimations()
    .filter(({ effect }) => !effect.target.matches(".scene"))
    .forEach((each) => (each.currentTime = ms))"""
CUT = """() => document.getElementById("stage").shadowRoot.querySelector(".scene")
    .getAnimations()[0].finish()"""


class Film:
    def __init__(self, page):
        self.page, self.frames, self.lengths = page, [], []
        page.emulate_media(reduced_motion="no-preference")
        page.evaluate(HOLD_STILL)

    def take(self, shot, *, start=0, end, hold=0):
        """In milliseconds. The last frame is held for longer."""
        self.page.locator(f".shot-{shot}.is-playing").wait_for()
        for moment in range(start, end + 1, FRAME_MS):
            self.page.evaluate(SEEK, moment)
            self.frames.append(Image.open(BytesIO(self.page.screenshot())))
            self.lengths.append(FRAME_MS)
        self.lengths[-1] += hold
        self.page.evaluate(CUT)

    def save(self, path):
        first, *rest = self.frames
        first.save(path, save_all=True, append_images=rest, duration=self.lengths, **SMALL)
