"""Calling the API as a member."""

BRUTE = {"attributes": {"warrior": 6, "rogue": 2, "mage": 2}, "skills": ["axes"]}


def body_of(response, status=None):
    """The JSON of a response that must have this status. Default: any success."""
    assert response.status_code == status if status else response.is_success, response.text
    return response.json() if response.content else None


def refusal(response, status, code):
    """The problem in a response that must be this error."""
    problem = body_of(response, status)
    assert (response.headers["content-type"], problem["code"]) == ("application/problem+json", code), problem
    return problem


class Member:
    """Paths are relative to /v1. `send` gives the response; the other verbs expect success, and give its JSON."""

    def __init__(self, client, token, member_id, **headers):
        self.client, self.token, self.id = client, token, member_id
        self.headers = {"Authorization": f"Bearer {token}", **headers}

    @classmethod
    def founding(cls, client):
        created = body_of(client.post("/v1/campaigns", json={"name": "The Sunken Keep"}), 201)
        return cls(client, created["token"], created["member"])

    def invite(self, name, role="player"):
        member = self.post("/members", {"name": name, "role": role})
        return Member(self.client, member["token"], member["id"])

    def speaking_for(self, member):
        return Member(self.client, self.token, member.id, **{"On-Behalf-Of": member.id})

    def send(self, method, path, body=None, headers=None, **more):
        return self.client.request(method, f"/v1{path}", json=body, headers=self.headers | (headers or {}), **more)

    def get(self, path):
        return body_of(self.send("GET", path))

    def post(self, path, body=None):
        return body_of(self.send("POST", path, body))

    def patch(self, path, body):
        return body_of(self.send("PATCH", path, body))

    def delete(self, path):
        return body_of(self.send("DELETE", path), 204)

    def character(self, name="Grom", sheet=None, game="wrm", **fields):
        """Store one, and give its id."""
        sheet = BRUTE | (sheet or {}) if game == "wrm" else sheet
        return self.post("/characters", {"name": name, "game": game, "sheet": sheet, **fields})["id"]

    def sheet(self, character):
        return self.get(f"/characters/{character}")["sheet"]

    def commit(self, path, faces=None, **body):
        return self.post(f"/{path}", body | {"commit": True} | ({} if faces is None else {"dice": {"faces": faces}}))

    def events(self):
        events, cursor = [], ""
        while cursor is not None:
            page = self.get(f"/events?limit=500{cursor}")
            events += page["items"]
            cursor = page["next"] and f"&cursor={page['next']}"
        return events

    def last_event(self):
        return self.get("/events?order=newest&limit=1")["items"][0]
