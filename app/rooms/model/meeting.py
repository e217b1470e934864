"""What a room knows of the group's meeting at which it is a table."""

import msgspec


class Meeting(msgspec.Struct):
    group: str
    id: str
    table: int
    """From 1."""
    organisers: list[str]
    """Guests who are hosts for good, seated or not."""
    members: dict[str, str] = {}
    """For each guest who has been seated here, their id in the group, under which they score."""
    chat: bool = True
    deal: str | None = None
    """The seed that all the meeting's tables share, if they do. It is as secret as the piles."""
    called: list[str] = []
    """Once it is over: those of its players whose next game has started at another table."""

    def shown(self) -> dict[str, object]:
        """What a document says of it."""
        return {
            "group": self.group,
            "id": self.id,
            "table": self.table,
            "chat": self.chat,
            "same_deal": self.deal is not None,
        } | ({"called": self.called} if self.called else {})
