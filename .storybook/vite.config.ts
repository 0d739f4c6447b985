import { sourceConfig } from '../tooling/sourceConfig.ts';

export default sourceConfig();
