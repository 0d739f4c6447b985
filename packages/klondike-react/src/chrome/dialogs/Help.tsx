import type { ReactNode } from 'react';
import { CardBack, CardFace } from '../../cards/CardFace';
import type { Deck } from '../../cards/deck';
import { useView } from '../../store/hooks';
import { KeyList } from '../KeyList';
import { choiceHelp } from './choiceHelp';
import { Rules } from './Rules';

/** As much as shows of a card that another lies on in a picture. */
const PICTURE_BAND = 44;

export function Help({ deck, rules }: { deck: Deck; rules: string }): ReactNode {
  const words = useView((view) => view.words);
  const actions = useView((view) => view.actions);
  const back = useView((view) => view.settings.back);
  const band = useView((view) => (view.settings.largePrint ? PICTURE_BAND : undefined));
  const keysInUse = useView((view) => view.keysInUse);
  const hints = useView((view) => view.settings.hints);
  const scoring: unknown = useView(({ record }) => Object(record.start.options).scoring);
  const notes = [
    choiceHelp(words, { name: 'scoring', value: scoring }),
    actions.some(({ id }) => id === 'hint') && choiceHelp(words, { name: 'hints', value: hints }),
  ];
  const more = actions
    .filter(({ id }) => id !== 'draw')
    .map(({ id, label }): [string, string] => [label, id]);
  return (
    <>
      <Rules
        rules={rules}
        drawCard={(card) =>
          card ? (
            <CardFace card={card} deck={deck} band={band} compact />
          ) : (
            <CardBack deck={deck} back={back} />
          )
        }
      />
      {notes.map(
        (note) =>
          note && (
            <p key={note} className="kl-note">
              {note}
            </p>
          ),
      )}
      <div className={keysInUse ? 'kl-help-keys kl-in-use' : 'kl-help-keys'}>
        <b>{words.keysTitle}</b>
        <KeyList more={[...more, [words.escapeHelp, 'escape']]} />
      </div>
    </>
  );
}
