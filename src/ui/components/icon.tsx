import type { JSX } from 'preact';

/**
 * SVG path data in a 24 × 24 view box. Paths are stroked; button-and-icon.css fills the solid
 * icons.
 */
const ICON_PATHS = {
  play: 'M8 5v14l11-7z',
  pause: 'M7 5h2v14H7zM15 5h2v14h-2z',
  close: 'M6 6l12 12M18 6L6 18',
  up: 'M6 15l6-6 6 6',
  right: 'M9 6l6 6-6 6',
  down: 'M6 9l6 6 6-6',
  left: 'M15 6l-6 6 6 6',
  back: 'M11 6l-6 6 6 6M5 12h14',
  scores: 'M7 4h10v5a5 5 0 0 1-10 0zM12 14v6M8 20h8M7 6H3.5c0 3 1.5 5 4 5M17 6h3.5c0 3-1.5 5-4 5',
  settings:
    'M10 3h4l.6 2.7 1.6.9 2.6-.8 2 3.4-2 1.9v1.8l2 1.9-2 3.4-2.6-.8-1.6.9L14 21h-4l-.6-2.7-1.6-.9-2.6.8-2-3.4 2-1.9v-1.8l-2-1.9 2-3.4 2.6.8 1.6-.9zM12 10a2 2 0 1 0 .01 0',
  muted: 'M3 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5',
  apple: 'M12 8C7 5 3 9 4.5 15S10 21 12 20c2 1 6 1 7.5-5S17 5 12 8c0-2 1-4 3-5',
  crown: 'M5 18L3 7l5 4 4-6 4 6 5-4-2 11z',
  star: 'M12 3l2.8 5.7 6.2.9-4.5 4.4 1.1 6.2-5.6-2.9-5.6 2.9L7.5 14 3 9.6l6.2-.9z',
  flag: 'M6 21V4h13l-3 4.5 3 4.5H6',
  ghost: 'M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2-3.5 2-3.5-2zM9.5 10v2M14.5 10v2',
  bolt: 'M13 3L5 14h6v7l8-11h-6z',
  clock: 'M12 3a9 9 0 1 0 .01 0M12 7v5l3 2',
  daily: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4M8.5 15.5h1',
  trail: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  versus: 'M4 4h3l11 11-3 3L4 7zM13 20l7-7M17 17l3 3M13 8l4-4h3v3l-4 4M4 13l7 7M7 17l-3 3',
  customise: 'M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0',
  wrap: 'M2 12h7M6.5 9l3 3-3 3M15 12h7M19 9l3 3-3 3M3 6V4h18v2M3 18v2h18v-2',
  rock: 'M4 19l-1-5 4-7 6-2 5 3 3 7-1 4zM8 12l2-2.5',
  share: 'M12 15V3M8 7l4-4 4 4M6 11H5v9h14v-9h-1',
  replay: 'M3 5h18v14H3zM10.5 9.5v5l4-2.5z',
  restart: 'M19.5 14.5A8 8 0 1 1 19 8.5M20 4v5h-5',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  download: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  upload: 'M12 15V4M7 9l5-5 5 5M5 20h14',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  plus: 'M12 6v12M6 12h12',
  minus: 'M6 12h12',
  check: 'M5 13l4.5 4.5L19 7',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  robot: 'M5 8h14v11H5zM12 8V4M9.5 12v2M14.5 12v2M2 12v3M22 12v3',
  person: 'M12 4a4 4 0 1 0 .01 0M4.5 20c1-6 14-6 15 0',
  flame: 'M12 3c1 4 6.5 6 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 12 7 10 8 9l2 2c1-2 2-5 2-8z',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 .01 0',
  link: 'M9 15l6-6M11 6.5l1-1a4.6 4.6 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1A4.6 4.6 0 0 1 5.5 12l1-1',
  more: 'M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0',
  home: 'M4 11l8-7 8 7M6 10v10h12V10M12 20v-5',
};

export type IconName = keyof typeof ICON_PATHS;

/**
 * Renders the `ICON_PATHS` entry for `name`, or the SVG path data in `path` if `name` is omitted.
 */
export const Icon = ({ name, path }: { name?: IconName; path?: string }): JSX.Element => (
  <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
    <path d={name ? ICON_PATHS[name] : path} />
  </svg>
);
