"""Another MkDocs site with our macros, set up exactly as docs/reference/macros.md says."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.sharing import copied, downloaded, embedded, share_menu
from tests.support import ROOT, build_site

MANUAL = (ROOT / "docs/reference/macros.md").read_text("utf-8")
CONFIG, PAGE = (
    re.search(f"```{kind}\n(.*?)```", MANUAL, re.DOTALL)[1] for kind in ("yaml", "jinja")
)

THEMES = [
    "theme: { name: mkdocs, highlightjs: false }",  # which it would fetch from elsewhere
    pytest.param("theme: { name: material, font: false }", marks=pytest.mark.full),
    pytest.param(
        "theme: { name: readthedocs, highlightjs: false }\nuse_directory_urls: false",
        marks=pytest.mark.full,
    ),
]


def host(folder, page=PAGE, config=CONFIG):
    (folder / "docs/games").mkdir(parents=True)
    (folder / "docs/index.md").write_text("# My site\n\n{{ '<em>My own</em>' }} Jinja.\n")
    (folder / "docs/games/odds.md").write_text(page, "utf-8")
    (folder / "mkdocs.yml").write_text(config)
    return build_site(folder / "site", config=folder / "mkdocs.yml")


@pytest.mark.parametrize("theme", THEMES)
def test_a_host_gets_a_figure_a_table_a_chart_and_the_switch(tmp_path, serve, visit, theme):
    site = host(tmp_path, config=CONFIG + theme)
    home = (site / "index.html").read_text("utf-8")
    assert "<em>My own</em> Jinja" in home
    assert "assets/monocalc" not in home

    page = visit(serve(site) + ("games/odds.html" if "directory_urls" in theme else "games/odds/"))
    # The figures are Bill Butler's, for the square that is Illinois Avenue in America.
    expect(page.get_by_text("3.19% of rolls end on Trafalgar Square")).to_be_visible()
    row = page.locator("#table-landing tr:visible", has_text="Trafalgar Square")
    expect(row).to_contain_text("3.19%")
    page.locator("#table-landing").get_by_role("button", name="Stay").click()
    expect(row).to_contain_text("3.00%")
    expect(row.locator("td").first).to_have_css("text-align", "right")
    chart = page.locator("#chart-landing-by-set figure:visible")
    chart.scroll_into_view_if_needed()
    expect(chart).to_contain_text("long jail stay")
    expect(chart.locator(".bartext")).to_have_count(10, timeout=60_000)
    menu = share_menu(page, "table-landing")
    assert "Mayfair" not in downloaded(menu, "CSV", "as shown").text  # it is not in the top five
    assert "Mayfair" in downloaded(menu, "CSV", "whole table (").text
    embed = embedded(page, copied(share_menu(page, "chart-landing-by-set"), "Copy embed code"))
    expect(embed.locator(".bartext")).to_have_count(10, timeout=60_000)


@pytest.mark.full
def test_a_hosts_own_board_is_found_beside_its_configuration(tmp_path):
    (tmp_path / "mine.toml").write_text('extends = "us"\nsquares.24.name = "<b>x</b> a|b *c*"')
    page = '{{ figure("landing", "name", {"square": 24}) }}\n\n{{ board() }}'
    site = host(tmp_path, page, CONFIG.replace("edition: uk", "edition: mine.toml"))
    html = (site / "games/odds/index.html").read_text("utf-8")
    assert "<p>&#60;b&#62;x&#60;/b&#62; a&#124;b &#42;c&#42;</p>" in html
    assert "<b>x</b>" not in html


@pytest.mark.full
def test_a_mistake_in_our_macro_fails_the_hosts_build(tmp_path):
    with pytest.raises(AssertionError, match=r"games/odds\.md: unknown table 'landng'"):
        host(tmp_path, '{{ table("landng") }}')
