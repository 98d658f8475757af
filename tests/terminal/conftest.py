from tests.table.conftest import home, spawn  # noqa: F401
