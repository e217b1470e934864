"""The course of the game in a rollout. Each function plays on from one point of a turn."""

from collections.abc import Collection, Mapping, Sequence

from app.games.interface import Seat
from app.games.lab.bots.strong.model import habits
from app.games.lab.bots.strong.model.cards import Infection
from app.games.lab.bots.strong.model.fight import Fight, Sabotage
from app.games.lab.bots.strong.model.table import INFECTION, Table
from app.games.lab.components import Category, MicrobeType
from app.games.lab.rules.checkpoint import DONOR_CURE

MOST_DIGS = 3
"""Cards are drawn afresh, so a deck of arthropods would otherwise be dug for ever."""


# Rounds


def finish_round(table: Table) -> None:
    while table.to_come and table.winners is None:
        take_turn(table)
    if table.setting.last_round and table.winners is None:
        table.end()


def start_round(table: Table) -> None:
    """After the discards."""
    for seat in table.living:
        table.draw(seat, table.setting.hand_sizes[seat] - len(table.hands[seat]))
    first = table.patient_zero = table.rivals[table.patient_zero][0]
    table.to_come = [first, *table.rivals[first]]
    table.factors = [()] * len(table.factors)
    table.round_hand = []


def take_turn(table: Table) -> None:
    _raid(table)
    if not table.round_hand:
        table.round_hand = [table.roll(seat, table.setting.infections) for seat in table.to_come]
    table.active = table.to_come.pop(0)
    take(table, habits.pick(table))


def _raid(table: Table) -> None:
    """Nobody keeps a scheme that raids a hand for long."""
    raids = table.setting.cards.raids.keys()
    for seat in table.living:
        hand = table.hands[seat]
        if not raids.isdisjoint(hand) and (victim := habits.raided(table, seat)) is not None:
            scheme = next(card for card in hand if card in raids)
            hand.remove(scheme)
            table.raid(seat, scheme, victim)


# Infection cards


def take(table: Table, infection: Infection) -> None:
    """The active player picks this card of the round hand."""
    table.round_hand = _without(table.round_hand, infection)
    face(table, infection)
    dig_after(table, infection)


def _without(cards: list[Infection], card: Infection) -> list[Infection]:
    place = [each.card.id for each in cards].index(card.card.id)
    return cards[:place] + cards[place + 1 :]


def dig_after(table: Table, infection: Infection) -> None:
    for _ in range(MOST_DIGS):
        card, microbes = infection.card, table.setting.microbes
        if card.category is not Category.FACTOR and card.type is not MicrobeType.ARTHROPOD:
            return
        if table.winners is not None or table.active not in table.living or not microbes:
            return
        infection = table.roll(table.active, microbes)
        face(table, infection)


def face(table: Table, infection: Infection, chosen: Seat | None = None) -> None:
    """The active player faces one card, up to its checkpoint."""
    seat, card = table.active, infection.card
    struck: Sequence[Seat] = ()
    if infection.reaches:
        chosen = habits.target(table, infection) if chosen is None else chosen
        struck = table.struck(infection, chosen)
    if card.category is Category.MICROBE:
        infect(table, infection, seat)
        for victim in struck:
            if victim != seat:
                infect(table, infection, victim)
    else:
        if card.category is Category.FACTOR:
            table.factors[seat] += (card.id,)
        else:
            loss = table.roll(seat, table.setting.cards.bad_luck)
            for victim in struck:
                table.cure[victim] = max(0, table.cure[victim] - loss)
        table.undergo(seat, infection.marks)
    hold_checkpoint(table)


def infect(table: Table, microbe: Infection, patient: Seat) -> None:
    if microbe.card.type is MicrobeType.PRION:
        table.harm[patient] += INFECTION
        table.undergo(patient, microbe.marks)
    else:
        fight_on(Fight(table, patient, table.forecast(patient, microbe.card.id)))


# Fights


def fight_on(fight: Fight) -> None:
    while _treat(fight) if fight.missing else hold_window(fight, {}):
        pass
    fight.end()


def _treat(fight: Fight) -> bool:
    """The patient plays cards or asks someone. False if they give up."""
    patient = fight.patient
    held = fight.held(patient)
    if held and not fight.missing_with(held):
        return _play_cards(fight, patient)
    if not (helpers := habits.helpers(fight, held)):
        return False
    if held and habits.worth_a_start(fight, held, helpers):
        _play_cards(fight, patient)
    ask(fight, habits.first_asked(fight.table, helpers))
    return True


def _play_cards(fight: Fight, seat: Seat) -> bool:
    """Until the fight is cured or no card does any good. True if it is cured."""
    while fight.missing and (dose := habits.next_card(fight, fight.held(seat))):
        fight.play(seat, dose)
    return not fight.missing


def ask(fight: Fight, helper: Seat) -> None:
    fight.asked.append(helper)
    answer(fight, helper, has_played=False)


def answer(fight: Fight, helper: Seat, *, has_played: bool) -> None:
    if not fight.missing or fight.forecast.no_help:
        return
    held = fight.held(helper)
    if held and habits.cure_worth(fight, helper, [*fight.seats, helper]) > 0:
        if not fight.missing_with(held):
            _play_cards(fight, helper)
            return
        if not has_played and (dose := habits.stake(fight, held)):
            fight.play(helper, dose)
            return
    if scheme := habits.isolation(fight, helper):
        fight.sabotage(helper, scheme)


def hold_window(fight: Fight, sealed: Mapping[Seat, Sabotage | None]) -> bool:
    """Some answers may be sealed already. True if a scheme resolves."""
    table, plots = fight.table, fight.foe.plots.keys()
    answers = []
    for seat in table.rivals[fight.patient]:
        if seat in sealed:
            answers.append((seat, sealed[seat]))
        elif not plots.isdisjoint(table.hands[seat]):
            answers.append((seat, habits.reaction(fight, seat)))
    resolved = False
    for seat, scheme in answers:
        if scheme and fight.sabotage(seat, scheme):
            resolved = True
    return resolved


# Checkpoints


def hold_checkpoint(table: Table) -> None:
    setting = table.setting
    while table.winners is None:
        if max(table.cure) >= setting.target and any(
            table.cure[seat] >= setting.target for seat in table.living
        ):
            table.end()
        elif dying := [seat for seat in table.living if table.harm[seat] >= setting.fatal]:
            rescue(table, min(dying, key=lambda seat: (seat - table.active) % len(table.cure)))
        elif len(table.living) <= 1:
            table.end()
        else:
            return


def rescue(table: Table, patient: Seat, refused: Collection[Seat] = ()) -> None:
    for seat in sorted(table.rivals[patient], key=table.cure.__getitem__):
        able = table.tokens[seat] and table.harm[seat] < table.setting.fatal
        if able and seat not in refused and habits.gives_blood(table, seat, patient):
            give_blood(table, seat, patient)
            return
    table.eliminate(patient)


def give_blood(table: Table, donor: Seat, patient: Seat) -> None:
    table.tokens[donor] = False
    table.cure[donor] += DONOR_CURE
    table.harm[donor] += 1
    table.harm[patient] = table.setting.fatal - INFECTION + table.harm[patient] % INFECTION
