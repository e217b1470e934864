"""Compile the C++ files of this folder for one game, and call them."""

import ctypes
import os
import subprocess
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from app.games.contagion.bots.strong import batch, choices, cures, evaluate, search
from app.games.contagion.bots.strong.network import Weights
from app.games.contagion.bots.strong.numbered_map import FAR, numbered
from app.games.contagion.bots.strong.playbook import AnyPlaybook
from app.games.contagion.components import COLOURS
from app.games.contagion.rules import infection, setup, turn
from app.games.iberia.bots.strong.actions import DOCTOR_HEALING, geography
from app.games.iberia.bots.strong.playbook import IberiaPlaybook
from app.games.iberia.rules.setup import EVENTS_IN_PLAY
from app.games.interface import AnyGame
from app.games.pandemic.bots.strong.playbook import MEDIC_HEALING, PandemicPlaybook
from app.games.registry import GAMES

UNITS = 32
LINES = 3
"""The choices that a fork compares."""
MOST_SEATS, MOST_TURNS = 5, 48
SUIT_FEATURES, PLAYER_FEATURES, COLOUR_FEATURES, OVERALL_BESIDE_EVENTS = 32, 28, 20, 44
CARDS_TO_CURE = 5
ENDINGS = (None, "cured", "cards", "outbreaks", "cubes")
COMPILER = os.environ.get("CXX", "g++")
QUICKEST = ("-O3", "-march=native", "-mprefer-vector-width=512", "-ffast-math")


class Settings(ctypes.Structure):
    _fields_ = (
        *(
            (name, ctypes.c_int)
            for name in ("seats", "epidemics", "width", "fork_turns", "glances")
        ),
        *((name, ctypes.c_float) for name in ("temperature", "trace", "consolation")),
    )


