// Where this copy of Allot is, for the links, snippets and files that it hands out.

interface Home {
  /** The page that opens a lab with the site around it. */
  site: URL;
  /** The folder that holds embed.html and allot.js; none when this is a lone file. */
  folder: URL | undefined;
  /** The text of allot.js. */
  script(): Promise<string>;
}

/** For a copy that was loaded from `file`, or that is `inline` in it. */
export function homeOf(file: URL, inline?: string): Home {
  const folder = inline === undefined && URL.canParse(".", file.href) ? new URL(".", file) : undefined;
  return {
    site: folder ? new URL("index.html", folder) : file,
    folder,
    async script() {
      if (inline !== undefined) return inline;
      const response = await fetch(new URL("allot.js", folder));
      if (!response.ok) throw new Error("allot.js could not be fetched.");
      return response.text();
    },
  };
}

export const home: Home = homeOf(new URL(location.href));
