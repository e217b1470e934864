"""A patient against a microbe: playing treatments, asking for help, and the score."""

from collections.abc import Iterable
from functools import partial

from app.games.decisions import Effect
from app.games.interface import Move, Seat
from app.games.lab.components import Card, CardId, Category, MicrobeType
from app.games.lab.events import (
    CardPlayed,
    CardTried,
    Cause,
    FightEnded,
    FightStarted,
    HelpAsked,
    HelpEnded,
    HelpRefused,
    Track,
    Verdict,
    VictoryDeferred,
    WindowOpened,
)
from app.games.lab.moves import Ask, Done, GiveUp, Refuse
from app.games.lab.rules.cases import case_of, note_try
from app.games.lab.rules.fight_score import FightScore
from app.games.lab.rules.game import LabDecision, LabGame
from app.games.lab.rules.verdicts import WORKING, why_not, why_so
from app.games.lab.state import Chore, Fight, Laid, Step, Try
from app.games.lab.view import Prompt
from app.games.words import N_, IllegalMove


def infect(game: LabGame, patient: Seat) -> None:
    microbe = game.deck.card[game.state.faced[-1]]
    case_of(game.state, patient, microbe.id).met += 1
    if microbe.type is MicrobeType.PRION:
        game.move_track(patient, Track.INFECTION, 1, Cause.CARD, microbe.id)
        _leave_marks(game, patient, microbe)
        return
    game.state.fight = Fight(microbe.id, patient)
    game.state.fights += 1
    game.tell(FightStarted(patient, microbe.id, FightScore(game).virulence))
    game.push((Step.FIGHT, patient))


def end_fight(game: LabGame, *, cured: bool, automatic: bool = False) -> None:
    score = FightScore(game)
    patient, microbe = score.patient, score.microbe
    game.pop()
    game.tell(FightEnded(patient, microbe.id, cured, score.helpers, automatic))
    met = next(met for met in game.state.met if met.card == microbe.id)
    behind = [seat for seat in game.living() if game.players[seat].cure < game.state.target]
    if cured:
        met.cured += 1
        case_of(game.state, patient, microbe.id).cured += 1
        game.move_track(patient, Track.CURE, score.patient_earns, Cause.CURED, microbe.id)
        for helper in score.helpers:
            game.move_track(helper, Track.CURE, score.earns(helper), Cause.HELPED, microbe.id)
    else:
        met.lost += 1
        case_of(game.state, patient, microbe.id).failed += 1
        game.move_track(patient, Track.INFECTION, 1, Cause.GAVE_UP, microbe.id)
    _leave_marks(game, patient, microbe)
    for laid in score.standing:
        card = game.deck.card[laid.card]
        game.undergo(laid.seat, card, (each for each in card.effects if each.covers(microbe)))
    game.state.fight = None
    arrived = tuple(seat for seat in behind if game.players[seat].cure >= game.state.target)
    if arrived and (victims := victims_to_come(game)):
        game.tell(VictoryDeferred(arrived, victims))


def victims_to_come(game: LabGame) -> tuple[Seat, ...]:
    return tuple(task.seat for task in reversed(game.state.agenda) if task.do == Chore.INFECT)


def askable(score: FightScore) -> tuple[Seat, ...]:
    if score.no_help:
        return ()
    game = score.game
    return tuple(
        seat
        for seat in game.others(score.patient)
        if seat not in game.fight.asked and game.players[seat].hand
    )


def _leave_marks(game: LabGame, patient: Seat, microbe: Card) -> None:
    """What a microbe does to its patient, cured or not."""
    if microbe.type in (MicrobeType.ARTHROPOD, MicrobeType.PRION):
        game.complicate(patient, microbe)
    game.undergo(patient, microbe, (each for each in microbe.effects if each.covers(microbe)))


# Treatments


def check_unblocked(score: FightScore, card: Card) -> None:
    if card.group in score.blocked:
        raise IllegalMove("blocked", "Cards of that kind are blocked in this fight.")


def check_treats(score: FightScore, card: Card) -> None:
    check_unblocked(score, card)
    match why_not(score, card):
        case Verdict.NO_VACCINE:
            raise IllegalMove("no_vaccine", "This microbe has no vaccine symbol.")
        case Verdict.NO_MEDICINE:
            raise IllegalMove("no_medicine", "This microbe has no medicine symbol.")
        case Verdict.WRONG_MICROBE:
            raise IllegalMove("wrong_microbe", "That card does not work on this type of microbe.")


def _is_left_to_find_out(game: LabGame, seat: Seat, card: Card) -> bool:
    """In learning mode, any treatment can be tried until it has failed in this fight."""
    return game.state.learning and not any(
        (each.seat, each.card) == (seat, card.id) and each.verdict not in WORKING
        for each in game.fight.tries
    )


