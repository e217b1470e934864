"""What the `strong` bot cares about, and how much. `scripts/tune_pandemic.py` tunes these."""

import msgspec


class Weights(msgspec.Struct, frozen=True):
    """Worth is in points. Each time that a `_decay` applies, it leaves `exp(-decay)` of them."""

    # Cures
    cure: float = 9.94
    """The scale of a colour's prospects."""
    curve: float = 0.339
    """Near 0, each card of a set is worth the same. At 1, the last ones are worth far more."""
    company: float = 0.364
    """How much more prospects count with each player added."""
    urgency: float = 1.4
    """And when few turns are left for each cure."""
    cured: float = 22.6
    lacking_decay: float = 0.298
    """Of a collector's prospects, for each card that they lack, however it comes."""
    trade: float = 0.339
    """What is left of them for each card that a teammate has to pass."""
    researcher_trade: float = 1.05
    undrawn_trade: float = 0.129
    dispatcher_trade: float = 1.08
    horizon: float = 8.62
    """The most draws that a collector counts on."""
    focus: float = 2.41
    """The higher, the less any collector counts but the best."""
    walk: float = 1.41
    """For each action between a full set and a station."""
    too_far: float = 2.12

    # Meetings
    meeting: float = 0.543
    """The share of a trade's gain that is earned by standing ready for it."""
    meeting_step_decay: float = 0.5
    meeting_turn_decay: float = 0.599
    other_meetings: float = 0.148
    meeting_cost: float = 0.195
    """For each action that it takes."""
    researcher_meeting: float = 0.826
    meeting_floor: float = 0.753
    """No meeting is planned for a smaller gain."""

    # Cubes
    cube: float = 0.848
    shortage: float = 4.54
    outbreak: float = 5.66
    panic: float = 0.813
    """How much more an outbreak costs as the last one nears."""
    chain: float = 0.555
    cured_harm: float = 0.566
    now: float = 0.239
    """With `soon` and `late`, the weight of a city's odds of being drawn by then."""
    soon: float = 0.688
    late: float = 0.551
    lurking: float = 0.0794
    spill: float = 0.266
    one_cube: float = 0.065
    """The share of a full city's risk that a city with one cube runs."""
    two_cubes: float = 0.25
    eradication: float = 4.03

    # Pawns and stations
    cover: float = 0.356
    """The share of a city's harm that the next player takes away by standing in it."""
    cover_step_decay: float = 0.545
    cover_turn_decay: float = 0.651
    medic_cover: float = 1.63
    quarantine: float = 0.32
    near_station: float = 0.0504
    network: float = 3.61
    """For each action between the average city and a station."""

    # Cards in hand
    collection: float = 34.5
    """For the colour that a hand holds most of: the hand limit leaves room for few others."""
    collection_curve: float = 6.33
    overflow: float = 1.84
    """Taken off a trade that makes its receiver discard."""
    fare: float = 1.07
    crowding: float = 1.12
    airlift: float = 3.22
    grant: float = 2.39
    quiet_night: float = 4.6
    forecast: float = 3.04
    resilience: float = 0.966


WEIGHTS = Weights()
