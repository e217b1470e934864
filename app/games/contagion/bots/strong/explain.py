"""A plan in words: the reason for its first move, and the goal that it serves."""

from collections.abc import Iterator
from itertools import permutations

from app.games.advice import Saying, Who, say
from app.games.contagion.bots.strong.evaluate import chance
from app.games.contagion.bots.strong.nodes import ALL_CURED, Kind, Plan, PlanStep, SearchNode
from app.games.contagion.bots.strong.numbered_map import distances, members
from app.games.contagion.bots.strong.playbook import NEARLY_A_SET, AnyPlaybook
from app.games.contagion.components import COLOURS
from app.games.contagion.moves import Discard, PlayEvent
from app.games.contagion.rules.infection import FULL
from app.games.contagion.rules.turn import ACTIONS
from app.games.interface import Seat

TRADES = (Kind.GIVE, Kind.TAKE)
GOALS = (Kind.CURE, Kind.BUILD, Kind.TREAT, Kind.RECOVER, Kind.PROTECT, Kind.RAIL, *TRADES)
LOW_SUPPLY = 8


class Explainer:
    def __init__(self, book: AnyPlaybook, plan: Plan) -> None:
        self.book, self.plan, self.root, self.atlas = book, plan, book.root, book.atlas

    def name(self, card: int) -> str:
        return str(self.book.board.terms[self.atlas.ids[card]])

    def aim(self) -> Saying | None:
        """The weightiest goal in the plan, so that it holds until that is done."""
        plan, me = self.plan, self.book.seat
        if step := plan.first(Kind.CURE):
            return self.book.wording(step.kind, self.name(step.city)).aim
        step = plan.first(*TRADES)
        met = step and step.node.pawns[step.seat] == step.node.pawns[me] and step.seat != me
        if meeting := (step.seat, step.node.pawns[me]) if step and met else self._meeting(me):
            player, city = Who(meeting[0]), self.name(meeting[1])
            return say("Meet {player} in {city} to pass a card.", player=player, city=city)
        if step := plan.first(Kind.BUILD):
            return self.book.wording(step.kind, self.name(step.city)).aim
        for saved in self._saved(plan):
            return say("Prevent an outbreak in {city}.", city=self.name(saved))
        return None

    def reason(self) -> Saying:
        if not self.plan.steps:
            if meeting := self._meeting(self.book.seat):
                return say("Stay here, so that {player} can meet you.", player=Who(meeting[0]))
            if (guarded := self._guarded(self.book.seat)) is not None:
                return say("Stay here, where you protect {city}.", city=self.name(guarded))
            return say("End your actions: what is within reach is not worth leaving for.")
        step = self.plan.steps[0]
        if isinstance(move := step.moves[0], PlayEvent):
            return self._event(step, self.book.board.terms[move.card])
        city, card, player = self.name(step.city), self.name(step.card), Who(step.seat)
        match step.kind:
            case Kind.MOVE:
                return self._journey(step)
            case Kind.TREAT:
                return self._treatment(step)
            case Kind.CURE | Kind.BUILD:
                return self.book.wording(step.kind, city).reason
            case Kind.GIVE:
                return say(
                    "Pass {card} to {player}, who will then hold {count} of its colour.",
                    card=card,
                    player=player,
                    count=self._held(step.node, step.seat, step.card),
                )
            case Kind.TAKE:
                return say(
                    "Take {card} from {player}: you will then hold {count} of its colour.",
                    card=card,
                    player=player,
                    count=self._held(step.node, self.book.seat, step.card),
                )
            case Kind.RECOVER:
                return say("Take {card} from the discards, to use it again.", card=card)
            case Kind.RAIL:
                return say("Lay a rail to {city}, to shorten later journeys.", city=city)
            case Kind.PROTECT:
                return say("Protect this region, where {city} is in most danger.", city=city)
            case Kind.LOOK:
                return say("Look at the next Player cards, to send each to the right hand.")
            case Kind.PUT_OFF:
                return say("Keep {city} from being drawn: its card would do most harm.", city=city)
            case Kind.SPEND:
                return self._spending(step)
            case Kind.EXPOSE:
                return say("Spend a token near {city}, where it will be missed least.", city=city)
        return say("Stop here: no pawn would be nearer to its work for moving.")

    def objection(self, other: Plan) -> Saying:
        """Why this plan is played rather than a plainly worse one."""
        me, mine = self.book.seat, self.plan.node
        if cured := mine.cured & ~other.node.cured:
            if mine.cured == ALL_CURED:
                return say("I would rather not: I can win the game this turn.")
            city = next(step.city for step in self.plan.steps if step.node.cured & cured)
            return say("I would rather use my set in {city} this turn.", city=self.name(city))
        for city in self._saved(self.plan):
            if city not in self._saved(other):
                return say(
                    "I would rather not: {city} is about to break out.", city=self.name(city)
                )
        for card in members(mine.hands[me] & ~sum(other.node.hands) & self.atlas.city_cards):
            wanted = not other.node.cured >> self.atlas.colour[card] & 1
            if wanted and self._held(mine, me, card) >= NEARLY_A_SET:
                return say("I would rather not: I need {card} for my set.", card=self.name(card))
        if (step := self.plan.first(*TRADES)) and not other.first(*TRADES):
            return say(
                "I would rather not: {card} can change hands now.", card=self.name(step.card)
            )
        return say(
            "I would rather not: I reckon that our chance of winning would fall from {best}% "
            "to {other}%.",
            best=round(100 * chance(self.plan.worth)),
            other=round(100 * chance(other.worth)),
        )

    def _event(self, step: PlanStep, card: str) -> Saying:
        city, player = self.name(step.city), Who(step.seat)
        if self.plan.first(Kind.CURE):
            return say("Play {card}, so that a set can be used this turn.", card=card)
        match step.kind:
            case Kind.MOVE:
                return say(
                    "Play {card}, to bring {player} to {city} for free.",
                    card=card,
                    player=player,
                    city=city,
                )
            case Kind.GIVE | Kind.RECOVER:
                other = self.name(step.card)
                return say("Play {card}, to add {other} to a set.", card=card, other=other)
            case Kind.BUILD | Kind.RAIL:
                return say("Play {card}, to build in {city} for free.", card=card, city=city)
            case Kind.TREAT | Kind.PROTECT:
                return say("Play {card}, to keep the cubes down in {city}.", card=card, city=city)
            case Kind.EXTEND:
                return say("Play {card}: this turn has good use for more actions.", card=card)
        city = self.name(max(range(self.atlas.size), key=lambda c: self.book.danger(self.root, c)))
        return say("Play {card}: cities such as {city} may soon be drawn.", card=card, city=city)

    def _treatment(self, step: PlanStep) -> Saying:
        atlas, cubes, city = self.atlas, self.root.cubes, self.name(step.city)
        spots = [
            s for s in range(step.city, len(cubes), atlas.size) if step.node.cubes[s] < cubes[s]
        ]
        spot = max(spots, key=cubes.__getitem__)
        colour = spot // atlas.size
        if cubes[spot] >= FULL:
            for other in atlas.links[step.city]:
                if cubes[atlas.spot(other, colour)] >= FULL:
                    return say(
                        "Treat {city}: an outbreak there could set off another in {other}.",
                        city=city,
                        other=self.name(other),
                    )
            return say("Treat {city} before it breaks out.", city=city)
        if (count := self.book.view.supply[COLOURS[colour]]) <= LOW_SUPPLY:
            return say(
                "Treat {city}: that colour’s supply is down to {count}.", city=city, count=count
            )
        if colour == atlas.colour[step.city] and any(
            step.city in layer for layer in self.book.outlook.layers[:-1][:1]
        ):
            return say("Treat {city}: its card is near the top of the Infection deck.", city=city)
        return say("Treat {city} before its cubes pile up.", city=city)

    def _spending(self, step: PlanStep) -> Saying:
        card = self.name(step.card)
        if step.card < self.atlas.size:
            if self.root.cured >> self.atlas.colour[step.card] & 1:
                return say("Part with {card}: its colour needs no more sets.", card=card)
            held = [self._held(self.root, seat, step.card) for seat in range(len(self.root.hands))]
            if max(held) > held[self.book.seat]:
                player = Who(held.index(max(held)))
                return say(
                    "Part with {card}: {player} is collecting its colour.", card=card, player=player
                )
        if isinstance(step.moves[0], Discard):
            return say("Discard {card}: the team needs it least.", card=card)
        return say("Pay with {card}: the team needs it least.", card=card)

    def _journey(self, step: PlanStep) -> Saying:
        me, city, pawn = self.book.seat, self.name(step.city), step.seat
        then = self.plan.first(*GOALS) if me == self.book.view.active else None
        if pawn != me:
            player = Who(pawn)
            if (then and then.kind in TRADES and then.seat == pawn) or self._meeting(pawn):
                return say("Move {player} to {city}, to pass a card.", player=player, city=city)
            if self._carries_a_set(pawn):
                return say(
                    "Move {player} to {city}, with their full set.", player=player, city=city
                )
            return say(
                "Move {player} to {city}, to be of more use there.", player=player, city=city
            )
        if then:
            return self._errand(city, then)
        if meeting := self._meeting(me):
            player = Who(meeting[0])
            return say("Go to {city}, to meet {player} and pass a card.", city=city, player=player)
        if self._carries_a_set(me):
            return say("Go to {city}, to be ready to use your full set.", city=city)
        if (goal := self._guarded(me)) is not None:
            return say(
                "Go to {city}, on the way to protect {goal}.", city=city, goal=self.name(goal)
            )
        near = [c for c, way in enumerate(self._ways(me)) if way < ACTIONS and self._cubes(c)]
        if near:
            goal = max(near, key=lambda each: self.book.danger(self.plan.node, each))
            return say(
                "Go to {city}, to end your turn within reach of the cubes in {goal}.",
                city=city,
                goal=self.name(goal),
            )
        return say("Go to {city}: nothing within reach is worth an action.", city=city)

    def _errand(self, city: str, then: PlanStep) -> Saying:
        goal = self.name(then.city)
        match then.kind:
            case Kind.TREAT if then.city in self._saved(self.plan) and goal == city:
                return say("Go to {city}, to treat it before it breaks out.", city=city)
            case Kind.TREAT if then.city in self._saved(self.plan):
                return say(
                    "Go to {city}, to reach {goal} before it breaks out.", city=city, goal=goal
                )
            case Kind.TREAT if goal == city:
                return say("Go to {city}, to treat it.", city=city)
            case Kind.TREAT:
                return say("Go to {city}, on the way to treat {goal}.", city=city, goal=goal)
            case Kind.CURE | Kind.BUILD:
                return self.book.wording(then.kind, city).journey
            case Kind.PROTECT:
                return say("Go to {city}, on the way to protect {goal}.", city=city, goal=goal)
            case Kind.RAIL:
                return say(
                    "Go to {city}, on the way to lay a rail to {goal}.", city=city, goal=goal
                )
            case Kind.RECOVER:
                return say("Go to {city}, on the way to recover a discard.", city=city)
        return say(
            "Go to {city}, so that {card} can change hands.", city=city, card=self.name(then.card)
        )

    def _held(self, node: SearchNode, seat: Seat, card: int) -> int:
        return (node.hands[seat] & self.atlas.suits[self.atlas.colour[card]]).bit_count()

    def _cubes(self, city: int) -> int:
        return max(self.plan.node.cubes[city :: self.atlas.size])

    def _ways(self, pawn: Seat) -> list[int]:
        node = self.plan.node
        ways: list[int] = distances(self.atlas, node.works.networks)[node.pawns[pawn]].tolist()
        return ways

    def _saved(self, plan: Plan) -> Iterator[int]:
        """The full cities that a plan treats."""
        for spot, count in enumerate(self.root.cubes):
            if plan.node.cubes[spot] < FULL <= count:
                yield spot % self.atlas.size

    def _guarded(self, pawn: Seat) -> int | None:
        """The sickest city that a pawn ends up protecting."""
        node = self.plan.node
        cities = members(node.guarded) if self.book.traits[pawn].guards else ()
        return max(filter(self._cubes, cities), key=self._cubes, default=None)

    def _carries_a_set(self, seat: Seat) -> bool:
        node, size = self.plan.node, self.book.traits[seat].set_size
        wanted = (self.atlas.suits[colour] for colour in members(ALL_CURED ^ node.cured))
        return any((node.hands[seat] & suit).bit_count() >= size for suit in wanted)

    def _meeting(self, pawn: Seat) -> tuple[Seat, int] | None:
        """The teammate who can come on their turn to where a pawn ends up, for a useful trade."""
        node, traits = self.plan.node, self.book.traits
        here, ways = node.pawns[pawn], self._ways(pawn)
        for giver, receiver in permutations(range(len(traits)), 2):
            other = giver + receiver - pawn
            if pawn in (giver, receiver) and ways[node.pawns[other]] < ACTIONS:
                among = self.atlas.city_cards if traits[giver].shares_anywhere else 1 << here
                for card in members(node.hands[giver] & among):
                    wanted = not node.cured >> self.atlas.colour[card] & 1
                    held = self._held(node, receiver, card)
                    if (
                        wanted
                        and max(2, self._held(node, giver, card))
                        <= held
                        < traits[receiver].set_size
                    ):
                        return other, here
        return None
