import {
  useId,
  type HTMLAttributes,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { DialogIcon } from '../chrome/dialogs/DialogIcon';
import { useModal } from '../chrome/dialogs/useModal';
import { useCommands, useView } from '../store/hooks';
import { Styles } from '../styles/Styles';
import css from './review.css?inline';

interface ButtonProps {
  label: string;
  icon?: 'previous' | 'next' | 'close';
  primary?: boolean;
  describedBy?: string;
  /** Without it the button is disabled, and keeps the focus if it has it. */
  onPress: (() => void) | false | undefined;
}

export const Button = ({ label, icon, primary, describedBy, onPress }: ButtonProps): ReactNode => (
  <button
    type="button"
    className={`kl-button${icon ? ' kl-icon-button' : ''}${primary ? ' kl-primary' : ''}`}
    aria-label={icon && label}
    aria-describedby={describedBy}
    aria-disabled={!onPress}
    onClick={onPress || undefined}
  >
    {icon ? <DialogIcon name={icon} /> : label}
  </button>
);

/** A place in a list of moves, from 0 to `last`, and the way to another. */
export interface Stepping {
  at: number;
  last: number;
  goTo(at: number): void;
}

/** The buttons for the move before and the move after, with `children` between them. */
export function Steps({
  at,
  last,
  goTo,
  children,
}: Stepping & { children?: ReactNode }): ReactNode {
  const said = useView((view) => view.words.review);
  return (
    <>
      <Button label={said.previous} icon="previous" onPress={at > 0 && (() => goTo(at - 1))} />
      {children}
      <Button label={said.next} icon="next" onPress={at < last && (() => goTo(at + 1))} />
    </>
  );
}

interface ScreenProps
  extends
    Stepping,
    Pick<HTMLAttributes<HTMLDivElement>, 'onPointerDownCapture' | 'onKeyDownCapture'> {
  dialog: RefObject<HTMLDivElement | null>;
  action: 'review' | 'showMe';
  /** Stands beside the title. */
  subtitle?: string;
  /** A line or two above the board. */
  summary: ReactNode;
  /** Stands beside the summary. */
  aside?: ReactNode;
  board: ReactNode;
  /** Names the position on the board. */
  place: string;
  /** What a screen reader says of it. */
  spoken: string;
  /** The slider, the caption and the buttons. */
  children: ReactNode;
}

/** Covers the table with a board of its own, on which the player steps through a list of moves. */
export function Screen(props: ScreenProps): ReactNode {
  const { dialog, action, subtitle, summary, aside, board, place, spoken, children, ...rest } =
    props;
  const { at, last, goTo, ...handlers } = rest;
  const commands = useCommands();
  const words = useView((view) => view.words);
  const id = useId();
  useModal(dialog);

  function onKeyDown(event: KeyboardEvent): void {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(Math.max(0, Math.min(last, to)));
  }

  return (
    <div
      ref={dialog}
      className={action === 'showMe' ? 'kl-review kl-solution' : 'kl-review'}
      role="dialog"
      aria-labelledby={id}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      {...handlers}
    >
      <Styles css={css} />
      <div className="kl-review-head">
        <b id={id}>{words.actions[action]}</b>
        <span id={`${id}deal`}>{subtitle}</span>
        <Button label={words.close} icon="close" onPress={commands.closeDialog} />
      </div>
      <div className="kl-review-summary">
        <span id={`${id}summary`} role="status">
          {summary}
        </span>
        {aside}
      </div>
      {/* Inside an application, only a document lets a screen reader browse the piles. */}
      <div
        className="kl-review-board kl-reading"
        role="document"
        tabIndex={0}
        aria-label={place}
        aria-describedby={`${id}deal ${id}summary ${id}move`}
      >
        {board}
      </div>
      <div id={`${id}move`} className="kl-unseen" aria-live="polite" aria-atomic>
        {spoken}
      </div>
      {children}
    </div>
  );
}
