// A Vite plugin that makes each lab's folder in `examples` one lazily loaded module.

import { existsSync, readdirSync, readFileSync } from "node:fs";

const ID = "virtual:presets";

export function presetsOf(lab) {
  const folder = `examples/${lab}`;
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".json")) : [];
  return files.toSorted().map((file) => {
    const scenario = JSON.parse(readFileSync(`${folder}/${file}`, "utf8"));
    const { title, about } = scenario;
    return { name: file.replace(/^\d+-|\.json$/g, ""), title, about, json: JSON.stringify(scenario) };
  });
}

export const presets = () => ({
  name: "presets",
  resolveId: (id) => (id.startsWith(ID) ? `\0${id}` : undefined),
  load(id) {
    if (id.startsWith(`\0${ID}/`)) return `export default ${JSON.stringify(presetsOf(id.split("/")[1]))};`;
    if (id !== `\0${ID}`) return undefined;
    const loaders = readdirSync("www/labs").map((lab) => `"${lab}": () => import("${ID}/${lab}")`);
    return `export default { ${loaders.join(", ")} };`;
  },
  configureServer(server) {
    server.watcher.add(["examples", "build/engine"]).on("all", (event, file) => {
      if (event !== "change" || file.includes("examples"))
        server.environments.client.moduleGraph.invalidateAll();
    });
  },
});
