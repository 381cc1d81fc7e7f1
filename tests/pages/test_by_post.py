"""A deadline, an order in advance and a webhook, from the pages."""

from playwright.sync_api import expect

from tests.pages.browsing import assert_accessible, assert_fits
from tests.pages.tables import brawl, log, move, press, submit, top_dialog


def tool(page, name):
    press(page, "Tools")
    press(top_dialog(page), name)
    return top_dialog(page)


def test_a_round_by_post(site):
    table = brawl(site)
    gm, phone = table.gm(), table.player("Ogre")

    terms = tool(gm, "Time to reply")
    terms.get_by_label("Duration").fill("2")
    terms.get_by_label("No limit").uncheck()
    terms.get_by_label("Quiet hours").check()
    assert_accessible(gm)
    submit(gm)
    expect(phone.get_by_text("Knight: until")).to_be_visible()
    saved = table.read("deadline")["terms"]
    assert (saved["reply_s"], saved["quiet"]["start"]) == (2 * 86_400, "22:00")
    press(gm, "Pause")
    expect(gm.get_by_role("button", name="Resume")).to_be_visible()

    tool(phone, "Order in advance").get_by_label("Action").select_option(label="Hit Knight")
    assert_fits(phone)
    submit(phone)
    expect(gm.get_by_text("Sealed order: Ogre")).to_be_visible()
    move(gm, "pass").click()
    expect(log(gm)).to_contain_text("Ogre acts as ordered.")

    press(tool(gm, "Discord and webhooks"), "Add")
    gm.get_by_label("Webhook URL").fill(site.url)
    press(top_dialog(gm), "Add")
    expect(top_dialog(gm).get_by_role("alert")).to_contain_text("This address is private")
