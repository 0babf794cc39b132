import "@fontsource-variable/inter/wght.css";
import "./page.css";
import { slicedEngine } from "../engine/sliced.ts";
import { useEngineSource } from "../engine/source.ts";
import { defineLab } from "../frame/lab-element.ts";
import { AllotSite } from "../site/site-element.ts";

useEngineSource(slicedEngine);
defineLab();
customElements.define("allot-site", AllotSite);