def judge_treatment(game: LabGame, seat: Seat, card_id: CardId) -> Effect:
    card = game.held(seat, card_id)
    if card.category is Category.SCHEME:
        raise IllegalMove("not_a_treatment", "That card is a scheme: it cures nothing.")
    if game.state.fight is None:
        raise IllegalMove("no_fight", "That card can only be played during a fight.")
    if not _is_left_to_find_out(game, seat, card):
        check_treats(FightScore(game), card)
    if game.task.do == Step.REACT:
        raise IllegalMove("already_cured", "This fight already stands cured.")
    if seat != game.task.seat:
        if seat == game.fight.patient:
            raise IllegalMove("awaiting_helper", "Wait for your helper’s answer.")
        raise IllegalMove("not_asked", "You can help only while the patient is asking you.")
    return partial(_try if game.state.learning else _treat, game, seat, card)


def _try(game: LabGame, seat: Seat, card: Card) -> None:
    """A card that fails costs nothing, and stays unseen in the hand."""
    score = FightScore(game)
    microbe, failure = score.microbe, why_not(score, card)
    verdict = failure or why_so(microbe, card)
    game.fight.tries.append(Try(seat, card.id, verdict))
    tried = CardTried(seat, microbe.id, card.id, verdict)
    if failure is None:
        _treat(game, seat, card)
        game.tell(tried)
        return
    game.state.chance.reveal()  # Or an undo would wipe it from the notes.
    note_try(case_of(game.state, seat, microbe.id), card.id, failure)
    game.confide(tried, CardTried(seat, microbe.id, None, None), seat)


def _treat(game: LabGame, seat: Seat, card: Card) -> None:
    fight = game.fight
    game.spend(seat, card)
    fight.cards.append(Laid(seat, card.id))
    fight.helped = seat != fight.patient
    note_try(case_of(game.state, seat, fight.microbe), card.id, None)
    score = FightScore(game)
    game.tell(
        CardPlayed(seat, card.id, fight.patient, score.strength, score.virulence, score.cured)
    )


# Decisions


class Fighting(LabDecision):
    reminder = N_("Play a treatment, ask for help or give up.")

    def settle(self, game: LabGame) -> bool:
        fight = game.fight
        if FightScore(game).cured:
            # A window that stays open tells that someone is not passing, so no undo may shut it.
            game.state.chance.reveal()
            game.state.windows += 1
            game.tell(WindowOpened(fight.patient, fight.microbe))
            game.push((Step.REACT, fight.patient))
        elif game.players[fight.patient].hand or self._helpers(game):
            return False
        else:
            end_fight(game, cured=False, automatic=True)
        return True

    def prompt(self, game: LabGame, viewer: Seat | None) -> Prompt:
        patient = game.fight.patient
        return Prompt(Step.FIGHT, (patient,), patient, among=self._helpers(game))

    def offers(self, game: LabGame, seat: Seat) -> Iterable[Move]:
        return (*map(Ask, self._helpers(game)), GiveUp())

    def judge(self, game: LabGame, seat: Seat, move: Move) -> Effect:
        if isinstance(move, GiveUp):
            return partial(end_fight, game, cured=False)
        if not isinstance(move, Ask):
            raise self.off_topic()
        game.check_other(seat, move.seat)
        if FightScore(game).no_help:
            raise IllegalMove("no_help", "You cannot ask for help in this fight.")
        if move.seat in game.fight.asked:
            raise IllegalMove("already_asked", "You have already asked that player.")
        game.check_has_cards(move.seat)
        return partial(self._ask, game, move.seat)

    def _helpers(self, game: LabGame) -> tuple[Seat, ...]:
        return askable(FightScore(game))

    def _ask(self, game: LabGame, helper: Seat) -> None:
        game.fight.asked.append(helper)
        game.fight.helped = False
        game.tell(HelpAsked(game.fight.patient, helper))
        game.push((Step.HELP, helper))


class Helping(LabDecision):
    reminder = N_("Play a treatment to help, or hand the fight back.")

    def settle(self, game: LabGame) -> bool:
        if FightScore(game).no_help:
            game.tell(HelpEnded(game.fight.patient, game.pop().seat, lapsed=True))
        elif game.players[game.task.seat].hand:
            return False
        else:
            self._hand_back(game)
        return True

    def prompt(self, game: LabGame, viewer: Seat | None) -> Prompt:
        fight = game.fight
        return Prompt(Step.HELP, (game.task.seat,), fight.patient, count=int(fight.helped))

    def offers(self, game: LabGame, seat: Seat) -> Iterable[Move]:
        return (Done() if game.fight.helped else Refuse(),)

    def judge(self, game: LabGame, seat: Seat, move: Move) -> Effect:
        if isinstance(move, Done) and not game.fight.helped:
            raise IllegalMove("nothing_played", "Play a treatment first, or refuse to help.")
        if isinstance(move, Refuse) and game.fight.helped:
            raise IllegalMove("already_helped", "You have already helped: say that you are done.")
        if isinstance(move, Done):
            return partial(self._hand_back, game)
        if isinstance(move, Refuse):
            return partial(self._refuse, game, seat)
        raise self.off_topic()

    def _refuse(self, game: LabGame, helper: Seat) -> None:
        game.fight.refused.append(helper)
        self._hand_back(game)

    def _hand_back(self, game: LabGame) -> None:
        patient, helper = game.fight.patient, game.pop().seat
        if game.fight.helped:
            game.tell(HelpEnded(patient, helper, lapsed=False))
        else:
            game.tell(HelpRefused(patient, helper))
