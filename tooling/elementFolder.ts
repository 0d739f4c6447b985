import { extname } from 'node:path';
import type { Connect, Plugin } from 'vite';
import { bundleElement } from './build/element.ts';

const FOLDER = 'element/';

/** Any origin may load this folder. The rest of the server, which has the source, stays closed. */
const allowAnyOrigin: Connect.NextHandleFunction = (_request, response, next): void => {
  response.setHeader('access-control-allow-origin', '*');
  next();
};

/** Gives a Vite site the custom element's folder, as the package has it, under `element/`. */
export const elementFolder = (): Plugin => ({
  name: 'element-folder',
  async generateBundle(): Promise<void> {
    for (const [name, source] of await bundleElement()) {
      this.emitFile({ type: 'asset', fileName: FOLDER + name, source });
    }
  },
  configureServer(server): void {
    let files: Promise<Map<string, string>> | undefined;
    server.watcher.on('change', () => (files = undefined));
    server.middlewares.use(`/${FOLDER}`, allowAnyOrigin);
    server.middlewares.use(`/${FOLDER}`, ({ url = '' }, response, next) => {
      const name = url.slice(1).replace(/\?.*/, '');
      const type = extname(name) === '.js' ? 'text/javascript' : 'text/plain';
      (files ??= bundleElement()).then((all) => {
        if (!all.has(name)) return next();
        response.setHeader('content-type', type).end(all.get(name));
      }, next);
    });
  },
  configurePreviewServer(server): void {
    server.middlewares.use(`/${FOLDER}`, allowAnyOrigin);
  },
});
