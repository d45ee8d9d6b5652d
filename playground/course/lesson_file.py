"""A teacher's lesson. Each ## section is a step: a question, guesses, a block of settings, an explanation."""

import re
from functools import partial
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode as Block

from playground.basics.wording import quoted
from playground.course import goals, staging
from playground.course.document import Section, read_document
from playground.course.fields import Field, Line, read_yaml
from playground.course.staging import Stage
from playground.course.text import label, language_in, written, written_field
from playground.experiments.catalogue import SETTINGS
from playground.lessons.lesson import Challenge, Lesson, Step, Values
from playground.lessons.written import Written

STEP_NAMES = (*staging.NAMES, "try", "goal")
CHALLENGE_NAMES = (*staging.NAMES, "goal", "hint", "solution")
MOST_STEPS = 12  # whose numbers fit the bar
_BOX = re.compile(r"\[([ xX]?)\]\s+")


def read_lesson(path: Path, name: str, language: str) -> Lesson:
    document = read_document(path)
    front = document.front.named(("language", "settings"))
    shared = front["settings"].named(SETTINGS) if "settings" in front else {}
    steps: list[Step] = []
    challenge = None
    for section in document.sections:
        if challenge:
            raise section.line.mistake("Nothing can follow the challenge. Move this section above it.")
        if any(step.title == section.title for step in steps):
            raise section.line.mistake(f"Two steps have the title {quoted(section.title)}.")
        if len(steps) == MOST_STEPS:
            raise section.line.mistake(f"A lesson has at most {MOST_STEPS} sections. Start another file.")
        stop = _Reader(section, shared, language_in(front, language)).stop()
        if isinstance(stop, Challenge):
            challenge = stop
        else:
            steps.append(stop)
    if not steps:
        raise document.top.line.mistake("A lesson needs a step: a ## section with a question and guesses.")
    top = document.top
    summary = label(top.blocks, top.line_of(top.blocks[0])) if top.blocks else ""
    return Lesson(name, top.title, summary, steps, challenge, "", ())


class _Reader:
    def __init__(self, section: Section, shared: dict[str, Field], language: str) -> None:
        self.section, self.language = section, language
        places = [i for i, block in enumerate(section.blocks) if _is_settings(block)]
        if len(places) != 1:
            line = section.line_of(section.blocks[places[1]]) if places else section.line
            raise line.mistake("A section needs exactly one block of settings, between ```yaml and ```.")
        [place] = places
        self.before, fence, self.after = (
            section.blocks[:place],
            section.blocks[place],
            section.blocks[place + 1 :],
        )
        block = read_yaml("The block", fence.content, section.line_of(fence))
        self.fields = block.named(CHALLENGE_NAMES if "goal" in block.named() else STEP_NAMES)
        self.stage = Stage(block, self.fields, shared, language)

    def stop(self) -> Step | Challenge:
        return self._challenge() if "goal" in self.fields else self._step()

    def _step(self) -> Step:
        if len(self.before) < 2 or self.before[-1].type != "bullet_list":
            raise self.section.line.mistake(
                "Before its block, a step needs a question and then a list of guesses, such as '- [ ] No' "
                "and '- [x] Yes'. A challenge has a goal in its block instead."
            )
        guesses, answer = self._guesses(self.before[-1])
        trial = {  # without `try`, the first control goes to its other end
            control.name: [value for value in control.values if value != control.start][-1]
            for control in self.stage.controls[:1]
        }
        step = Step(
            title=self.section.title,
            show=self.stage,
            controls=self.stage.controls,
            question=self._text(self.before[:-1]),
            guesses=guesses,
            answer=answer,
            trial=self.stage.values_in(self.fields["try"]) if "try" in self.fields else trial,
            why=self._text(self.after),
            formula="",
        )
        step.show(**step.start)  # some faults show only in the drawing
        step.tried_out()
        return step

    def _guesses(self, listing: Block) -> tuple[list[Written], Written]:
        guesses, right = list[Written](), list[Written]()
        for item in listing.children:
            line = self.section.line_of(item)
            first = next((node.token for node in item.walk() if node.type == "text"), None)
            if not (first and (box := _BOX.match(first.content))):
                raise line.mistake("Start a guess with '- [ ] ', or with '- [x] ' if it is the right one.")
            first.content = first.content[box.end() :]
            if (guess := self._text(item.children)) in guesses:
                raise line.mistake(f"The guess {quoted(guess)} is there twice.")
            guesses.append(guess)
            right += [guess] * (box[1].lower() == "x")
        if len(guesses) < 2 or len(right) != 1:
            raise self.section.line_of(listing).mistake(
                "Give two or more guesses, and mark just one with [x]."
            )
        return guesses, right[0]

    def _challenge(self) -> Challenge:
        fields, goal = self.fields, goals.read_goal(self.fields["goal"])
        if not self.stage.controls:
            raise fields["goal"].line.mistake("A challenge needs controls, with which to meet its goal.")
        self.stage.measures = list(dict.fromkeys(condition.measure for condition in goal))
        challenge = partial(
            Challenge,
            title=self.section.title,
            show=self.stage,
            controls=self.stage.controls,
            task=self._text(self.before),
            is_met=lambda facts: all(condition.holds(facts) for condition in goal),
            hint=written_field(fields["hint"], self.language) if "hint" in fields else "",
            moral=self._text(self.after),
        )
        return challenge(solution=self._solution(challenge(), goal))

    def _solution(self, challenge: Challenge, goal: list[goals.Condition]) -> Values:
        """The teacher's, or else the first that is found."""
        line, given = self.fields["goal"].line, self.fields.get("solution")
        at_start = challenge.show(**challenge.start).facts
        if challenge.is_met(at_start):
            raise line.mistake(
                f"The goal is met before a control is moved. {goals.reached(goal, [at_start])}"
            )
        tried = []
        for values in [challenge.start | self.stage.values_in(given)] if given else challenge.every_setting:
            tried.append(challenge.show(**values).facts)
            if challenge.is_met(tried[-1]):
                return values
        if given:
            raise given.line.mistake(f"This solution does not meet the goal. {goals.reached(goal, tried)}")
        raise line.mistake(f"No setting of the controls meets the goal. {goals.reached(goal, tried)}")

    def _text(self, blocks: list[Block]) -> Written:
        return written(blocks, Line(self.section.line.file, 1), self.language)


def _is_settings(block: Block) -> bool:
    return block.type == "fence" and block.info.strip().lower() in ("yaml", "yml")
