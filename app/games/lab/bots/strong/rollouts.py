"""Making a plan's moves at a dealt table, and playing on until the network can judge it.

That is the end of the turn. After a pick it is the end of the round, because every card gets
picked, and what the bot leaves matters as much as what it takes. A last round is played out.
"""

from functools import cached_property

from app.games.lab.bots.basic.assessment import Assessment
from app.games.lab.bots.strong.candidates import Plan
from app.games.lab.bots.strong.model import turns
from app.games.lab.bots.strong.model.cards import cards_of
from app.games.lab.bots.strong.model.fight import Fight, Sabotage
from app.games.lab.bots.strong.model.table import Table
from app.games.lab.components import CardId
from app.games.lab.moves import (
    Ask,
    ChooseTarget,
    Discard,
    Donate,
    GiveUp,
    LabMove,
    Pick,
    Play,
    Scheme,
)
from app.games.lab.state import Step


class Rollouts:
    def __init__(self, assessment: Assessment) -> None:
        assert assessment.view.prompt is not None
        self._assessment, self._cards = assessment, cards_of(assessment.deck)
        self._view, self._me = assessment.view, assessment.seat
        self._prompt = assessment.view.prompt

    def play(self, dealt: Table, plan: Plan) -> Table:
        table = dealt.copy()
        for move in plan:
            match move:
                case Discard():
                    for card in move.cards:
                        table.hands[self._me].remove(card)
                    turns.start_round(table)
                case Pick():
                    turns.take(table, self._cards.infections[move.card])
                    turns.finish_round(table)
                case Scheme(target=int(victim)) if self._view.fight is None:
                    table.hands[self._me].remove(move.card)
                    table.raid(self._me, move.card, victim)
                case ChooseTarget():
                    turns.face(table, self._cards.infections[self._faced], move.seat)
                    self._finish_turn(table)
                case _ if self._view.fight is None:
                    self._answer_the_dying(table, gives=isinstance(move, Donate))
                case _:
                    self._fight(table, move)
        return table

    @cached_property
    def _faced(self) -> CardId:
        """With no microbe or scourge yet, the turn has got no further than its factor."""
        assert self._view.active is not None
        return (self._view.faced or self._view.players[self._view.active].factors)[-1]

    def _finish_turn(self, table: Table) -> None:
        turns.dig_after(table, self._cards.infections[self._faced])
        if table.setting.last_round:
            turns.finish_round(table)

    def _answer_the_dying(self, table: Table, *, gives: bool) -> None:
        me, patient = self._me, self._view.dying[0]
        if gives:
            turns.give_blood(table, me, patient)
        else:
            asked_first = [seat for seat in table.living if table.cure[seat] < table.cure[me]]
            turns.rescue(table, patient, refused=[*asked_first, me])
        turns.hold_checkpoint(table)
        self._finish_turn(table)

    def _fight(self, table: Table, move: LabMove) -> None:
        me, fight = self._me, self._fight_at(table)
        scheme = self._sabotage(move) if isinstance(move, Scheme) else None
        if self._prompt.type is Step.REACT:
            goes_on = turns.hold_window(fight, {me: scheme})
        else:
            goes_on = not isinstance(move, GiveUp)
            if scheme:
                fight.sabotage(me, scheme)
            elif isinstance(move, Play):
                fight.play(me, fight.foe.doses[move.card])
            elif isinstance(move, Ask):
                turns.ask(fight, move.seat)
            if self._prompt.type is Step.HELP and isinstance(move, Play | Scheme):
                turns.answer(fight, me, has_played=bool(self._prompt.count) or not scheme)
        if goes_on:
            turns.fight_on(fight)
        else:
            fight.end()
        for victim in self._assessment.fight.victims:
            turns.infect(table, self._cards.infections[self._faced], victim)
        turns.hold_checkpoint(table)
        self._finish_turn(table)

    def _fight_at(self, table: Table) -> Fight:
        seen = self._assessment.fight
        fight = Fight(table, seen.patient, self._assessment.forecast)
        doses = self._cards.foe(seen.microbe, ()).doses
        for laid in seen.cards:
            if not laid.cancelled:
                fight.seats.append(laid.seat)
                fight.doses.append(doses[laid.card])
        fight.asked += seen.asked
        fight.missing = fight.missing_with([])
        return fight

    def _sabotage(self, move: Scheme) -> Sabotage:
        if move.cancel is None:
            return Sabotage(move.card, None, move.target)
        seen = self._assessment.fight
        laid, doses = seen.cards[move.cancel], self._cards.foe(seen.microbe, ()).doses
        return Sabotage(move.card, (laid.seat, doses[laid.card]), move.target)
