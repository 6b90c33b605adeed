"""Your game at the table: a tap where the token landed plays the turn. Sums are worked by hand."""

from playwright.sync_api import expect

from tests.browser.tools.entered import key, saved, tile


def table(phone, *players, rules=""):
    link = "&".join(f"player={player}" for player in players)
    return phone(f"your-game/?{link}{rules}&tap=turn&v=1")


def shows(page, *cash):
    expect(page.locator(".seat small")).to_have_text([f"${each:,}" for each in cash])


def test_three_turns_take_four_taps_and_can_be_undone(phone, tmp_path):
    page = table(phone, "1500_36_0_0__Ann", "1000_14_0_0_1.3_Ben", "800_12_0_0__Cy")
    tile(page, 3).tap()  # past Go, to a double rent
    shows(page, 1692, 1008, 800)
    tile(page, 19).tap()
    key(page, "Buy").tap()
    shows(page, 1692, 808, 800)
    tile(page, 19).tap()
    shows(page, 1692, 824, 784)
    expect(page.locator(".prompt")).to_contain_text("Tap the square that Ann landed on.")
    assert [player.at for player in saved(page, tmp_path).players] == [3, 19, 19]
    key(page, "Undo").tap()
    shows(page, 1692, 808, 800)


def test_a_card_a_double_and_jail(phone, tmp_path):
    page = table(phone, "1500_2_0_0__Ann", "1000_24_0_0_24_Ben")
    tile(page, 7).tap()
    key(page, "Move forward to Illinois Avenue").tap()
    shows(page, 1480, 1020)
    tile(page, 30).tap()
    expect(page.locator(".prompt")).to_contain_text("Tap the square that Ann landed on.")
    tile(page, 26).tap()  # which only two ones can reach
    key(page, "Buy").tap()
    shows(page, 1220, 1020)
    expect(page.locator(".prompt")).to_contain_text("Tap the square that Ann landed on.")
    assert saved(page, tmp_path).players[1].at == 40


def test_the_table_says_who_won_an_auction(phone):
    page = table(phone, "1500_0_0_0__Ann", "1000_0_0_0__Ben")
    tile(page, 5).tap()
    key(page, "Auction it").tap()
    page.get_by_label("Price paid").fill("120")
    page.locator(".turn").get_by_role("button", name="Ben").tap()
    shows(page, 1500, 880)


def test_a_debt_is_raised_before_the_turn_goes_on(phone):
    page = table(phone, "10_34_0_0_5_Ann", "1000_0_0_0_39_Ben")
    tile(page, 39).tap()
    key(page, "Mortgage Reading Railroad (+$100)").tap()
    shows(page, 60, 1050)


def test_house_rules_apply_and_a_square_out_of_reach_is_refused(phone):
    rules = "&rule.snake_eyes=500&rule.double_salary_on_go=true"
    page = table(phone, "1000_38_0_0__Ann", "1000_0_0_0__Ben", rules=rules)
    tile(page, 20).tap()
    expect(page.locator(".prompt--refused")).to_contain_text("Free Parking")
    tile(page, 0).tap()
    shows(page, 1900, 1000)


def test_a_third_double_leads_to_jail_even_after_a_reload(phone, tmp_path):
    page = table(phone, "1500_0_0_0__Ann", "1000_0_0_0__Ben", rules="&rule.free_parking_pot=true")
    for square in (4, 10, 20):
        tile(page, square).tap()
        page.get_by_role("button", name="It was doubles").tap()
        expect(page.get_by_role("button", name="It was doubles")).to_have_count(0)
        page.reload()
    shows(page, 1300, 1000)  # the tax, and no pot
    game = saved(page, tmp_path)
    assert ({p.name: p.at for p in game.players}, game.pot) == ({"Ann": 40, "Ben": 0}, 200)


def test_a_game_that_is_over_has_a_winner_and_no_more_turns(phone):
    page = table(phone, "900_0_0_0_39_Ann", "1400_0_0_0__Ben", rules="&rule.rounds=1")
    tile(page, 10).tap()
    expect(page.locator(".prompt")).to_contain_text("Ben landed on")
    tile(page, 4).tap()
    expect(page.locator(".seat small")).to_have_text(["worth $1,300", "worth $1,200"])
    page.reload()
    tile(page, 20).tap()
    expect(page.locator(".seat b")).to_have_text(["100%", "0%"])
    expect(page.locator(".prompt")).to_contain_text("The game is over, and Ann won.")


def test_a_game_is_still_followed_after_a_visit_to_another_page(phone, site_url):
    page = phone("your-game/")
    key(page, "New game").tap()
    key(page, "Turn").tap()
    page.set_viewport_size({"width": 360, "height": 640})
    tile(page, 6).tap()
    expect(key(page, "Buy")).to_be_in_viewport(ratio=1)
    key(page, "Buy").tap()
    shows(page, 1400, 1500, 1500, 1500)
    page.goto(f"{site_url}tools/trade/")
    page.goto(f"{site_url}tools/your-game/")
    tile(page, 6).tap()
    shows(page, 1406, 1494, 1500, 1500)
