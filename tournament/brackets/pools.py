"""Round-robin pools, whose best go on to a knock-out."""

from collections import Counter, defaultdict
from functools import cached_property
from math import ceil
from string import ascii_uppercase

from jousting.fields import Number, Rules
from jousting.refusal import FieldRefusal
from tournament.brackets import knockout
from tournament.brackets.base import Format, Panel, Shape
from tournament.brackets.board import Board, Listed, Standing, share_ranks
from tournament.brackets.matching import cheapest_pairs
from tournament.brackets.pairing import MAIN, NO_OPPONENT, Origin, Pairing, Source, Stage
from tournament.brackets.round_robin import all_play_all, rounds_among
from tournament.brackets.tables import order_table
from tournament.limits import LARGEST_POOL


class Pools(Format):
    key = "pools"
    title = "Pools into a knock-out"
    summary = "Everyone meets the rest of a small pool, and the best of each go on."
    fewest = 4
    fields = (
        Number(
            key="pools", label="Pools", help="If left blank, pools of about four.", low=1, high=256
        ),
        Number(
            key="advance",
            label="Knights who go on from each",
            help="If left blank, two, or one from a pool of two.",
            low=1,
            high=LARGEST_POOL,
        ),
    )

    def __init__(self, size: int, options: Rules) -> None:
        super().__init__(size, options)
        self.count: int = options.get("pools") or max(2, size // 4)
        self.smallest, self.largest = size // self.count, ceil(size / self.count)
        self.advance: int = options.get("advance") or (2 if self.largest > 2 else 1)
        self._check()
        self.pool_rounds = rounds_among(self.largest)
        self.rounds = knockout.rounds_for(self.count * self.advance)

    def _check(self) -> None:
        if self.smallest < 2:
            raise FieldRefusal(
                {"pools": f"{self.size} knights fill {self.size // 2} pools at most."}
            )
        if self.largest > LARGEST_POOL:
            raise FieldRefusal({"pools": f"A pool takes {LARGEST_POOL} knights: make more pools."})
        if self.advance > self.smallest:
            problem = f"{self.advance} cannot go on from a pool of {self.smallest}."
            raise FieldRefusal({"advance": problem})
        if self.count * self.advance < 2:
            raise FieldRefusal({"advance": "The knock-out needs at least 2 knights."})

    @cached_property
    def sections(self) -> list[str]:
        letters = [*ascii_uppercase, *(a + b for a in ascii_uppercase for b in ascii_uppercase)]
        return [f"pool {letter}" for letter in letters[: self.count]]

    def _pool_of(self, seed: int) -> str:
        """Snake seeding: A, B, C, then C, B, A."""
        lap, place = divmod(seed - 1, self.count)
        return self.sections[-1 - place if lap % 2 else place]

    def list_stages(self) -> list[Stage]:
        titles = [f"Pools, round {n}" for n in range(1, self.pool_rounds + 1)]
        titles += [
            knockout.round_title(n, self.rounds, early="Knock-out, round")
            for n in range(1, self.rounds + 1)
        ]
        return [Stage(title, wave) for wave, title in enumerate(titles, start=1)]

    def plan(self) -> list[Pairing]:
        members = defaultdict(list)
        for seed in range(1, self.size + 1):
            members[self._pool_of(seed)].append(seed)
        plan = [bout for pool in self.sections for bout in all_play_all(pool, members[pool])]
        plan.sort(key=lambda bout: bout.stage)
        places = self._knockout_seeds()
        entrants = [places.get(n, NO_OPPONENT) for n in knockout.seed_order(self.rounds)]
        for number in range(1, self.rounds + 1):
            bouts = knockout.add_round(plan, MAIN, number, self.pool_rounds + number, entrants)
            entrants = knockout.winners(bouts)
        return plan

    def _knockout_seeds(self) -> dict[int, Source]:
        """Pool winners take the top seeds, and so on down, with pool-mates in different branches.

        Each pool takes a seed of every rank, from the branches that have most left. That always
        leaves the pools after it a way to do the same (König's edge-colouring theorem).
        """
        depth = knockout.rounds_for(self.advance)
        free: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        left: Counter[int] = Counter()
        for seed in range(self.count * self.advance, 0, -1):
            # Ranks and branches are matched as one run of numbers, ranks first.
            branch = self.advance + knockout.branch(self.rounds, depth, seed)
            free[(seed - 1) // self.count, branch].append(seed)
            left[branch] += 1
        places = {}
        for _ in self.sections:
            costs = {pair: self.count - left[pair[1]] for pair, seeds in free.items() if seeds}
            pairs = cheapest_pairs(self.advance + 2**depth, costs)
            left.subtract(branch for _, branch in pairs)
            mates = [free[pair].pop() for pair in pairs]
            for rank, seed in enumerate(mates, start=1):
                places[seed] = Source(Origin.RANK, rank, self.sections[mates[0] - 1])
        return places

    def panels(self) -> list[Panel]:
        pools = [
            Panel(pool.replace("pool", "Pool"), Shape.CROSS_TABLE, (pool,))
            for pool in self.sections
        ]
        return [*pools, Panel("Knock-out", Shape.TREE, (MAIN,))]

    def table(self, section: str, board: Board) -> list[Standing]:
        return _table(board, [bout for bout in board.bouts if bout.pairing.section == section])

    def qualifiers(self, board: Board) -> dict[str, list[int | None]]:
        """A substitute goes through on the place that the knight replaced had earned."""
        holders = {seed: k for k, seed in board.seeds.items() if k not in board.replaced}
        through: dict[str, list[int | None]] = {}
        for pool, bouts in _by_pool(board).items():
            if all(bout.ending for bout in bouts):
                order = dict.fromkeys(holders[board.seeds[r.knight]] for r in _table(board, bouts))
                fit = [knight for knight in order if knight not in board.unfit]
                through[pool] = [*fit, *[None] * self.advance][: self.advance]
        return through

    def standings(self, board: Board) -> list[Standing]:
        """Those who go on rank by the knock-out, and the rest by their places in the pools."""
        places = dict.fromkeys(board.seeds, (len(board.seeds) + 1, knockout.DID_NOT_RIDE))
        qualifying: set[int] = set()
        for pool, bouts in _by_pool(board).items():
            table = [row.knight for row in _table(board, bouts)]
            places |= {k: (n, f"Place {n} in {pool}") for n, k in enumerate(table, start=1)}
            if not all(bout.ending for bout in bouts):
                qualifying.update(set(table) - board.replaced)
        tree = [bout for bout in board.bouts if bout.pairing.section == MAIN]
        going_on = qualifying | {knight for bout in tree for knight in bout.present}
        in_pools = [
            Standing(knight, None, f"{places[knight][1]} so far")
            for knight in sorted(qualifying, key=places.__getitem__)
        ]
        through = going_on - qualifying
        ranked = knockout.rank_by_progress(board, tree, self.stages, through, in_pools)
        rest = [(knight, *placed) for knight, placed in places.items() if knight not in going_on]
        rest.sort(key=lambda row: (row[1], board.seeds[row[0]]))
        return ranked + share_ranks(rest, after=len(ranked))

    def champion(self, board: Board) -> int | None:
        return knockout.last_winner(board)

    def separation(self, first_seed: int, second_seed: int) -> int:
        return 1 if self._pool_of(first_seed) == self._pool_of(second_seed) else 2

    def bouts_each(self) -> tuple[int, int]:
        return self.smallest - 1, self.largest - 1 + self.rounds


def _by_pool(board: Board) -> dict[str, list[Listed]]:
    pools = defaultdict(list)
    for bout in board.bouts:
        if bout.pairing.section != MAIN:
            pools[bout.pairing.section].append(bout)
    return pools


def _table(board: Board, bouts: list[Listed]) -> list[Standing]:
    return order_table(board, bouts, {knight for bout in bouts for knight in bout.present})
