import { SourceMap } from 'node:module';
import { gzipSync } from 'node:zlib';
import { moduleName, type Chunk } from './bundlers';

/** At the level that size-limit uses. */
export const gzipSize = (text: string): number => gzipSync(text, { level: 9 }).length;

/** Where each stretch of the chunk's code ends, and the module that it came from. */
function stretches({ code, sourceMap }: Chunk): { module: string; end: number }[] {
  const map = new SourceMap(JSON.parse(sourceMap));
  const found: { module: string; end: number }[] = [];
  let end = 0;
  code.split('\n').forEach((text, line) => {
    for (let column = 0; column <= text.length; column++) {
      const entry = map.findEntry(line, column);
      const module = moduleName(('originalSource' in entry && entry.originalSource) || 'bundler');
      if (found.at(-1)?.module === module) found.pop();
      found.push({ module, end: ++end });
    }
  });
  return found;
}

/** What each module adds to the gzipped size of the code before it, so the parts sum to the whole. */
export function moduleSizes(chunks: Chunk[]): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const chunk of chunks) {
    let before = 0;
    for (const { module, end } of stretches(chunk)) {
      const size = gzipSize(chunk.code.slice(0, end));
      sizes.set(module, (sizes.get(module) ?? 0) + size - before);
      before = size;
    }
  }
  return sizes;
}
