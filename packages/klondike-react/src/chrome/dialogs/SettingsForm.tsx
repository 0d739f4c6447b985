import { useId, type ReactNode } from 'react';
import { SUITS, standardCard } from '#core/cards/card';
import type { OptionValue } from '#core/solitaire/game';
import { CardBack, CardFace } from '../../cards/CardFace';
import { CARD_BACKS, type Deck } from '../../cards/deck';
import { useCommands, useView, type SettingField } from '../../store/hooks';
import { choiceHelp } from './choiceHelp';

const PREVIEWED = ['theme', 'back', 'deck'];

/** What the table would look like with one choice changed. */
function Preview({ name, choice }: { name: string; choice: OptionValue }): ReactNode {
  const back = useView((view) => view.settings.back);
  const deck = choice === 'four-colour' ? choice : 'classic';
  const cards =
    name === 'deck'
      ? SUITS.map((suit) => (
          <CardFace key={suit} card={standardCard(suit, 'A', true)} deck={deck} compact />
        ))
      : [<CardBack key="back" back={CARD_BACKS.find((each) => each === choice) ?? back} />];
  return (
    <span className="kl-preview" data-theme={name === 'theme' ? choice : undefined} aria-hidden>
      {cards.map((card) => (
        <span key={card.key} className="kl-mini">
          {card}
        </span>
      ))}
    </span>
  );
}

function Setting({ field, isFirst }: { field: SettingField; isFirst: boolean }): ReactNode {
  const { name, value, choices, locked, pending } = field;
  const commands = useCommands();
  const words = useView((view) => view.words);
  const id = useId();
  const choose = (choice: OptionValue): void => commands.setSettings({ [name]: choice });
  const hasPreviews = PREVIEWED.includes(name);
  const help = choiceHelp(words, field);
  const label = (
    <span id={id}>
      <span>{words.settingName(name)}</span>{' '}
      {locked && <small className="kl-note">{words.lockedByHost}</small>}{' '}
      {pending && <small className="kl-note">{words.fromNextDeal}</small>}
    </span>
  );
  return typeof value === 'boolean' ? (
    <>
      <label className="kl-setting">
        {label}
        <input
          type="checkbox"
          role="switch"
          checked={value}
          aria-describedby={help && `${id}-help`}
          disabled={locked}
          onChange={(event) => choose(event.target.checked)}
        />
      </label>
      {help && (
        <p id={`${id}-help`} className="kl-note kl-switch-help">
          {help}
        </p>
      )}
    </>
  ) : (
    <div className="kl-setting" role="radiogroup" aria-labelledby={id}>
      {label}
      <span className={hasPreviews ? 'kl-choices kl-previews' : 'kl-choices'}>
        {choices.map((choice) => (
          <label key={`${choice}`}>
            <input
              type="radio"
              name={id}
              // No form has this id, which keeps these out of a host's form round the table.
              form={id}
              // Two rows of bare numbers would sound alike.
              aria-label={
                typeof choice === 'number' && !isFirst
                  ? `${words.settingName(name)} ${choice}`
                  : undefined
              }
              checked={value === choice}
              disabled={locked}
              onChange={() => choose(choice)}
            />
            <span className="kl-choice">
              {hasPreviews && <Preview name={name} choice={choice} />}
              <span>{typeof choice === 'string' ? words.choiceName(choice) : `${choice}`}</span>
            </span>
          </label>
        ))}
      </span>
      {help && <p className="kl-note">{help}</p>}
    </div>
  );
}

export function SettingsForm({ deck }: { deck: Deck }): ReactNode {
  const fields = useView((view) => view.settingFields);
  // Our backs would change nothing on a deck that brings its own.
  const hasOwnBack = typeof deck === 'object' && ('render' in deck || 'back' in deck);
  return fields
    .filter(({ name }) => name !== 'back' || !hasOwnBack)
    .map((field, index) => <Setting key={field.name} field={field} isFirst={index === 0} />);
}
