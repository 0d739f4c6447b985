import { useId, useRef, type ReactNode } from 'react';
import type { DialogId } from '../../store/session';
import { Styles } from '../../styles/Styles';
import { useBeforePaint } from '../../cards/useBeforePaint';
import { useFocusReturn, useTable } from '../../table/context';
import { Icon } from '../Icon';
import { ActionList } from './ActionList';
import { ChooseDeal } from './ChooseDeal';
import css from './dialogs.css?inline';
import { Help } from './Help';
import { SettingsForm } from './SettingsForm';
import { Statistics } from './Statistics';
import { useWords } from './useWords';

const CONTENTS: Record<DialogId, () => ReactNode> = {
  actions: ActionList,
  settings: SettingsForm,
  statistics: Statistics,
  help: Help,
  chooseDeal: ChooseDeal,
};

/** Covers the table alone. The host's page stays live, and Tab leaves for it as usual. */
export function Dialog({ id }: { id: DialogId }): ReactNode {
  const { session, root } = useTable();
  const words = useWords();
  const dialog = useRef<HTMLDivElement>(null);
  const titleId = useId();
  const Contents = CONTENTS[id];
  const isReading = id === 'statistics' || id === 'help';
  const close = (): void => session.act(() => (session.dialog = undefined));

  useFocusReturn(dialog);
  useBeforePaint(() => {
    // Set by hand, because React 18 and 19 spell this attribute's values differently.
    const covered = root.current?.querySelector('.kl-main');
    dialog.current
      ?.querySelector<HTMLElement>(
        '[role=document], input:enabled:not([type=radio]), :checked:enabled',
      )
      ?.focus({ preventScroll: true });
    if (!dialog.current?.matches(':focus-within')) dialog.current?.focus({ preventScroll: true });
    covered?.setAttribute('inert', '');
    return () => covered?.removeAttribute('inert');
  }, [root]);

  return (
    <div className="kl-scrim" onClick={(event) => event.target === event.currentTarget && close()}>
      <Styles css={css} />
      <div ref={dialog} className="kl-dialog" role="dialog" aria-labelledby={titleId} tabIndex={-1}>
        <div className="kl-dialog-head">
          <b id={titleId}>{words.actions[id]}</b>
          <button type="button" className="kl-button" aria-label={words.close} onClick={close}>
            <Icon name="close" />
          </button>
        </div>
        {/* Inside an application, only a document lets a screen reader browse plain text. */}
        <div
          className={`kl-dialog-body kl-${id}-body`}
          {...(isReading && { role: 'document', tabIndex: 0, 'aria-labelledby': titleId })}
        >
          <Contents />
        </div>
      </div>
    </div>
  );
}
