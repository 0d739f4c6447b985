import { defineConfig } from 'tsup';
import { declarationsOf } from '../../tooling/build/declarations';
import { filePerModule } from '../../tooling/build/filePerModule';
import { readModuleGraph } from '../../tooling/build/moduleGraph';

const entry = { index: 'src/index.ts', solve: 'src/solve.ts' };

export default defineConfig(async () => {
  const { modules } = await readModuleGraph(Object.values(entry));
  return { ...filePerModule(modules), dts: declarationsOf(entry) };
});
