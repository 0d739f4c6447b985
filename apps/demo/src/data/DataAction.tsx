import { useId, type ReactNode } from 'react';
import { Icon, type IconName } from '../ui/Icon';

interface Props {
  icon: IconName;
  label: string;
  hint: string;
  onClick(): void;
}

export function DataAction({ icon, label, hint, onClick }: Props): ReactNode {
  const id = useId();
  return (
    <button
      className="site-button site-data-action"
      data-icon={icon}
      aria-label={label}
      aria-describedby={id}
      onClick={onClick}
    >
      <Icon name={icon} />
      <b>{label}</b>
      <small id={id}>{hint}</small>
    </button>
  );
}
