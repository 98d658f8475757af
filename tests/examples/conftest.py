from tests.simulation.conftest import write

__all__ = ["write"]
