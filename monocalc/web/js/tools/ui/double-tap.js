// A key that does something once must not do it twice for a double tap. Nor may the second tap
// press whatever has moved into the key's place.

const QUICK = 400; // milliseconds between the two taps
const NEAR = 24; // pixels

/** @type {MouseEvent | undefined} */
let first;

/** @param {MouseEvent} event A click. One made by the keyboard has no `detail`. */
export function ignoreSecondTap(event) {
  first = event.detail ? event : undefined;
}

/** @param {MouseEvent} event */
function swallow(event) {
  if (!first || !event.detail || event.timeStamp - first.timeStamp > QUICK) return;
  if (Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > NEAR) {
    first = undefined; // a tap elsewhere came between, so the next is no second tap
    return;
  }
  event.stopPropagation();
  event.preventDefault();
}

document.addEventListener("click", swallow, { capture: true });
