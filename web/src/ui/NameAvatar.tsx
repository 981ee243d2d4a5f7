import { Avatar } from '@mantine/core';

const COLORS = ['brand', 'green', 'yellow', 'red', 'gray'];

/**
 * Only embedded pictures are shown. Another host would learn who looks at the page, and a path on
 * this one would be fetched with the viewer's cookie.
 */
function embeddedPicture(url: string | undefined) {
  return url && /^data:image\//i.test(url) ? url : null;
}

function initialOf(name: string): string {
  const letters = name.match(/(?<![\p{L}\p{N}\p{M}])[\p{L}\p{N}]/gu) ?? [...name];
  return (letters[0] ?? '').toUpperCase();
}

interface Props {
  name: string;
  url?: string;
  size?: number;
  square?: boolean;
}

/** Decorative: the name must also be given in text, or as a label, beside it. */
export function NameAvatar({ name, url, size = 24, square = false }: Props) {
  return (
    <Avatar
      aria-hidden
      alt=""
      src={embeddedPicture(url)}
      name={name}
      color="initials"
      allowedInitialsColors={COLORS}
      size={size}
      radius={square ? 6 : 'xl'}
      styles={{ placeholder: { fontSize: size * 0.46, fontWeight: 600 } }}
    >
      {/* Drawn by CSS, so that it is no part of the text of a button around it. */}
      <span data-initial={initialOf(name)} />
    </Avatar>
  );
}
