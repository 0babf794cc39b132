import { AllotLab } from "../frame/lab-element.ts";
import { define } from "../kit/part.ts";
import { AllotEmbed } from "../site/embed-element.ts";
import { AllotSite } from "../site/site-element.ts";

export function defineElements(): void {
  define("allot-lab", AllotLab);
  define("allot-site", AllotSite);
  define("allot-embed", AllotEmbed);
}
