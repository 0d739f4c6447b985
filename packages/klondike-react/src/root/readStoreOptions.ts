import { badArgument } from '#core/result';
import { findChoice, plainText } from '#core/solitaire/options';
import { hasMethod } from '../persistence/adapterCalls';
import type { PersistenceAdapter } from '../persistence/types';
import type { GameModule } from '../store/gameModule';
import type { StoreOptions } from '../store/types';
import {
  choiceOf,
  parseDate,
  parseDeal,
  parseDelay,
  parseFlag,
  parseStorageKey,
  parseTimeZone,
  refuse,
} from '../values/parsers';
import type { Reader } from '../values/reader';
import { DIFFICULTIES, choicesOf, readChoices } from '../values/settingChoices';

type Options = StoreOptions<unknown, unknown>;

/** The callbacks that a store and a table both take. */
export const CALLBACKS: string[] = ['onEvent', 'onWin', 'onMove', 'onDeal', 'onError'];

/** The named callbacks, with `undefined` in place of any that is not a function. */
export const readCallbacks = (reader: Reader, given: object, names: string[]): object =>
  Object.fromEntries(
    names.map((name) => [
      name,
      reader.value(name, Reflect.get(given, name), (_, value) =>
        typeof value === 'function' ? value : badArgument(name, value, 'a function'),
      ),
    ]),
  );

/** Whether a name is that of an option for saving, or a likely misspelling of one. */
export const looksLikeSaving = (name: string): boolean => /^(stor\w*.?key|persist)/i.test(name);

/** When it is unclear whose data it is, nothing is saved, so that no other player's is changed. */
function readSaving(reader: Reader, given: Options): Options {
  const { persistence, storageKey } = given;
  const before = reader.mistakes.length;
  const misspelt = Object.entries(given).filter(([name]) => looksLikeSaving(name));
  reader.strays('the options for saving', Object.fromEntries(misspelt), [
    'storageKey',
    'persistence',
  ]);
  const key = reader.value('storageKey', storageKey, parseStorageKey);
  const adapter = reader.value('persistence', persistence, (name): PersistenceAdapter | null => {
    if (findChoice(persistence, [false]) === false) return null;
    const isAdapter = persistence && hasMethod(persistence, 'getItem');
    return isAdapter ? persistence : badArgument(name, persistence, 'an adapter or null');
  });
  return {
    // A key of no text is a key like any other.
    storageKey: typeof storageKey === 'string' ? storageKey : key,
    persistence: persistence === null || reader.mistakes.length > before ? null : adapter,
  };
}

/**
 * Every option of a store, its game's rules among them, as the host meant it. One that cannot be
 * read is `undefined`, and the reader holds the mistake.
 */
export function readStoreOptions(
  reader: Reader,
  module: GameModule,
  given: Options,
  ownRules?: unknown,
): Options {
  const { optionValues } = module.game;
  const rules = Object.entries(optionValues).map(([name, values]) => [
    name,
    reader.value(name, Reflect.get(given, name), choiceOf(values)),
  ]);
  const isDaily = plainText(given.deal) === 'daily';
  return {
    // A host's own game may have an option of this name, which is read with its rules.
    ...('difficulty' in optionValues
      ? {}
      : {
          difficulty: reader.value(
            'difficulty',
            given.difficulty,
            module.grades ? choiceOf(DIFFICULTIES) : refuse('left out in this game'),
          ),
        }),
    ...Object.fromEntries(rules),
    ...readChoices(reader, 'options', ownRules, optionValues),
    deal: isDaily ? 'daily' : reader.value('deal', given.deal, parseDeal),
    daily: reader.fields('daily', given.daily, ['date', 'timeZone'], (field) =>
      field === 'date' ? parseDate : parseTimeZone,
    ),
    // Only the rules in force can tell whether a layout is right.
    layout: reader.value('layout', given.layout, (_, layout) => layout),
    defaultSettings: readChoices(
      reader,
      'defaultSettings',
      given.defaultSettings,
      choicesOf(module),
    ),
    assist: reader.value('assist', given.assist, parseFlag),
    winnableOnly: reader.value('winnableOnly', given.winnableOnly, parseFlag),
    ...readSaving(reader, given),
    adoptFrom: reader.value('adoptFrom', given.adoptFrom, parseStorageKey),
    saveDelayMs: reader.value('saveDelayMs', given.saveDelayMs, parseDelay),
  };
}
