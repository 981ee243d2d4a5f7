import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';

const MIN_CARD_WIDTH = 290;
const GAP = 12;
const ROWS_TO_LOAD_AHEAD = 10;

function useGridPlacement() {
  const ref = useRef<HTMLDivElement>(null);
  const [placement, setPlacement] = useState({ columns: 1, top: 0 });
  useLayoutEffect(() => {
    const grid = ref.current!;
    function measure() {
      const { width, top } = grid.getBoundingClientRect();
      const columns = Math.max(1, Math.floor((width + GAP) / (MIN_CARD_WIDTH + GAP)));
      setPlacement({ columns, top: top + window.scrollY });
    }
    measure();
    window.addEventListener('resize', measure);
    return () => window.removeEventListener('resize', measure);
  }, []);
  return { ref, ...placement };
}

interface Props<Entry> {
  entries: Entry[];
  cardHeight: number;
  /** Given while there are more entries to load. */
  onNearEnd?: () => unknown;
  children: (entry: Entry) => ReactNode;
}

/** Cards of one height, of which only those near the window are in the document. */
export function CardGrid<Entry extends { id: string }>({
  entries,
  cardHeight,
  onNearEnd,
  children,
}: Props<Entry>) {
  const { ref, columns, top } = useGridPlacement();
  const rowHeight = cardHeight + GAP;
  const rowCount = Math.ceil(entries.length / columns);
  const rows = useWindowVirtualizer({
    count: rowCount,
    estimateSize: () => rowHeight,
    scrollMargin: top,
    overscan: 2,
  }).getVirtualItems();
  const firstRow = rows[0]?.index ?? 0;
  const endRow = firstRow + rows.length;

  const isNearEnd = endRow + ROWS_TO_LOAD_AHEAD >= rowCount;
  useEffect(() => {
    if (isNearEnd) onNearEnd?.();
  }, [isNearEnd, onNearEnd, rowCount]);

  const style = {
    display: 'grid',
    gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
    gridAutoRows: cardHeight,
    gap: GAP,
    height: rowCount * rowHeight,
    paddingTop: firstRow * rowHeight,
    overflowAnchor: 'none',
  } as const;
  return (
    <div ref={ref} style={style}>
      {entries.slice(firstRow * columns, endRow * columns).map((entry) => (
        <div key={entry.id}>{children(entry)}</div>
      ))}
    </div>
  );
}
