// A page opened from a file, or in a sandboxed frame on a host that sends no CORS header, may not load
// modules. It may still load allot.js, which is a classic script with everything inside.
addEventListener(
  "error",
  ({ target }) => {
    if (target.type === "module")
      document.head.append(Object.assign(document.createElement("script"), { src: "allot.js" }));
  },
  true,
);
