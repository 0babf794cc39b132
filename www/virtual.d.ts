/// <reference types="vite/client" />

declare module "virtual:presets" {
  type Presets = import("./frame/presets.ts").Preset[];
  const presetsOf: Record<string, () => Promise<{ default: Presets }>>;
  export default presetsOf;
}
