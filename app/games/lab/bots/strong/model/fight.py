"""A fight in one rollout."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from app.games.interface import Seat
from app.games.lab.bots.basic.forecast import Dose, Forecast
from app.games.lab.bots.strong.model.table import INFECTION, Table
from app.games.lab.components import CardId


class Sabotage(NamedTuple):
    """A scheme as it is played: it may cancel one seat's card, and raid a hand."""

    card: CardId
    cancels: tuple[Seat, Dose] | None = None
    victim: Seat | None = None


class Fight:
    __slots__ = ("asked", "doses", "foe", "forecast", "missing", "patient", "seats", "table")

    def __init__(self, table: Table, patient: Seat, forecast: Forecast) -> None:
        self.table, self.patient, self.forecast = table, patient, forecast
        self.foe = table.setting.cards.foe(forecast.microbe.id, forecast.blocked)
        self.doses: list[Dose] = []
        self.seats: list[Seat] = []
        """Who played each of the standing `doses`."""
        self.asked: list[Seat] = []
        self.missing = forecast.shortfall(())

    def held(self, seat: Seat) -> list[Dose]:
        doses = self.foe.doses
        return [doses[card] for card in self.table.hands[seat] if card in doses]

    def missing_with(self, more: list[Dose]) -> int:
        return self.forecast.shortfall(self.doses + more)

    def missing_after(self, scheme: Sabotage) -> int:
        doses, forecast = self.doses[:], self.forecast
        if scheme.cancels:
            doses.remove(scheme.cancels[1])
        if harder := self.foe.plots[scheme.card].virulence:
            forecast = Forecast(forecast.microbe, forecast.modifier + harder, forecast.bonus)
        return forecast.shortfall(doses)

    def askable(self) -> list[Seat]:
        if self.forecast.no_help:
            return []
        hands, rivals = self.table.hands, self.table.rivals[self.patient]
        return [seat for seat in rivals if hands[seat] and seat not in self.asked]

    def play(self, seat: Seat, dose: Dose) -> None:
        self.table.hands[seat].remove(dose.card)
        if seat != self.patient and seat not in self.seats:
            self._count_bonus(seat, 1)
        self.doses.append(dose)
        self.seats.append(seat)
        self.missing = self.forecast.shortfall(self.doses)

    def sabotage(self, seat: Seat, scheme: Sabotage) -> bool:
        """Resolve a scheme, unless an earlier one took away the card or its target."""
        table, laid = self.table, list(zip(self.seats, self.doses, strict=True))
        if scheme.card not in table.hands[seat] or (scheme.cancels and scheme.cancels not in laid):
            return False
        table.hands[seat].remove(scheme.card)
        if scheme.cancels:
            place = laid.index(scheme.cancels)
            del self.doses[place]
            if (owner := self.seats.pop(place)) not in (self.patient, *self.seats):
                self._count_bonus(owner, -1)
        if plot := self.foe.plots.get(scheme.card):
            was = self.forecast
            self.forecast = Forecast(
                was.microbe,
                was.modifier + plot.virulence,
                was.bonus,
                was.blocked + plot.blocks,
                was.no_help or plot.isolates,
            )
            self.foe = table.setting.cards.foe(was.microbe.id, self.forecast.blocked)
            table.undergo(self.patient, plot.marks)
        if scheme.victim is not None:
            table.raid(seat, scheme.card, scheme.victim)
        stood_cured, self.missing = not self.missing, self.forecast.shortfall(self.doses)
        if stood_cured and self.missing:
            self.asked = []
        return True

    def points(self, seats: Sequence[Seat]) -> dict[Seat, int]:
        """What a cure earns each of these seats, if theirs are the standing cards."""
        if self.patient not in seats:
            return dict.fromkeys(seats, 2)
        points = dict.fromkeys(seats, 1)
        if len(points) == 1 and self.table.factors[self.patient]:
            points[self.patient] = 2
        return points

    def end(self) -> None:
        table = self.table
        if self.missing:
            table.harm[self.patient] += INFECTION
        else:
            for seat, points in self.points(self.seats).items():
                table.cure[seat] += points
        if marks := table.setting.cards.infections[self.forecast.microbe.id].marks:
            table.undergo(self.patient, marks)
        for place, dose in enumerate(self.doses):
            if effects := self.foe.side_effects[dose.card]:
                table.undergo(self.seats[place], effects)

    def _count_bonus(self, helper: Seat, sign: int) -> None:
        if bonus := self.foe.bonuses.get(self.table.setting.characters[helper]):
            self.forecast = replace(self.forecast, bonus=self.forecast.bonus + sign * bonus)
