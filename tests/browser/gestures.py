"""What a hand does that Playwright's own calls cannot."""

import time


def double_tap(key, seconds_apart=0.15):
    """Each tap carries its time, as a finger's does, however long the page takes to answer."""
    key.hover()
    box, start = key.bounding_box(), time.time()
    place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    devtools = key.page.context.new_cdp_session(key.page)
    for tap in range(2):
        when = {"timestamp": start + tap * seconds_apart, "clickCount": tap + 1}
        for kind in ("mousePressed", "mouseReleased"):
            devtools.send("Input.dispatchMouseEvent", {"type": kind, **place, **when})
        time.sleep(seconds_apart)
