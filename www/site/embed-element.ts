// <allot-embed>: the whole of embed.html. It shows one lab or lesson as its URL says.

import { hasScenario } from "../frame/link.ts";
import { AllotLab } from "../frame/lab-element.ts";
import { labInfo } from "./catalogue.ts";
import { obeyParent, reportHeight } from "./parent.ts";
import { lessonInAddress, parameter } from "./parameters.ts";

export class AllotEmbed extends HTMLElement {
  connectedCallback(): void {
    document.body.style.margin = "0";
    document.title = `${labInfo(parameter("lab"))?.title ?? "Lesson"} · Allot`;
    this.style.display = "block";
    this.role = "main";
    reportHeight(this);
    const lesson = lessonInAddress();
    if (lesson === undefined) this.#showLab();
    else void this.#showLesson(lesson);
  }

  #showLab(): void {
    const lab = new AllotLab();
    for (const name of ["lab", "preset", "theme", "hide", "controls", "locked"] as const) {
      const value = parameter(name);
      if (value !== null) lab.setAttribute(name, value);
    }
    const follow = (): void => {
      if (hasScenario(location.hash)) lab.setAttribute("src", location.hash);
    };
    addEventListener("hashchange", follow);
    follow();
    const heading = Object.assign(document.createElement("h1"), { textContent: document.title });
    heading.style.cssText = "position: absolute; margin: 0; clip-path: inset(50%)";
    this.append(heading, lab);
    obeyParent(lab);
  }

  async #showLesson(name: string): Promise<void> {
    const { lessonElement } = await import("../teach/lesson-element.ts");
    const lesson = lessonElement(name);
    lesson.theme = parameter("theme");
    this.append(lesson);
  }
}
