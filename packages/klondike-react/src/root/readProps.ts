import { badArgument } from '#core/result';
import { findChoice, isBlank, isRecord } from '#core/solitaire/options';
import { bindingsOf } from '../keys/keymap';
import type { GameModule } from '../store/gameModule';
import { isStoreOf } from '../store/publicStore';
import { actionIds, choiceOf, parseFlag, refuse } from '../values/parsers';
import { createReader, parseRecord, type Parse, type Reader } from '../values/reader';
import { CHOICES, choicesOf } from '../values/settingChoices';
import { CHROME_PARTS } from './chromeParts';
import { CALLBACKS, readCallbacks, readStoreOptions } from './readStoreOptions';
import type { AnyTableProps } from './splitProps';

// prettier-ignore
const SETTINGS: string[] = [
  'theme', 'back', 'largePrint', 'hand', 'clock', 'sound', 'oneTap', 'showVerdict', 'autoHome', 'hints',
];
const FLAGS: string[] = ['autoFocus', 'reducedMotion', 'unstyled'];

const parseKeys: Parse<string[]> = (name, value) => {
  const keys = value === false || value === 'false' ? [] : [value].flat();
  return keys.every((key) => typeof key === 'string')
    ? keys
    : badArgument(name, value, 'a key, a list of keys or false');
};

function readKeymap(reader: Reader, given: unknown): object {
  const commands = [...new Set([...Object.keys(bindingsOf()), ...actionIds()])];
  // The reader would take the space bar for a blank, and a blank here turns the key off.
  const listed = Object.entries(reader.value('keymap', given, parseRecord) ?? {}).map(
    ([command, keys]) => [command, keys === ' ' ? [keys] : keys === undefined ? keys : keys || []],
  );
  return reader.fields('keymap', Object.fromEntries(listed), commands, () => parseKeys);
}

/**
 * A table's props as the host meant them. One that cannot be read is left out, and is listed in
 * `mistakes`, so that nothing further in has to check or to throw.
 */
export function readProps(
  module: GameModule,
  props: AnyTableProps,
  ownRules?: unknown,
): AnyTableProps {
  const reader = createReader();
  const { value, fields } = reader;
  const choices = choicesOf(module);
  const each = (names: string[], parse: Parse<unknown>): object =>
    Object.fromEntries(names.map((name) => [name, value(name, Reflect.get(props, name), parse)]));

  const store = isStoreOf(props.store, module)
    ? props.store
    : value('store', props.store, refuse(`from this game's own create function`));
  const options = readStoreOptions(reader, module, props, ownRules);
  const beside = refuse('given to the store, and not together with it');
  if (store) value('options', ownRules, beside);
  if (store && props.persistence === null) reader.attempt(() => beside('persistence', null));
  const namesOwner = !!options.storageKey || options.persistence !== undefined;
  const { deck, chrome, slots } = props;
  if (isRecord(slots)) reader.strays('slots', slots, ['result', 'panel']);
  if (deck?.constructor === Object && isRecord(deck)) {
    reader.strays('deck', deck, ['face', 'back', 'ranks', 'render']);
  }

  return {
    ...props,
    ...options,
    ...(store && each(Object.keys(options), beside)),
    ...each(SETTINGS, (name, given) =>
      (choices[name] ? choiceOf(choices[name]) : refuse('left out in this game'))(name, given),
    ),
    ...each(FLAGS, parseFlag),
    ...each(['messages', 'slots', 'style'], parseRecord),
    ...each(['dangerouslySetInnerHTML'], refuse('left out')),
    ...readCallbacks(reader, props, [...CALLBACKS, 'onExit']),
    store,
    isOwnerUnclear: store ? namesOwner : !isBlank(props.store),
    deck: isRecord(deck) ? deck : value('deck', deck, choiceOf(CHOICES.deck)),
    paused: value('paused', props.paused, choiceOf([true, false, 'clock'])),
    chrome:
      findChoice(chrome, [true, false]) ?? fields('chrome', chrome, CHROME_PARTS, () => parseFlag),
    actions: fields('actions', props.actions, actionIds(), () => parseFlag),
    keymap: readKeymap(reader, props.keymap),
    mistakes: reader.mistakes,
  };
}
