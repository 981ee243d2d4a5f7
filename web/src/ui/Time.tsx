import { useLocale } from '../i18n/language';

const UNIT_SECONDS = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function relativeTime(time: Date, locale: string): string {
  const format = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  const seconds = (time.getTime() - Date.now()) / 1000;
  const [unit, size] = UNIT_SECONDS.find(([, size]) => Math.abs(seconds) >= size) ?? [];
  return unit ? format.format(Math.round(seconds / size), unit) : format.format(0, 'second');
}

/** An ISO time as "3 days ago" or "in 2 hours", with the exact time on hover. */
export function Time({ value }: { value: string }) {
  const locale = useLocale();
  const time = new Date(value);
  const exact = time.toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <time dateTime={value} title={exact}>
      {relativeTime(time, locale)}
    </time>
  );
}
