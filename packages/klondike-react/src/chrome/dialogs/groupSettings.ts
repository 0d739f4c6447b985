import type { SolitaireGame } from '#core/solitaire/game';
import { chosenOptions } from '#core/solitaire/options';
import { customParts, hasOurFaces, type Deck } from '../../cards/deck';
import { pileKinds } from '../../messages/byRule/pileKinds';
import { tapAlwaysPlays } from '../../messages/byRule/tapHelp';
import type { Vocabulary } from '../../messages/types';
import type { SettingField } from '../../store/hooks';

type GroupId = keyof Vocabulary['settingGroups'];

interface Table {
  game: SolitaireGame;
  options: unknown;
  deck: Deck;
}

/** Whatever is listed in neither of these chooses the game: its rules and its deals. */
const LOOK: string[] = ['theme', 'deck', 'back', 'largePrint'];
const PLAY: string[] = ['hand', 'oneTap', 'autoHome', 'clock', 'sound', 'hints', 'showVerdict'];

function groupOf({ name }: SettingField): GroupId {
  if (LOOK.includes(name)) return 'look';
  return PLAY.includes(name) ? 'play' : 'game';
}

/** Whether the player would see any change from this setting. */
function matters({ name }: SettingField, { game, options, deck }: Table): boolean {
  const { definition } = game.table;
  if (name === 'back') return !customParts(deck).back && !customParts(deck).render;
  if (name === 'deck') return hasOurFaces(deck);
  return (
    name !== 'oneTap' ||
    !tapAlwaysPlays(definition, pileKinds(definition, chosenOptions(game.optionValues, options)))
  );
}

/** The rows of the Settings form, under their headings. A heading with no rows is left out. */
export function groupSettings(
  all: readonly SettingField[],
  table: Table,
): { id: GroupId; fields: SettingField[] }[] {
  const shown = all.filter((field) => matters(field, table));
  const order = [...LOOK, ...PLAY];
  shown.sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  return (['game', 'look', 'play'] as const)
    .map((id) => ({ id, fields: shown.filter((field) => groupOf(field) === id) }))
    .filter(({ fields }) => fields.length > 0);
}
