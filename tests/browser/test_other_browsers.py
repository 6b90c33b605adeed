"""One journey through the game, a tool and a chart, in Firefox and in WebKit."""

import os
import re
import subprocess
import time

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import ROOT, need_tool

# Each came after Safari 16.4, which the manual promises.
TOO_NEW = r"light-dark\(|checkVisibility|showPopover|\.groupBy\(|withResolvers|from var\("


def test_nothing_is_too_new_for_the_oldest_browser():
    files = [f for f in (ROOT / "monocalc/web").rglob("*.*s") if "vendor" not in f.parts]
    uncommented = {f.name: re.sub(r"(?s)/\*.*?\*/", "", f.read_text("utf-8")) for f in files}
    assert "board.css" in uncommented
    assert [name for name, text in uncommented.items() if re.search(TOO_NEW, text)] == []


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = need_tool("firefox-esr", "firefox", how="install Firefox")
    driver = need_tool("geckodriver", how="install it from conda-forge")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


def webkit():
    driver = need_tool("WebKitWebDriver", how="install Debian's webkit2gtk-driver")
    xvfb = [need_tool("Xvfb", how="install xvfb"), "-displayfd", "1"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as screen:
        try:
            settings = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver, env=settings)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            screen.terminate()


@pytest.fixture(params=[firefox, webkit])
def other(request):
    yield from request.param()


@pytest.mark.full
def test_a_journey(other, site_url):
    wait = WebDriverWait(other, 90, 0.1, [StaleElementReferenceException])

    def shown(selector):
        return wait.until(lambda _: other.find_element("css selector", selector))

    def says(words):
        wait.until(lambda _: words in shown("#tool").text)

    def press(name):
        time.sleep(0.45)  # or it would be taken for a double tap
        key = wait.until(lambda _: other.find_element("xpath", f"//button[text()='{name}']"))
        other.execute_script("arguments[0].scrollIntoView({block: 'center'})", key)
        key.click()

    other.get(f"{site_url}play/?player=900_38_0_0_16.18.19_You&player=900_0_0_0_21_Ada&v=1")
    shown("#tool summary").click()  # Options
    shown("[aria-label=Seed]").send_keys("2\t")  # with which Ada makes no offer at once
    press("Start")
    shown("[data-asked=manage]")
    token = shown(".tile .badge").value_of_css_property("background-color")
    assert re.findall(r"\d+", token)[:3] == ["184", "64", "11"]  # Ada's, on Go
    press("Hint")
    says("in rent a round")
    press("Copy link")
    says("The link is copied.")
    other.refresh()
    press("Roll")
    says("You rolled")

    other.get(f"{site_url}tools/trade/")
    shown(".ruling")
    wait.until(lambda _: not other.find_elements("css selector", ".guess"))
    says("should pay at most")

    other.get(f"{site_url}odds/landing/")
    other.execute_script("arguments[0].scrollIntoView()", shown(".figure:not([hidden]) .chart"))
    shown(".chart .main-svg .point")
