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


def swipe_up(page, x, y, distance):
    devtools = page.context.new_cdp_session(page)
    path = [[{"x": x, "y": y - distance * step / 8}] for step in range(9)]
    kinds = ["touchStart", *["touchMove"] * 8, "touchEnd"]
    for kind, points in zip(kinds, [*path, []], strict=True):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
