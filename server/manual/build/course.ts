// Cuts "Your first warrior" into the lessons that the workbench gives. A lesson is a section with:
//
//   its explanation
//   **Goal:** win (or survive) a round, all N rounds, or at least K of N rounds against Name.
//   a `redcode lesson=<id>` block, with the warrior to start from
//   a <details> element, with the hint and then a `redcode` block that meets the goal
//
// The section after the last lesson ends the course.
import type { Token } from "marked";
import type { Course, Goal, Lesson } from "../../../lib/mars/course/mod.ts";
import type { Docs } from "./manual.ts";
import { renderPage, textOf, tokenize } from "./markdown.ts";
import { type Sample, sampleOf } from "./samples.ts";

const PATH = "playing/first-warrior.md";

const GOAL =
  /Goal: (win|survive) (?:a round|(?:all|at least (\d+) of) (\d+) rounds) against (\w+)\.$/;

export function courseOf(docs: Docs): Course {
  const sections: Token[][] = [[]];
  for (const token of tokenize(docs[PATH])) {
    if (token.type === "heading" && token.depth === 2) sections.push([]);
    sections.at(-1)!.push(token);
  }
  const isLesson = (section: Token[]): boolean => section.some((one) => sampleIn(one)?.lesson);
  return {
    lessons: sections.filter(isLesson).map(lessonOf),
    endingHtml: htmlOf(sections[sections.findLastIndex(isLesson) + 1].slice(1)),
  };
}

function lessonOf([heading, ...tokens]: Token[]): Lesson {
  const title = textOf([heading]);
  const [startAt, answerAt] = tokens.flatMap((token, i) => sampleIn(token) ? [i] : []);
  const explanation = tokens.slice(0, startAt);
  const goal = goalIn(textOf(explanation).trim());
  if (!goal) throw new Error(`In docs/${PATH}, "${title}" has no goal just before its warrior`);
  if (!answerAt) throw new Error(`In docs/${PATH}, "${title}" has no answer in its hint`);
  const { lesson, source } = sampleIn(tokens[startAt])!;
  return {
    id: lesson!,
    title,
    html: htmlOf(explanation),
    goal,
    start: source,
    hintHtml: htmlOf(tokens.slice(startAt + 1, answerAt).filter(({ type }) => type !== "html")),
    answer: sampleIn(tokens[answerAt])!.source,
  };
}

function goalIn(text: string): Goal | undefined {
  const [found, kind, needed, rounds = "1", opponent] = text.match(GOAL) ?? [];
  if (!found) return undefined;
  return {
    kind: kind === "win" ? "win" : "survive",
    needed: Number(needed ?? rounds),
    rounds: Number(rounds),
    opponent,
  };
}

function sampleIn(token: Token): Sample | undefined {
  return token.type === "code" ? sampleOf(token.lang ?? "", token.text) : undefined;
}

function htmlOf(tokens: readonly Token[]): string {
  return renderPage(tokens, PATH).blocks.map((block) => "html" in block ? block.html : "").join("");
}
