import source from '../games/yukon.ts?raw';

/** The page may have other tables, so the script finds its own by this id. */
export const YUKON_ID: string = 'yukon-table';

/** The element has no name for Yukon, so the page gets the demo's own file, which has no types. */
export function yukonScript(helpersUrl: string): string {
  const definition = source
    .replace("'klondike-react'", () => `'${helpersUrl.replaceAll("'", "\\'")}'`)
    .replace('export const', 'const');
  return `${definition}\ndocument.getElementById('${YUKON_ID}').game = yukon;`;
}
