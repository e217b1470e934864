"""The game interface, answered by the decision that the table is waiting on."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Self

from msgspec.structs import replace

from app.games.chance import Chance
from app.games.decisions import Decision, DecisionRules, Effect
from app.games.interface import Move, Outcome, Played, Seat, Timed
from app.games.lab import validation
from app.games.lab.components import Deck
from app.games.lab.moves import LabMove, LeaveQuiz, Pass, PassTurn, Play, Scheme, TrimAtRandom
from app.games.lab.notes import Notes
from app.games.lab.options import Options
from app.games.lab.rules import checkpoint, fights, infections, quiz, rounds, schemes
from app.games.lab.rules.cases import notes_of
from app.games.lab.rules.game import LabDecision, LabGame
from app.games.lab.rules.hands import card_offers
from app.games.lab.rules.orders import LabOrders
from app.games.lab.rules.setup import ChoosingCharacter, begin, first_state
from app.games.lab.rules.viewing import laid_open, view_of
from app.games.lab.state import Chore, State, Step
from app.games.lab.things import public_things
from app.games.lab.view import View
from app.games.scoring import Glance, Ranking
from app.games.words import IllegalMove

TRIM_SECONDS = 30
SEALABLE = (Scheme, Pass, PassTurn)

DECISIONS: Mapping[str, LabDecision] = {
    Step.CHARACTER: ChoosingCharacter(),
    Step.TRIM: rounds.Trimming(),
    Step.PICK: infections.Picking(),
    Step.TARGET: infections.Targeting(),
    Step.FIGHT: fights.Fighting(),
    Step.HELP: fights.Helping(),
    Step.REACT: schemes.Reacting(),
    Step.CHOOSE_DONOR: checkpoint.ChoosingDonor(),
    Step.DONATE: checkpoint.Donating(),
    Step.DISCARD: rounds.Discarding(),
    Step.QUIZ: quiz.Quizzing(),
}

CHORES: Mapping[str, Callable[[LabGame, Seat], None]] = {
    Chore.DEAL: rounds.deal,
    Chore.START_ROUND: rounds.start_round,
    Chore.START_TURN: rounds.start_turn,
    Chore.DIG: infections.dig,
    Chore.INFECT: fights.infect,
    Chore.CHECKPOINT: checkpoint.hold_checkpoint,
    Chore.RESCUE: checkpoint.rescue,
    Chore.END_TURN: rounds.end_turn,
    Chore.END_ROUND: rounds.end_round,
}


class LabEngine(LabGame):
    """Adds the moves that a living seat may make out of turn: cards, and passing for the turn."""

    @property
    def decision(self) -> LabDecision | None:
        return DECISIONS[self.task.do] if self.state.agenda else None

    def run_steps(self) -> None:
        while self.state.agenda and self.task.do in CHORES:
            task = self.pop()
            CHORES[task.do](self, task.seat)

    def offers(self, decision: Decision[Self], seat: Seat) -> Iterator[Move]:
        yield from card_offers(self, seat)
        yield from super().offers(decision, seat)
        if self.state.active is not None and self.alive(seat):
            yield PassTurn(not self.players[seat].passing)

    def judge(self, decision: Decision[Self], seat: Seat, move: Move) -> Effect:
        if self.state.quiz:
            return super().judge(decision, seat, move)
        if self.alive(seat):
            match move:
                case Play():
                    return fights.judge_treatment(self, seat, move.card)
                case Scheme():
                    return schemes.judge_scheme(self, seat, move)
                case PassTurn():
                    return schemes.judge_passing(self, seat, move.on)
        elif seat not in decision.awaited(self):
            raise IllegalMove("eliminated", "You have been eliminated.")
        if isinstance(move, Pass) and self.task.do != Step.REACT:
            raise IllegalMove("no_window", "There is no cure to react to now.")
        return super().judge(decision, seat, move)


class LabRules(DecisionRules[Deck, Options, State, LabMove, View]):
    def resume(self, state: State) -> LabEngine:
        return LabEngine(self.components, state)

    def public_things(self, view: View) -> Iterable[str]:
        return public_things(self.components, view)

    def start(self, seats: int, options: Options, chance: Chance) -> tuple[State, Played]:
        game = self.resume(first_state(self.components, seats, options, chance))
        begin(game, options)
        game.advance()
        return game.state, Played(game.events)

    def owing(self, state: State) -> Sequence[Seat]:
        game, awaited = self.resume(state), self.waiting_for(state)
        if awaited and game.task.do == Step.REACT:
            return [seat for seat in awaited if schemes.owes_answer(game, seat)]
        return awaited

    def question(self, state: State, seat: Seat) -> str:
        # An onlooker's scheme is meant for one fight, whatever is played in it meanwhile.
        step = state.agenda[-1].do if seat in self.waiting_for(state) else "watch"
        return f"{state.round}/{state.active}/{state.fights}/{state.windows}/{step}"

    def play(self, state: State, seat: Seat, move: LabMove) -> Played:
        played = super().play(state, seat, move)
        # Only a window's answers and the passing toggle tell nothing, unless they close it.
        played.sealed = not played.events and isinstance(move, SEALABLE)
        return played

    def view(self, state: State, seat: Seat | None) -> View:
        game = self.resume(state)
        prompt = decision.prompt(game, seat) if (decision := game.decision) else None
        return view_of(game, seat, prompt)

    def progress(self, state: State) -> object:
        return replace(state, players=[replace(player, passing=False) for player in state.players])

    def timed(self, state: State) -> Timed | None:
        step = state.agenda[-1].do if state.agenda else None
        if step == Step.REACT:
            passes = dict.fromkeys(self.owing(state), Pass())
            return Timed("reaction", f"window {state.windows}", state.reaction_seconds, passes)
        if step == Step.TRIM:
            seconds = TRIM_SECONDS if state.reaction_seconds else 0
            defaults = {state.eliminated[0]: TrimAtRandom()}
            return Timed("trim", f"trim {state.round}", seconds, defaults)
        if step == Step.QUIZ and state.quiz:
            seconds = quiz.SECONDS_A_QUESTION * len(state.quiz.questions)
            return Timed("quiz", "quiz", seconds, dict.fromkeys(self.owing(state), LeaveQuiz()))
        return None

    @cached_property
    def orders(self) -> LabOrders:
        return LabOrders(self.resume)

    def outcome(self, state: State) -> Outcome | None:
        if state.ending is None or state.agenda:
            return None
        scores = tuple(player.cure for player in state.players)
        return Outcome(tuple(state.winners), scores, state.ending.value)

    def ranking(self, state: State) -> Ranking:
        return checkpoint.ranking(self.resume(state))

    def glance(self, view: View) -> Glance:
        return Glance(max(1, view.round), tuple(player.cure for player in view.players))

    def time_limit(self, state: State) -> float | None:
        return state.minutes * 60 or None

    def call_last_round(self, state: State) -> Played:
        game = self.resume(state)
        rounds.call_last_round(game)
        return Played(game.events)

    def notes(self, state: State, seat: Seat) -> Notes:
        return notes_of(self.components, state, seat)

    def hides_hands(self, state: State) -> bool:
        return True

    def open_view(self, state: State, seat: Seat | None) -> View:
        return laid_open(self.resume(state), self.view(state, seat))

    def reshuffle(self, state: State) -> None:
        state.chance.shuffle(state.infections.pile)
        state.chance.shuffle(state.treatments.pile)

    def check_pieces(self, state: State) -> None:
        validation.check_pieces(self.components, state)
