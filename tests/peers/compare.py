"""Plays the outside engines against our rulesets for them, move for move."""

from dataclasses import fields
from pkgutil import resolve_name

import click

PEERS = {
    "rlcard": "tests.peers.rlcard_uno",
    "openspiel": "tests.peers.openspiel_eights",
    "hearts": "tests.peers.openspiel_tricks:Hearts",
    "spades": "tests.peers.openspiel_tricks:Spades",
    "euchre": "tests.peers.openspiel_tricks:Euchre",
    "oh-hell": "tests.peers.openspiel_tricks:OhHell",
    "gin-rummy": "tests.peers.openspiel_melds:GinRummy",
    "cribbage": "tests.peers.openspiel_melds:Cribbage",
}


class Difference(AssertionError):
    pass


def compare(positions):
    """The number of moves in one game that both engines played alike."""
    for number, (line, ours, theirs) in enumerate(positions):
        for field in fields(ours):
            mine, peers = getattr(ours, field.name), getattr(theirs, field.name)
            if mine != peers:
                raise Difference(f"after move {number}, {line}, {field.name}: ours {mine}, theirs {peers}")
    return number


@click.command()
@click.argument("peers", nargs=-1, type=click.Choice([*PEERS]))
@click.option("--games", type=click.IntRange(1), default=2000, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True)
def main(peers, games, seed):
    """Compare the turn and the legal moves after every move, and the hands or the scores."""
    for name in peers or PEERS:
        peer = resolve_name(PEERS[name])
        moves = 0
        for each in range(seed, seed + games):
            try:
                moves += compare(peer.positions(each))
            except AssertionError as difference:
                raise click.ClickException(f"{name}, seed {each}: {difference}") from None
        click.echo(f"{name}: {games:,} games, {moves:,} moves, no difference")


if __name__ == "__main__":
    main()
