"""`python -m tests.benchmarks [ROW...]`: our speed beside the peers', measured in one run."""

import click

from tests.benchmarks.rows import ROWS


@click.command()
@click.argument("names", nargs=-1, type=click.Choice([*ROWS]))
@click.option("--pairs", type=click.IntRange(1), help="Pairs of slices for each row.")
def main(names, pairs):
    """Measure the named rows, or all of them. Exits with 1 if one misses its mark."""
    missed = False
    for name in names or ROWS:
        row = ROWS[name]
        found = row.measure(pairs or row.pairs)
        met = (row.least or 0) <= found.ratio <= (row.most or found.ratio)
        missed |= not met
        mark = f"at least {row.least}" if row.least else f"at most {row.most}"
        verdict = f"{mark}: {'met' if met else 'MISSED'}" if row.least or row.most else "for reference"
        click.echo(f"{name}: {row.text}")
        click.echo(f"  {found.ratio:.2f} times (quartiles {found.low:.2f} to {found.high:.2f}); {verdict}")
        click.echo(f"  {row.unit.format(found.first)} against {row.unit.format(found.second)}")
    raise SystemExit(int(missed))


if __name__ == "__main__":
    main()
