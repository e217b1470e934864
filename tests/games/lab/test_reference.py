"""The reference page names everything that a program can meet."""

from app.games.lab import GAME, components, events, notes, state, view
from tests.games.reference import documented_names, public_names

PARTS = (
    *(view.View, view.Prompt, view.PlayerView, view.Piles, view.Private, view.HandCard),
    *(view.FightView, view.FightCard, view.Modifier, view.Prospect, state.Met),
    *(view.QuizView, view.QuestionView, state.Try),
    *(notes.Notes, notes.MicrobeNote, notes.TryNote, notes.AnswerNote, notes.Named),
    *(components.Deck, components.Card, components.CardEffect, components.Character),
)
VALUES = (
    *(state.Step, events.Ending, events.Cause, events.Track, components.Kind),
    *(events.Verdict, notes.Topic),
    *(components.Category, components.Group, components.MicrobeType, components.Reach),
)


def test_every_option_move_event_field_and_refusal_is_documented():
    names = public_names(GAME, *PARTS).union(*VALUES)

    assert {"already_asked", "window_opened", "pass_turn"} < names
    assert names - documented_names(GAME) == set()
