"""The `strong` bot in a fight: as its patient, as a helper, or with a scheme."""

from app.games.advice import Advice, Who, say
from app.games.interface import Seat
from app.games.lab.bots.fighting import weakest_first
from app.games.lab.bots.forecast import total
from app.games.lab.bots.outlook import Outlook
from app.games.lab.bots.prognosis import Prognosis
from app.games.lab.bots.race import Race
from app.games.lab.components import Kind
from app.games.lab.moves import Ask, Done, GiveUp, LabMove, Refuse, Scheme
from app.games.lab.state import CURE_TO_WIN

SCHEME_PRICE = 0.12
"""In the bot's own cure points: what a scheme is worth if it is kept for later."""
CARD_IN_HAND = 0.12
"""The cure points that one card is worth to a player who has yet to pick in this round."""
AFTER_THE_TURN = 0.3
"""What is left of that once they have picked."""
MOST_SCHEMES = 8
"""A deck can offer any number, and a sealed answer must come quickly whatever is held."""


def fight(outlook: Outlook) -> Advice[LabMove]:
    prognosis = Prognosis(outlook)
    stand, helpers = prognosis.stand(), prognosis.unasked()
    # Asking someone only to stop before the others is allowed, and so is skipping a leader.
    orders = [[first, *(seat for seat in helpers if seat != first)] for first in helpers]
    orders += [helpers[:count] for count in range(1, len(helpers))]
    asked = max(orders, key=lambda order: prognosis.asking(stand, order), default=[])
    lost = prognosis.lost(stand)
    waiting = max(lost, prognosis.asking(stand, asked))
    offers = [offer for order in (helpers, helpers[:1]) for offer in prognosis.offers(stand, order)]
    worth, doses = max(offers, key=lambda offer: offer[0], default=(-1.0, ()))
    if doses and (worth >= waiting or not outlook.forecast.shortfall([*stand.doses, *doses])):
        if outlook.forecast.shortfall([*stand.doses, *doses]):
            why = say("Play this card before you ask for help, to earn your share of the cure.")
        else:
            why = say("Play this card: your hand can finish the cure.")
        return Advice(weakest_first(outlook, doses), why)
    if waiting > lost:
        why = say("Ask {player}, whose help would cost you least.", player=Who(asked[0]))
        return Advice(Ask(asked[0]), why)
    if helpers:
        return Advice(GiveUp(), say("Give up: asking would serve your rivals more than you."))
    return Advice(GiveUp(), say("Give up, and keep your cards: they cannot win this fight."))


def answer(outlook: Outlook) -> Advice[LabMove]:
    prognosis, player = Prognosis(outlook), Who(outlook.fight.patient)
    stand, helpers = prognosis.stand(), prognosis.unasked()
    if outlook.fight.cured:
        return Advice(Done(), say("Hand the fight back: it stands cured."))
    declining = prognosis.asking(stand, helpers)
    offers = prognosis.offers(stand, helpers)
    worth, doses = max(offers, key=lambda offer: offer[0], default=(-1.0, ()))
    if doses and worth > declining:
        why = say("Help {player} with this card: the cure would score for you.", player=player)
        return Advice(weakest_first(outlook, doses), why)
    if Done() in outlook.legal:
        return Advice(Done(), say("Hand the fight back: more cards would earn you nothing more."))
    if plot := scheme(outlook, prognosis):
        return plot
    if prognosis.held:
        return Advice(Refuse(), say("Refuse: helping {player} would not pay.", player=player))
    return Advice(Refuse(), say("Refuse: none of your cards works on this microbe."))


def scheme(outlook: Outlook, prognosis: Prognosis | None) -> Advice[LabMove] | None:
    """The scheme that is worth more now than it would be later, if there is one."""
    race = prognosis.race if prognosis else Race(outlook.view, outlook.seat)
    schemes = sorted(outlook.offered(Scheme), key=lambda move: -_raid(outlook, race, move))
    best, most = None, SCHEME_PRICE * race.point
    # Sabotage comes last, and the best raid first.
    for move in dict.fromkeys([*schemes[:1], *schemes[-MOST_SCHEMES:]]):
        worth = _raid(outlook, race, move) + (_sabotage(prognosis, move) if prognosis else 0)
        if worth > most:
            best, most = move, worth
    if best is None:
        return None
    if best.target is not None:
        why = say("Raid the hand of {player}, your main threat.", player=Who(best.target))
    else:
        why = say("Play this scheme to hold {player} back.", player=Who(outlook.fight.patient))
    return Advice(best, why)


def _sabotage(prognosis: Prognosis, move: Scheme) -> float:
    outlook = prognosis.outlook
    effects = [
        effect
        for effect in outlook.deck.card[move.card].effects
        if effect.covers(outlook.forecast.microbe)
    ]
    before = prognosis.stand()
    after = prognosis.stand(move.cancel, total(effects, Kind.VIRULENCE))
    isolates = any(effect.kind is Kind.NO_HELP for effect in effects)
    if not outlook.fight.cured:
        # Anything else is better kept until the window, when the patient has spent more.
        return (
            prognosis.lost(after) - prognosis.asking(before, prognosis.unasked()) if isolates else 0
        )
    if prognosis.finishes(after):
        return prognosis.cured(after) - prognosis.cured(before)
    helpers = [] if isolates else prognosis.unasked(afresh=True)
    return prognosis.resumed(after, helpers) - prognosis.cured(before)


def _raid(outlook: Outlook, race: Race, move: Scheme) -> float:
    if move.target is None:
        return 0.0
    effects = outlook.deck.card[move.card].effects
    held = outlook.view.players[move.target].hand_count
    stolen = min(held, total(effects, Kind.STEAL))
    lost = min(held, stolen + total(effects, Kind.DISCARD))
    return stolen * CARD_IN_HAND * race.point - lost * _card_worth(race, move.target)


def _card_worth(race: Race, rival: Seat) -> float:
    """To the bot, and so below zero."""
    to_come = rival in race.to_come
    if not to_come and race.cure[rival] + 1 >= CURE_TO_WIN:
        return 0.0  # Nobody will ask for their help.
    return race.gain(rival) * CARD_IN_HAND * (1 if to_come else AFTER_THE_TURN)
