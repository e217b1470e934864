"""The `strong` bot in a fight: as its patient, as a helper, or with a scheme."""

from app.games.advice import Advice, Who, say
from app.games.interface import Seat
from app.games.lab.bots.basic.assessment import Assessment
from app.games.lab.bots.basic.fighting import weakest_first
from app.games.lab.bots.basic.forecast import total
from app.games.lab.bots.strong.fight_search import FightSearch
from app.games.lab.bots.strong.race import Race
from app.games.lab.components import Kind
from app.games.lab.moves import Ask, Done, GiveUp, LabMove, Refuse, Scheme

SCHEME_PRICE = 0.12
"""In the bot's own cure points: what a scheme is worth if it is kept for later."""
CARD_IN_HAND = 0.12
"""The cure points that one card is worth to a player who has yet to pick in this round."""
AFTER_THE_TURN = 0.3
"""What is left of that once they have picked."""
MOST_SCHEMES = 8
"""A deck can offer any number, and a sealed answer must come quickly whatever is held."""


def fight(assessment: Assessment) -> Advice[LabMove]:
    search = FightSearch(assessment)
    stand, helpers = search.stand(), search.unasked()
    # Asking someone only to stop before the others is allowed, and so is skipping a leader.
    orders = [[first, *(seat for seat in helpers if seat != first)] for first in helpers]
    orders += [helpers[:count] for count in range(1, len(helpers))]
    asked = max(orders, key=lambda order: search.asking(stand, order), default=[])
    lost = search.lost(stand)
    waiting = max(lost, search.asking(stand, asked))
    offers = [offer for order in (helpers, helpers[:1]) for offer in search.offers(stand, order)]
    worth, doses = max(offers, key=lambda offer: offer[0], default=(-1.0, ()))
    if doses and (worth >= waiting or not assessment.forecast.shortfall([*stand.doses, *doses])):
        if assessment.forecast.shortfall([*stand.doses, *doses]):
            why = say("Play this card before you ask for help, to earn your share of the cure.")
        else:
            why = say("Play this card: your hand can finish the cure.")
        return Advice(weakest_first(assessment, doses), why)
    if waiting > lost:
        why = say("Ask {player}, whose help would cost you least.", player=Who(asked[0]))
        return Advice(Ask(asked[0]), why)
    if helpers:
        return Advice(GiveUp(), say("Give up: asking would serve your rivals more than you."))
    return Advice(GiveUp(), say("Give up, and keep your cards: they cannot win this fight."))


def answer(assessment: Assessment) -> Advice[LabMove]:
    search, player = FightSearch(assessment), Who(assessment.fight.patient)
    stand, helpers = search.stand(), search.unasked()
    if assessment.fight.cured:
        return Advice(Done(), say("Hand the fight back: it stands cured."))
    declining = search.asking(stand, helpers)
    offers = search.offers(stand, helpers)
    worth, doses = max(offers, key=lambda offer: offer[0], default=(-1.0, ()))
    if doses and worth > declining:
        why = say("Help {player} with this card: the cure would score for you.", player=player)
        return Advice(weakest_first(assessment, doses), why)
    if Done() in assessment.legal:
        return Advice(Done(), say("Hand the fight back: more cards would earn you nothing more."))
    if plot := scheme(assessment, search):
        return plot
    if search.held:
        return Advice(Refuse(), say("Refuse: helping {player} would not pay.", player=player))
    return Advice(Refuse(), say("Refuse: none of your cards works on this microbe."))


def scheme(assessment: Assessment, search: FightSearch | None) -> Advice[LabMove] | None:
    """The scheme that is worth more now than it would be later, if there is one."""
    race = search.race if search else Race(assessment.view, assessment.seat)
    schemes = sorted(assessment.offered(Scheme), key=lambda move: -_raid(assessment, race, move))
    best, most = None, SCHEME_PRICE * race.point
    # Sabotage comes last, and the best raid first.
    for move in dict.fromkeys([*schemes[:1], *schemes[-MOST_SCHEMES:]]):
        worth = _raid(assessment, race, move) + (_sabotage(search, move) if search else 0)
        if worth > most:
            best, most = move, worth
    if best is None:
        return None
    if best.target is not None:
        why = say("Raid the hand of {player}, your main threat.", player=Who(best.target))
    else:
        why = say("Play this scheme to hold {player} back.", player=Who(assessment.fight.patient))
    return Advice(best, why)


def _sabotage(search: FightSearch, move: Scheme) -> float:
    assessment = search.assessment
    effects = [
        effect
        for effect in assessment.deck.card[move.card].effects
        if effect.covers(assessment.forecast.microbe)
    ]
    before = search.stand()
    after = search.stand(move.cancel, total(effects, Kind.VIRULENCE))
    isolates = any(effect.kind is Kind.NO_HELP for effect in effects)
    if not assessment.fight.cured:
        # Anything else is better kept until the window, when the patient has spent more.
        return search.lost(after) - search.asking(before, search.unasked()) if isolates else 0
    if search.finishes(after):
        return search.cured(after) - search.cured(before)
    helpers = [] if isolates else search.unasked(afresh=True)
    return search.resumed(after, helpers) - search.cured(before)


def _raid(assessment: Assessment, race: Race, move: Scheme) -> float:
    if move.target is None:
        return 0.0
    effects = assessment.deck.card[move.card].effects
    held = assessment.view.players[move.target].hand_count
    stolen = min(held, total(effects, Kind.STEAL))
    lost = min(held, stolen + total(effects, Kind.DISCARD))
    return stolen * CARD_IN_HAND * race.point - lost * _card_worth(race, move.target)


def _card_worth(race: Race, rival: Seat) -> float:
    """To the bot, and so below zero."""
    to_come = rival in race.to_come
    if not to_come and race.cure[rival] + 1 >= race.target:
        return 0.0  # Nobody will ask for their help.
    return race.gain(rival) * CARD_IN_HAND * (1 if to_come else AFTER_THE_TURN)
