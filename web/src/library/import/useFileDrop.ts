import { useWindowEvent } from '@mantine/hooks';
import { useRef, useState } from 'react';

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;
const isDialogOpen = () => document.querySelector('[aria-modal]') !== null;

/** Takes files dropped anywhere on the page, and says whether some are being held over it. */
export function useFileDrop(onDrop: (transfer: DataTransfer) => void): boolean {
  const [isOver, setIsOver] = useState(false);
  // Each element that the pointer crosses reports an enter and a leave of its own.
  const depth = useRef(0);

  function setDepth(next: number) {
    depth.current = Math.max(0, next);
    setIsOver(depth.current > 0 && !isDialogOpen());
  }

  useWindowEvent('dragenter', (event) => carriesFiles(event) && setDepth(depth.current + 1));
  useWindowEvent('dragleave', (event) => carriesFiles(event) && setDepth(depth.current - 1));
  useWindowEvent('dragover', (event) => carriesFiles(event) && event.preventDefault());
  useWindowEvent('drop', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    setDepth(0);
    if (event.dataTransfer && !isDialogOpen()) onDrop(event.dataTransfer);
  });
  return isOver;
}
