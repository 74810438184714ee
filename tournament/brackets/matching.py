"""Minimum-cost matching, which pairs Swiss rounds and places the pools' qualifiers."""

from collections.abc import Mapping


def cheapest_pairs(count: int, costs: Mapping[tuple[int, int], int]) -> list[tuple[int, int]]:
    """As many pairs of 0 to `count` − 1 as the listed ones allow, lower number first."""
    import rustworkx

    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([None] * count)
    ceiling = max(costs.values(), default=0) + 1
    graph.add_edges_from([(a, b, ceiling - cost) for (a, b), cost in costs.items()])
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in pairs)
