"""The moves worth a search, the likeliest first."""

from collections.abc import Iterator
from itertools import combinations

from app.games.lab.bots.basic.assessment import Assessment
from app.games.lab.bots.basic.forecast import total
from app.games.lab.components import Kind
from app.games.lab.moves import (
    Ask,
    ChooseTarget,
    Discard,
    Donate,
    Done,
    GiveUp,
    LabMove,
    Pass,
    Pick,
    Play,
    Refuse,
    Scheme,
)
from app.games.lab.state import HAND_SIZE, Step

Plan = tuple[LabMove, ...]
"""One move; or a raid, and the pick that follows it."""

MOST_TREATMENTS = 6
"""A deck can make hands of any size, and thinking time must not grow with them."""


def candidates(assessment: Assessment) -> list[LabMove]:
    assert assessment.view.prompt is not None
    match assessment.view.prompt.type:
        case Step.PICK:
            return [*assessment.offered(Pick)]
        case Step.TARGET:
            return [*assessment.offered(ChooseTarget)]
        case Step.FIGHT:
            return _as_patient(assessment)
        case Step.HELP:
            decline = Done() if Done() in assessment.legal else Refuse()
            plays = _treatments(assessment)
            return [decline, *plays[:2], *_sabotages(assessment), *plays[2:]]
        case Step.REACT:
            return [Pass(), *_sabotages(assessment), *_raids_in_a_window(assessment)]
        case Step.DONATE:
            return [Donate(), Refuse()]
    return [*_discards(assessment)]


def raids(assessment: Assessment) -> list[Scheme]:
    """Each on the two leading rivals, the leader first."""
    found = [move for move in assessment.offered(Scheme) if move.target is not None]
    leading = sorted(assessment.rivals, key=lambda seat: -assessment.threat[seat])[:2]
    return [move for seat in leading for move in found if move.target == seat][:MOST_TREATMENTS]


def _raids_in_a_window(assessment: Assessment) -> list[Scheme]:
    """Emptying the patient's hand also keeps them from mending what another scheme undoes."""
    patient = assessment.fight.patient
    return [*raids(assessment), *(m for m in assessment.offered(Scheme) if m.target == patient)]


def _as_patient(assessment: Assessment) -> list[LabMove]:
    plays = _treatments(assessment)
    harmless = (
        card
        for card in assessment.hand
        if Play(card.id) in plays and not total(card.effects, Kind.COMPLICATION)
    )
    forecast = assessment.forecast
    if not forecast.shortfall([*assessment.standing(), *forecast.doses(harmless)]):
        return [*plays]
    return [*plays, *assessment.offered(Ask), GiveUp()]


def _treatments(assessment: Assessment) -> list[Play]:
    """The one that goes furthest, then the rest from the cheapest up."""
    forecast, cost = assessment.forecast, assessment.evaluator.cost
    # Learning mode offers the useless cards too.
    offered = (assessment.deck.card[move.card] for move in assessment.offered(Play))
    doses = forecast.doses(card for card in offered if card.group not in forecast.blocked)
    doses.sort(key=lambda dose: cost[dose.card])
    standing = assessment.standing()
    furthest = sorted(doses, key=lambda dose: forecast.shortfall([*standing, dose]))[:1]
    return [Play(dose.card) for dose in dict.fromkeys(furthest + doses)][:MOST_TREATMENTS]


def _sabotages(assessment: Assessment) -> list[Scheme]:
    """The most damaging first. To cancel either of a player's two like cards is one move."""
    cards, found = assessment.fight.cards, {}
    for move in assessment.offered(Scheme):
        if move.target is None:
            laid = None if move.cancel is None else cards[move.cancel]
            found[move.card, laid and (laid.seat, laid.card)] = move

    def damage(move: Scheme) -> int:
        harder = total(assessment.deck.card[move.card].effects, Kind.VIRULENCE)
        return assessment.forecast.shortfall(assessment.standing(without=move.cancel)) + harder

    return sorted(found.values(), key=damage, reverse=True)


def _discards(assessment: Assessment) -> Iterator[Discard]:
    """Of a large hand, only the poorest cards. Nothing is given up unless a card is drawn."""
    hand = sorted((card.id for card in assessment.hand), key=assessment.evaluator.worth.__getitem__)
    surplus = max(0, len(hand) - assessment.me.hand_size)
    poorest = sorted(hand[: max(HAND_SIZE, surplus + 1)])
    yield Discard(())
    for count in range(surplus + 1, len(poorest) + 1):
        yield from map(Discard, dict.fromkeys(combinations(poorest, count)))
