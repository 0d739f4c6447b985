import * as v from 'valibot';
import { jsonFormat, type Format } from './document';
import type { SavedSettings } from './types';

const isPlain = (value: unknown): boolean => typeof value !== 'object';

/** Any names are kept, so that an older release passes on the settings of a newer one. */
export const settingsFormat = (): Format<SavedSettings> =>
  jsonFormat(
    v.object({ settings: v.record(v.string(), v.custom<SavedSettings[string]>(isPlain)) }),
    (settings: SavedSettings) => ({ settings }),
    ({ settings }) => settings,
  );
