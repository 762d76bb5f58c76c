import sqlalchemy

from tests.clients import Member, body_of, refusal


def test_a_member_outlives_its_token(gm, player):
    grom = player.character()
    again = Member(gm.client, gm.post(f"/members/{player.id}/rotate")["token"], player.id)
    refusal(player.send("GET", "/campaign"), 401, "unauthenticated")
    unlinked = {"external_id": None, "active_character": None}
    assert again.get("/campaign")["you"] == {"id": player.id, "name": "Player one", "role": "player"} | unlinked
    assert again.patch(f"/characters/{grom}", {"name": "Still mine"})["owner"] == player.id


def test_a_removed_members_characters_stay_with_no_owner(gm, player):
    grom, helper = player.character(), gm.character(consent=[player.id])
    gm.delete(f"/members/{player.id}")
    refusal(player.send("GET", "/campaign"), 401, "unauthenticated")
    assert (gm.get(f"/characters/{grom}")["owner"], gm.get(f"/characters/{helper}")["consent"]) == (None, [])


def test_the_last_gm_cannot_be_removed(gm):
    refusal(gm.send("DELETE", f"/members/{gm.id}"), 409, "conflict")
    second = gm.invite("Second GM", "gm")
    second.delete(f"/members/{gm.id}")
    assert [one["id"] for one in second.get("/members")["items"]] == [second.id]


def test_an_event_names_the_member_and_the_gm_who_spoke_for_them(gm, player):
    grom = gm.speaking_for(player).character()
    assert gm.get(f"/characters/{grom}")["owner"] == player.id
    assert gm.last_event()["by"] == {"member": player.id, "name": "Player one", "via": gm.id}
    refusal(player.speaking_for(gm).send("GET", "/campaign"), 403, "forbidden")


def test_no_token_is_stored_even_when_its_answer_can_be_replayed(gm, stored):
    def add():
        return body_of(gm.send("POST", "/members", {"name": "Bot", "role": "player"}, {"Idempotency-Key": "k"}), 201)

    member = add()
    assert add() == member
    assert Member(stored, member["token"], member["id"]).get("/campaign")["you"]["name"] == "Bot"
    with stored.app.state.services.database.engine.connect() as connection:
        tables = sqlalchemy.MetaData()
        tables.reflect(connection)
        everything = repr([connection.execute(table.select()).all() for table in tables.sorted_tables])
    assert member["id"] in everything
    assert member["token"] not in everything
    assert gm.token not in everything
