"""What the `strong` bot cares about, and how much. `scripts/tune_pandemic.py` tunes these."""

import msgspec


class Weights(msgspec.Struct, frozen=True):
    """Worth is in points. Each time that a `_decay` applies, it leaves `exp(-decay)` of them."""

    # Cures
    cure: float = 10.0
    """The scale of a colour's prospects."""
    curve: float = 0.36
    """Near 0, each card of a set is worth the same. At 1, the last ones are worth far more."""
    company: float = 0.39
    """How much more prospects count with each player added."""
    urgency: float = 1.2
    """And when few turns are left for each cure."""
    cured: float = 23.0
    lacking_decay: float = 0.28
    """Of a collector's prospects, for each card that they lack, however it comes."""
    trade: float = 0.24
    """What is left of them for each card that a teammate has to pass."""
    researcher_trade: float = 0.9
    undrawn_trade: float = 0.098
    dispatcher_trade: float = 1.1
    horizon: float = 10.0
    """The most draws that a collector counts on."""
    focus: float = 2.0
    """The higher, the less any collector counts but the best."""
    walk: float = 1.3
    """For each action between a full set and a station."""
    too_far: float = 2.5

    # Meetings
    meeting: float = 0.52
    """The share of a trade's gain that is earned by standing ready for it."""
    meeting_step_decay: float = 0.47
    meeting_turn_decay: float = 0.67
    other_meetings: float = 0.11
    meeting_cost: float = 0.17
    """For each action that it takes."""
    researcher_meeting: float = 0.85
    meeting_floor: float = 0.62
    """No meeting is planned for a smaller gain."""

    # Cubes
    cube: float = 0.86
    shortage: float = 3.5
    outbreak: float = 5.7
    panic: float = 0.93
    """How much more an outbreak costs as the last one nears."""
    chain: float = 0.62
    cured_harm: float = 0.61
    now: float = 0.25
    """With `soon` and `late`, the weight of a city's odds of being drawn by then."""
    soon: float = 0.67
    late: float = 0.49
    lurking: float = 0.073
    spill: float = 0.23
    one_cube: float = 0.067
    """The share of a full city's risk that a city with one cube runs."""
    two_cubes: float = 0.25
    eradication: float = 4.2

    # Pawns and stations
    cover: float = 0.36
    """The share of a city's harm that the next player takes away by standing in it."""
    cover_step_decay: float = 0.66
    cover_turn_decay: float = 0.57
    medic_cover: float = 1.5
    quarantine: float = 0.35
    near_station: float = 0.058
    network: float = 3.9
    """For each action between the average city and a station."""

    # Cards in hand
    collection: float = 35.0
    """For the colour that a hand holds most of: the hand limit leaves room for few others."""
    collection_curve: float = 5.9
    overflow: float = 1.4
    """Taken off a trade that makes its receiver discard."""
    fare: float = 1.2
    crowding: float = 1.1
    airlift: float = 3.2
    grant: float = 1.9
    quiet_night: float = 4.5
    forecast: float = 3.1
    resilience: float = 1.0


WEIGHTS = Weights()
BLIND_WEIGHTS = Weights(cure=16.0, collection_curve=3.5)
"""With closed hands few cards are passed, so a collection is worth keeping from its start."""
