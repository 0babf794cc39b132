import { html, nothing } from "lit";
import { ArrowRight, GraduationCap } from "lucide";
import { labNames } from "../frame/view.ts";
import { icon } from "../kit/buttons.ts";
import { ownLessons } from "../teach/shelf.ts";
import { catalogue, type LabInfo } from "./catalogue.ts";
import { pictures } from "./pictures.ts";

export const labs = catalogue.filter(({ name }) => labNames.includes(name));

const card = ({ name, title, question }: LabInfo): unknown =>
  html`<li class="tile">
    <svg viewBox="0 0 240 140" aria-hidden="true">${pictures[name]}</svg>
    <div>
      <h3><a href="?lab=${name}">${title}</a></h3>
      <p>${question}</p>
      <a class="lesson" href="?lab=${name}&lesson" aria-label="Lesson: ${title}"
        >${icon(GraduationCap)} Lesson</a
      >
    </div>
  </li>`;

function ownLessonList(): unknown {
  const lessons = Object.entries(ownLessons());
  if (lessons.length === 0) return nothing;
  return html`<section class="part">
    <h2>Lessons for this course</h2>
    <ul class="own-lessons">
      ${lessons.map(([name, { title }]) => html`<li><a href="?lesson=${encodeURIComponent(name)}">${title}</a></li>`)}
    </ul>
  </section>`;
}

export function homePage(): unknown {
  const parts = [...new Set(labs.map(({ part }) => part))];
  return html`<div class="hero">
      <div>
        <h1>One computer. Many who want it. <em>Who gets what?</em></h1>
        <p>
          Play the games, run the auctions and work the queues that divide up shared machines. Change any
          number and watch the answer move; then ask it why.
        </p>
        <a class="button primary" href="?lab=${labs[0]?.name}">Start with a dilemma ${icon(ArrowRight)}</a>
      </div>
      <svg viewBox="30 4 180 130" aria-hidden="true">${pictures.packing}</svg>
    </div>
    ${ownLessonList()}
    ${parts.map(
      (part) =>
        html`<section class="part">
          <h2>${part}</h2>
          <ul class="tiles">
            ${labs.filter((lab) => lab.part === part).map(card)}
          </ul>
        </section>`,
    )}
    <p class="colophon">
      Everything runs in this tab. There is no account and no tracking, and your numbers never leave your
      browser.
    </p>`;
}
