import { useId, useRef, type ReactNode } from 'react';
import type { Deck } from '../../cards/deck';
import { Icon } from '../../shared/Icon';
import { useCommands, useView, type DialogId } from '../../store/hooks';
import { Styles } from '../../styles/Styles';
import { ActionList } from './ActionList';
import { Calendar } from './Calendar';
import { ChooseDeal } from './ChooseDeal';
import css from './dialogs.css?inline';
import { Help } from './Help';
import { SettingsForm } from './SettingsForm';
import { Statistics } from './Statistics';
import { UnfinishedGames } from './UnfinishedGames';
import { useModal } from './useModal';

/** What the dialogs need to know of the table's props. */
export interface DialogContext {
  deck: Deck;
  hasToolbar: boolean;
}

/** The review fills the table, and has a frame of its own. */
type BoxedId = Exclude<DialogId, 'review'>;

const CONTENTS: Record<BoxedId, (context: DialogContext) => ReactNode> = {
  actions: ActionList,
  settings: SettingsForm,
  statistics: Statistics,
  help: Help,
  calendar: Calendar,
  chooseDeal: ChooseDeal,
  unfinished: UnfinishedGames,
};

/** Covers the table alone. The host's page stays live, and Tab leaves for it as usual. */
export function Dialog({ id, ...context }: DialogContext & { id: BoxedId }): ReactNode {
  const commands = useCommands();
  const words = useView((view) => view.words);
  const dialog = useRef<HTMLDivElement>(null);
  const titleId = useId();
  const Contents = CONTENTS[id];
  // These two have no text that is not a field's label, description or option.
  const isReading = id !== 'actions' && id !== 'chooseDeal';
  const close = commands.closeDialog;

  useModal(dialog);

  return (
    <div className="kl-scrim" onClick={(event) => event.target === event.currentTarget && close()}>
      <Styles css={css} />
      <div ref={dialog} className="kl-dialog" role="dialog" aria-labelledby={titleId} tabIndex={-1}>
        <div className="kl-dialog-head">
          <b id={titleId}>{words.actions[id]}</b>
          <button
            type="button"
            className="kl-button kl-icon-button"
            aria-label={words.close}
            onClick={close}
          >
            <Icon name="close" />
          </button>
        </div>
        {/* Inside an application, only a document lets a screen reader browse plain text. */}
        <div
          className={`kl-dialog-body kl-reading kl-${id}-body`}
          {...(isReading && { role: 'document', tabIndex: 0, 'aria-labelledby': titleId })}
        >
          <Contents {...context} />
        </div>
      </div>
    </div>
  );
}
