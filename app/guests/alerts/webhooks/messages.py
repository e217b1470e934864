"""What a table says in a channel: never more than a spectator sees.

No line starts with a name, where a dash or a number would make a list of it.
"""

from collections.abc import Iterable, Mapping

from babel.lists import format_list

from app.games.interface import AnyGame
from app.games.words import N_
from app.guests.alerts.webhooks.envelope import inert
from app.i18n.catalogues import Language
from app.rooms.handlers.ending import AGREED, STOPPED, TIME_CALLED
from app.rooms.model.state import AnyState
from app.rooms.viewers.documents import BOT_NAME

GREETING = N_("{game}: this table will announce its turns and its ending here.")
WAITING = N_("{game}: the table is waiting for {names}.")
OVER = N_("{game}: the game is over.")
TEAM_WON = N_("{game}: the team wins! Well played, {names}.")
TEAM_LOST = N_("{game}: the team loses.")
NOBODY_WON = N_("{game}: nobody wins.")
ONE_WON = N_("{game}: {names} wins!")
SEVERAL_WON = N_("{game}: {names} share the win!")
SCORES = N_("Scores: {scores}.")
CUT_SHORT = {
    AGREED: N_("The players agreed to end the game."),
    STOPPED: N_("The site’s owner ended the game."),
    TIME_CALLED: N_("Time was called, and the game stops here."),
}


def greeting(language: Language, game: AnyGame) -> str:
    return _headline(language, GREETING, game)


def waiting(language: Language, game: AnyGame, names: Iterable[str]) -> str:
    return _headline(language, WAITING, game, map(inert, names))


def ending(language: Language, game: AnyGame, state: AnyState, names: Mapping[str, str]) -> str:
    """`names` is by guest."""
    outcome = state.outcome
    assert outcome is not None
    if why := CUT_SHORT.get(outcome.reason):
        return f"{_headline(language, OVER, game)} {language.gettext(why)}"

    players = _players(state, names)
    winners = [players[seat] for seat in outcome.winners]
    if game.cooperative:
        verdict = TEAM_WON if winners else TEAM_LOST
    else:
        verdict = SEVERAL_WON if winners[1:] else ONE_WON if winners else NOBODY_WON
    sentences = [_headline(language, verdict, game, winners)]
    if why := game.endings.get(outcome.reason):
        sentences.append(language.gettext(why))
    if outcome.scores:
        ranked = sorted(zip(players, outcome.scores, strict=True), key=lambda each: -each[1])
        scores = ", ".join(f"{player} ({score})" for player, score in ranked)
        sentences.append(language.gettext(SCORES).format(scores=scores))
    return " ".join(sentences)


def _players(state: AnyState, names: Mapping[str, str]) -> list[str]:
    """A seat that a bot was covering goes by its player's name, and several bots by number."""
    several = sum(not seat.player for seat in state.seats) > 1
    return [
        inert(names[seat.player]) if seat.player else f"{BOT_NAME} {n}" if several else BOT_NAME
        for n, seat in enumerate(state.seats, 1)
    ]


def _headline(language: Language, sentence: str, game: AnyGame, names: Iterable[str] = ()) -> str:
    listed = format_list(list(names), locale=language.locale)
    return language.gettext(sentence).format(game=language.gettext(game.title), names=listed)
