import { Time } from '../../ui/Time';

/** A label and a time, such as "Created: 3 days ago". */
export function Fact({ label, time }: { label: string; time: string }) {
  return (
    <span>
      {label} <Time value={time} />
    </span>
  );
}