class Simulator:
    def __init__(self, game: AnyGame, flags: Sequence[str] = QUICKEST) -> None:
        self.board = game.components
        self.overall_features = OVERALL_BESIDE_EVENTS + len(self.board.event_ids)
        self.example = np.dtype(
            [
                ("suits", "f4", (MOST_SEATS, len(COLOURS), SUIT_FEATURES)),
                ("players", "f4", (MOST_SEATS, PLAYER_FEATURES)),
                ("colours", "f4", (len(COLOURS), COLOUR_FEATURES)),
                ("overall", "f4", (self.overall_features,)),
                ("target", "f4"),
                ("weight", "f4"),
            ]
        )
        with TemporaryDirectory() as folder:
            Path(folder, "board.hpp").write_text("\n".join(self._header(game.id == "iberia")))
            source, built = Path(__file__).with_name("self_play.cpp"), Path(folder, "self_play.so")
            compiler = [COMPILER, "-std=c++20", "-Wno-psabi", "-fPIC", *flags]
            compiler += ["-fno-semantic-interposition", "-fno-gnu-unique"]
            # Linking with `flags` would change how the whole process rounds tiny numbers.
            subprocess.run([*compiler, "-c", "-I.", source], cwd=folder, check=True)
            subprocess.run(
                [COMPILER, "-shared", "self_play.o", "-o", built], cwd=folder, check=True
            )
            self._library = ctypes.CDLL(str(built))
        self._library.worth.restype = ctypes.c_float

    def use(self, weights: Weights) -> None:
        values = np.concatenate([part.ravel() for part in weights], dtype=np.float32)
        self._library.set_weights(values.ctypes)

    def play(self, settings: Settings, seed: int, turns: int) -> tuple[np.ndarray, Counter[Any]]:
        """A row for each turn, with a column for each line; and how the games ended."""
        rows = np.empty((turns + MOST_TURNS, LINES), self.example)
        endings = np.zeros(len(ENDINGS), np.intc)
        arguments = (
            ctypes.byref(settings),
            ctypes.c_uint64(seed),
            rows.ctypes,
            turns,
            endings.ctypes,
        )
        written = self._library.play(*arguments)
        return rows[:written], +Counter(dict(zip(ENDINGS, endings.tolist(), strict=True)))

    def worth(self, book: AnyPlaybook) -> float:
        """What the C++ makes of the real bot's position."""
        outlook, node, roles = book.outlook, book.root, [role.id for role in self.board.roles]
        discards, *layers = (sum(1 << c for c in cs) for cs in (outlook.discards, *outlook.layers))
        numbers = [len(book.roles), outlook.active, outlook.draws, outlook.infections]
        numbers += [book.view.epidemics, outlook.epidemics_left, discards]
        numbers += [
            book.atlas.city_cards ^ outlook.unseen,
            node.guarded,
            node.outbreaks,
            node.cured,
        ]
        for role, pawn, hand in zip(book.roles, node.pawns, node.hands, strict=True):
            numbers += [roles.index(role), pawn, hand]
        numbers += [*node.cubes, *node.tokens, sum(set(node.works.sites))]
        numbers += [len(outlook.piles), *outlook.piles, len(layers), *reversed(layers)]
        numbers += [len(node.works.rails), *sum(node.works.rails, ())]
        return float(self._library.worth(np.array(numbers, np.uint64).ctypes))

    def _header(self, iberia: bool) -> Iterator[str]:
        board, atlas = self.board, numbered(self.board)
        other = GAMES["pandemic" if iberia else "iberia"].components
        land = geography(board) if iberia else None
        regions, nowhere = land.regions if land else (), [()] * atlas.size
        healing = {"medic": MEDIC_HEALING, "rural_doctor": DOCTOR_HEALING}
        on_deck = {"forecast", "one_quiet_night", "resilient_population", "good_season"}
        timely = (IberiaPlaybook if iberia else PandemicPlaybook).timely_events
        events = [EVENTS_IN_PLAY.get(n, 0) if iberia else len(board.event_ids) for n in range(6)]
        constants: dict[str, dict[str, Any]] = {
            "int": {
                "IBERIA": int(iberia),
                "CITIES": atlas.size,
                "COLOURS": len(COLOURS),
                "ROLES": len(board.roles),
                "EVENTS": len(board.event_ids),
                "EVENTS_IN_PLAY[]": events,
                "REGION_COUNT": len(regions),
                "CUBES": board.cubes_per_colour,
                "HAND_LIMIT": board.hand_limit,
                "HAND_SIZES[]": [setup.HAND_SIZES.get(seats, 0) for seats in range(6)],
                "OUTBREAK_LIMIT": board.outbreak_limit,
                "RATES[]": board.infection_rates,
                "FIRST_CUBES[]": setup.FIRST_CUBES,
                "SET_SIZE": board.cards_to_research if iberia else CARDS_TO_CURE,
                "START_CITY": 0 if iberia else atlas.number[board.start_city],
                "STATIONS": atlas.size if iberia else board.stations,
                "RAILS": board.rails if iberia else 0,
                "TOKENS": board.tokens if iberia else 0,
                "FULL": infection.FULL,
                "ACTIONS": turn.ACTIONS,
                "CARDS_DRAWN": turn.CARDS_DRAWN,
                "FAR": FAR,
                "FLYING": batch.FLYING,
                "MOST_DRAWS": cures.MOST_DRAWS,
                "ALIKE": search.ALIKE,
                "HOPEFUL": search.HOPEFUL,
                "LEADING": search.LEADING,
                "UNITS": UNITS,
                "LINES": LINES,
                "SUIT_FEATURES": SUIT_FEATURES,
                "PLAYER_FEATURES": PLAYER_FEATURES,
                "COLOUR_FEATURES": COLOUR_FEATURES,
                "OVERALL_FEATURES": self.overall_features,
            },
            "float": {
                "DECIDED": evaluate.DECIDED,
                "RELUCTANCE": choices.RELUCTANCE,
                "HEALING[]": [healing.get(role.id, 1) for role in board.roles],
            },
            "uint8_t": {"ROADS[CITIES][CITIES]": atlas.roads.ravel().tolist()},
            "uint64_t": {
                "LINKS[]": [*map(_set, atlas.links)],
                "SOLID[]": [*map(_set, land.solid if land else nowhere)],
                "REGIONS[]": [*regions, 0],
                "REGIONS_OF[]": [*map(_set, land.regions_of if land else nowhere)],
                "PORTS": _set(land.ports if land else ()),
                "TIMELY_EVENTS": atlas.mask(timely),
                "DECK_EVENTS": atlas.mask(on_deck.intersection(board.event_ids)),
                "ONE_MORE_DAY_CARD": atlas.mask(["one_more_day"] * iberia),
            },
        }
        for kind, values in constants.items():
            for name, value in values.items():
                written = f"{{{', '.join(map(str, value))}}}" if "[" in name else value
                yield f"constexpr {kind} {name} = {written};"
        # The other game's roles and Events have names too, but are never dealt.
        yield f"enum {{ {', '.join(role.id.upper() for role in (*board.roles, *other.roles))} }};"
        first, *rest = (event.upper() for event in (*board.event_ids, *other.event_ids))
        yield f"enum {{ {first} = CITIES, {', '.join(rest)} }};"


def _set(members: Any) -> int:
    return sum(1 << member for member in members)
