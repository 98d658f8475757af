"""Advice for text that is not YAML. The parser knows where it gave up; the lines show why."""


from cardrules.source.diagnostics import Diagnostic, Place, SourceFile


def explain(file: SourceFile, problem: str, stop: tuple[int, int], began: tuple[int, int]) -> Diagnostic:
    return Diagnostic(Place(file, stop[0] + 1, stop[1] + 1), problem, "yaml")
