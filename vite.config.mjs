import { defineConfig } from "vite";
import { presets } from "./scripts/build/presets.mjs";

export default defineConfig({
  root: "www",
  base: "./",
  cacheDir: "../build/vite",
  plugins: [presets()],
  build: { target: "es2022", outDir: "../dist", emptyOutDir: false, reportCompressedSize: false },
});
