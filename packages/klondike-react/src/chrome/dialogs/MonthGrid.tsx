import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { formatDate } from '../../messages/formats';
import type { Vocabulary } from '../../messages/types';
import { useIsomorphicLayoutEffect } from '../../shared/useIsomorphicLayoutEffect';
import { addDays, addMonths } from '../days';
import { DialogIcon } from './DialogIcon';

const monthOf = (date: string): string => date.slice(0, 7);

const columnOf = (date: string, firstWeekday: number): number =>
  (new Date(date).getUTCDay() - firstWeekday + 7) % 7;

/** The whole weeks that the month of `date` touches. */
function weeksOf(date: string, firstWeekday: number): string[][] {
  const first = `${monthOf(date)}-01`;
  const start = addDays(first, -columnOf(first, firstWeekday));
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(start, week * 7 + day)),
  ).filter((week) => week.some((day) => monthOf(day) === monthOf(date)));
}

interface MonthGridProps {
  words: Vocabulary;
  /** Dates are written `2026-12-27`. No day after this one can be played. */
  today: string;
  /** The day that has the focus at first. */
  initialDate: string;
  won: readonly string[];
  unfinished: readonly string[];
  onPlay(date: string): void;
}

/** A month of daily deals, with the keys of a date picker. */
export function MonthGrid(props: MonthGridProps): ReactNode {
  const { words, today, initialDate, won, unfinished, onPlay } = props;
  const notAfterToday = (date: string): string => (date < today ? date : today);
  const [active, setActive] = useState(notAfterToday(initialDate));
  const activeButton = useRef<HTMLButtonElement>(null);
  const movedByKey = useRef(false);
  const titleId = useId();
  const weeks = weeksOf(active, words.firstWeekday);
  const isThisMonth = monthOf(active) === monthOf(today);

  useIsomorphicLayoutEffect(() => {
    if (movedByKey.current) activeButton.current?.focus();
    movedByKey.current = false;
  });

  function onKeyDown(event: KeyboardEvent): void {
    const column = columnOf(active, words.firstWeekday);
    const forward = getComputedStyle(event.currentTarget).direction === 'rtl' ? -1 : 1;
    const targets: Record<string, string> = {
      ArrowLeft: addDays(active, -forward),
      ArrowRight: addDays(active, forward),
      ArrowUp: addDays(active, -7),
      ArrowDown: addDays(active, 7),
      Home: addDays(active, -column),
      End: addDays(active, 6 - column),
      PageUp: addMonths(active, -1),
      PageDown: addMonths(active, 1),
    };
    const target = targets[event.key];
    if (!target) return;
    event.preventDefault();
    event.stopPropagation();
    movedByKey.current = notAfterToday(target) !== active;
    setActive(notAfterToday(target));
  }

  function dayButton(date: string): ReactNode {
    const isWon = won.includes(date);
    const isUnfinished = !isWon && unfinished.includes(date);
    const name = [
      formatDate(words, date, { dateStyle: 'full' }),
      isWon && words.dayWon,
      isUnfinished && words.dayStarted,
    ];
    return (
      <button
        ref={date === active ? activeButton : undefined}
        type="button"
        className={`kl-button kl-day${isWon ? ' kl-primary' : ''}${isUnfinished ? ' kl-unfinished' : ''}`}
        tabIndex={date === active ? 0 : -1}
        data-autofocus={date === active || undefined}
        disabled={date > today}
        aria-current={date === today ? 'date' : undefined}
        aria-label={name.filter(Boolean).join(', ')}
        onFocus={() => setActive(date)}
        onClick={() => onPlay(date)}
      >
        <span>{Number(date.slice(8)).toLocaleString(words.locale)}</span>
        {isWon && <DialogIcon name="tick" />}
      </button>
    );
  }

  const monthButton = (months: 1 | -1): ReactNode => (
    <button
      type="button"
      className="kl-button kl-icon-button"
      aria-label={months > 0 ? words.nextMonth : words.previousMonth}
      aria-disabled={months > 0 && isThisMonth}
      onClick={() => setActive(notAfterToday(addMonths(active, months)))}
    >
      <DialogIcon name={months > 0 ? 'next' : 'previous'} />
    </button>
  );

  return (
    <>
      <div className="kl-month-head">
        {monthButton(-1)}
        <b id={titleId} aria-live="polite">
          {formatDate(words, active, { month: 'long', year: 'numeric' })}
        </b>
        {monthButton(1)}
      </div>
      <div className="kl-month" role="grid" aria-labelledby={titleId} onKeyDown={onKeyDown}>
        <div role="row">
          {weeks[0]?.map((date) => (
            <span key={date} role="columnheader">
              {formatDate(words, date, { weekday: 'short' })}
            </span>
          ))}
        </div>
        {weeks.map((week) => (
          <div key={week[0]} role="row">
            {week.map((date) => (
              <span key={date} role="gridcell">
                {monthOf(date) === monthOf(active) && dayButton(date)}
              </span>
            ))}
          </div>
        ))}
      </div>
    </>
  );
}
