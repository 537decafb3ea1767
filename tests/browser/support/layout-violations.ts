/**
 * Runs in the page. Checks the open dialog, or else `<main>`, and returns a message for each
 * control that is clipped, covered or smaller than 44 px, each overflowing text node, each
 * container that scrolls horizontally, and each pair of overlapping regions.
 */
export function findLayoutViolations() {
  const scope = document.querySelector('dialog[open]') ?? document.querySelector('main')!;
  const violations: string[] = [];
  const getNameFromContent = (element) =>
    [...element.childNodes].map((node) => (node.ariaHidden ? '' : node.textContent)).join('');
  const formatElementName = (element) =>
    `"${(element.ariaLabel || getNameFromContent(element) || element.className).slice(0, 30)}"`;
  const containsRect = (outer, inner) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const viewport = new DOMRect(0, 0, innerWidth, innerHeight);
  const isElementVisible = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('.visually-hidden, svg');
  // Content of a scrollable container may be outside the viewport, except for the primary action.
  const canBeOutsideViewport = (element) =>
    element.closest('.sheet-body, .replay-tools, .new-twists-card') &&
    !element.matches('[data-primary-action]');

  // The tap guard briefly sets `pointer-events: none` on a control that has moved. Without this
  // override, `elementFromPoint` would skip that control, which would be reported as covered.
  const tapGuardOverride = new CSSStyleSheet();
  tapGuardOverride.replaceSync(
    'button, input, select, summary { pointer-events: auto !important }',
  );
  document.adoptedStyleSheets = [tapGuardOverride];
  for (const control of scope.querySelectorAll('button, input, select, summary')) {
    if (!isElementVisible(control)) continue;
    const box = control.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.5) {
      violations.push(
        `${formatElementName(control)} is ${Math.round(box.width)}×${Math.round(box.height)}`,
      );
    }
    if (canBeOutsideViewport(control)) continue;
    const samplePoints = [0.15, 0.5, 0.85].flatMap((xFraction) =>
      [0.1, 0.5, 0.9].map((yFraction) => [
        box.x + xFraction * box.width,
        box.y + yFraction * box.height,
      ]),
    );
    if (!containsRect(viewport, box)) violations.push(`${formatElementName(control)} is clipped`);
    else if (samplePoints.some(([x, y]) => !control.contains(document.elementFromPoint(x, y)))) {
      violations.push(`${formatElementName(control)} is covered`);
    }
  }

  document.adoptedStyleSheets = [];

  /**
   * Returns the closest inclusive ancestor of `element` that is a button or has a background color,
   * or null if there is none.
   */
  const findBackgroundElement = (element) =>
    !element ||
    element.matches('button') ||
    getComputedStyle(element).backgroundColor !== 'rgba(0, 0, 0, 0)'
      ? element
      : findBackgroundElement(element.parentElement);
  const textWalker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (textWalker.nextNode()) {
    const parent = textWalker.currentNode.parentElement!;
    const range = document.createRange();
    range.selectNode(textWalker.currentNode);
    const { x, y, width, height } = range.getBoundingClientRect();
    // Inset by 4 px vertically, because a line box is taller than its glyphs.
    const box = new DOMRect(x, y + 4, width, height - 8);
    const hasEllipsis = getComputedStyle(parent).textOverflow === 'ellipsis';
    if (box.width === 0 || !isElementVisible(parent) || hasEllipsis) continue;
    const outer = findBackgroundElement(parent)?.getBoundingClientRect() ?? viewport;
    const isContained = canBeOutsideViewport(parent)
      ? containsRect(outer, new DOMRect(box.x, outer.y, box.width, 0))
      : containsRect(outer, box) && containsRect(viewport, box);
    if (!isContained) violations.push(`the text ${formatElementName(parent)} overflows`);
  }

  for (const container of scope.querySelectorAll('.sheet-body, .replay-tools')) {
    if (container.scrollWidth > container.clientWidth + 1)
      violations.push(`${container.className} scrolls sideways`);
  }

  const areRectsOverlapping = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const regions = [
    ...scope.querySelectorAll(
      '.hud-stat, .corner-buttons, .aside-region, .direction-pad, .board canvas',
    ),
  ];
  for (const [i, region] of regions.entries()) {
    for (const other of regions.slice(i + 1)) {
      if (areRectsOverlapping(region.getBoundingClientRect(), other.getBoundingClientRect())) {
        violations.push(`${formatElementName(region)} overlaps ${formatElementName(other)}`);
      }
    }
  }
  return violations;
}
