import { createServer } from "node:http";
import sirv from "sirv";

/** Serves a folder on loopback only. Port 0 takes any free one. */
export function serve(folder, port) {
  const server = createServer(sirv(folder, { dev: true }));
  return new Promise((resolve, reject) => {
    server.once("error", reject);
    server.listen(port, "127.0.0.1", () =>
      resolve({ server, url: `http://127.0.0.1:${server.address().port}/` }),
    );
  });
}
