import pytest

from bot.commands.reference.finding import find
from rules.components import Board, Cards, shipped_sheets
from rules.queries import card_language, site_language
from rules.solar.sites.claims import Claims


@pytest.mark.parametrize("app_options", [{"pictures": True}])
async def test_a_card_and_a_site_are_drawn_with_no_game(table):
    card = await table.say("ann#dm: /card name:cat fusoin")
    assert card.pictures
    for words in ("white side", "black side", "needs: exotic reactor", "Reconstructed: mass"):
        assert words in card.text
    site = await table.say("/site name:psyche")
    assert site.pictures
    for words in ("ISRU 1 or less", "83%", "97%", "net thrust 6 or more", "From LEO"):
        assert words in site.text


def test_no_full_name_is_mistaken_for_a_filter():
    cards, board = Cards.of(shipped_sheets()), Board.of(shipped_sheets())
    sides = {(face.card, face.side): face for card in cards.all.values() for face in card.faces.values()}
    for names, language, things in (
        (cards.face_names, card_language(cards), sides),
        (board.site_names, site_language(board, Claims()), board.sites),
    ):
        for thing in things.values():
            found, understood = find(thing.name, names, language, things)
            assert thing in found and not understood, thing.name


async def test_a_list_says_how_it_was_read_and_opens_a_card(table):
    found = await table.say("ann: /card name:black thrusters thrust 5+")
    assert "3 card sides: black, thruster, thrust 5 or more." in found.text
    assert "Dumbo" in (await table.say("!1=dumbo")).text
    assert "Dumbo" in (await table.say("!Share to the channel")).posts[0].text


async def test_lists_page_and_may_be_empty(table):
    first = await table.say("ann: /site name:C sites")
    assert "Page 2" in (await table.say("!Next page")).text and "Page 1" in first.text
    assert "0 sites: size 19." in (await table.say("/site name:size 19")).text


async def test_unknown_words_and_names(table):
    assert '"shiny"' in (await table.refused("ann: /site name:shiny M sites")).text
    assert "no card called" in (await table.refused("/card name:qwzzx")).text
    assert "M refineries" in (await table.say("?/card name:M refineries")).text


async def test_a_site_shows_who_is_there(table):
    await table.start_from(
        '[seats.red]\nfactories = ["Ceres"]\n[seats.green]\nrocket = { at = "Ceres", cards = ["crew"] }'
    )
    text = (await table.say("red: /site name:Ceres")).text
    assert "Red's factory; Green's rocket" in text and "closed, since it is claimed" in text
