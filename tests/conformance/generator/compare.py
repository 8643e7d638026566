"""Compares facts, which are lines of the form `section question => answer`."""

from typing import NamedTuple

NO_ANSWER = "(no such line)"


class Mismatch(NamedTuple):
    question: str
    go: str
    rust: str


def by_question(facts: list[str]) -> dict[str, list[str]]:
    answers: dict[str, list[str]] = {}
    for fact in facts:
        question, _, answer = fact.partition(" => ")
        answers.setdefault(question, []).append(answer)
    return answers


def compare(go_facts: list[str], rust_facts: list[str]) -> tuple[int, list[Mismatch]]:
    """How many questions either side asked, and those that they did not answer alike."""
    go, rust = by_question(go_facts), by_question(rust_facts)
    questions = dict.fromkeys([*go, *rust])
    return len(questions), [
        Mismatch(question, *(" and ".join(side.get(question, [NO_ANSWER])) for side in (go, rust)))
        for question in questions
        if go.get(question) != rust.get(question)
    ]
