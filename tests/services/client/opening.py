"""The sample d20 fight, started with dice that put Tancrède alone in front."""

FIRST = "Tancrède"


async def start(gm):
    """Gives Tancrède's id."""
    ids = await gm.ids()
    dice = [
        {"role": "initiative", "who": who, "faces": [12 if name == FIRST else 1]}
        for name, who in ids.items()
    ]
    await gm.post("start", dice=dice)
    assert (await gm.get("initiative"))["awaited"] == [ids[FIRST]]
    return ids[FIRST]
