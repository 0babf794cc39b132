// Where this copy of Allot is served from, for the links and snippets that it hands out.

export interface Home {
  /** The page that opens a lab with the site around it. */
  site: URL;
  /** The folder that holds embed.html and allot.js; none when this is a lone file. */
  folder: URL | undefined;
  /** The text of allot.js. */
  script(): Promise<string>;
}

export const home: Home = homeIn(new URL(location.href));

export function homeIn(file: URL): Home {
  const folder = URL.canParse(".", file.href) ? new URL(".", file) : undefined;
  return {
    site: folder ? new URL("index.html", folder) : file,
    folder,
    async script() {
      const response = await fetch(new URL("allot.js", folder));
      if (!response.ok) throw new Error("allot.js could not be fetched.");
      return response.text();
    },
  };
}
