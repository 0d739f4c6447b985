import { useId, type ReactNode } from 'react';
import { isChoiceName, isSettingName } from '../../messages/dialogEnglish';
import { hasAssist } from '../../store/session';
import { choicesOf, locksOf, setSettings } from '../../store/settings';
import { useTable, useView } from '../../table/context';
import { useWords } from './useWords';

export function SettingsForm(): ReactNode {
  const { session } = useTable();
  const words = useWords();
  const view = useView((whole) => whole);
  const formId = useId();
  const { game } = session.kit;
  const values: Record<string, unknown> = { ...view.settings, [game.option]: view.nextVariant };
  const locks = locksOf(view);
  const waitsForDeal = view.nextVariant !== game.variantOf(view.position);

  return Object.entries(choicesOf(view)).map(([name, choices]) => {
    if (name === 'showVerdict' && !hasAssist(view)) return null;
    const isLocked = name in locks;
    const choose = (value: unknown): void =>
      session.act(() => setSettings(session, { [name]: value }));
    const note = isLocked
      ? words.lockedByHost
      : name === game.option && waitsForDeal && words.fromNextDeal;
    const label = (
      <span id={formId + name}>
        {isSettingName(name) ? words.settingName(name) : name}{' '}
        {note && <small className="kl-note">{note}</small>}
      </span>
    );
    return typeof values[name] === 'boolean' ? (
      <label key={name} className="kl-setting">
        {label}
        <input
          type="checkbox"
          role="switch"
          checked={values[name]}
          disabled={isLocked}
          onChange={(event) => choose(event.target.checked)}
        />
      </label>
    ) : (
      <div key={name} className="kl-setting" role="radiogroup" aria-labelledby={formId + name}>
        {label}
        <span className="kl-choices">
          {choices.map((choice) => (
            <label key={`${choice}`}>
              <input
                type="radio"
                name={formId + name}
                // No form has this id, which keeps these out of a host's form round the table.
                form={formId}
                checked={values[name] === choice}
                disabled={isLocked}
                onChange={() => choose(choice)}
              />
              <span>{isChoiceName(choice) ? words.choiceName(choice) : choice}</span>
            </label>
          ))}
        </span>
      </div>
    );
  });
}
