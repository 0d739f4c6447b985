import { useId, useState, type ReactNode } from 'react';
import { SUITS, standardCard } from '#core/cards/card';
import type { OptionValue } from '#core/solitaire/game';
import { CardBack, CardFace } from '../../cards/CardFace';
import { CARD_BACKS, type Deck } from '../../cards/deck';
import { useCommands, useView, type SettingField } from '../../store/hooks';
import { choiceHelp } from './choiceHelp';
import { groupSettings } from './groupSettings';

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
  const { name, value, choices, locked, pending, hasGrades } = field;
  const commands = useCommands();
  const words = useView((view) => view.words);
  const id = useId();
  const choose = (choice: OptionValue): void => commands.setSettings({ [name]: choice });
  const hasPreviews = PREVIEWED.includes(name);
  const help = choiceHelp(words, field);
  // The chosen grade stays enabled, or Tab would pass over the whole group.
  const isOpen = (choice: OptionValue): boolean =>
    hasGrades !== false || choice === 'any' || choice === value;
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
    <div
      className="kl-setting"
      role="radiogroup"
      aria-labelledby={id}
      aria-describedby={help && `${id}-help`}
    >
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
              disabled={locked || !isOpen(choice)}
              onChange={() => choose(choice)}
            />
            <span className="kl-choice">
              {hasPreviews && <Preview name={name} choice={choice} />}
              <span>{typeof choice === 'string' ? words.choiceName(choice) : `${choice}`}</span>
            </span>
          </label>
        ))}
      </span>
      {help && (
        <p id={`${id}-help`} className="kl-note">
          {help}
        </p>
      )}
    </div>
  );
}

/** On a wide table the groups stand side by side. On a narrow one, buttons choose which is shown. */
export function SettingsForm({ deck }: { deck: Deck }): ReactNode {
  const fields = useView((view) => view.settingFields);
  const game = useView((view) => view.game);
  const titles = useView((view) => view.words.settingGroups);
  const options = useView((view) => view.position.options);
  const groups = groupSettings(fields, { game, options, deck });
  const [chosen, choose] = useState<string>();
  const shown = (groups.find(({ id }) => id === chosen) ?? groups[0])?.id;
  const formId = useId();
  return (
    <>
      <div className="kl-group-tabs">
        {groups.map(({ id }) => (
          <button
            key={id}
            type="button"
            className="kl-button"
            aria-expanded={id === shown}
            aria-controls={formId + id}
            onClick={() => choose(id)}
          >
            {titles[id]}
          </button>
        ))}
      </div>
      <div className="kl-groups">
        {groups.map(({ id, fields: members }) => (
          <div
            key={id}
            id={formId + id}
            className={id === shown ? 'kl-group kl-shown' : 'kl-group'}
            role="group"
            aria-labelledby={`${formId}${id}title`}
          >
            <b id={`${formId}${id}title`}>{titles[id]}</b>
            {members.map((field) => (
              <Setting key={field.name} field={field} isFirst={field === fields[0]} />
            ))}
          </div>
        ))}
      </div>
    </>
  );
}
