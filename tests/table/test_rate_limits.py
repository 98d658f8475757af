"""How much a host puts up with."""

from cardrules.table.rate_limits import Allowance, WrongCodes


def test_typing_is_free_and_a_flood_is_slowed():
    typist, flooder = Allowance(0), Allowance(0)
    assert all(typist.delay(b"play 10H; uno\r", second) == 0 for second in range(500))
    delays = [flooder.delay(b"say a\r", 0) for _ in range(100)]
    assert (delays[0], delays[-1] > 15) == (0, True)


def test_wrong_codes_slow_their_own_address_for_a_while():
    codes, delays = WrongCodes(), []
    for _ in range(10):
        delays.append(codes.delay("guesser", 0))
        codes.note("guesser", 0)
    assert delays == [0, 1, 2, 3, 4, 5, 6, 7, 8, 8]
    assert (codes.delay("friend", 0), codes.delay("guesser", 601)) == (0, 0)
