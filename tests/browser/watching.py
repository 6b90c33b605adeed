"""A page whose every mishap is noted."""


def watched_page(browser, site, problems, width, **settings):
    """A blank page. Script errors, 404s and requests beyond the site's host join `problems`."""
    origin = "/".join(site.split("/")[:3]) + "/"

    def check(request):
        if not request.url.removeprefix("blob:").startswith(origin):
            problems.append(f"outside request: {request.url}")

    context = browser.new_context(
        viewport={"width": width, "height": 844},
        permissions=["clipboard-read", "clipboard-write"],
        **{"service_workers": "block", **settings},  # or each test would store every tool
    )
    context.on("request", check)
    page = context.new_page()
    page.on("pageerror", lambda error: problems.append(f"script error: {error}"))
    page.on("console", lambda said: said.type == "error" and problems.append(said.text))
    page.on("response", lambda got: got.status >= 400 and problems.append(got.url))
    return page
