"""Building a view, by listing what its viewer may see."""

from msgspec.structs import replace

from app.games.interface import Seat
from app.games.lab.rules.fight_score import FightScore
from app.games.lab.rules.fights import askable, victims_to_come
from app.games.lab.rules.game import LabGame
from app.games.lab.rules.hands import hand_card, prospects
from app.games.lab.rules.quiz import quiz_view
from app.games.lab.state import ROUND_LIMIT, Step
from app.games.lab.view import FightCard, FightView, Piles, PlayerView, Private, Prompt, View


def view_of(game: LabGame, viewer: Seat | None, prompt: Prompt | None) -> View:
    state = game.state
    score = FightScore(game) if state.fight else None
    return View(
        round=state.round,
        round_limit=ROUND_LIMIT,
        cure_to_win=state.target,
        threshold=state.threshold,
        patient_zero=state.patient_zero,
        active=state.active,
        players=tuple(_player(game, seat, viewer) for seat in range(len(game.players))),
        prompt=prompt,
        faced=tuple(state.faced),
        fight=_fight(game, score) if score else None,
        dying=tuple(state.dying),
        eliminated=tuple(state.eliminated),
        piles=Piles(
            infections=len(state.infections.pile),
            infection_discards=len(state.infections.discards),
            treatments=len(state.treatments.pile),
            treatment_discards=len(state.treatments.discards),
            round_hand=len(state.round_hand),
        ),
        met=tuple(map(replace, state.met)),
        ending=None if state.agenda else state.ending,
        me=None if viewer is None else _private(game, viewer, score),
        last_round=state.last_round,
        learning=state.learning,
        quiz=quiz_view(game, viewer) if state.quiz else None,
    )


def laid_open(game: LabGame, view: View) -> View:
    players = zip(view.players, game.players, strict=True)
    return replace(
        view,
        players=tuple(replace(seen, hand=tuple(player.hand)) for seen, player in players),
        round_hand=tuple(game.state.round_hand),
    )


def _player(game: LabGame, seat: Seat, viewer: Seat | None) -> PlayerView:
    player = game.players[seat]
    return PlayerView(
        character=player.character,
        cure=player.cure,
        infection=player.infection,
        complication=player.complication,
        token=player.token,
        factors=tuple(player.factors),
        hand_count=len(player.hand),
        hand_size=game.hand_size(seat),
        alive=game.alive(seat),
        hand=tuple(player.hand) if seat == viewer else None,
    )


def _fight(game: LabGame, score: FightScore) -> FightView:
    fight = game.fight
    return FightView(
        microbe=fight.microbe,
        patient=fight.patient,
        cards=tuple(
            FightCard(
                laid.seat,
                laid.card,
                laid.cancelled,
                0 if laid.cancelled else score.strength_of(laid),
            )
            for laid in fight.cards
        ),
        schemes=tuple(fight.schemes),
        strength=score.strength,
        bonuses=score.bonuses,
        virulence=score.virulence,
        base=score.base,
        modifiers=score.modifiers,
        outright=score.outright,
        cured=score.cured,
        blocked=score.blocked,
        no_help=score.no_help,
        asked=tuple(fight.asked),
        refused=tuple(fight.refused),
        askable=askable(score),
        helper=game.task.seat if game.task.do == Step.HELP else None,
        victims=victims_to_come(game),
        patient_earns=score.patient_earns,
        helper_earns=score.helper_earns,
    )


def _private(game: LabGame, seat: Seat, score: FightScore | None) -> Private:
    player = game.players[seat]
    return Private(
        seat=seat,
        hand=tuple(hand_card(game, seat, card, score) for card in player.hand),
        answer=player.answer,
        passing=player.passing,
        earns=score.earns(seat) if score and game.alive(seat) else 0,
        prospects=tuple(prospects(game, seat)),
        tries=tuple(each for each in game.fight.tries if each.seat == seat) if score else (),
    )
