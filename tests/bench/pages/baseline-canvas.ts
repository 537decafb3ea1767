// The frame cost baseline: fills a square canvas of `?side=` device pixels and moves one circle.
const canvas = document.querySelector('canvas')!;
const context = canvas.getContext('2d')!;
const sidePx = Number(new URLSearchParams(location.search).get('side'));
canvas.width = canvas.height = sidePx;
canvas.style.width = `${sidePx / devicePixelRatio}px`;

function drawBaselineFrame(timestampMs) {
  context.fillStyle = '#b9e26b';
  context.fillRect(0, 0, sidePx, sidePx);
  context.fillStyle = '#2158dc';
  context.beginPath();
  context.arc(sidePx * ((timestampMs / 2000) % 1), sidePx / 2, sidePx / 30, 0, 2 * Math.PI);
  context.fill();
}

Object.assign(window, { drawFrame: drawBaselineFrame });
